//! Plays many words at once. Words that have shown the same board so far share one decision.

use std::collections::BTreeMap;
use std::iter::Sum;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::position::{Position, Shape};
use super::{Solver, ratio};
use crate::Solution;
use crate::alphabet::Tile;

/// The result of a number of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The games played.
    pub games: usize,
    /// The games won.
    pub wins: usize,
    /// The misses in all of them.
    pub misses: usize,
}

impl Score {
    /// The share of games won, from 0 to 1.
    #[must_use]
    pub fn win_rate(self) -> f64 {
        ratio(self.wins, self.games)
    }

    /// The misses in a game, on average.
    #[must_use]
    pub fn mean_misses(self) -> f64 {
        ratio(self.misses, self.games)
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |a, b| Self {
            games: a.games + b.games,
            wins: a.wins + b.wins,
            misses: a.misses + b.misses,
        })
    }
}

/// The result of [`Solver::sweep`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sweep {
    /// All the games.
    pub total: Score,
    /// The games by the number of letters in the word.
    pub by_length: BTreeMap<usize, Score>,
}

impl Solver<'_> {
    /// Plays every one of the words, on all cores, with the result that following
    /// [`Solver::suggest`] board by board would give. `progress` hears of each batch of finished games.
    pub fn sweep<'w>(
        &self,
        words: impl IntoIterator<Item = &'w Solution>,
        progress: impl Fn(usize) + Sync,
    ) -> Sweep {
        let mut by_shape: FxHashMap<Shape, Vec<Vec<Tile>>> = FxHashMap::default();
        for word in words {
            by_shape
                .entry(Shape::of(word, &self.rules))
                .or_default()
                .push(self.alphabet.spell(word));
        }
        let mut shapes: Vec<_> = by_shape.into_iter().collect();
        // Short words take the longest search, so they start first.
        shapes.sort_by_key(|(shape, _)| shape.letters);
        let play_shape = |(shape, words): (Shape, Vec<Vec<Tile>>)| {
            let position = Position::start(shape, self.rules.lives());
            let words = words.iter().map(Vec::as_slice).collect();
            (
                position.shape.letters,
                self.play(&position, &self.candidates(&position), words, &progress),
            )
        };
        let scores: Vec<(usize, Score)> = shapes.into_iter().par_bridge().map(play_shape).collect();
        let mut sweep = Sweep {
            total: scores.iter().map(|&(_, score)| score).sum(),
            ..Sweep::default()
        };
        for (length, score) in scores {
            let row = sweep.by_length.entry(length).or_default();
            *row = [*row, score].into_iter().sum();
        }
        sweep
    }

    fn play(
        &self,
        position: &Position,
        candidates: &[u32],
        words: Vec<&[Tile]>,
        progress: &impl Fn(usize),
    ) -> Score {
        let spelling = |word: u32| {
            self.group(&position.shape)
                .map_or(&[][..], |group| group.spelling(word))
        };
        let finish = |games: usize, is_won: bool| {
            progress(games);
            let misses = usize::from(self.rules.lives() - position.lives) * games;
            Score {
                games,
                wins: if is_won { games } else { 0 },
                misses,
            }
        };
        // With one word left the solver tries only its letters, in whatever order.
        let is_certain =
            matches!(candidates, &[only] if words.iter().all(|word| *word == spelling(only)));
        if position.lives == 0 || position.is_solved() || is_certain {
            return finish(words.len(), position.lives > 0);
        }
        let Some(letter) = self.choose(position, candidates) else {
            return finish(words.len(), false);
        };
        let mut families: BTreeMap<_, (Vec<&[Tile]>, Vec<u32>)> = BTreeMap::new();
        for word in words {
            families
                .entry(position.reply(letter, word))
                .or_default()
                .0
                .push(word);
        }
        for &word in candidates {
            if let Some((_, agreeing)) = families.get_mut(&position.reply(letter, spelling(word))) {
                agreeing.push(word);
            }
        }
        let play_family = |(family, agreeing): (Vec<&[Tile]>, Vec<u32>)| {
            self.play(
                &position.after(letter, family[0]),
                &agreeing,
                family,
                progress,
            )
        };
        families.into_values().map(play_family).sum()
    }
}
