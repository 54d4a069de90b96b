//! Makes entries as a [`Reading`] says, and accounts for every row that it leaves out.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::hash::BuildHasher;

use hangman_core::words::{self, Entry};
use hangman_core::{PromptField, Solution};
use icu_casemap::CaseMapper;

use super::document::{Document, Part};
use super::raw_entry::RawEntry;

use super::notes::Notes;
use super::sniff::Reading;
use super::table::Row;
use super::word::{bare_word, other_forms};
use super::{Column, Error, Finding, Imported, Result, Separator, Skip, WarningKind, language};

/// Far more than any entry has. The rest of a longer cell is not even cleaned.
const LONGEST_CELL: usize = 2048;

#[derive(Clone, Copy)]
pub enum Limit {
    /// More entries than this are an error.
    Most(usize),
    /// Reading stops after this many.
    First(usize),
}

pub fn read(
    document: &Document,
    reading: Reading,
    notes: Notes,
    limit: Limit,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Imported> {
    let (Limit::Most(most) | Limit::First(most)) = limit;
    let part = &document.parts[reading.part];
    let reader = Reader {
        reading: &reading,
        part,
        // Room that is never used costs no memory, whereas growing would hold two copies at once.
        entries: Vec::with_capacity(most.min(part.size() / 4)),
        lines: HashMap::new(),
        shortened: 0,
        lost: 0,
        headings: Vec::new(),
        notes,
    };
    let Reader {
        mut entries,
        mut notes,
        headings,
        ..
    } = reader.read(limit, is_cancelled)?;
    let title = use_headings(&headings, &mut entries);
    Ok(Imported {
        title,
        doubt: None,
        roles: reading.layout.roles(),
        first_rows: reading.first_rows,
        list: words::List {
            clue_language: reading
                .clue_language
                .or_else(|| language::of_clues(&entries, &reading.language)),
            ..words::List::new(reading.language, entries)
        },
        warnings: notes.take_warnings(),
        findings: notes.findings,
        columns: reading.layout.column_names,
        parts: document
            .parts
            .iter()
            .map(|part| part.name.clone())
            .collect(),
    })
}

/// A heading that no entry stands above is the title, unless it is the first of several topics. Those are categories.
fn use_headings(headings: &[(usize, String)], entries: &mut [Entry]) -> Option<String> {
    let at_top = headings.iter().take_while(|(start, _)| *start == 0).count();
    let has_topics = headings[at_top..]
        .iter()
        .any(|(start, _)| *start < entries.len());
    let ends = headings
        .iter()
        .skip(1)
        .map(|(start, _)| *start)
        .chain([entries.len()]);
    for ((start, topic), end) in headings.iter().zip(ends).filter(|_| has_topics) {
        for entry in entries[*start..end]
            .iter_mut()
            .filter(|entry| entry.prompt().get(PromptField::Category).is_none())
        {
            _ = entry.prompt_mut().set(PromptField::Category, topic);
        }
    }
    (at_top > usize::from(has_topics)).then(|| headings[0].1.clone())
}

struct Reader<'a> {
    reading: &'a Reading,
    part: &'a Part,
    entries: Vec<Entry>,
    /// The line of each word, by its hash: the words themselves would double the memory.
    lines: HashMap<[u8; 8], u32>,
    shortened: usize,
    /// The rows whose word could not be used.
    lost: usize,
    /// Each after the number of entries above it.
    headings: Vec<(usize, String)>,
    notes: Notes,
}

