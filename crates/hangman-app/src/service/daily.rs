//! The daily word. A date is only a calendar date, so no zone or clock change can move it.

use hangman_core::{Game, Rules, words};
use jiff::civil::{Date, date};
use jiff::tz::{Offset, offset};
use jiff::{Timestamp, ToSpan, ZonedDateTime};

use super::{Error, Owner, Result, Service, StoredGame, retrying};

const EPOCH: Date = date(1970, 1, 1);
/// The first and last zones in which a day begins.
const EARLIEST_ZONE: Offset = offset(14);
const LATEST_ZONE: Offset = offset(-12);

/// The date where this program runs.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// The oldest date that is still today somewhere, for a player whose zone is not known.
pub fn today_at_the_latest() -> Date {
    LATEST_ZONE.to_datetime(Timestamp::now()).date()
}

pub fn day_of(date: Date) -> i32 {
    (date - EPOCH).get_days()
}

pub fn date_of(day: i32) -> Date {
    EPOCH.saturating_add(day.days())
}

impl Service {
    /// The owner's one try at a date's word, begun now or earlier.
    pub async fn daily(&self, owner: Owner<'_>, date: Date) -> Result<StoredGame> {
        if date > EARLIEST_ZONE.to_datetime(Timestamp::now()).date() {
            return Err(Error::invalid(format!("{date} has not begun anywhere yet")));
        }
        // Only the terminal is known to be where its player is.
        let is_on_time = if let Owner::Profile(_) = owner {
            date == today()
        } else {
            date >= today_at_the_latest()
        };
        let day = day_of(date);
        let fresh = || StoredGame {
            day: Some(day),
            ..owner.takes(Game::new(words::daily(day).clone(), Rules::default()))
        };
        let Some(player) = owner.id() else {
            return self.add_game(fresh()).await;
        };
        retrying(|| async {
            let Some(first) = self.store.first_daily(player, day).await? else {
                let stored = fresh();
                self.store.add_first_daily(&stored, is_on_time).await?;
                return Ok(stored);
            };
            match self.store.game(first).await? {
                Some(first) => Ok(first),
                // Deleting the first try allows another, which counts for no streak.
                None => self.add_game(fresh()).await,
            }
        })
        .await
    }
}
