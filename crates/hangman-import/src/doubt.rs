//! The other reading, where the importer is not sure of its own.

use hangman_core::words::Entry;

use crate::{Column, Entries, Imported, Options, Separator, WarningKind};

/// Two readings, each with the options that ask for it outright.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub taken: Options,
    pub other: Options,
    /// The first entries that the other gives.
    pub sample: Vec<Entry>,
}

/// The options of the reading that was taken, and of those that its warnings point to.
pub fn rivals(
    read: &Imported,
    separator: Option<Separator>,
    options: &Options,
) -> (Options, Vec<Options>) {
    let roles = &read.roles.0;
    let has_columns = roles.len() > 1 && !roles.iter().all(|&role| role == Column::Word);
    let taken = Options {
        separator,
        columns: if has_columns {
            read.roles.clone()
        } else {
            options.columns.clone()
        },
        entries: (!has_columns).then_some(if roles.len() > 1 {
            Entries::Cells
        } else {
            Entries::Lines
        }),
        ..options.clone()
    };
    let as_entries = |entries| Options {
        entries: Some(entries),
        ..options.clone()
    };
    let split_by = |separator| Options {
        separator: Some(separator),
        ..options.clone()
    };
    let with = |column: Option<usize>, role| {
        Some(Options {
            columns: read.roles.clone().with(column?, role),
            ..taken.clone()
        })
    };
    let find = |wanted| roles.iter().position(|&role| role == wanted);
    let unused = || {
        (0..roles.len())
            .find(|&column| roles[column] == Column::Ignore && Some(column) > find(Column::Word))
    };
    let rival = |kind: &WarningKind| match *kind {
        WarningKind::GuessedSeparator { other, .. } => Some(split_by(other)),
        WarningKind::GuessedCommaInPhrase => Some(split_by(Separator::Comma)),
        WarningKind::GuessedHyphenatedWords => "-".parse().ok().map(split_by),
        WarningKind::GuessedClue(_) | WarningKind::GuessedPairs | WarningKind::GuessedSeams => {
            Some(as_entries(Entries::Lines))
        }
        WarningKind::GuessedPhrases => Some(as_entries(Entries::Words)),
        WarningKind::GuessedNoWordBank | WarningKind::GuessedNoHeadings => {
            Some(as_entries(Entries::Cells))
        }
        WarningKind::GuessedWordColumn(_) => {
            with(unused(), Column::Clue).or_else(|| with(find(Column::Clue), Column::Word))
        }
        WarningKind::MostRowsLost { .. } => with(find(Column::Clue), Column::Word),
        WarningKind::ManyWithoutClue { .. } => with(unused(), Column::Clue),
        _ => None,
    };
    let rivals = read
        .warnings
        .iter()
        .filter_map(|warning| rival(&warning.kind))
        .collect();
    (taken.clone(), rivals)
}
