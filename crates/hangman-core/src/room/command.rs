//! What members do to a room, and the changes that follow.

use std::sync::Arc;

use super::member::{BoardOwner, Member, SeatId};
use super::rules::{Mode, RoomRefusal};
use super::state::{Header, Moment, RoomState, Seat};
use crate::{Game, Guess, Move, Refusal, Status};

/// Something that a member asks of a room.
///
/// A command that names a `round` is refused if the room has left that round, so that a slow or
/// repeated request never lands on the next word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Guesses on the member's board.
    Guess {
        /// The letter or whole answer.
        guess: Guess,
        /// The round that it is meant for.
        round: Option<usize>,
    },
    /// Asks for a hint, which only a player with that [help](super::Help) gets.
    Hint {
        /// The round that it is meant for.
        round: Option<usize>,
    },
    /// Moves the room to the next word; in homework, the player.
    Next {
        /// The round to move on from.
        round: Option<usize>,
    },
    /// For the host: passes the turn on, when playing together.
    SkipTurn,
    /// For the host: locks or unlocks the room.
    SetLocked(bool),
    /// For the host: sets or drops the deadline.
    SetDeadline(Option<Moment>),
    /// For the host: removes a player, with their boards.
    Remove(SeatId),
    /// For the host: ends the room for good.
    End,
}

