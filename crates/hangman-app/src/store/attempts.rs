//! What learners were asked, and what they did. Schedules and marks are worked out from it.

use hangman_core::room::SeatId;
use hangman_core::{Board, Exercise, Game, Outcome, Status, Turn};
use jiff::Timestamp;

use super::origin::Lesson;
use super::value::{FromValue, Value};
use super::{AssignmentId, ClassId, ListId, PlayerId, Result, RoomId, Row, Store, Write, params};

/// How a try at a word went, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// Lost, or left unfinished.
    Lost = 0,
    /// Written wrongly; or won, but after a wrong spelling or with a hint in place of one.
    Misspelt = 1,
    /// Won by trying letters, which shows nothing of its spelling.
    Solved = 2,
    Spelt = 3,
}

impl Grade {
    pub fn of(board: &Board) -> Self {
        let is_hangman = board.rules().exercise() == Exercise::Guessing;
        match board.status() {
            Status::Won
                if is_hangman && board.was_looked_at() && board.wrong_words().next().is_none() =>
            {
                Self::Solved
            }
            Status::Won if board.is_spelt() => Self::Spelt,
            Status::Won if is_hangman && board.wrong_words().next().is_none() => Self::Solved,
            Status::Won => Self::Misspelt,
            _ if board.written().is_some() => Self::Misspelt,
            _ => Self::Lost,
        }
    }
}

impl FromValue for Grade {
    fn from_value(value: Value) -> Option<Self> {
        let grades = [Self::Lost, Self::Misspelt, Self::Solved, Self::Spelt];
        grades.get(usize::from_value(value)?).copied()
    }
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub lesson: Lesson,
    /// As it was dealt.
    pub word: String,
    pub exercise: Exercise,
    pub was_looked_at: bool,
    /// Her written answer; or her wrong whole guesses, one on a line.
    pub written: Option<String>,
    /// Her wrong letters; in order, the word as far as her first wrong one.
    pub tapped: Option<String>,
    /// As the game ended. One that was left is lost.
    pub grade: Grade,
    pub made_at: Timestamp,
    pub room: Option<RoomId>,
    pub test: Option<AssignmentId>,
    /// It was made in a file that she took home.
    pub is_from_home: bool,
}

impl Attempt {
    pub fn of(lesson: Lesson, game: &Game, now: Timestamp) -> Self {
        let board = game.board();
        let written = board.written().map_or_else(
            || board.wrong_words().collect::<Vec<_>>().join("\n"),
            String::from,
        );
        Self {
            lesson,
            word: game.solution().to_string(),
            exercise: game.rules().exercise(),
            was_looked_at: board.was_looked_at(),
            written: Some(written).filter(|text| !text.is_empty()),
            tapped: tapped(game),
            grade: Grade::of(&board),
            made_at: now,
            room: None,
            test: None,
            is_from_home: false,
        }
    }

    /// The values of `word, exercise, was_looked_at, written, tapped, grade, made_at`.
    fn facts(&self) -> Vec<Value> {
        params![
            self.word.as_str(),
            self.exercise,
            self.was_looked_at,
            self.written.as_deref(),
            self.tapped.as_deref(),
            self.grade as i64,
            self.made_at
        ]
    }
}

fn tapped(game: &Game) -> Option<String> {
    let is_miss = |turn: &&Turn| turn.outcome() == Outcome::Miss;
    let first_miss = game.turns().iter().position(|turn| is_miss(&turn))?;
    if !game.rules().in_order() {
        return Some(
            game.turns()
                .iter()
                .filter(is_miss)
                .map(Turn::text)
                .collect(),
        );
    }
    let before = game.board_after(first_miss);
    Some(before.progress().split('_').next()?.to_owned() + game.turns()[first_miss].text())
}

/// An attempt that was made on a device, which has its own name for it.
pub struct DeviceAnswer<'a> {
    pub id: &'a str,
    pub attempt: Attempt,
}

/// It changes whenever a learner's attempts do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// The number of her last attempt.
    pub attempts: i64,
    /// How often earlier ones have changed or gone.
    pub changes: i64,
}

impl Store {
    pub async fn revision(&self, player: PlayerId) -> Result<Revision> {
        let sql = "SELECT attempts, revisions FROM players WHERE id = ?1";
        Ok(self
            .find_one(sql, params![player], read_revision)
            .await?
            .unwrap_or_default())
    }

