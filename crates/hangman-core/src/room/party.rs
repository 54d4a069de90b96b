//! A party: the players take turns to set the word.

use std::sync::Arc;

use super::command::{Change, Command};
use super::header::{Header, Moment, Seat, Settings};
use super::member::{BoardOwner, Member, SeatId};
use super::rules::{Mode, RoomRefusal};
use super::state::RoomState;
use super::teams::rounded_mean;
use crate::{Game, Status};

impl RoomState {
    /// Begins the next round. If this one has no word yet, its setter only loses their turn.
    pub(super) fn next_setter(&self, now: Moment) -> Result<Vec<Change>, RoomRefusal> {
        let header = &self.header;
        if self.lacks_players() {
            return Err(RoomRefusal::TooFewPlayers);
        }
        let waiting = self.present().filter(|seat| self.turns_left(seat) > 0);
        let setter = waiting
            .min_by_key(|seat| seat.turns)
            .ok_or(RoomRefusal::NoMoreWords)?
            .id;
        let round =
            header.round + usize::from(header.round == 0 || self.word(header.round).is_some());
        let mut changes = self.leave_word(
            Header {
                round,
                rounds: round,
                last_turn: Some(setter),
                turn_at: Some(now),
                started_at: None,
                settled_at: None,
                ..header.clone()
            },
            now,
        );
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
            Mode::Party if self.word(round).is_none() && self.lacks_players() => {
                Err(RoomRefusal::TooFewPlayers)
            }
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
    /// pays, and an impossible one does not. Whoever made no move, or left in the middle, is not among them.
    pub(super) fn setters_points(&self) -> Option<(SeatId, usize)> {
        let setter = self
            .header
            .setter()
            .filter(|&setter| self.seat_index(setter).is_ok())?;
        let board_of = |seat: &Seat| {
            let game = self.board(self.header.round, BoardOwner::Seat(seat.id))?;
            (game.status().is_over() || self.current_claim(seat).is_playing()).then_some(game)
        };
        let boards = || self.seats.iter().filter_map(board_of);
        boards().find(|game| game.status() == Status::Won)?;
        let misses = boards()
            .flat_map(|game| game.turns())
            .filter(|turn| turn.outcome().is_wrong())
            .count();
        Some((setter, rounded_mean(100 * misses, boards().count())))
    }

    /// How many words the room has. A party has as many as its players have turns.
    pub(super) fn rounds(&self) -> usize {
        let turns_left = self.seats.iter().map(|seat| self.turns_left(seat));
        self.header.rounds + turns_left.sum::<usize>()
    }

    /// Such a party waits, since the others may come back.
    pub(super) fn lacks_players(&self) -> bool {
        self.present().count() < 2
    }

    /// How many words she has yet to set.
    pub(super) fn turns_left(&self, seat: &Seat) -> usize {
        let header = &self.header;
        if header.mode == Mode::Party && !seat.has_left() && !header.is_ended {
            header.settings.laps.saturating_sub(seat.turns).into()
        } else {
            0
        }
    }

    /// Whether this player may give this command of the host's, so that the party does not stop.
    pub(super) fn may_act_as_host(&self, member: Member, command: &Command, now: Moment) -> bool {
        let is_to_go_on = match command {
            Command::Next { .. } => self.header.round == 0 || self.header.settled_at.is_some(),
            Command::End => {
                self.header.settled_at.is_some()
                    && (self.header.round == self.rounds() || self.lacks_players())
            }
            Command::Reveal { .. } | Command::SkipTurn | Command::SkipTurnOf(_) => true,
            _ => false,
        };
        is_to_go_on && self.may_go_on(member, now)
    }

    /// Whether this player of a party may take its next step.
    pub(super) fn may_go_on(&self, member: Member, now: Moment) -> bool {
        let header = &self.header;
        let Ok(Some(seat)) = self.seat_of(member) else {
            return false;
        };
        if header.mode != Mode::Party || seat.has_left() || header.is_closed(now) {
            return false;
        }
        let has_starter_left = self.seats[0].has_left();
        let patience = if header.round == 0 {
            Settings::LOBBY_SECONDS
        } else {
            Settings::PATIENCE_SECONDS
        };
        let began = header.started_at.or(header.turn_at);
        let has_waited = began.map_or(header.round > 0, |began| began.after(patience) <= now);
        let is_guessing = self.word(header.round).is_some()
            && self.current_claim(seat).is_playing()
            && self
                .board(header.round, BoardOwner::Seat(seat.id))
                .is_none_or(|game| !game.status().is_over());
        header.settled_at.is_some() || (!is_guessing && (has_starter_left || has_waited))
    }
}
