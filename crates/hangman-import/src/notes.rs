//! What the importer has to tell: how it read a file, what it changed, and why it gave up.

use std::mem::discriminant;
use std::num::NonZeroUsize;

use hangman_core::{ClueError, Language, SolutionError};

use super::{Cut, Encoding, PartName, Separator};

/// Up to this many warnings of one kind get a line each.
const MOST_APART: usize = 3;
/// A line for many warnings names this many of their lines.
const MOST_LINES_NAMED: usize = 10;

/// The findings and warnings of one import.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub findings: Vec<Finding>,
    /// The first warnings of each kind, and how many there are.
    kinds: Vec<(Vec<Warning>, usize)>,
}

impl Warning {
    pub fn new(line: usize, kind: impl Into<WarningKind>) -> Self {
        let (kind, others) = (kind.into(), Others::default());
        Self { line, kind, others }
    }
}

impl Notes {
    pub fn detect(&mut self, finding: Finding) {
        self.findings.push(finding);
    }

    pub fn warn(&mut self, line: usize, kind: impl Into<WarningKind>) {
        let warning = Warning::new(line, kind);
        let mut kinds = self.kinds.iter_mut();
        match kinds.find(|(first, _)| first[0].kind.is_like(&warning.kind)) {
            Some((first, count)) => {
                first.extend((*count <= MOST_LINES_NAMED).then_some(warning));
                *count += 1;
            }
            None => self.kinds.push((vec![warning], 1)),
        }
    }

    pub fn append(&mut self, other: &Self) {
        self.findings.extend_from_slice(&other.findings);
        self.kinds.extend_from_slice(&other.kinds);
    }

    pub fn count(&self) -> usize {
        self.kinds.iter().map(|(_, count)| count).sum()
    }

    /// The warnings by line. Many of one kind become one.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for (mut first, count) in self.kinds.iter().cloned() {
            if count > MOST_APART {
                first[0].others.count = count - 1;
                first[0].others.lines = first.drain(1..).map(|warning| warning.line).collect();
            }
            warnings.append(&mut first);
        }
        warnings.sort_by_key(|warning| warning.line);
        warnings
    }

    /// Why there is no entry at all.
    pub fn error(&self) -> Error {
        let mut error = Error::Empty;
        for Warning { line, kind, .. } in self.warnings().into_iter().rev() {
            match kind {
                WarningKind::GuessedPhrases => return Error::SplitBySpaces,
                WarningKind::Skipped(skip) => error = Error::NoEntry { line, skip },
                _ => {}
            }
        }
        error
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
    /// How a text's lines were cut.
    Cut(Cut),
    /// With its line.
    Header(usize),
    WordColumn(usize),
    ClueColumn(usize),
    CategoryColumn(usize),
    Language(Language, LanguageSource),
    /// This many words lost an aside or an alternative.
    Shortened(usize),
}

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
    /// So many words have none, of so many.
    ManyWithoutClue(usize, usize),
    /// The words have letters that this language lacks, and the user has not named theirs.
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
    /// The first was taken, and the second would fit too.
    GuessedSeparator(Separator, Separator),
    RunsAcross,
    JoinedToClue,
    OpenQuote,
    /// With its number, from 1.
    OtherPart(PartName, usize),
    /// Only so many rows give a word, of so many.
    MostRowsLost(usize, usize),
    UnknownLanguage(Language),
}

impl WarningKind {
    fn is_like(&self, other: &Self) -> bool {
        let key = |kind: &Self| match kind {
            Self::Skipped(Skip::Unplayable(_, error)) => (None, Some(discriminant(error))),
            Self::Skipped(skip) => (Some(discriminant(skip)), None),
            _ => (None, None),
        };
        discriminant(self) == discriminant(other) && key(self) == key(other)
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
    /// The start of the cell, and what is wrong with it.
    Unplayable(String, SolutionError),
    /// Of the word on this line.
    Duplicate(usize),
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
    /// At this line.
    Damaged(usize),
    /// It ends too soon, at this line.
    CutOff(usize),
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

pub type Result<T, E = Error> = std::result::Result<T, E>;
