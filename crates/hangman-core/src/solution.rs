use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use icu_normalizer::ComposingNormalizer;
use unicode_segmentation::UnicodeSegmentation;

use crate::letter::{Class, classify, describe, is_letter};
use crate::memo::Memo;

/// A set of places in a solution, one bit each.
pub(crate) type Places = u128;

/// A word or phrase that can be played.
///
/// Outer and doubled spaces, soft hyphens and zero-width spaces are dropped, and accents are
/// composed (NFC).
///
/// ```
/// use hangman_core::{Solution, SolutionError};
///
/// assert_eq!(Solution::new("  sea   lion ")?.as_str(), "sea lion");
/// assert_eq!(Solution::new("R2-D2"), Err(SolutionError::Character('2')));
/// assert_eq!(Solution::lenient("R2-D2")?.letter_count(), 2);
/// # Ok::<(), SolutionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Solution {
    text: Box<str>,
    layout: Layout,
    strict: bool,
}

/// Packed, since the alignment of `Places` would add a sixth to each entry of a long list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed(8))]
struct Layout {
    /// The characters that begin a cell. Kept, so that a saved game outlives a Unicode version.
    starts: Places,
    /// The cells that are letters.
    letters: Places,
}

/// Why a text cannot be a [`Solution`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolutionError {
    /// There is nothing to guess.
    #[error("it has no letter")]
    NoLetter,
    /// It is longer than [`Solution::MAX_CHARS`].
    #[error("it is longer than {} characters", Solution::MAX_CHARS)]
    TooLong,
    /// It holds this character, which is not allowed.
    #[error("it holds the character {}, which is not allowed", describe(*.0))]
    Character(char),
}

impl Solution {
    /// The most characters that a solution has.
    pub const MAX_CHARS: usize = 120;

    /// The strict form: letters, spaces and dashes.
    ///
    /// # Errors
    /// If the text has no letter, is too long, or holds any other character.
    pub fn new(text: &str) -> Result<Self, SolutionError> {
        Self::parse(text, true)
    }

    /// The lenient form: digits and punctuation too, though never `_`.
    ///
    /// # Errors
    /// If the text has no letter, is too long, or holds any other character.
    pub fn lenient(text: &str) -> Result<Self, SolutionError> {
        Self::parse(text, false)
    }

    fn parse(text: &str, strict: bool) -> Result<Self, SolutionError> {
        // Most words of most lists are so, and need no tidying.
        if (1..=Self::MAX_CHARS).contains(&text.len())
            && text.bytes().all(|byte| byte.is_ascii_alphabetic())
        {
            let all = (1 << text.len()) - 1;
            return Ok(Self {
                text: text.into(),
                layout: Layout {
                    starts: all,
                    letters: all,
                },
                strict,
            });
        }
        let text = tidy(text, strict)?;
        if text.chars().count() > Self::MAX_CHARS {
            return Err(SolutionError::TooLong);
        }
        let (starts, letters) = layout(&text);
        if letters == 0 {
            return Err(SolutionError::NoLetter);
        }
        Ok(Self {
            text: text.into(),
            layout: Layout { starts, letters },
            strict,
        })
    }

    /// The text, in its own spelling.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// How many letters there are to uncover, counting repeats.
    #[must_use]
    pub fn letter_count(&self) -> usize {
        self.layout.letters.count_ones() as usize
    }

    /// Whether it is letters alone, with no space, dash or other sign.
    #[must_use]
    pub fn is_one_word(&self) -> bool {
        self.layout.letters.count_ones() == self.layout.starts.count_ones()
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.strict
    }

    pub(crate) fn letter_places(&self) -> Places {
        self.layout.letters
    }

