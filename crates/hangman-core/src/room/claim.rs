//! Whose word it was to play. Points, team scores, the end of a word and the report all go by this.

use super::header::{Seat, Stage};
use super::member::BoardOwner;
use super::rules::Mode;
use super::state::RoomState;

/// How a seat stands to one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// It was dealt to her, and she has stayed.
    Dealt,
    /// It was dealt to her, and she left while it was open.
    Left,
    /// She came while it was open, and so may have had only a moment.
    CameLate,
    /// She set it.
    Setter,
    /// She was not there, or in homework has not reached it.
    Absent,
}

impl Claim {
    /// Whether she may guess, and the others wait for her.
    pub fn is_playing(self) -> bool {
        matches!(self, Self::Dealt | Self::CameLate)
    }

    /// A team's players for a word are fixed as it is dealt, so coming or going never lowers its score.
    pub fn is_in_line_up(self) -> bool {
        matches!(self, Self::Dealt | Self::Left | Self::Setter)
    }
}

impl RoomState {
    pub(super) fn claim(&self, seat: &Seat, round: usize) -> Claim {
        let header = &self.header;
        let setter = if round == header.round {
            header.setter()
        } else {
            self.setters.get(&round).copied()
        };
        let was_there = |stage| seat.was_there_at(stage);
        match (
            was_there(Stage::before(round)),
            was_there(Stage::during(round)),
        ) {
            _ if header.mode == Mode::Homework && round <= seat.round => Claim::Dealt,
            _ if header.mode == Mode::Homework => Claim::Absent,
            _ if round == 0 && !seat.has_left() => Claim::CameLate,
            _ if setter == Some(seat.id) => Claim::Setter,
            (true, true) => Claim::Dealt,
            (true, false) => Claim::Left,
            (false, true) if round > 0 => Claim::CameLate,
            (false, _) => Claim::Absent,
        }
    }

    /// How the seat stands to the word that it is at.
    pub(super) fn current_claim(&self, seat: &Seat) -> Claim {
        self.claim(seat, self.header.round_of(seat))
    }

    /// Whether this word was hers to play: she has a board of it, or it was dealt to her and not skipped.
    pub(super) fn was_hers(&self, seat: &Seat, round: usize) -> bool {
        self.board(round, BoardOwner::Seat(seat.id)).is_some()
            || (self.claim(seat, round) == Claim::Dealt && !self.skipped.contains(&round))
    }

    /// The seats that have not left, in joining order.
    pub(super) fn present(&self) -> impl Iterator<Item = &Seat> + Clone {
        self.seats.iter().filter(|seat| !seat.has_left())
    }
}
