//! Rows of cells, and the budget that bounds how many a file may hold.

use std::borrow::Cow;

use super::{Error, MOST_COLUMNS, Result};

/// No word or clue is this long, and one shared text may fill every cell of a workbook.
const LONGEST_CELL: usize = 4096;

/// A line or a spreadsheet's row.
#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The cells that hold anything, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells
            .iter()
            .map(|cell| cell.trim())
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    /// The one cell that holds anything, if there is no other.
    pub fn only_cell(&self) -> Option<&str> {
        let mut cells = self.filled();
        let (_, first) = cells.next()?;
        cells.next().is_none().then_some(first)
    }

    pub fn put(&mut self, column: usize, text: &str) {
        if column < MOST_COLUMNS && !text.is_empty() {
            let width = self.cells.len().max(column + 1);
            self.cells.resize(width, Cow::Borrowed(""));
            self.cells[column] = text[..text.floor_char_boundary(LONGEST_CELL)]
                .to_owned()
                .into();
        }
    }

    pub fn into_owned(self) -> Row<'static> {
        let cells = self.cells.into_iter().map(|cell| cell.into_owned().into());
        Row {
            line: self.line,
            cells: cells.collect(),
        }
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
            self.rows
                .push((narrow(row.line), narrow(self.cell_ends.len())));
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn size(&self) -> usize {
        self.text.len()
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut first_cell = 0;
        let mut start = 0;
        self.rows.iter().map(move |&(line, last_cell)| {
            let last_cell = last_cell as usize;
            let ends = &self.cell_ends[std::mem::replace(&mut first_cell, last_cell)..last_cell];
            let cell = |&end: &u32| {
                self.text[std::mem::replace(&mut start, end as usize)..end as usize].into()
            };
            Row {
                line: line as usize,
                cells: ends.iter().map(cell).collect(),
            }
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
    is_cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(most_bytes: usize, is_cancelled: &'a dyn Fn() -> bool) -> Self {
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
        let bytes = row.cells.iter().map(|cell| cell.len()).sum();
        self.cell_bytes = self.cell_bytes.checked_sub(bytes).ok_or(self.too_large())?;
        self.cells = self
            .cells
            .checked_sub(row.cells.len().max(1))
            .ok_or(Error::TooManyCells)?;
        Ok(())
    }
}
