//! All that a learner's attempts add up to. Her schedule, her weak words and the markbook are read from it.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use rustc_hash::FxHashMap;

use super::memory::{Marked, Memory};
use super::vocabulary::{Found, Vocabulary, WordKey};
use crate::service::context::Context;
use crate::service::error::Result;
use crate::store::{Attempt, Grade, ListId, PlayerId, Revision, RoomId};

/// About 60 MB.
const MOST_WORDS_KEPT: u64 = 200_000;

#[derive(Clone, Default)]
pub struct Record {
    pub words: FxHashMap<WordKey, WordRecord>,
    pub rooms: FxHashMap<RoomId, RoomTally>,
    /// Each day's attempts, counted by their grade from worst to best.
    pub days: BTreeMap<Date, [usize; 4]>,
    /// How many attempts at her words it holds.
    pub attempts: usize,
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
}

/// How far one pupil has come in one room.
#[derive(Clone, Copy, Debug, Default)]
pub struct RoomTally {
    pub played: usize,
    pub solved: usize,
    pub spelt: usize,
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
            practice: attempt.room.is_none().then_some(self.attempts),
        };
        let new = || WordRecord {
            word: word.to_owned(),
            list,
            memory: Memory::new(&marked),
            days: Vec::new(),
            faults: Vec::new(),
            mended: 0,
            was_spelt: false,
        };
        self.words
            .entry(key)
            .or_insert_with(new)
            .add(&marked, attempt);
    }
}

impl WordRecord {
    fn add(&mut self, marked: &Marked, attempt: &Attempt) {
        self.memory.record(marked);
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
        self.solved += usize::from(grade > Grade::Lost && !is_miswritten);
        self.spelt += usize::from(grade == Grade::Spelt && !attempt.was_looked_at);
    }
}

/// A record follows from a learner's attempts, her lists and her clock's offset. It is kept under the
/// versions of all three, so it can only be behind, and never wrong.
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

impl Context {
    /// A learner's record at that `revision`, or at a later one.
    pub(in crate::service) async fn record(
        &self,
        (learner, offset): (PlayerId, Option<Offset>),
        revision: Revision,
        vocabulary: &Vocabulary,
    ) -> Result<Arc<Record>> {
        let key = (learner, vocabulary.fingerprint(), offset);
        let known = self
            .records
            .0
            .get(&key)
            .filter(|known| known.revision.changes == revision.changes);
        let mut record = match known {
            Some(known) if known.revision.attempts >= revision.attempts => return Ok(known),
            known => known.unwrap_or_default(),
        };
        // Once it is out of the cache it can be changed without being copied.
        self.records.0.remove(&key);
        let mut attempts = self
            .store
            .attempts(learner, record.revision.attempts, revision.attempts)
            .await?;
        // Answers from a device can be older than those that came before them.
        if attempts
            .first()
            .is_some_and(|first| Some(first.made_at) < record.last_at)
        {
            record = Arc::default();
            attempts = self.store.attempts(learner, 0, revision.attempts).await?;
        }
        let zone = self.clock.zone_of(offset);
        let changed = Arc::make_mut(&mut record);
        for attempt in &attempts {
            changed.add(attempt, vocabulary, &zone);
        }
        changed.revision = revision;
        self.records.0.insert(key, record.clone());
        Ok(record)
    }
}
