//! The embedded database: one connection writes, and others read beside it.

mod backups;
mod file;
mod log;
mod open;
mod restore;
mod statements;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use backups::{Backup, Backups, Contents, Occasion};
use file::open_existing;
pub use file::{create_privately, lock_out_others};
use jiff::Timestamp;
pub use open::{backup, has_tables, open_for_writing};
pub use restore::SoundCopy;
use rusqlite::types::Assign;
use rusqlite::{Connection, ErrorCode, ToSql};
use statements::query;
pub use statements::value;
use tokio::sync::Semaphore;
use writer::Writer;

use super::{Backend, Error, Result, Row, Sql, Value, Write};

/// Bounds the threads and connections that lists take up.
const LISTS_AT_ONCE: usize = 4;

pub struct Sqlite {
    // Dropped first, so that the writer closes last and folds the log into the file.
    readers: Arc<Readers>,
    lists: Semaphore,
    writer: Writer,
    writing: Arc<Mutex<Connection>>,
}

enum Readers {
    File {
        path: PathBuf,
        idle: Mutex<Vec<Connection>>,
    },
    /// A database in memory has only the writer's connection.
    Memory(Arc<Mutex<Connection>>),
}

impl Sqlite {
    /// Opens a file, or with `None` a database in memory.
    pub fn open(path: Option<&Path>, now: Timestamp) -> Result<Self> {
        let connection = Arc::new(Mutex::new(open_for_writing(path, now)?));
        let readers = match path {
            Some(path) => Readers::File {
                path: path.into(),
                idle: Mutex::default(),
            },
            None => Readers::Memory(connection.clone()),
        };
        Ok(Self {
            readers: Arc::new(readers),
            lists: Semaphore::new(LISTS_AT_ONCE),
            writer: Writer::new(connection.clone()),
            writing: connection,
        })
    }

    /// Prefers the writer's connection. Any other loses its cache at each commit, and opening one
    /// would take a tenth of a terminal's start-up.
    fn query_in_place(&self, sql: &str, params: &[Value]) -> Result<Vec<Row>> {
        match self.writing.try_lock() {
            Ok(connection) => query(&connection, sql, params),
            Err(_) => self.readers.query(sql, params),
        }
    }
}

#[async_trait::async_trait]
impl Backend for Sqlite {
    /// Runs in place: the lookup takes less time than a hop to another thread would.
    async fn find(&self, sql: Sql, params: Vec<Value>) -> Result<Option<Row>> {
        Ok(self.query_in_place(sql.text, &params)?.pop())
    }

    async fn list(&self, sql: &'static str, params: Vec<Value>) -> Result<Vec<Row>> {
        let _turn = self.lists.acquire().await;
        let readers = self.readers.clone();
        let rows = tokio::task::spawn_blocking(move || readers.query(sql, &params)).await;
        rows.map_err(|error| Error::Unavailable(error.to_string()))?
    }

    /// Runs in place too. On a busy node, waiting for a turn and a thread takes many times as long.
    async fn list_few(&self, sql: &'static str, params: Vec<Value>) -> Result<Vec<Row>> {
        self.query_in_place(sql, &params)
    }

    async fn commit(&self, write: Write) -> Result<()> {
        self.writer.commit(write).await
    }

    async fn give_space_back(&self) -> Result<()> {
        match &*self.readers {
            Readers::File { path, .. } => file::shrink(&open_existing(path)?),
            Readers::Memory(_) => Ok(()),
        }
    }
}

impl Readers {
    fn query(&self, sql: &str, params: &[Value]) -> Result<Vec<Row>> {
        match self {
            Self::Memory(connection) => query(&lock(connection), sql, params),
            Self::File { path, idle } => {
                let connection = lock(idle).pop();
                let connection = connection.map_or_else(|| open_existing(path), Ok)?;
                let rows = query(&connection, sql, params)?;
                lock(idle).push(connection);
                Ok(rows)
            }
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ToSql for Value {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Int(number) => number.to_sql(assign),
            Self::Text(text) => text.to_sql(assign),
            Self::Blob(bytes) => bytes.to_sql(assign),
        }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ffi::{
            SQLITE_CONSTRAINT_FOREIGNKEY, SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_UNIQUE,
            SQLITE_IOERR_SHMOPEN, SQLITE_IOERR_SHMSIZE, SQLITE_IOERR_WRITE,
        };
        const CONFLICTS: [i32; 3] = [
            SQLITE_CONSTRAINT_UNIQUE,
            SQLITE_CONSTRAINT_PRIMARYKEY,
            SQLITE_CONSTRAINT_FOREIGNKEY,
        ];
        const NO_ROOM: [i32; 3] = [
            SQLITE_IOERR_WRITE,
            SQLITE_IOERR_SHMSIZE,
            SQLITE_IOERR_SHMOPEN,
        ];
        match error.sqlite_error() {
            Some(cause) if CONFLICTS.contains(&cause.extended_code.get()) => Self::Conflict,
            Some(cause)
                if cause.code == ErrorCode::DiskFull
                    || NO_ROOM.contains(&cause.extended_code.get()) =>
            {
                Self::Full(error.to_string())
            }
            Some(cause) if cause.code == ErrorCode::ConstraintViolation => {
                Self::Rejected(error.to_string())
            }
            Some(cause) if cause.code == ErrorCode::NotADatabase => {
                Self::Corrupt("the file is not a database".into())
            }
            Some(cause) if cause.code == ErrorCode::DatabaseCorrupt => {
                Self::Corrupt(format!("the file is damaged: {error}"))
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}
