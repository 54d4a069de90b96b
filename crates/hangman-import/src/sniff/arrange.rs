//! Finds the layout of a sample: its titles, its header, and whether it is a grid or has columns.

use super::layout::{Layout, is_sentence};
use super::names::{is_surely_header, role};
use super::score::Score;
use super::top::{header_row, is_heading, title_rows};
use super::{Reading, Sample, columns, width};
use crate::markers::without_marker;
use crate::notes::Notes;
use crate::table::Row;
use crate::unsplit::differ_in_script;
use crate::word::{has_capital, word_count};
use crate::{Column, Columns, Cut, Entries, Error, Finding, PartName, Result, Separator, Skip};
use crate::{WarningKind, pictures, share};

pub fn arrange(sample: Sample<'_>, mut notes: Notes) -> Result<Reading<'_>> {
    let (options, hints, rows) = (sample.options, &sample.part.hints, &sample.rows);
    let (header, data) = split_top(&sample, &mut notes);
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if widest > 2 && runs_across(rows) {
        notes.warn(rows[0].line, WarningKind::RunsAcross);
    }
    let mut chosen = [options.column, options.clue_column].into_iter().flatten();
    if let Some(beyond) = chosen.find(|column| column.get() > widest) {
        return Err(Error::NoColumn(beyond));
    }
    let last_line = rows.last().map_or(0, |row| row.line);
    let mut layout = Layout {
        first_line: data.first().map_or(last_line + 1, |row| row.line),
        header: header.map(Row::to_static),
        has_headings: sample.may_have_titles(),
        width: width(data),
        is_grid: options.entries == Some(Entries::Cells),
        ..Layout::default()
    };
    let is_stated = header.is_some() || hints.has_rows_only || !hints.hidden.is_empty();
    let may_be_grid = options.leaves_entries_open() && !is_stated;
    match data {
        [headings, first, ..] if may_be_grid && heads_lists(headings) => {
            notes.warn(headings.line, Skip::Heading);
            (layout.first_line, layout.is_grid) = (first.line, true);
        }
        [first, ..] if may_be_grid && is_grid(data, sample.cut) => {
            notes.warn(first.line, WarningKind::GuessedGrid);
            layout.is_grid = true;
        }
        _ => {}
    }
    let all_words = Columns(vec![Column::Word; layout.width]);
    let (mut layout, score) = if layout.is_grid {
        Score::of(data, layout.with_roles(all_words, data), sample.cut)
    } else if options.columns.0.is_empty() {
        columns::guess(layout, data, &sample, &mut notes)
    } else {
        Score::of(
            data,
            layout.with_roles(options.columns.clone(), data),
            sample.cut,
        )
    };
    // A worksheet may lay out its words in a table, and then its "clues" are single words.
    let is_all_words = |clue| data.iter().all(|row| !row.cell(clue).contains(' '));
    if may_be_grid
        && sample.part.name == PartName::Tables
        && layout.clue().is_some_and(is_all_words)
    {
        notes.warn(layout.first_line, WarningKind::GuessedNoWordBank);
    }
    note_habits(&mut layout, data, &sample);
    report(&layout, &mut notes);
    Ok(Reading {
        sample,
        layout,
        score,
        notes,
    })
}

/// Fills in how the entries look, by which a row that is none will be told.
fn note_habits(layout: &mut Layout, data: &[Row<'_>], sample: &Sample<'_>) {
    let (options, word) = (sample.options, layout.word);
    let runs_on = |clue| match &layout.header {
        Some(header) => clue + 1 == header.cells.len(),
        None => sample.cut.clue_runs_on() && options.clue_column.is_none() && clue > word,
    };
    layout.clue_runs_on = layout.clue().is_some_and(runs_on) && options.columns.0.is_empty();
    let words = data.iter().flat_map(|row| layout.words_of(row));
    layout.has_pictures_in_words = pictures::stand_beside(words);
    layout.longest_entry = longest_entry(data, layout, sample.cut);
    let mut with_clues = data.iter().filter(|row| row.cells.len() > 1);
    layout.is_capitalised = with_clues.all(|row| has_capital(layout.unlabelled(row.cell(word))));
    layout.has_topic_rows = has_topic_rows(&sample.rows, data, word);
    if layout.has_headings && options.entries.is_none() {
        layout.shortest_instruction = shortest_instruction(data, word);
    }
}

fn report(layout: &Layout, notes: &mut Notes) {
    if let Some(header) = layout.header.as_ref().filter(|header| header.line > 0) {
        notes.detect(Finding::Header(header.line));
    }
    if layout.width > 1 && !layout.is_grid {
        let number = |role| Some(layout.roles.first(role).filter(|&own| own < layout.width)? + 1);
        let found = &mut notes.findings;
        found.extend(number(Column::Word).map(Finding::WordColumn));
        found.extend(number(Column::Clue).map(Finding::ClueColumn));
        found.extend(number(Column::Category).map(Finding::CategoryColumn));
    }
}

/// The header and the rows below it. Titles are reported.
fn split_top<'a>(sample: &'a Sample, notes: &mut Notes) -> (Option<&'a Row<'a>>, &'a [Row<'a>]) {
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

/// Whether there are several bare rows, each with a capital and with entries in lower case under it.
fn has_topic_rows(rows: &[Row<'_>], data: &[Row<'_>], word: usize) -> bool {
    let is_topic = |row: &Row| row.only_cell().is_some_and(has_capital);
    let is_small = |row: &Row| row.cell(word).starts_with(char::is_lowercase);
    // Among bare words, only a row in capitals stands out enough.
    let is_loud = |cell: &str| cell.len() > 3 && !cell.contains(char::is_lowercase);
    let mut topics = rows.iter().filter(|row| is_topic(row));
    let may_be_bare = rows.first().is_some_and(is_topic) && topics.all(|row| is_loud(row.cell(0)));
    let is_entry = |row: &Row| (may_be_bare || row.only_cell().is_none()) && is_small(row);
    let mut groups = data.split(is_topic).skip(1);
    rows.iter().filter(|row| is_topic(row)).count() > 1
        && groups.all(|under| under.len() > 1 && under.iter().all(is_entry))
}

fn shortest_instruction(data: &[Row<'_>], word: usize) -> Option<usize> {
    let cells = || data.iter().map(|row| row.cell(word));
    let numbered = cells().filter(|&cell| without_marker(cell) != cell).count();
    if numbered >= 3 && numbered * 2 >= data.len() {
        return Some(2);
    }
    let short = share(cells(), |cell| !is_sentence(cell) && word_count(cell) <= 3);
    (short >= 2.0 / 3.0).then_some(5)
}

/// Whether the header stands in the first column, with an entry in each of the others.
fn runs_across(rows: &[Row<'_>]) -> bool {
    (2..=3).contains(&rows.len()) && rows.iter().all(|row| role(row.cell(0)).is_some())
}

/// Whether each column is a list of its own: `Week 1`, `Week 2`.
fn heads_lists(row: &Row<'_>) -> bool {
    row.texts().count() > 1 && row.texts().all(is_heading)
}

/// The most words that an entry has, in a list where most have a clue that may go on in the next line.
fn longest_entry(data: &[Row<'_>], layout: &Layout, cut: Cut) -> Option<usize> {
    let clue = layout.clue().filter(|&clue| clue > layout.word)?;
    let separator = cut.separator().filter(|_| cut.keeps_lines())?;
    let with_clues = || data.iter().filter(|row| !row.cell(clue).is_empty());
    let lengths = with_clues().map(|row| word_count(row.cell(layout.word)));
    // Only Quizlet's exports, with their tabs, have no entry without a separator.
    let leeway = usize::from(separator != Separator::Tab);
    (with_clues().count() * 2 >= data.len()).then_some(lengths.max()?.max(2) + leeway)
}

/// Whether the words run across the page: in one row, each with its own number, or in typed lines of many.
fn is_grid(rows: &[Row<'_>], cut: Cut) -> bool {
    let cells = || rows.iter().flat_map(Row::texts);
    let is_word = |cell: &str| word_count(cell) <= 2 && cell.contains(char::is_alphabetic);
    let is_numbered = cells().count() > rows.len()
        && cells().all(|cell| without_marker(cell) != cell && is_word(without_marker(cell)));
    // A clue that commas have cut into pieces is longer than its word, or begins with a capital.
    let is_unlike = |row: &Row| {
        differ_in_script(row.cell(0), row.cell(row.cells.len() - 1))
            || row.cell(1).contains(' ')
            || has_capital(row.cell(1)) && !has_capital(row.cell(0))
    };
    let are_words = share(cells(), is_word) >= 0.8 && share(rows, is_unlike) <= 0.5;
    let fewest = if rows.len() == 1 { 3 } else { 4 };
    let are_long = share(rows, |row| row.texts().count() >= fewest) >= 0.5;
    // Dashes stand between a verb's forms and its meaning, and not between words.
    let may_run = (rows.len() == 1 || cut.clue_runs_on()) && cut != Cut::Typed(Separator::Dash);
    is_numbered || (may_run && are_words && are_long)
}
