//! Reads word lists as people really save them. The content decides, never the file's name.
//!
//! There are three steps. `open` turns the bytes of any format into parts of text or cells, and
//! guesses the encoding. `sniff` tries a few ways to read them on a sample, and keeps the best as a
//! `Reading`: which part, separator and columns. `read` follows that through all the rows. What is
//! left to decide there concerns one row: whether it is a heading or the rest of a clue, and what
//! in a cell is the word.

mod columns;
mod cut;
mod document;
mod doubt;
pub mod download;
mod encoding;
mod fields;
pub mod language;
mod markers;
mod markup;
mod notes;
mod open;
mod pictures;
mod raw_entry;
mod read;
mod separator;
mod sniff;
mod table;
mod unsplit;
mod word;

use std::num::NonZeroUsize;

pub use columns::{Column, Columns};
use document::Document;
pub use document::PartName;
pub use doubt::Doubt;
pub use encoding::Encoding;
use hangman_core::{Language, words};
pub use markers::without_marker;
pub use notes::{Error, Finding, Format, LanguageSource, OtherFile, Skip, Warning, WarningKind};
use notes::{Notes, Result};
use read::Limit;
pub use separator::Separator;
pub use word::{bare_word, other_forms};

pub const MIB: usize = 1 << 20;
pub const MOST_BYTES: usize = 64 * MIB;
/// An upload may hold pictures and sounds beside its words.
pub const MOST_UPLOAD_BYTES: usize = 20 * MIB;
const MOST_UPLOAD_TEXT: usize = 8 * MIB;
const MOST_ENTRIES: usize = 1_000_000;
const MOST_UPLOAD_ENTRIES: usize = 250_000;
/// As a sample of a reading.
pub const SHOWN_ROWS: usize = 4;
/// Columns beyond these are never read.
const MOST_COLUMNS: usize = 256;

/// What the user says about a list, in place of a guess.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The part of the file, from 1.
    pub sheet: Option<NonZeroUsize>,
    pub separator: Option<Separator>,
    pub column: Option<NonZeroUsize>,
    pub clue_column: Option<NonZeroUsize>,
    /// In place of those two, what each column holds.
    pub columns: Columns,
    pub entries: Option<Entries>,
    pub has_no_header: bool,
    pub encoding: Option<Encoding>,
    pub language: Option<Language>,
    /// The list came in a request, so its limit is lower.
    pub is_upload: bool,
}

impl Options {
    fn chooses_columns(&self) -> bool {
        self.column.is_some() || self.clue_column.is_some() || !self.columns.0.is_empty()
    }

    fn most_entries(&self) -> usize {
        if self.is_upload {
            MOST_UPLOAD_ENTRIES
        } else {
            MOST_ENTRIES
        }
    }

    /// Whether it is left to the importer where an entry begins and ends.
    fn leaves_entries_open(&self) -> bool {
        self.entries.is_none() && !self.chooses_columns()
    }
}

/// For a list without columns, what makes one entry.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    serde::Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Entries {
    /// Each whole line
    Lines,
    /// Each piece of a line, or each cell
    Cells,
    /// Each word between spaces
    Words,
}

/// A list, and how it was read.
#[derive(Debug, Default)]
pub struct Imported {
    pub list: words::List,
    /// The heading above it.
    pub title: Option<String>,
    pub doubt: Option<Box<Doubt>>,
    /// The header and the first rows as they stand in the file, and what each column is read as.
    pub first_rows: Vec<Vec<String>>,
    pub roles: Columns,
    pub findings: Vec<Finding>,
    pub warnings: Vec<Warning>,
    /// The first cell of each column, to choose among them by.
    pub columns: Vec<String>,
    /// The parts of the file that hold anything.
    pub parts: Vec<PartName>,
}

impl Imported {
    /// The legacy code page that the file was taken to be in, if nobody named one.
    #[must_use]
    pub fn guessed_encoding(&self) -> Option<Encoding> {
        self.warnings.iter().find_map(|warning| match warning.kind {
            WarningKind::GuessedEncoding(encoding) => Some(encoding),
            _ => None,
        })
    }
}

/// As [`import_until`], but a file that opens and has no word gives its parts and columns to choose
/// from, beside the error.
///
/// # Errors
/// If the file does not open.
pub fn import_or_outline(
    bytes: Vec<u8>,
    options: &Options,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<(Imported, Option<Error>)> {
    let mut document = open::open(&bytes, options, is_cancelled)?;
    drop(bytes);
    match read_document(&mut document, options, is_cancelled) {
        Ok(list) => Ok((list, None)),
        Err(Error::Cancelled) => Err(Error::Cancelled),
        Err(error) => {
            let outline = Imported {
                columns: sniff::columns_of(&document, options),
                parts: document.parts.into_iter().map(|part| part.name).collect(),
                ..Imported::default()
            };
            Ok((outline, Some(error)))
        }
    }
}

/// Reads a file, or pasted text.
///
/// # Errors
/// If it holds no word, is damaged, or is too large.
pub fn import(bytes: Vec<u8>, options: &Options) -> Result<Imported> {
    import_until(bytes, options, &|| false)
}

/// As [`import`], but it stops soon after `is_cancelled` says so.
///
/// # Errors
/// As [`import`], and [`Error::Cancelled`].
pub fn import_until(
    bytes: Vec<u8>,
    options: &Options,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Imported> {
    let mut document = open::open(&bytes, options, is_cancelled)?;
    // The file would otherwise be held beside its entries, where memory is at its highest.
    drop(bytes);
    read_document(&mut document, options, is_cancelled)
}

fn read_document(
    document: &mut Document,
    options: &Options,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Imported> {
    if let Some(stated) = document.stated.take() {
        return Ok(stated);
    }
    let mut notes = std::mem::take(&mut document.notes);
    let sample = |options: &Options| {
        let reading = sniff::sniff(document, options, &mut Notes::default())?;
        read::read(
            document,
            reading,
            Notes::default(),
            Limit::First(SHOWN_ROWS),
            is_cancelled,
        )
    };
    let list = sniff::sniff(document, options, &mut notes).and_then(|reading| {
        let separator = reading.cut.separator();
        let mut read = read::read(
            document,
            reading,
            notes,
            Limit::Most(options.most_entries()),
            is_cancelled,
        )?;
        let (taken, rivals) = doubt::rivals(&read, separator, options);
        read.doubt = rivals
            .into_iter()
            .filter(|_| options.leaves_entries_open())
            .find_map(|other| {
                let sample = sample(&other).ok()?.list.entries;
                (!read.list.entries.starts_with(&sample)).then(|| {
                    Box::new(Doubt {
                        taken: taken.clone(),
                        other,
                        sample,
                    })
                })
            });
        Ok(read)
    });
    list.map_err(|error| match (error, document.doubtful_encoding) {
        (Error::NoEntry { .. }, Some(encoding)) => Error::Misread(encoding),
        (error, _) => error,
    })
}
