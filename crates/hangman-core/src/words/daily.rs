use super::bank::entry_lines;
use super::{Entry, bank};
use crate::Language;

/// Words of the English bank in a fixed order. It never changes, whatever the bank gains.
const SCHEDULE: &str = include_str!("../../data/daily.txt");

/// The word of a calendar date, given as the number of days since 1970-01-01.
/// No word comes again within five years.
#[must_use]
#[expect(
    clippy::missing_panics_doc,
    reason = "a test finds every scheduled word in the bank"
)]
pub fn daily(day: i32) -> &'static Entry {
    let find = || {
        let days = i32::try_from(entry_lines(SCHEDULE).count()).ok()?;
        let word = entry_lines(SCHEDULE).nth(usize::try_from(day.rem_euclid(days)).ok()?)?;
        bank(&Language::default())?
            .iter()
            .find(|entry| entry.word().as_str() == word)
    };
    find().expect("every scheduled word is in the bank")
}
