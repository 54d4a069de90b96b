//! What a file holds, whatever its format.

use hangman_core::Language;

use super::fields::Lines;
use super::markers::is_comment;
use super::notes::Notes;
use super::table::{Row, Table};
use super::{Encoding, Separator};

#[derive(Default)]
pub struct Document {
    /// One of these is the list.
    pub parts: Vec<Part>,
    /// The language that the file itself names.
    pub locale: Option<Language>,
    /// The encoding that may be to blame if no word is found.
    pub doubtful_encoding: Option<Encoding>,
    pub notes: Notes,
    /// The list itself, where the file leaves nothing to work out.
    pub stated: Option<crate::Imported>,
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
    Text {
        text: String,
        /// The lines at its start that only describe it.
        preamble: usize,
    },
    Table(Table),
}

/// What the format itself says about a part.
#[derive(Default)]
pub struct Hints {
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

impl Part {
    pub fn of_table(name: PartName, table: Table, hints: Hints) -> Self {
        Self {
            name,
            content: Content::Table(table),
            hints,
        }
    }

    pub fn of_text(name: PartName, text: String) -> Self {
        Self {
            name,
            content: Content::Text { text, preamble: 0 },
            hints: Hints::default(),
        }
    }

    /// Its lines after the preamble, as far as they stand in the first `most_bytes`. A table has none.
    pub fn lines(&self, most_bytes: usize) -> Lines<'_> {
        let Content::Text { text, preamble } = &self.content else {
            return Lines::new("");
        };
        // MS-DOS ends a file with Ctrl-Z.
        let mut lines = Lines::new(text.trim_end_matches(['\x1a', '\0']));
        lines.by_ref().take(*preamble).for_each(drop);
        lines.skip_blank();
        lines.truncated(most_bytes)
    }

    /// Whether a row is a comment line. In a table no cell is one.
    pub fn is_comment(&self, row: &Row<'_>) -> bool {
        matches!(self.content, Content::Text { .. })
            && matches!(&row.cells[..], [line] if is_comment(line))
    }

    /// The bytes of its text.
    pub fn size(&self) -> usize {
        match &self.content {
            Content::Text { text, .. } => text.len(),
            Content::Table(table) => table.size(),
        }
    }

    pub fn is_empty(&self) -> bool {
        match &self.content {
            Content::Text { .. } => self.lines(usize::MAX).peek().is_none(),
            Content::Table(table) => table.is_empty(),
        }
    }
}
