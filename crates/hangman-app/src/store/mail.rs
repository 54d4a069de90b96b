//! Who is due a mail, and the links in those that were sent.

use jiff::Timestamp;
use uuid::Uuid;

use super::{Result, Row, Store, Write, params};
use crate::address::Address;
use crate::secret::Hash;

#[derive(Clone, Copy, Debug)]
pub enum MailKind {
    Confirmation,
    Reminder,
}

#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Confirm,
    Unsubscribe,
    Game,
}

impl MailKind {
    fn as_str(self) -> &'static str {
        match self {
            Self::Confirmation => "confirmation",
            Self::Reminder => "reminder",
        }
    }
}

impl Purpose {
    fn as_str(self) -> &'static str {
        match self {
            Self::Confirm => "confirm",
            Self::Unsubscribe => "unsubscribe",
            Self::Game => "game",
        }
    }
}

pub struct IdleGame {
    pub key: Uuid,
    pub version: i64,
    pub name: String,
    pub game: hangman_core::Game,
}

impl Store {
    pub async fn addresses_to_confirm(&self) -> Result<Vec<Address>> {
        let sql = "SELECT MIN(email) AS email FROM players
                   WHERE mailbox IS NOT NULL AND email_state = 0 GROUP BY mailbox";
        self.list(sql, params![], read_address).await
    }

    pub async fn awaits_confirmation(&self, address: &Address) -> Result<bool> {
        let sql = "SELECT id FROM players WHERE mailbox = ?1 AND email_state = 0 LIMIT 1";
        Ok(self.find(sql, params![address.mailbox()]).await?.is_some())
    }

    /// The confirmed addresses with a game that has been idle since then, and not yet mentioned.
    pub async fn addresses_to_remind(&self, idle_since: Timestamp) -> Result<Vec<Address>> {
        let sql = "SELECT MIN(email) AS email FROM players
                   WHERE mailbox IS NOT NULL AND email_state = 2 AND EXISTS (
                       SELECT 1 FROM games WHERE player_id = players.id
                       AND is_over = 0 AND played_at <= ?1 AND reminded_version < version
                   ) GROUP BY mailbox";
        self.list(sql, params![idle_since], read_address).await
    }

    pub async fn idle_games(
        &self,
        address: &Address,
        idle_since: Timestamp,
        limit: usize,
    ) -> Result<Vec<IdleGame>> {
        let sql =
            "SELECT key, version, name, state FROM players JOIN games ON player_id = players.id
                   WHERE mailbox = ?1 AND email_state = 2 AND is_over = 0
                   AND played_at <= ?2 AND reminded_version < version
                   ORDER BY name_key, games.id LIMIT ?3";
        let read = |mut row: Row| {
            Ok(IdleGame {
                key: row.take("games.key")?,
                version: row.take("games.version")?,
                name: row.take("players.name")?,
                game: row.take("games.state")?,
            })
        };
        self.list(sql, params![address.mailbox(), idle_since, limit], read)
            .await
    }

    /// Takes the right to send this kind of mail. It is a conflict if anyone took it after `since`.
    pub async fn claim_mail(
        &self,
        address: &Address,
        kind: MailKind,
        since: Timestamp,
        now: Timestamp,
    ) -> Result<()> {
        let sql = "INSERT INTO mailings (mailbox, kind, sent_at) VALUES (?1, ?2, ?3)
                   ON CONFLICT (mailbox, kind) DO UPDATE SET sent_at = ?3 WHERE mailings.sent_at <= ?4";
        self.commit(
            Write::default().must(sql, params![address.mailbox(), kind.as_str(), now, since]),
        )
        .await
    }

    /// Gives back the right to a mail that was not sent.
    pub async fn release_mail(&self, address: &Address, kind: MailKind) -> Result<()> {
        let sql = "DELETE FROM mailings WHERE mailbox = ?1 AND kind = ?2";
        self.commit(Write::default().may(sql, params![address.mailbox(), kind.as_str()]))
            .await
    }

    pub async fn mark_asked(&self, address: &Address) -> Result<()> {
        let sql = "UPDATE players SET email_state = 1 WHERE mailbox = ?1 AND email_state = 0";
        self.commit(Write::default().may(sql, params![address.mailbox()]))
            .await
    }

    pub async fn mark_reminded(&self, games: &[IdleGame]) -> Result<()> {
        let sql = "UPDATE games SET reminded_version = ?2 WHERE key = ?1";
        let mut write = Write::default();
        for game in games {
            write = write.may(sql, params![game.key, game.version]);
        }
        self.commit(write).await
    }

    pub async fn confirm_mailbox(&self, mailbox: Vec<u8>) -> Result<()> {
        self.commit(Write::default().may(
            "UPDATE players SET email_state = 2 WHERE mailbox = ?1",
            params![mailbox],
        ))
        .await
    }

    pub async fn forget_mailbox(&self, mailbox: Vec<u8>) -> Result<()> {
        let sql =
            "UPDATE players SET email = NULL, mailbox = NULL, email_state = 0 WHERE mailbox = ?1";
        self.commit(Write::default().may(sql, params![mailbox]))
            .await
    }

    pub async fn add_link(
        &self,
        token: Hash,
        purpose: Purpose,
        subject: &[u8],
        expires_at: Timestamp,
    ) -> Result<()> {
        let sql =
            "INSERT INTO links (token_hash, purpose, subject, expires_at) VALUES (?1, ?2, ?3, ?4)";
        self.commit(Write::default().must(
            sql,
            params![token, purpose.as_str(), subject.to_vec(), expires_at],
        ))
        .await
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
        self.find_value(sql, params![token, purpose.as_str(), now], "links.subject")
            .await
    }
}

fn read_address(mut row: Row) -> Result<Address> {
    row.take("players.email")
}
