//! Opening the database file, and bringing it to this release's format.

use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::backups::{Backups, Occasion};
use super::file::{
    APPLICATION_ID, BUSY_TIMEOUT, create_privately, open_existing, version, with_ending, write_copy,
};
use super::statements::{query, run};
use crate::store::migrations::MIGRATIONS;
use crate::store::{Error, Result};

pub fn open_for_writing(path: Option<&Path>, now: Timestamp) -> Result<Connection> {
    let mut connection = match path {
        Some(path) => {
            create_privately(path)?;
            open_first(path, now)?
        }
        None => Connection::open_in_memory()?,
    };
    if connection.is_readonly("main")? {
        return Err(Error::Unavailable("the file cannot be written".into()));
    }
    // Nothing is written before the file is known to be ours.
    let format = version(&connection)?;
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;
         PRAGMA cache_size = -6000; PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 33554432",
    )?;
    if format == 0 {
        // It lets `prune` shrink the file in small steps, and can be set only before the first table.
        _ = connection.pragma_update(None, "auto_vacuum", "INCREMENTAL");
    }
    if format < MIGRATIONS.len() {
        migrate(&mut connection, path, now)?;
    }
    use_write_ahead_log(&connection)?;
    // Only a read takes the lock by which `restore` can tell that the file is in use.
    connection.pragma_query_value(None, "schema_version", |_| Ok(()))?;
    connection.set_prepared_statement_cache_capacity(128);
    Ok(connection)
}

/// The process's first connection to a file.
///
/// A log that is not the file's own is put aside, since SQLite would read it over the file. That
/// happens when someone copies a backup over the database of a server that was killed.
pub fn open_first(path: &Path, now: Timestamp) -> Result<Connection> {
    let log = with_ending(path, "-wal");
    if log.metadata().is_ok_and(|log| log.len() > 0) && has_never_had_a_log(path) {
        std::fs::rename(log, Backups::of(path).new_path(Occasion::StrayLog, now)?)?;
    }
    open_existing(path)
}

/// Our copies say so in their headers, and a database in use never does.
///
/// Closing the file drops all the process's locks on it, so no connection may be open yet.
fn has_never_had_a_log(path: &Path) -> bool {
    const WRITE_VERSION: usize = 18;
    let mut header = [0; WRITE_VERSION + 1];
    let read = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut header));
    read.is_ok() && header[WRITE_VERSION] == 1
}

pub fn has_tables(path: &Path, now: Timestamp) -> Result<bool> {
    Ok(version(&open_first(path, now)?)? > 0)
}

/// Writes a consistent copy of a database that another process may be using.
pub fn backup(database: &Path, copy: &Path, now: Timestamp) -> Result<()> {
    let connection = open_first(database, now)?;
    version(&connection)?;
    write_copy(&connection, copy)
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

fn migrate(connection: &mut Connection, path: Option<&Path>, now: Timestamp) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another process may have migrated it meanwhile.
    let format = version(&transaction)?;
    if let Some(path) = path.filter(|_| (1..MIGRATIONS.len()).contains(&format)) {
        let backups = Backups::of(path);
        backups.keep_before_upgrade(now).map_err(|cause| {
            let folder = backups.folder();
            Error::Unavailable(format!("it needs an upgrade, but cannot be copied into {} first, so it is unchanged: {cause}", folder.display()))
        })?;
    }
    for migration in &MIGRATIONS[format..] {
        for conversion in migration.conversions() {
            for row in query(&transaction, conversion.select, &[])? {
                run(&transaction, &(conversion.convert)(row)?)?;
            }
        }
        transaction.execute_batch(migration.sqlite)?;
    }
    transaction.execute_batch(&format!(
        "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {}",
        MIGRATIONS.len()
    ))?;
    transaction.commit()?;
    allow_shrinking(connection);
    Ok(())
}

/// A file of format 1 can give space back only once it has been rewritten. If that fails it stays whole, and large.
fn allow_shrinking(connection: &Connection) {
    if connection.pragma_query_value(None, "auto_vacuum", |row| row.get(0)) == Ok(0) {
        let rewrite = "PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM";
        if let Err(error) = connection.execute_batch(rewrite) {
            tracing::warn!(%error, "the database cannot be made to shrink when it is pruned");
        }
        _ = connection.pragma_update(None, "temp_store", "MEMORY");
    }
}
