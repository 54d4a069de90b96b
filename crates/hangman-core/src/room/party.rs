//! A party: the players take turns to set the word.

use std::sync::Arc;

use super::command::Change;
use super::header::{Header, Moment};
use super::member::{BoardOwner, Member};
use super::rules::{Mode, RoomRefusal};
use super::state::RoomState;
use crate::{Game, Status};

impl RoomState {
    /// Begins the next round. If this one has no word yet, its setter only loses their turn.
    pub(super) fn next_setter(&self) -> Result<Vec<Change>, RoomRefusal> {
        let header = &self.header;
        if header.round == 0 && self.seats.len() < 2 {
            return Err(RoomRefusal::TooFewPlayers);
        }
        let waiting = self
            .seats
            .iter()
            .filter(|seat| seat.turns < header.settings.laps);
        let setter = waiting
            .min_by_key(|seat| seat.turns)
            .ok_or(RoomRefusal::NoMoreWords)?
            .id;
        let round =
            header.round + usize::from(header.round == 0 || self.word(header.round).is_some());
        let mut changes = self.leave_word(Header {
            round,
            rounds: round,
            last_turn: Some(setter),
            started_at: None,
            settled_at: None,
            ..header.clone()
        });
        changes.push(Change::TurnToSet(setter));
        Ok(changes)
    }

    pub(super) fn set_word(
        &self,
        member: Member,
        game: &Arc<Game>,
        meant: Option<usize>,
        now: Moment,
    ) -> Result<Vec<Change>, RoomRefusal> {
        let header = &self.header;
        let round = header.round;
        let setter = self.seat_of(member)?.ok_or(RoomRefusal::PlayerOnly)?.id;
        self.check_round(member, meant, now)?;
        match header.mode {
            Mode::Party if round == 0 => Err(RoomRefusal::NotStarted),
            Mode::Party if header.setter() != Some(setter) => Err(RoomRefusal::NotYourTurn),
            Mode::Party if self.word(round).is_none() => Ok(vec![
                Change::Word {
                    round,
                    setter,
                    game: game.clone(),
                },
                Change::Header(Header {
                    started_at: Some(now),
                    ..header.clone()
                }),
            ]),
            _ => Err(RoomRefusal::NoWordWanted),
        }
    }

    /// 100 times the others' mean misses, but only if one of them solved the word. So a hard word
    /// pays, and an impossible one does not.
    pub(super) fn setters_points(&self) -> Option<Change> {
        let setter = self
            .header
            .setter()
            .filter(|&setter| self.seat_index(setter).is_ok())?;
        let others = || {
            self.seats
                .iter()
                .filter(|seat| self.header.is_played_by(seat))
        };
        let boards =
            || others().filter_map(|seat| self.board(self.header.round, BoardOwner::Seat(seat.id)));
        boards().find(|game| game.status() == Status::Won)?;
        let misses = boards()
            .flat_map(|game| game.turns())
            .filter(|turn| turn.outcome().is_wrong())
            .count();
        let players = others().count();
        Some(Change::Points {
            seat: setter,
            points: (100 * misses + players / 2) / players,
            is_early: false,
        })
    }

    /// How many words the room has. A party has as many as its players have turns.
    pub(super) fn rounds(&self) -> usize {
        let Header {
            mode,
            rounds,
            settings,
            ..
        } = self.header;
        let turns_left = self
            .seats
            .iter()
            .map(|seat| usize::from(settings.laps.saturating_sub(seat.turns)));
        if mode == Mode::Party {
            rounds + turns_left.sum::<usize>()
        } else {
            rounds
        }
    }
}
