//! What is kept, in the domain's words. The SQL stands once; a [`Backend`] runs it.

mod backend;
mod games;
mod mail;
mod players;
mod postgres;
mod prune;
mod results;
mod rooms;
mod runs;
mod signals;
mod sqlite;
mod transfer;
mod value;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

pub use games::{Access, StoredGame};
pub use mail::{MailKind, Purpose};
pub use players::{Player, PlayerId};
pub use results::{HighScore, Ranking, Score};
pub use rooms::{Member, RoomId, RoomMove, SHARED_BOARD, Seat, SeatId, StoredRoom};
pub use runs::StoredRun;
pub use sqlite::backup;
pub use transfer::transfer;

use backend::{Backend, Sql, Write};
use signals::Signals;
use value::{Row, Value, params};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// Nothing was written. Reading again shows why, or allows another try.
    #[error("someone else changed it first")]
    Conflict,
    /// The database refused for another reason, and nothing was written.
    #[error("{0}")]
    Rejected(String),
    /// It is not known what became of the request, so a write must not be tried again.
    #[error("{0}")]
    Unavailable(String),
    /// The file or database is not one that this release may write to.
    #[error("{0}")]
    Foreign(String),
}

impl Error {
    fn too_new(version: usize, known: usize) -> Self {
        Self::Foreign(format!(
            "it comes from a newer release of hangman (format {version}; this one reads up to {known})"
        ))
    }
}

impl From<hangman_core::RestoreError> for Error {
    fn from(error: hangman_core::RestoreError) -> Self {
        Self::Unavailable(error.to_string())
    }
}

/// A stretch of a list.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub offset: usize,
    pub limit: usize,
}

impl Span {
    pub fn first(limit: usize) -> Self {
        Self { offset: 0, limit }
    }
}

#[derive(Clone)]
pub enum Location {
    Memory,
    File(PathBuf),
    Postgres(String),
}

impl FromStr for Location {
    type Err = std::convert::Infallible;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        Ok(match text {
            ":memory:" => Self::Memory,
            _ if text.starts_with("postgres://") || text.starts_with("postgresql://") => {
                Self::Postgres(text.to_owned())
            }
            _ => Self::File(text.into()),
        })
    }
}

impl fmt::Display for Location {
    /// Never shows a password.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str(":memory:"),
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(url) => f.write_str(&postgres::describe(url)),
        }
    }
}

pub struct Store {
    backend: Box<dyn Backend>,
    signals: Arc<Signals>,
}

impl Store {
    /// Opens the database, and brings it to this release's format.
    pub async fn open(location: &Location) -> Result<Self> {
        let backend: Box<dyn Backend> = match location {
            Location::Memory => Box::new(sqlite::Sqlite::open(None)?),
            Location::File(path) => Box::new(sqlite::Sqlite::open(Some(path))?),
            Location::Postgres(url) => Box::new(postgres::Postgres::open(url).await?),
        };
        Ok(Self {
            backend,
            signals: Arc::default(),
        })
    }

    /// From now on, changes that other nodes make to rooms wake this node's watchers too.
    pub fn listen(&self) {
        self.backend.listen(self.signals.clone());
    }

    pub async fn check(&self) -> Result<()> {
        self.find("SELECT 1 FROM settings LIMIT 1", params![])
            .await
            .map(drop)
    }

    async fn find(&self, sql: impl Into<Sql>, params: Vec<Value>) -> Result<Option<Row>> {
        self.backend.find(sql.into(), params).await
    }

    async fn list<T>(
        &self,
        sql: &'static str,
        params: Vec<Value>,
        read: impl Fn(Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.backend
            .list(sql, params)
            .await?
            .into_iter()
            .map(read)
            .collect()
    }

    async fn commit(&self, write: Write) -> Result<()> {
        let room = write.room;
        self.backend.commit(write).await?;
        if let Some(room) = room {
            self.signals.wake(room);
        }
        Ok(())
    }
}

fn now() -> jiff::Timestamp {
    jiff::Timestamp::now()
}
