//! Makes entries of rows, one at a time, and accounts for every row that it leaves out.

use std::borrow::Cow;
use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::hash::BuildHasher;

use hangman_core::words::Entry;
use hangman_core::{Clue, Language, Solution};
use icu_casemap::CaseMapper;

use super::clean::{bare_word, without_label, without_marker};
use super::columns::Layout;
use super::top::is_heading;
use super::{Error, Finding, List, MOST_ENTRIES, Options, Result, Row, Skip, Warning, WarningKind};
use crate::text::printable;

/// The rows that are held back to find the layout from.
const SAMPLE: usize = 200;

pub struct Collector<'a> {
    pub options: &'a Options,
    /// The language that the file itself names.
    pub language: Option<Language>,
    /// Columns that the file itself marks as no words or clues.
    pub hidden: Vec<usize>,
    /// The format has no titles or headers.
    pub has_rows_only: bool,
    /// What joins the pieces of a clue that the separator cut.
    pub joint: Option<&'static str>,
    /// In a typed list the clue runs to the end of the line.
    pub clue_runs_on: bool,
    sample: Vec<Row<'static>>,
    layout: Option<Layout>,
    /// The line of each word, by its hash: the words themselves would double the memory.
    lines: HashMap<u64, usize>,
    shortened: usize,
    bytes: usize,
    list: List,
}

impl<'a> Collector<'a> {
    pub fn new(options: &'a Options, file_size: usize) -> Self {
        // Room that is never used costs no memory, whereas growing would hold two copies at once.
        let entries = Vec::with_capacity(MOST_ENTRIES.min(file_size / 4));
        Self {
            options,
            language: None,
            hidden: Vec::new(),
            has_rows_only: false,
            joint: None,
            clue_runs_on: false,
            sample: Vec::new(),
            layout: None,
            lines: HashMap::new(),
            shortened: 0,
            bytes: 0,
            list: List {
                entries,
                ..List::default()
            },
        }
    }

    pub fn detect(&mut self, finding: Finding) {
        self.list.findings.push(finding);
    }

    pub fn warn(&mut self, line: usize, kind: impl Into<WarningKind>) {
        if self.list.warnings.len() <= MOST_ENTRIES {
            self.list.warnings.push(Warning {
                line,
                kind: kind.into(),
            });
        }
    }

    pub fn has_rows(&self) -> bool {
        self.bytes > 0
    }

    pub fn push(&mut self, row: Row<'_>) -> Result<()> {
        if row.filled().next().is_none() {
            return Ok(());
        }
        // A workbook can use one long text in many cells. Legacy text can triple as UTF-8.
        self.bytes += row.cells.iter().map(|cell| cell.len()).sum::<usize>();
        if self.bytes > 3 * self.options.most_bytes() {
            return Err(Error::TooLarge(self.options.most_bytes()));
        }
        if let Some(layout) = self.layout.take() {
            self.add(&row, &layout);
            self.layout = Some(layout);
        } else {
            let cells = row
                .cells
                .into_iter()
                .map(|cell| Cow::Owned(cell.into_owned()))
                .collect();
            self.sample.push(Row {
                line: row.line,
                cells,
            });
            if self.sample.len() == SAMPLE {
                self.settle()?;
            }
        }
        if self.list.entries.len().max(self.list.warnings.len()) > MOST_ENTRIES {
            Err(Error::TooMany)
        } else {
            Ok(())
        }
    }

    pub fn finish(mut self) -> Result<List> {
        if !self.sample.is_empty() {
            self.settle()?;
        }
        if self.shortened > 0 {
            self.detect(Finding::Shortened(self.shortened));
        }
        self.list.warnings.sort_by_key(|warning| warning.line);
        if !self.list.entries.is_empty() {
            return Ok(self.list);
        }
        let first_skip =
            self.list
                .warnings
                .into_iter()
                .find_map(|Warning { line, kind }| match kind {
                    WarningKind::Skipped(skip) => Some(Error::NoEntry { line, skip }),
                    _ => None,
                });
        Err(first_skip.unwrap_or(Error::Empty))
    }

    /// Decides the columns and the language, and lets the held rows through.
    fn settle(&mut self) -> Result<()> {
        let rows = std::mem::take(&mut self.sample);
        let layout = Layout::of(&rows, self)?;
        let data = &rows[layout.skipped..];
        let by_script = || {
            Language::of_script(
                &data
                    .iter()
                    .map(|row| row.cell(layout.word))
                    .collect::<String>(),
            )
        };
        self.list.language = self
            .options
            .language
            .clone()
            .or(self.language.take())
            .or_else(by_script)
            .unwrap_or_default();

        let width = data
            .iter()
            .filter_map(|row| row.filled().last())
            .map(|(column, _)| column + 1)
            .max()
            .unwrap_or(0);
        let first_of = |column| {
            rows[layout.skipped - usize::from(layout.header.is_some())..]
                .iter()
                .map(move |row| row.cell(column))
                .find(|cell| !cell.is_empty())
        };
        self.list.columns = (0..width)
            .map(|column| first_of(column).unwrap_or_default().to_owned())
            .collect();
        if layout.header.is_some() {
            self.detect(Finding::Header {
                line: rows[layout.skipped - 1].line,
            });
        }
        for (role, column) in [
            (
                Finding::WordColumn as fn(usize) -> Finding,
                Some(layout.word),
            ),
            (Finding::ClueColumn, layout.clue),
            (Finding::CategoryColumn, layout.category),
        ] {
            if let Some(column) =
                column.filter(|&column| width > 1 && column < width && !layout.is_grid)
            {
                self.detect(role(column + 1));
            }
        }
        self.detect(Finding::Language(self.list.language.clone()));
        for row in data {
            self.add(row, &layout);
        }
        self.layout = Some(layout);
        Ok(())
    }

