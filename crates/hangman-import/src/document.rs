//! What a file holds, whatever its format.

use hangman_core::Language;

use super::fields::Lines;
use super::markers::is_comment;
use super::notes::Notes;
use super::table::{Row, Table};
use super::{Encoding, Imported, Separator};

#[derive(Default)]
pub struct Document {
    /// One of these is the list.
    pub parts: Vec<Part>,
    /// The language that the file itself names.
    pub locale: Option<Language>,
    /// The encoding that may be to blame if no word is found.
    pub doubtful_encoding: Option<Encoding>,
    /// Rows or columns that do not show were left out.
    pub has_hidden_cells: bool,
    pub notes: Notes,
    /// The list itself, where the file leaves nothing to work out.
    pub stated: Option<Imported>,
}

pub struct Part {
    pub name: PartName,
    pub content: Content,
    pub hints: Hints,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartName {
    Whole,
    Sheet(String),
    /// The tables of a document.
    Tables,
    /// The text around them.
    Prose,
}

pub enum Content {
    Text(String),
    Table(Table),
}

/// What the format itself says about a part.
#[derive(Default)]
pub struct Hints {
    /// The lines at the start of a text that only describe it.
    pub preamble: usize,
    /// The names of the columns, where they stand apart from the rows.
    pub header: Option<Row<'static>>,
    /// The format has no titles, headings or header among its rows.
    pub has_rows_only: bool,
    /// The first column is the words and the second their clues.
    pub has_fixed_columns: bool,
    /// Columns of ids, decks, note types and tags.
    pub hidden: Vec<usize>,
    pub separator: Option<Separator>,
    pub is_html: Option<bool>,
}

impl Document {
    /// Gives the new part's hints, to be filled in.
    pub fn add(&mut self, name: PartName, content: Content) -> &mut Hints {
        let hints = Hints::default();
        &mut self
            .parts
            .push_mut(Part {
                name,
                content,
                hints,
            })
            .hints
    }
}

impl Part {
    /// Its lines after the preamble, as far as they stand in the first `most_bytes`. A table has none.
    pub fn lines(&self, most_bytes: usize) -> Lines<'_> {
        let Content::Text(text) = &self.content else {
            return Lines::new("");
        };
        // MS-DOS ends a file with Ctrl-Z.
        let mut lines = Lines::new(text.trim_end_matches(['\x1a', '\0']));
        lines.by_ref().take(self.hints.preamble).for_each(drop);
        lines.skip_blank();
        lines.truncated(most_bytes)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.content, Content::Text(_))
    }

    /// Whether a row is a comment line. In a table no cell is one.
    pub fn is_comment(&self, row: &Row<'_>) -> bool {
        self.is_text() && matches!(&row.cells[..], [line] if is_comment(line))
    }

    /// The bytes of its text, or 0 if that is only a preamble and blank lines.
    pub fn size(&self) -> usize {
        match &self.content {
            Content::Text(text) => self.lines(usize::MAX).peek().map_or(0, |_| text.len()),
            Content::Table(table) => table.size(),
        }
    }
}
