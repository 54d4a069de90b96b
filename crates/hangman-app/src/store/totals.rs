//! A player's running totals. They change in the transaction that stores a result.

use hangman_core::Board;

use super::{PlayerId, Result, Row, Store, Write, params};

const WINS_BY_MISSES: [&str; 7] = [
    "players.wins_with_0",
    "players.wins_with_1",
    "players.wins_with_2",
    "players.wins_with_3",
    "players.wins_with_4",
    "players.wins_with_5",
    "players.wins_with_6",
];

#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub games: usize,
    pub wins: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The wins with no miss, with one, and so on. The last counts six or more.
    pub wins_by_misses: [usize; 7],
    /// The last day whose word was begun on the day and finished at the first try.
    pub last_daily: Option<i32>,
    /// The days won in a row, up to that one.
    pub daily_streak: usize,
    pub best_daily_streak: usize,
}

impl Write {
    /// Records a finished game or round.
    pub(super) fn with_result(self, player: PlayerId, board: &Board, is_ranked: bool) -> Self {
        let is_won = board.score().is_some();
        let score = board.score().filter(|_| is_ranked).map(i64::from);
        // This also locks the player's row, so the name that is copied next cannot be changing.
        let count = "UPDATE players SET wins = wins + ?2 * ?3, losses = losses + (1 - ?2) * ?3,
                     games = games + 1, games_won = games_won + ?2, streak = (streak + 1) * ?2,
                     best_streak = CASE WHEN streak = best_streak THEN streak + ?2 ELSE best_streak END,
                     wins_with_0 = wins_with_0 + CASE WHEN ?4 = 0 THEN ?2 ELSE 0 END,
                     wins_with_1 = wins_with_1 + CASE WHEN ?4 = 1 THEN ?2 ELSE 0 END,
                     wins_with_2 = wins_with_2 + CASE WHEN ?4 = 2 THEN ?2 ELSE 0 END,
                     wins_with_3 = wins_with_3 + CASE WHEN ?4 = 3 THEN ?2 ELSE 0 END,
                     wins_with_4 = wins_with_4 + CASE WHEN ?4 = 4 THEN ?2 ELSE 0 END,
                     wins_with_5 = wins_with_5 + CASE WHEN ?4 = 5 THEN ?2 ELSE 0 END,
                     wins_with_6 = wins_with_6 + CASE WHEN ?4 >= 6 THEN ?2 ELSE 0 END
                     WHERE id = ?1";
        let insert = "INSERT INTO results (player_id, name, is_won, misses, score)
                      SELECT id, name, ?2, ?3, ?4 FROM players WHERE id = ?1";
        self.must(count, params![player, is_won, is_ranked, board.misses()])
            .must(insert, params![player, is_won, board.misses(), score])
    }

    /// Counts the daily streaks afresh, since a player may finish the days in any order.
    pub(super) fn with_daily_streaks(self, player: PlayerId) -> Self {
        // Days in a row differ from their row numbers by the same amount.
        let sql = "WITH finished AS (
                       SELECT day, is_won FROM dailies
                       WHERE player_id = ?1 AND is_on_time = 1 AND is_won IS NOT NULL
                   ), numbered AS (
                       SELECT day, day - ROW_NUMBER() OVER (ORDER BY day) AS gap
                       FROM finished WHERE is_won = 1
                   ), streaks AS (
                       SELECT MAX(day) AS last_day, COUNT(*) AS days FROM numbered GROUP BY gap
                   )
                   UPDATE players SET last_daily = (SELECT MAX(day) FROM finished),
                   best_daily_streak = COALESCE((SELECT MAX(days) FROM streaks), 0),
                   daily_streak = COALESCE(
                       (SELECT days FROM streaks WHERE last_day = (SELECT MAX(day) FROM finished)), 0
                   ) WHERE id = ?1";
        self.may(sql, params![player])
    }
}

impl Store {
    pub async fn totals(&self, player: PlayerId) -> Result<Totals> {
        let sql =
            "SELECT games, games_won, streak, best_streak, wins_with_0, wins_with_1, wins_with_2,
                   wins_with_3, wins_with_4, wins_with_5, wins_with_6, last_daily, daily_streak,
                   best_daily_streak FROM players WHERE id = ?1";
        let row = self.find(sql, params![player]).await?;
        Ok(row.map(read_totals).transpose()?.unwrap_or_default())
    }
}

fn read_totals(mut row: Row) -> Result<Totals> {
    let mut wins_by_misses = [0; 7];
    for (wins, column) in wins_by_misses.iter_mut().zip(WINS_BY_MISSES) {
        *wins = row.take(column)?;
    }
    Ok(Totals {
        games: row.take("players.games")?,
        wins: row.take("players.games_won")?,
        streak: row.take("players.streak")?,
        best_streak: row.take("players.best_streak")?,
        wins_by_misses,
        last_daily: row.take("players.last_daily")?,
        daily_streak: row.take("players.daily_streak")?,
        best_daily_streak: row.take("players.best_daily_streak")?,
    })
}
