use crate::limits::allowance::Exceeded;
use crate::refusal::{Code, Refusal};
use crate::store;

/// Each conflict means that another node made progress, so few requests need a second try.
const MOST_TRIES: usize = 64;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The request cannot be met, for a reason that its maker may read.
    #[error("{0}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(store::Error),
    /// A bug. The panic has written its own message to the log.
    #[error("the work ended in a panic")]
    Panic,
}

impl Error {
    pub fn code(&self) -> Code {
        match self {
            Self::Refused(refusal) => refusal.code(),
            Self::Store(store::Error::Damaged(_)) | Self::Panic => Code::Internal,
            Self::Store(_) => Code::Unavailable,
        }
    }

    /// The refusal, or else this error again.
    pub fn into_refusal(self) -> Result<Refusal> {
        match self {
            Self::Refused(refusal) => Ok(refusal),
            failure => Err(failure),
        }
    }

    /// If this is a refusal, it is of the entry or name at that index.
    pub fn at(self, index: usize) -> Self {
        match self {
            Self::Refused(refusal) => Self::Refused(refusal.at(index)),
            failure => failure,
        }
    }

    /// The `table.column` that cannot be read, if that is the cause.
    pub fn damaged_column(&self) -> Option<&'static str> {
        match self {
            Self::Store(store::Error::Damaged(column)) => Some(column),
            _ => None,
        }
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Exceeded(exceeded) => exceeded.into(),
            other => Self::Store(other),
        }
    }
}

impl From<Exceeded> for Error {
    fn from(exceeded: Exceeded) -> Self {
        Self::Refused(match exceeded {
            Exceeded::Disk(wait) => Refusal::StoredTooMuch(wait),
            Exceeded::Memory => Refusal::Busy,
        })
    }
}

impl<T: Into<Refusal>> From<T> for Error {
    fn from(refusal: T) -> Self {
        Self::Refused(refusal.into())
    }
}

/// Reads, checks and writes again for as long as someone else writes first.
pub async fn retrying<T, F: Future<Output = Result<T>>>(attempt: impl Fn() -> F) -> Result<T> {
    for _ in 1..MOST_TRIES {
        match attempt().await {
            Err(Error::Store(store::Error::Conflict)) => {}
            outcome => return outcome,
        }
    }
    attempt().await
}
