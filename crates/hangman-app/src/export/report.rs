//! A room's report.

use std::collections::HashMap;

use hangman_core::Status;
use hangman_core::room::{BoardReport, PlayerReport, Report, Tally};
use rust_xlsxwriter::Workbook;

use super::sheet::{Cell, FITS, Sheet};
use crate::messages::Messages;
use crate::values::notation;

/// A row for each player and word.
pub fn report(messages: Messages, report: &Report) -> Sheet {
    let header = [
        messages.export_player(),
        messages.export_word(),
        messages.export_result(),
        messages.export_misses(),
        messages.export_wrong_guesses(),
        messages.export_all_guesses(),
        messages.export_spelt(),
        messages.export_points_in_all(),
    ];
    let mut sheet = Sheet::new([header.to_vec(), team_headings(messages, report)].concat());
    let players: HashMap<&str, &PlayerReport> = report
        .players
        .iter()
        .map(|player| (&*player.name, player))
        .collect();
    for row in &report.boards {
        let player = row.player.as_deref();
        let misses = notation::misses(&row.board);
        let spelt = if row.is_spelt() {
            messages.export_yes()
        } else {
            messages.export_no()
        };
        let own = player.and_then(|name| players.get(name));
        let mut cells = vec![
            player
                .map_or_else(|| messages.export_everyone(), String::from)
                .into(),
            row.word.as_str().into(),
            result(messages, row).into(),
            misses.len().into(),
            misses.join(" ").into(),
            notation::guesses(&row.board).join(" ").into(),
            spelt.into(),
            own.map_or("".into(), |own| own.points.into()),
        ];
        cells.extend(team_cells(messages, report, own.and_then(|own| own.team)));
        sheet.add(cells);
    }
    sheet
}

fn team_headings(messages: Messages, report: &Report) -> Vec<String> {
    if report.teams.is_empty() {
        Vec::new()
    } else {
        vec![messages.export_team(), messages.export_team_points()]
    }
}

fn team_cells(messages: Messages, report: &Report, team: Option<u8>) -> Vec<Cell> {
    match team.and_then(|number| report.teams.get(usize::from(number))) {
        Some(team) => vec![messages.team(team.number).into(), team.points.into()],
        None if report.teams.is_empty() => Vec::new(),
        None => vec!["".into(), "".into()],
    }
}

fn result(messages: Messages, row: &BoardReport) -> String {
    let is_untouched = row.board.turns().is_empty();
    match row.board.status() {
        _ if is_untouched && row.is_part => messages.export_no_guess(),
        _ if is_untouched && !row.counts => messages.export_not_reached(),
        Status::Won if !row.is_solved() => messages.export_solved_by_others(),
        status => messages.result(status),
    }
}

/// The words, the players, and then every board, written part by part.
pub struct ReportWorkbook {
    messages: Messages,
    workbook: Workbook,
    whole: Report,
    next_row: u32,
}

const BOARDS_SHEET: usize = 2;

impl ReportWorkbook {
    /// If there is more to come, the boards wait in a temporary file and not in memory.
    pub fn new(messages: Messages, mut first: Report, is_long: bool) -> Self {
        let mut workbook = Workbook::new();
        for _ in 0..BOARDS_SHEET {
            workbook.add_worksheet();
        }
        if !(is_long && workbook.add_worksheet_with_constant_memory().is_ok()) {
            workbook.add_worksheet();
        }
        let boards = workbook.worksheet_from_index(BOARDS_SHEET).expect(FITS);
        let next_row = report(messages, &first)
            .fill(boards, &messages.export_sheet_boards())
            .expect(FITS);
        first.boards = Vec::new();
        Self {
            messages,
            workbook,
            whole: first,
            next_row,
        }
    }

    pub fn with(mut self, part: Report) -> Self {
        let boards = self
            .workbook
            .worksheet_from_index(BOARDS_SHEET)
            .expect(FITS);
        self.next_row = report(self.messages, &part)
            .append_to(boards, self.next_row)
            .expect(FITS);
        self.whole.merge(part);
        self
    }

    pub fn finish(mut self) -> Vec<u8> {
        for (index, (name, sheet)) in summaries(self.messages, &self.whole)
            .into_iter()
            .enumerate()
        {
            sheet
                .fill(
                    self.workbook.worksheet_from_index(index).expect(FITS),
                    &name,
                )
                .expect(FITS);
        }
        self.workbook.save_to_buffer().expect(FITS)
    }
}

fn summaries(messages: Messages, whole: &Report) -> [(String, Sheet); BOARDS_SHEET] {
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
    let mut players = Sheet::new(
        [
            header(messages.export_player()),
            more,
            team_headings(messages, whole),
        ]
        .concat(),
    );
    for player in &whole.players {
        let mut cells = row(&player.name, &player.tally);
        cells.extend([player.points.into(), player.words.into()]);
        cells.extend(team_cells(messages, whole, player.team));
        players.add(cells);
    }
    [
        (messages.export_sheet_words(), words),
        (messages.export_sheet_players(), players),
    ]
}
