//! Word documents. A paragraph counts as a line, and so does a table's row.

use super::Opened;
use super::archive::Archive;
use super::tables::Tables;
use super::xml::{Node, attribute, walk};
use crate::document::{Content, Document, PartName};
use crate::sniff::is_surely_header;
use crate::table::{Budget, Row};
use crate::{Format, Result, is_among, pattern};

pub fn open(mut archive: Archive<'_>, document: &mut Document, budget: &mut Budget) -> Opened {
    let mut body = Body::default();
    let xml = archive.text("word/document.xml", budget)?;
    walk(&xml, |node, _| body.visit(&node, budget))?;
    body.tables.add_to(document, PartName::Tables);
    document.add(PartName::Prose, Content::Text(body.prose));
    Ok(Some(Format::Docx))
}

#[derive(Default)]
struct Body {
    prose: String,
    tables: Tables,
    /// Where the open table's columns go, once its first row has been seen.
    places: Option<Vec<usize>>,
    /// The lines that have ended.
    lines: usize,
    row: Row<'static>,
    column: usize,
    cell: String,
    /// How many tables stand around this place. A table in a cell is that cell's text.
    depth: usize,
    /// How many elements stand around this place whose text is not part of the list.
    unseen: usize,
    is_in_text: bool,
    /// The run of text that is open has the format "Hidden".
    is_run_hidden: bool,
}

impl Body {
    fn visit(&mut self, node: &Node<'_>, budget: &mut Budget) -> Result<()> {
        // Tab stops, a text box's copy for older programs, text that has moved, and readings above kanji.
        const UNSEEN: [&str; 4] = ["tabs", "Fallback", "moveFrom", "rt"];
        match *node {
            Node::Open(name, _) if UNSEEN.contains(&name) => self.unseen += 1,
            Node::Close(name) if UNSEEN.contains(&name) => {
                self.unseen = self.unseen.saturating_sub(1);
            }
            _ if self.unseen > 0 => {}
            Node::Open("tbl", _) => self.depth += 1,
            Node::Close("tbl") => {
                self.depth = self.depth.saturating_sub(1);
                self.places.take_if(|_| self.depth == 0);
            }
            Node::Close("tc") if self.depth == 1 => {
                self.row.put(self.column, self.cell.trim());
                self.cell.clear();
                self.column += 1;
            }
            Node::Close("tr") if self.depth == 1 => {
                self.prose.push('\n');
                self.lines += 1;
                self.row.line = self.lines;
                let row = std::mem::take(&mut self.row);
                if self.places.is_none() && is_surely_header(&row) {
                    self.places = Some(self.tables.places(&row));
                } else {
                    let places = self.places.get_or_insert_default();
                    self.tables.push(&row, places, budget)?;
                }
                self.column = 0;
            }
            Node::Open("pStyle", tag)
                if self.depth == 0 && is_heading(&attribute(tag, "w:val")) =>
            {
                self.write("# ");
            }
            Node::Open("r", _) | Node::Close("r" | "pPr") => self.is_run_hidden = false,
            Node::Open("vanish", tag) => {
                self.is_run_hidden = !is_among("0 false off", &attribute(tag, "w:val"));
            }
            _ if self.is_run_hidden => {}
            Node::Open("t", _) => self.is_in_text = true,
            Node::Close("t") => self.is_in_text = false,
            Node::Text(text) if self.is_in_text => self.write(text),
            Node::Open("tab", _) => self.write("\t"),
            Node::Open("noBreakHyphen", _) => self.write("-"),
            Node::Open("br" | "cr", _) | Node::Close("p") => {
                self.write("\n");
                self.lines += usize::from(self.depth == 0);
            }
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        match self.depth {
            0 => self.prose.push_str(text),
            _ => self.cell.push_str(text),
        }
    }
}

fn is_heading(style: &str) -> bool {
    pattern!("^(Title|Subtitle|Heading)").is_match(style)
}
