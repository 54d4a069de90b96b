//! What a pupil has to do: her class's open rooms, and her practice on the lists set for it.

use std::collections::HashSet;

use hangman_core::room::Mode;
use jiff::SignedDuration;

use super::{Practice, RoomTally, Schedule};
use crate::service::caller::Caller;
use crate::service::context::Context;
use crate::service::error::{Error, Result};
use crate::store::{SavedList, SignedIn, StoredRoom};
use crate::values::setup::Setup;

/// Teachers seldom end a race or a game played together, so one that has lain so long is over.
const LESSON_IS_OVER: SignedDuration = SignedDuration::from_hours(12);
/// Homework that is done stays in sight for this long after it was set.
const DONE_STAYS: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Both parts are newest first.
pub struct Agenda {
    pub rooms: Vec<(StoredRoom, RoomTally)>,
    pub lists: Vec<(SavedList, Schedule)>,
}

impl Practice {
    pub async fn agenda(&self, signed_in: &SignedIn) -> Result<Agenda> {
        let Context { store, clock, .. } = &*self.context;
        let pupil = &signed_in.pupil;
        let mut rooms = store.rooms_of_class(pupil.class).await?;
        rooms.reverse();

        let caller = Caller::Pupil(signed_in.clone());
        let mut seen = HashSet::new();
        let mut lists = Vec::new();
        for id in rooms
            .iter()
            .filter_map(|room| room.list)
            .filter(|&id| seen.insert(id))
            .collect::<Vec<_>>()
        {
            let list = match self.list(&caller, id).await {
                // It has been deleted, or is held back.
                Err(Error::Refused(_)) => continue,
                list => list?,
            };
            let schedule = self
                .schedule(&self.on_list(&caller, &list, Setup::default()).await?)
                .await?;
            lists.push((list, schedule));
        }

        let vocabulary = self.context.vocabulary_of(pupil.class).await?;
        let record = self
            .context
            .record(
                (pupil.id, pupil.offset),
                store.revision(pupil.id).await?,
                &vocabulary,
            )
            .await?;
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
        Ok(Agenda {
            rooms: rooms.into_iter().filter_map(with_tally).collect(),
            lists,
        })
    }
}
