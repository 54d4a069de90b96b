//! A member's guess or hint, and what it earns.

use std::sync::Arc;

use super::command::{Change, CommandError};
use super::header::{Header, Moment};
use super::member::{Member, SeatId};
use super::rules::{Mode, RoomRefusal};
use super::state::RoomState;
use crate::{Move, Status};

impl RoomState {
    pub(super) fn make(
        &self,
        member: Member,
        played: &Move,
        meant: Option<usize>,
        moves: Option<usize>,
        now: Moment,
    ) -> Result<Vec<Change>, CommandError> {
        let round = self.round_of(member)?;
        self.check_move(member, self.turn(), meant, now)?;
        let before = self.game_of(member, round).ok_or(RoomRefusal::NotStarted)?;
        if self.header.settled_at.is_some() && !before.status().is_over() {
            return Err(RoomRefusal::WordIsOver.into());
        }
        let mut game = Arc::unwrap_or_clone(before);
        if *played == Move::Hint && !(self.header.settings.has_hints || game.rules().free_hints()) {
            return Err(RoomRefusal::NoHints.into());
        }
        game.make_after(moves, played)?;
        let game = Arc::new(game);

        let mode = self.header.mode;
        let owner = self.header.board_owner(member);
        let mut changes = vec![Change::Board {
            round,
            owner,
            game: game.clone(),
        }];
        // The host may guess for the class, which earns nothing and takes nobody's turn.
        if let Member::Player(seat) = member {
            let mut board = game.board();
            board.lives_left = self.lives_without_help(&game, round);
            let points_when_last = mode.points(&board, Self::MAX_PLAYERS);
            if points_when_last > 0 {
                let points = mode.points(&board, self.solvers(round));
                changes.push(Change::Points {
                    seat,
                    points,
                    is_early: points > points_when_last,
                });
            }
            if mode == Mode::Together {
                changes.push(Change::Moved {
                    seat,
                    round,
                    index: game.turns().len() - 1,
                });
                changes.push(Change::Header(Header {
                    last_turn: Some(seat),
                    ..self.header.clone()
                }));
            }
        }
        if game.status().is_over() {
            let players = self.seats.iter().filter(|seat| {
                self.header.board_owner(Member::Player(seat.id)) == owner
                    && self.current_claim(seat).is_playing()
            });
            changes.extend(players.map(|seat| Change::Finished {
                seat: seat.id,
                round,
                game: game.clone(),
            }));
        }
        Ok(changes)
    }

    /// Checks all but the member's own board. `turn` is whose turn it is.
    pub(super) fn check_move(
        &self,
        member: Member,
        turn: Option<SeatId>,
        meant: Option<usize>,
        now: Moment,
    ) -> Result<(), RoomRefusal> {
        let seat = self.seat_of(member)?;
        if seat.is_none() && self.header.mode != Mode::Together {
            return Err(RoomRefusal::PlayerOnly);
        }
        self.check_round(member, meant, now)?;
        match seat {
            _ if self.round_of(member)? == 0 => Err(RoomRefusal::NotStarted),
            Some(seat) if seat.has_left() => Err(RoomRefusal::HasLeft),
            Some(seat) if turn.is_some_and(|turn| turn != seat.id) => Err(RoomRefusal::NotYourTurn),
            Some(seat) if self.header.setter() == Some(seat.id) => Err(RoomRefusal::OwnWord),
            Some(seat) if !self.current_claim(seat).is_playing() => Err(RoomRefusal::WordIsOver),
            _ if self.header.is_time_up(self.started_at(seat), now) => Err(RoomRefusal::TimeIsUp),
            _ => Ok(()),
        }
    }

    fn solvers(&self, round: usize) -> usize {
        self.boards_of(round)
            .filter(|game| game.status() == Status::Won)
            .count()
    }
}
