use hangman_core::run::Run;
use hangman_core::story::Tale;
use jiff::Timestamp;
use uuid::Uuid;

use super::{PlayerId, Result, Row, Store, Write, params};

#[derive(Clone, Debug)]
pub struct StoredRun {
    pub key: Uuid,
    pub player: PlayerId,
    pub name: String,
    /// Whether it competes for the high scores.
    pub is_listed: bool,
    pub run: Run,
    /// Plain Hangman has none.
    pub tale: Option<Tale>,
    pub played_at: Timestamp,
    pub version: i64,
}

macro_rules! select {
    ($condition:literal) => {
        concat!("SELECT key, player_id, name, is_listed, state, tale, played_at, version FROM runs WHERE ", $condition)
    };
}

impl Store {
    pub async fn run(&self, key: Uuid) -> Result<Option<StoredRun>> {
        self.find(select!("key = ?1"), params![key])
            .await?
            .map(read_run)
            .transpose()
    }

    pub async fn add_run(&self, stored: &StoredRun) -> Result<()> {
        let sql = "INSERT INTO runs (key, player_id, name, is_listed, state, tale, played_at)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)";
        let params = params![
            stored.key,
            stored.player,
            stored.name.as_str(),
            stored.is_listed,
            stored.run.save(),
            stored.tale.as_ref().map(Tale::save),
            stored.played_at
        ];
        self.commit(Write::default().must(sql, params)).await
    }

    /// Stores a step with the result of any round and run that it ended, unless the run changed
    /// since it was read.
    pub async fn save_run(&self, stored: &StoredRun, ended_round: bool) -> Result<()> {
        let run = &stored.run;
        let tale = stored.tale.as_ref().map(Tale::save);
        let points = run.stage().is_over().then(|| run.points());
        let rounds = run.stage().is_over().then(|| run.rounds().len());
        let sql =
            "UPDATE runs SET state = ?3, tale = ?4, points = ?5, rounds = ?6, played_at = ?7, version = version + 1
                   WHERE key = ?1 AND version = ?2";
        let write = Write::default().must(
            sql,
            params![
                stored.key,
                stored.version,
                run.save(),
                tale,
                points,
                rounds,
                stored.played_at
            ],
        );
        self.commit(if ended_round {
            write.with_result(stored.player, &run.game().board(), false)
        } else {
            write
        })
        .await
    }

    pub async fn delete_run(&self, stored: &StoredRun) -> Result<()> {
        let sql = "DELETE FROM runs WHERE key = ?1 AND version = ?2";
        self.commit(Write::default().must(sql, params![stored.key, stored.version]))
            .await
    }

    /// A player's unfinished runs, from the one played last.
    pub async fn waiting_runs(&self, player: PlayerId, limit: usize) -> Result<Vec<StoredRun>> {
        let sql =
            select!("player_id = ?1 AND points IS NULL ORDER BY played_at DESC, id DESC LIMIT ?2");
        self.list_few(sql, params![player, limit], read_run).await
    }

    /// The unfinished runs of all the terminal's profiles, from the one played last.
    pub async fn terminal_runs(&self, limit: usize) -> Result<Vec<StoredRun>> {
        let sql = select!(
            "points IS NULL AND player_id IN (SELECT id FROM players WHERE label_key >= '')
             ORDER BY played_at DESC, id DESC LIMIT ?1"
        );
        self.list(sql, params![limit], read_run).await
    }
}

fn read_run(mut row: Row) -> Result<StoredRun> {
    Ok(StoredRun {
        key: row.take("runs.key")?,
        player: row.take("runs.player_id")?,
        name: row.take("runs.name")?,
        is_listed: row.take("runs.is_listed")?,
        run: row.take("runs.state")?,
        tale: row.take("runs.tale")?,
        played_at: row.take("runs.played_at")?,
        version: row.take("runs.version")?,
    })
}
