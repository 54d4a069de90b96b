//! What finished games and runs leave behind.

use super::{PlayerId, Result, Row, Span, Store, params};

/// A ranked win.
#[derive(Clone, Debug)]
pub struct Score {
    pub name: String,
    /// The lives left.
    pub score: i64,
}

#[derive(Clone, Debug)]
pub struct Ranking {
    pub name: String,
    /// Wins minus losses.
    pub score: i64,
    pub wins: i64,
    pub losses: i64,
}

/// A finished run.
#[derive(Clone, Debug)]
pub struct HighScore {
    pub name: String,
    pub points: usize,
    pub rounds: usize,
}

/// Everyone's finished first tries at one day's word.
#[derive(Clone, Copy, Debug, Default)]
pub struct DayResults {
    pub finished: usize,
    pub won: usize,
}

impl Store {
    pub async fn day_results(&self, day: i32) -> Result<DayResults> {
        let sql = "SELECT COUNT(is_won) AS finished, COUNT(NULLIF(is_won, 0)) AS won FROM dailies WHERE day = ?1";
        let read = |mut row: Row| {
            Ok(DayResults {
                finished: row.take("dailies.finished")?,
                won: row.take("dailies.won")?,
            })
        };
        Ok(self
            .list(sql, params![day], read)
            .await?
            .pop()
            .unwrap_or_default())
    }

    /// Each day from `since` on that the player has begun, and whether they won, if they have finished.
    pub async fn tries_since(
        &self,
        player: PlayerId,
        since: i32,
    ) -> Result<Vec<(i32, Option<bool>)>> {
        let sql = "SELECT day, is_won FROM dailies WHERE player_id = ?1 AND day >= ?2";
        let read = |mut row: Row| Ok((row.take("dailies.day")?, row.take("dailies.is_won")?));
        self.list_few(sql, params![player, since], read).await
    }

    pub async fn scores(&self, span: Span) -> Result<Vec<Score>> {
        let sql = "SELECT name, score FROM results WHERE score IS NOT NULL AND name IS NOT NULL
                   ORDER BY score DESC, id LIMIT ?1 OFFSET ?2";
        self.list(sql, params![span.limit, span.offset], read_score)
            .await
    }

    pub async fn scores_of(&self, player: PlayerId, span: Span) -> Result<Vec<Score>> {
        let sql = "SELECT name, score FROM results WHERE player_id = ?3 AND score IS NOT NULL
                   ORDER BY score DESC, id LIMIT ?1 OFFSET ?2";
        self.list(sql, params![span.limit, span.offset, player], read_score)
            .await
    }

    pub async fn rankings(&self, span: Span) -> Result<Vec<Ranking>> {
        let sql = "SELECT name, wins - losses AS score, wins, losses FROM players
                   WHERE name_key IS NOT NULL AND wins + losses > 0
                   ORDER BY wins - losses DESC, wins DESC, name_key LIMIT ?1 OFFSET ?2";
        let read = |mut row: Row| {
            Ok(Ranking {
                name: row.take("players.name")?,
                score: row.take("players.score")?,
                wins: row.take("players.wins")?,
                losses: row.take("players.losses")?,
            })
        };
        self.list(sql, params![span.limit, span.offset], read).await
    }

    /// The players of the best runs, each with the name that she gave. The terminal's are left out.
    pub async fn high_scorers(
        &self,
        limit: usize,
    ) -> Result<Vec<(PlayerId, crate::values::name::Name)>> {
        let sql = "SELECT player_id, runs.name FROM runs CROSS JOIN players
                   WHERE players.id = player_id AND label_key IS NULL AND points IS NOT NULL AND is_listed = 1
                   ORDER BY points DESC, played_at, runs.id LIMIT ?1";
        self.list_few(sql, params![limit], |mut row| {
            Ok((row.take("runs.player_id")?, row.take("runs.name")?))
        })
        .await
    }

    pub async fn high_scores(&self, limit: usize) -> Result<Vec<HighScore>> {
        let sql = "SELECT name, points, rounds FROM runs WHERE points IS NOT NULL AND is_listed = 1
                   ORDER BY points DESC, played_at, id LIMIT ?1";
        let read = |mut row: Row| {
            Ok(HighScore {
                name: row.take("runs.name")?,
                points: row.take("runs.points")?,
                rounds: row.take("runs.rounds")?,
            })
        };
        self.list(sql, params![limit], read).await
    }
}

fn read_score(mut row: Row) -> Result<Score> {
    Ok(Score {
        name: row.take("results.name")?,
        score: row.take("results.score")?,
    })
}
