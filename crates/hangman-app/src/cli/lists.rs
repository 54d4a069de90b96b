//! Word lists from files, and `hangman words`.

use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use hangman_core::words::{self, Entry};
use hangman_core::{Clue, Language};
use serde::Serialize;

use super::args::{self, Global, OwnList, Reading};
use super::{bad_input, warn};
use crate::import::{self, List, MOST_BYTES, Warning};
use crate::service::{WordList, Words};
use crate::terminal::{json, table};
use crate::text::count;

const WARNINGS_BEFORE_A_GAME: usize = 10;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

fn read(path: &Path, reading: &Reading) -> anyhow::Result<List> {
    let name = if is_stdin(path) {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    };
    let unusable = |cause: &dyn std::fmt::Display| bad_input(format!("cannot use {name}: {cause}"));
    if std::fs::metadata(path).is_ok_and(|file| file.len() > MOST_BYTES as u64) {
        return Err(unusable(&import::Error::TooLarge(MOST_BYTES)));
    }
    let input: Box<dyn Read> = if is_stdin(path) {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open(path).map_err(|error| unusable(&error))?)
    };
    let mut bytes = Vec::new();
    input
        .take(MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unusable(&error))?;
    let Reading {
        ref language,
        column,
        clue_column,
        entries,
        no_header,
        encoding,
    } = *reading;
    let options = import::Options {
        column,
        clue_column,
        entries,
        has_no_header: no_header,
        encoding,
        language: language.clone(),
        is_upload: false,
    };
    import::import(&bytes, &options).map_err(|error| unusable(&error))
}

/// Reads a list to use, and tells of its first warnings.
pub fn load(path: &Path, reading: &Reading) -> anyhow::Result<List> {
    let list = read(path, reading)?;
    for Warning { line, message } in list.warnings.iter().take(WARNINGS_BEFORE_A_GAME) {
        warn(&format!("{}, line {line}: {message}", path.display()));
    }
    if list.warnings.len() > WARNINGS_BEFORE_A_GAME {
        warn(&format!(
            "`hangman words {}` shows all {} warnings",
            path.display(),
            list.warnings.len()
        ));
    }
    Ok(list)
}

impl OwnList {
    /// The words to play, and a notice if the list had warnings.
    pub fn load(&self, needs_stdin: bool) -> anyhow::Result<(Words, Option<String>)> {
        match &self.words {
            None => Ok((Words::default(), None)),
            Some(path) if needs_stdin && is_stdin(path) => Err(bad_input(
                "standard input is needed here, so --words must name a file",
            )),
            Some(path) => {
                let list = load(path, &self.reading)?;
                let warnings = count(list.warnings.len(), "warning", "warnings");
                let notice = (!list.warnings.is_empty())
                    .then(|| format!("The list has {warnings}: see `hangman words FILE`."));
                Ok((Words::own(list), notice))
            }
        }
    }
}

#[derive(Serialize)]
struct Preview<'a> {
    entries: Vec<Row<'a>>,
    warnings: &'a [Warning],
    detected: &'a [String],
    language: &'a str,
}

struct Row<'a>(&'a Entry);

impl Serialize for Row<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(entry) = self;
        serializer.collect_map([
            ("word", Some(entry.word().as_str())),
            ("clue", entry.clue().map(Clue::as_str)),
            ("category", entry.category()),
        ])
    }
}

pub fn preview(global: &Global, args: &args::Words) -> anyhow::Result<()> {
    let language = args.reading.language.as_ref();
    if args.wide {
        if language.is_some_and(|language| language.code() != "en") {
            return Err(bad_input("the wide list is in English only"));
        }
        return show(
            global,
            words::wide().iter(),
            &Language::default(),
            &["the wide list".to_owned()],
            &[],
        );
    }
    let Some(path) = &args.file else {
        let words = Words::default();
        let bank = words.list(language)?;
        let detected = [
            "the built-in bank".to_owned(),
            format!("language {}", bank.language()),
        ];
        return show(
            global,
            bank.select(args.category.as_deref(), None)?.iter().copied(),
            bank.language(),
            &detected,
            &[],
        );
    };
    let list = read(path, &args.reading)?;
    let entries = WordList::new(&list).select(args.category.as_deref(), None)?;
    show(
        global,
        entries.iter().copied(),
        &list.language,
        &list.detected,
        &list.warnings,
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
        return Ok(json::write(&Preview {
            entries: entries.map(Row).collect(),
            warnings,
            detected,
            language: language.tag(),
        })?);
    }
    let mut output = BufWriter::new(io::stdout().lock());
    writeln!(output, "Detected: {}.\n", detected.join(", "))?;
    let total = count(entries.len(), "entry", "entries");
    for line in table(entries.map(|entry| {
        [
            entry.word().as_str(),
            entry.category().unwrap_or_default(),
            entry.clue().map_or("", Clue::as_str),
        ]
    })) {
        writeln!(output, "{line}")?;
    }
    writeln!(
        output,
        "\n{total}, {}.",
        count(warnings.len(), "warning", "warnings")
    )?;
    for Warning { line, message } in warnings {
        writeln!(output, "Line {line}: {message}")?;
    }
    Ok(output.flush()?)
}
