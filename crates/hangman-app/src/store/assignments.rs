//! What is set for a class: who, which words, from when, and when the test is.

use jiff::Timestamp;

use super::{AssignmentId, Class, ClassId, ListId, Result, Row, Store, Write, params};
use crate::limits::allowance::Bulk;
use crate::values::setup::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub id: AssignmentId,
    pub list: ListId,
    pub title: String,
    /// `None` is everyone.
    pub group: Option<String>,
    /// `None` is the whole list.
    pub category: Option<String>,
    pub direction: Direction,
    pub times: Times,
    /// The test's words may be put on the pupils' devices, to be read aloud there.
    pub has_voice: bool,
    pub created_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    pub opens: Timestamp,
    pub due: Option<Timestamp>,
    pub test_opens: Option<Timestamp>,
    pub test_closes: Option<Timestamp>,
}

impl Times {
    /// Its words are then due. It closes after the school day, unless its teacher closes it first.
    pub fn open_test(&mut self, now: Timestamp) {
        self.opens = self.opens.min(now);
        self.due = Some(self.due.map_or(now, |due| due.min(now)));
        self.test_opens = Some(now);
        self.test_closes = Some(now + jiff::SignedDuration::from_hours(12));
    }

    /// When the time for learning its words is over, if it ever is.
    pub fn end(self) -> Option<Timestamp> {
        self.due.or(self.test_closes)
    }
}

impl Store {
    /// In the order in which they open.
    pub async fn assignments(&self, class: ClassId) -> Result<Vec<Assignment>> {
        let sql = "SELECT id, list_id, title, group_name, category, is_reversed, opens_at, due_at, test_opens_at,
                   test_closes_at, has_voice, created_at FROM assignments WHERE class_id = ?1 ORDER BY opens_at, created_at, group_name, id";
        self.list_few(sql, params![class], read_assignment).await
    }

    /// Whether any test of the class is open, even for one pupil.
    pub async fn has_open_test(&self, class: ClassId, now: Timestamp) -> Result<bool> {
        let sql = "SELECT 1 FROM assignments WHERE class_id = ?1 AND test_opens_at <= ?2
                   AND (test_closes_at IS NULL OR test_closes_at > ?2
                        OR EXISTS (SELECT 1 FROM test_exceptions WHERE assignment_id = id AND open_until > ?2)) LIMIT 1";
        Ok(self.find(sql, params![class, now]).await?.is_some())
    }

    /// It is a conflict unless the class still has just `known` assignments.
    pub async fn add_assignments(
        &self,
        class: &Class,
        new: &[Assignment],
        known: usize,
    ) -> Result<()> {
        let sql = "INSERT INTO assignments (id, class_id, list_id, title, group_name, category, is_reversed, opens_at, due_at,
                                            test_opens_at, test_closes_at, has_voice, created_at)
                   SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13
                   WHERE (SELECT COUNT(*) FROM assignments WHERE class_id = ?2) = ?14";
        let mut write = Write::locking(class.owner).in_bulk(Some(Bulk::Lists));
        for (assignment, count) in new.iter().zip(known..) {
            let Assignment {
                id, list, times, ..
            } = *assignment;
            let params = params![
                id,
                class.id,
                list,
                assignment.title.as_str(),
                assignment.group.as_deref(),
                assignment.category.as_deref(),
                !assignment.direction.is_forward(),
                times.opens,
                times.due,
                times.test_opens,
                times.test_closes,
                assignment.has_voice,
                assignment.created_at,
                count
            ];
            write = write.must(sql, params).with_class_list(class.id, list);
        }
        self.commit(write).await
    }

    /// Stores the title, times and voice of each second one. It is a conflict unless they are still those of the first.
    pub async fn save_assignments(&self, changes: &[(&Assignment, Assignment)]) -> Result<()> {
        let sql = "UPDATE assignments SET title = ?2, opens_at = ?3, due_at = ?4, test_opens_at = ?5, test_closes_at = ?6, has_voice = ?7
                   WHERE id = ?1 AND title = ?8 AND opens_at = ?9 AND due_at IS NOT DISTINCT FROM ?10
                   AND test_opens_at IS NOT DISTINCT FROM ?11 AND test_closes_at IS NOT DISTINCT FROM ?12";
        let save = |write: Write, (before, after): &(&Assignment, Assignment)| {
            let (old, new) = (before.times, after.times);
            write.must(
                sql,
                params![
                    after.id,
                    after.title.as_str(),
                    new.opens,
                    new.due,
                    new.test_opens,
                    new.test_closes,
                    after.has_voice,
                    before.title.as_str(),
                    old.opens,
                    old.due,
                    old.test_opens,
                    old.test_closes
                ],
            )
        };
        if changes.is_empty() {
            return Ok(());
        }
        self.commit(changes.iter().fold(Write::default(), save))
            .await
    }

    /// The answers of its test go with it.
    pub async fn delete_assignment(&self, id: AssignmentId) -> Result<()> {
        let revise = "UPDATE players SET revisions = revisions + 1 WHERE id IN (SELECT player_id FROM attempts WHERE test_id = ?1)";
        let write = Write::default()
            .may(revise, params![id])
            .may("DELETE FROM assignments WHERE id = ?1", params![id]);
        self.commit(write.erasing()).await
    }
}

impl Write {
    /// It adds nothing if the list has been deleted.
    pub(super) fn with_class_list(self, class: ClassId, list: ListId) -> Self {
        let sql = "INSERT INTO class_lists (class_id, list_id) SELECT ?1, id FROM lists WHERE id = ?2 ON CONFLICT DO NOTHING";
        self.may(sql, params![class, list])
    }
}

fn read_assignment(mut row: Row) -> Result<Assignment> {
    Ok(Assignment {
        id: row.take("assignments.id")?,
        list: row.take("assignments.list_id")?,
        title: row.take("assignments.title")?,
        group: row.take("assignments.group_name")?,
        category: row.take("assignments.category")?,
        direction: if row.take("assignments.is_reversed")? {
            Direction::Reverse
        } else {
            Direction::Forward
        },
        times: Times {
            opens: row.take("assignments.opens_at")?,
            due: row.take("assignments.due_at")?,
            test_opens: row.take("assignments.test_opens_at")?,
            test_closes: row.take("assignments.test_closes_at")?,
        },
        has_voice: row.take("assignments.has_voice")?,
        created_at: row.take("assignments.created_at")?,
    })
}
