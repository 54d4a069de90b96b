//! Putting a copy in the place of a database.

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::backups::{Backups, Occasion};
use super::file::{
    is_foreign, lock_out_others, open_existing, rename_durably, version, with_ending, write_copy,
};
use super::open::open_first;
use crate::store::{Error, Result};

/// A file that is known to be a sound database of ours.
pub struct SoundCopy(Connection);

impl SoundCopy {
    pub fn open(path: &Path) -> Result<Self> {
        // SQLite's own word for a missing file does not say so.
        path.metadata()?;
        let connection = open_existing(path)?;
        if version(&connection)? == 0 {
            return Err(Error::Foreign("it has none of Hangman's tables".into()));
        }
        match connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? {
            verdict if verdict == "ok" => Ok(Self(connection)),
            fault => Err(Error::Corrupt(format!("the file is damaged: {fault}"))),
        }
    }

    /// Replaces the database and its log. Gives where they are kept, if there were any.
    pub fn restore_as(self, database: &Path, now: Timestamp) -> Result<Option<PathBuf>> {
        let incoming = with_ending(database, ".restoring");
        write_copy(&self.0, &incoming)?;
        drop(self);
        let replace = || {
            let mut kept = None;
            if let Ok(old) = database.metadata() {
                take_over_owner(&incoming, &old)?;
                kept = Some(keep_replaced(database, now)?);
            }
            for ending in ["-wal", "-shm", "-journal"] {
                match std::fs::remove_file(with_ending(database, ending)) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                    removed => removed?,
                }
            }
            rename_durably(&incoming, database)?;
            Ok(kept)
        };
        replace().inspect_err(|_| _ = std::fs::remove_file(&incoming))
    }
}

fn keep_replaced(database: &Path, now: Timestamp) -> Result<PathBuf> {
    let backups = Backups::of(database);
    let connection = open_first(database, now)?;
    // Folding the log into a damaged file could spoil what an expert might still rescue.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let copied = lock_out_others(&connection).and_then(|()| {
        // A newer release's file may be replaced, to go back after an upgrade.
        if is_foreign(&connection)? {
            return Err(Error::Foreign(
                "the database belongs to another program".into(),
            ));
        }
        let kept = backups.new_path(Occasion::BeforeRestore, now)?;
        write_copy(&connection, &kept).map(|()| kept)
    });
    drop(connection);
    let Err(Error::Corrupt(_)) = copied else {
        return copied;
    };
    let kept = backups.new_path(Occasion::Damaged, now)?;
    std::fs::copy(database, &kept)?;
    let log = with_ending(database, "-wal");
    if log.exists() {
        std::fs::copy(log, with_ending(&kept, "-wal"))?;
    }
    Ok(kept)
}

/// After `sudo hangman restore`, the server's own user must still be able to open the file.
#[cfg(unix)]
fn take_over_owner(file: &Path, old: &std::fs::Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};
    // Only root may give a file away.
    _ = chown(file, Some(old.uid()), Some(old.gid()));
    std::fs::set_permissions(file, old.permissions())
}

#[cfg(not(unix))]
fn take_over_owner(_file: &Path, _old: &std::fs::Metadata) -> io::Result<()> {
    Ok(())
}
