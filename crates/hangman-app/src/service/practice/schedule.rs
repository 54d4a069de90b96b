//! Which word comes next, and when the others are due. All of it follows from the attempts.

use std::collections::HashMap;
use std::sync::LazyLock;

use fsrs::{FSRS, MemoryState};
use hangman_core::Exercise;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

use crate::store::{Attempt, EntryId, Grade, SavedEntry};

pub const NEW_WORDS_A_DAY: usize = 20;
/// The words between a loss and its second try, so that the answer is not still before her eyes.
const WORDS_BEFORE_A_RETRY: usize = 3;
/// The chance that a word is still known on the day when it is due.
const RETENTION: f32 = 0.9;
const LONGEST_INTERVAL: f32 = 365.0;

static SCHEDULER: LazyLock<FSRS> = LazyLock::new(FSRS::default);

/// How a learner stands with a list. Words are given by their index in it.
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
    /// The due words, and the new ones that today still has room for.
    pub left_today: usize,
    pub next: Option<NextWord>,
    /// The first later day with anything to do.
    pub come_back: Option<Date>,
    /// The words practised today, each with its last grade.
    pub practised_today: Vec<(usize, Grade)>,
}

#[derive(Clone, Copy, Debug)]
pub struct NextWord {
    pub index: usize,
    pub exercise: Exercise,
}

/// What the attempts at one word add up to.
struct Memory {
    state: Option<MemoryState>,
    last_day: Date,
    last_grade: Grade,
    due: Date,
    is_learned: bool,
    was_solved: bool,
    /// The number of its last attempt among those at the list, if that was practice.
    practised_at: Option<usize>,
}

impl Memory {
    fn new(day: Date) -> Self {
        Self {
            state: None,
            last_day: day,
            last_grade: Grade::Lost,
            due: day,
            is_learned: false,
            was_solved: false,
            practised_at: None,
        }
    }

    fn record(&mut self, grade: Grade, day: Date) {
        let elapsed = u32::try_from((day - self.last_day).get_days()).unwrap_or(0);
        let next = SCHEDULER
            .next_states(self.state, RETENTION, elapsed)
            .ok()
            .map(|states| match grade {
                Grade::Lost | Grade::Misspelt => states.again,
                Grade::Solved => states.hard,
                Grade::Spelt => states.good,
            });
        self.is_learned = grade == Grade::Spelt || (self.is_learned && grade == Grade::Solved);
        self.was_solved |= grade > Grade::Lost;
        // However often a word is solved as Hangman, it waits only a day until it has been spelt.
        let interval = next
            .as_ref()
            .filter(|_| self.is_learned)
            .map_or(1.0, |next| next.interval);
        #[expect(clippy::cast_possible_truncation, reason = "it is a year at most")]
        let days = interval.round().clamp(1.0, LONGEST_INTERVAL) as i32;
        self.due = if grade == Grade::Lost {
            Date::MIN
        } else {
            day.saturating_add(Span::new().days(days))
        };
        self.state = next.map(|next| next.memory);
        self.last_day = day;
        self.last_grade = grade;
    }
}

impl Schedule {
    /// `attempts` are oldest first. Those at words that the list no longer has do not count.
    pub fn of(words: &[SavedEntry], attempts: &[Attempt], now: Timestamp, zone: &TimeZone) -> Self {
        let day_of = |moment| zone.to_datetime(moment).date();
        let today = day_of(now);
        let indexes: HashMap<EntryId, usize> =
            words.iter().map(|saved| saved.id).zip(0..).collect();
        let mut memories: Vec<Option<Memory>> = words.iter().map(|_| None).collect();
        let mut begun_today = 0;
        let mut count = 0;
        for attempt in attempts {
            let Some(&index) = indexes.get(&attempt.entry) else {
                continue;
            };
            let day = day_of(attempt.made_at);
            begun_today +=
                usize::from(memories[index].is_none() && attempt.is_practice && day == today);
            let memory = memories[index].get_or_insert_with(|| Memory::new(day));
            // To have spelt a word before it was mended proves nothing of how it is spelt now.
            let best = if words[index].is_spelt(&attempt.word) {
                Grade::Spelt
            } else {
                Grade::Solved
            };
            memory.record(attempt.grade.min(best), day);
            count += 1;
            memory.practised_at = attempt.is_practice.then_some(count);
        }

        let known: Vec<(usize, &Memory)> = memories
            .iter()
            .enumerate()
            .filter_map(|(index, memory)| Some((index, memory.as_ref()?)))
            .collect();
        let (due, later): (Vec<_>, Vec<_>) = known
            .iter()
            .copied()
            .partition(|(_, memory)| memory.due <= today);
        let new = words.len() - known.len();
        let new_today = new.min(NEW_WORDS_A_DAY.saturating_sub(begun_today));
        let first_new = memories
            .iter()
            .position(Option::is_none)
            .filter(|_| new_today > 0);
        let tomorrow = today.tomorrow().ok().filter(|_| new > new_today);
        let is_of_today =
            |memory: &Memory| memory.practised_at.is_some() && memory.last_day == today;
        Self {
            today,
            new,
            due: due.len(),
            learned: known.iter().filter(|(_, memory)| memory.is_learned).count(),
            left_today: due.len() + new_today,
            next: choose(&due, first_new, count).map(|index| NextWord {
                index,
                exercise: match &memories[index] {
                    Some(memory) if memory.was_solved => Exercise::Spelling,
                    _ => Exercise::Guessing,
                },
            }),
            come_back: later
                .iter()
                .map(|(_, memory)| memory.due)
                .chain(tomorrow)
                .min(),
            practised_today: known
                .iter()
                .filter(|(_, memory)| is_of_today(memory))
                .map(|&(index, memory)| (index, memory.last_grade))
                .collect(),
        }
    }
}

