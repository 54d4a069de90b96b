//! Leaving a room, and coming back.

use super::command::Change;
use super::header::{Moment, Stage};
use super::member::Member;
use super::rules::{Mode, RoomRefusal};
use super::state::RoomState;

impl RoomState {
    /// Nobody waits for anyone in homework, so there it changes nothing.
    pub(super) fn set_presence(
        &self,
        member: Member,
        is_present: bool,
        now: Moment,
    ) -> Result<Vec<Change>, RoomRefusal> {
        let seat = self.seat_of(member)?.ok_or(RoomRefusal::PlayerOnly)?;
        let header = &self.header;
        if seat.has_left() != is_present || header.mode == Mode::Homework || header.is_ended {
            return Ok(Vec::new());
        }
        let (round, is_over) = header.last_dealt(now);
        let (stage, mut absences) = (Stage::of(round, is_over), seat.absences.clone());
        // To leave and come back within one stage is as if she had stayed.
        if absences.pop_if(|last| *last >= stage).is_none() {
            absences.push(stage);
        }
        Ok(vec![Change::Presence {
            seat: seat.id,
            absences,
        }])
    }
}
