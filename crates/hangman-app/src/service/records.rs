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
        let mut stats = Stats::default();
        for (is_won, misses) in self.context.store.results_of(player).await? {
            stats.games += 1;
            stats.wins += usize::from(is_won);
            stats.wins_by_misses[misses.min(6)] += usize::from(is_won);
            stats.streak = if is_won { stats.streak + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
        }
        stats.losses = stats.games - stats.wins;
        let mut last_day = i32::MIN;
        for (day, is_won) in self.context.store.dailies_of(player).await? {
            let before = if day - 1 == last_day {
                stats.daily_streak
            } else {
                0
            };
            stats.daily_streak = if is_won { before + 1 } else { 0 };
            stats.best_daily_streak = stats.best_daily_streak.max(stats.daily_streak);
            last_day = day;
        }
        if last_day < day_of(today) - 1 {
            stats.daily_streak = 0;
        }
        Ok(stats)
    }

    /// What this player, or with `None` anyone in the terminal, last played and has not finished.
    pub async fn last_unfinished(&self, player: Option<PlayerId>) -> Result<Option<Unfinished>> {
        let game = self.context.store.last_game(player, false).await?;
        let run = self.context.store.last_unfinished_run(player).await?;
        Ok(match (game, run) {
            (Some(game), Some(run)) if game.played_at > run.played_at => {
                Some(Unfinished::Game(game.into()))
            }
            (_, Some(run)) => Some(Unfinished::Run(run.into())),
            (game, None) => game.map(|game| Unfinished::Game(game.into())),
        })
    }

    pub async fn last_finished_in_terminal(&self) -> Result<Option<StoredGame>> {
        Ok(self.context.store.last_game(None, true).await?)
    }
}
