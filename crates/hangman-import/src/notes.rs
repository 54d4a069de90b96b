//! What the importer has to tell: how it read a file, what it changed, and why it gave up.

use std::mem::discriminant;
use std::num::NonZeroUsize;

use hangman_core::{ClueError, Language, SolutionError};

use super::{Encoding, PartName, Separator};

/// Up to this many warnings of one kind get a line each.
const MOST_APART: usize = 3;
/// A line for many warnings names this many of their lines.
const MOST_LINES_NAMED: usize = 10;

/// The findings and warnings of one import.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub findings: Vec<Finding>,
    kinds: Vec<Kind>,
}

/// The first warnings of one kind, and how many there are.
#[derive(Clone, Debug)]
struct Kind {
    first: Vec<Warning>,
    count: usize,
}

impl Warning {
    pub fn new(line: usize, kind: impl Into<WarningKind>) -> Self {
        Self {
            line,
            kind: kind.into(),
            others: Others::default(),
        }
    }
}

impl Notes {
    pub fn detect(&mut self, finding: Finding) {
        self.findings.push(finding);
    }

    pub fn warn(&mut self, line: usize, kind: impl Into<WarningKind>) {
        let warning = Warning::new(line, kind);
        match self
            .kinds
            .iter_mut()
            .find(|known| known.first[0].kind.is_like(&warning.kind))
        {
            Some(known) => {
                known.count += 1;
                if known.first.len() <= MOST_LINES_NAMED {
                    known.first.push(warning);
                }
            }
            None => self.kinds.push(Kind {
                first: vec![warning],
                count: 1,
            }),
        }
    }

    pub fn append(&mut self, other: Self) {
        self.findings.extend(other.findings);
        self.kinds.extend(other.kinds);
    }

    pub fn count(&self) -> usize {
        self.kinds.iter().map(|kind| kind.count).sum()
    }

    /// The warnings by line. Many of one kind become one.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for Kind { mut first, count } in std::mem::take(&mut self.kinds) {
            if count > MOST_APART {
                let lines = first.drain(1..).map(|warning| warning.line).collect();
                first[0].others = Others {
                    count: count - 1,
                    lines,
                };
            }
            warnings.append(&mut first);
        }
        warnings.sort_by_key(|warning| warning.line);
        warnings
    }

    /// Why there is no entry at all.
    pub fn into_error(mut self) -> Error {
        let warnings = self.take_warnings();
        if warnings
            .iter()
            .any(|warning| matches!(warning.kind, WarningKind::GuessedPhrases))
        {
            return Error::SplitBySpaces;
        }
        let first_skip = warnings
            .into_iter()
            .find_map(|Warning { line, kind, .. }| match kind {
                WarningKind::Skipped(skip) => Some(Error::NoEntry { line, skip }),
                _ => None,
            });
        first_skip.unwrap_or(Error::Empty)
    }
}

/// One fact about how a file was read. Columns are numbered from 1.
#[derive(Clone, Debug)]
pub enum Finding {
    Encoding(Encoding),
    Format(Format),
    Sheet(String),
    /// Rows or columns that do not show were left out.
    HiddenCells,
    OneWordALine,
    WordsBetweenSpaces,
    NumberedLine,
    TwoLines,
    Seams,
    Separator(Separator),
    OneLine(Separator),
    Header {
        line: usize,
    },
    WordColumn(usize),
    ClueColumn(usize),
    CategoryColumn(usize),
    Language(Language, LanguageSource),
    /// This many words lost an aside or an alternative.
    Shortened(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Xlsx,
    Ods,
    Docx,
    Anki,
    Kvtml,
    Json,
    Markdown,
}

#[derive(Clone, Copy, Debug)]
pub enum LanguageSource {
    Chosen,
    Header,
    Locale,
    Words,
    /// Nothing told it.
    Default,
}

#[derive(Clone, Debug)]
pub struct Warning {
    /// The line or row, from 1.
    pub line: usize,
    pub kind: WarningKind,
    pub others: Others,
}

/// The further warnings of its kind that a warning stands for.
#[derive(Clone, Debug, Default)]
pub struct Others {
    pub count: usize,
    /// The first of their lines.
    pub lines: Vec<usize>,
}

/// None of these gives a playable word away.
#[derive(Clone, Debug)]
pub enum WarningKind {
    Skipped(Skip),
    ClueCut,
    ClueChanged(ClueError),
    ClueMasked,
    ClueIsTheWord,
    /// A workbook's cell is one, whatever word was typed there.
    TruthValue,
    ManyWithoutClue {
        bare: usize,
        words: usize,
    },
    /// The words have letters that this language lacks, and nothing has told theirs.
    ForeignLetters(Language),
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
    GuessedPhrases,
    GuessedHyphenatedWords,
    GuessedNoHeadings,
    GuessedNoWordBank,
    GuessedPairs,
    GuessedSeams,
    GuessedSeparator {
        taken: Separator,
        other: Separator,
    },
    RunsAcross,
    JoinedToClue,
    OpenQuote,
    OtherPart {
        name: PartName,
        number: usize,
    },
    MostRowsLost {
        kept: usize,
        rows: usize,
    },
    UnknownLanguage(Language),
}

impl WarningKind {
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (
                Self::Skipped(Skip::Unplayable { error: own, .. }),
                Self::Skipped(Skip::Unplayable { error, .. }),
            ) => discriminant(own) == discriminant(error),
            (Self::Skipped(own), Self::Skipped(skip)) => discriminant(own) == discriminant(skip),
            _ => discriminant(self) == discriminant(other),
        }
    }
}

/// Why a row is left out.
#[derive(Clone, Debug)]
pub enum Skip {
    Title,
    Instruction,
    Heading,
    HeadingBeforeWords(String),
    RepeatedHeader,
    Comment,
    EmptyColumn(usize),
    NoWord,
    ImageOcclusion,
    Unplayable { cell: String, error: SolutionError },
    Duplicate { line: usize },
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
    /// Its lines are too long to play, and may be runs of words.
    SplitBySpaces,
    /// A zip file, or what it holds, cannot be opened.
    Broken,
    Damaged {
        line: usize,
    },
    CutOff {
        line: usize,
    },
    NoColumn(NonZeroUsize),
    NoSheet(NonZeroUsize),
    /// It holds more than this many bytes.
    TooLarge(usize),
    TooMany(usize),
    TooManyCells,
    TooManySheets(usize),
    /// The caller no longer waits for the list.
    Cancelled,
}

#[derive(Clone, Copy, Debug)]
pub enum OtherFile {
    Pdf,
    RichText,
    OldOffice,
    Picture,
    Compressed,
    Markup,
    Gift,
    Archive,
}

pub type Result<T> = std::result::Result<T, Error>;
