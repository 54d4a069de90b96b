//! The lists that are built in. `tests/it/bank.rs` holds them to their invariants.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashSet;

use super::Entry;
use crate::{Clue, Language, Solution};

type Bank = LazyLock<Vec<Entry>>;

macro_rules! banks {
    ($($code:literal: $($category:ident)*;)*) => {
        [$(($code, LazyLock::new(|| read_bank(&[$((
            stringify!($category),
            include_str!(concat!("../../data/", $code, "/", stringify!($category), ".txt")),
        )),*])))),*]
    };
}

static BANKS: [(&str, Bank); 4] = banks! {
    "en": actions adjectives animals art birds body bugs clothes countries fantasy feelings food
        games history home jobs kitchen music nature numbers ocean people plants sayings school
        science space sports technology time tools town transport travel weather;
    "de": essen freizeit kleidung natur schule stadt tiere zuhause;
    "es": animales casa ciudad comida escuela naturaleza ocio ropa;
    "fr": animaux ecole loisirs maison nature nourriture vetements ville;
};

/// The built-in everyday words of a language, each with a category and a model-written clue.
#[must_use]
pub fn bank(language: &Language) -> Option<&'static [Entry]> {
    BANKS
        .iter()
        .find(|(code, _)| *code == language.code())
        .map(|(_, bank)| bank.as_slice())
}

/// The tags of the languages that have a [`bank`].
pub fn bank_languages() -> impl Iterator<Item = &'static str> {
    BANKS.iter().map(|(code, _)| *code)
}

/// Many more English base words, without clues, for the solver and evil games.
#[must_use]
pub fn wide() -> &'static [Entry] {
    static WIDE: Bank = LazyLock::new(|| {
        let text = include_str!("../../data/wide.txt");
        let mut entries = Vec::with_capacity(count_lines(text));
        entries.extend(entry_lines(text).map(read_entry));
        entries
    });
    &WIDE
}

/// Whether an evil game may end on this word of the English [`bank`] or the [`wide`] list. A word
/// is unfit if it could hurt or upset a child who had no way to avoid it, or if nobody uses it.
#[must_use]
pub fn suits_evil_games(word: &Solution) -> bool {
    static UNFIT: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| entry_lines(include_str!("../../data/not-evil.txt")).collect());
    let word = word.as_str();
    if word.bytes().any(|byte| !byte.is_ascii_lowercase()) {
        !UNFIT.contains(word.to_lowercase().as_str())
    } else {
        !UNFIT.contains(word)
    }
}

fn read_bank(files: &[(&str, &str)]) -> Vec<Entry> {
    let mut entries = Vec::with_capacity(files.iter().map(|(_, text)| count_lines(text)).sum());
    for &(category, text) in files {
        let category: Arc<str> = category.into();
        entries.extend(entry_lines(text).map(|line| Entry {
            category: Some(category.clone()),
            ..read_entry(line)
        }));
    }
    entries
}

pub(super) fn entry_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Growing a list by steps would touch twice its memory, which start-up notices.
fn count_lines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

fn read_entry(line: &str) -> Entry {
    let (word, clue) = line.split_once('|').map_or((line, None), |(word, clue)| {
        (word.trim_ascii(), Some(clue.trim_ascii()))
    });
    let word =
        Solution::lenient(word).unwrap_or_else(|error| panic!("built-in word {word:?}: {error}"));
    Entry::from(word).with_clue(clue.map(|clue| Clue(clue.into())))
}
