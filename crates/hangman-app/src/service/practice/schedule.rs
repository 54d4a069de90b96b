//! Which word comes next, and when the others are due.

use rustc_hash::FxHashSet;

use jiff::Span;
use jiff::civil::Date;

use super::course::{Course, Place, Stage};
use crate::service::derived::{Memory, Record};
use crate::store::Grade;

/// The words between two steps of one word, so that the answer is not still before her eyes.
pub const WORDS_BETWEEN_STEPS: usize = 3;

/// How a learner stands with a course.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    /// By her own calendar.
    pub today: Date,
    /// The words never tried.
    pub new: usize,
    /// The words tried before that are due now.
    pub due: usize,
    /// The words spelt, and neither lost nor misspelt since.
    pub learned: usize,
    /// The words of the course.
    pub words: usize,
    /// Today's words in their order, and then those of the days that were asked for.
    pub coming: Vec<Coming>,
    pub next: Option<Coming>,
    /// The first later day with anything to do.
    pub come_back: Option<Date>,
    /// The words practised today, each with its last grade.
    pub practised_today: Vec<(Place, Grade)>,
}

#[derive(Clone, Debug)]
pub struct Coming {
    pub place: Place,
    /// Today, if it is due already.
    pub day: Date,
    /// `None` for a new word.
    pub memory: Option<Memory>,
}

impl Coming {
    /// As [`Memory::intervals_if_right`].
    pub fn intervals_if_right(&self) -> [i32; 3] {
        Memory::intervals_if_right(self.memory.as_ref(), self.day)
    }

    /// How often she has lost it on its day.
    pub fn losses(&self) -> u8 {
        self.memory
            .as_ref()
            .filter(|memory| memory.last_day == self.day)
            .map_or(0, |memory| memory.losses)
    }
}

impl Schedule {
    /// It looks `days_ahead` of today.
    pub fn of(course: &Course, record: &Record, today: Date, days_ahead: u8) -> Self {
        let mut schedule = Self {
            today,
            ..Self::default()
        };
        // A class may have one word in several parts.
        let mut seen = FxHashSet::default();
        for (part, own) in course.parts.iter().enumerate() {
            let tried = own.tried(&course.vocabulary, record);
            let begun_today = tried
                .iter()
                .filter(|(_, word)| word.memory.begun_on == Some(today))
                .count();
            let mut new = own.indexes.len() - tried.len();
            for (index, word) in tried {
                let place = Place { part, index };
                if !seen.insert(course.key(place)) {
                    continue;
                }
                schedule.words += 1;
                schedule.learned += usize::from(word.memory.is_learned);
                if !course.is_held(place) {
                    schedule.add_tried(place, &word.memory, days_ahead);
                }
            }
            if own.stage == Stage::Ended {
                continue;
            }
            let places = own.indexes.iter().map(|&index| Place { part, index });
            let mut untried = places.filter(|&place| {
                !record.words.contains_key(&course.key(place))
                    && !course.is_held(place)
                    && seen.insert(course.key(place))
            });
            let room_today = own.new_a_day.saturating_sub(begun_today);
            let before = schedule.coming.len();
            for days in 0..=days_ahead {
                let day = today.saturating_add(Span::new().days(days));
                let room = if days == 0 { room_today } else { own.new_a_day };
                schedule
                    .coming
                    .extend(untried.by_ref().take(room).map(|place| Coming {
                        place,
                        day,
                        memory: None,
                    }));
            }
            if course.vocabulary.is_of_class && (course.parts.len() > 1 || !course.held.is_empty())
            {
                new = schedule.coming.len() - before + untried.count();
            }
            if new > room_today && own.new_a_day > 0 {
                schedule.note_later_day(today.saturating_add(Span::new().days(1)));
            }
            schedule.new += new;
        }
        schedule.words += schedule.new;
        schedule.coming.sort_by_key(|word| {
            (
                word.day,
                course.parts[word.place.part].stage,
                word.memory.is_none(),
                word.memory.as_ref().map(|memory| memory.due),
                word.place,
            )
        });
        schedule.next = schedule.choose(record.attempts).cloned();
        schedule
    }

