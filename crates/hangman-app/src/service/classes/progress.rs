//! How a class and each of its pupils are doing, worked out from their attempts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::civil::Date;
use jiff::{Span, ToSpan};

use super::{Classes, OwnedClass};
use crate::service::context::Context;
use crate::service::error::Result;
use crate::store::{
    ClassId, EntryId, Fault, Grade, Learners, ListId, PlayerId, Pupil, RoomTally, StoredRoom,
};

const HARDEST_WORDS: usize = 15;

pub struct Progress {
    /// The class's rooms, oldest first.
    pub rooms: Vec<StoredRoom>,
    pub pupils: Vec<PupilRecord>,
    /// Those that the most pupils lost or misspelt.
    pub hardest: Vec<HardWord>,
}

pub struct PupilRecord {
    pub pupil: Pupil,
    /// One for each of the class's rooms.
    pub rooms: Vec<RoomTally>,
    /// The words that she lost or misspelt and has not spelt since, most often missed first.
    pub weak_words: Vec<WeakWord>,
}

pub struct WeakWord {
    pub word: String,
    pub faults: usize,
    /// Her wrong whole answers.
    pub written: BTreeSet<String>,
}

pub struct HardWord {
    pub word: String,
    /// The saved list that it is in, if any.
    pub list: Option<ListId>,
    /// How many pupils lost or misspelt it.
    pub pupils: usize,
    /// The wrong whole answers, commonest first, each with the number of pupils who gave it.
    pub written: Vec<(String, usize)>,
}

/// A week's attempts, counted by their grade from worst to best.
pub struct Week {
    pub monday: Date,
    pub grades: [usize; 4],
}

impl Classes {
    pub async fn progress(&self, class: &OwnedClass) -> Result<Progress> {
        let pupils = self.pupils(class).await?;
        self.progress_of(class.id, pupils, Learners::Class(class.id))
            .await
    }

    /// As `progress`, as if the class had this pupil alone.
    pub async fn own_progress(&self, pupil: &Pupil) -> Result<Progress> {
        self.progress_of(pupil.class, vec![pupil.clone()], Learners::One(pupil.id))
            .await
    }

    /// Each week from a pupil's first attempt to her last.
    pub async fn weeks(&self, pupil: &Pupil) -> Result<Vec<Week>> {
        let Context { store, clock, .. } = &*self.context;
        let zone = clock.zone_of(pupil.offset);
        let mut counts: BTreeMap<Date, [usize; 4]> = BTreeMap::new();
        for attempt in store.attempts_of(pupil.id).await? {
            let day = zone.to_datetime(attempt.made_at).date();
            let monday =
                day.saturating_sub(Span::new().days(day.weekday().to_monday_zero_offset()));
            counts.entry(monday).or_default()[attempt.grade as usize] += 1;
        }
        let (Some(first), Some(&last)) = (counts.keys().next(), counts.keys().next_back()) else {
            return Ok(Vec::new());
        };
        let mondays = first.series(1.week()).take_while(|&monday| monday <= last);
        Ok(mondays
            .map(|monday| Week {
                monday,
                grades: counts.get(&monday).copied().unwrap_or_default(),
            })
            .collect())
    }