    pub async fn revisions_in(&self, class: ClassId) -> Result<Vec<(PlayerId, Revision)>> {
        let sql = "SELECT players.id, attempts, revisions FROM pupils JOIN players ON players.id = pupils.id WHERE class_id = ?1";
        self.list_few(sql, params![class], |mut row| {
            Ok((row.take("players.id")?, read_revision(row)?))
        })
        .await
    }

    /// Those with numbers `after` one and `up_to` another that she has not undone, oldest first.
    pub async fn attempts(&self, player: PlayerId, after: i64, up_to: i64) -> Result<Vec<Attempt>> {
        const FEW: i64 = 100;
        let sql = "SELECT list_id, entry_id, word, exercise, was_looked_at, written, tapped, grade, made_at, room_id, test_id, is_from_home
                   FROM attempts WHERE player_id = ?1 AND number > ?2 AND number <= ?3 AND is_undone = 0 ORDER BY made_at, number";
        match up_to - after {
            ..=0 => Ok(Vec::new()),
            1..FEW => {
                self.list_few(sql, params![player, after, up_to], read_attempt)
                    .await
            }
            _ => {
                self.list(sql, params![player, after, up_to], read_attempt)
                    .await
            }
        }
    }

    /// The lists that a player has practised or has a word open in, each with whether that was in reverse.
    pub async fn begun_lists(&self, player: PlayerId) -> Result<Vec<(ListId, bool)>> {
        let sql = "SELECT list_id, CAST(CASE WHEN entry_id < 0 THEN 1 ELSE 0 END AS BIGINT) AS is_reversed FROM attempts WHERE player_id = ?1
                   UNION SELECT list_id, CAST(CASE WHEN entry_id < 0 THEN 1 ELSE 0 END AS BIGINT) FROM games
                   WHERE player_id = ?1 AND entry_id IS NOT NULL AND pass_id IS NULL AND is_over = 0";
        self.list(sql, params![player], |mut row| {
            Ok((row.take("attempts.list_id")?, row.take("is_reversed")?))
        })
        .await
    }

    /// Each pupil who has made a move on a word of the class's homework and has not finished it.
    pub async fn unfinished_homework(&self, class: ClassId) -> Result<Vec<(RoomId, PlayerId)>> {
        let sql = "SELECT rooms.id, pupil_id FROM rooms JOIN seats ON seats.room_id = rooms.id
                   JOIN plays ON plays.room_id = rooms.id AND plays.round = seats.round AND seat_id = seats.id
                   WHERE class_id = ?1 AND mode = 'homework' AND pupil_id IS NOT NULL AND NOT EXISTS (
                       SELECT 1 FROM attempts WHERE attempts.room_id = rooms.id AND player_id = pupil_id AND attempts.round = seats.round)";
        self.list(sql, params![class], |mut row| {
            Ok((row.take("rooms.id")?, row.take("seats.pupil_id")?))
        })
        .await
    }

    pub async fn has_answer(&self, player: PlayerId, id: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM attempts WHERE player_id = ?1 AND answer_id = ?2";
        Ok(self.find(sql, params![player, id]).await?.is_some())
    }

    /// Adds answers, of which a known one is a conflict, and then undoes those with these ids.
    pub async fn add_answers(
        &self,
        player: PlayerId,
        answers: &[DeviceAnswer<'_>],
        undone: &[&str],
    ) -> Result<()> {
        let mut write = Write::default();
        for answer in answers {
            write = write.with_attempt(player, &answer.attempt, Some(answer.id));
        }
        for &id in undone {
            let sql = "UPDATE attempts SET is_undone = 1 WHERE player_id = ?1 AND answer_id = ?2";
            write = write.revising(player).may(sql, params![player, id]);
        }
        if write.statements.is_empty() {
            Ok(())
        } else {
            self.commit(write).await
        }
    }

    /// Undoes the attempt that she made at an entry at that moment.
    pub async fn undo_attempt(
        &self,
        player: PlayerId,
        lesson: Lesson,
        made_at: Timestamp,
    ) -> Result<()> {
        let sql = "UPDATE attempts SET is_undone = 1 WHERE player_id = ?1 AND list_id = ?2 AND entry_id = ?3 AND made_at = ?4";
        self.commit(
            Write::default()
                .revising(player)
                .may(sql, params![player, lesson.list, lesson.entry, made_at]),
        )
        .await
    }

    /// The last round of a room that a pupil had finished by then, or 0.
    pub async fn last_round_before(
        &self,
        room: RoomId,
        pupil: PlayerId,
        moment: Timestamp,
    ) -> Result<usize> {
        let sql = "SELECT COALESCE(MAX(round), 0) AS count FROM attempts WHERE room_id = ?1 AND player_id = ?2 AND made_at <= ?3";
        self.count(sql, params![room, pupil, moment]).await
    }
}

impl Write {
    pub(super) fn with_attempt(
        self,
        player: PlayerId,
        attempt: &Attempt,
        answer_id: Option<&str>,
    ) -> Self {
        let sql = "INSERT INTO attempts (word, exercise, was_looked_at, written, tapped, grade, made_at,
                                         player_id, number, list_id, entry_id, answer_id, is_from_home)
                   SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, id, attempts, ?9, ?10, ?11, ?12 FROM players WHERE id = ?8";
        let mut params = attempt.facts();
        params.extend(params![
            player,
            attempt.lesson.list,
            attempt.lesson.entry,
            answer_id,
            attempt.is_from_home
        ]);
        self.must(
            "UPDATE players SET attempts = attempts + 1 WHERE id = ?1",
            params![player],
        )
        .must(sql, params)
    }

