use crate::solution::Places;
use crate::{Exercise, GuessError, Rules};

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The letter is in the solution.
    Hit,
    /// The letter is not in the solution.
    Miss,
    /// The whole guess was right.
    RightWord,
    /// The whole guess was wrong.
    WrongWord,
    /// A letter was given, for a life unless hints are free.
    Hint,
    /// A hint gave the clue that was [held back](Rules::with_clue_after). Its turn has no text.
    Clue,
    /// The word was [looked at](crate::Look). Its turn has no text.
    Look,
}

impl Outcome {
    /// Whether the player guessed right. A hint is neither right nor wrong.
    #[must_use]
    pub fn is_right(self) -> bool {
        matches!(self, Self::Hit | Self::RightWord)
    }

    /// Whether the player guessed wrong. A hint is neither right nor wrong.
    #[must_use]
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::Miss | Self::WrongWord)
    }

    /// Whether the move concerned one letter rather than the whole solution.
    #[must_use]
    pub fn is_letter(self) -> bool {
        matches!(self, Self::Hit | Self::Miss | Self::Hint)
    }

    pub(crate) fn costs_life(self, rules: &Rules) -> bool {
        match self {
            Self::Hit | Self::RightWord | Self::Look => false,
            Self::Miss => true,
            Self::Hint | Self::Clue => !rules.free_hints(),
            Self::WrongWord => rules.exercise() != Exercise::Guessing || !rules.free_wrong_words(),
        }
    }
}

/// A move that a game accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub(crate) text: Box<str>,
    pub(crate) outcome: Outcome,
    pub(crate) places: Places,
    /// The distinct letters that the player found by it.
    pub(crate) found: usize,
}

impl Turn {
    /// The guess as it was typed, or the letter that a hint gave.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What came of it.
    #[must_use]
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// How many places it uncovered.
    #[must_use]
    pub fn uncovered(&self) -> usize {
        self.places.count_ones() as usize
    }
}

/// In a game that is spelt in order, the wrong letters since the last right one.
pub(crate) fn misses_at_this_place(turns: &[Turn]) -> impl Iterator<Item = &Turn> {
    let wrong = turns.iter().rev().take_while(|turn| {
        turn.outcome.is_wrong() || matches!(turn.outcome, Outcome::Clue | Outcome::Look)
    });
    wrong.filter(|turn| turn.outcome == Outcome::Miss)
}

/// Why a game did not accept a move. A refused move costs nothing and leaves no trace.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The text is no guess.
    #[error(transparent)]
    Invalid(#[from] GuessError),
    /// This letter or word, given in upper case, was tried before.
    #[error("{0} has been tried already")]
    AlreadyGuessed(String),
    /// The game has taken its 100 free wrong words.
    #[error("this game takes no more whole guesses; guess a letter")]
    TooManyWords,
    /// A hint would take the last life.
    #[error("no hint on the last life")]
    HintWouldLose,
    /// A hint would uncover the last letter.
    #[error("no hint for the last letter")]
    HintWouldWin,
    /// The word is to be written, and a letter came.
    #[error("write the whole word")]
    WholeWordWanted,
    /// A word that is to be written has no hints.
    #[error("a word that is written has no hints")]
    NoHintInWriting,
    /// The rules allow no look, or the word is showing already.
    #[error("the word cannot be looked at now")]
    NoLook,
    /// The move was [meant for](crate::Game::make_after) an earlier board.
    #[error("the game has moved on")]
    Stale,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}
