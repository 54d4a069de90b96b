//! `OpenDocument` spreadsheets. A repeat is never expanded, because one tag can describe a vast sheet.

use std::collections::HashSet;

use quick_xml::events::BytesStart;

use super::archive::Archive;
use super::xml::{Node, attribute, walk};
use crate::document::{Document, Hints, Part, PartName};
use crate::table::{Budget, Row, Table};
use crate::{Error, Finding, Format, MOST_COLUMNS, OtherFile, Result};

pub fn open(mut archive: Archive<'_>, document: &mut Document, budget: &mut Budget) -> Result<()> {
    if !archive
        .text("mimetype", budget)?
        .contains("opendocument.spreadsheet")
    {
        return Err(Error::NotAList(OtherFile::Archive));
    }
    document.notes.detect(Finding::Format(Format::Ods));
    let mut style = String::new();
    let mut hidden_styles = HashSet::new();
    let mut sheet: Option<Sheet> = None;
    let mut has_hidden_cells = false;
    walk(&archive.text("content.xml", budget)?, |node, _| {
        match node {
            Node::Open("style", tag) => style = attribute(tag, "style:name").unwrap_or_default(),
            Node::Open("table-properties", tag)
                if attribute(tag, "table:display").as_deref() == Some("false") =>
            {
                hidden_styles.insert(std::mem::take(&mut style));
            }
            Node::Open("table", tag) => {
                let is_hidden = attribute(tag, "table:style-name")
                    .is_some_and(|style| hidden_styles.contains(&style));
                sheet = (!is_hidden)
                    .then(|| Sheet::new(attribute(tag, "table:name").unwrap_or_default()));
            }
            Node::Close("table") => {
                if let Some(Sheet { name, table, .. }) =
                    sheet.take().filter(|sheet| !sheet.table.is_empty())
                {
                    document.parts.push(Part::of_table(
                        PartName::Sheet(name),
                        table,
                        Hints::default(),
                    ));
                }
            }
            node => {
                if let Some(sheet) = &mut sheet {
                    sheet.visit(&node, budget)?;
                    has_hidden_cells |= sheet.has_hidden_cells;
                }
            }
        }
        Ok(())
    })?;
    if has_hidden_cells {
        document.notes.detect(Finding::HiddenCells);
    }
    Ok(())
}

#[derive(Default)]
struct Sheet {
    name: String,
    table: Table,
    row: Row<'static>,
    row_repeats: usize,
    column: usize,
    cell_repeats: usize,
    text: String,
    is_in_note: bool,
    /// For the columns that have been described so far.
    is_column_hidden: Vec<bool>,
    is_row_hidden: bool,
    has_hidden_cells: bool,
}

impl Sheet {
    fn new(name: String) -> Self {
        let row = Row {
            line: 1,
            cells: Vec::new(),
        };
        Self {
            name,
            row,
            ..Self::default()
        }
    }

    fn visit(&mut self, node: &Node<'_>, budget: &mut Budget) -> Result<()> {
        match *node {
            Node::Open("annotation", _) => self.is_in_note = true,
            Node::Close("annotation") => self.is_in_note = false,
            _ if self.is_in_note => {}
            Node::Open("table-column", tag) => {
                let count = self
                    .is_column_hidden
                    .len()
                    .saturating_add(repeats(tag, "table:number-columns-repeated"));
                self.is_column_hidden
                    .resize(count.min(MOST_COLUMNS), is_hidden(tag));
            }
            Node::Open("table-row", tag) => {
                self.is_row_hidden = is_hidden(tag);
                self.row_repeats = repeats(tag, "table:number-rows-repeated");
                self.column = 0;
            }
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                self.cell_repeats = repeats(tag, "table:number-columns-repeated");
                self.text.clear();
            }
            Node::Open("p" | "line-break", _) => self.text.push('\n'),
            Node::Open("s" | "tab", _) => self.text.push(' '),
            Node::Text(piece) => self.text.push_str(piece),
            Node::Close("table-cell" | "covered-table-cell") => {
                // Two of a repeated cell are enough for a word and its clue.
                for repeat in 0..self.cell_repeats.min(2) {
                    let (column, text) = (self.column.saturating_add(repeat), self.text.trim());
                    if self.is_row_hidden || self.is_column_hidden.get(column) == Some(&true) {
                        self.has_hidden_cells |= !text.is_empty();
                    } else {
                        self.row.put(column, text);
                    }
                }
                self.column = self.column.saturating_add(self.cell_repeats);
            }
            Node::Close("table-row") => {
                let first = self.row.line;
                // Two of a repeated row are enough for it to be reported as a duplicate.
                for repeat in 0..self.row_repeats.min(2) {
                    self.row.line = first.saturating_add(repeat);
                    self.table.push(&self.row, budget)?;
                }
                self.row.line = first.saturating_add(self.row_repeats).min(usize::MAX / 2);
                self.row.cells.clear();
            }
            _ => {}
        }
        Ok(())
    }
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> usize {
    let count = attribute(tag, name).and_then(|count| count.parse::<u32>().ok());
    count.map_or(1, |count| count as usize)
}

/// By hand or by a filter.
fn is_hidden(tag: &BytesStart<'_>) -> bool {
    matches!(
        attribute(tag, "table:visibility").as_deref(),
        Some("collapse" | "filter")
    )
}
