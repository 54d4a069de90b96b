//! The changes that can be made to a saved list's words.

use std::collections::{HashMap, HashSet};

use hangman_core::words::{Entry, List};
use hangman_core::{Clue, Language, Solution};
use hangman_import::language;

use crate::refusal::{Refusal, Thing};
use crate::service::error::Result;
use crate::store::{EntryId, SavedEntry};

const MOST_ENTRIES: usize = 20_000;

pub trait Editing {
    /// Adds an entry at the end.
    fn add(&mut self, entry: Entry) -> EntryId;

    fn entry(&mut self, id: EntryId) -> Result<&mut SavedEntry>;

    fn remove(&mut self, id: EntryId);

    /// Makes each clue the word, and each word its clue. They are then other things to learn, so
    /// they get new ids.
    fn swap(&mut self) -> Result<()>;

    /// Becomes that list. A word that it had keeps its id.
    fn replace(&mut self, other: List);
}

impl Editing for List<SavedEntry> {
    fn add(&mut self, entry: Entry) -> EntryId {
        let id = EntryId::generate();
        let place = self.entries.last().map_or(0, |last| last.place + 1);
        self.entries.push(SavedEntry { id, place, entry });
        id
    }

    fn entry(&mut self, id: EntryId) -> Result<&mut SavedEntry> {
        let found = self.entries.iter_mut().find(|saved| saved.id == id);
        Ok(found.ok_or(Thing::Entry)?)
    }

    fn remove(&mut self, id: EntryId) {
        self.entries.retain(|saved| saved.id != id);
    }

    fn swap(&mut self) -> Result<()> {
        let of_clues = self.iter().find_map(Entry::clue_language).cloned();
        let of_words = of_clues.is_some().then(|| self.language.clone());
        for SavedEntry { id, entry, .. } in &mut self.entries {
            let old_word = entry.word().as_str();
            let word = entry
                .clue()
                .and_then(|clue| Solution::lenient(clue.as_str()).ok());
            let word = word.ok_or_else(|| Refusal::CannotSwap(old_word.to_owned()))?;
            *id = EntryId::generate();
            *entry = entry
                .clone()
                .with_word(word)
                .with_clue(Clue::new(old_word)?)
                .with_article("")
                .with_clue_language(of_words.clone());
        }
        self.language = of_clues.unwrap_or_else(|| language_of(self.iter()));
        Ok(())
    }

    fn replace(&mut self, other: List) {
        let old = std::mem::take(&mut self.entries);
        let mut ids: HashMap<&str, EntryId> = old
            .iter()
            .map(|saved| (saved.entry.word().as_str(), saved.id))
            .collect();
        let saved = |(place, entry): (usize, Entry)| SavedEntry {
            id: ids
                .remove(entry.word().as_str())
                .unwrap_or_else(EntryId::generate),
            place,
            entry,
        };
        self.language = other.language;
        self.entries = other.entries.into_iter().enumerate().map(saved).collect();
    }
}

/// A list that `had` more entries than a new one may have can keep them.
pub(super) fn check(list: &List<SavedEntry>, had: usize) -> Result<()> {
    if list.entries.len() > MOST_ENTRIES.max(had) {
        return Err(Refusal::ListTooLong {
            most: MOST_ENTRIES,
            words: list.entries.len(),
        }
        .into());
    }
    let mut seen = HashSet::new();
    let mut words = list.iter().map(|entry| entry.word().as_str());
    match words.find(|word| !seen.insert(list.language.lower(word))) {
        Some(word) => Err(Refusal::SameWord(word.to_owned()).into()),
        None => Ok(()),
    }
}

/// The language that a list's first words show, and otherwise English.
pub fn language_of<'a>(entries: impl Iterator<Item = &'a Entry>) -> Language {
    const SAMPLE: usize = 200;
    let words: Vec<&str> = entries
        .take(SAMPLE)
        .map(|entry| entry.word().as_str())
        .collect();
    language::of_words(&words).unwrap_or_default()
}
