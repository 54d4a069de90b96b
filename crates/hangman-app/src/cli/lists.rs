//! Word lists from files, and `hangman words`.

use std::borrow::Cow;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use hangman_core::words::{self, Entry};
use hangman_core::{Clue, Emoji, Language, PromptField};
use serde::Serialize;
use serde::ser::SerializeMap;

use super::args::{self, Global, OwnList, Reading};
use super::{bad_input, warn};
use crate::messages::{Messages, OptionStyle};
use crate::refusal::Refusal;
use crate::service::{
    BuiltIn, Error, GameOptions, SavedEntry, WordIndex, WordSource, Words, in_direction,
};
use crate::terminal::{json, table};
use crate::values::setup::Direction;
use crate::wire;
use hangman_import::{self as import, Finding, Imported, MOST_BYTES, Warning};

const WARNINGS_BEFORE_A_GAME: usize = 10;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

fn read(messages: Messages, path: &Path, reading: &Reading) -> anyhow::Result<Imported> {
    let name = if is_stdin(path) {
        messages.command_standard_input()
    } else {
        path.display().to_string()
    };
    let unusable = |reason: String| bad_input(messages.command_unusable_list(&name, reason));
    let unreadable = |error: io::Error| unusable(error.to_string());
    let refused = |error| unusable(messages.import_error(&error, OptionStyle::Flag));
    if std::fs::metadata(path).is_ok_and(|file| file.len() > MOST_BYTES as u64) {
        return Err(refused(import::Error::TooLarge(MOST_BYTES)));
    }
    let input: Box<dyn Read> = if is_stdin(path) {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open(path).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    input
        .take(MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    let Reading {
        ref language,
        ref roles,
        sheet,
        separator,
        column,
        clue_column,
        entries,
        no_header,
        encoding,
    } = *reading;
    let options = import::Options {
        sheet,
        separator,
        column,
        clue_column,
        entries,
        columns: roles.clone().unwrap_or_default(),
        has_no_header: no_header,
        encoding,
        language: language.clone(),
        is_upload: false,
    };
    import::import(bytes, &options).map_err(refused)
}

/// Reads a list to use, and tells of its first warnings.
pub fn load(messages: Messages, path: &Path, reading: &Reading) -> anyhow::Result<Imported> {
    let list = read(messages, path, reading)?;
    let file = path.display().to_string();
    for warning in list.warnings.iter().take(WARNINGS_BEFORE_A_GAME) {
        let text = messages.warning(warning, OptionStyle::Flag);
        warn(&messages.command_list_warning(&file, warning.line, text));
    }
    if list.warnings.len() > WARNINGS_BEFORE_A_GAME {
        warn(&messages.command_more_warnings(&file, list.warnings.len()));
    }
    Ok(list)
}

/// What the full screen says in place of a list's warnings, which it would hide.
pub fn notice(messages: Messages, imported: &Imported) -> Option<String> {
    let warnings = imported.warnings.len();
    (warnings > 0).then(|| messages.command_list_has_warnings(warnings))
}

impl From<&args::FirstWords> for BuiltIn {
    fn from(args: &args::FirstWords) -> Self {
        Self {
            first_words: args.first_words,
            clue_language: args.clue_language.clone(),
        }
    }
}

impl OwnList {
    /// The words to play, and a notice if the list had warnings.
    pub fn load(
        &self,
        messages: Messages,
        needs_stdin: bool,
    ) -> anyhow::Result<(Words, Option<String>)> {
        self.load_in(Direction::Forward, messages, needs_stdin)
    }

    pub fn load_in(
        &self,
        direction: Direction,
        messages: Messages,
        needs_stdin: bool,
    ) -> anyhow::Result<(Words, Option<String>)> {
        match &self.words {
            None => Ok((Words::default(), None)),
            Some(path) if needs_stdin && is_stdin(path) => {
                Err(bad_input(messages.command_words_need_file()))
            }
            Some(path) => {
                let imported = load(messages, path, &self.reading)?;
                let notice = notice(messages, &imported);
                Ok((Words::own(playable_in(direction, imported.list)?), notice))
            }
        }
    }
}

/// A file's list as it is played in that direction.
pub fn playable_in(direction: Direction, list: words::List) -> Result<words::List, Error> {
    /// A longer list is a dictionary, whose clues need no second look. That would double the time to its first board.
    const LONGEST_LESSON: usize = 20_000;
    if direction.is_forward() && list.entries.len() > LONGEST_LESSON {
        return Ok(list);
    }
    Ok(in_direction(SavedEntry::by_spelling(list), direction)?.to_playable())
}

#[derive(Serialize)]
struct Preview<'a> {
    entries: Vec<Row<'a>>,
    warnings: Vec<wire::Warning>,
    detected: &'a [String],
    language: &'a str,
}

struct Row<'a> {
    entry: &'a Entry,
    /// The same for every row of a list.
    fields: &'a [PromptField],
}

impl Serialize for Row<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row = serializer.serialize_map(None)?;
        row.serialize_entry("word", self.entry.word().as_str())?;
        for &field in self.fields {
            match field {
                PromptField::Also => {
                    row.serialize_entry("also", &self.entry.also().collect::<Vec<_>>())?;
                }
                _ => row.serialize_entry(<&str>::from(field), &self.entry.prompt().get(field))?,
            }
        }
        row.end()
    }
}

