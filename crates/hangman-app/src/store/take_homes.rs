//! The files that pupils have taken home, as far as their hand-in codes need them.

use jiff::Timestamp;

use super::{AssignmentId, ClassId, EntryId, Error, PlayerId, Result, Row, Store, params};
use crate::values::secret::hash;

#[derive(Clone, Debug)]
pub struct TakeHome {
    /// 40 bits, since it stands in each code.
    pub id: i64,
    pub assignment: AssignmentId,
    /// In the file's order, each as the file spells it.
    pub words: Vec<(EntryId, String)>,
    pub created_at: Timestamp,
}

impl TakeHome {
    /// The same words give the same id, so a pupil who gets the file again keeps her place in it.
    pub fn new(assignment: AssignmentId, words: Vec<(EntryId, String)>, now: Timestamp) -> Self {
        let digest = hash(&format!("{assignment} {}", as_json(&words)));
        let id = digest[..5]
            .iter()
            .fold(0, |id, &byte| id << 8 | i64::from(byte));
        Self {
            id,
            assignment,
            words,
            created_at: now,
        }
    }
}

impl Store {
    pub async fn add_take_home(&self, file: &TakeHome) -> Result<()> {
        let sql = "INSERT INTO take_homes (id, assignment_id, words, created_at) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO NOTHING";
        self.execute(
            sql,
            params![
                file.id,
                file.assignment,
                as_json(&file.words),
                file.created_at
            ],
        )
        .await
    }

    pub async fn take_home(&self, id: i64) -> Result<Option<TakeHome>> {
        let read = |mut row: Row| {
            let words: Vec<(i64, String)> =
                serde_json::from_str(&row.take::<String>("take_homes.words")?)
                    .map_err(|_| Error::Damaged("take_homes.words"))?;
            Ok(TakeHome {
                id,
                assignment: row.take("take_homes.assignment_id")?,
                words: words
                    .into_iter()
                    .map(|(entry, word)| (EntryId(entry), word))
                    .collect(),
                created_at: row.take("take_homes.created_at")?,
            })
        };
        self.find_one(
            "SELECT assignment_id, words, created_at FROM take_homes WHERE id = ?1",
            params![id],
            read,
        )
        .await
    }

    pub async fn has_take_home(&self, class: ClassId) -> Result<bool> {
        let sql = "SELECT 1 FROM assignments JOIN take_homes ON assignment_id = assignments.id WHERE class_id = ?1 LIMIT 1";
        Ok(self.find(sql, params![class]).await?.is_some())
    }

    /// The pupil of the class to whom the answer of that id has been credited.
    pub async fn giver_of(&self, class: ClassId, answer: &str) -> Result<Option<PlayerId>> {
        let sql = "SELECT id FROM pupils JOIN attempts ON player_id = id WHERE class_id = ?1 AND answer_id = ?2 LIMIT 1";
        self.find_value(sql, params![class, answer], "pupils.id")
            .await
    }
}

fn as_json(words: &[(EntryId, String)]) -> String {
    words
        .iter()
        .map(|(entry, word)| serde_json::json!([entry.0, word]))
        .collect::<serde_json::Value>()
        .to_string()
}
