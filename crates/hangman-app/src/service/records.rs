//! What has been played: scores, rankings, statistics, and the game to carry on with.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use hangman_core::Status;
use jiff::Timestamp;
use jiff::civil::Date;

use super::context::Context;
use super::daily::{date_of, day_of};
use super::error::Result;
use crate::store::{
    DayResults, HighScore, Player, PlayerId, Ranking, Score, Span, StoredGame, StoredRun,
};
use crate::values::text::percent;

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
    /// With the title of its saved list.
    OnList(Box<StoredGame>, String),
    Run(Box<StoredRun>),
}

impl Unfinished {
    pub fn played_at(&self) -> Timestamp {
        match self {
            Self::Game(game) | Self::OnList(game, _) => game.played_at,
            Self::Run(run) => run.played_at,
        }
    }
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
            None => fit_to_show(self.context.store.scores(span).await?, |score| {
                &mut score.name
            }),
        })
    }

    pub async fn rankings(&self, span: Span) -> Result<Vec<Ranking>> {
        Ok(fit_to_show(
            self.context.store.rankings(span).await?,
            |ranking| &mut ranking.name,
        ))
    }

    pub async fn high_scores(&self) -> Result<Vec<HighScore>> {
        Ok(fit_to_show(
            self.context.store.high_scores(HIGH_SCORES).await?,
            |score| &mut score.name,
        ))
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

    /// What this player, or with `None` anyone in the terminal, has not finished, from the one played last.
    pub async fn unfinished(
        &self,
        player: Option<PlayerId>,
        limit: usize,
    ) -> Result<Vec<Unfinished>> {
        let store = &self.context.store;
        let (games, runs) = match player {
            Some(player) => tokio::try_join!(
                store.waiting_games(player, limit),
                store.waiting_runs(player, limit)
            )?,
            None => tokio::try_join!(
                store.terminal_games(false, limit),
                store.terminal_runs(limit)
            )?,
        };
        let runs = runs.into_iter().map(|run| Unfinished::Run(run.into()));
        let mut all: Vec<_> = runs.collect();
        for game in games {
            all.push(match self.context.list_of(&game).await? {
                Some(list) => Unfinished::OnList(game.into(), list.title),
                None => Unfinished::Game(game.into()),
            });
        }
        all.sort_by_key(|open| Reverse(open.played_at()));
        all.truncate(limit);
        Ok(all)
    }

    pub async fn last_finished_in_terminal(&self) -> Result<Option<StoredGame>> {
        Ok(self.context.store.terminal_games(true, 1).await?.pop())
    }

    /// How everyone did at their first try at that date's word.
    pub async fn day_results(&self, date: Date) -> Result<DayResults> {
        Ok(self.context.store.day_results(day_of(date)).await?)
    }

    /// The dates from `since` on whose words the player has begun, and how their first try stands.
    pub async fn daily_tries(
        &self,
        player: PlayerId,
        since: Date,
    ) -> Result<HashMap<Date, Status>> {
        let tries = self
            .context
            .store
            .tries_since(player, day_of(since))
            .await?;
        let status = |is_won| match is_won {
            Some(true) => Status::Won,
            Some(false) => Status::Lost,
            None => Status::InProgress,
        };
        Ok(tries
            .into_iter()
            .map(|(day, is_won)| (date_of(day), status(is_won)))
            .collect())
    }
}

/// A rude name may be older than the rule against it, or come from the terminal, which has none.
fn fit_to_show<T>(mut rows: Vec<T>, name_of: impl Fn(&mut T) -> &mut String) -> Vec<T> {
    for name in rows
        .iter_mut()
        .map(name_of)
        .filter(|name| super::nickname::is_rude_name(name))
    {
        "***".clone_into(name);
    }
    rows
}
