//! The importer's tests, as one binary.

mod files;
mod formats;
mod properties;
mod readings;
mod samples;
mod stated;
mod text;

use hangman_core::words::Entry;
use hangman_import::{Error, Imported, Options, import};

#[track_caller]
fn read(content: impl AsRef<[u8]>) -> Imported {
    read_with(content, &Options::default())
}

#[track_caller]
fn read_with(content: impl AsRef<[u8]>, options: &Options) -> Imported {
    import(content.as_ref().into(), options).unwrap()
}

#[track_caller]
fn refusal(content: impl AsRef<[u8]>) -> Error {
    import(content.as_ref().into(), &Options::default()).unwrap_err()
}

/// The entries as `word=clue`, joined by ` / `.
fn brief(imported: &Imported) -> String {
    let entry = |entry: &Entry| match entry.clue() {
        Some(clue) => format!("{}={clue}", entry.word()),
        None => entry.word().to_string(),
    };
    imported
        .list
        .entries
        .iter()
        .map(entry)
        .collect::<Vec<_>>()
        .join(" / ")
}
