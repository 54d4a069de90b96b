//! The first words: what a beginner meets first, in several languages. Any of them can be the word,
//! and any other the clue. The table is model-written.
//!
//! ```
//! use hangman_core::words::first;
//!
//! let german = first::list(&"de".parse()?, Some(&"fr".parse()?)).expect("both are in the table");
//! let dog = german.iter().find(|entry| entry.word().as_str() == "Hund").expect("so is a dog");
//! assert_eq!(dog.article(), Some("der"));
//! assert_eq!(dog.clue().map(|clue| clue.as_str()), Some("chien"));
//! assert!(dog.picture().is_some());
//! # Ok::<(), hangman_core::LanguageError>(())
//! ```

use std::sync::{LazyLock, OnceLock};

use super::Entry;
use super::bank::entry_lines;
use crate::{Clue, Emoji, Language, Rules, Solution};

/// The table's columns, after that of the pictures.
const TAGS: [&str; COLUMNS] = ["en-GB", "en-US", "de", "fr", "es", "it", "pt", "uk", "ar"];
const COLUMNS: usize = 9;
/// In place of a picture, it marks a row that names the category of those below it.
const HEADING: &str = "=";

struct Row {
    picture: &'static str,
    cells: [&'static str; COLUMNS],
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let mut cells = line.split('\t');
        let picture = cells.next().unwrap_or_default();
        let mut cells = std::array::from_fn(|_| cells.next().unwrap_or_default());
        // American English has a cell of its own only where it differs.
        if cells[1].is_empty() {
            cells[1] = cells[0];
        }
        Row { picture, cells }
    };
    entry_lines(include_str!("../../data/first-words.tsv"))
        .map(read)
        .collect()
});

/// The tags of the table's languages. English has two, for its two spellings, and `en` alone is `en-GB`.
pub fn languages() -> impl Iterator<Item = &'static str> {
    TAGS.into_iter()
}

/// Which of the [`languages`] serves for this one.
#[must_use]
pub fn tag_for(language: &Language) -> Option<&'static str> {
    Some(TAGS[column(language)?])
}

/// All the words of a language, by category, each with the same in `clue_language` as its clue. A
/// clue that is spelt like its word is left out. `None` if the table lacks either language.
#[must_use]
pub fn list(language: &Language, clue_language: Option<&Language>) -> Option<&'static [Entry]> {
    static LISTS: [[OnceLock<Vec<Entry>>; COLUMNS]; COLUMNS] =
        [const { [const { OnceLock::new() }; COLUMNS] }; COLUMNS];
    let words = column(language)?;
    let clues = clue_language.map_or(Some(words), column)?;
    // Another spelling of the same language would give the word away as well.
    let clues = if TAGS[clues][..2] == TAGS[words][..2] {
        words
    } else {
        clues
    };
    Some(LISTS[words][clues].get_or_init(|| read_list(words, clues)))
}

/// What `language` calls the category that has this name in any of the languages, in any case.
#[must_use]
pub fn category(name: &str, language: &Language) -> Option<&'static str> {
    let own = column(language)?;
    let name = name.trim().to_lowercase();
    let headings = || ROWS.iter().filter(|row| row.picture == HEADING);
    let heading = std::iter::once(own)
        .chain(0..COLUMNS)
        .find_map(|column| headings().find(|row| row.cells[column].to_lowercase() == name))?;
    Some(heading.cells[own])
}

fn column(language: &Language) -> Option<usize> {
    let mut tags = TAGS.iter();
    let exact = tags.clone().position(|tag| *tag == language.tag());
    exact.or_else(|| tags.position(|tag| &tag[..2] == language.code()))
}

fn read_list(words: usize, clues: usize) -> Vec<Entry> {
    let rules = Rules::default().with_language(TAGS[words].parse().unwrap_or_default());
    let clue_language = TAGS[clues].parse::<Language>().ok();
    let split = |cell: &'static str| cell.split_once(':').unwrap_or(("", cell));
    let mut category = "";
    let mut entries = Vec::new();
    for Row { picture, cells } in ROWS.iter() {
        if *picture == HEADING {
            category = cells[words];
            continue;
        }
        let (article, word) = split(cells[words]);
        let word =
            Solution::lenient(word).unwrap_or_else(|error| panic!("first word {word:?}: {error}"));
        let clue = Clue(split(cells[clues]).1.into());
        let is_alike = Solution::lenient(clue.as_str())
            .is_ok_and(|clue| rules.same_word(&clue.bare(), &word.bare()));
        let is_safe = !is_alike && clue.without(&word, rules.language()) == clue;
        entries.push(
            Entry::from(word)
                .with_clue(is_safe.then_some(clue))
                .with_clue_language(clue_language.clone().filter(|_| is_safe))
                .with_category(category)
                .with_picture(Emoji::new(picture))
                .with_article(article),
        );
    }
    entries
}
