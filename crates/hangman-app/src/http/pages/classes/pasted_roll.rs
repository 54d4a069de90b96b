//! A roll as it is pasted: names on lines or between commas, perhaps numbered, under a header, or beside their groups.

use std::collections::HashSet;

use hangman_import::without_marker;

use crate::http::extract::parse_names;
use crate::http::pages::kit::form::{filled, read_filled};
use crate::messages::Messages;
use crate::service::{NewPupil, Result};

/// A second column with more different texts than this holds surnames.
const MOST_GROUPS: usize = 8;

pub fn read(text: &str) -> Result<Vec<NewPupil>> {
    let has_cells = text.trim().contains('\t');
    let separators: &[char] = if has_cells { &['\t'] } else { &[',', ';'] };
    let cells_of = |line: &str| {
        let cells = without_marker(line).split(separators).map(tidy);
        // A spreadsheet's first column may number the rows.
        let mut cells: Vec<String> = cells
            .skip_while(|cell| cell.is_empty() || cell.parse::<u16>().is_ok())
            .collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        cells
    };
    let mut rows: Vec<Vec<String>> = text
        .lines()
        .map(cells_of)
        .filter(|cells| !cells.is_empty())
        .collect();
    let is_header = |cells: &Vec<String>| {
        cells
            .iter()
            .take(2)
            .any(|cell| is_named(cell, Messages::roll_name_headings))
    };
    let header = rows.first().is_some_and(is_header).then(|| rows.remove(0));
    let layout = Layout::of(header.as_deref(), &rows, has_cells);
    let pupils: Vec<(String, &str)> = rows.iter().flat_map(|cells| layout.pupils(cells)).collect();
    let names = parse_names(pupils.iter().map(|(name, _)| name.as_str()))?;
    let with_group = |(name, (_, group)): (_, &(String, &str))| {
        Ok(NewPupil {
            name,
            group: read_filled(group)?,
        })
    };
    names.into_iter().zip(&pupils).map(with_group).collect()
}

enum Layout {
    /// Each cell is a pupil.
    Names,
    /// Each row is one, and her name is in these columns.
    Rows {
        names: Vec<usize>,
        between: &'static str,
        group: Option<usize>,
    },
}

impl Layout {
    fn of(header: Option<&[String]>, rows: &[Vec<String>], has_cells: bool) -> Self {
        let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
        let by_rows = |names: Vec<usize>, between, group| Self::Rows {
            names,
            between,
            group,
        };
        if let Some(header) = header.filter(|header| header.len() > 1) {
            let columns = |headings| {
                (0..header.len()).filter(move |&column| is_named(&header[column], headings))
            };
            let names: Vec<usize> = columns(Messages::roll_name_headings).collect();
            let group = columns(Messages::roll_group_headings)
                .next()
                .or(Some(1).filter(|_| names == [0] && header.len() == 2));
            return by_rows(names, " ", group);
        }
        let seconds: Vec<String> = rows
            .iter()
            .filter_map(|cells| Some(cells.get(1)?.to_lowercase()))
            .collect();
        let different = seconds.iter().collect::<HashSet<_>>().len();
        // Two pupils cannot have one name, so a text that comes twice is a group's.
        let is_group = different <= MOST_GROUPS && (has_cells || different < seconds.len());
        match widest {
            2 if is_group && rows.len() > 1 => by_rows(vec![0], "", Some(1)),
            3 if has_cells && rows.len() > 1 => by_rows(vec![0, 1], " ", Some(2)),
            _ if has_cells && rows.len() > 1 => by_rows((0..widest).collect(), " ", None),
            // "Lee, Ada", on line after line.
            2 if rows.len() > 2 && seconds.len() == rows.len() => by_rows(vec![0, 1], ", ", None),
            _ => Self::Names,
        }
    }

    /// Each name with its group, which may be empty.
    fn pupils<'a>(&self, cells: &'a [String]) -> Vec<(String, &'a str)> {
        let cell = |column: usize| cells.get(column).and_then(|cell| filled(cell));
        match self {
            Self::Names => (0..cells.len())
                .filter_map(cell)
                .map(|name| (without_number(name), ""))
                .collect(),
            Self::Rows {
                names,
                between,
                group,
            } => {
                let name: Vec<&str> = names.iter().copied().filter_map(cell).collect();
                vec![(
                    without_number(&name.join(between)),
                    group.and_then(cell).unwrap_or_default(),
                )]
            }
        }
    }
}

fn tidy(cell: &str) -> String {
    cell.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .trim_matches('"')
        .to_owned()
}

fn without_number(name: &str) -> String {
    let words = without_marker(name)
        .split(' ')
        .skip_while(|word| word.parse::<u16>().is_ok());
    words.collect::<Vec<_>>().join(" ")
}

/// Whether it is one of these `headings` in any of our languages.
fn is_named(cell: &str, headings: fn(Messages) -> String) -> bool {
    let cell = cell.trim_end_matches(':').to_lowercase();
    Messages::all().any(|messages| {
        headings(messages)
            .split(',')
            .any(|heading| heading.trim() == cell)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roll(text: &str) -> String {
        let pupil = |own: NewPupil| {
            own.group.map_or(own.name.to_string(), |group| {
                format!("{}={}", own.name, group.as_str())
            })
        };
        read(text)
            .unwrap()
            .into_iter()
            .map(pupil)
            .collect::<Vec<_>>()
            .join("|")
    }

    #[test]
    fn commas_and_lines_can_be_mixed() {
        assert_eq!(
            roll("Name\nAda, Bo\nCy\n\n3. Di; Ed, Flo,"),
            "Ada|Bo|Cy|Di|Ed|Flo"
        );
        assert_eq!(roll("Ada, Bo\nCy, Di"), "Ada|Bo|Cy|Di");
    }

    #[test]
    fn a_second_column_is_the_group() {
        assert_eq!(roll("Ada\tRed\nBo\t1\nCy"), "Ada=Red|Bo=1|Cy");
        assert_eq!(
            roll("Ada, Red\nBo, Red\nCy, Blue"),
            "Ada=Red|Bo=Red|Cy=Blue"
        );
        assert_eq!(roll("Name,Table\nAda,Red"), "Ada=Red");
        assert_eq!(roll("Group\tName\nRed\tAda"), "Ada=Red");
    }

    #[test]
    fn a_surname_is_no_group() {
        assert_eq!(
            roll("First name\tSurname\nAda\tLee\nBo\tKim"),
            "Ada Lee|Bo Kim"
        );
        assert_eq!(
            roll("Lee, Ada\nKim, Bo\nRay, Cy"),
            "Lee, Ada|Kim, Bo|Ray, Cy"
        );
        assert_eq!(
            roll("1\tAda\tLee\tRed\n2\tBo\tKim\tRed"),
            "Ada Lee=Red|Bo Kim=Red"
        );
    }
}
