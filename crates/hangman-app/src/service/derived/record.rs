//! All that a learner's attempts add up to. Her schedule, her weak words and the markbook are read from it.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

use super::memory::{Marked, Memory};
use super::vocabulary::{Found, Vocabulary, WordKey};
use crate::service::clock::Clock;
use crate::service::error::Result;
use crate::store::{
    AssignmentId, Attempt, EntryId, Grade, ListId, PlayerId, Revision, RoomId, Store,
};

/// About 60 MB.
const MOST_WORDS_KEPT: u64 = 200_000;

#[derive(Clone, Default)]
pub struct Record {
    pub words: FxHashMap<WordKey, WordRecord>,
    pub rooms: FxHashMap<RoomId, RoomTally>,
    /// For each test in which she has written anything, the questions that she has right.
    pub tests: FxHashMap<AssignmentId, Vec<EntryId>>,
    /// Each day's attempts, counted by their grade from worst to best.
    pub days: BTreeMap<Date, [usize; 4]>,
    /// How many attempts at her words it holds.
    pub attempts: usize,
    /// How many of her words are due from each day on.
    due_days: BTreeMap<Date, usize>,
    /// Each day on which she practised, with the first on which a word was due after that.
    practice_days: Vec<(Date, Date)>,
    last_at: Option<Timestamp>,
    revision: Revision,
}

#[derive(Clone)]
pub struct WordRecord {
    /// As it is spelt now.
    pub word: String,
    pub list: ListId,
    pub memory: Memory,
    /// The days on which she practised it, in order.
    pub days: Vec<Date>,
    /// Each time that she lost or misspelt it, with her wrong whole answers in lower case.
    pub faults: Vec<Vec<String>>,
    /// How many of those came before she last spelt it.
    pub mended: usize,
    pub was_spelt: bool,
    pub was_at_home: bool,
}

/// How far one pupil has come in one room.
#[derive(Clone, Copy, Debug, Default)]
pub struct RoomTally {
    pub played: usize,
    pub solved: usize,
    pub spelt: usize,
    /// Those that she neither lost nor misspelt.
    pub right: usize,
}

impl Record {
    /// Attempts come oldest first.
    pub fn add(&mut self, attempt: &Attempt, vocabulary: &Vocabulary, zone: &TimeZone) {
        let found = vocabulary.find(attempt);
        let grade = found
            .as_ref()
            .map_or(attempt.grade, |found| found.grade(attempt));
        let day = zone.to_datetime(attempt.made_at).date();
        self.last_at = Some(attempt.made_at);
        self.days.entry(day).or_default()[grade as usize] += 1;
        if let Some(room) = attempt.room {
            self.rooms.entry(room).or_default().add(attempt, grade);
        }
        let (key, word, list) = match &found {
            Some(found @ Found { list, side, index }) => (
                vocabulary.key(side, *index),
                found.entry().word().as_str(),
                *list,
            ),
            // A room on built-in words has no list that could lose them.
            None if vocabulary.is_of_class && attempt.lesson.list == ListId::NONE => (
                WordKey::Entry(attempt.lesson.entry),
                attempt.word.as_str(),
                ListId::NONE,
            ),
            None => return,
        };
        self.attempts += 1;
        let marked = Marked {
            grade,
            exercise: attempt.exercise,
            was_looked_at: attempt.was_looked_at,
            day,
            practice: (attempt.room.is_none() && attempt.test.is_none()).then_some(self.attempts),
        };
        let new = || WordRecord {
            word: word.to_owned(),
            list,
            memory: Memory::new(&marked),
            days: Vec::new(),
            faults: Vec::new(),
            mended: 0,
            was_spelt: false,
            was_at_home: false,
        };
        let was_due = self.words.get(&key).map(|word| word.memory.due);
        let word = self.words.entry(key).or_insert_with(new);
        word.add(&marked, attempt);
        let due = word.memory.due;
        self.move_due_day(was_due, due);
        if marked.practice.is_some() {
            self.practice_days.pop_if(|&mut (last, _)| last == day);
            self.practice_days
                .extend(self.due_days.keys().next().map(|&first| (day, first)));
        }
    }

    fn move_due_day(&mut self, old: Option<Date>, new: Date) {
        *self.due_days.entry(new).or_default() += 1;
        if let Some(old) = old
            && let Some(count) = self.due_days.get_mut(&old)
        {
            *count -= 1;
            if *count == 0 {
                self.due_days.remove(&old);
            }
        }
    }

    fn add_test_answer(&mut self, test: AssignmentId, attempt: &Attempt, vocabulary: &Vocabulary) {
        let right = self.tests.entry(test).or_default();
        if vocabulary
            .find_in_own_list(attempt)
            .is_some_and(|found| found.grade(attempt) == Grade::Spelt)
        {
            right.push(attempt.lesson.entry);
        }
    }

