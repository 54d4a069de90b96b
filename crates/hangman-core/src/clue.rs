use std::fmt;

use crate::letter::{Class, classify, describe};
use crate::spoilers::{Reach, mask_answer};
use crate::{Language, Solution};

/// One line of help that shows from the start of a game.
///
/// ```
/// use hangman_core::{Clue, Language, Solution};
///
/// let clue = Clue::new("A Rainbow has seven colours")?;
/// let safe = clue.without(&Solution::new("rainbow")?, &Language::default());
/// assert_eq!(safe.as_str(), "A ___ has seven colours");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clue(pub(crate) Box<str>);

/// Why a text cannot be a [`Clue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClueError {
    /// There is no text.
    #[error("it is empty")]
    Empty,
    /// It is longer than [`Clue::MAX_CHARS`].
    #[error("it is longer than {} characters", Clue::MAX_CHARS)]
    TooLong,
    /// It holds this control character.
    #[error("it holds the control character {}", describe(*.0))]
    Character(char),
}

impl Clue {
    /// The most characters that a clue has.
    pub const MAX_CHARS: usize = crate::spoilers::LONGEST_CLUE;

    /// Checks a clue. Line breaks, tabs and doubled spaces become one space.
    ///
    /// # Errors
    /// If the text is empty or too long, or holds a control character.
    pub fn new(text: &str) -> Result<Self, ClueError> {
        let line = if is_one_line(text) {
            text.to_owned()
        } else if let Some(control) = text.chars().find(|&character| is_control(character)) {
            return Err(ClueError::Character(control));
        } else {
            one_line(text)
        };
        match line.chars().count() {
            0 => Err(ClueError::Empty),
            1..=Self::MAX_CHARS => Ok(Self(line.into())),
            _ => Err(ClueError::TooLong),
        }
    }

    /// The text.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// This clue with `___` wherever the answer stands in it as a whole word.
    #[must_use]
    pub fn without(&self, answer: &Solution, language: &Language) -> Self {
        self.masked(answer, language, Reach::WholeWords)
    }

    /// As [`Clue::without`], and also where the answer has an ending or begins a compound.
    ///
    /// ```
    /// use hangman_core::{Clue, Language, Solution};
    ///
    /// let masked = |answer, clue| -> Result<String, Box<dyn std::error::Error>> {
    ///     let safe = Clue::new(clue)?.without_forms_of(&Solution::new(answer)?, &Language::default());
    ///     Ok(safe.to_string())
    /// };
    /// assert_eq!(masked("jump", "The frog jumps")?, "The frog ___s");
    /// assert_eq!(masked("cat", "Not in a catalogue")?, "Not in a catalogue");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn without_forms_of(&self, answer: &Solution, language: &Language) -> Self {
        self.masked(answer, language, Reach::Forms)
    }

    fn masked(&self, answer: &Solution, language: &Language, reach: Reach) -> Self {
        Self(mask_answer(&self.0, answer, language, reach).into())
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

fn is_control(character: char) -> bool {
    !character.is_whitespace() && classify(character) == Class::Control
}

/// Whether [`one_line`] would leave the text as it is.
fn is_one_line(text: &str) -> bool {
    let mut previous = ' ';
    let is_plain = |character| {
        let is_plain = match classify(character) {
            Class::Space => character == ' ' && previous != ' ',
            Class::Control | Class::Dropped => false,
            _ => true,
        };
        previous = character;
        is_plain
    };
    text.chars().all(is_plain) && !text.ends_with(' ')
}

/// The text on one line, without control or invisible characters.
pub(crate) fn one_line(text: &str) -> String {
    if is_one_line(text) {
        return text.to_owned();
    }
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_whitespace() {
            if !line.is_empty() && !line.ends_with(' ') {
                line.push(' ');
            }
        } else if !matches!(classify(character), Class::Control | Class::Dropped) {
            line.push(character);
        }
    }
    line.truncate(line.trim_end().len());
    line
}
