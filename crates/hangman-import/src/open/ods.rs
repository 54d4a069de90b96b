//! `OpenDocument` spreadsheets. A repeat is never expanded, because one tag can describe a vast sheet.

use std::collections::HashSet;

use quick_xml::events::BytesStart;

use super::Opened;
use super::archive::Archive;
use super::xml::{Node, attribute, walk};
use crate::document::{Content, Document, PartName};
use crate::table::{Budget, Row, Table};
use crate::{Error, Format, MOST_COLUMNS, OtherFile, Result, is_among};

pub fn open(mut archive: Archive<'_>, document: &mut Document, budget: &mut Budget) -> Opened {
    let kind = archive.text("mimetype", budget)?;
    if !kind.contains("opendocument.spreadsheet") {
        return Err(Error::NotAList(OtherFile::Archive));
    }
    let (mut style, mut hidden_styles) = (String::new(), HashSet::new());
    let mut open: Option<Sheet> = None;
    walk(&archive.text("content.xml", budget)?, |node, _| {
        match (node, &mut open) {
            (Node::Open("style", tag), _) => style = attribute(tag, "style:name"),
            (Node::Open("table-properties", tag), _)
                if attribute(tag, "table:display") == "false" =>
            {
                hidden_styles.insert(std::mem::take(&mut style));
            }
            (Node::Open("table", tag), _) => {
                let mut sheet = Sheet::default();
                (sheet.name, sheet.row.line) = (attribute(tag, "table:name"), 1);
                let is_hidden = hidden_styles.contains(&attribute(tag, "table:style-name"));
                open = (!is_hidden).then_some(sheet);
            }
            (Node::Close("table"), _) => {
                if let Some(sheet) = open.take().filter(|sheet| sheet.table.size() > 0) {
                    document.has_hidden_cells |= sheet.has_hidden_cells;
                    document.add(PartName::Sheet(sheet.name), Content::Table(sheet.table));
                }
            }
            (node, Some(sheet)) => sheet.visit(&node, budget)?,
            (_, None) => {}
        }
        Ok(())
    })?;
    Ok(Some(Format::Ods))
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
    fn visit(&mut self, node: &Node<'_>, budget: &mut Budget) -> Result<()> {
        match *node {
            Node::Open("annotation", _) => self.is_in_note = true,
            Node::Close("annotation") => self.is_in_note = false,
            _ if self.is_in_note => {}
            Node::Open("table-column", tag) => {
                let more = repeats(tag, "table:number-columns-repeated").min(MOST_COLUMNS);
                let count = MOST_COLUMNS.min(self.is_column_hidden.len() + more);
                self.is_column_hidden.resize(count, is_hidden(tag));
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
    attribute(tag, name).parse::<u32>().unwrap_or(1) as usize
}

/// By hand or by a filter.
fn is_hidden(tag: &BytesStart<'_>) -> bool {
    is_among("collapse filter", &attribute(tag, "table:visibility"))
}
