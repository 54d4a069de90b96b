//! The menu, and the errands for which it closes the database.

use std::io::IsTerminal;

use super::args::Global;
use super::serve::Serving;
use super::{backups, database, describe, host, play, serve, warn};
use crate::terminal::{Errand, Session};

pub fn menu(global: &Global) -> anyhow::Result<()> {
    let mut notice = None;
    loop {
        let damage = match choose_errand(global, notice.take()) {
            Ok(None) => return Ok(()),
            Ok(Some(Errand::OpenBrowser)) => return serve::from_menu(global, &Serving::Alone),
            Ok(Some(Errand::HostClass)) => match host::prepare(global)? {
                Some(lesson) => return serve::from_menu(global, &Serving::Class(lesson)),
                None => continue,
            },
            Ok(Some(Errand::Restore)) => None,
            // Someone who has double-clicked the program has no other way to a backup.
            Err(error)
                if database::is_damage(&error)
                    && std::io::stdin().is_terminal()
                    && backups::exist(global) =>
            {
                Some(error)
            }
            Err(error) => return Err(error),
        };
        match (backups::offer(global, damage.is_some()), damage) {
            (Ok(true), _) => notice = Some(global.messages().terminal_restored()),
            (Ok(false), None) => {}
            (Err(error), None) => {
                let reason = describe(global.messages(), &error);
                warn(&reason);
                notice = Some(global.messages().sentence(&reason));
            }
            (Ok(false), Some(error)) | (Err(error), Some(_)) => return Err(error),
        }
    }
}

fn choose_errand(global: &Global, notice: Option<String>) -> anyhow::Result<Option<Errand>> {
    let (local, mut choices) = play::open_bank(global, None)?;
    choices.notice = choices.notice.or(notice);
    let has_backups = backups::exist(global);
    let mut errand = None;
    Session::run(local, choices, |session| {
        session.menu(has_backups).map(|chosen| errand = chosen)
    })?;
    Ok(errand)
}
