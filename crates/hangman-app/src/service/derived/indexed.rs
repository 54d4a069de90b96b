//! A saved list, made ready for practice once and then kept in memory. So neither the next word nor a
//! mark costs more in a long list than in a short one.

use std::hash::BuildHasher;
use std::sync::{Arc, OnceLock};

use hangman_core::words::{Entry, List};
use hangman_core::{Language, Solution};
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::reverse::reverse;
use crate::refusal::Refusal;
use crate::service::error::Result;
use crate::service::word_index::key_words;
use crate::store::{EntryId, ListId, SavedEntry, SavedList, Store};
use crate::values::setup::Direction;

/// About 60 MB.
const MOST_ENTRIES_KEPT: u64 = 100_000;

/// A word, whichever list it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spelling(u64);

impl Spelling {
    pub fn of(word: &str, language: &Language, direction: Direction) -> Self {
        Self(FxBuildHasher.hash_one((language.lower(word), language.code(), direction)))
    }
}

pub struct IndexedList {
    pub id: ListId,
    pub version: i64,
    original: List<SavedEntry>,
    sides: [OnceLock<Side>; 2],
}

/// A list as it is asked in one direction. Its words are known by their indexes.
pub struct Side {
    /// As a player gets them.
    pub words: List<SavedEntry>,
    pub spellings: Vec<Spelling>,
    /// A few words that between them have every letter of the list.
    pub key_words: Vec<Solution>,
    pub all: Arc<[usize]>,
    pub not_aside: Arc<[usize]>,
    by_id: FxHashMap<EntryId, usize>,
    by_spelling: FxHashMap<Spelling, usize>,
    by_category: FxHashMap<String, Arc<[usize]>>,
}

impl IndexedList {
    pub fn new(id: ListId, version: i64, original: List<SavedEntry>) -> Self {
        Self {
            id,
            version,
            original,
            sides: Default::default(),
        }
    }

    pub fn side(&self, direction: Direction) -> &Side {
        self.sides[direction as usize].get_or_init(|| match direction {
            Direction::Forward => Side::new(&self.original, direction),
            Direction::Reverse => Side::new(&reverse(&self.original).0, direction),
        })
    }
}

impl Side {
    fn new(list: &List<SavedEntry>, direction: Direction) -> Self {
        let words = playable(list);
        let spelling =
            |entry: &Entry| Spelling::of(entry.word().as_str(), &words.language, direction);
        let spellings: Vec<Spelling> = words.iter().map(spelling).collect();
        let mut by_category: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        for (index, entry) in words.iter().enumerate() {
            if let Some(category) = entry.category() {
                by_category
                    .entry(category.to_lowercase())
                    .or_default()
                    .push(index);
            }
        }
        let indexes = 0..words.entries.len();
        Self {
            key_words: key_words(words.iter()).into_iter().cloned().collect(),
            all: indexes.clone().collect(),
            not_aside: indexes
                .filter(|&index| !words.entries[index].is_aside)
                .collect(),
            by_id: words
                .entries
                .iter()
                .map(|saved| saved.id)
                .zip(0..)
                .collect(),
            by_spelling: spellings.iter().copied().zip(0..).collect(),
            by_category: by_category
                .into_iter()
                .map(|(name, indexes)| (name, indexes.into()))
                .collect(),
            spellings,
            words,
        }
    }

    pub fn index_of(&self, entry: EntryId) -> Option<usize> {
        self.by_id.get(&entry).copied()
    }

    pub fn index_by_spelling(&self, spelling: Spelling) -> Option<usize> {
        self.by_spelling.get(&spelling).copied()
    }

    /// In the order of their first words.
    pub fn categories(&self) -> Vec<String> {
        let mut firsts: Vec<usize> = self
            .by_category
            .values()
            .map(|indexes| indexes[0])
            .collect();
        firsts.sort_unstable();
        firsts
            .into_iter()
            .filter_map(|index| self.words.entries[index].entry.category())
            .map(String::from)
            .collect()
    }

    /// A category's name as the list spells it.
    pub fn category(&self, asked: &str) -> Result<String> {
        let first = self
            .part(Some(asked))
            .first()
            .and_then(|&index| self.words.entries[index].entry.category());
        Ok(first
            .ok_or_else(|| Refusal::NoCategory {
                asked: asked.to_owned(),
                known: self.categories(),
            })?
            .to_owned())
    }

    /// The words of a category, or all of them.
    pub fn part(&self, category: Option<&str>) -> Arc<[usize]> {
        let of_category = |name: &str| {
            self.by_category
                .get(&name.trim().to_lowercase())
                .cloned()
                .unwrap_or_default()
        };
        category.map_or_else(|| self.all.clone(), of_category)
    }
}

/// As [`List::to_playable`], with each entry's id.
pub fn playable(list: &List<SavedEntry>) -> List<SavedEntry> {
    let entries = list.entries.iter().zip(list.to_playable().entries);
    let keep_id = |(saved, entry): (&SavedEntry, Entry)| SavedEntry {
        id: saved.id,
        place: saved.place,
        is_aside: saved.is_aside,
        entry,
    };
    list.with_entries(entries.map(keep_id).collect())
}

pub struct ListCache(Cache<ListId, Arc<IndexedList>, ByEntries>);

#[derive(Clone)]
struct ByEntries;

impl Weighter<ListId, Arc<IndexedList>> for ByEntries {
    fn weight(&self, _: &ListId, list: &Arc<IndexedList>) -> u64 {
        1 + list.original.entries.len() as u64
    }
}

impl Default for ListCache {
    fn default() -> Self {
        // The cache has a shard for every few items that it expects, and the longest list must fit into one.
        Self(Cache::with_weighter(32, MOST_ENTRIES_KEPT, ByEntries))
    }
}

impl ListCache {
    /// Every change to a list raises its version, so this is right on each of several nodes.
    pub async fn get(&self, store: &Store, list: &SavedList) -> Result<Arc<IndexedList>> {
        if let Some(known) = self
            .0
            .get(&list.id)
            .filter(|known| known.version == list.version)
        {
            return Ok(known);
        }
        let indexed = Arc::new(IndexedList::new(
            list.id,
            list.version,
            store.words_of(list).await?,
        ));
        self.0.insert(list.id, indexed.clone());
        Ok(indexed)
    }
}

/// Whether the one word is the other with its spelling mended, and not a different word.
pub fn is_mend(old: &str, new: &str) -> bool {
    if old == new {
        return true;
    }
    let (old, new) = (old.to_lowercase(), new.to_lowercase());
    let most_changes = match old.chars().count().max(new.chars().count()) {
        ..=4 => 1,
        5..=8 => 2,
        _ => 3,
    };
    // "der Tisch" is a mend of "Tisch".
    let has_gained_a_word = |short: &str, long: &str| long.split([' ', '\'']).skip(1).eq([short]);
    strsim::osa_distance(&old, &new) <= most_changes
        || has_gained_a_word(&old, &new)
        || has_gained_a_word(&new, &old)
}
