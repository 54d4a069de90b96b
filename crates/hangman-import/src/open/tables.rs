//! Makes one table of several, each of which has a header of its own.

use crate::Result;
use crate::document::{Hints, Part, PartName};
use crate::sniff::{Role, role};
use crate::table::{Budget, Row, Table};

/// The first header decides where the columns stand. A later table's go under those that mean the same.
#[derive(Default)]
pub struct Tables {
    table: Table,
    header: Option<Row<'static>>,
}

impl Tables {
    /// Where each column of a table with this header goes.
    pub fn places(&mut self, header: &Row<'_>) -> Vec<usize> {
        let first = self
            .header
            .get_or_insert_with(|| header.clone().into_owned());
        let own = 0..header.cells.len();
        if first.cells == header.cells {
            return own.collect();
        }
        let mut places = vec![None; own.len()];
        let same_name = |column| {
            first
                .filled()
                .find(|(_, name)| name.eq_ignore_ascii_case(header.cell(column)))
                .map(|(place, _)| place)
        };
        let by_name = own
            .clone()
            .filter_map(|column| Some((column, same_name(column)?)));
        let by_role = word_and_clue(header)
            .into_iter()
            .zip(word_and_clue(first))
            .filter_map(|(column, place)| column.zip(place));
        for (column, place) in by_name.chain(by_role) {
            if places[column].is_none() && !places.contains(&Some(place)) {
                places[column] = Some(place);
            }
        }
        let mut new_column = |column| {
            let place = first.cells.len();
            first.put(place, header.cell(column));
            place
        };
        places
            .into_iter()
            .zip(own)
            .map(|(place, column)| place.unwrap_or_else(|| new_column(column)))
            .collect()
    }

    /// Cells beyond the `places` stay where they are, as all do in a table with no header.
    pub fn push(&mut self, row: &Row<'_>, places: &[usize], budget: &mut Budget) -> Result<()> {
        let mut moved = Row {
            line: row.line,
            cells: Vec::new(),
        };
        for (column, cell) in row.filled() {
            moved.put(places.get(column).copied().unwrap_or(column), cell);
        }
        self.table.push(&moved, budget)
    }

    pub fn into_part(self, name: PartName, hints: Hints) -> Part {
        Part::of_table(
            name,
            self.table,
            Hints {
                header: self.header,
                ..hints
            },
        )
    }
}

/// The columns that are named so, or else the first that are not named as something else.
fn word_and_clue(header: &Row<'_>) -> [Option<usize>; 2] {
    let role_of = |column| role(header.cell(column));
    let columns = || 0..header.cells.len();
    let named = |wanted| {
        columns()
            .filter_map(|column| Some((role_of(column).filter(|own| own.0 == wanted)?.1, column)))
            .min()
            .map(|(_, column)| column)
    };
    let mut open =
        columns().filter(|&column| role_of(column).is_none_or(|(role, _)| role == Role::Language));
    [Role::Word, Role::Clue].map(|wanted| named(wanted).or_else(|| open.next()))
}
