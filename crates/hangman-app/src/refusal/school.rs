use super::code::Code;

/// What is wrong with something done to a class, its teachers, its assignments or their tests.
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
    NotInvited,
    /// It is unknown, used or too old.
    NoInvitation,
    OwnerOnly,
    OwnerStays,
    RemovesHerself,
    StillOwnsClasses,
    Archived,
    NothingToCopy,
    FileDamaged,
    FileOfNewerRelease,
    /// The most mebibytes that one may have.
    FileTooLarge(usize),
    FileIsHereAlready,
}

impl SchoolFault {
    pub fn code(self) -> Code {
        match self {
            Self::TestClosed => Code::TestClosed,
            Self::WordsAreInATest => Code::NothingDue,
            Self::TooManyAssignments(_) | Self::TooManyAccepted => Code::LimitReached,
            Self::TestTooLong { .. } | Self::FileTooLarge(_) => Code::TooLarge,
            Self::NotInvited | Self::NoInvitation | Self::OwnerOnly => Code::Forbidden,
            Self::DueBeforeItOpens
            | Self::TestClosesBeforeItOpens
            | Self::MarkTooHigh(_)
            | Self::NoUnits
            | Self::NoWordsToSet
            | Self::WordsAndList
            | Self::UnknownLocale
            | Self::OwnerStays
            | Self::RemovesHerself
            | Self::StillOwnsClasses
            | Self::Archived
            | Self::NothingToCopy
            | Self::FileDamaged
            | Self::FileOfNewerRelease
            | Self::FileIsHereAlready
            | Self::NoCode => Code::InvalidRequest,
        }
    }
}
