//! Reads word lists as people really save them. The content decides, never the file's name.
//!
//! Each format turns its bytes into [`Row`]s. One [`Collector`] then finds the columns and makes
//! the entries, so every format is cleaned in the same way.

mod clean;
mod collector;
mod columns;
mod encoding;
mod fields;
mod kvtml;
mod lines;
mod one_line;
mod top;
mod workbook;
mod xml;

use std::borrow::Cow;
use std::num::NonZeroUsize;

use collector::Collector;
pub use encoding::Encoding;
use hangman_core::Language;
use hangman_core::words::Entry;
use serde::Serialize;

pub const MIB: usize = 1 << 20;
pub const MOST_BYTES: usize = 64 * MIB;
const MOST_ENTRIES: usize = 1_000_000;
/// Columns beyond these are never read.
const MOST_COLUMNS: usize = 256;

/// What the user says about a list, in place of a guess.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub column: Option<NonZeroUsize>,
    pub clue_column: Option<NonZeroUsize>,
    pub entries: Option<Entries>,
    pub has_no_header: bool,
    pub encoding: Option<Encoding>,
    pub language: Option<Language>,
    /// The list came in a request, so its limit is lower and its options are no flags.
    pub is_upload: bool,
}

/// For a list without columns, what makes one entry.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, clap::ValueEnum, utoipa::ToSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Entries {
    /// Each whole line
    Lines,
    /// Each piece of a line, or each cell
    Cells,
}

#[derive(Debug, Default)]
pub struct List {
    pub entries: Vec<Entry>,
    pub language: Language,
    /// How the file was read, a phrase for each finding.
    pub detected: Vec<String>,
    /// None of them gives a playable word away.
    pub warnings: Vec<Warning>,
    /// The first cell of each column, to choose among them by.
    pub columns: Vec<String>,
}

#[derive(Clone, Debug, Serialize, utoipa::ToSchema)]
pub struct Warning {
    /// The line or row, from 1.
    pub line: usize,
    pub message: String,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is empty")]
    Empty,
    #[error("it has no word that can be played{0}")]
    NoEntry(String),
    #[error("it is {0}, not a word list; save it as text, CSV, xlsx or ods")]
    NotAList(&'static str),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it has no column {0}")]
    NoColumn(NonZeroUsize),
    #[error("it holds more than {} MiB", .0 / MIB)]
    TooLarge(usize),
    #[error("it has more than 1,000,000 entries")]
    TooMany,
}

type Result<T> = std::result::Result<T, Error>;

/// A line or a spreadsheet's row.
#[derive(Debug)]
struct Row<'a> {
    line: usize,
    cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The cells that hold anything, with their columns.
    fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells
            .iter()
            .map(|cell| cell.trim())
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    }
}

impl Options {
    fn chooses_columns(&self) -> bool {
        self.column.is_some() || self.clue_column.is_some()
    }

    fn most_bytes(&self) -> usize {
        if self.is_upload { 8 * MIB } else { MOST_BYTES }
    }

    /// An option as its user would write it.
    fn name(&self, option: &str) -> String {
        if self.is_upload {
            format!("“{}”", option.replace('-', " "))
        } else {
            format!("--{option}")
        }
    }
}

pub fn import(bytes: &[u8], options: &Options) -> Result<List> {
    const OTHER_FILES: [(&[u8], &str); 6] = [
        (b"%PDF-", "a PDF document"),
        (b"{\\rtf", "a rich-text document"),
        (
            b"\xd0\xcf\x11\xe0",
            "an old or password-protected Office file",
        ),
        (b"\x89PNG", "a picture"),
        (b"\xff\xd8\xff", "a picture"),
        (b"\x1f\x8b", "a compressed file"),
    ];
    if bytes.len() > options.most_bytes() {
        return Err(Error::TooLarge(options.most_bytes()));
    }
    if let Some((_, kind)) = OTHER_FILES
        .iter()
        .find(|(magic, _)| bytes.starts_with(magic))
    {
        return Err(Error::NotAList(kind));
    }
    let mut collector = Collector::new(options, bytes.len());
    if bytes.starts_with(b"PK\x03\x04") {
        workbook::read(bytes, &mut collector)?;
        return collector.finish();
    }
    let text = encoding::decode(bytes, &mut collector)?;
    let start = text
        .trim_start()
        .chars()
        .take(14)
        .collect::<String>()
        .to_lowercase();
    if ["<?xml", "<!doctype", "<kvtml", "<html"]
        .iter()
        .any(|markup| start.starts_with(markup))
    {
        kvtml::read(&text, &mut collector)?;
    } else {
        lines::read(&text, &mut collector)?;
    }
    collector.finish()
}
