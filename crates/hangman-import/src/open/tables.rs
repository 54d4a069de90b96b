//! Makes one table of several, each of which has a header of its own.

use crate::document::{Content, Document, Hints, PartName};
use crate::sniff::{Role, named, role};
use crate::table::{Budget, Row, Table};
use crate::{Column, Result};

/// The first header decides where the columns stand. A later table's go under those that mean the same.
#[derive(Default)]
pub struct Tables {
    table: Table,
    header: Option<Row<'static>>,
}

impl Tables {
    /// Where each column of a table with this header goes.
    pub fn places(&mut self, header: &Row<'_>) -> Vec<usize> {
        let first = self.header.get_or_insert_with(|| header.to_static());
        if first.cells == header.cells {
            return Vec::new();
        }
        let mut places = vec![None; header.cells.len()];
        let by_name = header.filled().map(|(column, name)| {
            let twin = first.filled().find(|own| own.1.eq_ignore_ascii_case(name));
            (Some(column), twin.map(|(place, _)| place))
        });
        let by_role = std::iter::zip(word_and_clue(header), word_and_clue(first));
        for (column, place) in by_name.chain(by_role) {
            if let Some(column) = column.filter(|_| !places.contains(&place)) {
                places[column] = places[column].or(place);
            }
        }
        let mut new_column = |column| {
            let place = first.cells.len();
            first.put(place, header.cell(column));
            place
        };
        let place_of = |column: usize| places[column].unwrap_or_else(|| new_column(column));
        (0..places.len()).map(place_of).collect()
    }

    /// Cells beyond the `places` stay where they are, as all do in a table with no header.
    pub fn push(&mut self, row: &Row<'_>, places: &[usize], budget: &mut Budget) -> Result<()> {
        let mut moved = Row::new(row.line, [""]);
        for (column, cell) in row.filled() {
            moved.put(places.get(column).copied().unwrap_or(column), cell);
        }
        self.table.push(&moved, budget)
    }

    pub fn add_to(self, document: &mut Document, name: PartName) -> &mut Hints {
        let hints = document.add(name, Content::Table(self.table));
        hints.header = self.header;
        hints
    }
}

/// The columns that are named so, or else by a language, or else not as anything.
fn word_and_clue(header: &Row<'_>) -> [Option<usize>; 2] {
    let role_of = |column| role(header.cell(column));
    let is_open = |&column: &usize| matches!(role_of(column), None | Some(Role::Language));
    let mut open = (0..header.cells.len()).filter(is_open);
    let word = named(header, Role::WORD).or_else(|| open.next());
    let other = open.min_by_key(|&column| role_of(column).is_none());
    [word, named(header, Role::Holds(Column::Clue)).or(other)]
}