/// One thing that a command changed, for whoever stores the room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// The room has this header now.
    Header(Header),
    /// A board has one more move.
    Board {
        /// Its round.
        round: usize,
        /// Whose it is.
        owner: BoardOwner,
        /// The game after the move.
        game: Arc<Game>,
    },
    /// A player has earned points.
    Points {
        /// The player.
        seat: SeatId,
        /// The points to add.
        points: usize,
        /// Whether they include a bonus for solving early. Such points are only right if nobody
        /// else solved the word in the meantime.
        is_early: bool,
    },
    /// A player is done with a word: its board has ended, or the room has left it behind.
    Finished {
        /// The player.
        seat: SeatId,
        /// The word's round.
        round: usize,
        /// The game as it was left. When playing together it is everyone's.
        game: Arc<Game>,
    },
    /// A player has moved on, in homework.
    Advanced {
        /// The player.
        seat: SeatId,
        /// Their new round.
        round: usize,
    },
    /// A seat has gone, with its boards.
    Removed(SeatId),
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    /// The room does not allow it.
    #[error(transparent)]
    Room(#[from] RoomRefusal),
    /// The member's game refused the move.
    #[error(transparent)]
    Game(#[from] Refusal),
}

impl RoomState {
    /// Gives a new player a seat. Whether two players may have the same name is up to the caller.
    ///
    /// # Errors
    /// If the room is locked, closed or full.
    pub fn join(&mut self, name: &str, now: Moment) -> Result<SeatId, RoomRefusal> {
        self.header.check_join(self.seats.len(), now)?;
        // The player who had the last turn may have left, and still marks a place in the order.
        let newest = self.seats.last().map(|seat| seat.id);
        let id = SeatId(newest.max(self.header.last_turn).map_or(1, |id| id.0 + 1));
        self.seats.push(Seat {
            round: self.header.round,
            ..Seat::new(id, name)
        });
        self.summary.take();
        Ok(id)
    }

    /// Carries out a command, and says what it changed.
    ///
    /// # Errors
    /// If the room or the game refuses. The room is then as it was.
    pub fn apply(
        &mut self,
        member: Member,
        command: &Command,
        now: Moment,
    ) -> Result<Vec<Change>, CommandError> {
        let changes = self.decide(member, command, now)?;
        for change in &changes {
            self.record(change);
        }
        self.summary.take();
        Ok(changes)
    }

    fn decide(
        &self,
        member: Member,
        command: &Command,
        now: Moment,
    ) -> Result<Vec<Change>, CommandError> {
        let mut header = self.header.clone();
        match *command {
            Command::Guess { ref guess, round } => {
                return self.make(member, &guess.clone().into(), round, now);
            }
            Command::Hint { round } => return self.make(member, &Move::Hint, round, now),
            Command::Next { round } => return Ok(self.next(member, round, now)?),
            _ if member != Member::Host => return Err(RoomRefusal::HostOnly.into()),
            Command::Remove(seat) => {
                self.seat_index(seat)?;
                return Ok(vec![Change::Removed(seat)]);
            }
            Command::SkipTurn => header.last_turn = self.turn_to_skip(now)?,
            Command::SetLocked(is_locked) => header.is_locked = is_locked,
            Command::SetDeadline(_) if header.is_ended => return Err(RoomRefusal::Closed.into()),
            Command::SetDeadline(deadline) => header.deadline = deadline,
            Command::End => {
                header.is_ended = true;
                let mut changes = self.left_behind();
                changes.push(Change::Header(header));
                return Ok(changes);
            }
        }
        Ok(vec![Change::Header(header)])
    }

    fn make(
        &self,
        member: Member,
        played: &Move,
        meant: Option<usize>,
        now: Moment,
    ) -> Result<Vec<Change>, CommandError> {
        let round = self.round_of(member)?;
        self.rules_at(round, now)
            .check_guess(member.role(self.turn()), meant)?;
        let before = self.game_of(member, round).ok_or(RoomRefusal::NotStarted)?;
        let mut game = Arc::unwrap_or_clone(before);
        if *played == Move::Hint && !game.rules().free_hints() {
            return Err(RoomRefusal::NoHints.into());
        }
        game.make(played)?;
        let game = Arc::new(game);

        let owner = self.header.board_owner(member);
        let mut changes = vec![Change::Board {
            round,
            owner,
            game: game.clone(),
        }];
        if game.status().is_over() {
            let players = self
                .seats
                .iter()
                .filter(|seat| self.header.board_owner(Member::Player(seat.id)) == owner);
            changes.extend(players.map(|seat| Change::Finished {
                seat: seat.id,
                round,
                game: game.clone(),
            }));
        }
        // The host may guess for the class, which earns nothing and takes nobody's turn.
        let Member::Player(seat) = member else {
            return Ok(changes);
        };
        let mut board = game.board();
        board.lives_left = self.lives_without_help(&game, round);
        let mode = self.header.mode;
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
            changes.push(Change::Header(Header {
                last_turn: Some(seat),
                ..self.header.clone()
            }));
        }
        Ok(changes)
    }

    fn next(
        &self,
        member: Member,
        meant: Option<usize>,
        now: Moment,
    ) -> Result<Vec<Change>, RoomRefusal> {
        let current = self.round_of(member)?;
        let is_finished = self
            .game_of(member, current)
            .is_some_and(|game| game.status().is_over());
        let role = member.role(self.turn());
        let round = self
            .rules_at(current, now)
            .next_round(role, meant, is_finished)?;
        Ok(match member {
            Member::Player(seat) => vec![Change::Advanced { seat, round }],
            Member::Host => {
                let mut changes = self.left_behind();
                changes.push(Change::Header(Header {
                    round,
                    ..self.header.clone()
                }));
                changes
            }
        })
    }

    /// The open boards that count as unsolved if the room moves on or ends now.
    fn left_behind(&self) -> Vec<Change> {
        let unsolved = |seat: &Seat| {
            let round = self.header.round_of(seat);
            let game = self.game_of(Member::Player(seat.id), round)?;
            // A word that was only dealt counts if the player was there from its start.
            let has_had_it = !game.turns().is_empty() || round > seat.round;
            (has_had_it && !game.status().is_over()).then_some(Change::Finished {
                seat: seat.id,
                round,
                game,
            })
        };
        let seats = self.seats.iter().filter(|_| !self.header.is_ended);
        seats.filter_map(unsolved).collect()
    }

    fn turn_to_skip(&self, now: Moment) -> Result<Option<SeatId>, RoomRefusal> {
        if self.header.mode != Mode::Together {
            Err(RoomRefusal::NoTurns)
        } else if self.header.is_closed(now) {
            Err(RoomRefusal::Closed)
        } else if self.header.round == 0 {
            Err(RoomRefusal::NotStarted)
        } else {
            Ok(self.turn())
        }
    }

    fn solvers(&self, round: usize) -> usize {
        self.boards
            .range((round, BoardOwner::Everyone)..(round + 1, BoardOwner::Everyone))
            .filter(|(_, game)| game.status() == Status::Won)
            .count()
    }

    fn record(&mut self, change: &Change) {
        match *change {
            Change::Header(ref header) => self.header = header.clone(),
            Change::Board {
                round,
                owner,
                ref game,
            } => {
                self.boards.insert((round, owner), game.clone());
            }
            Change::Points { seat, points, .. } => {
                self.change_seat(seat, |seat| seat.points += points);
            }
            Change::Advanced { seat, round } => self.change_seat(seat, |seat| seat.round = round),
            Change::Finished { .. } => {}
            Change::Removed(id) => {
                self.seats.retain(|seat| seat.id != id);
                self.boards
                    .retain(|&(_, owner), _| owner != BoardOwner::Seat(id));
            }
        }
    }

    fn change_seat(&mut self, id: SeatId, change: impl FnOnce(&mut Seat)) {
        if let Ok(index) = self.seat_index(id) {
            change(&mut self.seats[index]);
        }
    }
}
