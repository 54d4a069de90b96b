//! Making and restoring copies of an SQLite database: by command, from the menu, and unasked.

use std::path::Path;
use std::time::Duration;

use anyhow::Context;

use super::args::Global;
use super::{bad_input, database, say};
use crate::messages::Messages;
use crate::store::{self, Backup, Backups, Contents, Location, Occasion, SoundCopy};
use crate::terminal::Dialog;
use crate::values::text::printable;

const CHECK_EVERY: Duration = Duration::from_hours(1);

pub fn backup(global: &Global, copy: &Path) -> anyhow::Result<()> {
    let file = database::existing_file(
        global,
        "only an SQLite file can be backed up; for PostgreSQL use pg_dump",
    )?;
    anyhow::ensure!(
        !copy.exists(),
        "{} exists already, and is left as it is",
        copy.display()
    );
    store::backup(&file, copy, database::clock().now())
        .with_context(|| format!("cannot copy {} to {}", file.display(), copy.display()))?;
    say(printable(&format!(
        "Copied {} to {}.",
        file.display(),
        copy.display()
    )))
}

pub fn restore(global: &Global, copy: &Path) -> anyhow::Result<()> {
    let messages = global.messages();
    let Location::File(file) = database::location(global)? else {
        return Err(bad_input(messages.command_restore_needs_file()));
    };
    // A link must stay one.
    let file = if file.is_symlink() {
        file.canonicalize()?
    } else {
        file
    };
    let [copy_name, file_name] = [copy, &file].map(|path| path.display().to_string());
    let kept = SoundCopy::open(copy)
        .map_err(|cause| {
            anyhow::anyhow!(messages.command_not_a_backup(cause.to_string(), &copy_name))
        })?
        .restore_as(&file, database::clock().now())
        .with_context(|| messages.command_cannot_replace(&file_name))?;
    say(printable(&messages.command_restored(copy_name, file_name)))?;
    kept.map_or(Ok(()), |kept| {
        say(printable(
            &messages.command_replaced_is_kept(kept.display().to_string()),
        ))
    })
}

/// Makes today's copy now, and then checks every hour.
pub async fn keep_daily(backups: Backups, days: usize) {
    let check = async move || {
        let backups = backups.clone();
        let keeping = move || {
            if let Err(error) = backups.keep_daily(days, database::clock().now()) {
                tracing::error!(%error, folder = %backups.folder().display(), "no backup was made");
            }
        };
        _ = tokio::task::spawn_blocking(keeping).await;
    };
    check().await;
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            check().await;
        }
    });
}

fn of(global: &Global) -> Vec<Backup> {
    match database::location(global) {
        Ok(Location::File(file)) => Backups::of(&file).all(),
        _ => Vec::new(),
    }
}

pub fn exist(global: &Global) -> bool {
    !of(global).is_empty()
}

/// Newest first.
fn readable(global: &Global) -> impl Iterator<Item = (Contents, Backup)> {
    of(global)
        .into_iter()
        .filter_map(|backup| Some((backup.contents()?, backup)))
}

/// How to get over a damaged database, if there is a copy.
pub fn advice(global: &Global) -> Option<String> {
    let (_, newest) = readable(global).next()?;
    Some(
        global
            .messages()
            .command_restore_advice(newest.path.display().to_string()),
    )
}

/// Asks which copy to restore, and says whether one was. `is_damaged` is why it asks unbidden.
pub fn offer(global: &Global, is_damaged: bool) -> anyhow::Result<bool> {
    let messages = global.messages();
    let mut copies: Vec<_> = readable(global).collect();
    let mut labels: Vec<String> = copies
        .iter()
        .map(|(contents, backup)| label(messages, backup, *contents))
        .collect();
    let title = messages.terminal_restore();
    let lead = if is_damaged {
        messages.terminal_restore_damaged()
    } else {
        messages.terminal_restore_note()
    };
    let mut dialog = Dialog::new(messages, global.plain);
    let options = labels
        .iter()
        .cloned()
        .chain([messages.terminal_back()])
        .collect();
    let Some(chosen) = dialog
        .choose(&title, lead, options)?
        .filter(|&index| index < copies.len())
    else {
        return Ok(false);
    };
    if !dialog.confirm(
        &title,
        labels.swap_remove(chosen),
        messages.terminal_restore_question(),
    )? {
        return Ok(false);
    }
    drop(dialog);
    restore(global, &copies.swap_remove(chosen).1.path).map(|()| true)
}

fn label(messages: Messages, backup: &Backup, contents: Contents) -> String {
    let date = messages.date(backup.made.date());
    let time = backup.made.strftime("%H:%M").to_string();
    let made = match backup.occasion {
        Occasion::BeforeUpgrade => messages.terminal_backup_before_upgrade(date, time),
        Occasion::BeforeRestore => messages.terminal_backup_before_restore(date, time),
        _ => date,
    };
    messages.terminal_backup(contents.classes, contents.lists, made)
}
