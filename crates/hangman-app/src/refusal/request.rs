use super::code::Code;

/// What a front end finds wrong with a request before the service sees it.
#[derive(Clone, Debug)]
pub enum RequestFault {
    /// This field's text cannot be read.
    Field(Field, String),
    /// A parameter of this name is needed.
    Missing(&'static str),
    /// The causes of these two are in the parser's words.
    InvalidJson(String),
    InvalidForm(String),
    BodyTooLarge {
        most_bytes: usize,
    },
    PageOutOfRange {
        most_items: usize,
        most_offset: usize,
    },
    NothingHere,
    WrongMethod,
    TooManyRequests,
    /// With the seconds to wait.
    TooManyWrongCodes(u32),
    BodyBrokeOff,
    BodyTooSlow,
    CrossSiteForm,
    UnknownAction,
    NotAnAnswer,
    ClosedGameLink,
    HostsPage,
    DeviceIsShared,
    BrowserIsSomeones,
    SignedOut,
    OtherPlayer,
    NoList,
    NoListOrCategory,
    ListAndCategory,
    TwoLists,
    ListChanged,
    /// The chosen file of this name has no bytes.
    EmptyFile(String),
    PastDeadline,
    LineTooLong,
    BoardIsSolved,
    BoardIsLost,
    NoLetterLeft,
    NotAnObject,
    LetterOrWord,
    ListOrCategory,
    ListOrEntries,
    DailyTakesNoOption,
    NotADailyWord,
    NoResultYet,
    NotAGameKey,
    NumberOfResults,
    CrossSiteCall,
}

#[derive(Clone, Copy, Debug)]
pub enum Field {
    Language,
    Email,
    Date,
    Lives,
    Column,
    Separator,
    Encoding,
    WordCount,
    Number,
    Deadline,
}

impl RequestFault {
    pub fn code(&self) -> Code {
        match self {
            Self::NothingHere => Code::NotFound,
            Self::WrongMethod => Code::MethodNotAllowed,
            Self::TooManyRequests | Self::TooManyWrongCodes(_) => Code::RateLimited,
            Self::BodyBrokeOff
            | Self::UnknownAction
            | Self::NotAnAnswer
            | Self::ListAndCategory
            | Self::TwoLists
            | Self::ListChanged
            | Self::EmptyFile(_)
            | Self::NoList
            | Self::NoListOrCategory
            | Self::PastDeadline
            | Self::NoLetterLeft
            | Self::NotAnObject
            | Self::LetterOrWord
            | Self::ListOrCategory
            | Self::ListOrEntries
            | Self::DailyTakesNoOption
            | Self::NotAGameKey
            | Self::NumberOfResults
            | Self::Field(..)
            | Self::Missing(_)
            | Self::InvalidJson(_)
            | Self::InvalidForm(_)
            | Self::PageOutOfRange { .. } => Code::InvalidRequest,
            Self::BodyTooSlow => Code::Timeout,
            Self::CrossSiteForm
            | Self::ClosedGameLink
            | Self::HostsPage
            | Self::DeviceIsShared
            | Self::BrowserIsSomeones
            | Self::SignedOut
            | Self::OtherPlayer
            | Self::CrossSiteCall => Code::Forbidden,
            Self::LineTooLong | Self::BodyTooLarge { .. } => Code::TooLarge,
            Self::BoardIsSolved | Self::BoardIsLost => Code::GameOver,
            Self::NotADailyWord => Code::WrongMode,
            Self::NoResultYet => Code::GameNotOver,
        }
    }
}
