use std::borrow::Borrow;

use rustc_hash::FxHashMap;

use super::Entry;
use crate::marking::Slips;
use crate::{Emoji, Language};

/// A clue that more entries than this share is a label, such as "noun", and not their meaning.
const MOST_SYNONYMS: usize = 8;

/// Words in one language. Whoever stores a list may wrap each [`Entry`] in a type of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List<E = Entry> {
    /// The language of the words.
    pub language: Language,
    /// The language of the clues, where that is known.
    pub clue_language: Option<Language>,
    /// The slips with which a written answer is still right.
    pub forgiven: Slips,
    /// The entries, in order.
    pub entries: Vec<E>,
}

impl<E> Default for List<E> {
    fn default() -> Self {
        Self::new(Language::default(), Vec::new())
    }
}

impl<E> List<E> {
    /// A list that forgives [the usual slips](Slips::USUALLY_FORGIVEN).
    #[must_use]
    pub fn new(language: Language, entries: Vec<E>) -> Self {
        Self {
            language,
            clue_language: None,
            forgiven: Slips::USUALLY_FORGIVEN,
            entries,
        }
    }

    /// A list like this one, of other entries.
    #[must_use]
    pub fn with_entries<T>(&self, entries: Vec<T>) -> List<T> {
        List {
            language: self.language.clone(),
            clue_language: self.clue_language.clone(),
            forgiven: self.forgiven,
            entries,
        }
    }
}

impl<E: Borrow<Entry>> List<E> {
    /// The entries, without their wrappers.
    pub fn iter(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().map(Borrow::borrow)
    }

    /// The list as a player gets it. A clue has `___` where it has a form of its answer, and entries
    /// with the same clue answer for each other.
    #[must_use]
    pub fn to_playable(&self) -> List {
        let mut entries: Vec<Entry> = self.iter().map(|entry| self.masked(entry)).collect();
        for synonyms in self.synonyms() {
            for (&own, &other) in synonyms
                .iter()
                .flat_map(|own| synonyms.iter().map(move |other| (own, other)))
            {
                let other: &Entry = self.entries[other].borrow();
                if other.word() != entries[own].word() {
                    let forms = [other.with_its_article(), other.word().to_string()];
                    entries[own] = entries[own]
                        .clone()
                        .with_also(forms)
                        .with_also(other.also());
                }
            }
        }
        self.with_entries(entries)
    }

    fn masked(&self, entry: &Entry) -> Entry {
        let Some(clue) = entry.clue() else {
            return entry.clone();
        };
        let language = entry.clue_language().or(self.clue_language.as_ref());
        entry
            .clone()
            .with_clue(clue.without_forms_of(entry.word(), &self.language))
            .with_clue_language(language.cloned())
    }

    /// The indexes of each few entries that have the same clue and picture.
    fn synonyms(&self) -> impl Iterator<Item = Vec<usize>> {
        let mut by_prompt: FxHashMap<(String, Option<&str>), Vec<usize>> = FxHashMap::default();
        for (index, entry) in self
            .iter()
            .enumerate()
            .filter(|(_, entry)| !entry.prompt().is_bare())
        {
            let clue = entry
                .clue()
                .map(|clue| clue.as_str().to_lowercase())
                .unwrap_or_default();
            by_prompt
                .entry((clue, entry.picture().map(Emoji::as_str)))
                .or_default()
                .push(index);
        }
        by_prompt
            .into_values()
            .filter(|indexes| (2..=MOST_SYNONYMS).contains(&indexes.len()))
    }
}
