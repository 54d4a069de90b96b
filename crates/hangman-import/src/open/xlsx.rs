//! Excel workbooks. They are read cell by cell, because a small file can describe a vast empty sheet.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::Opened;
use super::archive::{Archive, broken};
use super::xlsx_hidden::blank_hidden_cells;
use crate::document::{Content, Document, PartName};
use crate::table::{Budget, Row, Table};
use crate::{Error, Format, MIB, WarningKind};

const MOST_SHEETS: usize = 1000;

pub fn open(archive: Archive<'_>, document: &mut Document, budget: &mut Budget) -> Opened {
    let hide = |xml: &mut [u8]| document.has_hidden_cells |= blank_hidden_cells(xml);
    let bytes = archive.xml_only(budget, hide)?;
    // Many sheets can name one part. An honest file is read once, with some overlap.
    let allowance = &Cell::new(bytes.len() + 16 * MIB);
    let file = Cursor::new(&bytes[..]);
    let file = Metered { file, allowance };
    read_sheets(file, document, budget).map_err(|error| match allowance.get() {
        0 => budget.too_large(),
        _ => error,
    })
}

fn read_sheets(file: Metered<'_>, document: &mut Document, budget: &mut Budget) -> Opened {
    let mut workbook = Xlsx::new(file).map_err(broken)?;
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();
    if names.len() > MOST_SHEETS {
        return Err(Error::TooManySheets(MOST_SHEETS));
    }
    for name in names {
        let mut table = Table::default();
        let mut row = Row::default();
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(broken)?;
        while let Some(cell) = cells.next_cell().map_err(broken)? {
            let (line, column) = cell.get_position();
            if line as usize + 1 != row.line {
                table.push(&row, budget)?;
                row.cells.clear();
                row.line = line as usize + 1;
            }
            let text = match cell.get_value() {
                DataRef::Empty | DataRef::Error(_) => continue,
                DataRef::Bool(value) => {
                    document.notes.warn(row.line, WarningKind::TruthValue);
                    &value.to_string()
                }
                DataRef::SharedString(text) => *text,
                DataRef::DateTime(moment) => &date_and_time(*moment),
                value => &calamine::Data::from(value.clone()).to_string(),
            };
            row.put(column as usize, text);
        }
        table.push(&row, budget)?;
        drop(cells);
        document.add(PartName::Sheet(name), Content::Table(table));
    }
    Ok(Some(Format::Xlsx))
}

fn date_and_time(moment: ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    let date = (moment.as_f64() >= 1.0).then(|| format!("{year}-{month:02}-{day:02}"));
    let time = (date.is_none() || (hour, minute) != (0, 0)).then(|| format!("{hour}:{minute:02}"));
    date.into_iter().chain(time).collect::<Vec<_>>().join(" ")
}

/// A file that fails once its allowance of bytes has been read.
struct Metered<'a> {
    file: Cursor<&'a [u8]>,
    allowance: &'a Cell<usize>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.file.read(buffer)?;
        self.allowance.update(|left| left.saturating_sub(size));
        match self.allowance.get() {
            0 => Err(io::ErrorKind::FileTooLarge.into()),
            _ => Ok(size),
        }
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}