    /// The same text with these letters showing from the start, unless that leaves none to guess.
    pub(crate) fn with_signs(&self, signs: Places) -> Cow<'_, Self> {
        let letters = self.layout.letters & !signs;
        if signs == 0 || letters == 0 {
            Cow::Borrowed(self)
        } else {
            Cow::Owned(Self {
                layout: Layout {
                    letters,
                    ..self.layout
                },
                ..self.clone()
            })
        }
    }

    /// Each grapheme cluster, and whether it is a letter.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (&str, bool)> {
        let mut rest = self.as_str();
        let mut starts = self.layout.starts;
        let mut letters = self.layout.letters;
        std::iter::from_fn(move || {
            let mut characters = rest.chars();
            characters.next()?;
            starts >>= 1;
            while starts & 1 == 0 && characters.next().is_some() {
                starts >>= 1;
            }
            let (cell, after) = rest.split_at(rest.len() - characters.as_str().len());
            let is_letter = letters & 1 == 1;
            rest = after;
            letters >>= 1;
            Some((cell, is_letter))
        })
    }

    /// Each letter, with its place as a set of one.
    pub(crate) fn letters(&self) -> impl Iterator<Item = (Places, &str)> {
        let cells = self.cells().enumerate();
        cells
            .filter(|(_, (_, is_letter))| *is_letter)
            .map(|(index, (cell, _))| (1 << index, cell))
    }

    /// The letters alone, as whole guesses are compared.
    pub(crate) fn bare(&self) -> String {
        self.letters().map(|(_, letter)| letter).collect()
    }

    /// The text with each letter outside `shown` replaced by `blank`.
    pub(crate) fn masked(&self, shown: Places, blank: char) -> String {
        let mut text = String::with_capacity(self.text.len());
        for (index, (cell, is_letter)) in self.cells().enumerate() {
            if is_letter && shown & (1 << index) == 0 {
                text.push(blank);
            } else {
                text.push_str(cell);
            }
        }
        text
    }

    /// The form in a saved game. Only ASCII is certain to be cut into the same cells for ever.
    pub(crate) fn save(&self) -> Cow<'_, str> {
        if self.text.is_ascii() {
            self.as_str().into()
        } else {
            let Layout { starts, letters } = self.layout;
            format!("{}\t{starts:x}\t{letters:x}", self.text).into()
        }
    }

    pub(crate) fn restore(saved: &str, strict: bool) -> Option<Self> {
        let mut fields = saved.split('\t');
        let text = fields
            .next()
            .filter(|text| text.chars().count() <= Self::MAX_CHARS)?;
        let mut places = fields.map(|hex| Places::from_str_radix(hex, 16).ok());
        // No Unicode data changes how ASCII is cut, so `save` writes no layout for it.
        let (starts, letters) = match places.next().filter(|_| !text.is_ascii()) {
            Some(starts) => (starts?, places.next()??),
            None => layout(text),
        };
        let solution = Self {
            text: text.into(),
            layout: Layout { starts, letters },
            strict,
        };
        (letters != 0 && letters >> solution.cells().count() == 0).then_some(solution)
    }
}

fn tidy(text: &str, strict: bool) -> Result<String, SolutionError> {
    let mut tidied = String::with_capacity(text.len().min(Solution::MAX_CHARS));
    let mut previous = Class::Space;
    for character in text.chars() {
        let class = classify(character);
        match class {
            Class::Dropped => continue,
            Class::Space if previous == Class::Space => {}
            Class::Space => tidied.push(' '),
            Class::Letter | Class::Dash => tidied.push(character),
            Class::Symbol if !strict => tidied.push(character),
            Class::Mark if matches!(previous, Class::Letter | Class::Mark) => {
                tidied.push(character);
            }
            _ => return Err(SolutionError::Character(character)),
        }
        previous = class;
    }
    tidied.truncate(tidied.trim_end().len());
    if tidied.is_ascii() {
        return Ok(tidied);
    }
    Ok(ComposingNormalizer::new_nfc()
        .normalize(&tidied)
        .into_owned())
}

/// The characters that begin a cell, and the cells that are letters.
fn layout(text: &str) -> (Places, Places) {
    let mut starts = 0;
    let mut letters = 0;
    if text.is_ascii() {
        for (index, byte) in text.bytes().enumerate() {
            starts |= 1 << index;
            letters |= Places::from(byte.is_ascii_alphabetic()) << index;
        }
        return (starts, letters);
    }
    if text.chars().all(is_always_a_cell) {
        for (index, character) in text.chars().enumerate() {
            starts |= 1 << index;
            letters |= Places::from(classify(character) == Class::Letter) << index;
        }
        return (starts, letters);
    }
    let mut offset = 0;
    for (index, cell) in text.graphemes(true).enumerate() {
        starts |= 1 << offset;
        letters |= Places::from(is_letter(cell)) << index;
        offset += cell.chars().count();
    }
    (starts, letters)
}

/// Whether a character joins none of its neighbours. Text of only such is cut much faster.
fn is_always_a_cell(character: char) -> bool {
    static IS_A_CELL: Memo<bool> = Memo::new();
    IS_A_CELL.get(character, |character| {
        let among_others = String::from_iter(['a', character, character, 'a']);
        among_others.graphemes(true).count() == 4
    })
}

impl FromStr for Solution {
    type Err = SolutionError;

    /// The strict form, as [`Solution::new`].
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(text)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solution").field(&self.text).finish()
    }
}
