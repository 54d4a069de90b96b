//! Leaving a room, and coming back.

use super::command::Change;
use super::header::Moment;
use super::member::Member;
use super::rules::{Mode, RoomRefusal};
use super::state::RoomState;

impl RoomState {
    /// Nobody waits for anyone in homework, so there it changes nothing.
    pub(super) fn leave(&self, member: Member) -> Result<Vec<Change>, RoomRefusal> {
        let seat = self.seat_of(member)?.ok_or(RoomRefusal::PlayerOnly)?;
        let header = &self.header;
        if seat.left_in.is_some() || header.mode == Mode::Homework || header.is_ended {
            return Ok(Vec::new());
        }
        Ok(vec![Change::Left {
            seat: seat.id,
            round: header.round,
        }])
    }

    /// Within the same word she goes on as before. After it she is a latecomer who keeps her points.
    pub(super) fn come_back(
        &self,
        member: Member,
        now: Moment,
    ) -> Result<Vec<Change>, RoomRefusal> {
        let seat = self.seat_of(member)?.ok_or(RoomRefusal::PlayerOnly)?;
        let header = &self.header;
        let (round, is_late) = match seat.left_in {
            None => return Ok(Vec::new()),
            Some(left) if left == header.round => (seat.round, seat.is_late),
            Some(_) => (header.round, header.is_too_late(now)),
        };
        Ok(vec![Change::CameBack {
            seat: seat.id,
            round,
            is_late,
        }])
    }
}