impl Reader<'_> {
    fn read(mut self, limit: Limit, is_cancelled: &dyn Fn() -> bool) -> Result<Self> {
        let Reading {
            cut,
            is_html,
            layout,
            ..
        } = self.reading;
        let mut rows = cut.rows(self.part, *is_html, usize::MAX).peekable();
        while let Some(mut row) = rows.next() {
            if is_cancelled() {
                return Err(Error::Cancelled);
            }
            let mut last_line = row.line;
            while let Some(rest) =
                rows.next_if(|next| next.line == last_line + 1 && layout.continues(&row, next))
            {
                self.join(&mut row, &rest);
                last_line = rest.line;
            }
            self.add(&row);
            match limit {
                Limit::Most(most) if self.lines.len().max(self.notes.count()) > most => {
                    return Err(Error::TooMany(most));
                }
                Limit::First(count) if self.entries.len() >= count => {
                    self.entries.truncate(count);
                    break;
                }
                _ => {}
            }
        }
        self.finish()
    }

    fn finish(mut self) -> Result<Self> {
        if self.lines.is_empty() {
            return Err(self.notes.into_error());
        }
        if self.shortened > 0 {
            self.notes.detect(Finding::Shortened(self.shortened));
        }
        if self.lost > self.lines.len().max(3) && self.reading.layout.column_names.len() > 1 {
            let kind = WarningKind::MostRowsLost {
                kept: self.lines.len(),
                rows: self.lines.len() + self.lost,
            };
            self.notes.warn(self.reading.layout.first_line, kind);
        }
        let layout = &self.reading.layout;
        let bare = self
            .entries
            .iter()
            .filter(|entry| entry.prompt().is_bare())
            .count();
        if bare * 3 >= self.entries.len()
            && layout
                .roles()
                .0
                .iter()
                .skip(layout.word)
                .any(|&role| role == Column::Ignore)
            && bare < self.entries.len()
        {
            self.notes.warn(
                layout.first_line,
                WarningKind::ManyWithoutClue {
                    bare,
                    words: self.entries.len(),
                },
            );
        }
        Ok(self)
    }

    fn note_heading(&mut self, row: &Row<'_>) {
        const LONGEST: usize = 60;
        let text = row
            .only_cell()
            .unwrap_or_default()
            .trim_matches(['#', ':', '*', ' ']);
        if text.starts_with(char::is_alphanumeric) && text.chars().nth(LONGEST).is_none() {
            self.headings.push((self.entries.len(), text.to_owned()));
        }
    }

    /// Adds a bare line to the clue above it.
    fn join(&mut self, row: &mut Row<'_>, rest: &Row<'_>) {
        if let Some(column) = self.reading.layout.clue {
            if row.cell(column).len() < LONGEST_CELL {
                row.put(column, &format!("{} {}", row.cell(column), rest.cell(0)));
            }
            self.notes.warn(rest.line, WarningKind::JoinedToClue);
        }
    }

    fn add(&mut self, row: &Row<'_>) {
        let layout = &self.reading.layout;
        if self.part.is_comment(row) {
            if !row.cells[0].starts_with("```") {
                self.notes.warn(row.line, Skip::Comment);
                self.note_heading(row);
            }
            return;
        }
        if row.line < layout.first_line {
            if layout
                .header
                .as_ref()
                .is_none_or(|header| header.line != row.line)
            {
                self.note_heading(row);
            }
            return;
        }
        if layout.repeats_header(row) {
            return self.notes.warn(row.line, Skip::RepeatedHeader);
        }
        if layout.is_heading(row) {
            self.note_heading(row);
            return self.notes.warn(row.line, Skip::Heading);
        }
        if layout.is_instruction(row) {
            return self.notes.warn(row.line, Skip::Instruction);
        }
        let holds_lines = |cell: &str| cell.contains('\t') && cell.contains(['\r', '\n']);
        if self.reading.cut.separator() == Some(Separator::Tab)
            && row.filled().any(|(_, cell)| holds_lines(cell))
        {
            self.notes.warn(row.line, WarningKind::OpenQuote);
        }
        if layout.is_grid {
            return row
                .filled()
                .for_each(|(column, _)| self.add_entry(row, column));
        }
        self.add_entry(row, 0);
        for &offset in &layout.copies {
            if !row.cell(layout.word + offset).is_empty() {
                self.add_entry(row, offset);
            }
        }
    }

    /// Adds the entry whose columns stand `offset` to the right of the layout's.
    fn add_entry(&mut self, row: &Row<'_>, offset: usize) {
        let layout = &self.reading.layout;
        match self.word(row, layout.word + offset) {
            Ok((word, also)) => {
                let cells = RawEntry {
                    also,
                    line: row.line,
                    word,
                    clue: layout
                        .clue_of(row)
                        .map(|column| self.reading.clue_text(row, column + offset))
                        .unwrap_or_default(),
                    picture: layout.picture_of(row, offset),
                    fields: layout
                        .fields
                        .iter()
                        .map(|(&field, column)| (field, row.cell(column + offset)))
                        .collect(),
                };
                self.entries
                    .push(cells.finish(&self.reading.language, &mut self.notes));
            }
            Err(reason) => {
                self.lost += 1;
                self.notes.warn(row.line, reason);
            }
        }
    }

    fn word(
        &mut self,
        row: &Row<'_>,
        column: usize,
    ) -> std::result::Result<(Solution, Vec<String>), Skip> {
        let layout = &self.reading.layout;
        let cell = row.cell(column);
        if cell.is_empty() {
            return Err(Skip::EmptyColumn(column + 1));
        }
        if row
            .cells
            .iter()
            .any(|cell| cell.starts_with("image-occlusion:"))
        {
            return Err(Skip::ImageOcclusion);
        }
        let mut text = layout.unlabelled(&cell[..cell.floor_char_boundary(LONGEST_CELL)]);
        if layout.is_grid
            && column == 0
            && let Some((heading, first)) = text.split_once(": ")
        {
            self.notes
                .warn(row.line, Skip::HeadingBeforeWords(heading.to_owned()));
            text = first;
        }
        let (bare, is_shortened) = bare_word(text);
        let word = Solution::lenient(&bare).map_err(|error| Skip::Unplayable {
            cell: cell.chars().take(41).collect(),
            error,
        })?;
        let lower = self.reading.language.lower(word.as_str());
        let hash = self
            .lines
            .hasher()
            .hash_one(CaseMapper::new().fold_string(&lower));
        match self.lines.entry(hash.to_ne_bytes()) {
            Slot::Occupied(first) => {
                return Err(Skip::Duplicate {
                    line: *first.get() as usize,
                });
            }
            Slot::Vacant(slot) => slot.insert(row.line.try_into().unwrap_or(u32::MAX)),
        };
        self.shortened += usize::from(is_shortened);
        let also = if is_shortened {
            other_forms(text, word.as_str(), &self.reading.language)
        } else {
            Vec::new()
        };
        Ok((word, also))
    }
}

impl Reading {
    fn clue_text(&self, row: &Row<'_>, column: usize) -> String {
        match self
            .cut
            .joint()
            .filter(|_| self.layout.clue_runs_on && row.cells.len() > column + 1)
        {
            Some(joint) => {
                let pieces = row.filled().filter(|&(own, _)| own >= column);
                pieces.map(|(_, cell)| cell).collect::<Vec<_>>().join(joint)
            }
            None => row.cell(column).to_owned(),
        }
    }
}
