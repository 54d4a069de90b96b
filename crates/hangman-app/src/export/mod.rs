//! Files for people to take away.

mod sheet;

use hangman_core::room::Report;
pub use sheet::Sheet;

use crate::messages::Messages;
use crate::notation;
use crate::service::HighScore;

pub fn high_scores(messages: Messages, scores: &[HighScore]) -> Sheet {
    let mut sheet = Sheet::new(&[
        messages.export_name(),
        messages.export_points(),
        messages.export_rounds(),
    ]);
    for score in scores {
        sheet.add(&[
            score.name.clone(),
            score.points.to_string(),
            score.rounds.to_string(),
        ]);
    }
    sheet
}

/// A row for each board.
pub fn report(messages: Messages, report: &Report) -> Sheet {
    let mut sheet = Sheet::new(&[
        messages.export_player(),
        messages.export_word(),
        messages.export_result(),
        messages.export_misses(),
        messages.export_wrong_guesses(),
        messages.export_all_guesses(),
    ]);
    for row in &report.boards {
        let player = row.player.as_deref();
        sheet.add(&[
            player.map_or_else(|| messages.export_everyone(), String::from),
            row.word.clone(),
            messages.result(row.board.status()),
            row.board.misses().to_string(),
            notation::misses(&row.board).join(" "),
            notation::guesses(&row.board).join(" "),
        ]);
    }
    sheet
}
