//! Who is due a mail, and the links in those that were sent.

use hangman_core::Game;
use hangman_core::run::Run;
use jiff::Timestamp;
use uuid::Uuid;

use super::links::{NewLink, Purpose};
use super::{PlayerId, Result, Row, Store, Write, params};
use crate::values::address::Address;
use crate::values::secret::Hash;

#[derive(Clone, Copy, Debug, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum MailKind {
    Confirmation,
    Reminder,
}

/// A game or run that nobody has played for a while.
pub struct Idle {
    pub key: Uuid,
    pub version: i64,
    pub name: String,
    /// A run's current game.
    pub game: Game,
    /// In a run.
    pub round: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AddressState {
    New,
    Asked,
    Confirmed,
    /// The mail server will never take mail for it.
    Refused,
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

    /// The confirmed addresses with a game or run that has been idle since then, and not yet mentioned.
    pub async fn addresses_to_remind(&self, idle_since: Timestamp) -> Result<Vec<Address>> {
        let sql = "SELECT MIN(email) AS email FROM players
                   WHERE mailbox IS NOT NULL AND email_state = 2 AND (EXISTS (
                       SELECT 1 FROM games
                       WHERE player_id = players.id AND is_over = 0 AND played_at <= ?1 AND reminded_version < version
                   ) OR EXISTS (
                       SELECT 1 FROM runs
                       WHERE player_id = players.id AND points IS NULL AND played_at <= ?1 AND reminded_version < version
                   )) GROUP BY mailbox";
        self.list(sql, params![idle_since], read_address).await
    }

    /// At most `limit` games and as many runs, each player's together.
    pub async fn idle_games(
        &self,
        address: &Address,
        idle_since: Timestamp,
        limit: usize,
    ) -> Result<Vec<Idle>> {
        let sql =
            "SELECT key, version, name, state FROM players JOIN games ON player_id = players.id
                   WHERE mailbox = ?1 AND email_state = 2 AND is_over = 0
                   AND played_at <= ?2 AND reminded_version < version
                   ORDER BY name_key, games.id LIMIT ?3";
        let read = |mut row: Row| {
            Ok(Idle {
                round: None,
                key: row.take("games.key")?,
                version: row.take("games.version")?,
                name: row.take("players.name")?,
                game: row.take("games.state")?,
            })
        };
        let mut idle = self
            .list(sql, params![address.mailbox(), idle_since, limit], read)
            .await?;

        let sql = "SELECT key, version, players.name, state FROM players JOIN runs ON player_id = players.id
                   WHERE mailbox = ?1 AND email_state = 2 AND points IS NULL AND played_at <= ?2 AND reminded_version < version
                   ORDER BY name_key, runs.id LIMIT ?3";
        let read = |mut row: Row| {
            let run: Run = row.take("runs.state")?;
            Ok(Idle {
                key: row.take("runs.key")?,
                version: row.take("runs.version")?,
                name: row.take("players.name")?,
                game: run.game().clone(),
                round: Some(run.round()),
            })
        };
        idle.extend(
            self.list(sql, params![address.mailbox(), idle_since, limit], read)
                .await?,
        );
        idle.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(idle)
    }

    pub async fn address_of(&self, player: PlayerId) -> Result<Option<(Address, AddressState)>> {
        let sql = "SELECT email, email_state FROM players WHERE id = ?1 AND email IS NOT NULL";
        let read = |mut row: Row| {
            let state = match row.take::<i64>("players.email_state")? {
                0 => AddressState::New,
                1 => AddressState::Asked,
                2 => AddressState::Confirmed,
                _ => AddressState::Refused,
            };
            Ok((read_address(row)?, state))
        };
        self.find_one(sql, params![player], read).await
    }

    /// The language of the newest player with this address who has one.
    pub async fn locale_of(&self, address: &Address) -> Result<Option<String>> {
        let sql = "SELECT locale FROM players WHERE mailbox = ?1 AND locale IS NOT NULL ORDER BY created_at DESC LIMIT 1";
        self.find_value(sql, params![address.mailbox()], "players.locale")
            .await
    }

    /// When the address was last asked to confirm.
    pub async fn last_asked(&self, address: &Address) -> Result<Option<Timestamp>> {
        let sql = "SELECT sent_at FROM mailings WHERE mailbox = ?1 AND kind = ?2";
        self.find_value(
            sql,
            params![address.mailbox(), MailKind::Confirmation.to_string()],
            "mailings.sent_at",
        )
        .await
    }

    pub async fn has_link_to_confirm(&self, address: &Address, now: Timestamp) -> Result<bool> {
        let sql = "SELECT expires_at FROM links WHERE subject = ?1 AND purpose = ?2 AND expires_at > ?3 LIMIT 1";
        Ok(self
            .find(
                sql,
                params![address.mailbox(), Purpose::Confirm.to_string(), now],
            )
            .await?
            .is_some())
    }

    /// Takes the right to send this kind of mail, and stores its link.
    /// It is a conflict if anyone took it after `since`.
    pub async fn claim_mail(
        &self,
        address: &Address,
        kind: MailKind,
        (since, now): (Timestamp, Timestamp),
        link: NewLink,
    ) -> Result<()> {
        let sql = "INSERT INTO mailings (mailbox, kind, sent_at) VALUES (?1, ?2, ?3)
                   ON CONFLICT (mailbox, kind) DO UPDATE SET sent_at = ?3 WHERE mailings.sent_at <= ?4";
        self.commit(
            Write::default()
                .must(
                    sql,
                    params![address.mailbox(), kind.to_string(), now, since],
                )
                .with_link(link),
        )
        .await
    }

    /// Gives back the right to a mail that was not sent.
    pub async fn release_mail(&self, address: &Address, kind: MailKind, token: Hash) -> Result<()> {
        let sql = "DELETE FROM mailings WHERE mailbox = ?1 AND kind = ?2";
        let write = Write::default()
            .may(sql, params![address.mailbox(), kind.to_string()])
            .may("DELETE FROM links WHERE token_hash = ?1", params![token]);
        self.commit(write).await
    }

    pub async fn mark_asked(&self, address: &Address) -> Result<()> {
        let sql = "UPDATE players SET email_state = 1 WHERE mailbox = ?1 AND email_state = 0";
        self.commit(Write::default().may(sql, params![address.mailbox()]))
            .await
    }

    pub async fn mark_reminded(&self, games: &[Idle]) -> Result<()> {
        let mut write = Write::default();
        for game in games {
            let sql = match game.round {
                Some(_) => "UPDATE runs SET reminded_version = ?2 WHERE key = ?1",
                None => "UPDATE games SET reminded_version = ?2 WHERE key = ?1",
            };
            write = write.may(sql, params![game.key, game.version]);
        }
        self.commit(write).await
    }

    /// The players who have given the address, oldest first: each with her name and whether it is confirmed for her.
    pub async fn players_with(&self, mailbox: Vec<u8>) -> Result<Vec<(PlayerId, String, bool)>> {
        let sql = "SELECT id, COALESCE(name, '') AS name, email_state FROM players WHERE mailbox = ?1 ORDER BY created_at, id LIMIT 50";
        let read = |mut row: Row| {
            Ok((
                row.take("players.id")?,
                row.take("players.name")?,
                row.take::<i64>("players.email_state")? == 2,
            ))
        };
        self.list(sql, params![mailbox], read).await
    }

    /// It is a conflict unless she still has the address.
    pub async fn confirm_mailbox(&self, mailbox: Vec<u8>, player: PlayerId) -> Result<()> {
        let sql = "UPDATE players SET email_state = 2 WHERE mailbox = ?1 AND id = ?2";
        self.commit(Write::default().must(sql, params![mailbox, player]))
            .await
    }

    pub async fn mark_refused(&self, address: &Address) -> Result<()> {
        self.execute(
            "UPDATE players SET email_state = 3 WHERE mailbox = ?1 AND email_state = 0",
            params![address.mailbox()],
        )
        .await
    }

    /// Erases an address, with every link that was mailed to it.
    pub async fn forget_mailbox(&self, mailbox: Vec<u8>) -> Result<()> {
        let links = "DELETE FROM links WHERE subject IN (
                         SELECT key FROM players JOIN games ON player_id = players.id WHERE mailbox = ?1
                         UNION ALL SELECT key FROM players JOIN runs ON player_id = players.id WHERE mailbox = ?1
                         UNION ALL SELECT ?1)";
        let address =
            "UPDATE players SET email = NULL, mailbox = NULL, email_state = 0 WHERE mailbox = ?1";
        self.commit(
            Write::default()
                .may(links, params![mailbox.clone()])
                .may(address, params![mailbox])
                .erasing(),
        )
        .await
    }

