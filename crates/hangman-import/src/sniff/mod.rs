//! Works out how to read a document: proposes a few readings, tries each on a sample, and takes the
//! one that gives the most playable, distinct, short words with clues.

mod arrange;
mod columns;
mod cuts;
mod language;
mod layout;
mod names;
mod one_line;
mod score;
mod top;
mod weights;

use itertools::Itertools;
pub use layout::Layout;
pub use names::{Role, is_surely_header, named, role};
use score::Score;

use super::document::{Document, Part, PartName};
use super::markers::is_comment;
use super::markup::{has_bare_bracket, has_html};
use super::notes::Notes;
use super::table::Row;
use super::{Cut, Error, Finding, Options, Result, SHOWN_ROWS, WarningKind};

/// A guess rests on this many rows, or on this many bytes if they are long.
pub const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 128 * 1024;
/// Later sheets are read only when they are asked for.
const MOST_PARTS: usize = 20;

/// The first rows of a part, cut in one way.
pub struct Sample<'a> {
    pub part: &'a Part,
    pub cut: Cut,
    pub is_html: bool,
    rows: Vec<Row<'a>>,
    options: &'a Options,
}

/// One way to read a part.
pub struct Reading<'a> {
    pub sample: Sample<'a>,
    pub layout: Layout,
    score: Score,
    /// What to say if it is taken.
    pub notes: Notes,
}

pub fn sniff<'a>(document: &'a Document, options: &'a Options) -> Result<Reading<'a>> {
    if let Some(sheet) = options.sheet {
        let part = document.parts.get(sheet.get() - 1);
        return best_for(part.ok_or(Error::NoSheet(sheet))?, options);
    }
    let parts = document.parts.iter().take(MOST_PARTS).zip(1..);
    let tries = parts.map(|(part, number)| Ok((best_for(part, options)?, number)));
    let mut readings = successes(tries, document.notes.error())?;
    let worth = |index: usize| readings[index].0.worth_as_part();
    let is_better = |next, best| worth(next) > worth(best) * weights::LATER_PART_MARGIN;
    let better = |best, next| if is_better(next, best) { next } else { best };
    let (mut best, _) = readings.remove((0..readings.len()).fold(0, better));
    for (Reading { sample, .. }, number) in readings {
        if let Some(first) = sample.rows.first() {
            let other = WarningKind::OtherPart(sample.part.name.clone(), number);
            best.notes.warn(first.line, other);
        }
    }
    Ok(best)
}

/// At least one. Otherwise the first error, or with no try at all the `last_resort`.
fn successes<T>(tries: impl Iterator<Item = Result<T>>, last_resort: Error) -> Result<Vec<T>> {
    let (good, errors): (Vec<T>, Vec<Error>) = tries.partition_result();
    let error = errors.into_iter().next().unwrap_or(last_resort);
    Some(good).filter(|good| !good.is_empty()).ok_or(error)
}

/// The first rows by the cut that gives the most columns, whatever is in them.
pub fn widest_rows(document: &Document, options: &Options) -> Vec<Vec<String>> {
    let index = options.sheet.map_or(0, |sheet| sheet.get() - 1);
    let Some(part) = document.parts.get(index).or(document.parts.first()) else {
        return Vec::new();
    };
    let cuts = cuts::propose(part, &sample_lines(part).1, options).into_iter();
    let samples = cuts.map(|cut| Sample::new(part, cut, false, options).rows);
    let rows = samples.max_by_key(|rows| width(rows)).unwrap_or_default();
    shown(rows.iter().take(SHOWN_ROWS), width(&rows))
}

/// Up to the last column that holds anything.
fn width(rows: &[Row<'_>]) -> usize {
    let columns = rows.iter().flat_map(Row::filled);
    columns.map(|(column, _)| column + 1).max().unwrap_or(0)
}

fn shown<'a>(rows: impl Iterator<Item = &'a Row<'a>>, width: usize) -> Vec<Vec<String>> {
    let start = |row: &Row, column| row.cell(column).chars().take(80).collect();
    let cells = |row| (0..width).map(|column| start(row, column)).collect();
    rows.map(cells).collect()
}

