//! A room's report.

use std::collections::HashMap;

use hangman_core::Status;
use hangman_core::room::{BoardReport, Report, Tally};

use super::sheet::{Cell, Sheet, workbook};
use crate::messages::Messages;
use crate::notation;

/// A row for each player and word.
pub fn report(messages: Messages, report: &Report) -> Sheet {
    let mut sheet = Sheet::new([
        messages.export_player(),
        messages.export_word(),
        messages.export_result(),
        messages.export_misses(),
        messages.export_wrong_guesses(),
        messages.export_all_guesses(),
        messages.export_spelt(),
        messages.export_points_in_all(),
    ]);
    let points: HashMap<&str, usize> = report
        .players
        .iter()
        .map(|player| (&*player.name, player.points))
        .collect();
    for row in &report.boards {
        let player = row.player.as_deref();
        let misses = notation::misses(&row.board);
        let spelt = if row.board.is_spelt() && !row.is_part {
            messages.export_yes()
        } else {
            messages.export_no()
        };
        sheet.add([
            player
                .map_or_else(|| messages.export_everyone(), String::from)
                .into(),
            row.word.as_str().into(),
            result(messages, row).into(),
            misses.len().into(),
            misses.join(" ").into(),
            notation::guesses(&row.board).join(" ").into(),
            spelt.into(),
            player
                .and_then(|name| points.get(name))
                .map_or("".into(), |&points| points.into()),
        ]);
    }
    sheet
}

fn result(messages: Messages, row: &BoardReport) -> String {
    let is_untouched = row.board.turns().is_empty();
    match row.board.status() {
        _ if is_untouched && !row.counts => messages.export_not_reached(),
        _ if is_untouched && row.is_part => messages.export_no_guess(),
        Status::Won if !row.is_solved() => messages.export_solved_by_others(),
        status => messages.result(status),
    }
}

/// The words, the players, and then every board.
pub fn report_workbook(messages: Messages, whole: &Report) -> Vec<u8> {
    let header = |first| {
        vec![
            first,
            messages.export_played(),
            messages.export_solved(),
            messages.export_spelt(),
        ]
    };
    let row = |first: &str, tally: &Tally| -> Vec<Cell> {
        vec![
            first.into(),
            tally.played().into(),
            tally.solved().into(),
            tally.spelt().into(),
        ]
    };
    let mut words = Sheet::new(
        [
            header(messages.export_word()),
            vec![messages.export_written()],
        ]
        .concat(),
    );
    for word in &whole.words {
        let written = word
            .tally
            .wrong_words()
            .into_iter()
            .map(|(answer, count)| messages.export_answer_count(answer, count));
        let mut cells = row(&word.word, &word.tally);
        cells.push(written.collect::<Vec<_>>().join(", ").into());
        words.add(cells);
    }
    let more = vec![messages.export_points(), messages.export_words()];
    let mut players = Sheet::new([header(messages.export_player()), more].concat());
    for player in &whole.players {
        let mut cells = row(&player.name, &player.tally);
        cells.extend([player.points.into(), whole.rounds.into()]);
        players.add(cells);
    }
    workbook(vec![
        (messages.export_sheet_words(), words),
        (messages.export_sheet_players(), players),
        (messages.export_sheet_boards(), report(messages, whole)),
    ])
}
