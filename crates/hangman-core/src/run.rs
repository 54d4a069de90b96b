//! Up to three rounds played for points, each risking what the earlier ones won.
//!
//! ```
//! use hangman_core::run::{Run, Stage};
//! use hangman_core::words::{Dealer, Entry};
//! use hangman_core::{Rules, Solution};
//!
//! let otter = Entry::from(Solution::new("otter")?);
//! let mut run = Run::deal(&[&otter], Rules::default(), &mut Dealer::new()).unwrap();
//! run.game_mut().guess("otter")?;
//! assert_eq!((run.stage(), run.points()), (Stage::Deciding, 4 * 100 + 7 * 50));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::words::{Dealer, Entry};
use crate::{Board, Game, RestoreError, Rules, Status};

const LIVES: u8 = 7;
const WORD_LENGTH: usize = 5;
const TRICKY_ONE_IN: usize = 5;
const FORMAT: &str = "run1";

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A round is being played.
    Playing,
    /// A round is won, and the player may play on or leave.
    Deciding,
    /// A round was lost, which halves the points.
    Lost,
    /// The player left with the points.
    Left,
    /// Every round was won.
    Won,
}

impl Stage {
    /// Whether the run has ended.
    #[must_use]
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Playing | Self::Deciding)
    }
}

/// The result of a finished round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// Which round it was, from 1.
    pub number: usize,
    /// The distinct letters that the player found.
    pub hits: usize,
    /// The wrong guesses.
    pub misses: usize,
    /// The lives left.
    pub lives: u8,
    /// (100 × hits − 25 × misses + 50 × lives) × number, and never below 0.
    pub points: usize,
}

impl Round {
    fn of(board: &Board, number: usize) -> Self {
        let hits = board.found();
        let misses = board.misses();
        let lives = board.lives_left();
        let points = (100 * hits + 50 * usize::from(lives)).saturating_sub(25 * misses) * number;
        Self {
            number,
            hits,
            misses,
            lives,
            points,
        }
    }
}

/// A run. Its words are all dealt at the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    games: [Game; Self::ROUNDS],
    current: usize,
    has_left: bool,
}

impl Run {
    /// The most rounds in a run.
    pub const ROUNDS: usize = 3;

    /// Deals a run of 7-life games on five-letter words, or on any words if the list has too few
    /// of those. Gives `None` for an empty list.
    #[must_use]
    pub fn deal(list: &[&Entry], rules: Rules, dealer: &mut Dealer) -> Option<Self> {
        Self::deal_with(list, rules, dealer, false)
    }

    /// As [`Run::deal`], but about one word in five is tricky: it comes without its clue.
    #[must_use]
    pub fn deal_with_tricky_words(
        list: &[&Entry],
        rules: Rules,
        dealer: &mut Dealer,
    ) -> Option<Self> {
        Self::deal_with(list, rules, dealer, true)
    }

    fn deal_with(
        list: &[&Entry],
        rules: Rules,
        dealer: &mut Dealer,
        allows_tricky: bool,
    ) -> Option<Self> {
        let fits = |entry: &&Entry| {
            entry.word().is_one_word() && entry.word().letter_count() == WORD_LENGTH
        };
        let fitting: Vec<&Entry> = list.iter().copied().filter(fits).collect();
        let list = if fitting.len() < Self::ROUNDS {
            list
        } else {
            &fitting
        };
        let rules = rules.with_nearest_lives(LIVES);
        let mut deal = || {
            let entry = dealer.deal(list)?.clone();
            let is_tricky = dealer.below(TRICKY_ONE_IN) == 0 && allows_tricky;
            Some(Game::new(
                if is_tricky {
                    entry.without_help()
                } else {
                    entry
                },
                rules.clone(),
            ))
        };
        Some(Self {
            games: [deal()?, deal()?, deal()?],
            current: 0,
            has_left: false,
        })
    }

    /// The number of the current round, from 1.
    #[must_use]
    pub fn round(&self) -> usize {
        self.current + 1
    }

    /// The current round's game.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.games[self.current]
    }

    /// The current round's game, to play it.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.games[self.current]
    }

    /// Where the run stands.
    #[must_use]
    pub fn stage(&self) -> Stage {
        match self.game().status() {
            Status::InProgress => Stage::Playing,
            Status::Lost => Stage::Lost,
            Status::Won if self.round() == Self::ROUNDS => Stage::Won,
            Status::Won if self.has_left => Stage::Left,
            Status::Won => Stage::Deciding,
        }
    }

    /// Starts the next round or leaves. Does nothing unless the run is [`Stage::Deciding`].
    pub fn decide(&mut self, plays_on: bool) {
        match self.stage() {
            Stage::Deciding if plays_on => self.current += 1,
            Stage::Deciding => self.has_left = true,
            _ => {}
        }
    }

    /// The finished rounds.
    #[must_use]
    pub fn rounds(&self) -> Vec<Round> {
        let finished = self.games.iter().take_while(|game| game.status().is_over());
        finished
            .zip(1..)
            .map(|(game, number)| Round::of(&game.board(), number))
            .collect()
    }

    /// The sum of the finished rounds, halved if the last was lost.
    #[must_use]
    pub fn points(&self) -> usize {
        let sum: usize = self.rounds().iter().map(|round| round.points).sum();
        if self.stage() == Stage::Lost {
            sum / 2
        } else {
            sum
        }
    }

    /// The run as text that this and every later release can [restore](Run::restore).
    #[must_use]
    pub fn save(&self) -> String {
        let games = self.games.each_ref().map(Game::save);
        format!(
            "{FORMAT}\t{}\t{}\n\n{}",
            self.current,
            self.has_left,
            games.join("\n\n")
        )
    }

    /// Brings back a [saved](Run::save) run.
    ///
    /// # Errors
    /// If the text is not a saved run.
    pub fn restore(saved: &str) -> Result<Self, RestoreError> {
        let read = || {
            let (header, games) = saved.split_once("\n\n")?;
            let (current, has_left) = header
                .strip_prefix(FORMAT)?
                .strip_prefix('\t')?
                .split_once('\t')?;
            let games: Option<Vec<Game>> = games
                .split("\n\n")
                .map(|game| Game::restore(game).ok())
                .collect();
            let current = current
                .parse()
                .ok()
                .filter(|&current| current < Self::ROUNDS)?;
            Some(Self {
                games: games?.try_into().ok()?,
                current,
                has_left: has_left.parse().ok()?,
            })
        };
        read().ok_or(RestoreError)
    }
}
