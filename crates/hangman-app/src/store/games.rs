use hangman_core::{Game, Status};
use jiff::Timestamp;
use uuid::Uuid;

use super::value::{FromValue, Value};
use super::{
    Attempt, Lesson, Origin, PassId, PlayerId, Result, Row, Span, Sql, Store, Write, params,
};
use crate::limits::allowance::Bulk;

/// Who may see and play a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Anyone = 0,
    Token = 1,
    OpenAccount = 2,
    Terminal = 3,
}

impl FromValue for Access {
    fn from_value(value: Value) -> Option<Self> {
        let number = i64::from_value(value)?;
        [Self::Anyone, Self::Token, Self::OpenAccount, Self::Terminal]
            .into_iter()
            .find(|&access| access as i64 == number)
    }
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub key: Uuid,
    pub player: Option<PlayerId>,
    pub access: Access,
    pub is_ranked: bool,
    pub is_evil: bool,
    pub origin: Origin,
    /// What a browser sent, so that it can ask for another like it. Only the pages read it.
    pub form: Option<String>,
    pub game: Game,
    pub played_at: Timestamp,
    pub version: i64,
}

impl StoredGame {
    /// Its lesson, if it is a game of practice.
    pub fn practice(&self) -> Option<Lesson> {
        match self.origin {
            Origin::Practice(lesson) => Some(lesson),
            _ => None,
        }
    }
}

macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT key, player_id, access, is_ranked, is_evil, day, state, played_at, version,
             list_id, entry_id, pass_id, form, seat_id, share ",
            $rest
        )
    };
}

// These three are the busiest statements, so PostgreSQL has batched forms of them.
const FIND: Sql = Sql {
    text: select!("FROM games WHERE key = ?1"),
    batched: Some(select!(
        ", n FROM unnest(?1) WITH ORDINALITY AS t (k, n), LATERAL (SELECT * FROM games WHERE key = k LIMIT 1) AS g"
    )),
};
const INSERT: Sql = Sql {
    text: "INSERT INTO games (key, player_id, access, is_ranked, is_evil, state, played_at,
             waiting_since, form, day, list_id, entry_id, pass_id, seat_id, share)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)",
    batched: Some(
        "INSERT INTO games (key, player_id, access, is_ranked, is_evil, state, played_at,
             waiting_since, form, day, list_id, entry_id, pass_id, seat_id, share)
         SELECT * FROM unnest(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
         RETURNING array_position(?1, key)::bigint AS n",
    ),
};
const UPDATE: Sql = Sql {
    text: "UPDATE games SET state = ?3, is_over = ?4, played_at = ?5, waiting_since = ?6,
           version = version + 1
           WHERE key = ?1 AND version = ?2",
    batched: Some(
        "UPDATE games SET state = s, is_over = o, played_at = p, waiting_since = w, version = version + 1
         FROM unnest(?1, ?2, ?3, ?4, ?5, ?6) WITH ORDINALITY AS t (k, v, s, o, p, w, n)
         WHERE key = k AND version = v RETURNING n",
    ),
};

impl Store {
    pub async fn game(&self, key: Uuid) -> Result<Option<StoredGame>> {
        self.find(FIND, params![key])
            .await?
            .map(read_game)
            .transpose()
    }

    pub async fn add_game(&self, game: &StoredGame) -> Result<()> {
        self.commit(insert(game)).await
    }

    /// Adds a player's first try at a daily word. A second is a conflict.
    pub async fn add_first_daily(&self, game: &StoredGame, is_on_time: bool) -> Result<()> {
        let sql =
            "INSERT INTO dailies (player_id, day, game_key, is_on_time) VALUES (?1, ?2, ?3, ?4)";
        self.commit(insert(game).must(
            sql,
            params![game.player, game.origin.day(), game.key, is_on_time],
        ))
        .await
    }

    pub async fn first_daily(&self, player: PlayerId, day: i32) -> Result<Option<Uuid>> {
        let sql = "SELECT game_key FROM dailies WHERE player_id = ?1 AND day = ?2";
        self.find_value(sql, params![player, day], "dailies.game_key")
            .await
    }

    /// The player's newest game on that day's word.
    pub async fn last_daily(&self, player: PlayerId, day: i32) -> Result<Option<StoredGame>> {
        let sql = select!("FROM games WHERE player_id = ?1 AND day = ?2 ORDER BY id DESC LIMIT 1");
        Ok(self.list(sql, params![player, day], read_game).await?.pop())
    }

    /// Stores a move, and the result if it ended the game, unless the game changed since it was read.
    pub async fn save_move(&self, stored: &StoredGame) -> Result<()> {
        let status = stored.game.status();
        let update = params![
            stored.key,
            stored.version,
            stored.game.save(),
            status.is_over(),
            stored.played_at,
            waiting_since(stored)
        ];
        let mut write = Write::default().must(UPDATE, update);
        if let Some(player) = stored.player.filter(|_| status.is_over()) {
            write = match stored.practice() {
                Some(lesson) => write.with_attempt(
                    player,
                    &Attempt::of(lesson, &stored.game, stored.played_at),
                    None,
                ),
                None => write.with_result(player, &stored.game.board(), stored.is_ranked),
            };
            if let Origin::Daily { day } = stored.origin {
                let sql = "UPDATE dailies SET is_won = ?4 WHERE player_id = ?1 AND day = ?2 AND game_key = ?3";
                write = write
                    .may(sql, params![player, day, stored.key, status == Status::Won])
                    .with_daily_streaks(player);
            }
        }
        self.commit(write).await
    }

