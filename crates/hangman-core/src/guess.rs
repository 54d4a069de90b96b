use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use crate::letter::describe;
use crate::{Solution, SolutionError};

/// One letter, or an attempt at the whole solution.
///
/// ```
/// use hangman_core::{Guess, GuessError};
///
/// assert!("é".parse::<Guess>()?.is_letter());
/// assert!(!"sea lion".parse::<Guess>()?.is_letter());
/// assert_eq!("7".parse::<Guess>(), Err(GuessError::NotALetter('7')));
/// # Ok::<(), GuessError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub(crate) text: Solution,
    is_letter: bool,
    /// It was given as a letter, so it is no word of one letter.
    pub(crate) is_only_a_letter: bool,
}

/// Why a text is not a [`Guess`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GuessError {
    /// Nothing was typed.
    #[error("the guess is empty")]
    Empty,
    /// A single character that is no letter.
    #[error("{} is not a letter", describe(*.0))]
    NotALetter(char),
    /// One letter was asked for, and more came.
    #[error("a letter guess is exactly one letter")]
    NotOneLetter,
    /// A whole guess that could not be a solution.
    #[error("that cannot be the answer: {0}")]
    NotAWord(SolutionError),
    /// A [free slip](crate::FreeSlips): a letter of a script that the list does not use.
    #[error("{} is from another alphabet", describe(*.0))]
    OtherScript(char),
    /// A [free slip](crate::FreeSlips): a whole guess, but the answer has this many letters.
    #[error("the answer has another number of letters: {0}")]
    OtherLength(usize),
}

impl Guess {
    /// Exactly one letter.
    ///
    /// # Errors
    /// If the text is anything else.
    pub fn letter(text: &str) -> Result<Self, GuessError> {
        let guess: Self = text.parse()?;
        if guess.is_letter {
            Ok(Self {
                is_only_a_letter: true,
                ..guess
            })
        } else {
            Err(GuessError::NotOneLetter)
        }
    }

    /// Whether this is one letter rather than a whole guess.
    #[must_use]
    pub fn is_letter(&self) -> bool {
        self.is_letter
    }

    /// The text, tidied as a [`Solution`] is.
    #[must_use]
    pub fn as_str(&self) -> &str {
        self.text.as_str()
    }
}

impl FromStr for Guess {
    type Err = GuessError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let first = text.chars().next().ok_or(GuessError::Empty)?;
        match Solution::lenient(text) {
            Ok(text) => Ok(Self {
                is_letter: text.is_one_word() && text.letter_count() == 1,
                is_only_a_letter: false,
                text,
            }),
            Err(_) if text.graphemes(true).nth(1).is_none() => Err(GuessError::NotALetter(first)),
            Err(error) => Err(GuessError::NotAWord(error)),
        }
    }
}
