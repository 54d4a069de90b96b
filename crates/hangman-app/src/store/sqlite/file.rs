//! Opening, migrating and copying the database file.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::store::{Error, Result};

/// Released migrations never change. The file's `user_version` counts those it has had.
const MIGRATIONS: [&str; 5] = [
    include_str!("../../../migrations/sqlite/0001.sql"),
    include_str!("../../../migrations/sqlite/0002.sql"),
    include_str!("../../../migrations/sqlite/0003.sql"),
    include_str!("../../../migrations/sqlite/0004.sql"),
    include_str!("../../../migrations/sqlite/0005.sql"),
];
/// "Hang" in ASCII.
const APPLICATION_ID: i64 = 0x4861_6e67;
/// How long to wait for another process that is writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub fn open_for_writing(path: Option<&Path>) -> Result<Connection> {
    let mut connection = match path {
        Some(path) => {
            create_privately(path)?;
            open_existing(path)?
        }
        None => Connection::open_in_memory()?,
    };
    if connection.is_readonly("main")? {
        return Err(Error::Unavailable("the file cannot be written".into()));
    }
    // Nothing is written before the file is known to be ours.
    let format = version(&connection)?;
    let is_current = format == MIGRATIONS.len();
    if format == 0 {
        // It lets `prune` shrink the file in small steps, and can be set only before the first table.
        _ = connection.pragma_update(None, "auto_vacuum", "INCREMENTAL");
    }
    use_write_ahead_log(&connection)?;
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;
         PRAGMA cache_size = -6000; PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 33554432",
    )?;
    if !is_current {
        migrate(&mut connection)?;
    }
    connection.set_prepared_statement_cache_capacity(128);
    Ok(connection)
}

pub fn open_existing(path: &Path) -> Result<Connection> {
    let connection = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(128);
    Ok(connection)
}

pub fn has_tables(path: &Path) -> Result<bool> {
    Ok(version(&open_existing(path)?)? > 0)
}

/// Folds as much of the log into the file as no reader still needs. It waits for nobody.
pub fn fold_log(connection: &Connection) -> Result<()> {
    Ok(connection.pragma(None, "wal_checkpoint", "PASSIVE", |_| Ok(()))?)
}

/// Folds the log into the file and empties it, unless a reader is in the way. Says whether it did.
pub fn empty_log(connection: &Connection) -> Result<bool> {
    // Writes wait meanwhile, so it is better to give up soon and try again.
    connection.busy_timeout(Duration::from_millis(100))?;
    let is_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| {
        row.get::<_, bool>(0)
    });
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(!is_busy?)
}

/// Cuts the free pages off the file, in steps that let a server write in between.
pub fn shrink(connection: &Connection) -> Result<()> {
    let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    if number("auto_vacuum")? == 0 && number("freelist_count")? > 0 {
        // A file of the first release is rewritten, once.
        connection
            .execute_batch("PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM")?;
    }
    for _ in (0..number("freelist_count")?).step_by(1000) {
        connection.pragma(None, "incremental_vacuum", 1000, |_| Ok(()))?;
        empty_log(connection)?;
    }
    empty_log(connection).map(drop)
}

/// The file holds answers and addresses, so other users may not read a new one.
fn create_privately(path: &Path) -> Result<()> {
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => {
            Err(Error::Unavailable(error.to_string()))
        }
        _ => Ok(()),
    }
}

/// The migrations that the database has had; 0 for an empty one.
fn version(connection: &Connection) -> Result<usize> {
    let sql = "SELECT application_id, user_version, (SELECT COUNT(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let (application, version, tables): (i64, u32, i64) =
        connection.query_row(sql, [], |row| row.try_into())?;
    match version as usize {
        version if version > MIGRATIONS.len() && application == APPLICATION_ID => {
            Err(Error::too_new(version, MIGRATIONS.len()))
        }
        version if application == APPLICATION_ID || (application, version, tables) == (0, 0, 0) => {
            Ok(version)
        }
        _ => Err(Error::Foreign(
            "the database belongs to another program".into(),
        )),
    }
}

/// SQLite does not wait for the lock that this needs, which a second new process may hold.
fn use_write_ahead_log(connection: &Connection) -> Result<()> {
    let start = Instant::now();
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                    && start.elapsed() < BUSY_TIMEOUT =>
            {
                std::thread::sleep(Duration::from_millis(5));
            }
            done => return Ok(done?),
        }
    }
}

fn migrate(connection: &mut Connection) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[version(&transaction)?..] {
        transaction.execute_batch(migration)?;
    }
    transaction.execute_batch(&format!(
        "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {}",
        MIGRATIONS.len()
    ))?;
    Ok(transaction.commit()?)
}

/// Writes a consistent copy of a database that may be in use. The copy must not exist yet.
pub fn backup(database: &Path, copy: &Path) -> Result<()> {
    let connection = open_existing(database)?;
    version(&connection)?;
    let name = std::path::absolute(copy)
        .ok()
        .and_then(|path| path.into_os_string().into_string().ok());
    let name =
        name.ok_or_else(|| Error::Unavailable("the copy's name is not valid Unicode".into()))?;
    create_privately(copy)?;
    let write = || {
        connection.execute("VACUUM INTO ?1", [name])?;
        let synced = std::fs::OpenOptions::new()
            .write(true)
            .open(copy)
            .and_then(|file| file.sync_all());
        synced.map_err(|error| Error::Unavailable(error.to_string()))
    };
    write().inspect_err(|_| _ = std::fs::remove_file(copy))
}
