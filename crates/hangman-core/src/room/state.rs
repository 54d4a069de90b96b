//! What a room consists of.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::help::Help;
use super::member::{BoardOwner, Member, SeatId};
use super::rules::{Mode, Room, RoomRefusal, next_turn};
use super::standings::Summary;
use crate::Game;

/// A point in time, in milliseconds since 1970. The library reads no clock, so callers pass it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moment(pub i64);

/// The facts about a room as a whole: all but its words, seats and boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// How the room is played.
    pub mode: Mode,
    /// How many words it has.
    pub rounds: usize,
    /// The current word, from 1. It is 0 before the start, and always in homework.
    pub round: usize,
    /// Who last had a turn, when playing together.
    pub last_turn: Option<SeatId>,
    /// A locked room takes no new player.
    pub is_locked: bool,
    /// The host has ended the room, for good.
    pub is_ended: bool,
    /// When the room closes by itself. The host can move it, which opens the room again.
    pub deadline: Option<Moment>,
    /// Each player sees only their own row of the standings.
    pub hides_others: bool,
}

impl Header {
    /// An open room of that many words, before the first.
    #[must_use]
    pub fn new(mode: Mode, rounds: usize) -> Self {
        Self {
            mode,
            rounds,
            round: 0,
            last_turn: None,
            is_locked: false,
            is_ended: false,
            deadline: None,
            hides_others: false,
        }
    }

    /// Whether the host has ended the room, or its deadline has passed.
    #[must_use]
    pub fn is_closed(&self, now: Moment) -> bool {
        self.is_ended || self.deadline.is_some_and(|deadline| deadline <= now)
    }

    /// Checks that one more player may join, when `players` have seats already.
    ///
    /// # Errors
    /// If the room is locked, closed or full.
    pub fn check_join(&self, players: usize, now: Moment) -> Result<(), RoomRefusal> {
        if self.is_locked {
            Err(RoomRefusal::Locked)
        } else if self.is_closed(now) {
            Err(RoomRefusal::Closed)
        } else if players >= RoomState::MAX_PLAYERS {
            Err(RoomRefusal::Full)
        } else {
            Ok(())
        }
    }

    /// The round that this seat is playing.
    #[must_use]
    pub fn round_of(&self, seat: &Seat) -> usize {
        match self.mode {
            Mode::Race | Mode::Together => self.round,
            Mode::Homework => seat.round,
        }
    }

    /// The board that this member plays or watches. The host of a race has none of their own.
    #[must_use]
    pub fn board_owner(&self, member: Member) -> BoardOwner {
        match (self.mode, member) {
            (Mode::Race | Mode::Homework, Member::Player(seat)) => BoardOwner::Seat(seat),
            (Mode::Together, _) | (_, Member::Host) => BoardOwner::Everyone,
        }
    }
}

/// A player's place in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seat {
    /// Its id.
    pub id: SeatId,
    /// The player's name.
    pub name: Arc<str>,
    /// In homework, the player's own round. Otherwise the round in which they joined.
    pub round: usize,
    /// Their points so far.
    pub points: usize,
    /// Their help, on each board of their own that they begin.
    pub help: Help,
}

impl Seat {
    /// A seat at round 0, with no points.
    #[must_use]
    pub fn new(id: SeatId, name: &str) -> Self {
        Self {
            id,
            name: name.into(),
            round: 0,
            points: 0,
            help: Help::default(),
        }
    }
}

/// A whole room, as a state machine. It holds the solutions, so show members their
/// [view](RoomState::view).
#[derive(Clone, Debug)]
pub struct RoomState {
    pub(super) header: Header,
    /// In joining order.
    pub(super) seats: Vec<Seat>,
    /// Each round's word, as a game before its first move.
    pub(super) words: BTreeMap<usize, Arc<Game>>,
    /// The boards that have at least one move, by round and owner.
    pub(super) boards: BTreeMap<(usize, BoardOwner), Arc<Game>>,
    /// Worked out once for all the members' views, and dropped at each change.
    pub(super) summary: OnceLock<Summary>,
}

impl RoomState {
    /// The most players that a room takes.
    pub const MAX_PLAYERS: usize = 500;

    /// An empty room that will play these games, in order.
    #[must_use]
    pub fn new(mode: Mode, words: impl IntoIterator<Item = Game>) -> Self {
        let words: Vec<_> = (1..).zip(words.into_iter().map(Arc::new)).collect();
        Self::restore(Header::new(mode, words.len()), Vec::new(), words, [])
    }

    /// Puts a stored room together again from its words by round, and its boards by round and owner.
    ///
    /// Commands and views need only the current boards, and the current and previous words.
    /// A [report](RoomState::report) needs them all.
    #[must_use]
    pub fn restore(
        header: Header,
        mut seats: Vec<Seat>,
        words: impl IntoIterator<Item = (usize, Arc<Game>)>,
        boards: impl IntoIterator<Item = ((usize, BoardOwner), Arc<Game>)>,
    ) -> Self {
        seats.sort_unstable_by_key(|seat| seat.id);
        Self {
            header,
            seats,
            words: words.into_iter().collect(),
            boards: boards.into_iter().collect(),
            summary: OnceLock::new(),
        }
    }

    /// The facts about the room as a whole.
    #[must_use]
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The seats, in joining order.
    #[must_use]
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// A round's word, as a game before its first move.
    #[must_use]
    pub fn word(&self, round: usize) -> Option<&Arc<Game>> {
        self.words.get(&round)
    }

    /// A board, once it has a move.
    #[must_use]
    pub fn board(&self, round: usize, owner: BoardOwner) -> Option<&Arc<Game>> {
        self.boards.get(&(round, owner))
    }

    pub(super) fn seat_index(&self, id: SeatId) -> Result<usize, RoomRefusal> {
        self.seats
            .binary_search_by_key(&id, |seat| seat.id)
            .map_err(|_| RoomRefusal::NoSeat)
    }

    pub(super) fn round_of(&self, member: Member) -> Result<usize, RoomRefusal> {
        match member {
            Member::Host => Ok(self.header.round),
            Member::Player(id) => Ok(self.header.round_of(&self.seats[self.seat_index(id)?])),
        }
    }

    pub(super) fn rules_at(&self, round: usize, now: Moment) -> Room {
        Room::new(self.header.mode, self.header.rounds)
            .at_round(round)
            .closed(self.header.is_closed(now))
    }

    /// The member's game in that round: their board, or the word untouched and with their help.
    pub(super) fn game_of(&self, member: Member, round: usize) -> Option<Arc<Game>> {
        let owner = self.header.board_owner(member);
        if let Some(board) = self.board(round, owner) {
            return Some(board.clone());
        }
        let word = self.word(round)?;
        let help = match owner {
            BoardOwner::Seat(id) => self.seats[self.seat_index(id).ok()?].help,
            BoardOwner::Everyone => Help::default(),
        };
        Some(if help == Help::default() {
            word.clone()
        } else {
            Arc::new(word.restarted(help.added_to(word.rules())))
        })
    }

    /// Whose turn it is, when playing together.
    pub(super) fn turn(&self) -> Option<SeatId> {
        if self.header.mode != Mode::Together || self.header.round == 0 {
            return None;
        }
        let seats: Vec<SeatId> = self.seats.iter().map(|seat| seat.id).collect();
        next_turn(&seats, self.header.last_turn)
    }
}
