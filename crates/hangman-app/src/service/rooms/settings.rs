//! A room's timer, teams and the like, as they are asked for.

use std::ops::RangeInclusive;

use hangman_core::room::Settings;

use crate::refusal::{Refusal, RoomNumber};
use crate::service::error::Result;

#[derive(Clone, Copy, Default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are independent options"
)]
pub struct RoomRules {
    pub seconds: Option<u16>,
    pub teams: Option<u8>,
    pub laps: Option<u8>,
    pub moves_on_alone: bool,
    pub has_hints: bool,
    pub hides_standings: bool,
    /// A party's words and clues do not go through the nickname filter.
    pub allows_rude_words: bool,
}

impl RoomRules {
    pub(super) fn settings(self) -> Result<Settings> {
        let mut settings = Settings::default();
        settings.seconds = within(RoomNumber::Seconds, self.seconds, &Settings::SECONDS)?;
        settings.teams = within(RoomNumber::Teams, self.teams, &Settings::TEAMS)?.unwrap_or(0);
        settings.laps = within(RoomNumber::Laps, self.laps, &Settings::LAPS)?.unwrap_or(1);
        settings.moves_on_alone = self.moves_on_alone;
        settings.has_hints = self.has_hints;
        Ok(settings)
    }
}

fn within<T: Copy + PartialOrd + Into<u16>>(
    number: RoomNumber,
    asked: Option<T>,
    range: &RangeInclusive<T>,
) -> Result<Option<T>> {
    if asked.is_some_and(|asked| !range.contains(&asked)) {
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        return Err(Refusal::OutOfRange {
            number,
            least,
            most,
        }
        .into());
    }
    Ok(asked)
}
