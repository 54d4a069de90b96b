//! A list the other way round: each clue is the word, and each word its clue.

use std::collections::HashMap;

use hangman_core::words::{Entry, List};
use hangman_core::{Clue, Language, Solution};
use hangman_import::{bare_word, language, other_forms};

use crate::refusal::Refusal;
use crate::service::error::Result;
use crate::store::SavedEntry;
use crate::values::setup::Direction;

/// The list as it is asked in that direction. In reverse it lacks the entries whose clues cannot be words.
pub fn in_direction(list: List<SavedEntry>, direction: Direction) -> Result<List<SavedEntry>> {
    if direction.is_forward() {
        return Ok(list);
    }
    let (reversed, left_out) = reverse(&list);
    match left_out {
        Some(word) if reversed.entries.is_empty() => Err(Refusal::CannotSwap(word).into()),
        _ => Ok(reversed),
    }
}

/// The language of a list's clues: as it is set, or else as they show it.
pub fn clue_language_of(list: &List<SavedEntry>) -> Option<Language> {
    let of_entries = || list.iter().find_map(Entry::clue_language).cloned();
    list.clue_language
        .clone()
        .or_else(of_entries)
        .or_else(|| language::of_clues(list.iter(), &list.language))
}

/// Words with one meaning become one entry. It also gives the first word that had to be left out.
pub fn reverse(list: &List<SavedEntry>) -> (List<SavedEntry>, Option<String>) {
    let language = clue_language_of(list).unwrap_or_default();
    let mut entries: Vec<SavedEntry> = Vec::new();
    let mut indexes: HashMap<String, usize> = HashMap::new();
    let mut left_out = None;
    for saved in &list.entries {
        let Some(entry) = reverse_entry(&saved.entry, &language) else {
            left_out.get_or_insert_with(|| saved.entry.word().to_string());
            continue;
        };
        let index = *indexes
            .entry(language.lower(entry.word().as_str()).into_owned())
            .or_insert(entries.len());
        match entries.get_mut(index) {
            Some(known) => known.entry = merged(&known.entry, &entry),
            None => entries.push(SavedEntry {
                id: saved.id.reversed(),
                entry,
                ..saved.clone()
            }),
        }
    }
    let clue_language = Some(list.language.clone());
    (
        List {
            language,
            clue_language,
            forgiven: list.forgiven,
            entries,
        },
        left_out,
    )
}

/// The sentence and the recording are of the word that is now the clue, so they stay behind.
fn reverse_entry(entry: &Entry, language: &Language) -> Option<Entry> {
    let cell = entry.clue()?.as_str();
    // A clue that is spelt like its word is stored as its beginning or as a gap, which reads the same both ways.
    let word = entry.word().as_str().to_lowercase();
    if cell == "___"
        || cell
            .strip_suffix('…')
            .is_some_and(|start| word.starts_with(&start.to_lowercase()))
    {
        return Some(Entry::from(entry.word().clone()).with_clue(entry.clue().cloned()));
    }
    let word = Solution::lenient(&bare_word(cell).0).ok()?;
    let also = other_forms(cell, word.as_str(), language);
    let forms: Vec<String> = [entry.with_its_article()]
        .into_iter()
        .chain(entry.also().map(String::from))
        .collect();
    let clue = Clue::new(&forms.join(" / "))
        .or_else(|_| Clue::new(&forms[0]))
        .ok()?;
    let reversed = Entry::from(word)
        .with_clue(clue)
        .with_also(also)
        .with_picture(entry.picture().cloned());
    Some(reversed.with_category(entry.category().unwrap_or_default()))
}

fn merged(first: &Entry, other: &Entry) -> Entry {
    let clues: Vec<&str> = [first, other]
        .into_iter()
        .filter_map(|entry| Some(entry.clue()?.as_str()))
        .collect();
    let clue = Clue::new(&clues.join(" / ")).ok().or(first.clue().cloned());
    first.clone().with_clue(clue).with_also(other.also())
}
