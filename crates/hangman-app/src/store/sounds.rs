//! Recordings. Each is stored once, however many entries have it.

use bytes::Bytes;

use super::{PlayerId, Result, Store, Write, params};
use crate::limits::allowance;
use crate::values::secret::{hash_all, hex};

#[derive(Clone)]
pub struct Sound {
    /// It follows from the content, and so tells nothing of the word.
    pub name: String,
    pub wav: Bytes,
}

impl Sound {
    pub fn new(wav: Bytes) -> Self {
        Self {
            name: hex(&hash_all(&[&wav])),
            wav,
        }
    }
}

impl Store {
    pub async fn sound(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let found = self.list(
            "SELECT content FROM sounds WHERE hash = ?1",
            params![name],
            |mut row| row.take("sounds.content"),
        );
        let wav: Option<Vec<u8>> = found.await?.pop();
        allowance::hold(wav.as_ref().map_or(0, Vec::len))?;
        Ok(wav)
    }

    /// The bytes of all the recordings in an owner's lists, but for those of these two names.
    pub async fn size_of_sounds(&self, owner: PlayerId, except: [&str; 2]) -> Result<usize> {
        let sql = "SELECT CAST(COALESCE(SUM(size), 0) AS BIGINT) AS count FROM sounds WHERE hash NOT IN (?2, ?3) AND hash IN (
                   SELECT sound FROM lists JOIN entries ON list_id = lists.id WHERE owner_id = ?1 AND sound IS NOT NULL)";
        let sizes = self.list(sql, params![owner, except[0], except[1]], |mut row| {
            row.take::<usize>("count")
        });
        Ok(sizes.await?.into_iter().sum())
    }
}

impl Write {
    pub(super) fn with_sound(self, sound: &Sound) -> Self {
        let sql = "INSERT INTO sounds (hash, size, content) VALUES (?1, ?2, ?3) ON CONFLICT (hash) DO NOTHING";
        self.may(
            sql,
            params![sound.name.as_str(), sound.wav.len(), sound.wav.to_vec()],
        )
    }

    /// It goes after the statements that delete entries.
    pub(super) fn without_unused_sounds(self) -> Self {
        let sql = "DELETE FROM sounds WHERE hash IN (
                   SELECT hash FROM sounds AS own WHERE NOT EXISTS (SELECT 1 FROM entries WHERE sound = own.hash))";
        self.may(sql, params![]).erasing()
    }
}
