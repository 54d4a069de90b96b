//! How a class and each of its pupils are doing, read from their records.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use jiff::civil::Date;
use jiff::{Span, ToSpan};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Classes, Column, OwnedClass};
use crate::service::derived::{Record, WordKey, WordRecord};
use crate::service::error::Result;
use crate::service::practice::Plan;
use crate::store::{Grade, ListId, PlayerId, Pupil, RoomId, StoredRoom};
use jiff::tz::TimeZone;

const HARDEST_WORDS: usize = 15;

pub struct Progress {
    /// The class's rooms, oldest first.
    pub rooms: Vec<StoredRoom>,
    pub pupils: Vec<PupilRecord>,
    pub plan: Plan,
    pub(super) unfinished: FxHashSet<(RoomId, PlayerId)>,
}

pub struct PupilRecord {
    pub pupil: Pupil,
    pub(super) record: Arc<Record>,
    pub(super) zone: TimeZone,
}

pub struct WeakWord<'a>(&'a WordRecord);

pub struct HardWord {
    pub word: String,
    /// The saved list that it is in, if any.
    pub list: Option<ListId>,
    /// How many pupils lost or misspelt it.
    pub pupils: usize,
    /// The wrong whole answers, commonest first, each with the number of pupils who gave it.
    pub written: Vec<(String, usize)>,
    /// Whether any pupil has spelt it as the list does.
    was_spelt: bool,
}

/// A week's attempts, counted by their grade from worst to best.
pub struct Week {
    pub monday: Date,
    pub grades: [usize; 4],
}

impl Classes {
    pub async fn progress(&self, class: &OwnedClass) -> Result<Progress> {
        self.progress_of(class, self.pupils(class).await?).await
    }

    /// As if the class had these of its pupils alone.
    pub async fn progress_of(&self, class: &OwnedClass, pupils: Vec<Pupil>) -> Result<Progress> {
        let store = &self.context.store;
        let plan = self.plan(class).await?;
        let revisions: HashMap<_, _> = store.revisions_in(class.id).await?.into_iter().collect();
        let mut records = Vec::new();
        for pupil in pupils {
            let revision = revisions.get(&pupil.id).copied().unwrap_or_default();
            let open_tests: Vec<_> = plan.open_tests(&pupil).map(|test| test.id).collect();
            let record = self
                .context
                .record(
                    (pupil.id, pupil.offset),
                    revision,
                    &plan.vocabulary,
                    &open_tests,
                )
                .await?;
            records.push(PupilRecord {
                zone: self.context.clock.zone_of(pupil.offset),
                pupil,
                record,
            });
        }
        Ok(Progress {
            rooms: store.rooms_of_class(class.id).await?,
            unfinished: store
                .unfinished_homework(class.id)
                .await?
                .into_iter()
                .collect(),
            pupils: records,
            plan,
        })
    }
}

impl Progress {
    /// The words that the most pupils lost or misspelt.
    pub fn hardest(&self) -> Vec<HardWord> {
        self.hardest_of(self.pupils.iter().flat_map(|pupil| &pupil.record.words))
    }

    /// As `hardest`, of the words of these columns alone.
    pub fn hardest_in(&self, columns: &[Column]) -> Vec<HardWord> {
        let mut keys = FxHashSet::default();
        for column in columns {
            let sets: Vec<_> = match column {
                Column::Week(set) => set.iter().filter_map(|own| self.plan.words(own)).collect(),
                // Only the pupils' records know the words of a room.
                Column::Room(_) => return self.hardest(),
            };
            keys.extend(sets.iter().flat_map(|set| {
                set.indexes
                    .iter()
                    .map(|&index| WordKey::Spelling(set.side.spellings[index]))
            }));
        }
        self.hardest_of(self.pupils.iter().flat_map(|pupil| {
            keys.iter()
                .filter_map(|key| pupil.record.words.get_key_value(key))
        }))
    }

