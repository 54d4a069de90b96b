//! How good a reading is: the more playable, distinct, short words with clues, the better.

use std::collections::HashSet;

use hangman_core::Solution;
use unicode_width::UnicodeWidthStr;

use super::layout::Layout;
use super::top::is_heading;
use super::weights;
use crate::cut::Cut;
use crate::table::Row;
use crate::word::bare_word;
use crate::{PartName, Separator};
use hangman_core::forms::is_grammar;

/// Definitions begin like this far more often than phrases do.
const DESCRIPTION_STARTS: &str = "a an the someone something when ein eine un une una";
const COVER_NAMES: &str = "info readme cover title instructions about notes deckblatt anleitung hinweise portada consignes";

#[derive(Default)]
pub struct Score {
    /// What a row is worth on average, with its clue. A perfect word alone is worth 1.
    pub total: f64,
    /// The same without clues.
    quality: f64,
    rows: usize,
    /// The header calls the words' column "word", or by a language.
    pub names_words: bool,
    words: HashSet<String>,
}

impl Score {
    pub fn of(rows: &[Row<'_>], layout: &Layout, cut: Cut) -> Self {
        let mut score = Self::default();
        let mut cells = 0;
        for row in rows
            .iter()
            .filter(|row| !row.only_cell().is_some_and(is_heading))
        {
            score.rows += 1;
            if layout.is_grid {
                for (_, cell) in row.filled() {
                    cells += 1;
                    score.add(
                        layout.unlabelled(cell),
                        cut.separator().map_or(0.0, |_| clue_worth(cut)),
                    );
                }
            } else {
                let clue = layout.clue_of(row).map_or("", |column| row.cell(column));
                let has_picture = layout
                    .picture
                    .is_some_and(|column| !row.cell(column).is_empty());
                let has_clue = has_picture || (!clue.is_empty() && !is_grammar(clue));
                let mut word = layout.unlabelled(row.cell(layout.word));
                // Between tabs a semicolon is no sign of a bad cut: `lift; elevator`.
                if cut.separator() == Some(Separator::Tab) {
                    word = word.split_once("; ").map_or(word, |(first, _)| first);
                }
                cells += 1;
                score.add(word, if has_clue { clue_worth(cut) } else { 0.0 });
            }
        }
        score.total *= share(1, cells);
        score.quality *= share(1, cells);
        score
    }

    fn add(&mut self, cell: &str, clue_worth: f64) {
        let (word, _) = bare_word(cell);
        if Solution::lenient(&word).is_ok() && self.words.insert(word.to_lowercase()) {
            let quality = quality(cell, &word);
            self.quality += quality;
            self.total += quality * (1.0 + clue_worth);
        }
    }

    /// What a part is worth beside the others of its document.
    pub fn of_part(&self, name: &PartName) -> f64 {
        // A longer sheet is no likelier to be the list, once it is longer than a cover.
        let most_rows = if matches!(name, PartName::Sheet(_)) {
            3
        } else {
            usize::MAX
        };
        let header = if self.names_words {
            weights::PART_WITH_A_HEADER
        } else {
            1.0
        };
        let is_cover = matches!(name, PartName::Sheet(name) if COVER_NAMES.split(' ').any(|cover| name.replace(' ', "").eq_ignore_ascii_case(cover)));
        self.quality
            * share(self.rows.min(most_rows), 1)
            * header
            * if is_cover { weights::COVER_SHEET } else { 1.0 }
    }

    /// Whether the two readings give other words for most rows.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.words.difference(&other.words).count() * 2 > self.words.len()
    }
}

/// From 1 for a word or two down towards 0 for a sentence, or for a line that was cut in the wrong place.
fn quality(cell: &str, word: &str) -> f64 {
    let length = word.split_whitespace().count().max(word.width() / 10);
    let brevity = match length {
        0..=2 => 1.0,
        3..=5 => weights::PHRASE,
        _ => share(5, length),
    };
    let has_residue = Separator::ALL.into_iter().any(|separator| match separator {
        Separator::Comma => {
            separator
                .split(cell)
                .skip(1)
                .any(|after| !after.starts_with(' '))
                || separator.split(word).nth(2).is_some()
        }
        Separator::Hyphen => false,
        _ => separator.find(cell.trim_end_matches('-')).is_some(),
    });
    let is_sentence =
        word.ends_with(['?', '？', '؟']) && length > 1 || word.ends_with(['.', '!']) && length > 2;
    let first = word.split(' ').next().unwrap_or_default().to_lowercase();
    let is_description = length > 2 && DESCRIPTION_STARTS.split(' ').any(|start| start == first);
    let doubt = match () {
        () if has_residue || is_sentence => weights::SENTENCE_OR_BAD_CUT,
        () if is_description => weights::DESCRIPTION,
        () if word.contains(',') => weights::WORD_WITH_A_COMMA,
        () => 1.0,
    };
    brevity * doubt
}

/// What a clue adds: the less often a sign stands in a phrase, the more it means that it splits a line.
fn clue_worth(cut: Cut) -> f64 {
    match cut.separator() {
        None if matches!(cut, Cut::Seams | Cut::Brackets) => weights::CLUE_AFTER_A_SEAM,
        None | Some(Separator::Tab) => weights::CLUE_IN_A_CELL,
        Some(Separator::Pipe) => weights::CLUE_AFTER_A_PIPE,
        Some(Separator::Comma) if cut.clue_runs_on() => weights::CLUE_AFTER_A_TYPED_COMMA,
        Some(Separator::Hyphen) => weights::CLUE_AFTER_A_HYPHEN,
        Some(Separator::Custom(signs)) if signs.trim().is_empty() => weights::CLUE_AFTER_SPACES,
        Some(Separator::Custom(_)) => weights::CLUE_AFTER_AN_UNUSUAL_SIGN,
        Some(_) => weights::CLUE_AFTER_A_USUAL_SIGN,
    }
}

#[expect(clippy::cast_precision_loss, reason = "samples are small")]
pub fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}
