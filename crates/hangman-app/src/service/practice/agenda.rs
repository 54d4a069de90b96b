//! What a pupil has to do: today's words, her tests, and her class's open rooms.

use hangman_core::room::Mode;
use jiff::SignedDuration;

use super::{Practice, Schedule};
use crate::service::caller::Caller;
use crate::service::context::Context;
use crate::service::derived::RoomTally;
use crate::service::error::Result;
use crate::store::{SignedIn, StoredRoom};

/// Teachers seldom end a race or a game played together, so one that has lain so long is over.
const LESSON_IS_OVER: SignedDuration = SignedDuration::from_hours(12);
/// Homework that is done stays in sight for this long after it was set.
const DONE_STAYS: SignedDuration = SignedDuration::from_hours(7 * 24);

pub struct Agenda {
    /// Newest first.
    pub rooms: Vec<(StoredRoom, RoomTally)>,
    pub today: Schedule,
    pub streak: usize,
    /// The words that she has ever spelt. It never falls, unless her teacher removes one.
    pub learned: usize,
}

impl Practice {
    pub async fn agenda(&self, signed_in: &SignedIn) -> Result<Agenda> {
        let Context { store, clock, .. } = &*self.context;
        let caller = Caller::Pupil(signed_in.clone());
        let work = self.today(&caller).await?;
        let record = self.record(&work).await?;
        let with_tally = |room: StoredRoom| {
            let tally = record.rooms.get(&room.id).copied().unwrap_or_default();
            let is_current = match room.header.mode {
                Mode::Homework => {
                    tally.played < room.header.rounds || clock.now() < room.created_at + DONE_STAYS
                }
                _ => room.header.round == 0 || clock.now() < room.played_at + LESSON_IS_OVER,
            };
            (is_current && !room.header.is_closed(clock.moment())).then_some((room, tally))
        };
        let rooms = store.rooms_of_class(signed_in.pupil.class).await?;
        Ok(Agenda {
            rooms: rooms.into_iter().rev().filter_map(with_tally).collect(),
            today: self.schedule(&work).await?,
            streak: self.streak(&work).await?,
            learned: record.learned(),
        })
    }
}
