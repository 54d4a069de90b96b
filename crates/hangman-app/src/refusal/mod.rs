//! Every reason why the program says no, as data. `messages` words them, and `Code` names them
//! for programs.

mod code;
mod request;
mod school;

pub use code::Code;
use hangman_core::room::{CommandError, RoomRefusal};
use hangman_core::{
    BoardError, ClueError, GuessError, Language, LivesError, PromptError, SolutionError,
};
use jiff::civil::Date;
pub use request::{Field, RequestFault};
pub use school::SchoolFault;

use crate::values::name::NameError;
use crate::values::title::TitleError;
use hangman_import as import;

#[derive(Clone, Debug)]
pub enum Refusal {
    Game(hangman_core::Refusal),
    Room(RoomRefusal),
    Word(SolutionError),
    Clue(ClueError),
    Board(BoardError),
    Lives(LivesError),
    Name(NameError),
    Import(import::Error),
    Request(RequestFault),
    School(SchoolFault),
    NotFound(Thing),
    DayNotBegun(Date),
    NoCategory {
        asked: String,
        known: Vec<String>,
    },
    NoBank(Language),
    NoFirstWords(Language),
    FirstWordsWithOthers,
    ClueLanguageAlone,
    RoomTooLarge {
        most_words: usize,
        words: usize,
    },
    TooManyStreams {
        most: usize,
    },
    OutOfRange {
        number: RoomNumber,
        least: u16,
        most: u16,
    },
    Unauthorized,
    NameTaken,
    RudeWord,
    RudeNickname,
    Busy,
    TookTooLong,
    /// There is room again after this long.
    StoredTooMuch(std::time::Duration),
    OthersGame,
    OthersToken,
    OpenAccountsOff,
    CancelFinished,
    CannotSignIn,
    ReviewTooEarly,
    NoReview,
    EvilHasNoSpelling,
    ClueWithoutWord,
    OwnWordIsNotDealt,
    EmptyList,
    RoundNotBegun,
    NoSuchChoice,
    NobodyMissed,
    OwnWordIsNotListed,
    NotForPupils,
    TappedName,
    ClassOnly,
    SeatIsACard,
    WrongCard,
    NothingDue,
    PracticeIsHeld,
    SourceIsGone,
    SameWord(String),
    CannotSwap(String),
    SamePupilName(String),
    TooManyLists(usize),
    TooManyClasses(usize),
    TooManyPupils(usize),
    TooManyExtraLives(u8),
    ListTooLong {
        most: usize,
        words: usize,
    },
    FileTooLong {
        most: usize,
        words: usize,
    },
    NotAPicture,
    AlreadyNamed(String),
    WritingIsNotInOrder,
    DirectionNeedsList,
    SwapLosesSounds,
    NotASound,
    /// It lasts more than this many seconds.
    SoundTooLong(u32),
    /// The recordings would take more than this many MiB.
    TooManySounds(usize),
    FileHasTooManySounds(usize),
    TooManyNewWords(usize),
    TooManyAnswers(usize),
    AddressIsGone,
    Title(TitleError),
    /// One of several entries or names is refused. `row` counts from 1.
    InRow {
        row: usize,
        cause: Box<Refusal>,
    },
}

/// A number among a room's settings.
#[derive(Clone, Copy, Debug)]
pub enum RoomNumber {
    Seconds,
    Teams,
    Laps,
}

/// What was not found.
#[derive(Clone, Copy, Debug)]
pub enum Thing {
    Game,
    Run,
    Player,
    Room,
    Seat,
    Page,
    File,
    MailLink,
    PrivateLink,
    SignInLink,
    PairingCode,
    List,
    SharedList,
    Entry,
    Class,
    Pupil,
    Card,
    Assignment,
    Test,
}

impl Refusal {
    /// This refusal, of the entry or name at that index.
    pub fn at(self, index: usize) -> Self {
        Self::InRow {
            row: index + 1,
            cause: Box::new(self),
        }
    }

