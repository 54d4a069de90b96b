//! What members do to a room, and the changes that follow.

use std::sync::Arc;

use super::header::{Header, Moment, Seat, Stage};
use super::member::{BoardOwner, Member, SeatId};
use super::rules::RoomRefusal;
use super::state::RoomState;
use crate::{Game, Move, Refusal};

/// Something that a member asks of a room.
///
/// A command that names a `round` is refused if the room has left that round, so that a slow or
/// repeated request never lands on the next word.
///
/// So that a party never stops for good, any of its players may go on once a word is over. She may also show the
/// answer or skip the setter, once the first player has left or the party has waited
/// [a minute](super::Settings::PATIENCE_SECONDS).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Makes a move on the member's board. A hint needs a room that has them, or a player with that [help](super::Help).
    Move {
        /// The guess or hint.
        played: Move,
        /// The round that it is meant for.
        round: Option<usize>,
        /// How many moves the board that it is meant for has had.
        moves: Option<usize>,
    },
    /// Moves the room to the next word; in homework, the player.
    Next {
        /// The round to move on from.
        round: Option<usize>,
    },
    /// For the host: ends the current word for everyone, so that its answer shows.
    Reveal {
        /// The round that it is meant for.
        round: Option<usize>,
    },
    /// For the setter of a party: gives the others their word.
    SetWord {
        /// The word, as a game before its first move.
        game: Arc<Game>,
        /// The round that it is meant for.
        round: Option<usize>,
    },
    /// For a player: the others no longer wait for her. She keeps her seat and her points.
    Leave,
    /// For a player who has left.
    ComeBack,
    /// For the host: passes the turn on, when playing together, or from a party's setter.
    SkipTurn,
    /// As `SkipTurn`, but only while the turn is this player's, so that it cannot happen twice.
    SkipTurnOf(SeatId),
    /// For the host, before the first word: moves a player to a team, from 0.
    SetTeam(SeatId, u8),
    /// For the host: hides or shows the standings.
    HideStandings(bool),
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
    /// A player has made a move on the board that everyone shares.
    Moved {
        /// The player.
        seat: SeatId,
        /// The board's round.
        round: usize,
        /// The move's index among the board's.
        index: usize,
    },
    /// It has become this player's turn to set a party's word.
    TurnToSet(SeatId),
    /// A party's word has been set.
    Word {
        /// Its round.
        round: usize,
        /// Who set it.
        setter: SeatId,
        /// The word, as a game before its first move.
        game: Arc<Game>,
    },
    /// A player has been moved to another team.
    Team {
        /// The player.
        seat: SeatId,
        /// The team, from 0.
        team: u8,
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
        /// When they did.
        at: Moment,
    },
    /// The room has left this round before anyone made a move, and before its time was up.
    Skipped(usize),
    /// The teams' scores so far are in the header, and every seat's `word_points` are 0 again.
    TeamsScored,
    /// A player has left, or come back.
    Presence {
        /// The player.
        seat: SeatId,
        /// The seat's [absences](Seat::absences) now.
        absences: Vec<Stage>,
    },
    /// A seat has gone, with its boards.
    Removed(SeatId),
}

