//! Scores, statistics and reviews, for the menu and for their own commands alike.

use std::iter::once;

use hangman_core::Board;
use hangman_core::solver::Review;

use super::page::Block;
use crate::messages::Messages;
use crate::service::{HighScore, Stats};

pub fn high_scores(messages: Messages, scores: &[HighScore]) -> Vec<Block> {
    if scores.is_empty() {
        return vec![Block::Text(messages.terminal_no_high_scores())];
    }
    let header = vec![
        String::new(),
        messages.terminal_name(),
        messages.terminal_points(),
        messages.terminal_rounds(),
    ];
    let rows = scores.iter().zip(1..).map(|(score, place): (_, u8)| {
        vec![
            format!("{place}."),
            score.name.clone(),
            format!("{:>6}", score.points),
            format!("{:>6}", score.rounds),
        ]
    });
    vec![Block::Table(once(header).chain(rows).collect())]
}

pub fn stats(messages: Messages, stats: &Stats) -> Vec<Block> {
    let header = vec![
        messages.terminal_games(),
        messages.terminal_wins(),
        messages.terminal_win_rate(),
        messages.terminal_win_streak(),
        messages.terminal_daily_streak(),
    ];
    let figures = vec![
        stats.games.to_string(),
        stats.wins.to_string(),
        messages.game_percent(stats.win_percent()),
        messages.terminal_streak_and_best(stats.best_streak, stats.streak),
        messages.terminal_streak_and_best(stats.best_daily_streak, stats.daily_streak),
    ];
    let bars = messages.chart_labels().into_iter().zip(stats.chart());
    vec![
        Block::Table(vec![header, figures]),
        Block::Heading(messages.terminal_games_by_misses()),
        Block::Bars(bars.collect()),
    ]
}

pub fn review(messages: Messages, board: &Board, review: &Review) -> Vec<Block> {
    let steps = review
        .steps
        .iter()
        .map(|step| messages.review_row(board, step));
    let rows = once(messages.review_columns()).chain(steps).map(Vec::from);
    let luck = messages.signed_decimal(review.luck);
    let skill = format!("{:.0}", review.skill);
    vec![
        Block::Table(rows.collect()),
        Block::Heading(messages.terminal_skill_and_luck(luck, skill)),
        Block::Text(messages.review_summary(board, review)),
        Block::Text(messages.game_review_explanation()),
    ]
}
