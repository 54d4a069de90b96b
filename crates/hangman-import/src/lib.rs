//! Reads word lists as people really save them. The content decides, never the file's name.
//!
//! There are three steps. `open` turns the bytes of any format into parts of text or cells, and
//! guesses the encoding. `sniff` tries a few ways to read them on a sample, and keeps the best as a
//! `Reading`: which part, separator and columns. `read` follows that through all the rows. What is
//! left to decide there concerns one row: whether it is a heading or the rest of a clue, and what
//! in a cell is the word.

mod clue;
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
mod read;
mod separator;
mod sniff;
mod table;
mod unsplit;
mod word;

use std::num::NonZeroUsize;

pub use columns::{Column, Columns};
pub use cut::Cut;
pub use document::PartName;
pub use doubt::Doubt;
pub use encoding::Encoding;
use hangman_core::{Language, words};
pub use markers::without_marker;
use notes::Result;
pub use notes::{Error, Finding, Format, LanguageSource, OtherFile, Skip, Warning, WarningKind};
pub use separator::Separator;
use serde::Deserialize;
use strum::{Display, EnumString, IntoStaticStr};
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, EnumString, IntoStaticStr)]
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
    /// The parts of the file that hold anything.
    pub parts: Vec<PartName>,
}

/// Reads a file, or pasted text.
///
/// # Errors
/// If it holds no word, is damaged, or is too large.
pub fn import(bytes: Vec<u8>, options: &Options) -> Result<Imported> {
    import_until(bytes, options, &|| false)
}

/// Says whether the caller no longer waits.
pub type Cancel<'a> = &'a dyn Fn() -> bool;

/// As [`import`], but it stops soon after `is_cancelled` says so.
///
/// # Errors
/// As [`import`], and [`Error::Cancelled`].
pub fn import_until(
    bytes: Vec<u8>,
    options: &Options,
    is_cancelled: Cancel<'_>,
) -> Result<Imported> {
    let mut document = open::open(&bytes, options, is_cancelled)?;
    // The file would otherwise be held beside its entries, where memory is at its highest.
    drop(bytes);
    if let Some(stated) = document.stated.take() {
        return Ok(stated);
    }
    let read = read::read(&document, options, usize::MAX, is_cancelled);
    let mut read = match (read, document.doubtful_encoding) {
        (Err(Error::NoEntry { .. }), Some(encoding)) => return Err(Error::Misread(encoding)),
        (read, _) => read?,
    };
    if options.leaves_entries_open() {
        read.doubt = doubt::find(&document, &read, options);
    }
    Ok(read)
}

/// For a file that gave no word: its parts and first rows, from which another reading can be chosen.
#[must_use]
pub fn outline(bytes: &[u8], options: &Options, is_cancelled: Cancel<'_>) -> Imported {
    let document = open::open(bytes, options, is_cancelled).unwrap_or_default();
    Imported {
        first_rows: sniff::widest_rows(&document, options),
        parts: document.parts.into_iter().map(|part| part.name).collect(),
        ..Imported::default()
    }
}

/// The share of the items that pass the test, from 0 to 1.
fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f64 {
    let add = |(passed, all), item| (passed + f64::from(test(item)), all + 1.0);
    let (passed, all): (f64, f64) = items.into_iter().fold((0.0, 0.0), add);
    passed / all.max(1.0)
}

/// Whether the text is one of these names, which have spaces between them.
fn is_among(names: &str, text: &str) -> bool {
    let text = text.to_lowercase();
    names.split_whitespace().any(|name| name == text)
}

/// A regular expression, compiled when it is first used.
macro_rules! pattern {
    ($text:literal) => {{
        static PATTERN: std::sync::OnceLock<regex::Regex> = std::sync::OnceLock::new();
        PATTERN.get_or_init(|| regex::Regex::new($text).expect("the pattern is valid"))
    }};
}
use pattern;