    fn hardest_of<'a>(
        &self,
        words: impl Iterator<Item = (&'a WordKey, &'a WordRecord)>,
    ) -> Vec<HardWord> {
        let mut by_word: FxHashMap<WordKey, Vec<&WordRecord>> = FxHashMap::default();
        for (&key, word) in words {
            if !word.faults.is_empty() {
                by_word.entry(key).or_default().push(word);
            }
        }
        let mut missed = Vec::from_iter(by_word);
        missed.sort_unstable_by_key(|(key, pupils)| (Reverse(pupils.len()), &pupils[0].word, *key));
        let hard_word = |(place, (key, pupils)): (usize, &(WordKey, Vec<&WordRecord>))| {
            let is_among_hardest = place < HARDEST_WORDS;
            let was_spelt = self
                .pupils
                .iter()
                .any(|pupil| pupil.record.words.get(key).is_some_and(|own| own.was_spelt));
            // A likely typo must not drop out of sight because older words were harder.
            let may_be_a_typo = pupils.len() >= super::typos::SEVERAL
                && super::typos::may_be_a_typo(&pupils[0].word, was_spelt);
            let word =
                (is_among_hardest || may_be_a_typo).then(|| HardWord::new(pupils, was_spelt))?;
            (is_among_hardest || word.likely_typo().is_some()).then_some(word)
        };
        let is_of_note = |&(place, (_, pupils)): &(usize, &(WordKey, Vec<&WordRecord>))| {
            place < HARDEST_WORDS || pupils.len() >= super::typos::SEVERAL
        };
        missed
            .iter()
            .enumerate()
            .take_while(is_of_note)
            .filter_map(hard_word)
            .collect()
    }
}

impl PupilRecord {
    /// How many different words she has spelt.
    pub fn learned(&self) -> usize {
        self.record.learned()
    }

    /// The words that she lost or misspelt and has not spelt since, most often missed first.
    pub fn weak_words(&self) -> Vec<WeakWord<'_>> {
        let mut weak: Vec<WeakWord> = self
            .record
            .words
            .values()
            .filter(|word| !word.open_faults().is_empty())
            .map(WeakWord)
            .collect();
        weak.sort_unstable_by_key(|weak| (Reverse(weak.faults()), weak.0.word.as_str()));
        weak
    }

    /// Each week from her first attempt to her last.
    pub fn weeks(&self) -> Vec<Week> {
        let mut counts: BTreeMap<Date, [usize; 4]> = BTreeMap::new();
        for (day, grades) in &self.record.days {
            let monday =
                day.saturating_sub(Span::new().days(day.weekday().to_monday_zero_offset()));
            for (sum, count) in counts.entry(monday).or_default().iter_mut().zip(grades) {
                *sum += count;
            }
        }
        let (Some(first), Some(&last)) = (counts.keys().next(), counts.keys().next_back()) else {
            return Vec::new();
        };
        let mondays = first.series(1.week()).take_while(|&monday| monday <= last);
        mondays
            .map(|monday| Week {
                monday,
                grades: counts.get(&monday).copied().unwrap_or_default(),
            })
            .collect()
    }
}

impl<'a> WeakWord<'a> {
    pub fn word(&self) -> &'a str {
        &self.0.word
    }

    pub fn faults(&self) -> usize {
        self.0.open_faults().len()
    }

    /// Her wrong whole answers.
    pub fn written(&self) -> BTreeSet<&'a String> {
        self.0.open_faults().iter().flatten().collect()
    }
}

impl Week {
    pub fn count(&self, grade: Grade) -> usize {
        self.grades[grade as usize]
    }

    pub fn total(&self) -> usize {
        self.grades.iter().sum()
    }
}

impl HardWord {
    /// From the record of each pupil who missed it. She counts once, however often she did.
    fn new(pupils: &[&WordRecord], was_spelt: bool) -> Self {
        let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
        for answer in pupils
            .iter()
            .flat_map(|own| own.faults.iter().flatten().collect::<BTreeSet<_>>())
        {
            *counts.entry(answer).or_default() += 1;
        }
        let mut written: Vec<_> = counts
            .into_iter()
            .map(|(answer, count)| (answer.clone(), count))
            .collect();
        written.sort_by_key(|&(_, count)| Reverse(count));
        let list = Some(pupils[0].list).filter(|&list| list != ListId::NONE);
        Self {
            word: pupils[0].word.clone(),
            list,
            pupils: pupils.len(),
            written,
            was_spelt,
        }
    }

    pub fn likely_typo(&self) -> Option<(&str, usize)> {
        let written = self
            .written
            .iter()
            .map(|(answer, count)| (answer.as_str(), *count));
        super::typos::likely_typo(&self.word, written, self.was_spelt)
    }
}
