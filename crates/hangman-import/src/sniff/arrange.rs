//! Finds the layout of a sample: its titles, its header, and whether it is a grid or has columns.

use hangman_core::PromptField;

use super::layout::{Layout, are_labelled, is_sentence};
use super::names::role;
use super::score::Score;
use super::top::{header_row, is_heading, is_surely_header, title_rows};
use super::{Sample, columns};
use crate::cut::Cut;
use crate::markers::without_marker;
use crate::notes::Notes;
use crate::pictures;
use crate::table::Row;
use crate::unsplit::differ_in_script;
use crate::{Entries, Error, Finding, PartName, Result, Separator, Skip, WarningKind};

pub fn arrange(sample: &Sample<'_>, notes: &mut Notes) -> Result<(Layout, Score)> {
    let options = sample.options;
    let (header, data) = split_top(sample, notes);
    let width = sample
        .rows
        .iter()
        .map(|row| row.cells.len())
        .max()
        .unwrap_or(0);
    if width > 2 && runs_across(&sample.rows) {
        notes.warn(sample.rows[0].line, WarningKind::RunsAcross);
    }
    let mut chosen = [options.column, options.clue_column].into_iter().flatten();
    if let Some(beyond) = chosen.find(|column| column.get() > width) {
        return Err(Error::NoColumn(beyond));
    }
    let last_line = sample.rows.last().map_or(0, |row| row.line);
    let mut layout = Layout {
        first_line: data.first().map_or(last_line + 1, |row| row.line),
        header: header.cloned().map(Row::into_owned),
        has_headings: sample.may_have_titles(),
        column_names: column_names(header, data),
        is_grid: options.entries == Some(Entries::Cells),
        ..Layout::default()
    };
    let may_be_grid = options.leaves_entries_open()
        && header.is_none()
        && !sample.part.hints.has_rows_only
        && sample.part.hints.hidden.is_empty();
    if may_be_grid
        && let [headings, first, ..] = data
        && heads_lists(headings)
    {
        notes.warn(headings.line, Skip::Heading);
        layout.first_line = first.line;
        layout.is_grid = true;
    } else if may_be_grid && !data.is_empty() && is_grid(data, sample.cut) {
        notes.warn(layout.first_line, WarningKind::GuessedGrid);
        layout.is_grid = true;
    }
    let (mut layout, score) = if layout.is_grid {
        layout.is_labelled = are_labelled(data, 0);
        let score = Score::of(data, &layout, sample.cut);
        (layout, score)
    } else {
        columns::choose(layout, data, sample, notes)
    };
    if may_be_grid && sample.part.name == PartName::Tables && could_be_word_bank(data, &layout) {
        notes.warn(layout.first_line, WarningKind::GuessedNoWordBank);
    }
    layout.clue_runs_on = layout.clue.is_some_and(|clue| match header {
        Some(header) => clue + 1 == header.cells.len(),
        None => sample.cut.clue_runs_on() && options.clue_column.is_none() && clue > layout.word,
    }) && options.columns.0.is_empty();
    layout.has_pictures_in_words = if layout.is_grid {
        pictures::stand_beside(data.iter().flat_map(Row::filled).map(|(_, cell)| cell))
    } else {
        pictures::stand_beside(data.iter().map(|row| row.cell(layout.word)))
    };
    layout.longest_entry = longest_entry(data, &layout, sample.cut);
    layout.is_capitalised = data.iter().filter(|row| row.cells.len() > 1).all(|row| {
        layout
            .unlabelled(row.cell(layout.word))
            .starts_with(char::is_uppercase)
    });
    layout.has_topic_rows = has_topic_rows(&sample.rows, data, layout.word);
    layout.shortest_instruction = shortest_instruction(data, layout.word)
        .filter(|_| layout.has_headings && options.entries.is_none());
    report(&layout, notes);
    Ok((layout, score))
}

fn report(layout: &Layout, notes: &mut Notes) {
    if let Some(header) = layout.header.as_ref().filter(|header| header.line > 0) {
        notes.detect(Finding::Header { line: header.line });
    }
    let width = layout.column_names.len();
    if width > 1 && !layout.is_grid {
        let number = |column: Option<usize>| Some(column.filter(|&column| column < width)? + 1);
        notes
            .findings
            .extend(number(Some(layout.word)).map(Finding::WordColumn));
        notes
            .findings
            .extend(number(layout.clue).map(Finding::ClueColumn));
        notes.findings.extend(
            number(layout.fields.get(&PromptField::Category).copied()).map(Finding::CategoryColumn),
        );
    }
}

/// The header and the rows below it. Titles are reported.
fn split_top<'a>(
    sample: &'a Sample<'a>,
    notes: &mut Notes,
) -> (Option<&'a Row<'a>>, &'a [Row<'a>]) {
    let rows = &sample.rows[..];
    if sample.part.hints.header.is_some() || !sample.may_have_titles() {
        return (sample.part.hints.header.as_ref(), rows);
    }
    let header = header_row(rows);
    let titles = header.unwrap_or_else(|| title_rows(rows));
    for row in &rows[..titles] {
        notes.warn(row.line, Skip::Title);
    }
    let header = header.map(|index| &rows[index]);
    if let Some(header) = header.filter(|header| !is_surely_header(header)) {
        notes.warn(header.line, WarningKind::GuessedHeader);
    }
    (header, &rows[titles + usize::from(header.is_some())..])
}

