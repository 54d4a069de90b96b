//! How good a reading is: the more playable, distinct, short words with clues, the better.

use std::collections::HashSet;

use hangman_core::Solution;
use hangman_core::forms::is_grammar;
use unicode_width::UnicodeWidthStr;

use super::layout::Layout;
use super::top::is_heading;
use super::{Reading, weights};
use crate::table::Row;
use crate::word::{bare_word, word_count};
use crate::{Column, Cut, PartName, Separator, is_among, share};

/// Definitions begin like this far more often than phrases do.
const DESCRIPTION_STARTS: &str = "a an the someone something when ein eine un une una";
const COVER_NAMES: &str = "info readme cover title instructions about notes deckblatt anleitung hinweise portada consignes";

/// A sheet with more rows is no likelier to be the list.
const ROWS_OF_A_COVER: f64 = 3.0;

#[derive(Default)]
pub struct Score {
    /// What a row is worth on average, with its clue. A perfect word alone is worth 1.
    pub total: f64,
    /// The same without clues.
    quality: f64,
    rows: f64,
    /// The header calls the words' column "word", or by a language.
    pub names_words: bool,
    words: HashSet<String>,
}

impl Score {
    /// The layout with its score.
    pub fn of(rows: &[Row<'_>], layout: Layout, cut: Cut) -> (Layout, Self) {
        let mut score = Self::default();
        let mut cells = 0.0_f64;
        let is_entry = |row: &&Row| !row.only_cell().is_some_and(is_heading);
        for row in rows.iter().filter(is_entry) {
            score.rows += 1.0;
            if layout.is_grid {
                for cell in row.texts() {
                    cells += 1.0;
                    score.add(layout.unlabelled(cell), cut.separator().is_some(), cut);
                }
                continue;
            }
            let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
            let (clue, picture) = (
                cell(layout.clue_of(row)),
                cell(layout.roles.first(Column::Picture)),
            );
            let has_clue = !picture.is_empty() || (!clue.is_empty() && !is_grammar(clue));
            let mut word = layout.unlabelled(row.cell(layout.word));
            // Before a stronger separator, a semicolon is no sign of a bad cut: `lift; elevator`.
            if cut
                .separator()
                .is_some_and(|own| Separator::TYPED.contains(&own))
            {
                word = word.split_once("; ").map_or(word, |(first, _)| first);
            }
            cells += 1.0;
            score.add(word, has_clue, cut);
        }
        score.total /= cells.max(1.0);
        score.quality /= cells.max(1.0);
        (layout, score)
    }

    fn add(&mut self, cell: &str, has_clue: bool, cut: Cut) {
        let (word, _) = bare_word(cell);
        if Solution::lenient(&word).is_ok() && self.words.insert(word.to_lowercase()) {
            let quality = quality(cell, &word);
            self.quality += quality;
            self.total += quality * (1.0 + if has_clue { clue_worth(cut) } else { 0.0 });
        }
    }

    /// Whether it is nearly as good as the best, and gives other words for most rows.
    pub fn rivals(&self, best: &Self) -> bool {
        self.total >= best.total * weights::CLOSE_RIVAL
            && share(&self.words, |word| best.words.contains(word)) < 0.5
    }
}

impl Reading<'_> {
    /// What its part is worth beside the others of the document.
    pub(super) fn worth_as_part(&self) -> f64 {
        let Score { quality, rows, .. } = self.score;
        let header = self
            .score
            .names_words
            .then_some(weights::PART_WITH_A_HEADER);
        let worth = quality * header.unwrap_or(1.0);
        match &self.sample.part.name {
            PartName::Sheet(name) if is_among(COVER_NAMES, &name.replace(' ', "")) => {
                worth * rows.min(ROWS_OF_A_COVER) * weights::COVER_SHEET
            }
            PartName::Sheet(_) => worth * rows.min(ROWS_OF_A_COVER),
            _ => worth * rows,
        }
    }
}

/// From 1 for a word or two down towards 0 for a sentence, or for a line that was cut in the wrong place.
fn quality(cell: &str, word: &str) -> f64 {
    let length = word_count(word).max(word.width() / 10);
    let brevity = match length {
        0..=2 => 1.0,
        3..=5 => weights::PHRASE,
        _ => 5.0 / f64::from(u32::try_from(length).unwrap_or(u32::MAX)),
    };
    let has_residue = Separator::ALL.into_iter().any(|separator| match separator {
        Separator::Comma => {
            let mut later = separator.split(cell).skip(1);
            later.any(|after| !after.starts_with(' ')) || separator.split(word).count() > 2
        }
        Separator::Hyphen => false,
        _ => separator.is_in(cell.trim_end_matches('-')),
    });
    let is_sentence =
        word.ends_with(['?', '？', '؟']) && length > 1 || word.ends_with(['.', '!']) && length > 2;
    let first = word.split(' ').next().unwrap_or_default();
    let is_description = length > 2 && is_among(DESCRIPTION_STARTS, first);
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
        Some(Separator::Semicolon) if cut.clue_runs_on() => weights::CLUE_AFTER_A_TYPED_SEMICOLON,
        Some(Separator::Hyphen) => weights::CLUE_AFTER_A_HYPHEN,
        Some(Separator::Custom(signs)) if signs.trim().is_empty() => weights::CLUE_AFTER_SPACES,
        Some(Separator::Custom(_)) => weights::CLUE_AFTER_AN_UNUSUAL_SIGN,
        Some(_) => weights::CLUE_AFTER_A_USUAL_SIGN,
    }
}