    /// The due words, and the new ones that today still has room for.
    pub fn left_today(&self) -> usize {
        self.coming.partition_point(|word| word.day == self.today)
    }

    fn add_tried(&mut self, place: Place, memory: &Memory, days_ahead: u8) {
        if memory.due <= self.today {
            self.due += 1;
        } else {
            self.note_later_day(memory.due);
        }
        if memory.due <= self.today.saturating_add(Span::new().days(days_ahead)) {
            self.coming.push(Coming {
                place,
                day: memory.due.max(self.today),
                memory: Some(memory.clone()),
            });
        }
        if memory.practised_at.is_some() && memory.last_day == self.today {
            self.practised_today.push((place, memory.last_grade));
        }
    }

    fn note_later_day(&mut self, day: Date) {
        self.come_back = Some(self.come_back.map_or(day, |known| known.min(day)));
    }

    /// A word that a sitting has left unfinished comes before any other, once it has waited.
    fn choose(&self, attempts: usize) -> Option<&Coming> {
        let left_at = |word: &Coming| {
            word.memory
                .as_ref()
                .filter(|memory| memory.is_unfinished)?
                .practised_at
        };
        let mut todays = self.coming[..self.left_today()].iter();
        let unfinished = todays
            .clone()
            .filter_map(|word| Some((left_at(word)?, word)))
            .min_by_key(|&(number, _)| number);
        match unfinished {
            Some((number, word)) if attempts - number >= WORDS_BETWEEN_STEPS => Some(word),
            _ => todays
                .find(|word| left_at(word).is_none())
                .or(unfinished.map(|(_, word)| word)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use hangman_core::words::List;
    use hangman_core::{Exercise, Solution};
    use jiff::tz::TimeZone;
    use jiff::{SignedDuration, Timestamp};

    use super::super::course::Part;
    use super::*;
    use crate::service::derived::IndexedList;
    use crate::service::derived::Vocabulary;
    use crate::store::{Attempt, ListId, SavedEntry};
    use crate::values::setup::Direction;
    use crate::values::voice::Voice;

    /// The index of a word, how she does, and the day. `met` is a look and then Hangman.
    type Try = (usize, &'static str, i64);

    /// At 23:00 UTC on that day of 1970.
    fn evening(day: i64) -> Timestamp {
        Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * day + 23)
    }

    fn course(count: u8) -> Course {
        let word = |number| {
            Solution::new(&format!("a{}", char::from(b'a' + number)))
                .unwrap()
                .into()
        };
        let words = SavedEntry::by_spelling(List {
            entries: (0..count).map(word).collect(),
            ..List::default()
        });
        let list = Arc::new(IndexedList::new(ListId::NONE, 0, words));
        let direction = Direction::Forward;
        let indexes = list.side(direction).all.clone();
        let vocabulary = Vocabulary::new(vec![list.clone()], false);
        let part = Part {
            list,
            direction,
            indexes,
            new_a_day: 20,
            voice: Voice::default(),
            stage: Stage::Current,
        };
        Course::new(vocabulary, vec![part])
    }

    fn attempt(course: &Course, &(index, how, day): &Try) -> Attempt {
        let place = Place { part: 0, index };
        let word = course.entry(place).entry.word().to_string();
        let (exercise, grade, written) = match how {
            "solved" | "met" => (Exercise::Guessing, Grade::Solved, None),
            "lost" => (Exercise::Guessing, Grade::Lost, None),
            "right" | "copied" => (Exercise::Writing, Grade::Spelt, Some(word.clone())),
            _ => (Exercise::Writing, Grade::Misspelt, Some("zz".to_owned())),
        };
        let was_looked_at = matches!(how, "met" | "copied");
        Attempt {
            lesson: course.lesson(place),
            word,
            exercise,
            was_looked_at,
            written,
            tapped: None,
            grade,
            made_at: evening(day),
            room: None,
            test: None,
            is_from_home: false,
        }
    }

    fn record_of(course: &Course, tries: &[Try]) -> Record {
        let mut record = Record::default();
        for own in tries {
            record.add(&attempt(course, own), &course.vocabulary, &TimeZone::UTC);
        }
        record
    }

    fn on_day(day: i64, count: u8, tries: &[Try]) -> Schedule {
        let course = course(count);
        let record = record_of(&course, tries);
        Schedule::of(
            &course,
            &record,
            TimeZone::UTC.to_datetime(evening(day)).date(),
            0,
        )
    }

    fn days_to_wait(tries: &[Try]) -> i32 {
        let schedule = on_day(tries[tries.len() - 1].2, 1, tries);
        schedule
            .come_back
            .map_or(0, |day| (day - schedule.today).get_days())
    }

    #[test]
    fn only_a_day_with_a_word_due_breaks_a_streak() {
        let record = record_of(
            &course(1),
            &[(0, "met", 0), (0, "right", 0), (0, "right", 1)],
        );
        let day = |number| TimeZone::UTC.to_datetime(evening(number)).date();
        let due = i64::from(days_to_wait(&[
            (0, "met", 0),
            (0, "right", 0),
            (0, "right", 1),
        ])) + 1;
        assert_eq!(
            [1, due, due + 1].map(|today| record.streak(day(today), |_| true)),
            [2, 2, 0]
        );
        assert_eq!(record.streak(day(due + 1), |missed| missed != day(due)), 2);
    }

    #[test]
    fn a_day_has_room_for_twenty_new_words() {
        let tries: Vec<_> = (0..20).map(|index| (index, "solved", 0)).collect();
        assert_eq!(on_day(0, 25, &[]).left_today(), 20);
        assert_eq!(on_day(0, 25, &tries).left_today(), 0);
        assert_eq!(on_day(1, 25, &tries).left_today(), 25);
    }

    #[test]
    fn a_word_that_is_lost_or_met_comes_back_after_three_others() {
        for first in ["lost", "met", "wrong"] {
            let tries = [
                (0, first, 0),
                (1, "solved", 0),
                (2, "solved", 0),
                (3, "solved", 0),
            ];
            let next = |made| on_day(0, 9, &tries[..made]).next.unwrap().place.index;
            assert_eq!([1, 2, 3, 4].map(next), [1, 2, 3, 0]);
        }
    }

    #[test]
    fn a_word_lost_three_times_waits_for_tomorrow() {
        let tries = [
            (0, "lost", 0),
            (0, "wrong", 0),
            (0, "wrong", 0),
            (0, "wrong", 1),
        ];
        assert_eq!(
            [1, 2, 3, 4].map(|made| days_to_wait(&tries[..made])),
            [0, 0, 1, 0]
        );
    }

    #[test]
    fn a_word_is_learned_from_when_it_is_spelt_until_it_is_misspelt() {
        let tries = [
            (0, "solved", 0),
            (0, "right", 1),
            (0, "solved", 9),
            (0, "wrong", 30),
        ];
        assert_eq!(
            [1, 2, 3, 4].map(|made| on_day(30, 1, &tries[..made]).learned),
            [0, 1, 1, 0]
        );
    }

    #[test]
    fn copying_earns_a_day_and_builds_up_no_credit() {
        let mut tries: Vec<Try> = (0..30).map(|day| (0, "copied", day)).collect();
        assert_eq!(days_to_wait(&tries), 1);
        tries.push((0, "right", 30));
        assert_eq!(days_to_wait(&tries), days_to_wait(&[(0, "right", 0)]));
    }

    #[test]
    fn a_word_written_in_the_sitting_that_showed_it_waits_a_day_and_then_longer() {
        let tries = [(0, "met", 0), (0, "right", 0), (0, "right", 1)];
        assert_eq!(days_to_wait(&tries[..2]), 1);
        assert!(days_to_wait(&tries) > 2);
    }
}
