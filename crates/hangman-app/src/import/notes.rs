//! What the importer has to tell: how it read a file, what it changed, and why it gave up.

use std::num::NonZeroUsize;

use hangman_core::{ClueError, Language, SolutionError};

use super::encoding::Encoding;
use super::fields::Separator;

/// One fact about how a file was read. Columns are numbered from 1.
#[derive(Clone, Debug)]
pub enum Finding {
    Encoding(Encoding),
    Kvtml,
    Sheet {
        format: &'static str,
        name: String,
    },
    OneWordALine,
    Separator(Separator),
    OneLine(Separator),
    Header {
        line: usize,
    },
    WordColumn(usize),
    ClueColumn(usize),
    CategoryColumn(usize),
    Language(Language),
    /// This many words lost an aside or an alternative.
    Shortened(usize),
}

#[derive(Clone, Debug)]
pub struct Warning {
    /// The line or row, from 1.
    pub line: usize,
    pub kind: WarningKind,
}

/// None of these gives a playable word away.
#[derive(Clone, Debug)]
pub enum WarningKind {
    Skipped(Skip),
    ClueCut,
    ClueChanged(ClueError),
    ClueMasked,
    GuessedEncoding(Encoding),
    GuessedHeader,
    GuessedGrid,
    GuessedWordColumn(usize),
    GuessedIds(usize),
    GuessedNoTitle,
    GuessedCommaInPhrase,
    GuessedClue(Separator),
    GuessedTwoWords,
    GuessedHeadingAndWords,
    OpenQuote,
    OtherSheet(String),
}

/// Why a row is left out.
#[derive(Clone, Debug)]
pub enum Skip {
    Title,
    Heading,
    HeadingBeforeWords(String),
    RepeatedHeader,
    Comment,
    EmptyColumn(usize),
    NoWord,
    Unplayable { cell: String, error: SolutionError },
    Duplicate { line: usize },
    RepeatedRows(usize),
}

impl From<Skip> for WarningKind {
    fn from(skip: Skip) -> Self {
        Self::Skipped(skip)
    }
}

#[derive(Clone, Debug)]
pub enum Error {
    Empty,
    /// Every row was left out, and this is the first.
    NoEntry {
        line: usize,
        skip: Skip,
    },
    /// No word was found, and the encoding may be why.
    Misread(Encoding),
    Binary,
    NotAList(OtherFile),
    /// The cause is in the words of the library that found it.
    Damaged {
        line: Option<usize>,
        cause: String,
    },
    CutOff {
        line: usize,
    },
    NoColumn(NonZeroUsize),
    /// It holds more than this many bytes.
    TooLarge(usize),
    TooMany,
}

#[derive(Clone, Copy, Debug)]
pub enum OtherFile {
    Pdf,
    RichText,
    OldOffice,
    Picture,
    Compressed,
    Markup,
    Archive,
}

pub type Result<T> = std::result::Result<T, Error>;
