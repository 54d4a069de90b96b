//! The words that a learner is to practise.

use std::sync::Arc;

use crate::service::derived::{
    IndexedList, Record, Side, Spelling, Vocabulary, WordKey, WordRecord,
};
use crate::store::{AssignmentId, Lesson, SavedEntry, SavedList, Times};
use crate::values::setup::Direction;
use crate::values::voice::Voice;
use rustc_hash::{FxHashMap, FxHashSet};

pub struct Course {
    pub vocabulary: Vocabulary,
    pub parts: Vec<Part>,
    /// A pupil's open tests, and their words, which she is not to see.
    pub open_tests: Vec<AssignmentId>,
    pub held: FxHashSet<Spelling>,
    /// When each word is next in a test that has yet to open. A device drops it then.
    pub held_from: FxHashMap<Spelling, jiff::Timestamp>,
    /// The times of what has been set for her.
    pub weeks: Vec<Times>,
}

/// Some words of one list, in one direction.
pub struct Part {
    pub list: Arc<IndexedList>,
    pub direction: Direction,
    /// In the list's order.
    pub indexes: Arc<[usize]>,
    pub new_a_day: usize,
    pub voice: Voice,
    pub stage: Stage,
}

/// In the order in which their words are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Current,
    Earlier,
    /// Only the words that she has tried still come back.
    Ended,
}

/// One word of a course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub part: usize,
    pub index: usize,
}

impl Part {
    /// A list as its owner practises it.
    pub fn of_own(saved: &SavedList, list: Arc<IndexedList>, direction: Direction) -> Self {
        Self {
            indexes: list.side(direction).not_aside.clone(),
            direction,
            new_a_day: saved.new_a_day,
            voice: saved.voice,
            stage: Stage::Current,
            list,
        }
    }

    pub fn side(&self) -> &Side {
        self.list.side(self.direction)
    }

    /// The words that she has tried. It takes no longer than the shorter of the part and her record.
    pub fn tried<'a>(
        &self,
        vocabulary: &Vocabulary,
        record: &'a Record,
    ) -> Vec<(usize, &'a WordRecord)> {
        let side = self.side();
        if self.indexes.len() <= record.words.len() {
            let with_record =
                |&index: &usize| Some((index, record.words.get(&vocabulary.key(side, index))?));
            return self.indexes.iter().filter_map(with_record).collect();
        }
        let with_index = |(&key, word)| {
            let index = match key {
                WordKey::Entry(id) => side.index_of(id)?,
                WordKey::Spelling(spelling) => side.index_by_spelling(spelling)?,
            };
            self.indexes
                .binary_search(&index)
                .is_ok()
                .then_some((index, word))
        };
        let mut tried: Vec<_> = record.words.iter().filter_map(with_index).collect();
        tried.sort_unstable_by_key(|&(index, _)| index);
        tried
    }
}

impl Course {
    pub fn new(vocabulary: Vocabulary, parts: Vec<Part>) -> Self {
        Self {
            vocabulary,
            parts,
            open_tests: Vec::new(),
            held: FxHashSet::default(),
            weeks: Vec::new(),
            held_from: FxHashMap::default(),
        }
    }

    pub fn spelling(&self, place: Place) -> Spelling {
        self.parts[place.part].side().spellings[place.index]
    }

    pub fn is_held(&self, place: Place) -> bool {
        self.held.contains(&self.spelling(place))
    }

    pub fn entry(&self, place: Place) -> &SavedEntry {
        &self.parts[place.part].side().words.entries[place.index]
    }

    pub fn key(&self, place: Place) -> WordKey {
        self.vocabulary
            .key(self.parts[place.part].side(), place.index)
    }

    pub fn lesson(&self, place: Place) -> Lesson {
        Lesson {
            list: self.parts[place.part].list.id,
            entry: self.entry(place).id,
        }
    }

    pub fn place_of(&self, lesson: Lesson) -> Option<Place> {
        self.parts
            .iter()
            .enumerate()
            .filter(|(_, own)| own.list.id == lesson.list)
            .find_map(|(part, own)| {
                let index = own.side().index_of(lesson.entry)?;
                own.indexes
                    .binary_search(&index)
                    .is_ok()
                    .then_some(Place { part, index })
            })
    }
}
