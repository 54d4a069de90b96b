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
mod notes;
mod one_line;
mod top;
mod workbook;
mod xml;

use std::borrow::Cow;
use std::num::NonZeroUsize;

use collector::Collector;
pub use encoding::Encoding;
pub use fields::Separator;
use hangman_core::Language;
use hangman_core::words::Entry;
use notes::Result;
pub use notes::{Error, Finding, OtherFile, Skip, Warning, WarningKind};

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
    /// The list came in a request, so its limit is lower.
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
    pub findings: Vec<Finding>,
    pub warnings: Vec<Warning>,
    /// The first cell of each column, to choose among them by.
    pub columns: Vec<String>,
}

impl List {
    /// The legacy code page that the file was taken to be in, if nobody named one.
    pub fn guessed_encoding(&self) -> Option<Encoding> {
        self.warnings.iter().find_map(|warning| match warning.kind {
            WarningKind::GuessedEncoding(encoding) => Some(encoding),
            _ => None,
        })
    }
}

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
}

pub fn import(bytes: &[u8], options: &Options) -> Result<List> {
    const OTHER_FILES: [(&[u8], OtherFile); 6] = [
        (b"%PDF-", OtherFile::Pdf),
        (b"{\\rtf", OtherFile::RichText),
        (b"\xd0\xcf\x11\xe0", OtherFile::OldOffice),
        (b"\x89PNG", OtherFile::Picture),
        (b"\xff\xd8\xff", OtherFile::Picture),
        (b"\x1f\x8b", OtherFile::Compressed),
    ];
    if bytes.len() > options.most_bytes() {
        return Err(Error::TooLarge(options.most_bytes()));
    }
    if let Some((_, kind)) = OTHER_FILES
        .iter()
        .find(|(magic, _)| bytes.starts_with(magic))
    {
        return Err(Error::NotAList(*kind));
    }
    let mut collector = Collector::new(options, bytes.len());
    if bytes.starts_with(b"PK\x03\x04") {
        workbook::read(bytes, &mut collector)?;
        return collector.finish();
    }
    let encoding = options.encoding.unwrap_or_else(|| Encoding::guess(bytes));
    let (text, encoding) = encoding.decode(bytes);
    if is_binary(&text) {
        return Err(Error::Binary);
    }
    collector.detect(Finding::Encoding(encoding));
    let is_guess = options.encoding.is_none() && !encoding.is_unicode();
    if is_guess {
        collector.warn(1, WarningKind::GuessedEncoding(encoding));
    }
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
    collector.finish().map_err(|error| match error {
        Error::NoEntry { .. } if is_guess || text.contains(is_control) => Error::Misread(encoding),
        other => other,
    })
}

fn is_control(character: char) -> bool {
    character.is_control() && !character.is_whitespace() && character != '\x1b'
}

/// A stray control character spoils only its row, so it takes a null or many of them.
fn is_binary(text: &str) -> bool {
    let sample = || text.trim_end_matches('\0').chars().take(64 * 1024);
    let controls = sample().filter(|&character| is_control(character)).count();
    sample().any(|character| character == '\0')
        || (controls > 3 && controls * 20 > sample().count())
}
