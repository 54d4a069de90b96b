//! A table as CSV or in a workbook. In neither can a cell act as a formula.

use hangman_import::download::without_formulas;
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use crate::values::text::for_xml;

/// Excel takes no longer text in a cell.
const LONGEST_CELL: usize = 32_767;

pub struct Sheet {
    header: Vec<String>,
    rows: Vec<Vec<Cell>>,
}

pub enum Cell {
    Text(String),
    Number(u32),
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }
}

impl Sheet {
    pub fn new(header: impl Into<Vec<String>>) -> Self {
        Self {
            header: header.into(),
            rows: Vec::new(),
        }
    }

    pub fn add(&mut self, cells: impl Into<Vec<Cell>>) {
        self.rows.push(cells.into());
    }

    pub fn into_text(self) -> String {
        self.write(true)
    }

    /// The lines that carry on a file.
    pub fn into_more_text(self) -> String {
        self.write(false)
    }

    fn write(self, has_header: bool) -> String {
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::new());
        let header = self.header.into_iter().map(Cell::Text).collect();
        for row in has_header.then_some(header).into_iter().chain(self.rows) {
            writer
                .write_record(row.into_iter().map(csv_field))
                .expect("rows are as wide as the header");
        }
        String::from_utf8_lossy(&writer.into_inner().expect("writing to memory succeeds"))
            .into_owned()
    }

    /// With the mark that Excel needs to read a file as UTF-8.
    pub fn into_file(self) -> String {
        format!("\u{feff}{}", self.into_text())
    }
}

fn csv_field(cell: Cell) -> String {
    match cell {
        Cell::Text(text) => without_formulas(&text),
        Cell::Number(number) => number.to_string(),
    }
}

/// An xlsx file of these sheets, each with its name.
pub fn workbook(sheets: Vec<(String, Sheet)>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, sheet) in sheets {
        sheet.fill(workbook.add_worksheet(), &name).expect(FITS);
    }
    workbook.save_to_buffer().expect(FITS)
}

pub(super) const FITS: &str = "the sheets have plain names and fit Excel's limits";

impl Sheet {
    /// Gives the number of the next free row.
    pub(super) fn fill(self, worksheet: &mut Worksheet, name: &str) -> Result<u32, XlsxError> {
        const WIDEST_COLUMN: u32 = 400;
        worksheet.set_name(name)?.set_freeze_panes(1, 1)?;
        worksheet.write_row_with_format(
            0,
            0,
            self.header.iter().map(|text| for_xml(text)),
            &Format::new().set_bold(),
        )?;
        let next = self.append_to(worksheet, 1)?;
        worksheet.set_autofit_max_width(WIDEST_COLUMN).autofit();
        Ok(next)
    }

    /// Writes the rows from that `row` on, and gives the number of the next free one.
    pub(super) fn append_to(
        self,
        worksheet: &mut Worksheet,
        mut row: u32,
    ) -> Result<u32, XlsxError> {
        for cells in self.rows {
            for (cell, column) in cells.into_iter().zip(0..) {
                match cell {
                    Cell::Text(text) => worksheet.write_string(
                        row,
                        column,
                        for_xml(&text[..text.floor_char_boundary(LONGEST_CELL)]),
                    )?,
                    Cell::Number(number) => worksheet.write_number(row, column, number)?,
                };
            }
            row += 1;
        }
        Ok(row)
    }
}
