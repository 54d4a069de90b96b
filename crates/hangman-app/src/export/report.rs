//! A room's report.

use hangman_core::room::{Report, Tally};

use super::sheet::{Cell, Sheet, workbook};
use crate::messages::Messages;
use crate::notation;

/// A row for each board.
pub fn report(messages: Messages, report: &Report) -> Sheet {
    let mut sheet = Sheet::new([
        messages.export_player(),
        messages.export_word(),
        messages.export_result(),
        messages.export_misses(),
        messages.export_wrong_guesses(),
        messages.export_all_guesses(),
        messages.export_spelt(),
    ]);
    for row in &report.boards {
        let player = row.player.as_deref();
        let spelt = if row.board.is_spelt() {
            messages.export_yes()
        } else {
            messages.export_no()
        };
        sheet.add([
            player
                .map_or_else(|| messages.export_everyone(), String::from)
                .into(),
            row.word.as_str().into(),
            messages.result(row.board.status()).into(),
            row.board.misses().into(),
            notation::misses(&row.board).join(" ").into(),
            notation::guesses(&row.board).join(" ").into(),
            spelt.into(),
        ]);
    }
    sheet
}

/// The words, the players, and then every board.
pub fn report_workbook(messages: Messages, whole: &Report) -> Vec<u8> {
    let sheet = |first, last| {
        Sheet::new([
            first,
            messages.export_played(),
            messages.export_solved(),
            messages.export_spelt(),
            last,
        ])
    };
    let row = |first: &str, tally: &Tally, last: Cell| {
        [
            first.into(),
            tally.played().into(),
            tally.solved().into(),
            tally.spelt().into(),
            last,
        ]
    };
    let mut words = sheet(messages.export_word(), messages.export_written());
    for word in &whole.words {
        let written = word
            .tally
            .wrong_words()
            .into_iter()
            .map(|(answer, count)| messages.export_answer_count(answer, count));
        words.add(row(
            &word.word,
            &word.tally,
            written.collect::<Vec<_>>().join(", ").into(),
        ));
    }
    let mut players = sheet(messages.export_player(), messages.export_points());
    for player in &whole.players {
        players.add(row(&player.name, &player.tally, player.points.into()));
    }
    workbook(vec![
        (messages.export_sheet_words(), words),
        (messages.export_sheet_players(), players),
        (messages.export_sheet_boards(), report(messages, whole)),
    ])
}
