//! The lists that are built in. `tests/it/bank.rs` holds them to their invariants.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock, OnceLock};

use rustc_hash::FxHashSet;

use super::Entry;
use crate::{Clue, Language, Solution};

const WIDE: &str = include_str!("../../data/wide.txt");
const UNFIT_FOR_EVIL: &str = include_str!("../../data/not-evil.txt");

pub(super) struct Bank {
    code: &'static str,
    /// Each category, with its text. Every line of that is an entry.
    files: &'static [(&'static str, &'static str)],
    sizes: OnceLock<Vec<usize>>,
    entries: OnceLock<Vec<Entry>>,
}

macro_rules! banks {
    ($($code:literal: $($category:ident)*;)*) => {
        [$(Bank {
            code: $code,
            files: &[$((
                stringify!($category),
                include_str!(concat!("../../data/", $code, "/", stringify!($category), ".txt")),
            )),*],
            sizes: OnceLock::new(),
            entries: OnceLock::new(),
        }),*]
    };
}

static BANKS: [Bank; 4] = banks! {
    "en": actions adjectives animals art birds body bugs clothes countries fantasy feelings food
        games history home jobs kitchen music nature numbers ocean people plants sayings school
        science space sports technology time tools town transport travel weather;
    "de": essen freizeit kleidung natur schule stadt tiere zuhause;
    "es": animales casa ciudad comida escuela naturaleza ocio ropa;
    "fr": animaux ecole loisirs maison nature nourriture vetements ville;
};

impl Bank {
    pub(super) fn of(language: &Language) -> Option<&'static Self> {
        BANKS.iter().find(|bank| bank.code == language.code())
    }

    pub(super) fn entries(&self) -> &[Entry] {
        self.entries.get_or_init(|| {
            let mut entries = Vec::with_capacity(self.len());
            for &(category, text) in self.files {
                let category = category.into();
                entries.extend(text.lines().map(|line| read_riddle(line, &category)));
            }
            entries
        })
    }

    pub(super) fn len(&self) -> usize {
        self.sizes().iter().sum()
    }

    /// One of the `entries`, without reading the others.
    pub(super) fn get(&self, mut index: usize) -> Option<Entry> {
        for (&(category, text), &size) in self.files.iter().zip(self.sizes()) {
            if index < size {
                let ends = memchr::memchr_iter(b'\n', text.as_bytes());
                let start = ends.take(index).last().map_or(0, |end| end + 1);
                return Some(read_riddle(text[start..].lines().next()?, &category.into()));
            }
            index -= size;
        }
        None
    }

    /// How many entries each file has.
    fn sizes(&self) -> &[usize] {
        self.sizes.get_or_init(|| {
            self.files
                .iter()
                .map(|(_, text)| count_lines(text))
                .collect()
        })
    }
}

/// The built-in everyday words of a language, each with a category and a model-written clue.
#[must_use]
pub fn bank(language: &Language) -> Option<&'static [Entry]> {
    Bank::of(language).map(Bank::entries)
}

/// The tags of the languages that have a [`bank`].
pub fn bank_languages() -> impl Iterator<Item = &'static str> {
    BANKS.iter().map(|bank| bank.code)
}

/// Many more English base words, without clues, for the solver and evil games.
#[must_use]
pub fn wide() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let mut entries = Vec::with_capacity(count_lines(WIDE));
        entries.extend(WIDE.lines().map(|word| Entry::from(read_word(word))));
        entries
    });
    &ENTRIES
}

/// Whether an evil game may end on this word of the English [`bank`] or the [`wide`] list. A word
/// is unfit if it could hurt or upset a child who had no way to avoid it, or if nobody uses it.
#[must_use]
pub fn suits_evil_games(word: &Solution) -> bool {
    static UNFIT: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| entry_lines(UNFIT_FOR_EVIL).collect());
    let word = word.as_str();
    if word.bytes().any(|byte| !byte.is_ascii_lowercase()) {
        !UNFIT.contains(word.to_lowercase().as_str())
    } else {
        !UNFIT.contains(word)
    }
}

/// The single words of that length that [suit evil games](suits_evil_games): those of the English
/// bank, and then the wide list's others.
pub(crate) fn evil_words(length: usize) -> Vec<Solution> {
    let fits = |word: &&str| word.len() == length;
    let mut taken: FxHashSet<Cow<str>> = entry_lines(UNFIT_FOR_EVIL)
        .filter(fits)
        .map(Cow::from)
        .collect();
    let english = Language::default();
    let files = Bank::of(&english).map_or(&[][..], |bank| bank.files);
    let riddles = files.iter().flat_map(|(_, text)| text.lines());
    let mut words: Vec<Solution> = riddles
        .map(|line| split_riddle(line).0)
        .filter(|word| fits(word) && taken.insert(english.lower(word)))
        .map(read_word)
        .filter(Solution::is_one_word)
        .collect();
    let others = WIDE.split_ascii_whitespace().filter(fits);
    words.extend(others.filter(|&word| !taken.contains(word)).map(read_word));
    words
}

pub(super) fn entry_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn count_lines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

fn split_riddle(line: &str) -> (&str, &str) {
    let (word, clue) = line.split_once('|').unwrap_or((line, ""));
    (word.trim_ascii(), clue.trim_ascii())
}

fn read_riddle(line: &str, category: &Arc<str>) -> Entry {
    let (word, clue) = split_riddle(line);
    let mut entry = Entry::from(read_word(word)).with_clue(Clue(clue.into()));
    entry.prompt.category = Some(category.clone());
    entry
}

fn read_word(word: &str) -> Solution {
    Solution::lenient(word).unwrap_or_else(|error| panic!("built-in word {word:?}: {error}"))
}