impl From<Move> for Command {
    /// The move, on whichever board the member has now.
    fn from(played: Move) -> Self {
        Self::Move {
            played,
            round: None,
            moves: None,
        }
    }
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
    /// Gives a new player a seat, in the smallest team. Whether two players may have the same name
    /// is up to the caller.
    ///
    /// # Errors
    /// If the room is locked, closed or full.
    pub fn join(&mut self, name: &str, now: Moment) -> Result<SeatId, RoomRefusal> {
        self.header.check_join(self.seats.len(), now)?;
        // The player who had the last turn may have left, and still marks a place in the order.
        let newest = self.seats.last().map(|seat| seat.id);
        let id = SeatId(newest.max(self.header.last_turn).map_or(1, |id| id.0 + 1));
        let size = |team: &u8| {
            self.present()
                .filter(|seat| seat.team == Some(*team))
                .count()
        };
        let (round, is_late) = self.header.last_dealt(now);
        let team = (0..self.header.settings.teams).min_by_key(size);
        self.seats.push(Seat {
            round,
            is_late,
            team,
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
        let mut changes = self.decide(member, command, now)?;
        self.record(&changes);
        changes.extend(self.settle(now));
        Ok(changes)
    }

    fn decide(
        &self,
        member: Member,
        command: &Command,
        now: Moment,
    ) -> Result<Vec<Change>, CommandError> {
        let mut header = self.header.clone();
        let member = if self.may_act_as_host(member, command, now) {
            Member::Host
        } else {
            member
        };
        match *command {
            Command::Move {
                ref played,
                round,
                moves,
            } => return self.make(member, played, round, moves, now),
            Command::Next { round } => return Ok(self.next(member, round, now)?),
            Command::SetWord { ref game, round } => {
                return Ok(self.set_word(member, game, round, now)?);
            }
            Command::Leave => return Ok(self.set_presence(member, false, now)?),
            Command::ComeBack => return Ok(self.set_presence(member, true, now)?),
            _ if member != Member::Host => return Err(RoomRefusal::HostOnly.into()),
            Command::Remove(seat) => {
                self.seat_index(seat)?;
                return Ok(vec![Change::Removed(seat)]);
            }
            Command::Reveal { round } => return Ok(self.reveal(round, now)?),
            Command::SetTeam(seat, team) => return Ok(vec![self.set_team(seat, team)?]),
            Command::SkipTurn => return Ok(self.skip(None, now)?),
            Command::SkipTurnOf(seat) => return Ok(self.skip(Some(seat), now)?),
            Command::End => return Ok(self.end(now)),
            Command::SetLocked(is_locked) => header.is_locked = is_locked,
            Command::HideStandings(is_hidden) => header.hides_standings = is_hidden,
            Command::SetDeadline(_) if header.is_ended => return Err(RoomRefusal::Closed.into()),
            Command::SetDeadline(deadline) => header.deadline = deadline,
        }
        Ok(vec![Change::Header(header)])
    }

    fn set_team(&self, seat: SeatId, team: u8) -> Result<Change, RoomRefusal> {
        self.seat_index(seat)?;
        if team >= self.header.settings.teams {
            Err(RoomRefusal::NoTeam)
        } else if self.header.round > 0 {
            Err(RoomRefusal::TeamsAreFixed)
        } else {
            Ok(Change::Team { seat, team })
        }
    }

    pub(super) fn record(&mut self, changes: &[Change]) {
        for change in changes {
            self.record_one(change);
            self.summary.take();
        }
    }

    fn record_one(&mut self, change: &Change) {
        match *change {
            Change::Header(ref header) => self.header = header.clone(),
            Change::Board {
                round,
                owner,
                ref game,
            } => _ = self.boards.insert((round, owner), game.clone()),
            Change::Moved { seat, round, index } => _ = self.movers.insert((round, index), seat),
            Change::Word {
                round,
                setter,
                ref game,
            } => {
                self.words.insert(round, game.clone());
                self.setters.insert(round, setter);
            }
            Change::Points { seat, points, .. } => {
                self.change_seat(seat, |seat| {
                    seat.points += points;
                    seat.word_points += points;
                });
            }
            Change::Skipped(round) => _ = self.skipped.insert(round),
            Change::TeamsScored => self.seats.iter_mut().for_each(|seat| seat.word_points = 0),
            Change::Presence { seat, ref absences } => {
                self.change_seat(seat, |seat| seat.absences.clone_from(absences));
            }
            Change::Advanced { seat, round, at } => self.change_seat(seat, |seat| {
                seat.round = round;
                seat.started_at = Some(at);
            }),
            Change::TurnToSet(seat) => self.change_seat(seat, |seat| seat.turns += 1),
            Change::Team { seat, team } => self.change_seat(seat, |seat| seat.team = Some(team)),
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