fn both_readings(messages: Messages, doubt: &import::Doubt, entries: &[Entry]) -> [String; 4] {
    let flags = |options: &import::Options| {
        let separator = options
            .separator
            .map(|own| format!("--separator '{}'", own.name()));
        let entries = options.entries.map(|own| format!("--entries {own}"));
        let roles =
            Some(format!("--roles {}", options.columns)).filter(|_| !options.columns.0.is_empty());
        [separator, entries, roles]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    };
    let sample = |entries: &[Entry]| {
        let line = |entry: &Entry| {
            entry.clue().map_or(entry.word().to_string(), |clue| {
                format!("{} → {clue}", entry.word())
            })
        };
        entries
            .iter()
            .take(import::SHOWN_ROWS)
            .map(line)
            .collect::<Vec<_>>()
            .join(" · ")
    };
    [
        messages.import_read_as(flags(&doubt.taken)),
        sample(entries),
        messages.import_could_be(flags(&doubt.other)),
        sample(&doubt.sample),
    ]
}

pub fn preview(global: &Global, args: &args::Words) -> anyhow::Result<()> {
    let messages = global.messages();
    let language = args.reading.language.as_ref();
    if args.spelling_lists {
        return super::spelling::show(global, args);
    }
    if args.wide {
        if language.is_some_and(|language| language.code() != "en") {
            return Err(bad_input(messages.command_wide_is_english()));
        }
        return show(
            global,
            words::wide().iter(),
            &Language::default(),
            &[messages.command_wide_list()],
            &[],
        );
    }
    let Some(path) = &args.file else {
        let words = Words::default();
        let options = GameOptions {
            language: language.cloned(),
            source: WordSource::BuiltIn((&args.first).into()),
            reader: messages.language().clone(),
            ..GameOptions::default()
        };
        let bank = words.for_game(&options)?;
        let detected = [
            if words.are_first(&options) {
                messages.first_words_title()
            } else {
                messages.command_bank()
            },
            messages.finding(&Finding::Language(
                bank.language().clone(),
                import::LanguageSource::Chosen,
            )),
        ];
        return show(
            global,
            bank.select(args.category.as_deref(), None)?.iter().copied(),
            bank.language(),
            &detected,
            &[],
        );
    };
    if args.first.first_words || args.first.clue_language.is_some() {
        return Err(Error::from(Refusal::FirstWordsWithOthers).into());
    }
    let Imported {
        list,
        findings,
        warnings,
        doubt,
        ..
    } = read(messages, path, &args.reading)?;
    if let Some(doubt) = doubt.filter(|_| !global.json) {
        for line in both_readings(messages, &doubt, &list.entries) {
            warn(&line);
        }
    }
    let detected: Vec<String> = findings
        .iter()
        .map(|found| messages.finding(found))
        .collect();
    let entries = WordIndex::new(&list).select(args.category.as_deref(), None)?;
    show(
        global,
        entries.iter().copied(),
        &list.language,
        &detected,
        &warnings,
    )
}

fn show<'a>(
    global: &Global,
    entries: impl ExactSizeIterator<Item = &'a Entry> + Clone,
    language: &Language,
    detected: &[String],
    warnings: &[Warning],
) -> anyhow::Result<()> {
    if global.json {
        let mut fields: Vec<PromptField> = global
            .messages()
            .prompt_columns()
            .into_iter()
            .map(|(field, _)| field)
            .collect();
        let is_used = |field| {
            entries
                .clone()
                .any(|entry| entry.prompt().get(field).is_some())
        };
        let has_pictures_or_articles =
            is_used(PromptField::Picture) || is_used(PromptField::Article);
        fields.retain(|&field| match field {
            PromptField::Clue | PromptField::Category => true,
            PromptField::Picture | PromptField::Article => has_pictures_or_articles,
            _ => is_used(field),
        });
        return Ok(json::write(&Preview {
            entries: entries
                .map(|entry| Row {
                    entry,
                    fields: &fields,
                })
                .collect(),
            warnings: wire::Warning::all(global.messages(), warnings, OptionStyle::Flag),
            detected,
            language: language.tag(),
        })?);
    }
    let mut output = BufWriter::new(io::stdout().lock());
    let messages = global.messages();
    writeln!(
        output,
        "{}\n",
        messages.command_detected(detected.join(", "))
    )?;
    let total = messages.command_list_total(entries.len(), warnings.len());
    let cells = |entry: &'a Entry| {
        let picture = entry.picture().map(Emoji::as_str);
        [
            with_other_answers(joined(entry.article(), Some(entry.word().as_str())), entry),
            entry.category().unwrap_or_default().into(),
            joined(picture, entry.clue().map(Clue::as_str)),
            entry.prompt().sentence().unwrap_or_default().into(),
        ]
    };
    for line in table(entries.map(cells)) {
        writeln!(output, "{line}")?;
    }
    writeln!(output, "\n{total}")?;
    for warning in warnings {
        let text = messages.warning(warning, OptionStyle::Flag);
        writeln!(
            output,
            "{}",
            messages.command_line_warning(warning.line, text)
        )?;
    }
    Ok(output.flush()?)
}

fn with_other_answers<'a>(word: Cow<'a, str>, entry: &Entry) -> Cow<'a, str> {
    entry
        .also()
        .fold(word, |forms, other| format!("{forms} / {other}").into())
}

fn joined<'a>(first: Option<&'a str>, second: Option<&'a str>) -> Cow<'a, str> {
    match (first, second) {
        (Some(first), Some(second)) => format!("{first} {second}").into(),
        _ => first.or(second).unwrap_or_default().into(),
    }
}
