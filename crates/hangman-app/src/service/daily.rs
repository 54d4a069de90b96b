//! The dates of daily words. They are calendar dates, so no zone or clock change can move one.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::store::StoredGame;

const EPOCH: Date = date(1970, 1, 1);

/// A date as it is stored: the days since 1970.
pub fn day_of(date: Date) -> i32 {
    (date - EPOCH).get_days()
}

pub fn date_of(day: i32) -> Date {
    EPOCH.saturating_add(day.days())
}

impl StoredGame {
    /// The date whose word this is, if it is a daily word.
    pub fn daily_date(&self) -> Option<Date> {
        self.origin.day().map(date_of)
    }
}
