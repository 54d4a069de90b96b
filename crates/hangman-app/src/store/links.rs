//! Secrets that open one thing for a while: those in mail, sign-in links and pairing codes.

use jiff::Timestamp;

use super::{Result, Store, Write, params};
use crate::values::secret::Hash;

/// What a link opens, and so what its subject is.
#[derive(Clone, Copy, Debug, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    /// A mailbox.
    Confirm,
    /// A mailbox.
    Unsubscribe,
    /// The key of a game or run.
    Game,
    /// A player's id.
    SignIn,
    /// A class's id.
    Pairing,
    /// Nothing.
    Teacher,
    /// Nothing.
    Administrator,
    /// A class's id.
    Colleague,
}

pub struct NewLink {
    pub token: Hash,
    pub purpose: Purpose,
    pub subject: Vec<u8>,
    pub expires_at: Timestamp,
}

impl Store {
    /// A token in use is a conflict.
    pub async fn add_link(&self, link: NewLink) -> Result<()> {
        self.commit(Write::default().with_link(link)).await
    }

    /// The subject of a link that has not expired.
    pub async fn link(
        &self,
        token: Hash,
        purpose: Purpose,
        now: Timestamp,
    ) -> Result<Option<Vec<u8>>> {
        let sql =
            "SELECT subject FROM links WHERE token_hash = ?1 AND purpose = ?2 AND expires_at > ?3";
        self.find_value(
            sql,
            params![token, purpose.to_string(), now],
            "links.subject",
        )
        .await
    }

    pub async fn delete_link(&self, token: Hash) -> Result<()> {
        self.execute("DELETE FROM links WHERE token_hash = ?1", params![token])
            .await
    }
}

impl Write {
    pub(super) fn with_link(self, link: NewLink) -> Self {
        let sql =
            "INSERT INTO links (token_hash, purpose, subject, expires_at) VALUES (?1, ?2, ?3, ?4)";
        self.must(
            sql,
            params![
                link.token,
                link.purpose.to_string(),
                link.subject,
                link.expires_at
            ],
        )
    }

    /// Begins a write that is a conflict if the link has been used.
    pub(super) fn using_up_link(token: Hash) -> Self {
        Self::default().must("DELETE FROM links WHERE token_hash = ?1", params![token])
    }
}
