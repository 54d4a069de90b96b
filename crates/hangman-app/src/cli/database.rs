//! Finds and opens the database.

use std::path::PathBuf;

use anyhow::Context;
use etcetera::BaseStrategy;
use tokio::runtime::{Builder, Runtime};

use super::args::Global;
use super::{bad_input, warn};
use crate::service::{self, Clock, Service, Words};
use crate::store::{self, Location, Store};
use crate::terminal::Local;

const FILE_NAME: &str = "hangman.db";

pub fn runtime() -> std::io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

/// Tests set the time through the file that this variable names.
pub fn clock() -> Clock {
    std::env::var_os("HANGMAN_TEST_CLOCK").map_or(Clock::System, |file| Clock::Shifted(file.into()))
}

/// The database that was asked for, or else the one in the user's data folder.
pub fn location(global: &Global) -> anyhow::Result<Location> {
    if let Some(location) = &global.database {
        return Ok(location.clone());
    }
    Ok(Location::File(data_folder(global)?.join(FILE_NAME)))
}

/// It is made if need be.
pub fn data_folder(global: &Global) -> anyhow::Result<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy()?;
    let mut folder = folders.data_dir().join("hangman");
    // On Windows that is the roaming folder, which schools put on a network share, where SQLite is
    // not safe. The library knows the local folder as that for caches.
    if cfg!(windows) && !folder.join(FILE_NAME).exists() {
        folder = folders.cache_dir().join("hangman");
    }
    std::fs::create_dir_all(&folder).with_context(|| {
        global
            .messages()
            .command_no_data_folder(folder.display().to_string())
    })?;
    Ok(folder)
}

/// As `location`, for commands that should not start a new file because of a mistyped path.
pub fn existing(global: &Global) -> anyhow::Result<Location> {
    match location(global)? {
        Location::File(path) if !path.exists() => {
            anyhow::bail!("there is no database at {}", path.display())
        }
        location => Ok(location),
    }
}

/// As `existing`, for a command that works on an SQLite file alone.
pub fn existing_file(global: &Global, otherwise: &str) -> anyhow::Result<PathBuf> {
    match existing(global)? {
        Location::File(path) => Ok(path),
        _ => Err(bad_input(otherwise)),
    }
}

/// Whether the cause is a file that cannot be read as a database.
pub fn is_damage(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(store::Error::Corrupt(_)))
        || matches!(
            error.downcast_ref(),
            Some(service::Error::Store(store::Error::Corrupt(_)))
        )
}

/// As `existing`, and opened. It also refuses a database that has none of our tables.
pub async fn open_existing(global: &Global) -> anyhow::Result<Store> {
    let location = existing(global)?;
    let exists = Store::exists(&location, clock().now())
        .await
        .with_context(|| global.messages().command_cannot_open(location.to_string()))?;
    anyhow::ensure!(
        exists,
        "there is no database at {location}: it has none of Hangman's tables"
    );
    open(global, &location).await
}

pub async fn open(global: &Global, location: &Location) -> anyhow::Result<Store> {
    Store::open(location, clock().now())
        .await
        .with_context(|| global.messages().command_cannot_open(location.to_string()))
}

/// The service for the terminal.
pub fn local(global: &Global, words: Words) -> anyhow::Result<Local> {
    local_at(global, &location(global)?, words)
}

/// As `local`, for a game that is worth playing even if it cannot be kept. If no default file can
/// be made it plays in memory, and gives a warning. A file that is there is never passed over.
pub fn local_or_in_memory(
    global: &Global,
    words: Words,
) -> anyhow::Result<(Local, Option<String>)> {
    let usable = location(global).and_then(|location| match &location {
        Location::File(path) if global.database.is_none() && !path.exists() => {
            store::create_privately(path)
                .with_context(|| global.messages().command_cannot_open(location.to_string()))?;
            Ok(location)
        }
        _ => Ok(location),
    });
    match usable {
        Ok(location) => Ok((local_at(global, &location, words)?, None)),
        Err(error) => {
            warn(&global.messages().command_in_memory(format!("{error:#}")));
            Ok((
                local_at(global, &Location::Memory, words)?,
                Some(global.messages().command_nothing_saved()),
            ))
        }
    }
}

fn local_at(global: &Global, location: &Location, words: Words) -> anyhow::Result<Local> {
    let runtime = match location {
        Location::Postgres(_) => runtime()?,
        // SQLite needs no sockets, and setting up for them would delay the first board.
        _ => Builder::new_current_thread().enable_time().build()?,
    };
    let store = runtime.block_on(open(global, location))?;
    Ok(Local {
        service: Service::new(store, words, clock(), crate::service::Policy::default()),
        runtime,
    })
}
