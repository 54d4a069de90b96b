//! What has been played: scores, rankings, statistics, and the game to carry on with.

use std::sync::Arc;

use jiff::civil::Date;

use super::context::Context;
use super::daily::day_of;
use super::error::Result;
use crate::store::{HighScore, Player, PlayerId, Ranking, Score, Span, StoredGame, StoredRun};
use crate::text::percent;

const HIGH_SCORES: usize = 5;

/// Every finished game counts here, ranked or not, and so does each round of a run.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    pub games: usize,
    pub wins: usize,
    pub losses: usize,
    /// The latest wins in a row.
    pub streak: usize,
    pub best_streak: usize,
    /// The days in a row, up to today or yesterday, whose word was won at the first try on the day.
    pub daily_streak: usize,
    pub best_daily_streak: usize,
    /// The wins with no miss, with one, and so on. The last counts six or more.
    pub wins_by_misses: [usize; 7],
}

impl Stats {
    pub fn win_percent(&self) -> usize {
        percent(self.wins, self.games)
    }

    /// The wins by their misses, and then the losses.
    pub fn chart(&self) -> impl Iterator<Item = usize> {
        self.wins_by_misses.into_iter().chain([self.losses])
    }
}

pub enum Unfinished {
    Game(Box<StoredGame>),
    Run(Box<StoredRun>),
}

pub struct Records {
    context: Arc<Context>,
}

impl Records {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    /// The ranked wins of one player, or of all.
    pub async fn scores(&self, player: Option<&Player>, span: Span) -> Result<Vec<Score>> {
        Ok(match player {
            Some(player) => self.context.store.scores_of(player.id, span).await?,
            None => self.context.store.scores(span).await?,
        })
    }

    pub async fn rankings(&self, span: Span) -> Result<Vec<Ranking>> {
        Ok(self.context.store.rankings(span).await?)
    }

    pub async fn high_scores(&self) -> Result<Vec<HighScore>> {
        Ok(self.context.store.high_scores(HIGH_SCORES).await?)
    }

    pub async fn stats(&self, player: PlayerId, today: Date) -> Result<Stats> {
        let totals = self.context.store.totals(player).await?;
        let is_streak_alive = totals.last_daily >= Some(day_of(today) - 1);
        Ok(Stats {
            games: totals.games,
            wins: totals.wins,
            losses: totals.games - totals.wins,
            streak: totals.streak,
            best_streak: totals.best_streak,
            daily_streak: if is_streak_alive {
                totals.daily_streak
            } else {
                0
            },
            best_daily_streak: totals.best_daily_streak,
            wins_by_misses: totals.wins_by_misses,
        })
    }

    /// What this player, or with `None` anyone in the terminal, last played and has not finished.
    pub async fn last_unfinished(&self, player: Option<PlayerId>) -> Result<Option<Unfinished>> {
        let store = &self.context.store;
        let (game, run) = match player {
            Some(player) => tokio::try_join!(
                store.last_unfinished_game(player),
                store.last_unfinished_run(player)
            )?,
            None => tokio::try_join!(store.last_terminal_game(false), store.last_terminal_run())?,
        };
        Ok(match (game, run) {
            (Some(game), Some(run)) if game.played_at > run.played_at => {
                Some(Unfinished::Game(game.into()))
            }
            (_, Some(run)) => Some(Unfinished::Run(run.into())),
            (game, None) => game.map(|game| Unfinished::Game(game.into())),
        })
    }

    pub async fn last_finished_in_terminal(&self) -> Result<Option<StoredGame>> {
        Ok(self.context.store.last_terminal_game(true).await?)
    }
}
