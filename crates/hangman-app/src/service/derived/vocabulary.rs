//! The lists against which a learner's attempts are read, and the marking of an attempt by them.

use std::hash::BuildHasher;
use std::sync::Arc;

use hangman_core::Exercise;
use hangman_core::marking::mark;
use hangman_core::words::Entry;
use rustc_hash::FxBuildHasher;

use super::indexed::{IndexedList, Side, Spelling, is_mend};
use crate::store::{Attempt, EntryId, Grade, Lesson, ListId};

/// What a learner's history with a word is filed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WordKey {
    Entry(EntryId),
    Spelling(Spelling),
}

#[derive(Clone)]
pub struct Vocabulary {
    /// By their ids.
    lists: Vec<Arc<IndexedList>>,
    /// In a class, a word is the same word in every list. Each of a player's own lists has its own history.
    pub is_of_class: bool,
}

/// The entry that an attempt now counts for.
pub struct Found<'a> {
    pub list: ListId,
    pub side: &'a Side,
    pub index: usize,
}

impl Vocabulary {
    pub fn new(mut lists: Vec<Arc<IndexedList>>, is_of_class: bool) -> Self {
        lists.sort_by_key(|list| list.id);
        Self { lists, is_of_class }
    }

    /// It changes with any of the lists.
    pub fn fingerprint(&self) -> u64 {
        FxBuildHasher.hash_one(
            self.lists
                .iter()
                .map(|list| (list.id, list.version))
                .collect::<Vec<_>>(),
        )
    }

    pub fn list(&self, id: ListId) -> Option<&Arc<IndexedList>> {
        self.lists
            .get(self.lists.binary_search_by_key(&id, |list| list.id).ok()?)
    }

    pub fn key(&self, side: &Side, index: usize) -> WordKey {
        if self.is_of_class {
            WordKey::Spelling(side.spellings[index])
        } else {
            WordKey::Entry(side.words.entries[index].id)
        }
    }

    /// A mended word keeps its attempts.
    pub fn find_in_own_list(&self, attempt: &Attempt) -> Option<Found<'_>> {
        let Lesson { list, entry } = attempt.lesson;
        let side = self.list(list)?.side(entry.direction());
        let found = Found {
            list,
            side,
            index: side.index_of(entry)?,
        };
        is_mend(&attempt.word, found.entry().word().as_str()).then_some(found)
    }

    /// A word that is removed or typed over loses its attempts, unless it stands in another list of the class.
    pub fn find(&self, attempt: &Attempt) -> Option<Found<'_>> {
        let direction = attempt.lesson.entry.direction();
        self.find_in_own_list(attempt).or_else(|| {
            self.lists
                .iter()
                .filter(|_| self.is_of_class)
                .find_map(|list| {
                    let side = list.side(direction);
                    let index = side.index_by_spelling(Spelling::of(
                        &attempt.word,
                        &side.words.language,
                        direction,
                    ))?;
                    Some(Found {
                        list: list.id,
                        side,
                        index,
                    })
                })
        })
    }
}

impl Found<'_> {
    pub fn entry(&self) -> &Entry {
        &self.side.words.entries[self.index].entry
    }

    pub fn is_right(&self, written: &str) -> bool {
        mark(
            written,
            self.entry(),
            &self.side.words.language,
            self.side.words.forgiven,
        )
        .is_right
    }

    /// The attempt's grade by the entry as it is now.
    pub fn grade(&self, attempt: &Attempt) -> Grade {
        if attempt.exercise == Exercise::Writing {
            return match &attempt.written {
                Some(written) if self.is_right(written) => Grade::Spelt,
                Some(_) => Grade::Misspelt,
                None => Grade::Lost,
            };
        }
        if self.side.words.entries[self.index].is_spelt(&attempt.word) {
            attempt.grade
        } else if attempt.grade >= Grade::Solved || self.typo_explains(attempt) {
            // A board with a typo on it proves nothing of the word's spelling, either way.
            Grade::Solved
        } else {
            attempt.grade
        }
    }

    /// Whether what the board called wrong is right for the mended word. Old attempts have no letters, and get the benefit of the doubt.
    fn typo_explains(&self, attempt: &Attempt) -> bool {
        let word = self.entry().word().as_str().to_lowercase();
        let by_letters = match attempt
            .tapped
            .as_ref()
            .map(|letters| letters.to_lowercase())
        {
            Some(start) if attempt.exercise == Exercise::Spelling => word.starts_with(&start),
            Some(letters) => letters.chars().any(|letter| word.contains(letter)),
            None => attempt.written.is_none(),
        };
        by_letters
            || attempt
                .written
                .iter()
                .flat_map(|all| all.lines())
                .any(|guess| guess.to_lowercase() == word)
    }
}
