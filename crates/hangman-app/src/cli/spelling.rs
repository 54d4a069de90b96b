//! `hangman words --spelling-lists`.

use hangman_core::words::spelling::{self, SpellingList, Variety};
use serde_json::json;

use super::args::{self, Global};
use super::bad_input;
use crate::refusal::Refusal;
use crate::service::Error;
use crate::terminal::{Block, json, table, write_blocks};

pub fn show(global: &Global, args: &args::Words) -> anyhow::Result<()> {
    let messages = global.messages();
    let variety = args
        .reading
        .language
        .as_ref()
        .map_or(Some(Variety::British), Variety::of);
    let variety = variety.ok_or_else(|| bad_input(messages.spelling_is_english()))?;
    let all = spelling::lists(variety);
    let is_chosen = |list: &&SpellingList| {
        args.category
            .as_ref()
            .is_none_or(|name| list.title.eq_ignore_ascii_case(name))
    };
    let lists: Vec<&SpellingList> = all.iter().filter(is_chosen).collect();
    if lists.is_empty() {
        let known = all.iter().map(|list| list.title.clone()).collect();
        return Err(Error::from(Refusal::NoCategory {
            asked: args.category.clone().unwrap_or_default(),
            known,
        })
        .into());
    }
    if global.json {
        let rows = lists
            .iter()
            .flat_map(|list| list.entries.iter().map(move |entry| (list, entry)));
        let entries = rows.map(|(list, entry)| {
            json!({"word": entry.word().as_str(), "clue": null, "sentence": entry.prompt().sentence(), "level": list.level, "category": list.title})
        });
        let (entries, detected) = (entries.collect::<Vec<_>>(), [messages.spelling_title()]);
        return Ok(json::write(
            &json!({"entries": entries, "warnings": [], "detected": detected, "language": variety.language().tag()}),
        )?);
    }
    let block = |list: &&SpellingList| {
        let rows = list.entries.iter().map(|entry| {
            [
                entry.word().as_str(),
                entry.prompt().sentence().unwrap_or_default(),
            ]
        });
        let lines: Vec<String> = table(rows).collect();
        Block::Verbatim(format!(
            "{}: {}\n{}\n",
            messages.spelling_level_of(list.level),
            list.title,
            lines.join("\n")
        ))
    };
    Ok(write_blocks(&lists.iter().map(block).collect::<Vec<_>>())?)
}
