//! Files for people to take away.

mod offline;
mod player;
mod progress;
mod report;
mod sheet;

use hangman_core::PromptField;
use hangman_core::words::List;
pub use offline::{Offline, take_home};
pub use player::{Words, games, pack};
pub use progress::{progress, progress_workbook};
pub use report::{ReportWorkbook, report};
pub use sheet::Sheet;

use crate::messages::Messages;
use crate::service::{HighScore, SavedEntry};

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
pub fn list(messages: Messages, title: &str, words: &List<SavedEntry>) -> Sheet {
    let entries = || words.entries.iter().map(|saved| &saved.entry);
    let is_used = |field| {
        field == PromptField::Clue || entries().any(|entry| entry.prompt().get(field).is_some())
    };
    let (fields, headings): (Vec<PromptField>, Vec<String>) = messages
        .prompt_columns()
        .into_iter()
        .chain([(PromptField::ClueLanguage, messages.practice_clue_language())])
        .filter(|&(field, _)| is_used(field))
        .unzip();
    let facts = hangman_import::download::heading(title, words, &fields);
    let mut sheet = Sheet::new([vec![messages.export_word()], headings, vec![facts]].concat());
    for entry in entries() {
        let mut cells = vec![entry.word().as_str().into()];
        cells.extend(
            fields
                .iter()
                .map(|&field| entry.prompt().get(field).unwrap_or_default().into()),
        );
        cells.push("".into());
        sheet.add(cells);
    }
    sheet
}
