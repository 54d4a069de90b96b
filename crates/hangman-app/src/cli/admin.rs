//! The operator's commands.

use std::path::{Path, PathBuf};

use anyhow::Context;
use jiff::{SignedDuration, Timestamp};

use super::args::Global;
use super::{bad_input, database, progress_bar, say};
use crate::service::{Service, Words};
use crate::store::{self, Location};
use crate::text::printable;

pub fn remove_user(global: &Global, name: &str) -> anyhow::Result<()> {
    database::runtime()?.block_on(async {
        let store = database::open_existing(global).await?;
        let service = Service::new(store, Words::default(), database::clock(), false);
        let player = service
            .players
            .named(name)
            .await
            .with_context(|| format!("cannot remove {name}"))?;
        service.players.erase(&player).await?;
        say(format!("Erased {}.", player.name.unwrap_or_default()))
    })
}

pub fn backup(global: &Global, copy: &Path) -> anyhow::Result<()> {
    let file = sqlite_file(
        global,
        "only an SQLite file can be backed up; for PostgreSQL use pg_dump",
    )?;
    anyhow::ensure!(
        !copy.exists(),
        "{} exists already, and is left as it is",
        copy.display()
    );
    store::backup(&file, copy)
        .with_context(|| format!("cannot copy {} to {}", file.display(), copy.display()))?;
    say(printable(&format!(
        "Copied {} to {}.",
        file.display(),
        copy.display()
    )))
}

pub fn migrate(global: &Global, target: &Location) -> anyhow::Result<()> {
    let Location::Postgres(url) = target else {
        return Err(bad_input("--to must be a postgres:// URL"));
    };
    let file = sqlite_file(global, "--database must be the SQLite file to copy from")?;
    let bar = progress_bar(global, 0);
    let progress = |copied, total| {
        bar.set_length(total);
        bar.set_position(copied);
    };
    let counts = database::runtime()?.block_on(store::transfer(&file, url, progress));
    drop(bar);
    for (table, rows) in
        counts.with_context(|| format!("cannot copy {} to {target}", file.display()))?
    {
        say(format!("{rows:>10} {table}"))?;
    }
    say(format!("Copied to {target}. Every count matches."))
}

pub fn prune(global: &Global, age: SignedDuration, is_dry_run: bool) -> anyhow::Result<()> {
    let pruned = database::runtime()?.block_on(prune_older(global, age, is_dry_run));
    match pruned.as_ref().err().and_then(|error| error.downcast_ref()) {
        Some(store::Error::Full(_)) => pruned.context(global.messages().command_disk_is_full()),
        _ => pruned,
    }
}

async fn prune_older(global: &Global, age: SignedDuration, is_dry_run: bool) -> anyhow::Result<()> {
    let messages = global.messages();
    let before = database::clock()
        .now()
        .checked_sub(age)
        .unwrap_or(Timestamp::MIN);
    let store = database::open_existing(global).await?;
    let old = store.prunable(before).await?;
    if is_dry_run {
        say(messages.command_would_prune(old.games, old.rooms, old.uploads))?;
        return if old.visitors > 0 {
            say(messages.command_would_prune_visitors(old.visitors))
        } else {
            Ok(())
        };
    }
    store.prune(before).await?;
    say(messages.command_pruned(old.games, old.rooms, old.uploads))?;
    if old.visitors > 0 {
        say(messages.command_pruned_visitors(old.visitors))?;
    }
    store.give_space_back().await?;
    let service = Service::new(store, Words::default(), database::clock(), false);
    Ok(service.reminders.forget_old_mail().await?)
}

fn sqlite_file(global: &Global, otherwise: &str) -> anyhow::Result<PathBuf> {
    if let Location::File(path) = database::existing(global)? {
        Ok(path)
    } else {
        Err(bad_input(otherwise))
    }
}