    fn add(&mut self, row: &Row<'_>, layout: &Layout) {
        if layout.header.as_ref().is_some_and(|(names, _)| {
            names.len() > 1 && row.filled().map(|(_, cell)| cell).eq(names)
        }) {
            return self.warn(row.line, Skip::RepeatedHeader);
        }
        if let [(_, cell)] = row.filled().take(2).collect::<Vec<_>>()[..]
            && is_heading(cell)
            && !self.options.has_no_header
        {
            return self.warn(row.line, Skip::Heading);
        }
        if layout.is_grid {
            return row
                .filled()
                .for_each(|(column, _)| self.add_entry(row, layout, column));
        }
        self.add_entry(row, layout, 0);
        for &offset in layout
            .copies
            .iter()
            .filter(|&offset| !row.cell(layout.word + offset).is_empty())
        {
            self.add_entry(row, layout, offset);
        }
    }

    /// Adds the entry whose columns stand `offset` to the right of the layout's.
    fn add_entry(&mut self, row: &Row<'_>, layout: &Layout, offset: usize) {
        match self.word(row, layout.word + offset, layout) {
            Ok(word) => {
                let clue = layout
                    .clue
                    .and_then(|column| self.clue(row, column + offset, layout, &word));
                let entry = Entry::from(word).with_clue(clue);
                self.list.entries.push(match layout.category {
                    Some(column) => entry.with_category(row.cell(column + offset)),
                    None => entry,
                });
            }
            Err(reason) => self.warn(row.line, reason),
        }
    }

    fn word(
        &mut self,
        row: &Row<'_>,
        column: usize,
        layout: &Layout,
    ) -> std::result::Result<Solution, Skip> {
        let cell = row.cell(column);
        if cell.is_empty() {
            return Err(Skip::EmptyColumn(column + 1));
        }
        let mut text = without_label(cell)
            .filter(|_| layout.is_labelled)
            .unwrap_or(without_marker(cell));
        if let Some((heading, first)) = text
            .split_once(": ")
            .filter(|_| layout.is_grid && column == 0)
        {
            self.warn(row.line, Skip::HeadingBeforeWords(heading.to_owned()));
            text = first;
        }
        let bare = bare_word(text);
        let word = Solution::lenient(&bare).map_err(|error| Skip::Unplayable {
            cell: cell.chars().take(41).collect(),
            error,
        })?;
        let folded = CaseMapper::new()
            .fold_string(&self.list.language.lower(word.as_str()))
            .into_owned();
        match self.lines.entry(self.lines.hasher().hash_one(folded)) {
            Slot::Occupied(first) => {
                return Err(Skip::Duplicate { line: *first.get() });
            }
            Slot::Vacant(slot) => slot.insert(row.line),
        };
        self.shortened += usize::from(bare != text && text.contains(['(', '[', '{', '/']));
        Ok(word)
    }

    fn clue(
        &mut self,
        row: &Row<'_>,
        column: usize,
        layout: &Layout,
        word: &Solution,
    ) -> Option<Clue> {
        let runs_on = match layout.header {
            Some((_, width)) => column + 1 == width,
            None => self.clue_runs_on && self.options.clue_column.is_none() && column > layout.word,
        };
        let mut text = match self.joint.filter(|_| runs_on) {
            Some(joint) => row
                .filled()
                .filter(|&(own, _)| own >= column)
                .map(|(_, cell)| cell)
                .collect::<Vec<_>>()
                .join(joint),
            None => row.cell(column).to_owned(),
        };
        if text.is_empty() {
            return None;
        }
        if text.chars().nth(Clue::MAX_CHARS).is_some() {
            self.warn(row.line, WarningKind::ClueCut);
            text = text
                .chars()
                .take(Clue::MAX_CHARS - 1)
                .chain(['…'])
                .collect();
        }
        let clue = Clue::new(&text).or_else(|error| {
            self.warn(row.line, WarningKind::ClueChanged(error));
            Clue::new(&printable(&text))
        });
        let clue = clue.ok()?;
        let masked = clue.without(word, &self.list.language);
        if masked != clue {
            self.warn(row.line, WarningKind::ClueMasked);
        }
        Some(masked)
    }
}
