//! The other reading, where the importer is not sure of its own.

use hangman_core::words::Entry;

use crate::document::Document;
use crate::sniff::SAMPLE_ROWS;
use crate::{Column, Entries, Finding, Imported, Options, SHOWN_ROWS, Separator, WarningKind};

/// Two readings, each with the options that ask for it outright.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub taken: Options,
    pub other: Options,
    /// The first entries that the other gives.
    pub sample: Vec<Entry>,
}

/// The first reading that a warning points to, and that gives other entries.
pub fn find(document: &Document, read: &Imported, options: &Options) -> Option<Box<Doubt>> {
    let mut warnings = read.warnings.iter();
    warnings.find_map(|warning| {
        let other = rival(&warning.kind, read, options)?;
        let start = crate::read::read(document, &other, SAMPLE_ROWS, &|| false).ok()?;
        let sample: Vec<Entry> = start.list.entries.into_iter().take(SHOWN_ROWS).collect();
        let taken = outright(read, options);
        let is_other = !read.list.entries.starts_with(&sample);
        is_other.then(|| {
            Box::new(Doubt {
                taken,
                other,
                sample,
            })
        })
    })
}

/// The options that ask for this reading.
fn outright(read: &Imported, options: &Options) -> Options {
    let mut taken = options.clone();
    taken.separator = read.findings.iter().find_map(|finding| match finding {
        Finding::Cut(cut) => cut.separator(),
        _ => None,
    });
    match &read.roles.0[..] {
        [] | [_] => taken.entries = Some(Entries::Lines),
        [Column::Word, Column::Word, ..] => taken.entries = Some(Entries::Cells),
        _ => taken.columns = read.roles.clone(),
    }
    taken
}

fn rival(warning: &WarningKind, read: &Imported, options: &Options) -> Option<Options> {
    use WarningKind as Kind;
    let roles = &read.roles;
    let mut after_words = roles.all(Column::Ignore);
    let unused = after_words.find(|&column| Some(column) > roles.first(Column::Word));
    let with = |column: Option<usize>, role| {
        let mut other = outright(read, options);
        other.columns = roles.clone().with(column?, role);
        Some(other)
    };
    let swapped = || with(roles.first(Column::Clue), Column::Word);
    let mut other = options.clone();
    match *warning {
        Kind::GuessedWordColumn(_) => return with(unused, Column::Clue).or_else(swapped),
        Kind::MostRowsLost(..) => return swapped(),
        Kind::ManyWithoutClue(..) => return with(unused, Column::Clue),
        Kind::GuessedSeparator(_, own) => other.separator = Some(own),
        Kind::GuessedCommaInPhrase => other.separator = Some(Separator::Comma),
        Kind::GuessedHyphenatedWords => other.separator = Separator::custom("-"),
        Kind::GuessedClue(_) | Kind::GuessedPairs | Kind::GuessedSeams => {
            other.entries = Some(Entries::Lines);
        }
        Kind::GuessedPhrases => other.entries = Some(Entries::Words),
        Kind::GuessedNoWordBank | Kind::GuessedNoHeadings => other.entries = Some(Entries::Cells),
        _ => return None,
    }
    Some(other)
}
