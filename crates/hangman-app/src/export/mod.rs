//! Files for people to take away.

mod offline;
mod progress;
mod report;
mod sheet;

use hangman_core::words::Entry;
use hangman_core::{Clue, Emoji};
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
    type Column = (String, fn(&Entry) -> Option<&str>);
    let entries = || deck.entries.iter().map(|saved| &saved.entry);
    let mut columns: Vec<Column> = vec![
        (messages.export_word(), |entry| Some(entry.word().as_str())),
        (messages.export_clue(), |entry| {
            entry.clue().map(Clue::as_str)
        }),
    ];
    let optional: [Column; 3] = [
        (messages.export_category(), Entry::category),
        (messages.export_article(), Entry::article),
        (messages.export_picture(), |entry| {
            entry.picture().map(Emoji::as_str)
        }),
    ];
    columns.extend(
        optional
            .into_iter()
            .filter(|(_, cell)| entries().any(|entry| cell(entry).is_some())),
    );
    let mut sheet = Sheet::new(
        columns
            .iter()
            .map(|(name, _)| name.clone())
            .collect::<Vec<_>>(),
    );
    for entry in entries() {
        let cells = columns
            .iter()
            .map(|(_, cell)| cell(entry).unwrap_or_default().into());
        sheet.add(cells.collect::<Vec<_>>());
    }
    sheet
}
