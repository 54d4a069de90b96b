//! The one place where the service reads the time.

use std::path::PathBuf;

use hangman_core::room::Moment;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone, offset};
use jiff::{SignedDuration, Timestamp};

/// The first and last zones in which a day begins.
const EARLIEST_ZONE: Offset = offset(14);
const LATEST_ZONE: Offset = offset(-12);

#[derive(Clone)]
pub enum Clock {
    System,
    /// The system's time plus the seconds in this file, which is read at every look. With it a test
    /// sets the time of all the processes that it runs.
    Shifted(PathBuf),
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        let Self::Shifted(file) = self else {
            return Timestamp::now();
        };
        let seconds = std::fs::read_to_string(file)
            .ok()
            .and_then(|text| text.parse().ok());
        Timestamp::now() + SignedDuration::from_secs(seconds.unwrap_or(0))
    }

    pub fn moment(&self) -> Moment {
        Moment(self.now().as_millisecond())
    }

    /// The zone where this program runs.
    #[expect(
        clippy::unused_self,
        reason = "all that concerns time is asked of the clock"
    )]
    pub fn zone(&self) -> TimeZone {
        TimeZone::system()
    }

    /// Someone's own zone if it is known, and otherwise this program's.
    pub fn zone_of(&self, offset: Option<Offset>) -> TimeZone {
        offset.map_or_else(|| self.zone(), TimeZone::fixed)
    }

    pub fn today(&self) -> Date {
        self.zone().to_datetime(self.now()).date()
    }

    pub fn seconds_to_midnight(&self, zone: TimeZone) -> i64 {
        let now = self.now().to_zoned_datetime(zone);
        let midnight = now.end_of_day().unwrap_or_else(|_| now.clone());
        now.duration_until(&midnight).as_secs()
    }

    /// The oldest date that is still today somewhere, for a player whose zone is not known.
    pub fn oldest_today(&self) -> Date {
        LATEST_ZONE.to_datetime(self.now()).date()
    }

    /// The newest date that has begun anywhere.
    pub fn newest_today(&self) -> Date {
        EARLIEST_ZONE.to_datetime(self.now()).date()
    }
}