    /// Deletes a game, unless it changed since it was read. Open practice counts as lost at `given_up`, if that is set.
    pub async fn delete_game(
        &self,
        stored: &StoredGame,
        given_up: Option<Timestamp>,
    ) -> Result<()> {
        let sql = "DELETE FROM games WHERE key = ?1 AND version = ?2";
        let mut write = Write::default().must(sql, params![stored.key, stored.version]);
        if let (Some(player), Some(lesson), Some(now)) =
            (stored.player, stored.practice(), given_up)
            && !stored.game.status().is_over()
        {
            write = write.with_attempt(player, &Attempt::of(lesson, &stored.game, now), None);
        }
        self.commit(write).await
    }

    /// She has one on each list at most.
    pub async fn open_practice(&self, player: PlayerId) -> Result<Vec<StoredGame>> {
        let sql = select!(
            "FROM games WHERE player_id = ?1 AND entry_id IS NOT NULL AND pass_id IS NULL AND is_over = 0"
        );
        self.list_few(sql, params![player], read_game).await
    }

    /// Oldest first.
    pub async fn games_of_pass(&self, pass: PassId) -> Result<Vec<StoredGame>> {
        self.list(
            select!("FROM games WHERE pass_id = ?1 ORDER BY id"),
            params![pass],
            read_game,
        )
        .await
    }

    /// Which game of its pass this is, from 1.
    pub async fn place_in_pass(&self, pass: PassId, key: Uuid) -> Result<usize> {
        let sql = "SELECT COUNT(*) AS count FROM games WHERE pass_id = ?1 AND id <= (SELECT id FROM games WHERE key = ?2)";
        self.count(sql, params![pass, key]).await
    }

    /// How many of a pass's words have been removed from its list since they were dealt.
    pub async fn removed_from_pass(&self, pass: PassId, list: super::ListId) -> Result<usize> {
        let sql = "SELECT COUNT(*) AS count FROM games WHERE pass_id = ?1 AND abs(entry_id) NOT IN (SELECT id FROM entries WHERE list_id = ?2)";
        self.count(sql, params![pass, list]).await
    }

    /// Oldest first.
    pub async fn unfinished_games(&self, player: PlayerId, span: Span) -> Result<Vec<StoredGame>> {
        let sql = select!(
            "FROM games WHERE player_id = ?1 AND is_over = 0 ORDER BY id LIMIT ?2 OFFSET ?3"
        );
        self.list(sql, params![player, span.limit, span.offset], read_game)
            .await
    }

    /// A player's unfinished games, from the one played last.
    pub async fn waiting_games(&self, player: PlayerId, limit: usize) -> Result<Vec<StoredGame>> {
        // The expression is that of the index `games_waiting`.
        let sql = select!(
            "FROM games WHERE player_id + 0 = ?1 AND waiting_since IS NOT NULL
             ORDER BY waiting_since DESC, id DESC LIMIT ?2"
        );
        self.list_few(sql, params![player, limit], read_game).await
    }

    /// The games of all the terminal's profiles, from the one played last.
    pub async fn terminal_games(&self, is_over: bool, limit: usize) -> Result<Vec<StoredGame>> {
        let sql = select!(
            "FROM games WHERE is_over = ?1 AND player_id IN (SELECT id FROM players WHERE label_key >= '')
             ORDER BY played_at DESC, id DESC LIMIT ?2"
);
        self.list(sql, params![is_over, limit], read_game).await
    }
}

fn waiting_since(stored: &StoredGame) -> Option<Timestamp> {
    let is_waiting = stored.player.is_some() && !stored.game.status().is_over();
    is_waiting.then_some(stored.played_at)
}

fn insert(stored: &StoredGame) -> Write {
    let mut params = params![
        stored.key,
        stored.player,
        stored.access as i64,
        stored.is_ranked,
        stored.is_evil,
        stored.game.save(),
        stored.played_at,
        waiting_since(stored),
        stored.form.as_deref(),
    ];
    params.extend(stored.origin.columns());
    Write::default()
        .must(INSERT, params)
        .in_bulk(stored.is_evil.then_some(Bulk::EvilGames))
}

fn read_game(mut row: Row) -> Result<StoredGame> {
    Ok(StoredGame {
        origin: Origin::read(&mut row)?,
        key: row.take("games.key")?,
        player: row.take("games.player_id")?,
        access: row.take("games.access")?,
        is_ranked: row.take("games.is_ranked")?,
        is_evil: row.take("games.is_evil")?,
        form: row.take("games.form")?,
        game: row.take("games.state")?,
        played_at: row.take("games.played_at")?,
        version: row.take("games.version")?,
    })
}