    pub fn code(&self) -> Code {
        match self {
            Self::Game(refusal) => game_code(refusal),
            Self::Room(refusal) => room_code(*refusal),
            Self::Request(fault) => fault.code(),
            Self::School(fault) => fault.code(),
            Self::Import(
                import::Error::TooLarge(_)
                | import::Error::TooMany(_)
                | import::Error::TooManyCells
                | import::Error::TooManySheets(_),
            )
            | Self::RoomTooLarge { .. }
            | Self::TooManyPupils(_)
            | Self::FileTooLong { .. }
            | Self::SoundTooLong(_)
            | Self::FileHasTooManySounds(_)
            | Self::TooManyAnswers(_)
            | Self::ListTooLong { .. } => Code::TooLarge,
            Self::WrongCard | Self::Unauthorized => Code::Unauthorized,
            Self::SamePupilName(_) | Self::NameTaken => Code::NameTaken,
            Self::RudeNickname
            | Self::RudeWord
            | Self::OutOfRange { .. }
            | Self::EvilHasNoSpelling
            | Self::ClueWithoutWord
            | Self::OwnWordIsNotDealt
            | Self::EmptyList
            | Self::NoSuchChoice
            | Self::Word(_)
            | Self::Clue(_)
            | Self::Board(_)
            | Self::Lives(_)
            | Self::Name(_)
            | Self::Import(_)
            | Self::DayNotBegun(_)
            | Self::NoCategory { .. }
            | Self::NoBank(_)
            | Self::NoFirstWords(_)
            | Self::FirstWordsWithOthers
            | Self::ClueLanguageAlone
            | Self::OwnWordIsNotListed
            | Self::SameWord(_)
            | Self::CannotSwap(_)
            | Self::TooManyExtraLives(_)
            | Self::Title(_)
            | Self::NotAPicture
            | Self::WritingIsNotInOrder
            | Self::DirectionNeedsList
            | Self::SwapLosesSounds
            | Self::NotASound
            | Self::TooManyNewWords(_)
            | Self::InRow { .. } => Code::InvalidRequest,
            Self::TookTooLong => Code::Unavailable,
            Self::Busy | Self::StoredTooMuch(_) | Self::TooManyStreams { .. } => Code::RateLimited,
            Self::AlreadyNamed(_)
            | Self::NotForPupils
            | Self::TappedName
            | Self::ClassOnly
            | Self::OthersGame
            | Self::OthersToken
            | Self::OpenAccountsOff
            | Self::CannotSignIn
            | Self::CancelFinished => Code::Forbidden,
            Self::SeatIsACard | Self::NoReview => Code::WrongMode,
            Self::ReviewTooEarly => Code::GameNotOver,
            Self::AddressIsGone | Self::SourceIsGone | Self::NotFound(_) => Code::NotFound,
            Self::NothingDue | Self::PracticeIsHeld => Code::NothingDue,
            Self::TooManyLists(_) | Self::TooManyClasses(_) | Self::TooManySounds(_) => {
                Code::LimitReached
            }
            Self::RoundNotBegun => Code::NotStarted,
            Self::NobodyMissed => Code::NoMoreWords,
        }
    }
}

fn game_code(refusal: &hangman_core::Refusal) -> Code {
    use hangman_core::Refusal::{
        AlreadyGuessed, GameOver, HintWouldLose, HintWouldWin, NoHintInWriting, NoLook, Stale,
    };
    match refusal {
        AlreadyGuessed(_) => Code::AlreadyGuessed,
        GameOver => Code::GameOver,
        Stale => Code::StaleMove,
        HintWouldLose | HintWouldWin | NoHintInWriting | NoLook => Code::NoHint,
        _ => Code::InvalidGuess,
    }
}

fn room_code(refusal: RoomRefusal) -> Code {
    match refusal {
        RoomRefusal::NotYourTurn | RoomRefusal::OwnWord | RoomRefusal::HasLeft => Code::NotYourTurn,
        RoomRefusal::NotStarted | RoomRefusal::TooFewPlayers => Code::NotStarted,
        RoomRefusal::TimeIsUp | RoomRefusal::WordIsOver => Code::GameOver,
        RoomRefusal::NoTeam => Code::InvalidRequest,
        RoomRefusal::StaleRound | RoomRefusal::TeamsAreFixed => Code::StaleRound,
        RoomRefusal::WordUnfinished => Code::GameNotOver,
        RoomRefusal::NoMoreWords => Code::NoMoreWords,
        RoomRefusal::Closed => Code::RoomClosed,
        RoomRefusal::Full => Code::RoomFull,
        RoomRefusal::NoHints => Code::NoHint,
        RoomRefusal::NoTurns | RoomRefusal::NoWordWanted => Code::WrongMode,
        // The token went with the seat.
        RoomRefusal::NoSeat => Code::Unauthorized,
        _ => Code::Forbidden,
    }
}

macro_rules! conversions {
    ($($source:ty => $convert:expr;)*) => {$(
        impl From<$source> for Refusal {
            fn from(source: $source) -> Self {
                $convert(source)
            }
        }
    )*};
}

conversions! {
    hangman_core::Refusal => Self::Game;
    GuessError => |error| Self::Game(hangman_core::Refusal::Invalid(error));
    RoomRefusal => Self::Room;
    SolutionError => Self::Word;
    ClueError => Self::Clue;
    BoardError => Self::Board;
    LivesError => Self::Lives;
    NameError => Self::Name;
    TitleError => Self::Title;
    import::Error => Self::Import;
    RequestFault => Self::Request;
    SchoolFault => Self::School;
    Thing => Self::NotFound;
    CommandError => |error| match error {
        CommandError::Room(refusal) => Self::Room(refusal),
        CommandError::Game(refusal) => Self::Game(refusal),
    };
}

impl From<PromptError> for Refusal {
    fn from(error: PromptError) -> Self {
        match error {
            PromptError::Clue(error) => error.into(),
            PromptError::Language(_) => RequestFault::Field(Field::Language, String::new()).into(),
            PromptError::NotAPicture => Self::NotAPicture,
        }
    }
}
