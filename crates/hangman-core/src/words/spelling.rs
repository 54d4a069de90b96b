//! English spelling lists for ages 5 to 11: six levels of 30 lists, each on one pattern. Every word has a
//! sentence, which is model-written.
//!
//! ```
//! use hangman_core::words::spelling::{self, Variety};
//!
//! let first = &spelling::lists(Variety::American)[0];
//! assert_eq!(first.level, 1);
//! assert!(first.entries.iter().all(|entry| entry.prompt().sentence().is_some()));
//! ```

use std::sync::OnceLock;

use super::Entry;
use crate::{Language, Solution};

const LEVELS: [&str; 6] = [
    include_str!("../../data/spelling/level-1.tsv"),
    include_str!("../../data/spelling/level-2.tsv"),
    include_str!("../../data/spelling/level-3.tsv"),
    include_str!("../../data/spelling/level-4.tsv"),
    include_str!("../../data/spelling/level-5.tsv"),
    include_str!("../../data/spelling/level-6.tsv"),
];

/// A way to spell English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variety {
    /// `colour`
    #[default]
    British,
    /// `color`
    American,
}

impl Variety {
    /// The spelling that serves for a language, if that is English. `en` alone is British.
    #[must_use]
    pub fn of(language: &Language) -> Option<Self> {
        let variety = if language.tag() == "en-US" {
            Self::American
        } else {
            Self::British
        };
        (language.code() == "en").then_some(variety)
    }

    /// `en-GB` or `en-US`.
    #[must_use]
    pub fn language(self) -> Language {
        let tag = match self {
            Self::British => "en-GB",
            Self::American => "en-US",
        };
        tag.parse().unwrap_or_default()
    }

    /// The text with its own side of each `{British|American}`.
    fn choose(self, text: &str) -> String {
        let pieces = text.split(['{', '}']);
        let own_side = |piece| str::split(piece, '|').nth(self as usize).unwrap_or(piece);
        pieces.map(own_side).collect()
    }
}

/// About ten words on one pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpellingList {
    /// From 1, for ages 5 to 6, to 6.
    pub level: u8,
    /// No other list has it. It is the category of each entry too.
    pub title: String,
    /// The words, with their sentences.
    pub entries: Vec<Entry>,
}

/// All the lists, in the order in which they are taught.
#[must_use]
pub fn lists(variety: Variety) -> &'static [SpellingList] {
    static LISTS: [OnceLock<Vec<SpellingList>>; 2] = [const { OnceLock::new() }; 2];
    LISTS[variety as usize].get_or_init(|| {
        let levels = LEVELS.iter().zip(1..);
        levels
            .flat_map(|(text, level)| read_level(&variety.choose(text), level))
            .collect()
    })
}

/// Our sentence for a word, in either spelling but the wanted one first.
#[must_use]
pub fn sentence_for(word: &str, variety: Variety) -> Option<&'static str> {
    let lists = [variety, Variety::British, Variety::American]
        .into_iter()
        .flat_map(lists);
    let mut entries = lists.flat_map(|list| &list.entries);
    entries
        .find(|entry| entry.word().as_str().eq_ignore_ascii_case(word))?
        .prompt()
        .sentence()
}

fn read_level(text: &str, level: u8) -> Vec<SpellingList> {
    let read_list = |text: &str| {
        let (title, lines) = text.split_once('\n')?;
        let entry = |line: &str| {
            let (word, sentence) = line.split_once('\t')?;
            Some(
                Entry::from(Solution::lenient(word).ok()?)
                    .with_category(title)
                    .with_sentence(sentence),
            )
        };
        Some(SpellingList {
            level,
            title: title.to_owned(),
            entries: lines.lines().filter_map(entry).collect(),
        })
    };
    text.split("# ").filter_map(read_list).collect()
}