pub fn column_names(header: Option<&Row<'_>>, data: &[Row<'_>]) -> Vec<String> {
    let last_columns = data.iter().filter_map(|row| row.filled().last());
    let width = last_columns
        .map(|(column, _)| column + 1)
        .max()
        .unwrap_or(0);
    let name = |column| {
        let mut cells = header.into_iter().chain(data).map(|row| row.cell(column));
        cells
            .find(|cell| !cell.is_empty())
            .unwrap_or_default()
            .to_owned()
    };
    (0..width).map(name).collect()
}

/// Whether there are several bare rows, each with a capital and with entries in lower case under it.
fn has_topic_rows(rows: &[Row<'_>], data: &[Row<'_>], word: usize) -> bool {
    let is_topic = |row: &Row| {
        row.only_cell()
            .is_some_and(|cell| cell.starts_with(char::is_uppercase))
    };
    let is_entry =
        |row: &Row| row.only_cell().is_none() && row.cell(word).starts_with(char::is_lowercase);
    rows.iter().filter(|row| is_topic(row)).count() > 1
        && data
            .split(is_topic)
            .skip(1)
            .all(|under| under.len() > 1 && under.iter().all(is_entry))
}

fn shortest_instruction(data: &[Row<'_>], word: usize) -> Option<usize> {
    let count = |test: fn(&str) -> bool| data.iter().filter(|row| test(row.cell(word))).count();
    let numbered = count(|cell| without_marker(cell) != cell);
    let short = count(|cell| !is_sentence(cell) && cell.split(' ').count() <= 3);
    if numbered >= 3 && numbered * 2 >= data.len() {
        Some(2)
    } else {
        (short * 3 >= data.len() * 2).then_some(5)
    }
}

/// Whether the clues are single words, as they also are where a worksheet lays out its words in a table.
fn could_be_word_bank(data: &[Row<'_>], layout: &Layout) -> bool {
    layout
        .clue
        .is_some_and(|clue| data.iter().all(|row| !row.cell(clue).contains(' ')))
}

/// Whether the header stands in the first column, with an entry in each of the others.
fn runs_across(rows: &[Row<'_>]) -> bool {
    (2..=3).contains(&rows.len()) && rows.iter().all(|row| role(row.cell(0)).is_some())
}

/// Whether each column is a list of its own: `Week 1`, `Week 2`.
fn heads_lists(row: &Row<'_>) -> bool {
    row.filled().count() > 1 && row.filled().all(|(_, cell)| is_heading(cell))
}

/// The most words that an entry has, in a list where most have a clue that may go on in the next line.
fn longest_entry(data: &[Row<'_>], layout: &Layout, cut: Cut) -> Option<usize> {
    let clue = layout.clue.filter(|&clue| clue > layout.word)?;
    let Cut::Columns { separator, .. } = cut else {
        return None;
    };
    let with_clues = || data.iter().filter(|row| !row.cell(clue).is_empty());
    let longest = with_clues()
        .map(|row| row.cell(layout.word).split_whitespace().count())
        .max()?;
    // Only Quizlet's exports, with their tabs, have no entry without a separator.
    let leeway = usize::from(separator != Separator::Tab);
    (with_clues().count() * 2 >= data.len()).then_some(longest.max(2) + leeway)
}

/// Whether the words run across the page: in one row, each with its own number, or in typed lines of many.
fn is_grid(rows: &[Row<'_>], cut: Cut) -> bool {
    let cells = || rows.iter().flat_map(Row::filled).map(|(_, cell)| cell);
    let is_word = |cell: &str| cell.split(' ').count() <= 2 && cell.contains(char::is_alphabetic);
    let is_long =
        |row: &&Row| row.filled().count() >= 4 || (rows.len() == 1 && row.filled().count() == 3);
    let is_numbered = cells().count() > rows.len()
        && cells().all(|cell| without_marker(cell) != cell && is_word(without_marker(cell)));
    let is_capitalised = |cell: &str| cell.starts_with(char::is_uppercase);
    // A clue that commas have cut into pieces is longer than its word, or begins with a capital.
    let is_unlike = |row: &Row| {
        differ_in_script(row.cell(0), row.cell(row.cells.len() - 1))
            || row.cell(1).contains(' ')
            || is_capitalised(row.cell(1)) && !is_capitalised(row.cell(0))
    };
    let are_words = cells().filter(|cell| !is_word(cell)).count() * 5 <= cells().count()
        && rows.iter().filter(|row| is_unlike(row)).count() * 2 <= rows.len();
    is_numbered
        || ((rows.len() == 1 || cut.clue_runs_on())
            && are_words
            && rows.iter().filter(is_long).count() * 2 >= rows.len())
}