    /// Her days of practice since the last day that `counts`, had a word due, and went by without any.
    pub fn streak(&self, today: Date, counts: impl Fn(Date) -> bool) -> usize {
        let mut next = today;
        let is_unbroken = |&&(day, due): &&(Date, Date)| {
            let until = std::mem::replace(&mut next, day);
            let missed = due.max(day.saturating_add(1.day())).series(1.day());
            !missed.take_while(|&missed| missed < until).any(&counts)
        };
        self.practice_days
            .iter()
            .rev()
            .take_while(is_unbroken)
            .count()
    }

    /// In all her lists.
    pub fn learned(&self) -> usize {
        self.words.values().filter(|word| word.was_spelt).count()
    }
}

impl WordRecord {
    fn add(&mut self, marked: &Marked, attempt: &Attempt) {
        self.memory.record(marked);
        self.was_at_home |= attempt.is_from_home;
        if marked.practice.is_some() && self.days.last() != Some(&marked.day) {
            self.days.push(marked.day);
        }
        match marked.grade {
            Grade::Lost | Grade::Misspelt => {
                self.faults.push(
                    attempt
                        .written
                        .iter()
                        .flat_map(|all| all.lines())
                        .map(str::to_lowercase)
                        .collect(),
                );
            }
            Grade::Solved => {}
            Grade::Spelt => (self.mended, self.was_spelt) = (self.faults.len(), true),
        }
    }

    /// The faults since she last spelt it.
    pub fn open_faults(&self) -> &[Vec<String>] {
        &self.faults[self.mended..]
    }
}

impl RoomTally {
    fn add(&mut self, attempt: &Attempt, grade: Grade) {
        let is_miswritten =
            attempt.exercise == hangman_core::Exercise::Writing && grade == Grade::Misspelt;
        self.played += 1;
        self.right += usize::from(grade >= Grade::Solved);
        self.solved += usize::from(grade > Grade::Lost && !is_miswritten);
        self.spelt += usize::from(grade == Grade::Spelt && !attempt.was_looked_at);
    }
}

/// A record follows from a learner's attempts, her lists, her open tests and her clock's offset. It is kept under the
/// versions of them all, so it can only be behind, and never wrong.
pub struct RecordCache(Cache<RecordKey, Arc<Record>, ByWords>);

type RecordKey = (PlayerId, u64, Option<Offset>);

#[derive(Clone)]
struct ByWords;

impl Weighter<RecordKey, Arc<Record>> for ByWords {
    fn weight(&self, _: &RecordKey, record: &Arc<Record>) -> u64 {
        10 + record.words.len() as u64
    }
}

impl Default for RecordCache {
    fn default() -> Self {
        Self(Cache::with_weighter(128, MOST_WORDS_KEPT, ByWords))
    }
}

impl RecordCache {
    /// A learner's record at that `revision`, or at a later one.
    pub async fn get(
        &self,
        (store, clock): (&Store, &Clock),
        (learner, offset): (PlayerId, Option<Offset>),
        revision: Revision,
        vocabulary: &Vocabulary,
        open_tests: &[AssignmentId],
    ) -> Result<Arc<Record>> {
        let key = (
            learner,
            FxBuildHasher.hash_one((vocabulary.fingerprint(), open_tests)),
            offset,
        );
        let known = self
            .0
            .get(&key)
            .filter(|known| known.revision.changes == revision.changes);
        let mut record = match known {
            Some(known) if known.revision.attempts >= revision.attempts => return Ok(known),
            known => known.unwrap_or_default(),
        };
        // Once it is out of the cache it can be changed without being copied.
        self.0.remove(&key);
        let mut attempts = store
            .attempts(learner, record.revision.attempts, revision.attempts)
            .await?;
        // Answers from a device can be older than those that came before them.
        if attempts
            .first()
            .is_some_and(|first| Some(first.made_at) < record.last_at)
        {
            record = Arc::default();
            attempts = store.attempts(learner, 0, revision.attempts).await?;
        }
        let zone = clock.zone_of(offset);
        let changed = Arc::make_mut(&mut record);
        for attempt in &attempts {
            if let Some(test) = attempt.test {
                changed.add_test_answer(test, attempt, vocabulary);
            }
            // A count of her learned words would tell her which answers are right.
            if attempt.test.is_none_or(|test| !open_tests.contains(&test)) {
                changed.add(attempt, vocabulary, &zone);
            }
        }
        changed.revision = revision;
        self.0.insert(key, record.clone());
        Ok(record)
    }
}
