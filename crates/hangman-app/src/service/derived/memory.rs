//! What one learner's attempts at one word add up to.

use std::sync::LazyLock;

use fsrs::{FSRS, MemoryState};
use hangman_core::Exercise;
use jiff::Span;
use jiff::civil::Date;

use crate::store::Grade;

/// A word that is lost this often in a day waits for the next.
pub const MOST_LOSSES: u8 = 3;
/// The chance that a word is still known on the day when it is due.
const RETENTION: f32 = 0.9;
const LONGEST_INTERVAL: f32 = 365.0;

static SCHEDULER: LazyLock<FSRS> = LazyLock::new(FSRS::default);

/// An attempt, as today's list marks it.
#[derive(Clone, Copy)]
pub struct Marked {
    pub grade: Grade,
    pub exercise: Exercise,
    pub was_looked_at: bool,
    pub day: Date,
    /// Its number among her attempts, if it was practice.
    pub practice: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Memory {
    /// With the day on which it was last put to the test. Copying is no test.
    state: Option<(MemoryState, Date)>,
    /// The day of her first attempt, if that was practice.
    pub begun_on: Option<Date>,
    pub last_day: Date,
    pub last_grade: Grade,
    pub due: Date,
    /// It is spelt, and neither lost nor misspelt since.
    pub is_learned: bool,
    pub was_solved: bool,
    /// On the last day.
    pub losses: u8,
    /// The number of its last attempt, if that was practice.
    pub practised_at: Option<usize>,
    /// It is to come again in the sitting of its last attempt: to be written, or after a loss.
    pub is_unfinished: bool,
}

impl Memory {
    pub fn new(first: &Marked) -> Self {
        Self {
            state: None,
            begun_on: first.practice.map(|_| first.day),
            last_day: Date::MIN,
            last_grade: Grade::Lost,
            due: first.day,
            is_learned: false,
            was_solved: false,
            losses: 0,
            practised_at: None,
            is_unfinished: false,
        }
    }

    pub fn record(&mut self, marked: &Marked) {
        let &Marked {
            grade,
            exercise,
            was_looked_at,
            day,
            practice,
        } = marked;
        let is_same_day = day == self.last_day;
        // A miss has just shown her the word.
        let has_seen_it = was_looked_at || (is_same_day && self.last_grade != Grade::Spelt);
        let is_loss =
            grade == Grade::Lost || (grade == Grade::Misspelt && exercise == Exercise::Writing);
        let is_met = was_looked_at && exercise == Exercise::Guessing && practice.is_some();
        let interval = if was_looked_at && grade >= Grade::Solved {
            1
        } else {
            self.review(grade, day)
        };

        self.losses = if is_same_day { self.losses } else { 0 }.saturating_add(is_loss.into());
        self.is_unfinished = (is_loss || is_met) && self.losses < MOST_LOSSES;
        self.is_learned = grade == Grade::Spelt || (self.is_learned && grade == Grade::Solved);
        self.was_solved |= grade > Grade::Lost;
        let after = |days: i32| day.saturating_add(Span::new().days(days));
        self.due = match () {
            () if self.is_unfinished => Date::MIN,
            // However often a word is solved as Hangman, it waits only a day until it has been spelt.
            () if has_seen_it || !self.is_learned => after(1),
            // Writing it again earns no more than the day's first answer did.
            () if is_same_day => self.due,
            () => after(interval),
        };
        (self.last_day, self.last_grade, self.practised_at) = (day, grade, practice);
    }

    /// The days that a word would wait after each of the next right answers, if she gave the first on `day` and
    /// each other when it is due. Without a memory it is a new word, which she meets first.
    pub fn intervals_if_right(memory: Option<&Self>, day: Date) -> [i32; 3] {
        let met = Marked {
            grade: Grade::Solved,
            exercise: Exercise::Guessing,
            was_looked_at: true,
            day,
            practice: Some(0),
        };
        let mut memory = memory.cloned().unwrap_or_else(|| {
            let mut new = Self::new(&met);
            new.record(&met);
            new
        });
        let mut right = Marked {
            grade: Grade::Spelt,
            exercise: Exercise::Writing,
            was_looked_at: false,
            ..met
        };
        std::array::from_fn(|_| {
            memory.record(&right);
            (memory.due - std::mem::replace(&mut right.day, memory.due)).get_days()
        })
    }

    /// Gives the days until she is likely to forget it.
    fn review(&mut self, grade: Grade, day: Date) -> i32 {
        let elapsed = self.state.map_or(0, |(_, last)| {
            u32::try_from((day - last).get_days()).unwrap_or(0)
        });
        let Ok(states) =
            SCHEDULER.next_states(self.state.map(|(state, _)| state), RETENTION, elapsed)
        else {
            return 1;
        };
        let next = match grade {
            Grade::Lost | Grade::Misspelt => states.again,
            Grade::Solved => states.hard,
            Grade::Spelt => states.good,
        };
        self.state = Some((next.memory, day));
        #[expect(clippy::cast_possible_truncation, reason = "it is a year at most")]
        let days = next.interval.round().clamp(1.0, LONGEST_INTERVAL) as i32;
        days
    }
}
