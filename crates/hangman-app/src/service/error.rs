use hangman_core::Refusal;
use hangman_core::room::RoomRefusal;
use serde::Serialize;

use crate::{import, name, store};

pub type Result<T> = std::result::Result<T, Error>;

/// A stable name for each kind of refusal. Later releases may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    InvalidGuess,
    AlreadyGuessed,
    GameOver,
    GameNotOver,
    NoHint,
    InvalidRequest,
    NotFound,
    MethodNotAllowed,
    NameTaken,
    Unauthorized,
    Forbidden,
    NotYourTurn,
    NotStarted,
    StaleRound,
    NoMoreWords,
    RoomClosed,
    RoomFull,
    WrongMode,
    TooLarge,
    Timeout,
    RateLimited,
    Unavailable,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request cannot be met, for a reason that its maker may read.
    #[error("{1}")]
    Refused(Code, String),
    #[error("the database failed: {0}")]
    Store(#[from] store::Error),
}

impl Error {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        Self::Refused(code, detail.into())
    }

    pub fn invalid(detail: impl std::fmt::Display) -> Self {
        Self::new(Code::InvalidRequest, detail.to_string())
    }

    pub fn not_found(thing: &str) -> Self {
        Self::new(Code::NotFound, format!("there is no such {thing}"))
    }

    pub(super) fn unauthorized() -> Self {
        Self::new(Code::Unauthorized, "this needs a valid token")
    }

    pub(super) fn name_taken() -> Self {
        Self::new(Code::NameTaken, "that name is taken")
    }

    pub(super) fn busy() -> Self {
        Self::new(
            Code::RateLimited,
            "the server is busy; try again in a moment",
        )
    }

    pub fn code(&self) -> Code {
        match self {
            Self::Refused(code, _) => *code,
            Self::Store(_) => Code::Unavailable,
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::AlreadyGuessed(_) => Code::AlreadyGuessed,
            Refusal::GameOver => Code::GameOver,
            Refusal::HintWouldLose | Refusal::HintWouldWin => Code::NoHint,
            _ => Code::InvalidGuess,
        };
        Self::new(code, refusal.to_string())
    }
}

impl From<hangman_core::GuessError> for Error {
    fn from(error: hangman_core::GuessError) -> Self {
        Refusal::from(error).into()
    }
}

impl From<RoomRefusal> for Error {
    fn from(refusal: RoomRefusal) -> Self {
        let code = match refusal {
            RoomRefusal::NotYourTurn => Code::NotYourTurn,
            RoomRefusal::NotStarted => Code::NotStarted,
            RoomRefusal::StaleRound => Code::StaleRound,
            RoomRefusal::WordUnfinished => Code::GameNotOver,
            RoomRefusal::NoMoreWords => Code::NoMoreWords,
            RoomRefusal::Closed => Code::RoomClosed,
            _ => Code::Forbidden,
        };
        Self::new(code, refusal.to_string())
    }
}

impl From<name::NameError> for Error {
    fn from(error: name::NameError) -> Self {
        Self::invalid(error)
    }
}

impl From<import::Error> for Error {
    fn from(error: import::Error) -> Self {
        let is_too_large = matches!(error, import::Error::TooLarge(_) | import::Error::TooMany);
        Self::new(
            if is_too_large {
                Code::TooLarge
            } else {
                Code::InvalidRequest
            },
            format!(
                "the list cannot be used: {}",
                crate::messages::Messages::english()
                    .import_error(&error, crate::messages::OptionStyle::Field)
            ),
        )
    }
}
