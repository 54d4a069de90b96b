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

use hangman_core::Language;
pub use layout::Layout;
pub use names::{Role, role};
use score::Score;
pub use top::{is_heading, is_surely_header};

use super::cut::Cut;
use super::document::{Content, Document, Part, PartName};
use super::markers::is_comment;
use super::markup::{has_bare_bracket, has_html};
use super::notes::Notes;
use super::table::Row;
use super::{Error, Finding, Options, Result, WarningKind};

/// A guess rests on this many rows, or on this many bytes if they are long.
const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 128 * 1024;
/// Later sheets are read only when they are asked for.
const MOST_PARTS: usize = 20;

/// How a document is read. It leaves nothing to guess.
pub struct Reading {
    pub part: usize,
    pub cut: Cut,
    pub is_html: bool,
    pub layout: Layout,
    pub language: Language,
    /// The header, and the first rows under it.
    pub first_rows: Vec<Vec<String>>,
    /// As the header names it.
    pub clue_language: Option<Language>,
}

/// The first rows of a part, cut in one way.
struct Sample<'a> {
    part: &'a Part,
    cut: Cut,
    is_html: bool,
    rows: Vec<Row<'a>>,
    options: &'a Options,
}

struct Proposal<'a> {
    sample: Sample<'a>,
    layout: Layout,
    score: Score,
    /// What to say if it is taken.
    notes: Notes,
}

pub fn sniff(document: &Document, options: &Options, notes: &mut Notes) -> Result<Reading> {
    let (part, proposal) = match options.sheet {
        Some(sheet) => {
            let part = document
                .parts
                .get(sheet.get() - 1)
                .ok_or(Error::NoSheet(sheet))?;
            (sheet.get() - 1, best_for(part, options)?)
        }
        None => best_part(document, options, notes)?,
    };
    let Proposal {
        sample,
        layout,
        notes: own,
        ..
    } = proposal;
    if let PartName::Sheet(name) = &sample.part.name {
        notes.detect(Finding::Sheet(name.clone()));
    }
    if let Content::Text { .. } = sample.part.content {
        notes.detect(cuts::finding(sample.cut));
    }
    notes.append(own);
    let clue_heading = layout
        .header
        .as_ref()
        .zip(layout.clue)
        .map(|(header, column)| header.cell(column));
    let clue_language = clue_heading.and_then(names::named_language);
    let language = language::choose(&sample, &layout, document.locale.as_ref(), notes);
    let data = sample
        .rows
        .iter()
        .filter(|row| row.line >= layout.first_line)
        .take(crate::SHOWN_ROWS);
    let cells = |row: &Row| {
        (0..layout.column_names.len())
            .map(|column| row.cell(column).chars().take(80).collect())
            .collect()
    };
    Ok(Reading {
        part,
        first_rows: layout.header.iter().chain(data).map(cells).collect(),
        cut: sample.cut,
        is_html: sample.is_html,
        layout,
        language,
        clue_language,
    })
}

/// The columns to choose from: those of the cut that gives the most, whatever is in them.
pub fn columns_of(document: &Document, options: &Options) -> Vec<String> {
    let chosen = options
        .sheet
        .and_then(|sheet| document.parts.get(sheet.get() - 1));
    let Some(part) = chosen.or(document.parts.first()) else {
        return Vec::new();
    };
    let cuts = cuts::propose(part, &sample_lines(part), options).into_iter();
    let names =
        cuts.map(|cut| arrange::column_names(None, &Sample::new(part, cut, false, options).rows));
    names.max_by_key(Vec::len).unwrap_or_default()
}

fn sample_lines(part: &Part) -> Vec<(usize, &str)> {
    part.lines(SAMPLE_BYTES)
        .filter(|(_, line)| !line.trim().is_empty() && !is_comment(line))
        .take(SAMPLE_ROWS)
        .collect()
}

