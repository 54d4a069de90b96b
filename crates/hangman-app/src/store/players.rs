//! Players, and what they keep besides their games.

use jiff::Timestamp;
use jiff::tz::Offset;

use super::{PlayerId, Result, Row, Sql, Store, Subject, Write, params};
use crate::values::address::Address;
use crate::values::name::Name;
use crate::values::secret::Hash;

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    /// A browser visitor has none.
    pub name: Option<String>,
    /// An open account has none.
    pub has_token: bool,
    pub wins: i64,
    pub losses: i64,
    /// They have said that they have kept their private link.
    pub knows_link: bool,
    /// That of their device's clock, as last known.
    pub offset: Option<Offset>,
}

macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT id, name, token_hash, wins, losses, knows_link, utc_offset ",
            $rest
        )
    };
}

// Every move in a browser runs the first of these, and every new game the other two as well.
const FIND_BY_TOKEN: Sql = Sql {
    text: select!("FROM players WHERE token_hash = ?1"),
    batched: Some(select!(
        ", n FROM unnest(?1) WITH ORDINALITY AS t (k, n),
         LATERAL (SELECT * FROM players WHERE token_hash = k LIMIT 1) AS p"
    )),
};
const FIND_RECENT_WORDS: Sql = Sql {
    text: "SELECT hashes FROM recent_words WHERE player_id = ?1",
    batched: Some(
        "SELECT hashes, n FROM unnest(?1) WITH ORDINALITY AS t (k, n),
         LATERAL (SELECT hashes FROM recent_words WHERE player_id = k LIMIT 1) AS r",
    ),
};
const SET_RECENT_WORDS: Sql = Sql {
    text: "INSERT INTO recent_words (player_id, hashes) VALUES (?1, ?2)
           ON CONFLICT (player_id) DO UPDATE SET hashes = excluded.hashes",
    batched: Some(
        "INSERT INTO recent_words (player_id, hashes) SELECT * FROM unnest(?1, ?2)
         ON CONFLICT (player_id) DO UPDATE SET hashes = excluded.hashes
         RETURNING array_position(?1, player_id)::bigint AS n",
    ),
};

impl Store {
    /// A taken name is a conflict.
    pub async fn add_player(
        &self,
        name: Option<&Name>,
        token: Option<Hash>,
        email: Option<&Address>,
        now: Timestamp,
    ) -> Result<Player> {
        let id = PlayerId::generate();
        let key = name.map(Name::key);
        let sql = "INSERT INTO players (id, name, name_key, token_hash, email, mailbox, created_at)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)";
        let params = params![
            id,
            name.map(Name::as_str),
            key,
            token,
            email.map(Address::as_str),
            email.map(Address::mailbox),
            now
        ];
        self.commit(Write::default().must(sql, params)).await?;
        Ok(Player {
            id,
            name: name.map(Name::to_string),
            has_token: token.is_some(),
            wins: 0,
            losses: 0,
            knows_link: false,
            offset: None,
        })
    }

    pub async fn player_named(&self, name: &Name) -> Result<Option<Player>> {
        self.find(
            select!("FROM players WHERE name_key = ?1"),
            params![name.key()],
        )
        .await?
        .map(read_player)
        .transpose()
    }

    pub async fn player(&self, id: PlayerId) -> Result<Option<Player>> {
        self.find_one(
            select!("FROM players WHERE id = ?1"),
            params![id],
            read_player,
        )
        .await
    }

    pub async fn player_with_token(&self, token: Hash) -> Result<Option<Player>> {
        if let Some(row) = self.find(FIND_BY_TOKEN, params![token]).await? {
            return read_player(row).map(Some);
        }
        let sql = select!(
            "FROM players WHERE id = (SELECT player_id FROM player_tokens WHERE token_hash = ?1)"
        );
        self.find_one(sql, params![token], read_player).await
    }

    /// The terminal's player of that label, who is made on first use.
    pub async fn profile(&self, label: &Name) -> Result<PlayerId> {
        loop {
            let sql = "SELECT id FROM players WHERE label_key = ?1";
            if let Some(id) = self
                .find_value(sql, params![label.key()], "players.id")
                .await?
            {
                return Ok(id);
            }
            let sql = "INSERT INTO players (id, label_key) VALUES (?1, ?2) ON CONFLICT DO NOTHING";
            self.execute(sql, params![PlayerId::generate(), label.key()])
                .await?;
        }
    }

    /// Gives a terminal profile a new label, unless that has a profile already.
    pub async fn relabel(&self, old: &Name, new: &Name) -> Result<()> {
        let sql = "UPDATE players SET label_key = ?2 WHERE label_key = ?1
                   AND NOT EXISTS (SELECT 1 FROM players WHERE label_key = ?2)";
        self.execute(sql, params![old.key(), new.key()]).await
    }

