use std::str::FromStr;

use crate::{Guess, GuessError};

/// Anything that a player can do in a game. [`Game::make`](crate::Game::make) plays it.
///
/// ```
/// use hangman_core::{Game, Move, Outcome, Rules, Solution};
///
/// let mut game = Game::new(Solution::new("otter")?, Rules::default());
/// assert_eq!(game.make(&"t".parse()?)?, Outcome::Hit);
/// assert_eq!("?".parse(), Ok(Move::Hint));
/// assert_eq!("؟".parse(), Ok(Move::Hint));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Tries a letter or the whole answer.
    Guess(Guess),
    /// Buys a letter for one life.
    Hint,
    /// Shows the word until the next move, where the rules [allow a look](crate::Look).
    Look,
}

impl From<Guess> for Move {
    fn from(guess: Guess) -> Self {
        Self::Guess(guess)
    }
}

impl FromStr for Move {
    type Err = GuessError;

    /// Reads a line as a player types it: `?` asks for a hint, and anything else is a guess.
    fn from_str(line: &str) -> Result<Self, Self::Err> {
        match line.trim() {
            // As Latin, Arabic and East Asian keyboards type it.
            "?" | "؟" | "？" => Ok(Self::Hint),
            guess => guess.parse().map(Self::Guess),
        }
    }
}
