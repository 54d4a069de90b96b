//! Where a list's entries stand among its rows and columns.

use hangman_core::Emoji;
use itertools::Either;

use super::top::is_heading;
use crate::markers::{is_comment, without_label, without_marker};
use crate::pictures::picture_in;
use crate::table::Row;
use crate::word::{has_capital, word_count};
use crate::{Column, Columns, pattern};

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Layout {
    /// The line of the first entry.
    pub first_line: usize,
    pub header: Option<Row<'static>>,
    /// Up to the last column that holds anything in the sample.
    pub width: usize,
    /// Of several columns of clues, each row has its one in any.
    pub roles: Columns,
    /// The first column of words.
    pub word: usize,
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
}

impl Layout {
    pub fn with_roles(mut self, roles: Columns, data: &[Row<'_>]) -> Self {
        self.word = roles.first(Column::Word).unwrap_or(0);
        let has_label = |row: &Row| without_label(row.cell(self.word)).is_some();
        self.is_labelled = data.len() > 1 && data.iter().all(has_label);
        Self { roles, ..self }
    }

    pub fn clue(&self) -> Option<usize> {
        self.roles.first(Column::Clue)
    }

    pub fn clue_of(&self, row: &Row<'_>) -> Option<usize> {
        let mut clues = self.roles.all(Column::Clue);
        let filled = clues.find(|&column| !row.cell(column).is_empty());
        filled.or_else(|| self.clue())
    }

    /// For each entry of a row, how far to the right of the layout's its columns stand.
    pub fn offsets(&self, row: &Row<'_>) -> impl Iterator<Item = usize> {
        if self.is_grid {
            return Either::Left(row.filled().map(|(column, _)| column));
        }
        let is_used = |offset: &usize| !row.cell(self.word + offset).is_empty();
        Either::Right(
            [0].into_iter()
                .chain(self.copies.iter().copied().filter(is_used)),
        )
    }

    /// The cells of a row that hold its words.
    pub fn words_of<'a>(&self, row: &'a Row<'_>) -> impl Iterator<Item = &'a str> {
        let cells = self.offsets(row).map(|offset| row.cell(self.word + offset));
        cells.filter(|cell| !cell.is_empty())
    }

    /// A word's cell without its bullet or number.
    pub fn unlabelled<'a>(&self, cell: &'a str) -> &'a str {
        let unlabelled = self.is_labelled.then(|| without_label(cell));
        unlabelled.flatten().unwrap_or_else(|| without_marker(cell))
    }

    /// The picture of the entry whose columns stand `offset` to the right.
    pub fn picture_of(&self, row: &Row<'_>, offset: usize) -> Option<Emoji> {
        let column = self.roles.first(Column::Picture);
        let in_column = column.and_then(|column| Emoji::new(row.cell(column + offset)));
        let word = Some(row.cell(self.word + offset)).filter(|_| self.has_pictures_in_words);
        in_column.or_else(|| picture_in(word?))
    }

    pub fn is_heading(&self, row: &Row<'_>) -> bool {
        let is_one = |cell: &str| is_heading(cell) || (self.has_topic_rows && has_capital(cell));
        self.has_headings && row.only_cell().is_some_and(is_one)
    }

    pub fn repeats_header(&self, row: &Row<'_>) -> bool {
        let is_same = |header: &Row| header.texts().eq(row.texts()) && header.only_cell().is_none();
        self.header.as_ref().is_some_and(is_same)
    }

    /// Whether a row is a worksheet's instruction, its line for the pupil's name, or its sign-off.
    pub fn is_instruction(&self, row: &Row<'_>) -> bool {
        let Some(shortest) = self.shortest_instruction else {
            return false;
        };
        let is_field = row
            .texts()
            .any(|cell| cell.contains('_') && cell.contains("___"))
            && pattern!("^(Name|Date|Class|Nom|Sign)|signature").is_match(row.cell(0));
        let line = row.only_cell().unwrap_or_default();
        let is_order =
            is_sentence(line) && without_marker(line) == line && word_count(line) >= shortest;
        is_field || is_order || is_sign_off(line)
    }

    /// Whether the `next` line is the second line of this row's clue.
    pub fn continues(&self, row: &Row<'_>, next: &Row<'_>) -> bool {
        let (Some(longest), [line]) = (self.longest_entry, &next.cells[..]) else {
            return false;
        };
        let has_clue = self.clue().is_some_and(|clue| !row.cell(clue).is_empty());
        let is_small = self.is_capitalised && line.starts_with(char::is_lowercase);
        let is_no_entry = word_count(line) > longest || line.starts_with('(') || is_small;
        let is_frame = is_heading(line) || is_comment(line);
        row.line >= self.first_line && has_clue && is_no_entry && !is_frame
    }
}

fn is_sign_off(line: &str) -> bool {
    let (title, name) = line.split_once(' ').unwrap_or_default();
    ["Mr", "Mrs", "Ms", "Miss", "Mme"].contains(&title.trim_end_matches('.')) && has_capital(name)
}

pub fn is_sentence(cell: &str) -> bool {
    cell.ends_with(['.', '!'])
}
