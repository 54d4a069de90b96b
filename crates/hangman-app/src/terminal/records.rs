//! Scores, statistics and reviews, for the menu and for their own commands alike.

use hangman_core::Board;
use hangman_core::solver::Review;

use super::page::Block;
use crate::service::{HighScore, Stats};
use crate::wording;

fn row(cells: &[&str]) -> Vec<String> {
    cells.iter().map(ToString::to_string).collect()
}

pub fn high_scores(scores: &[HighScore]) -> Vec<Block> {
    if scores.is_empty() {
        return vec![Block::Text(
            "No high scores yet. Finish a run of Story mode or Plain Hangman to set one.".into(),
        )];
    }
    let rows = scores.iter().zip(1..).map(|(score, place): (_, u8)| {
        vec![
            format!("{place}."),
            score.name.clone(),
            format!("{:>6}", score.points),
            format!("{:>6}", score.rounds),
        ]
    });
    vec![Block::Table(
        std::iter::once(row(&["", "Name", "Points", "Rounds"]))
            .chain(rows)
            .collect(),
    )]
}

pub fn stats(stats: &Stats) -> Vec<Block> {
    let figures = vec![
        stats.games.to_string(),
        stats.wins.to_string(),
        format!("{}%", stats.win_percent()),
        format!("{} (best {})", stats.streak, stats.best_streak),
        format!("{} (best {})", stats.daily_streak, stats.best_daily_streak),
    ];
    let header = row(&["Games", "Wins", "Win rate", "Win streak", "Daily streak"]);
    vec![
        Block::Table(vec![header, figures]),
        Block::Heading("Games by misses".into()),
        Block::Bars(stats.bars()),
    ]
}

pub fn review(board: &Board, review: &Review) -> Vec<Block> {
    let steps = review
        .steps
        .iter()
        .map(|step| wording::review_row(board, step).into());
    vec![
        Block::Table(
            std::iter::once(row(&wording::REVIEW_COLUMNS))
                .chain(steps)
                .collect(),
        ),
        Block::Heading(wording::skill_and_luck(review)),
        Block::Text(wording::SKILL_AND_LUCK.into()),
    ]
}
