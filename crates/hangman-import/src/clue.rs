//! Makes a clue of a cell's text.

use hangman_core::text::printable;
use hangman_core::{Clue, Language, Solution};
use unicode_segmentation::UnicodeSegmentation;

use super::WarningKind;

/// The clue, no longer than it may be, with no control character and without the answer.
pub fn safe_clue(
    mut text: String,
    word: &Solution,
    language: &Language,
    mut warn: impl FnMut(WarningKind),
) -> Option<Clue> {
    if text.len() > Clue::MAX_CHARS && text.chars().nth(Clue::MAX_CHARS).is_some() {
        warn(WarningKind::ClueCut);
        text = text.chars().take(Clue::MAX_CHARS - 1).collect::<String>() + "…";
    }
    text.chars().next()?;
    let clue = Clue::new(&text).inspect_err(|&error| warn(WarningKind::ClueChanged(error)));
    let clue = clue.or_else(|_| Clue::new(&printable(&text))).ok()?;
    let masked = clue.without_forms_of(word, language);
    if masked == clue {
        Some(clue)
    } else if masked.as_str().contains(char::is_alphanumeric) {
        warn(WarningKind::ClueMasked);
        Some(masked)
    } else {
        // A word that is spelt like its translation would be left with no clue at all.
        warn(WarningKind::ClueIsTheWord);
        let letters: Vec<&str> = clue.as_str().graphemes(true).collect();
        Clue::new(&(letters[..letters.len().div_ceil(2)].concat() + "…")).ok()
    }
}
