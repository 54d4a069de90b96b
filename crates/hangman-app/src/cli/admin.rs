//! The operator's commands.

use anyhow::Context;
use jiff::{SignedDuration, Timestamp};

use super::args::Global;
use super::{bad_input, database, progress_bar, say};
use crate::service::{Service, Words};
use crate::store::{self, Location};

pub fn migrate(global: &Global, target: &Location) -> anyhow::Result<()> {
    let Location::Postgres(url) = target else {
        return Err(bad_input("--to must be a postgres:// URL"));
    };
    let file = database::existing_file(global, "--database must be the SQLite file to copy from")?;
    let bar = progress_bar(global, 0);
    let progress = |copied, total| {
        bar.set_length(total);
        bar.set_position(copied);
    };
    let counts = database::runtime()?.block_on(store::transfer(
        &file,
        url,
        database::clock().now(),
        progress,
    ));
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
    let service = Service::new(
        store,
        Words::default(),
        database::clock(),
        crate::service::Policy::default(),
    );
    Ok(service.reminders.forget_old_mail().await?)
}