    /// Names a visitor, which brings their results into the lists. A taken name is a conflict.
    pub async fn name_player(&self, player: PlayerId, name: &Name) -> Result<()> {
        let sql = "UPDATE players SET name = ?2, name_key = ?3 WHERE id = ?1 AND name IS NULL";
        let write = Write::default()
            .must(sql, params![player, name.as_str(), name.key()])
            .may(
                "UPDATE results SET name = ?2 WHERE player_id = ?1",
                params![player, name.as_str()],
            );
        self.commit(write).await
    }

    /// Ends all their other tokens, and the sign-in links that are still unused.
    pub async fn set_token(&self, player: PlayerId, token: Hash) -> Result<()> {
        let write = Write::default()
            .may(
                "UPDATE players SET token_hash = ?2, knows_link = 0 WHERE id = ?1",
                params![player, token],
            )
            .may(
                "DELETE FROM player_tokens WHERE player_id = ?1",
                params![player],
            )
            .may(
                "DELETE FROM links WHERE subject = ?1",
                params![player.to_bytes()],
            );
        self.commit(write).await
    }

    /// The same address stays confirmed.
    pub async fn set_email(&self, player: PlayerId, email: Option<&Address>) -> Result<()> {
        let sql = "UPDATE players SET email = ?2, mailbox = ?3,
                   email_state = CASE WHEN mailbox = ?3 AND email_state = 2 THEN 2 ELSE 0 END WHERE id = ?1";
        let mailbox = email.map(Address::mailbox);
        let write = Write::default()
            .without_links_of(player, mailbox, true)
            .may(sql, params![player, email.map(Address::as_str), mailbox]);
        self.commit(write).await
    }

    pub async fn set_locale(&self, player: PlayerId, locale: &str) -> Result<()> {
        self.execute(
            "UPDATE players SET locale = ?2 WHERE id = ?1",
            params![player, locale],
        )
        .await
    }

    pub async fn set_offset(&self, player: PlayerId, offset: Offset) -> Result<()> {
        self.execute(
            "UPDATE players SET utc_offset = ?2 WHERE id = ?1",
            params![player, offset],
        )
        .await
    }

    pub async fn set_knows_link(&self, player: PlayerId) -> Result<()> {
        self.execute(
            "UPDATE players SET knows_link = 1 WHERE id = ?1",
            params![player],
        )
        .await
    }

    /// Whether a player has a list, a room, a class or a role.
    pub async fn owns_anything(&self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT 1 AS found WHERE EXISTS (SELECT 1 FROM lists WHERE owner_id = ?1 AND is_retired = 0)
                   OR EXISTS (SELECT 1 FROM rooms WHERE owner_id = ?1)
                   OR EXISTS (SELECT 1 FROM classes WHERE owner_id = ?1)
                   OR EXISTS (SELECT 1 FROM colleagues WHERE player_id = ?1)
                   OR EXISTS (SELECT 1 FROM players WHERE id = ?1 AND role > 0)";
        Ok(self.find(sql, params![player]).await?.is_some())
    }

    /// Deletes the player with their games, results, runs, address, lists, rooms and classes.
    pub async fn erase_player(&self, player: PlayerId) -> Result<()> {
        for class in self.classes_taught_by(player).await? {
            if class.owner == player {
                self.delete_class(&class).await?;
            } else {
                self.remove_colleague(&class, player).await?;
            }
        }
        let pupils = "DELETE FROM players WHERE id IN (
                      SELECT pupils.id FROM classes JOIN pupils ON class_id = classes.id WHERE owner_id = ?1)";
        let write = Write::default()
            .without_links_of(player, None, false)
            .may(pupils, params![player])
            .may("DELETE FROM players WHERE id = ?1", params![player]);
        self.commit(write.without_unused_sounds()).await
    }

    pub async fn recent_words(&self, player: PlayerId) -> Result<Vec<u8>> {
        let hashes = self.find_value(FIND_RECENT_WORDS, params![player], "recent_words.hashes");
        Ok(hashes.await?.unwrap_or_default())
    }

    pub async fn set_recent_words(&self, player: PlayerId, hashes: Vec<u8>) -> Result<()> {
        self.commit(Write::default().must(SET_RECENT_WORDS, params![player, hashes]))
            .await
    }

    pub async fn setting(&self, key: &str) -> Result<Option<String>> {
        let sql = "SELECT value FROM settings WHERE key = ?1";
        self.find_value(sql, params![key], "settings.value").await
    }

    pub async fn set_setting(&self, key: &str, value: String) -> Result<()> {
        let sql = "INSERT INTO settings (key, value) VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET value = ?2";
        self.execute(sql, params![key, value]).await
    }
}

fn read_player(mut row: Row) -> Result<Player> {
    Ok(Player {
        id: row.take("players.id")?,
        name: row.take("players.name")?,
        has_token: row.take::<Option<Hash>>("players.token_hash")?.is_some(),
        wins: row.take("players.wins")?,
        losses: row.take("players.losses")?,
        knows_link: row.take("players.knows_link")?,
        offset: row.take("players.utc_offset")?,
    })
}
