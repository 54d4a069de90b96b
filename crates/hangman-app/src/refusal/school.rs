use super::code::Code;

/// What is wrong with an assignment, or with something done to its test.
#[derive(Clone, Copy, Debug)]
pub enum SchoolFault {
    TestClosed,
    /// Its words are in a test that is open.
    WordsAreInATest,
    DueBeforeItOpens,
    TestClosesBeforeItOpens,
    TooManyAssignments(usize),
    TestTooLong {
        most: usize,
        words: usize,
    },
    /// A mark on paper is more than the test's words.
    MarkTooHigh(usize),
    TooManyAccepted,
    NoUnits,
    NoWordsToSet,
    WordsAndList,
    UnknownLocale,
    NoCode,
}

impl SchoolFault {
    pub fn code(self) -> Code {
        match self {
            Self::TestClosed => Code::TestClosed,
            Self::WordsAreInATest => Code::NothingDue,
            Self::TooManyAssignments(_) | Self::TooManyAccepted => Code::LimitReached,
            Self::TestTooLong { .. } => Code::TooLarge,
            Self::DueBeforeItOpens
            | Self::TestClosesBeforeItOpens
            | Self::MarkTooHigh(_)
            | Self::NoUnits
            | Self::NoWordsToSet
            | Self::WordsAndList
            | Self::UnknownLocale
            | Self::NoCode => Code::InvalidRequest,
        }
    }
}
