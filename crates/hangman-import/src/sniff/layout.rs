//! Where a list's entries stand among its rows and columns.

use std::collections::BTreeMap;

use hangman_core::{Emoji, PromptField};

use super::top::is_heading;
use crate::markers::{is_comment, without_label, without_marker};
use crate::pictures::picture_in;
use crate::table::Row;
use crate::{Column, Columns};

#[derive(Clone, Debug, Default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are independent facts about a list"
)]
pub struct Layout {
    /// The line of the first entry.
    pub first_line: usize,
    pub header: Option<Row<'static>>,
    pub word: usize,
    pub clue: Option<usize>,
    /// Each row has its one meaning in the clue's column or in one of these.
    pub other_clues: Vec<usize>,
    /// The columns of plain text that the header names, such as the category's.
    pub fields: BTreeMap<PromptField, usize>,
    /// A column of emoji.
    pub picture: Option<usize>,
    /// The words' own cells hold their pictures: `dog 🐶`.
    pub has_pictures_in_words: bool,
    /// How far to the right each further copy of these columns stands.
    pub copies: Vec<usize>,
    /// Every cell is a word.
    pub is_grid: bool,
    /// Every word has a label before it that could also be part of a word, as in `A. otter`.
    pub is_labelled: bool,
    pub has_headings: bool,
    /// The words have no capitals, and a row that has one and no clue names their topic.
    pub has_topic_rows: bool,
    /// The cells to the right of the clue are more of it.
    pub clue_runs_on: bool,
    /// A bare line of more words than this is the rest of the clue above it.
    pub longest_entry: Option<usize>,
    /// The words have capitals, so a bare line without one is the rest of the clue above it too.
    pub is_capitalised: bool,
    /// A bare sentence of this many words is an instruction, where the entries are clearly none.
    pub shortest_instruction: Option<usize>,
    /// The first cell of each column.
    pub column_names: Vec<String>,
}

impl Layout {
    pub fn clue_of(&self, row: &Row<'_>) -> Option<usize> {
        let other = self
            .other_clues
            .iter()
            .copied()
            .find(|&column| !row.cell(column).is_empty());
        self.clue
            .filter(|&column| !row.cell(column).is_empty())
            .or(other)
            .or(self.clue)
    }

    /// What each column is read as.
    pub fn roles(&self) -> Columns {
        let role = |column| match self.fields.iter().find(|&(_, &own)| own == column) {
            _ if self.is_grid || column == self.word => Column::Word,
            _ if Some(column) == self.clue || self.other_clues.contains(&column) => Column::Clue,
            Some((&field, _)) => Column::ALL
                .into_iter()
                .find(|own| own.field() == Some(field))
                .unwrap_or(Column::Ignore),
            None if Some(column) == self.picture => Column::Picture,
            None => Column::Ignore,
        };
        Columns((0..self.column_names.len()).map(role).collect())
    }

    /// Its columns as the user has named them.
    pub fn with_roles(mut self, roles: &Columns) -> Self {
        let all = |wanted| {
            roles
                .0
                .iter()
                .enumerate()
                .filter(move |&(_, &own)| own == wanted)
                .map(|(column, _)| column)
        };
        let mut clues = all(Column::Clue);
        (self.word, self.clue, self.picture) = (
            all(Column::Word).next().unwrap_or(0),
            clues.next(),
            all(Column::Picture).next(),
        );
        self.other_clues = clues.collect();
        self.fields = roles
            .0
            .iter()
            .zip(0..)
            .filter_map(|(role, column)| Some((role.field()?, column)))
            .collect();
        self
    }

    /// A word's cell without its bullet or number.
    pub fn unlabelled<'a>(&self, cell: &'a str) -> &'a str {
        let unlabelled = self.is_labelled.then(|| without_label(cell));
        unlabelled.flatten().unwrap_or_else(|| without_marker(cell))
    }

    /// The picture of the entry whose columns stand `offset` to the right.
    pub fn picture_of(&self, row: &Row<'_>, offset: usize) -> Option<Emoji> {
        let in_column = self
            .picture
            .and_then(|column| Emoji::new(row.cell(column + offset)));
        in_column.or_else(|| {
            self.has_pictures_in_words
                .then(|| picture_in(row.cell(self.word + offset)))?
        })
    }

    pub fn is_heading(&self, row: &Row<'_>) -> bool {
        let is_one = |cell: &str| {
            is_heading(cell) || (self.has_topic_rows && cell.starts_with(char::is_uppercase))
        };
        self.has_headings && row.only_cell().is_some_and(is_one)
    }

    pub fn repeats_header(&self, row: &Row<'_>) -> bool {
        self.header.as_ref().is_some_and(|header| {
            header
                .filled()
                .map(|(_, name)| name)
                .eq(row.filled().map(|(_, cell)| cell))
                && header.only_cell().is_none()
        })
    }

    /// Whether a row is a worksheet's instruction, its line for the pupil's name, or its sign-off.
    pub fn is_instruction(&self, row: &Row<'_>) -> bool {
        let Some(shortest) = self.shortest_instruction else {
            return false;
        };
        is_field(row)
            || is_sign_off(row)
            || row.only_cell().is_some_and(|cell| {
                is_sentence(cell)
                    && without_marker(cell) == cell
                    && cell.split(' ').count() >= shortest
            })
    }

    /// Whether the `next` line is the second line of this row's clue.
    pub fn continues(&self, row: &Row<'_>, next: &Row<'_>) -> bool {
        let (Some(longest), Some(clue), [line]) = (self.longest_entry, self.clue, &next.cells[..])
        else {
            return false;
        };
        row.line >= self.first_line
            && !row.cell(clue).is_empty()
            && (line.split_whitespace().nth(longest).is_some()
                || line.starts_with('(')
                || (self.is_capitalised && line.starts_with(char::is_lowercase)))
            && !is_heading(line)
            && !is_comment(line)
    }
}

fn is_field(row: &Row<'_>) -> bool {
    let label = row.cell(0);
    let is_label = || {
        ["Name", "Date", "Class", "Nom", "Sign"]
            .iter()
            .any(|known| label.starts_with(known))
            || label.contains("signature")
    };
    row.cells
        .iter()
        .any(|cell| cell.contains('_') && cell.contains("___"))
        && is_label()
}

fn is_sign_off(row: &Row<'_>) -> bool {
    let words = row.only_cell().and_then(|cell| cell.split_once(' '));
    words.is_some_and(|(title, name)| {
        ["Mr", "Mrs", "Ms", "Miss", "Mme"].contains(&title.trim_end_matches('.'))
            && name.starts_with(char::is_uppercase)
    })
}

pub fn are_labelled(data: &[Row<'_>], column: usize) -> bool {
    data.len() > 1
        && data
            .iter()
            .all(|row| without_label(row.cell(column)).is_some())
}

pub fn is_sentence(cell: &str) -> bool {
    cell.ends_with(['.', '!'])
}
