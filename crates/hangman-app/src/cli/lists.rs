//! Word lists from files, and `hangman words`.

use std::borrow::Cow;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use hangman_core::words::{self, Entry};
use hangman_core::{Clue, Emoji, Language, PromptField};
use serde::Serialize;

use super::args::{self, Global, OwnList, Reading};
use super::{bad_input, warn};
use crate::messages::{Messages, OptionStyle};
use crate::refusal::Refusal;
use crate::service::{BuiltIn, Error, GameOptions, WordIndex, WordSource, Words};
use crate::terminal::{json, table};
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
        match &self.words {
            None => Ok((Words::default(), None)),
            Some(path) if needs_stdin && is_stdin(path) => {
                Err(bad_input(messages.command_words_need_file()))
            }
            Some(path) => {
                let imported = load(messages, path, &self.reading)?;
                let notice = notice(messages, &imported);
                Ok((Words::own(imported.list), notice))
            }
        }
    }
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
        let word = ("word", Some(self.entry.word().as_str()));
        let fields = self
            .fields
            .iter()
            .map(|&field| (field.into(), self.entry.prompt().get(field)));
        serializer.collect_map([word].into_iter().chain(fields))
    }
}

pub fn preview(global: &Global, args: &args::Words) -> anyhow::Result<()> {
    let messages = global.messages();
    let language = args.reading.language.as_ref();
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
        ..
    } = read(messages, path, &args.reading)?;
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
        let is_extra =
            |field: &PromptField| !matches!(field, PromptField::Clue | PromptField::Category);
        let has_extras = |entry: &Entry| {
            fields
                .iter()
                .any(|field| is_extra(field) && entry.prompt().get(*field).is_some())
        };
        if !entries.clone().any(has_extras) {
            fields.retain(|field| !is_extra(field));
        }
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
            joined(entry.article(), Some(entry.word().as_str())),
            entry.category().unwrap_or_default().into(),
            joined(picture, entry.clue().map(Clue::as_str)),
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

fn joined<'a>(first: Option<&'a str>, second: Option<&'a str>) -> Cow<'a, str> {
    match (first, second) {
        (Some(first), Some(second)) => format!("{first} {second}").into(),
        _ => first.or(second).unwrap_or_default().into(),
    }
}
