//! The changes that can be made to a saved list's words.

use std::collections::{HashMap, HashSet};

use hangman_core::words::spelling::{self, Variety};
use hangman_core::words::{Entry, List};
use hangman_core::{Language, PromptField};
use hangman_import::language;

use crate::refusal::{Refusal, Thing};
use crate::service::derived::{is_mend, reverse};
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

    /// Becomes that list. A word that it had keeps its id and its recording.
    fn replace(&mut self, other: List);

    /// Gives each English word that has no sentence the one from our spelling lists, and counts them.
    fn add_our_sentences(&mut self) -> usize;
}

impl Editing for List<SavedEntry> {
    fn add(&mut self, entry: Entry) -> EntryId {
        let id = EntryId::generate();
        let place = self.entries.last().map_or(0, |last| last.place + 1);
        self.entries.push(SavedEntry {
            id,
            place,
            entry,
            is_aside: false,
        });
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
        if self.iter().any(|entry| entry.prompt().sound().is_some()) {
            return Err(Refusal::SwapLosesSounds.into());
        }
        let (mut swapped, left_out) = reverse(self);
        if let Some(word) = left_out {
            return Err(Refusal::CannotSwap(word).into());
        }
        let old: HashMap<EntryId, &Entry> = self
            .entries
            .iter()
            .map(|saved| (saved.id.reversed(), &saved.entry))
            .collect();
        for SavedEntry { id, entry, .. } in &mut swapped.entries {
            *entry = entry
                .clone()
                .with_sentence(old[id].prompt().sentence().unwrap_or_default());
            *id = EntryId::generate();
        }
        *self = swapped;
        Ok(())
    }

    fn replace(&mut self, mut other: List) {
        let old = std::mem::take(&mut self.entries);
        let mut known: HashMap<&str, &SavedEntry> = old
            .iter()
            .map(|saved| (saved.entry.word().as_str(), saved))
            .collect();
        let saved = |(place, mut entry): (usize, Entry)| {
            let known = known.remove(entry.word().as_str());
            if let Some(sound) = known.and_then(|known| known.entry.prompt().sound()) {
                _ = entry.prompt_mut().set(PromptField::Sound, sound);
            }
            let (id, is_aside) = known.map_or_else(
                || (EntryId::generate(), false),
                |known| (known.id, known.is_aside),
            );
            SavedEntry {
                id,
                place,
                entry,
                is_aside,
            }
        };
        let entries = std::mem::take(&mut other.entries)
            .into_iter()
            .enumerate()
            .map(saved)
            .collect();
        *self = other.with_entries(entries);
    }

    fn add_our_sentences(&mut self) -> usize {
        let Some(variety) = Variety::of(&self.language) else {
            return 0;
        };
        let mut added = 0;
        for SavedEntry { entry, .. } in self
            .entries
            .iter_mut()
            .filter(|saved| saved.entry.prompt().sentence().is_none())
        {
            if let Some(sentence) = spelling::sentence_for(entry.word().as_str(), variety) {
                *entry = entry.clone().with_sentence(sentence);
                added += 1;
            }
        }
        added
    }
}

/// Where a different word has been typed over one, the old word's recording and other answers go.
pub(super) fn drop_leftovers(before: &List<SavedEntry>, after: &mut List<SavedEntry>) {
    let old: HashMap<EntryId, &Entry> = before
        .entries
        .iter()
        .map(|saved| (saved.id, &saved.entry))
        .collect();
    for SavedEntry { id, entry, .. } in &mut after.entries {
        let Some(old) = old
            .get(id)
            .filter(|old| !is_mend(old.word().as_str(), entry.word().as_str()))
        else {
            continue;
        };
        for field in [PromptField::Sound, PromptField::Also] {
            if entry.prompt().get(field) == old.prompt().get(field) {
                _ = entry.prompt_mut().set(field, "");
            }
        }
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
