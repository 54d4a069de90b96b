//! Makes a clue of a cell's text.

use hangman_core::text::printable;
use hangman_core::{Clue, Language, Solution};
use unicode_segmentation::UnicodeSegmentation;

use super::WarningKind;
use super::language::without_article;

/// With its space.
const LONGEST_ARTICLE: usize = 5;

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
    let (text, word) = (clue.as_str(), word.as_str());
    let may_be_same = text.len().abs_diff(word.len()) <= LONGEST_ARTICLE;
    let is_same = may_be_same
        && language.lower(without_article(text)) == language.lower(without_article(word));
    if is_same || (masked != clue && !masked.as_str().contains(char::is_alphanumeric)) {
        // A word that is spelt like its translation would be given away, or left with no clue at all.
        warn(WarningKind::ClueIsTheWord);
        let letters: Vec<&str> = without_article(text).graphemes(true).collect();
        let end = letters[letters.len().div_ceil(2)..].concat();
        return Clue::new(&format!("{}…", &text[..text.len() - end.len()])).ok();
    }
    if masked != clue {
        warn(WarningKind::ClueMasked);
    }
    Some(masked)
}
