use std::fmt;
use std::ops::Range;

use icu_properties::CodePointMapData;
use icu_properties::props::Script;

use crate::letter::{Class, classify, describe};
use crate::{Language, Rules, Solution};

const MASK: &str = "___";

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
    pub const MAX_CHARS: usize = 300;

    /// Checks a clue. Line breaks, tabs and doubled spaces become one space.
    ///
    /// # Errors
    /// If the text is empty or too long, or holds a control character.
    pub fn new(text: &str) -> Result<Self, ClueError> {
        if let Some(control) = text.chars().find(|&character| is_control(character)) {
            return Err(ClueError::Character(control));
        }
        let line = one_line(text);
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
        Self(mask_answer(&self.0, answer, language).into())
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

/// The text on one line, without control or invisible characters.
pub(crate) fn one_line(text: &str) -> String {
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

/// Masks each run of whole words whose letters spell the answer, whatever its case or accents.
pub(crate) fn mask_answer(text: &str, answer: &Solution, language: &Language) -> String {
    let rules = Rules::default().with_language(language.clone());
    let answer = answer.bare();
    // An answer can be spelt longer than it is stored: `ß` as `ss`, or with loose accents.
    let longest = if text.is_ascii() && answer.is_ascii() {
        answer.len()
    } else {
        answer.len() * 3
    };
    let words = words(text);
    let mut masked = String::with_capacity(text.len());
    let mut spelt = String::new();
    let mut copied = 0;
    for (index, first) in words.iter().enumerate() {
        if first.start < copied {
            continue;
        }
        spelt.clear();
        for last in &words[index..] {
            spelt.push_str(&text[last.clone()]);
            if spelt.len() > longest {
                break;
            }
            if rules.same_letter(&spelt, &answer) || spelt.eq_ignore_ascii_case(&answer) {
                masked.push_str(&text[copied..first.start]);
                masked.push_str(MASK);
                copied = last.end;
                break;
            }
        }
    }
    masked.push_str(&text[copied..]);
    if let Some((end, _)) = masked.char_indices().nth(Clue::MAX_CHARS) {
        masked.truncate(end);
    }
    masked
}

/// The runs of letters. Where a script marks no word's end, each letter stands alone.
fn words(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut last_stands_alone = false;
    for (start, character) in text.char_indices() {
        let end = start + character.len_utf8();
        let open = words.last_mut().filter(|word| word.end == start);
        match (classify(character), open) {
            (Class::Mark, Some(word)) => word.end = end,
            (Class::Letter, Some(word)) if !last_stands_alone && !stands_alone(character) => {
                word.end = end;
            }
            (Class::Letter, _) => {
                words.push(start..end);
                last_stands_alone = stands_alone(character);
            }
            _ => {}
        }
    }
    words
}

fn stands_alone(letter: char) -> bool {
    const UNSPACED: [Script; 8] = [
        Script::Han,
        Script::Hiragana,
        Script::Katakana,
        Script::Hangul,
        Script::Thai,
        Script::Lao,
        Script::Khmer,
        Script::Myanmar,
    ];
    !letter.is_ascii() && UNSPACED.contains(&CodePointMapData::<Script>::new().get(letter))
}
