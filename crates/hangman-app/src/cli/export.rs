//! `hangman export`.

use anyhow::Context;

use super::args::{Export, Global};
use super::{bad_input, lists, say};
use crate::export::Offline;
use crate::service::{Error, GameOptions, WordIndex};
use crate::values::picture::Theme;
use crate::values::text::printable;
use crate::values::title::Title;

pub fn export(global: &Global, args: Export) -> anyhow::Result<()> {
    let messages = global.messages();
    let out = printable(&args.out.display().to_string());
    if args
        .out
        .canonicalize()
        .is_ok_and(|out| args.file.canonicalize().is_ok_and(|list| list == out))
    {
        return Err(bad_input(messages.command_export_over_list(&out)));
    }
    let list = lists::load(messages, &args.file, &args.reading)?.list;
    let stem = args
        .file
        .file_stem()
        .filter(|_| !lists::is_stdin(&args.file));
    let title: Title = match args.title {
        Some(title) => title.parse(),
        None => stem
            .unwrap_or_default()
            .to_string_lossy()
            .parse()
            .or_else(|_| messages.list_uploaded_title().parse()),
    }
    .map_err(Error::from)?;
    let games = WordIndex::new(&list).deal_all(&GameOptions {
        category: args.category,
        difficulty: args.difficulty.map(Into::into),
        seed: args.seed,
        ..args.setup.into()
    })?;
    let offline = Offline {
        messages: messages.in_page(),
        title: &title,
        games: &games,
        has_voice: args.voice,
        picture: global.theme.unwrap_or(Theme::Balloons).into(),
    };
    let file = if args.scorm {
        offline.scorm()
    } else {
        offline.page().into_bytes()
    };
    std::fs::write(&args.out, file).with_context(|| messages.command_cannot_write(&out))?;
    say(messages.command_exported(&out, games.len()))?;
    if args.scorm {
        say(messages.list_export_scorm_note())?;
    }
    Ok(())
}
