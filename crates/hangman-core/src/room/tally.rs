use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use crate::{Board, Outcome, Status};

/// The sum of many boards: all those of one word, or of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    played: u32,
    solved: u32,
    spelt: u32,
    misses: u32,
    wrong_letters: BTreeMap<String, u32>,
    wrong_words: BTreeMap<String, u32>,
}

impl Tally {
    /// Counts a board. One that is still open counts as unsolved.
    pub fn add(&mut self, board: &Board) {
        self.played += 1;
        self.solved += u32::from(board.status() == Status::Won);
        self.spelt += u32::from(is_spelt(board));
        for word in board.wrong_words() {
            let word = board.rules().language().lower(word).into_owned();
            *self.wrong_words.entry(word).or_default() += 1;
        }
        for turn in board
            .turns()
            .iter()
            .filter(|turn| turn.outcome().is_wrong())
        {
            self.misses += 1;
            if turn.outcome() == Outcome::Miss {
                *self
                    .wrong_letters
                    .entry(board.rules().language().upper(turn.text()))
                    .or_default() += 1;
            }
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.played += other.played;
        self.solved += other.solved;
        self.spelt += other.spelt;
        self.misses += other.misses;
        for (own, others) in [
            (&mut self.wrong_letters, other.wrong_letters),
            (&mut self.wrong_words, other.wrong_words),
        ] {
            for (text, count) in others {
                *own.entry(text).or_default() += count;
            }
        }
    }

    /// Counts one player's own moves on a shared board, which never spell it.
    pub(super) fn add_part(&mut self, board: &Board, is_solved: bool) {
        let (solved, spelt) = (self.solved, self.spelt);
        self.add(board);
        self.spelt = spelt;
        self.solved = solved + u32::from(is_solved);
    }

    /// The boards counted.
    #[must_use]
    pub fn played(&self) -> u32 {
        self.played
    }

    /// The boards won.
    #[must_use]
    pub fn solved(&self) -> u32 {
        self.solved
    }

    /// The boards won by [spelling the word](Board::is_spelt), and not by trying letters.
    #[must_use]
    pub fn spelt(&self) -> u32 {
        self.spelt
    }

    /// The share of boards won, from 0 to 1.
    #[must_use]
    pub fn solve_rate(&self) -> f64 {
        f64::from(self.solved) / f64::from(self.played.max(1))
    }

    /// The wrong guesses on a board, on average.
    #[must_use]
    pub fn mean_misses(&self) -> f64 {
        f64::from(self.misses) / f64::from(self.played.max(1))
    }

    /// The wrong letters in upper case, commonest first.
    #[must_use]
    pub fn wrong_letters(&self) -> Vec<&str> {
        let mut letters: Vec<_> = self.wrong_letters.iter().collect();
        letters.sort_by_key(|&(_, count)| Reverse(count));
        letters
            .into_iter()
            .map(|(letter, _)| letter.as_str())
            .collect()
    }

    /// The wrong whole guesses in lower case, commonest first, each with how often it was made.
    #[must_use]
    pub fn wrong_words(&self) -> Vec<(&str, u32)> {
        let counts = self.wrong_words.iter();
        let mut words: Vec<_> = counts
            .map(|(word, &count)| (word.as_str(), count))
            .collect();
        words.sort_by_key(|&(_, count)| Reverse(count));
        words
    }

    /// Orders by the lowest solve rate, and then by the most misses.
    #[must_use]
    pub fn hardest_first(&self, other: &Self) -> Ordering {
        let by_rate = self.solve_rate().total_cmp(&other.solve_rate());
        by_rate.then(other.mean_misses().total_cmp(&self.mean_misses()))
    }
}

pub(super) fn is_spelt(board: &Board) -> bool {
    board.is_spelt() && !board.was_looked_at()
}
