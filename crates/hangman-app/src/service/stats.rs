//! A player's record.

use jiff::civil::Date;
use serde::Serialize;

use super::{PlayerId, Result, Service, day_of};
use crate::text::percent;

/// Every finished game counts here, ranked or not, and so does each round of a run.
#[derive(Clone, Debug, Default, Serialize, utoipa::ToSchema)]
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

    pub fn chart(&self) -> impl Iterator<Item = usize> {
        self.wins_by_misses.into_iter().chain([self.losses])
    }

    /// The labels and counts of a bar chart.
    pub fn bars(&self) -> Vec<(&'static str, usize)> {
        let labels = ["0", "1", "2", "3", "4", "5", "6+"];
        labels
            .into_iter()
            .zip(self.wins_by_misses)
            .chain([("lost", self.losses)])
            .collect()
    }
}

impl Service {
    pub async fn stats(&self, player: PlayerId, today: Date) -> Result<Stats> {
        let mut stats = Stats::default();
        for (is_won, misses) in self.store.results_of(player).await? {
            stats.games += 1;
            stats.wins += usize::from(is_won);
            stats.wins_by_misses[misses.min(6)] += usize::from(is_won);
            stats.streak = if is_won { stats.streak + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
        }
        stats.losses = stats.games - stats.wins;
        let mut last_day = i32::MIN;
        for (day, is_won) in self.store.dailies_of(player).await? {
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
}
