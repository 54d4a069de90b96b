//! The database file: its format, its log, and copies of it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use crate::store::migrations::MIGRATIONS;
use crate::store::{Error, Result};

/// "Hang" in ASCII.
pub const APPLICATION_ID: i64 = 0x4861_6e67;
/// How long to wait for another process that is writing.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub fn open_existing(path: &Path) -> Result<Connection> {
    let connection = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(128);
    Ok(connection)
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
    for _ in (0..number("freelist_count")?).step_by(1000) {
        connection.pragma(None, "incremental_vacuum", 1000, |_| Ok(()))?;
        empty_log(connection)?;
    }
    empty_log(connection).map(drop)
}

/// The file holds answers and addresses, so other users may not read a new one.
pub fn create_privately(path: &Path) -> Result<()> {
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}

/// Whether it is neither ours nor empty.
pub fn is_foreign(connection: &Connection) -> Result<bool> {
    let sql = "SELECT application_id <> ?1 AND (application_id, user_version, (SELECT COUNT(*) FROM sqlite_schema)) <> (0, 0, 0)
               FROM pragma_application_id, pragma_user_version";
    Ok(connection.query_row(sql, [APPLICATION_ID], |row| row.get(0))?)
}

/// The migrations that the database has had; 0 for an empty one.
pub fn version(connection: &Connection) -> Result<usize> {
    if is_foreign(connection)? {
        return Err(Error::Foreign(
            "the database belongs to another program".into(),
        ));
    }
    match connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize
    {
        version if version > MIGRATIONS.len() => Err(Error::too_new(version, MIGRATIONS.len())),
        version => Ok(version),
    }
}

/// A file whose name is this one's with an ending, as the log's is with `-wal`.
pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Writes a consistent copy, which gets its name only once it is whole and on the disk.
pub fn write_copy(connection: &Connection, copy: &Path) -> Result<()> {
    let partial = std::path::absolute(with_ending(
        copy,
        &format!(".{}.partial", std::process::id()),
    ))?;
    let name = partial
        .to_str()
        .ok_or_else(|| Error::Unavailable("the copy's name is not valid Unicode".into()))?;
    let write = || {
        create_privately(&partial)?;
        connection.execute("VACUUM INTO ?1", [name])?;
        std::fs::OpenOptions::new()
            .write(true)
            .open(&partial)?
            .sync_all()?;
        Ok(rename_durably(&partial, copy)?)
    };
    write().inspect_err(|_| _ = std::fs::remove_file(&partial))
}

pub fn rename_durably(from: &Path, to: &Path) -> std::io::Result<()> {
    std::fs::rename(from, to)?;
    // Windows cannot open a folder, and some file systems cannot sync one.
    if let Some(Ok(folder)) = std::path::absolute(to)?.parent().map(std::fs::File::open) {
        _ = folder.sync_all();
    }
    Ok(())
}

/// Keeps every other connection out for as long as this one is open. It fails if there is one.
pub fn lock_out_others(connection: &Connection) -> Result<()> {
    connection.busy_timeout(Duration::from_secs(1))?;
    match connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT") {
        Err(error) if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy) => {
            Err(Error::InUse)
        }
        locked => Ok(locked?),
    }
}
