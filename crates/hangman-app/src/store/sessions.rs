//! The devices that a player is signed in on. Each has a token of its own.

use jiff::Timestamp;

use super::{PlayerId, Result, Row, Store, Write, params};
use crate::values::secret::Hash;

pub struct Session {
    pub token: Hash,
    /// Its browser and system, if they are known.
    pub device: Option<String>,
    pub created_at: Timestamp,
}

impl Store {
    /// Oldest first.
    pub async fn sessions(&self, player: PlayerId) -> Result<Vec<Session>> {
        let sql = "SELECT token_hash, NULL AS device, created_at FROM players WHERE id = ?1 AND token_hash IS NOT NULL
                   AND NOT EXISTS (SELECT 1 FROM player_tokens WHERE token_hash = players.token_hash)
                   UNION ALL SELECT token_hash, device, created_at FROM player_tokens WHERE player_id = ?1 ORDER BY created_at";
        let read = |mut row: Row| {
            Ok(Session {
                token: row.take("player_tokens.token_hash")?,
                device: row.take("player_tokens.device")?,
                created_at: row.take("player_tokens.created_at")?,
            })
        };
        self.list(sql, params![player], read).await
    }

    /// A token in use is a conflict, and so is a one-time `link` that has been used.
    pub async fn add_session(
        &self,
        player: PlayerId,
        session: Session,
        link: Option<Hash>,
    ) -> Result<()> {
        let sql = "INSERT INTO player_tokens (token_hash, player_id, created_at, device) VALUES (?1, ?2, ?3, ?4)";
        let write = link.map(Write::using_up_link).unwrap_or_default();
        self.commit(write.must(
            sql,
            params![session.token, player, session.created_at, session.device],
        ))
        .await
    }

    /// A player always has a first token. If that is the one that ends, the one that she is `using` takes its place.
    pub async fn end_session(&self, player: PlayerId, token: Hash, using: Hash) -> Result<()> {
        let write = Write::default()
            .may("DELETE FROM player_tokens WHERE player_id = ?1 AND token_hash = ?2", params![player, token])
            .may("UPDATE players SET token_hash = ?3, knows_link = 0 WHERE id = ?1 AND token_hash = ?2", params![player, token, using]);
        self.commit(write).await
    }
}
