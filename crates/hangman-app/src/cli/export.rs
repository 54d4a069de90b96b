//! `hangman export`.

use std::collections::HashMap;

use anyhow::Context;
use hangman_core::words::List;

use super::args::{Export, Global};
use super::{bad_input, lists, say};
use crate::export::{Offline, Words};
use crate::service::{Error, GameOptions, WordIndex};
use crate::values::picture::Theme;
use crate::values::text::printable;
use crate::values::title::Title;
use crate::values::voice::Voice;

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
    let list = lists::playable_in(
        args.setup.direction,
        List {
            clue_language: None,
            ..list
        },
    )?;
    let options = GameOptions {
        category: args.category,
        difficulty: args.difficulty.map(Into::into),
        seed: args.seed,
        ..args.setup.into()
    };
    let (games, writing) = WordIndex::new(&list).deal_all(&options)?;
    let offline = Offline {
        messages: messages.in_page(),
        title: &title,
        words: Words {
            games,
            writing,
            voice: if args.voice {
                Voice::Always
            } else {
                Voice::default()
            },
        },
        sounds: HashMap::new(),
        picture: global.theme.unwrap_or(Theme::Balloons).into(),
    };
    let file = if args.scorm {
        offline.scorm()
    } else {
        offline.page().into_bytes()
    };
    std::fs::write(&args.out, file).with_context(|| messages.command_cannot_write(&out))?;
    say(messages.command_exported(&out, offline.words.games.len()))?;
    if args.scorm {
        say(messages.list_export_scorm_note())?;
    }
    Ok(())
}
