//! A school week: the days that it has, and how a teacher likes hers.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::{Date, Time, Weekday, time};
use serde::{Deserialize, Serialize};

use super::setup::Direction;

/// Pupils have at least this many days to learn the words before a test.
const FEWEST_DAYS: i8 = 2;

/// What a teacher chose when she last set a week.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habits {
    /// From 1 for Monday. `None` is a week without a test.
    pub test_day: Option<i8>,
    pub test_time: Time,
    pub direction: Direction,
    pub has_voice: bool,
    pub adds_sentences: bool,
    /// The group that a column with that heading, in lower case, was for. `None` is no group's.
    pub columns: BTreeMap<String, Option<String>>,
}

impl Default for Habits {
    fn default() -> Self {
        Self {
            test_day: Some(Weekday::Friday.to_monday_one_offset()),
            test_time: time(9, 0, 0, 0),
            direction: Direction::Forward,
            has_voice: false,
            adds_sentences: true,
            columns: BTreeMap::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SchoolWeek {
    pub start: Date,
    pub test: Option<Date>,
    /// The Monday on which the following week begins.
    pub next: Date,
}

impl SchoolWeek {
    pub fn starting(start: Date, test_day: Option<i8>) -> Self {
        let earliest = start.saturating_add(FEWEST_DAYS.days());
        let test = test_day
            .and_then(|day| Weekday::from_monday_one_offset(day).ok())
            .map(|day| on_or_after(earliest, day));
        Self {
            start,
            test,
            next: on_or_after(test.unwrap_or(earliest), Weekday::Monday),
        }
    }
}

pub fn on_or_after(day: Date, weekday: Weekday) -> Date {
    day.saturating_add(day.weekday().until(weekday).days())
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    /// As days of January 2027, whose 4th is a Monday.
    fn week(start: i8, test_day: Option<i8>) -> (Option<i8>, i8) {
        let week = SchoolWeek::starting(date(2027, 1, start), test_day);
        (week.test.map(Date::day), week.next.day())
    }

    #[test]
    fn a_test_leaves_two_days_to_learn() {
        assert_eq!(
            [4, 6, 7].map(|start| week(start, Some(5))),
            [(Some(8), 11), (Some(8), 11), (Some(15), 18)]
        );
    }

    #[test]
    fn the_next_week_begins_on_the_monday_of_a_test_or_after_a_week_without_one() {
        assert_eq!(
            [Some(1), None].map(|day| week(4, day)),
            [(Some(11), 11), (None, 11)]
        );
    }
}