    /// Deletes the links that have expired, and when this kind of mail went to an address, if that was by `sent_by`.
    pub async fn forget_mail(
        &self,
        kind: MailKind,
        sent_by: Timestamp,
        now: Timestamp,
    ) -> Result<()> {
        let write = Write::default()
            .may(
                "DELETE FROM mailings WHERE kind = ?1 AND sent_at <= ?2",
                params![kind.to_string(), sent_by],
            )
            .may("DELETE FROM links WHERE expires_at <= ?1", params![now]);
        self.commit(write.erasing()).await
    }
}

impl Write {
    /// Deletes the links that were mailed to a player, unless their address is to be `kept`. After a
    /// player who `stays` has changed or emptied her address, the link to confirm stays too, since she may
    /// change back before another can go.
    pub(super) fn without_links_of(
        self,
        player: PlayerId,
        kept: Option<Hash>,
        stays: bool,
    ) -> Self {
        let to_games = "DELETE FROM links WHERE subject IN (
                            SELECT key FROM games WHERE player_id = ?1 UNION ALL SELECT key FROM runs WHERE player_id = ?1)
                        AND EXISTS (SELECT 1 FROM players WHERE id = ?1 AND (?2 IS NULL OR mailbox <> ?2))";
        let to_address = "DELETE FROM links WHERE subject = (SELECT mailbox FROM players WHERE id = ?1)
                          AND (?2 IS NULL OR subject <> ?2) AND (?4 = 0 OR purpose <> ?3)
                          AND NOT EXISTS (SELECT 1 FROM players WHERE mailbox = subject AND id <> ?1)";
        self.may(to_games, params![player, kept])
            .may(
                to_address,
                params![player, kept, Purpose::Confirm.to_string(), stays],
            )
            .erasing()
    }
}

fn read_address(mut row: Row) -> Result<Address> {
    row.take("players.email")
}
