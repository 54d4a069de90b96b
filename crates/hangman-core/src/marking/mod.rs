//! Marks a written answer.
//!
//! ```
//! use hangman_core::marking::{Slip, Slips, mark};
//! use hangman_core::{Solution, words::Entry};
//!
//! let father = Entry::from(Solution::lenient("le père / le papa")?);
//! let marked = |written| mark(written, &father, &"fr".parse().unwrap(), Slips::USUALLY_FORGIVEN);
//! assert!(marked("Le papa.").is_right);
//!
//! let nearly = marked("le pere");
//! assert!(!nearly.is_right && nearly.slips.has(Slip::Accent));
//! assert_eq!(nearly.expected, "le père");
//! # Ok::<(), hangman_core::SolutionError>(())
//! ```

mod answers;
mod difference;
pub(crate) mod folds;
mod slips;

pub use answers::Answer;
pub(crate) use answers::{answers, with_articles};
pub use difference::{Stretch, difference};
pub use folds::plain_form;
pub use slips::{Slip, Slips};

use crate::Language;
use crate::words::Entry;

/// What an answer is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// Whether it is exact, or has only slips that are forgiven.
    pub is_right: bool,
    /// What alone kept it from being exact. There are none if its letters are wrong.
    pub slips: Slips,
    /// The form of the entry that it comes nearest to.
    pub expected: String,
}

/// Marks what was `written` for an entry.
///
/// Each [form](crate::forms) of its word and of its [other answers](Entry::also) is right, with the entry's
/// article or without. Punctuation, the kind of apostrophe, stress marks and vowel points never count.
#[must_use]
pub fn mark(written: &str, entry: &Entry, language: &Language, forgiven: Slips) -> Mark {
    if written == entry.word().as_str() {
        return Mark {
            is_right: true,
            slips: Slips::NONE,
            expected: written.to_owned(),
        };
    }
    let written = folds::plain(written, language);
    let answers = answers(entry, language);
    let sets = Slips::every_set();
    let folded: Vec<String> = sets
        .iter()
        .map(|&slips| folds::fold(&written, slips, language))
        .collect();

    let mark_against = |answer: &Answer| {
        let mut tries = sets.iter().zip(&folded);
        let (slips, _) =
            tries.find(|&(&slips, own)| *own == folds::fold(&answer.plain, slips, language))?;
        let slips = slips.and(answer.slips);
        Some(Mark {
            is_right: slips.are_among(forgiven),
            slips,
            expected: answer.shown.clone(),
        })
    };
    let best = answers
        .iter()
        .filter_map(mark_against)
        .min_by_key(|mark| (!mark.is_right, mark.slips.count()));
    best.unwrap_or_else(|| {
        let nearest = answers
            .iter()
            .min_by_key(|answer| difference::distance(&written, &answer.plain));
        let expected = nearest.map_or(entry.word().as_str(), |answer| &answer.shown);
        Mark {
            is_right: false,
            slips: Slips::NONE,
            expected: expected.to_owned(),
        }
    })
}