fn best_part<'a>(
    document: &'a Document,
    options: &'a Options,
    notes: &mut Notes,
) -> Result<(usize, Proposal<'a>)> {
    let mut first_error = None;
    let mut proposals = Vec::new();
    for (index, part) in document.parts.iter().enumerate().take(MOST_PARTS) {
        match best_for(part, options) {
            Ok(proposal) => proposals.push((index, proposal)),
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    let worth = |proposal: &Proposal| proposal.score.of_part(&proposal.sample.part.name);
    let first_lines: Vec<(usize, usize)> = proposals
        .iter()
        .filter_map(|(index, proposal)| Some((*index, proposal.sample.rows.first()?.line)))
        .collect();
    let better = |best: (usize, Proposal<'a>), next: (usize, Proposal<'a>)| {
        if worth(&next.1) > worth(&best.1) * weights::LATER_PART_MARGIN {
            next
        } else {
            best
        }
    };
    let (chosen, proposal) = proposals
        .into_iter()
        .reduce(better)
        .ok_or(first_error.unwrap_or_else(|| notes.clone().into_error()))?;
    for (index, line) in first_lines
        .into_iter()
        .filter(|&(index, _)| index != chosen)
    {
        let name = document.parts[index].name.clone();
        notes.warn(
            line,
            WarningKind::OtherPart {
                name,
                number: index + 1,
            },
        );
    }
    Ok((chosen, proposal))
}

/// Among equals the earlier cut wins.
fn best_for<'a>(part: &'a Part, options: &'a Options) -> Result<Proposal<'a>> {
    let lines = sample_lines(part);
    let is_html = part.hints.is_html.unwrap_or_else(|| is_html(part, &lines));
    let mut first_error = None;
    let mut proposals = Vec::new();
    for cut in cuts::propose(part, &lines, options) {
        match propose(Sample::new(part, cut, is_html, options), &lines) {
            Ok(proposal) => proposals.push(proposal),
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    proposals.sort_by(|a, b| b.score.total.total_cmp(&a.score.total));
    let mut ranked = proposals.into_iter();
    let mut best = ranked.next().ok_or(first_error.unwrap_or(Error::Empty))?;
    let rival = ranked.find(|other| {
        other.score.total >= best.score.total * weights::CLOSE_RIVAL
            && other.score.differs_from(&best.score)
    });
    if let Some(taken) = best.sample.cut.separator()
        && let Some(other) = rival.and_then(|rival| rival.sample.cut.separator())
    {
        best.notes.warn(
            best.layout.first_line,
            WarningKind::GuessedSeparator { taken, other },
        );
    }
    Ok(best)
}

fn propose<'a>(sample: Sample<'a>, lines: &[(usize, &str)]) -> Result<Proposal<'a>> {
    let mut notes = Notes::default();
    cuts::warn_of_doubts(sample.cut, lines, sample.options, &mut notes);
    let (layout, mut score) = arrange::arrange(&sample, &mut notes)?;
    score.total *= cuts::likelihood(sample.cut, lines);
    Ok(Proposal {
        sample,
        layout,
        score,
        notes,
    })
}

impl<'a> Sample<'a> {
    fn new(part: &'a Part, cut: Cut, is_html: bool, options: &'a Options) -> Self {
        let mut bytes = 0;
        let rows = cut
            .rows(part, is_html, SAMPLE_BYTES)
            .filter(|row| !part.is_comment(row))
            .take(SAMPLE_ROWS)
            .take_while(|row| {
                let has_room = bytes <= SAMPLE_BYTES;
                bytes += row.cells.iter().map(|cell| cell.len()).sum::<usize>();
                has_room
            })
            .collect();
        Self {
            part,
            cut,
            is_html,
            rows,
            options,
        }
    }

    fn may_have_titles(&self) -> bool {
        !self.options.has_no_header && !self.part.hints.has_rows_only && self.cut.keeps_lines()
    }
}

fn is_html(part: &Part, lines: &[(usize, &str)]) -> bool {
    if let Content::Text { .. } = part.content {
        return looks_like_html(lines.iter().map(|&(_, line)| line));
    }
    let rows: Vec<Row> = Cut::Whole
        .rows(part, false, SAMPLE_BYTES)
        .take(SAMPLE_ROWS)
        .collect();
    looks_like_html(rows.iter().flat_map(|row| &row.cells).map(AsRef::as_ref))
}

fn looks_like_html<'a>(mut texts: impl Iterator<Item = &'a str> + Clone) -> bool {
    texts.clone().any(has_html) && !texts.any(has_bare_bracket)
}
