use serde::Serialize;
use utoipa::ToSchema;

use crate::service;

/// A ranked win.
#[derive(Serialize, ToSchema)]
pub struct Score {
    name: String,
    /// The lives left.
    score: i64,
}

impl From<service::Score> for Score {
    fn from(score: service::Score) -> Self {
        Self {
            name: score.name,
            score: score.score,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Ranking {
    name: String,
    /// Wins minus losses.
    score: i64,
    wins: i64,
    losses: i64,
}

impl From<service::Ranking> for Ranking {
    fn from(ranking: service::Ranking) -> Self {
        Self {
            name: ranking.name,
            score: ranking.score,
            wins: ranking.wins,
            losses: ranking.losses,
        }
    }
}

/// A finished run.
#[derive(Serialize)]
pub struct HighScore {
    name: String,
    points: usize,
    rounds: usize,
}

impl From<service::HighScore> for HighScore {
    fn from(score: service::HighScore) -> Self {
        Self {
            name: score.name,
            points: score.points,
            rounds: score.rounds,
        }
    }
}

/// Every finished game counts here, ranked or not, and so does each round of a run.
#[derive(Serialize, ToSchema)]
pub struct Stats {
    games: usize,
    wins: usize,
    losses: usize,
    /// The latest wins in a row.
    streak: usize,
    best_streak: usize,
    /// The days in a row, up to today or yesterday, whose word was won at the first try on the day.
    daily_streak: usize,
    best_daily_streak: usize,
    /// The wins with no miss, with one, and so on. The last counts six or more.
    wins_by_misses: [usize; 7],
}

impl From<service::Stats> for Stats {
    fn from(stats: service::Stats) -> Self {
        Self {
            games: stats.games,
            wins: stats.wins,
            losses: stats.losses,
            streak: stats.streak,
            best_streak: stats.best_streak,
            daily_streak: stats.daily_streak,
            best_daily_streak: stats.best_daily_streak,
            wins_by_misses: stats.wins_by_misses,
        }
    }
}
