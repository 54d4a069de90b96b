use std::borrow::Borrow;

use super::Entry;
use crate::Language;

/// Words in one language. Whoever stores a list may wrap each [`Entry`] in a type of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List<E = Entry> {
    /// The language of the words.
    pub language: Language,
    /// The entries, in order.
    pub entries: Vec<E>,
}

impl<E> Default for List<E> {
    fn default() -> Self {
        Self {
            language: Language::default(),
            entries: Vec::new(),
        }
    }
}

impl<E: Borrow<Entry>> List<E> {
    /// The entries, without their wrappers.
    pub fn iter(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().map(Borrow::borrow)
    }

    /// An entry as a player gets it: with `___` where its clue has a form of the answer.
    #[must_use]
    pub fn playable(&self, entry: &Entry) -> Entry {
        let clue = entry
            .clue()
            .map(|clue| clue.without_forms_of(entry.word(), &self.language));
        entry.clone().with_clue(clue)
    }

    /// The list with each entry [playable](List::playable).
    #[must_use]
    pub fn to_playable(&self) -> List {
        List {
            language: self.language.clone(),
            entries: self.iter().map(|entry| self.playable(entry)).collect(),
        }
    }
}
