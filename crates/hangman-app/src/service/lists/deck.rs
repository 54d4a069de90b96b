//! A list's words, ready to be dealt.

use hangman_core::words::Entry;
use hangman_core::{Language, Rules};

use crate::service::error::Result;
use crate::service::options::GameOptions;
use crate::store::{EntryId, ListId, SavedEntry};
use hangman_import::List;

#[derive(Clone)]
pub struct Deck {
    pub id: ListId,
    pub language: Language,
    pub entries: Vec<SavedEntry>,
}

impl Deck {
    /// The words of a file, each of which is known by its spelling.
    pub fn unsaved(list: List) -> Self {
        let saved = |(place, entry): (usize, Entry)| SavedEntry {
            id: EntryId::of_word(entry.word()),
            place,
            entry,
        };
        Self {
            id: ListId::NONE,
            language: list.language,
            entries: list.entries.into_iter().enumerate().map(saved).collect(),
        }
    }

    /// The options' rules, with keys for every word.
    pub(in crate::service) fn rules(&self, options: &GameOptions) -> Result<Rules> {
        let words = self.entries.iter().map(|saved| saved.entry.word());
        Ok(options.rules(&self.language)?.with_keys_for(words))
    }

    /// An entry as a player gets it. Its owner's clue may hold a form of the answer, which is masked.
    pub fn playable(&self, saved: &SavedEntry) -> Entry {
        let entry = &saved.entry;
        let clue = entry
            .clue()
            .map(|clue| clue.without_forms_of(entry.word(), &self.language));
        entry.clone().with_clue(clue)
    }

    pub fn to_list(&self) -> List {
        List {
            entries: self
                .entries
                .iter()
                .map(|saved| self.playable(saved))
                .collect(),
            language: self.language.clone(),
            ..List::default()
        }
    }
}
