//! What is kept, in the domain's words. The SQL stands once; a [`Backend`] runs it.

mod assignments;
mod attempts;
mod backend;
mod classes;
mod colleagues;
mod conversions;
mod error;
mod games;
mod health;
mod history;
mod ids;
mod links;
mod lists;
mod mail;
mod migrations;
mod origin;
mod owners;
mod parties;
mod players;
mod portable;
mod postgres;
mod prune;
mod pupils;
mod results;
mod room_changes;
mod rooms;
mod row;
mod runs;
mod seats;
mod sessions;
mod signals;
mod sounds;
mod sources;
mod sqlite;
mod staff;
mod stored_room;
mod tables;
mod take_homes;
mod test_sheets;
mod totals;
mod transfer;
mod value;
mod years;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use jiff::Timestamp;

use crate::limits::allowance;

pub use assignments::{Assignment, Times};
pub use attempts::{Attempt, DeviceAnswer, Grade, Revision};
pub use classes::{Class, Device};
pub use error::{Error, Result};
pub use games::{Access, StoredGame};
pub use ids::{
    AssignmentId, ClassId, DeviceId, EntryId, ListId, PassId, PlayerId, RoomId, Subject,
};
pub use links::{NewLink, Purpose};
pub use lists::{SavedEntry, SavedList};
pub use mail::{AddressState, MailKind};
pub use origin::{Lesson, Origin};
pub use owners::Holdings;
pub use parties::PartyRules;
pub use players::Player;
pub use portable::{Arrival, Cell, Record, TABLES as PORTABLE_TABLES};
pub use pupils::{FormerGroup, Pupil, SignedIn};
pub use results::{DayResults, HighScore, Ranking, Score};
pub use rooms::LoadedRoom;
pub use runs::StoredRun;
pub use seats::SeatHolder;
pub use sessions::Session;
pub use sounds::Sound;
pub use sources::{Source, SourceChange};
pub use sqlite::{Backup, Backups, Contents, Occasion, SoundCopy, backup, create_privately};
pub use staff::{ClassOverview, Role, Teacher};
pub use stored_room::{RoomContent, RoomWord, StoredRoom};
pub use take_homes::TakeHome;
pub use test_sheets::{TestAnswer, TestException};
pub use transfer::transfer;

use backend::{Backend, Sql, Write};
use health::Health;
use row::Row;
use signals::Signals;
use value::{FromValue, Value, params};

/// Which part of a long list to read.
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

/// Leaves out a damaged row, so that it does not take the others with it.
fn read_rows<T>(rows: Vec<Row>, read: impl Fn(Row) -> Result<T>) -> Vec<T> {
    let read = |row| {
        read(row)
            .inspect_err(|error| tracing::error!(%error, "a row is left out"))
            .ok()
    };
    rows.into_iter().filter_map(read).collect()
}

pub struct Store {
    backend: Box<dyn Backend>,
    signals: Arc<Signals>,
    health: Health,
}

impl Store {
    /// Opens the database, and brings it to this release's format.
    pub async fn open(location: &Location, now: Timestamp) -> Result<Self> {
        let backend: Box<dyn Backend> = match location {
            Location::Memory => Box::new(sqlite::Sqlite::open(None, now)?),
            Location::File(path) => Box::new(sqlite::Sqlite::open(Some(path), now)?),
            Location::Postgres(url) => Box::new(postgres::Postgres::open(url).await?),
        };
        Ok(Self {
            backend,
            signals: Arc::default(),
            health: Health::default(),
        })
    }

    /// Whether it is a database that this program has used. Asking creates nothing.
    pub async fn exists(location: &Location, now: Timestamp) -> Result<bool> {
        match location {
            Location::Memory => Ok(true),
            Location::File(path) => sqlite::has_tables(path, now),
            Location::Postgres(url) => postgres::has_tables(url).await,
        }
    }

    /// From now on, changes that other nodes make to rooms wake this node's watchers too.
    pub fn listen(&self) {
        self.backend.listen(self.signals.clone());
    }

    async fn find(&self, sql: impl Into<Sql>, params: Vec<Value>) -> Result<Option<Row>> {
        self.backend.find(sql.into(), params).await
    }

    async fn find_one<T>(
        &self,
        sql: &'static str,
        params: Vec<Value>,
        read: impl FnOnce(Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.find(sql, params).await?.map(read).transpose()
    }

    /// The column `count` of a query.
    async fn count(&self, sql: &'static str, params: Vec<Value>) -> Result<usize> {
        Ok(self.find_value(sql, params, "count").await?.unwrap_or(0))
    }

    /// One column of the row that a query finds, if it finds one.
    async fn find_value<T: FromValue>(
        &self,
        sql: impl Into<Sql>,
        params: Vec<Value>,
        column: &'static str,
    ) -> Result<Option<T>> {
        let row = self.find(sql, params).await?;
        row.map(|mut row| row.take(column)).transpose()
    }

    async fn list<T>(
        &self,
        sql: &'static str,
        params: Vec<Value>,
        read: impl Fn(Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        Ok(read_rows(self.backend.list(sql, params).await?, read))
    }

    /// As `list`, for a few hundred rows at most, found through an index.
    async fn list_few<T>(
        &self,
        sql: &'static str,
        params: Vec<Value>,
        read: impl Fn(Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        Ok(read_rows(self.backend.list_few(sql, params).await?, read))
    }

    /// Rows that may be many or long, and that the request then holds.
    async fn list_and_hold(&self, sql: &'static str, params: Vec<Value>) -> Result<Vec<Row>> {
        let rows = self.backend.list(sql, params).await?;
        allowance::hold(rows.iter().map(Row::size).sum())?;
        Ok(rows)
    }

    /// Commits one statement, which may change nothing.
    async fn execute(&self, sql: &'static str, params: Vec<Value>) -> Result<()> {
        self.commit(Write::default().may(sql, params)).await
    }

    async fn commit(&self, write: Write) -> Result<()> {
        let room = write.room;
        self.commit_silently(write).await?;
        if let Some(room) = room {
            self.signals.wake(room);
        }
        Ok(())
    }

    async fn commit_silently(&self, write: Write) -> Result<()> {
        if let Some(kind) = write.bulk {
            allowance::store(kind, write.size())?;
        }
        let outcome = self.backend.commit(write).await;
        self.health.note(&outcome);
        outcome
    }
}
