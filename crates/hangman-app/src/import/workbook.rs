//! Spreadsheets: the first visible sheet that holds anything.
//!
//! Both formats are read cell by cell, because a small file can describe a vast empty sheet.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use calamine::{Data, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::BytesStart;
use zip::ZipArchive;

use super::xml::{Node, attribute, walk};
use super::{Collector, Error, Finding, MOST_COLUMNS, OtherFile, Result, Row, Skip, WarningKind};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8], collector: &mut Collector<'_>) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_size(&mut archive, collector.options.most_bytes())?;
    if archive.index_for_name("xl/workbook.xml").is_some() {
        return read_xlsx(bytes, collector);
    }
    let mut unpack =
        |name| std::io::read_to_string(archive.by_name(name).map_err(damaged)?).map_err(damaged);
    if !unpack("mimetype").is_ok_and(|kind| kind.contains("opendocument.spreadsheet")) {
        return Err(Error::NotAList(OtherFile::Archive));
    }
    read_ods(&unpack("content.xml")?, collector)
}

/// Unpacks everything to count it, since the sizes that an archive declares may be false.
fn check_size(archive: &mut Archive<'_>, most_bytes: usize) -> Result<()> {
    let mut room = most_bytes as u64;
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = std::io::copy(&mut file, &mut std::io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Error::TooLarge(most_bytes))?;
    }
    Ok(())
}

fn read_xlsx(bytes: &[u8], collector: &mut Collector<'_>) -> Result<()> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    for name in sheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let mut sheet = Sheet::new("xlsx", name.clone(), collector);
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut row = Row {
            line: 0,
            cells: Vec::new(),
        };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (line, column) = (
                cell.get_position().0 as usize + 1,
                cell.get_position().1 as usize,
            );
            if line != row.line {
                sheet.push(
                    std::mem::replace(
                        &mut row,
                        Row {
                            line,
                            cells: Vec::new(),
                        },
                    ),
                    collector,
                )?;
            }
            let text = match Data::from(cell.get_value().clone()) {
                Data::Empty | Data::Error(_) => continue,
                Data::DateTime(moment) => date_and_time(moment),
                value => value.to_string(),
            };
            put(&mut row, column, &text);
        }
        sheet.push(row, collector)?;
    }
    Ok(())
}

fn date_and_time(moment: ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    let date = (moment.as_f64() >= 1.0).then(|| format!("{year}-{month:02}-{day:02}"));
    let time = (date.is_none() || (hour, minute) != (0, 0)).then(|| format!("{hour}:{minute:02}"));
    date.into_iter().chain(time).collect::<Vec<_>>().join(" ")
}

fn read_ods(xml: &str, collector: &mut Collector<'_>) -> Result<()> {
    let repeats = |tag: &BytesStart, name| {
        attribute(tag, name)
            .and_then(|count| count.parse().ok())
            .unwrap_or(1_usize)
    };
    let mut sheet = Sheet::new("ods", String::new(), collector);
    let mut row = Row {
        line: 1,
        cells: Vec::new(),
    };
    let (mut rows, mut column, mut columns) = (1, 0_usize, 1);
    let (mut text, mut is_note) = (String::new(), false);
    walk(xml, |node, _| {
        match node {
            Node::Open("table", tag) => {
                sheet = Sheet::new(
                    "ods",
                    attribute(tag, "table:name").unwrap_or_default(),
                    collector,
                );
                row.line = 1;
            }
            Node::Open("table-row", tag) => {
                (rows, column) = (repeats(tag, "table:number-rows-repeated"), 0);
            }
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                columns = repeats(tag, "table:number-columns-repeated");
                text.clear();
            }
            Node::Open("annotation", _) => is_note = true,
            Node::Close("annotation") => is_note = false,
            Node::Open("p" | "s" | "tab" | "line-break", _) => text.push(' '),
            Node::Text(piece) if !is_note => text.push_str(piece),
            Node::Close("table-cell" | "covered-table-cell") => {
                // Two of a repeated cell are enough for a word and its clue.
                for repeat in 0..columns.min(2) {
                    put(&mut row, column.saturating_add(repeat), text.trim());
                }
                column = column.saturating_add(columns);
            }
            Node::Close("table-row") => {
                let line = row.line.saturating_add(rows);
                if rows > 1 && !row.cells.is_empty() && !sheet.is_ignored {
                    collector.warn(row.line.saturating_add(1), Skip::RepeatedRows(rows - 1));
                }
                sheet.push(
                    std::mem::replace(
                        &mut row,
                        Row {
                            line,
                            cells: Vec::new(),
                        },
                    ),
                    collector,
                )?;
            }
            _ => {}
        }
        Ok(())
    })
}

struct Sheet {
    format: &'static str,
    name: String,
    /// An earlier sheet holds the list.
    is_ignored: bool,
    has_rows: bool,
}

impl Sheet {
    fn new(format: &'static str, name: String, collector: &Collector<'_>) -> Self {
        Self {
            format,
            name,
            is_ignored: collector.has_rows(),
            has_rows: false,
        }
    }

    fn push(&mut self, row: Row<'_>, collector: &mut Collector<'_>) -> Result<()> {
        if !self.has_rows && row.filled().next().is_some() {
            self.has_rows = true;
            if self.is_ignored {
                collector.warn(1, WarningKind::OtherSheet(self.name.clone()));
            } else {
                collector.detect(Finding::Sheet {
                    format: self.format,
                    name: self.name.clone(),
                });
            }
        }
        if self.is_ignored {
            Ok(())
        } else {
            collector.push(row)
        }
    }
}

fn put(row: &mut Row<'_>, column: usize, text: &str) {
    if column < MOST_COLUMNS && !text.is_empty() {
        row.cells
            .resize(row.cells.len().max(column + 1), Cow::Borrowed(""));
        // No word or clue is this long, and one shared text may fill every cell of a row.
        row.cells[column] = text.chars().take(4096).collect();
    }
}

fn damaged(error: impl std::fmt::Display) -> Error {
    Error::Damaged {
        line: None,
        cause: error.to_string(),
    }
}