/// Their numbers, and their texts.
fn sample_lines(part: &Part) -> (Vec<usize>, Vec<&str>) {
    let lines = part.lines(SAMPLE_BYTES);
    let filled = lines.filter(|(_, line)| !line.trim().is_empty() && !is_comment(line));
    filled.take(SAMPLE_ROWS).unzip()
}

/// Among equals the earlier cut wins.
fn best_for<'a>(part: &'a Part, options: &'a Options) -> Result<Reading<'a>> {
    let (numbers, lines) = sample_lines(part);
    let is_html = part.hints.is_html.unwrap_or_else(|| is_html(part, &lines));
    let try_cut = |cut| {
        let mut notes = Notes::default();
        if let PartName::Sheet(name) = &part.name {
            notes.detect(Finding::Sheet(name.clone()));
        }
        notes
            .findings
            .extend(part.is_text().then_some(Finding::Cut(cut)));
        if let Some((index, doubt)) = cuts::doubt(cut, &lines, options) {
            notes.warn(numbers[index], doubt);
        }
        let mut reading = arrange::arrange(Sample::new(part, cut, is_html, options), notes)?;
        reading.score.total *= cuts::likelihood(cut, &lines);
        Ok(reading)
    };
    let cuts = cuts::propose(part, &lines, options).into_iter();
    let mut others = successes(cuts.map(try_cut), Error::Empty)?;
    others.sort_by(|a, b| b.score.total.total_cmp(&a.score.total));
    let mut best = others.remove(0);
    let rival = others.iter().find(|other| other.score.rivals(&best.score));
    let other = rival.and_then(|rival| rival.sample.cut.separator());
    if let Some((taken, other)) = best.sample.cut.separator().zip(other) {
        let doubt = WarningKind::GuessedSeparator(taken, other);
        best.notes.warn(best.layout.first_line, doubt);
    }
    Ok(best)
}

impl<'a> Sample<'a> {
    fn new(part: &'a Part, cut: Cut, is_html: bool, options: &'a Options) -> Self {
        let mut bytes = 0;
        let has_room = |row: &Row| {
            bytes += row.size();
            bytes - row.size() <= SAMPLE_BYTES
        };
        let rows = cut.rows(part, is_html, SAMPLE_BYTES);
        let rows = rows.filter(|row| !part.is_comment(row)).take(SAMPLE_ROWS);
        Self {
            part,
            cut,
            is_html,
            rows: rows.take_while(has_room).collect(),
            options,
        }
    }

    fn may_have_titles(&self) -> bool {
        !self.options.has_no_header && !self.part.hints.has_rows_only && self.cut.keeps_lines()
    }
}

impl Reading<'_> {
    /// The sample's rows under its titles and header.
    fn data(&self) -> impl Iterator<Item = &Row<'_>> {
        let rows = self.sample.rows.iter();
        rows.filter(|row| row.line >= self.layout.first_line)
    }

    /// The header, and the first rows under it.
    pub fn first_rows(&self) -> Vec<Vec<String>> {
        let header = self.layout.header.iter();
        shown(
            header.chain(self.data().take(SHOWN_ROWS)),
            self.layout.width,
        )
    }
}

fn is_html(part: &Part, lines: &[&str]) -> bool {
    let rows = Cut::Whole
        .rows(part, false, 0)
        .take(SAMPLE_ROWS)
        .collect_vec();
    // A text has no rows in its first 0 bytes, and a table has no lines.
    let texts = || {
        rows.iter()
            .flat_map(Row::texts)
            .chain(lines.iter().copied())
    };
    texts().any(has_html) && !texts().any(has_bare_bracket)
}
