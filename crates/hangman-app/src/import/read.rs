//! Makes entries as a [`Reading`] says, and accounts for every row that it leaves out.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::hash::BuildHasher;

use hangman_core::words::Entry;
use hangman_core::{Clue, Solution};
use icu_casemap::CaseMapper;

use super::cut::is_comment;
use super::document::{Content, Document};
use super::notes::Notes;
use super::sniff::{Reading, is_heading};
use super::table::Row;
use super::word::bare_word;
use super::{Error, Finding, List, MOST_ENTRIES, Result, Separator, Skip, WarningKind};
use crate::text::printable;

/// Far more than any entry has. The rest of a longer cell is not even cleaned.
const LONGEST_CELL: usize = 2048;

pub fn read(document: &Document<'_>, reading: Reading, notes: Notes) -> Result<List> {
    let part = &document.parts[reading.part];
    let mut reader = Reader {
        reading: &reading,
        is_text: matches!(part.content, Content::Text { .. }),
        // Room that is never used costs no memory, whereas growing would hold two copies at once.
        entries: Vec::with_capacity(MOST_ENTRIES.min(part.size() / 4)),
        lines: HashMap::new(),
        shortened: 0,
        lost: 0,
        notes,
    };
    let mut rows = reading
        .cut
        .rows(part, reading.is_html, usize::MAX)
        .peekable();
    while let Some(mut row) = rows.next() {
        let mut last_line = row.line;
        while let Some(rest) =
            rows.next_if(|next| next.line == last_line + 1 && reading.layout.continues(&row, next))
        {
            reader.join(&mut row, &rest);
            last_line = rest.line;
        }
        reader.add(&row);
        if reader.entries.len().max(reader.notes.count()) > MOST_ENTRIES {
            return Err(Error::TooMany);
        }
    }
    let (entries, mut notes) = reader.finish()?;
    Ok(List {
        entries,
        language: reading.language,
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
    is_text: bool,
    entries: Vec<Entry>,
    /// The line of each word, by its hash: the words themselves would double the memory.
    lines: HashMap<u64, usize>,
    shortened: usize,
    /// The rows whose word could not be used.
    lost: usize,
    notes: Notes,
}

impl Reader<'_> {
    fn finish(mut self) -> Result<(Vec<Entry>, Notes)> {
        if self.entries.is_empty() {
            return Err(self.notes.into_error());
        }
        if self.shortened > 0 {
            self.notes.detect(Finding::Shortened(self.shortened));
        }
        if self.lost > self.entries.len().max(3) && self.reading.layout.column_names.len() > 1 {
            let kind = WarningKind::MostRowsLost {
                kept: self.entries.len(),
                rows: self.entries.len() + self.lost,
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
        if self.is_text && row.cells.len() == 1 && is_comment(&row.cells[0]) {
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
            Ok(word) => {
                let clue = layout
                    .clue
                    .and_then(|column| self.clue(row, column + offset, &word));
                let entry = Entry::from(word).with_clue(clue);
                self.entries.push(match layout.category {
                    Some(column) => entry.with_category(row.cell(column + offset)),
                    None => entry,
                });
            }
            Err(reason) => {
                self.lost += 1;
                self.notes.warn(row.line, reason);
            }
        }
    }

    fn word(&mut self, row: &Row<'_>, column: usize) -> std::result::Result<Solution, Skip> {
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
        match self.lines.entry(hash) {
            Slot::Occupied(first) => return Err(Skip::Duplicate { line: *first.get() }),
            Slot::Vacant(slot) => slot.insert(row.line),
        };
        self.shortened += usize::from(is_shortened);
        Ok(word)
    }

    fn clue(&mut self, row: &Row<'_>, column: usize, word: &Solution) -> Option<Clue> {
        let joint = self
            .reading
            .cut
            .joint()
            .filter(|_| self.reading.layout.clue_runs_on);
        let mut text = match joint {
            Some(joint) => {
                let pieces = row.filled().filter(|&(own, _)| own >= column);
                pieces.map(|(_, cell)| cell).collect::<Vec<_>>().join(joint)
            }
            None => row.cell(column).to_owned(),
        };
        if text.is_empty() {
            return None;
        }
        if text.chars().nth(Clue::MAX_CHARS).is_some() {
            self.notes.warn(row.line, WarningKind::ClueCut);
            text = text
                .chars()
                .take(Clue::MAX_CHARS - 1)
                .chain(['…'])
                .collect();
        }
        let clue = Clue::new(&text).or_else(|error| {
            self.notes.warn(row.line, WarningKind::ClueChanged(error));
            Clue::new(&printable(&text))
        });
        let clue = clue.ok()?;
        let masked = clue.without_forms_of(word, &self.reading.language);
        if masked != clue {
            self.notes.warn(row.line, WarningKind::ClueMasked);
        }
        Some(masked)
    }
}
