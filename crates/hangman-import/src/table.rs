//! Rows of cells, and the budget that bounds how many a file may hold.

use std::borrow::Cow;
use std::mem::replace;

use itertools::Itertools;

use super::{Cancel, Error, MOST_COLUMNS, Result};

/// No word or clue is this long, and one shared text may fill every cell of a workbook.
const LONGEST_CELL: usize = 4096;

/// A line or a spreadsheet's row.
#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<Cow<'a, str>>,
}

impl<'a> Row<'a> {
    pub fn new(line: usize, cells: impl IntoIterator<Item = impl Into<Cow<'a, str>>>) -> Self {
        let cells = cells.into_iter().map(Into::into).collect();
        Self { line, cells }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The cells that hold anything, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.cells.iter().map(|cell| cell.trim()).enumerate();
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    /// The cells that hold anything.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.filled().map(|(_, cell)| cell)
    }

    pub fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    /// The one cell that holds anything, if there is no other.
    pub fn only_cell(&self) -> Option<&str> {
        self.texts().exactly_one().ok()
    }

    /// The bytes of its text.
    pub fn size(&self) -> usize {
        self.cells.iter().map(|cell| cell.len()).sum()
    }

    pub fn put(&mut self, column: usize, text: &str) {
        if column < MOST_COLUMNS && !text.is_empty() {
            let width = self.cells.len().max(column + 1);
            self.cells.resize(width, Cow::Borrowed(""));
            let start = &text[..text.floor_char_boundary(LONGEST_CELL)];
            self.cells[column] = start.to_owned().into();
        }
    }

    pub fn to_static(&self) -> Row<'static> {
        Row::new(self.line, self.cells.iter().map(ToString::to_string))
    }
}

/// All the cells' text is one string, since a million small ones would triple the memory.
#[derive(Default)]
pub struct Table {
    text: String,
    /// Where each cell ends in the text.
    cell_ends: Vec<u32>,
    /// Each row's line, and how many cells there are up to its end.
    rows: Vec<(u32, u32)>,
}

impl Table {
    pub fn push(&mut self, row: &Row<'_>, budget: &mut Budget) -> Result<()> {
        budget.spend_on(row)?;
        if !row.is_empty() {
            for cell in &row.cells {
                self.text.push_str(cell);
                self.cell_ends.push(narrow(self.text.len()));
            }
            let cells = narrow(self.cell_ends.len());
            self.rows.push((narrow(row.line), cells));
        }
        Ok(())
    }

    pub fn size(&self) -> usize {
        self.text.len()
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut first_cell = 0;
        let mut start = 0;
        self.rows.iter().map(move |&(line, last_cell)| {
            let last_cell = last_cell as usize;
            let ends = &self.cell_ends[replace(&mut first_cell, last_cell)..last_cell];
            let cell = |&end: &u32| &self.text[replace(&mut start, end as usize)..end as usize];
            Row::new(line as usize, ends.iter().map(cell))
        })
    }
}

/// The budget keeps offsets far below this bound, and no spreadsheet has so many rows.
fn narrow(number: usize) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}

/// What is left to spend on one file, over all its parts.
pub struct Budget<'a> {
    /// The limit that an error names.
    pub most_bytes: usize,
    pub packed_bytes: usize,
    cell_bytes: usize,
    pub cells: usize,
    is_cancelled: Cancel<'a>,
}

impl<'a> Budget<'a> {
    pub fn new(most_bytes: usize, is_cancelled: Cancel<'a>) -> Self {
        Self {
            is_cancelled,
            most_bytes,
            packed_bytes: most_bytes,
            // Text in a legacy encoding grows as UTF-8.
            cell_bytes: most_bytes * 2,
            cells: most_bytes / 12,
        }
    }

    pub fn too_large(&self) -> Error {
        Error::TooLarge(self.most_bytes)
    }

    fn spend_on(&mut self, row: &Row<'_>) -> Result<()> {
        if (self.is_cancelled)() {
            return Err(Error::Cancelled);
        }
        let bytes_left = self.cell_bytes.checked_sub(row.size());
        self.cell_bytes = bytes_left.ok_or(self.too_large())?;
        let cells_left = self.cells.checked_sub(row.cells.len().max(1));
        self.cells = cells_left.ok_or(Error::TooManyCells)?;
        Ok(())
    }
}
