//! Finds and opens the database.

use anyhow::Context;
use etcetera::BaseStrategy;
use tokio::runtime::{Builder, Runtime};

use super::args::Global;
use super::warn;
use crate::service::{Service, Words};
use crate::store::{self, Location, Store};
use crate::terminal::Local;

pub fn runtime() -> std::io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

/// The database that was asked for, or else the one in the user's data folder.
pub fn location(global: &Global) -> anyhow::Result<Location> {
    if let Some(location) = &global.database {
        return Ok(location.clone());
    }
    let folder = etcetera::base_strategy::choose_native_strategy()?
        .data_dir()
        .join("hangman");
    std::fs::create_dir_all(&folder)
        .with_context(|| format!("cannot make the data folder {}", folder.display()))?;
    Ok(Location::File(folder.join("hangman.db")))
}

/// As `location`, for commands that should not start a new file after a slip of the pen.
pub fn existing(global: &Global) -> anyhow::Result<Location> {
    match location(global)? {
        Location::File(path) if !path.exists() => {
            anyhow::bail!("there is no database at {}", path.display())
        }
        location => Ok(location),
    }
}

pub async fn open(location: &Location) -> anyhow::Result<Store> {
    Store::open(location)
        .await
        .with_context(|| format!("cannot open the database {location}"))
}

/// The service for the terminal, and a warning if it has to play in memory.
pub fn local(global: &Global, words: Words) -> anyhow::Result<(Local, Option<String>)> {
    let runtime = runtime()?;
    let (store, warning) =
        match location(global).and_then(|location| runtime.block_on(open(&location))) {
            Err(error)
                if global.database.is_none()
                    && !matches!(error.downcast_ref(), Some(store::Error::Foreign(_))) =>
            {
                warn(&format!(
                    "{error:#}; playing in memory, so nothing will be saved"
                ));
                (
                    runtime.block_on(open(&Location::Memory))?,
                    Some("The data folder cannot be written, so nothing will be saved.".to_owned()),
                )
            }
            opened => (opened?, None),
        };
    Ok((
        Local {
            service: Service::new(store, words, false),
            runtime,
        },
        warning,
    ))
}