    /// Files a seat's finished word under its pupil, once. A board that everyone shared counts
    /// only if she made a move on it, and shows nothing of her own spelling.
    pub(super) fn with_room_attempt(
        self,
        (seat, round): (SeatId, usize),
        game: &Game,
        is_shared: bool,
        now: Timestamp,
    ) -> Self {
        let count = "UPDATE players SET attempts = attempts + 1 WHERE id = (SELECT pupil_id FROM seats WHERE id = ?1)";
        let sql = "INSERT INTO attempts (word, exercise, was_looked_at, written, tapped, grade, made_at,
                                         player_id, number, list_id, entry_id, room_id, round)
                   SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, pupil_id, players.attempts, COALESCE(list_id, 0), entry_id, rooms.id, ?9
                   FROM seats JOIN rooms ON rooms.id = seats.room_id JOIN players ON players.id = pupil_id
                   JOIN room_words ON room_words.room_id = rooms.id AND room_words.round = ?9
                   WHERE seats.id = ?8 AND (?10 = 0 OR EXISTS (SELECT 1 FROM movers WHERE seat_id = ?8 AND movers.round = ?9))
                   ON CONFLICT (room_id, player_id, round) DO NOTHING";
        // The statement finds the lesson itself.
        let mut attempt = Attempt::of(Lesson::of_word(game.solution()), game, now);
        if is_shared {
            attempt.grade = if game.status() == Status::Won {
                Grade::Solved
            } else {
                Grade::Lost
            };
            (attempt.exercise, attempt.written, attempt.tapped) = (Exercise::Guessing, None, None);
        }
        let mut params = attempt.facts();
        params.extend(params![seat, round, is_shared]);
        self.may(count, params![seat]).may(sql, params)
    }

    /// It goes with each statement that changes or deletes her attempts.
    pub(super) fn revising(self, player: PlayerId) -> Self {
        self.may(
            "UPDATE players SET revisions = revisions + 1 WHERE id = ?1",
            params![player],
        )
    }

    /// As `revising`, for all who have played in a room.
    pub(super) fn revising_attempts_in(self, room: RoomId) -> Self {
        let sql = "UPDATE players SET revisions = revisions + 1 WHERE id IN (SELECT player_id FROM attempts WHERE room_id = ?1)";
        self.may(sql, params![room])
    }

    pub(super) fn without_attempts_of(self, room: RoomId, seat: SeatId) -> Self {
        let sql = "DELETE FROM attempts WHERE room_id = ?1 AND player_id = (SELECT pupil_id FROM seats WHERE id = ?2)";
        self.revising_attempts_in(room)
            .may(sql, params![room, seat])
    }
}

fn read_revision(mut row: Row) -> Result<Revision> {
    Ok(Revision {
        attempts: row.take("players.attempts")?,
        changes: row.take("players.revisions")?,
    })
}

fn read_attempt(mut row: Row) -> Result<Attempt> {
    Ok(Attempt {
        lesson: Lesson {
            list: row.take("attempts.list_id")?,
            entry: row.take("attempts.entry_id")?,
        },
        word: row.take("attempts.word")?,
        exercise: row.take("attempts.exercise")?,
        was_looked_at: row.take("attempts.was_looked_at")?,
        written: row.take("attempts.written")?,
        tapped: row.take("attempts.tapped")?,
        grade: row.take("attempts.grade")?,
        made_at: row.take("attempts.made_at")?,
        room: row.take("attempts.room_id")?,
        test: row.take("attempts.test_id")?,
        is_from_home: row.take("attempts.is_from_home")?,
    })
}