    async fn progress_of(
        &self,
        class: ClassId,
        pupils: Vec<Pupil>,
        learners: Learners,
    ) -> Result<Progress> {
        let store = &self.context.store;
        let (rooms, tallies, faults, mended) = tokio::try_join!(
            store.rooms_of_class(class),
            store.room_tallies(learners),
            store.faults(learners),
            store.mended_words(class),
        )?;
        let faults = in_todays_spelling(faults, &mended.into_iter().collect());
        let tallies: HashMap<_, _> = tallies.into_iter().collect();
        let mut weak = weak_words(&faults);
        let record = |pupil: Pupil| PupilRecord {
            rooms: rooms
                .iter()
                .map(|room| {
                    tallies
                        .get(&(pupil.id, room.id))
                        .copied()
                        .unwrap_or_default()
                })
                .collect(),
            weak_words: weak.remove(&pupil.id).unwrap_or_default(),
            pupil,
        };
        Ok(Progress {
            pupils: pupils.into_iter().map(record).collect(),
            hardest: hardest_words(&faults),
            rooms,
        })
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

/// Where the teacher has mended a word, a pupil who wrote it that way made no fault.
fn in_todays_spelling(mut faults: Vec<Fault>, words: &HashMap<EntryId, String>) -> Vec<Fault> {
    faults.retain_mut(|fault| {
        let Some(word) = words.get(&fault.entry).filter(|&word| *word != fault.word) else {
            return true;
        };
        word.clone_into(&mut fault.word);
        !written(fault).any(|answer| answer == word.to_lowercase())
    });
    faults
}

fn written(fault: &Fault) -> impl Iterator<Item = String> {
    fault
        .written
        .iter()
        .flat_map(|lines| lines.lines())
        .map(str::to_lowercase)
}

fn weak_words(faults: &[Fault]) -> HashMap<PlayerId, Vec<WeakWord>> {
    let mut unmended: Vec<&Fault> = faults.iter().filter(|fault| !fault.is_mended).collect();
    unmended.sort_unstable_by_key(|&fault| (fault.pupil, &fault.word));
    let weak_word = |faults: &[&Fault]| WeakWord {
        word: faults[0].word.clone(),
        faults: faults.len(),
        written: faults.iter().flat_map(|fault| written(fault)).collect(),
    };
    let of_one_pupil = |faults: &[&Fault]| {
        let mut words: Vec<WeakWord> = faults
            .chunk_by(|a, b| a.word == b.word)
            .map(weak_word)
            .collect();
        words.sort_by_key(|word| Reverse(word.faults));
        (faults[0].pupil, words)
    };
    unmended
        .chunk_by(|a, b| a.pupil == b.pupil)
        .map(of_one_pupil)
        .collect()
}

fn hardest_words(faults: &[Fault]) -> Vec<HardWord> {
    let mut faults = Vec::from_iter(faults);
    faults.sort_unstable_by_key(|fault| (fault.entry, fault.pupil));
    let mut words: Vec<HardWord> = faults
        .chunk_by(|a, b| a.entry == b.entry)
        .map(hard_word)
        .collect();
    words.sort_by(|a, b| b.pupils.cmp(&a.pupils).then_with(|| a.word.cmp(&b.word)));
    // A likely typo must not drop out of sight because older words were harder.
    let mut place = 0;
    words.retain(|word| {
        place += 1;
        place <= HARDEST_WORDS || word.likely_typo().is_some()
    });
    words
}

/// The faults are at one word, and in the order of their pupils.
fn hard_word(faults: &[&Fault]) -> HardWord {
    let by_pupil = || faults.chunk_by(|a, b| a.pupil == b.pupil);
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for own in by_pupil() {
        for answer in own
            .iter()
            .flat_map(|fault| written(fault))
            .collect::<BTreeSet<_>>()
        {
            *counts.entry(answer).or_default() += 1;
        }
    }
    let mut written = Vec::from_iter(counts);
    written.sort_by_key(|&(_, count)| Reverse(count));
    HardWord {
        word: faults[0].word.clone(),
        list: Some(faults[0].list).filter(|&list| list != ListId::NONE),
        pupils: by_pupil().count(),
        written,
    }
}

impl HardWord {
    pub fn likely_typo(&self) -> Option<(&str, usize)> {
        super::typos::likely_typo(
            &self.word,
            self.written
                .iter()
                .map(|(answer, count)| (answer.as_str(), *count)),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Both ids are that number.
    fn ids(number: usize) -> (PlayerId, EntryId) {
        let text = number.to_string();
        (text.parse().unwrap(), text.parse().unwrap())
    }

    fn fault(pupil: usize, (entry, word): (usize, &str), written: &str) -> Fault {
        Fault {
            pupil: ids(pupil).0,
            list: ListId::NONE,
            entry: ids(entry).1,
            word: word.to_owned(),
            written: Some(written.to_owned()),
            is_mended: false,
        }
    }

    #[test]
    fn weak_words_come_most_missed_first_until_they_are_spelt() {
        let (fox, owl) = ((1, "fox"), (2, "owl"));
        let since_spelt = Fault {
            is_mended: true,
            ..fault(1, (3, "hen"), "hin")
        };
        let weak = weak_words(&[
            fault(1, fox, "focks"),
            fault(1, owl, "oul"),
            fault(1, owl, "owel"),
            since_spelt,
        ]);
        let own: Vec<_> = weak[&ids(1).0]
            .iter()
            .map(|weak| (weak.word.as_str(), weak.faults))
            .collect();
        assert_eq!(own, [("owl", 2), ("fox", 1)]);
    }

    #[test]
    fn a_pupil_counts_once_for_a_hard_word_however_often_she_missed_it() {
        let hardest = hardest_words(&[1, 1, 1, 2].map(|pupil| fault(pupil, (1, "owl"), "Oul")));
        assert_eq!(hardest[0].pupils, 2);
        assert_eq!(hardest[0].written, [("oul".to_owned(), 2)]);
    }

    #[test]
    fn a_mended_typo_is_no_fault_of_those_who_spelt_the_word_rightly() {
        let faults = vec![
            fault(1, (1, "brigde"), "Bridge"),
            fault(2, (1, "brigde"), "brij"),
        ];
        let left = in_todays_spelling(faults, &HashMap::from([(ids(1).1, "bridge".to_owned())]));
        assert_eq!(left.len(), 1);
        assert_eq!((left[0].pupil, left[0].word.as_str()), (ids(2).0, "bridge"));
    }
}
