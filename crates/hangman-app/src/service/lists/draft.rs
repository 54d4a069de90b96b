//! A list while it is being changed.

use std::collections::{HashMap, HashSet};

use hangman_core::words::Entry;
use hangman_core::{Clue, Language, Solution};

use crate::refusal::{Refusal, Thing};
use crate::service::error::Result;
use crate::store::{EntryId, SavedEntry};
use hangman_import::language;

pub const MOST_ENTRIES: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub title: String,
    pub language: Language,
    pub entries: Vec<SavedEntry>,
}

impl Draft {
    /// Adds an entry at the end.
    pub fn add(&mut self, entry: Entry) -> EntryId {
        let id = EntryId::generate();
        let place = self.entries.last().map_or(0, |last| last.place + 1);
        self.entries.push(SavedEntry { id, place, entry });
        id
    }

    pub fn entry(&mut self, id: EntryId) -> Result<&mut SavedEntry> {
        let found = self.entries.iter_mut().find(|saved| saved.id == id);
        Ok(found.ok_or(Thing::Entry)?)
    }

    pub fn remove(&mut self, id: EntryId) {
        self.entries.retain(|saved| saved.id != id);
    }

    /// Makes each clue the word, and each word its clue. They are then other things to learn, so
    /// they get new ids.
    pub fn swap(&mut self) -> Result<()> {
        let of_clues = self
            .entries
            .iter()
            .find_map(|saved| saved.entry.clue_language())
            .cloned();
        let of_words = of_clues.is_some().then(|| self.language.clone());

        for saved in &mut self.entries {
            let old_word = saved.entry.word().as_str();
            let word = saved
                .entry
                .clue()
                .and_then(|clue| Solution::lenient(clue.as_str()).ok());
            let word = word.ok_or_else(|| Refusal::CannotSwap(old_word.to_owned()))?;
            let clue = Clue::new(old_word)?;
            saved.id = EntryId::generate();
            saved.set_text(word, Some(clue));
            saved.entry = saved
                .entry
                .clone()
                .with_article("")
                .with_clue_language(of_words.clone());
        }
        self.language =
            of_clues.unwrap_or_else(|| language_of(self.entries.iter().map(|saved| &saved.entry)));
        Ok(())
    }

    /// Takes these entries in place of all that it has. A word that it had keeps its id.
    pub(super) fn replace(&mut self, entries: Vec<Entry>) {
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
        self.entries = entries.into_iter().enumerate().map(saved).collect();
    }

    /// A list that `had` more entries than a new one may have can keep them.
    pub(super) fn check(&self, had: usize) -> Result<()> {
        if self.entries.len() > MOST_ENTRIES.max(had) {
            return Err(Refusal::ListTooLong {
                most: MOST_ENTRIES,
                words: self.entries.len(),
            }
            .into());
        }
        let mut seen = HashSet::new();
        let mut words = self.entries.iter().map(|saved| saved.entry.word().as_str());
        match words.find(|word| !seen.insert(self.language.lower(word))) {
            Some(word) => Err(Refusal::SameWord(word.to_owned()).into()),
            None => Ok(()),
        }
    }
}

impl SavedEntry {
    /// Whether its word is this one, but for capitals.
    pub fn is_spelt(&self, word: &str) -> bool {
        let own = self.entry.word().as_str();
        own == word || own.to_lowercase() == word.to_lowercase()
    }

    pub fn set_text(&mut self, word: Solution, clue: Option<Clue>) {
        self.entry = self.entry.clone().with_word(word).with_clue(clue);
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
