//! What pupils have written in tests, and where one pupil's test is not as her class's.

use hangman_core::Exercise;
use jiff::Timestamp;

use super::{
    AssignmentId, ClassId, EntryId, Grade, Lesson, PlayerId, Result, Row, Store, Write, params,
};

#[derive(Clone, Debug)]
pub struct TestAnswer {
    pub pupil: PlayerId,
    pub entry: EntryId,
    /// As it was asked.
    pub word: String,
    pub written: String,
    pub made_at: Timestamp,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TestException {
    /// It is open for her until then, although it has closed.
    pub open_until: Option<Timestamp>,
    /// It stands in place of what she wrote here.
    pub paper_mark: Option<usize>,
}

type Exceptions = Vec<((AssignmentId, PlayerId), TestException)>;

impl Store {
    /// Those of everyone, or of `only` one pupil. Oldest first.
    pub async fn test_answers(
        &self,
        test: AssignmentId,
        only: Option<PlayerId>,
    ) -> Result<Vec<TestAnswer>> {
        let sql = "SELECT player_id, entry_id, word, written, made_at FROM attempts
                   WHERE test_id = ?1 AND player_id = COALESCE(?2, player_id) ORDER BY made_at";
        let read = |mut row: Row| {
            Ok(TestAnswer {
                pupil: row.take("attempts.player_id")?,
                entry: row.take("attempts.entry_id")?,
                word: row.take("attempts.word")?,
                written: row.take("attempts.written")?,
                made_at: row.take("attempts.made_at")?,
            })
        };
        self.list(sql, params![test, only], read).await
    }

    /// It takes the place of her earlier answer to that question. An empty one only removes that.
    pub async fn save_test_answer(
        &self,
        test: AssignmentId,
        lesson: Lesson,
        answer: &TestAnswer,
    ) -> Result<()> {
        let TestAnswer {
            pupil,
            word,
            written,
            made_at,
            ..
        } = answer;
        let count =
            "UPDATE players SET attempts = attempts + 1, revisions = revisions + 1 WHERE id = ?1";
        let remove = "DELETE FROM attempts WHERE test_id = ?1 AND player_id = ?2 AND entry_id = ?3";
        // Its grade is never read: a written answer is marked by the list as it is now.
        let add = "INSERT INTO attempts (player_id, number, test_id, list_id, entry_id, word, written, made_at, exercise, grade)
                   SELECT id, attempts, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9 FROM players WHERE id = ?1";
        let mut write = Write::default()
            .must(count, params![*pupil])
            .may(remove, params![test, *pupil, lesson.entry]);
        if !written.is_empty() {
            let (word, written, grade) = (word.as_str(), written.as_str(), Grade::Misspelt as i64);
            write = write.must(
                add,
                params![
                    *pupil,
                    test,
                    lesson.list,
                    lesson.entry,
                    word,
                    written,
                    *made_at,
                    Exercise::Writing,
                    grade
                ],
            );
        }
        self.commit(write).await
    }

    pub async fn test_exceptions_in(&self, class: ClassId) -> Result<Exceptions> {
        let sql = "SELECT assignment_id, pupil_id, open_until, paper_mark FROM pupils
                   JOIN test_exceptions ON pupil_id = id WHERE class_id = ?1";
        self.list(sql, params![class], read_exception).await
    }

    pub async fn test_exceptions_of(&self, pupil: PlayerId) -> Result<Exceptions> {
        let sql = "SELECT assignment_id, pupil_id, open_until, paper_mark FROM test_exceptions WHERE pupil_id = ?1";
        self.list_few(sql, params![pupil], read_exception).await
    }

    pub async fn save_test_exception(
        &self,
        test: AssignmentId,
        pupil: PlayerId,
        exception: TestException,
    ) -> Result<()> {
        let sql = "INSERT INTO test_exceptions (assignment_id, pupil_id, open_until, paper_mark) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT (assignment_id, pupil_id) DO UPDATE SET open_until = ?3, paper_mark = ?4";
        self.execute(
            sql,
            params![test, pupil, exception.open_until, exception.paper_mark],
        )
        .await
    }
}

fn read_exception(mut row: Row) -> Result<((AssignmentId, PlayerId), TestException)> {
    let key = (
        row.take("test_exceptions.assignment_id")?,
        row.take("test_exceptions.pupil_id")?,
    );
    let exception = TestException {
        open_until: row.take("test_exceptions.open_until")?,
        paper_mark: row.take("test_exceptions.paper_mark")?,
    };
    Ok((key, exception))
}