/// A word lost in practice comes once it has waited, before any other. Then come the words that
/// have been due longest, and then the new ones.
fn choose(due: &[(usize, &Memory)], first_new: Option<usize>, attempts: usize) -> Option<usize> {
    let lost_at = |memory: &Memory| {
        memory
            .practised_at
            .filter(|_| memory.last_grade == Grade::Lost)
    };
    let first_lost = due
        .iter()
        .filter_map(|&(index, memory)| Some((lost_at(memory)?, index)))
        .min();
    let has_waited = first_lost.filter(|&(number, _)| attempts - number >= WORDS_BEFORE_A_RETRY);
    let others = due.iter().filter(|(_, memory)| lost_at(memory).is_none());
    has_waited
        .map(|(_, index)| index)
        .or(others
            .min_by_key(|(_, memory)| memory.due)
            .map(|&(index, _)| index))
        .or(first_new)
        .or(first_lost.map(|(_, index)| index))
}

#[cfg(test)]
mod tests {
    use hangman_core::Solution;
    use hangman_core::words::List;
    use jiff::SignedDuration;

    use super::*;

    /// At 23:00 UTC on that day of 1970.
    fn evening(day: i64) -> Timestamp {
        Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * day + 23)
    }

    fn words(count: u8) -> Vec<SavedEntry> {
        let word = |number| Solution::new(&format!("a{}", char::from(b'a' + number))).unwrap();
        let entries = (0..count).map(|number| word(number).into()).collect();
        SavedEntry::by_spelling(List {
            entries,
            ..List::default()
        })
        .entries
    }

    /// Each try is the index of its word, its grade and its day.
    fn practised(words: &[SavedEntry], tries: &[(usize, Grade, i64)]) -> Vec<Attempt> {
        let attempt = |&(index, grade, day): &(usize, Grade, i64)| Attempt {
            entry: words[index].id,
            word: words[index].entry.word().to_string(),
            grade,
            made_at: evening(day),
            is_practice: true,
        };
        tries.iter().map(attempt).collect()
    }

    fn on_day(day: i64, count: u8, tries: &[(usize, Grade, i64)]) -> Schedule {
        let words = words(count);
        Schedule::of(
            &words,
            &practised(&words, tries),
            evening(day),
            &TimeZone::UTC,
        )
    }

    #[test]
    fn a_day_has_room_for_twenty_new_words() {
        let tries: Vec<_> = (0..20).map(|index| (index, Grade::Solved, 0)).collect();
        assert_eq!(on_day(0, 25, &[]).left_today, 20);
        assert_eq!(on_day(0, 25, &tries).left_today, 0);
        assert_eq!(on_day(1, 25, &tries).left_today, 25);
    }

    #[test]
    fn a_solved_word_is_to_be_spelt_the_next_day() {
        let tries = [(0, Grade::Solved, 0)];
        assert!(on_day(0, 1, &tries).next.is_none());
        assert_eq!(
            on_day(1, 1, &tries).next.unwrap().exercise,
            Exercise::Spelling
        );
    }

    #[test]
    fn a_lost_word_comes_back_after_three_others() {
        let tries = [0, 1, 2, 3].map(|index| {
            (
                index,
                if index == 0 {
                    Grade::Lost
                } else {
                    Grade::Solved
                },
                0,
            )
        });
        let next = |made| on_day(0, 9, &tries[..made]).next.unwrap().index;
        assert_eq!([1, 2, 3, 4].map(next), [1, 2, 3, 0]);
    }

    #[test]
    fn a_word_is_learned_from_when_it_is_spelt_until_it_is_misspelt() {
        let tries = [
            (0, Grade::Solved, 0),
            (0, Grade::Spelt, 1),
            (0, Grade::Solved, 9),
            (0, Grade::Misspelt, 30),
        ];
        assert_eq!(
            [1, 2, 3, 4].map(|made| on_day(30, 1, &tries[..made]).learned),
            [0, 1, 1, 0]
        );
    }

    #[test]
    fn to_have_spelt_a_word_before_it_was_mended_is_not_to_have_learned_it() {
        let words = words(1);
        let mut attempts = practised(&words, &[(0, Grade::Spelt, 0)]);
        attempts[0].word = "typo".into();
        assert_eq!(
            Schedule::of(&words, &attempts, evening(0), &TimeZone::UTC).learned,
            0
        );
    }

    #[test]
    fn the_day_turns_at_the_learners_own_midnight() {
        let words = words(1);
        let attempts = practised(&words, &[(0, Grade::Solved, 0)]);
        let two_hours_later = evening(0) + SignedDuration::from_hours(2);
        let due = |hours| {
            Schedule::of(
                &words,
                &attempts,
                two_hours_later,
                &jiff::tz::offset(hours).to_time_zone(),
            )
            .due
        };
        assert_eq!([due(0), due(-5)], [1, 0]);
    }
}
