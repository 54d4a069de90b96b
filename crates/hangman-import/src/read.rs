//! Makes entries as a [`Reading`] says, and accounts for every row that it leaves out.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::hash::BuildHasher;

use hangman_core::Solution;
use hangman_core::words::{self, Entry};
use icu_casemap::CaseMapper;

use super::document::{Document, Part};
use super::raw_entry::RawEntry;

use super::notes::Notes;
use super::sniff::{Reading, is_heading};
use super::table::Row;
use super::word::{bare_word, other_forms};
use super::{Error, Finding, Imported, Result, Separator, Skip, WarningKind, language};

/// Far more than any entry has. The rest of a longer cell is not even cleaned.
const LONGEST_CELL: usize = 2048;

pub fn read(
    document: &Document,
    reading: Reading,
    notes: Notes,
    most: usize,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Imported> {
    let part = &document.parts[reading.part];
    let reader = Reader {
        reading: &reading,
        part,
        // Room that is never used costs no memory, whereas growing would hold two copies at once.
        entries: Vec::with_capacity(most.min(part.size() / 4)),
        lines: HashMap::new(),
        shortened: 0,
        lost: 0,
        notes,
    };
    let (entries, mut notes) = reader.read(most, is_cancelled)?;
    Ok(Imported {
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

struct Reader<'a> {
    reading: &'a Reading,
    part: &'a Part,
    entries: Vec<Entry>,
    /// The line of each word, by its hash: the words themselves would double the memory.
    lines: HashMap<[u8; 8], u32>,
    shortened: usize,
    /// The rows whose word could not be used.
    lost: usize,
    notes: Notes,
}

impl Reader<'_> {
    fn read(mut self, most: usize, is_cancelled: &dyn Fn() -> bool) -> Result<(Vec<Entry>, Notes)> {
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
            if self.lines.len().max(self.notes.count()) > most {
                return Err(Error::TooMany(most));
            }
        }
        self.finish()
    }

    fn finish(mut self) -> Result<(Vec<Entry>, Notes)> {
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
        Ok((self.entries, self.notes))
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
            }
            return;
        }
        if row.line < layout.first_line {
            return;
        }
        if layout.repeats_header(row) {
            return self.notes.warn(row.line, Skip::RepeatedHeader);
        }
        if layout.has_headings && row.only_cell().is_some_and(is_heading) {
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
                        .clue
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
