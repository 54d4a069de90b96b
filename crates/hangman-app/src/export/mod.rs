//! Files for people to take away.

mod offline;
mod progress;
mod report;
mod sheet;

use hangman_core::Clue;
pub use offline::Offline;
pub use progress::{progress, progress_workbook};
pub use report::{ReportWorkbook, report};
pub use sheet::Sheet;

use crate::messages::Messages;
use crate::service::{Deck, HighScore};

pub fn high_scores(messages: Messages, scores: &[HighScore]) -> Sheet {
    let mut sheet = Sheet::new([
        messages.export_name(),
        messages.export_points(),
        messages.export_rounds(),
    ]);
    for score in scores {
        sheet.add([
            score.name.as_str().into(),
            score.points.into(),
            score.rounds.into(),
        ]);
    }
    sheet
}

/// A list, in a form that the importer reads back.
pub fn list(messages: Messages, deck: &Deck) -> Sheet {
    let has_categories = deck
        .entries
        .iter()
        .any(|saved| saved.entry.category().is_some());
    let width = 2 + usize::from(has_categories);
    let header = [
        messages.export_word(),
        messages.export_clue(),
        messages.export_category(),
    ];
    let mut sheet = Sheet::new(&header[..width]);
    for entry in deck.entries.iter().map(|saved| &saved.entry) {
        let cells = [
            entry.word().as_str(),
            entry.clue().map_or("", Clue::as_str),
            entry.category().unwrap_or_default(),
        ];
        sheet.add(
            cells[..width]
                .iter()
                .map(|&text| text.into())
                .collect::<Vec<_>>(),
        );
    }
    sheet
}
