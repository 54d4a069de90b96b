//! A pasted table with a headed column of words for each group.

use std::collections::BTreeMap;

pub struct PastedColumn {
    pub heading: String,
    /// One cell on a line.
    pub words: String,
}

/// There are none unless the first line has several cells.
pub fn split(text: &str) -> Vec<PastedColumn> {
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric))
        .collect();
    let Some(delimiter) = b"\t|;,".iter().find(|&&sign| {
        lines
            .first()
            .is_some_and(|first| first.as_bytes().contains(&sign))
    }) else {
        return Vec::new();
    };
    let text = lines.join("\n");
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(*delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All);
    let rows: Vec<csv::StringRecord> = reader
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .collect();
    let Some((header, rows)) = rows.split_first() else {
        return Vec::new();
    };
    let column = |(index, heading): (usize, &str)| {
        let cells: Vec<&str> = rows
            .iter()
            .filter_map(|row| row.get(index))
            .filter(|cell| !cell.is_empty())
            .collect();
        (!heading.is_empty() && !cells.is_empty()).then(|| PastedColumn {
            heading: heading.to_owned(),
            words: cells.join("\n"),
        })
    };
    let columns: Vec<PastedColumn> = header.iter().enumerate().filter_map(column).collect();
    if columns.len() > 1 {
        columns
    } else {
        Vec::new()
    }
}

/// Whom a column is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meant {
    Group(String),
    Nobody,
    Unknown,
}

impl Meant {
    pub fn is_for(&self, group: &str) -> bool {
        matches!(self, Self::Group(own) if own == group)
    }
}

impl PastedColumn {
    /// By what she said of this heading before, or else by a group's name in it, as in "Red group".
    pub fn meant(&self, groups: &[String], said: &BTreeMap<String, Option<String>>) -> Meant {
        let heading = self.heading.to_lowercase();
        let is_in_heading = |group: &&String| {
            heading
                .split(|sign: char| !sign.is_alphanumeric())
                .any(|word| word == group.to_lowercase())
        };
        let named: Vec<&String> = groups.iter().filter(is_in_heading).collect();
        match (
            groups.iter().find(|group| group.to_lowercase() == heading),
            said.get(&heading),
            &named[..],
        ) {
            (Some(group), ..) | (_, None, &[group]) => Meant::Group(group.clone()),
            (_, Some(Some(group)), _) if groups.contains(group) => Meant::Group(group.clone()),
            (_, Some(None), _) => Meant::Nobody,
            _ => Meant::Unknown,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_may_differ_in_length_however_they_are_cut() {
        for text in [
            "Red\tBlue\ncat\tship\n\tchip\n",
            "Red,Blue\r\ncat,ship\r\n,chip",
            "| Red | Blue |\n|---|---|\n| cat | ship |\n| | chip |",
        ] {
            let columns: Vec<_> = split(text)
                .into_iter()
                .map(|own| (own.heading, own.words))
                .collect();
            assert_eq!(
                columns,
                [
                    ("Red".into(), "cat".into()),
                    ("Blue".into(), "ship\nchip".into())
                ]
            );
        }
    }

    #[test]
    fn one_line_of_words_is_no_table() {
        assert!(split("cat, dog, hen").is_empty());
    }

    #[test]
    fn a_heading_that_names_two_groups_is_asked_about() {
        let groups = ["Red".to_owned(), "Blue".to_owned()];
        let meant = |heading: &str| {
            PastedColumn {
                heading: heading.into(),
                words: String::new(),
            }
            .meant(&groups, &BTreeMap::new())
        };
        assert_eq!(
            [meant("red group"), meant("Red and Blue")],
            [Meant::Group("Red".into()), Meant::Unknown]
        );
    }
}
