//! What a room consists of.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use super::header::{self, Header, Moment, Seat, Settings};
use super::help::Help;
use super::member::{BoardOwner, Member, SeatId};
use super::rules::{Mode, RoomRefusal};
use super::standings::Summary;
use crate::{Game, Outcome};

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
    /// Who made each move on a shared board, by round and the move's index.
    pub(super) movers: BTreeMap<(usize, usize), SeatId>,
    /// Who set each round's word, in a party.
    pub(super) setters: BTreeMap<usize, SeatId>,
    /// The rounds that the room left before anyone had made a move.
    pub(super) skipped: BTreeSet<usize>,
    /// Worked out once for all the members' views, and dropped at each change.
    pub(super) summary: OnceLock<Summary>,
}

impl RoomState {
    /// The most players that a room takes.
    pub const MAX_PLAYERS: usize = header::MAX_PLAYERS;

    /// An empty room that will play these games, in order. A party has none.
    #[must_use]
    pub fn new(mode: Mode, words: impl IntoIterator<Item = Game>) -> Self {
        let words: Vec<_> = (1..).zip(words.into_iter().map(Arc::new)).collect();
        Self::restore(Header::new(mode, words.len()), Vec::new(), words, [])
    }

    /// The room with these settings.
    #[must_use]
    pub fn with_settings(mut self, settings: Settings) -> Self {
        self.header.settings = settings;
        self
    }

    /// Puts a stored room together again from its words by round, and its boards by round and owner.
    ///
    /// Commands and views need only the current boards, and the current and previous words.
    /// A move that does not end a player's own board needs only that player's seat.
    /// A [report](RoomState::report) needs everything.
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
            movers: BTreeMap::new(),
            setters: BTreeMap::new(),
            skipped: BTreeSet::new(),
            summary: OnceLock::new(),
        }
    }

    /// Adds what only a [report](RoomState::report) needs: who made each move on a shared board, by
    /// round and the move's index, and who set each round's word.
    #[must_use]
    pub fn with_history(
        self,
        movers: impl IntoIterator<Item = ((usize, usize), SeatId)>,
        setters: impl IntoIterator<Item = (usize, SeatId)>,
    ) -> Self {
        Self {
            movers: movers.into_iter().collect(),
            setters: setters.into_iter().collect(),
            ..self
        }
    }

    /// Adds the rounds that were [skipped](super::Change::Skipped), which too only a report needs.
    #[must_use]
    pub fn with_skipped(self, rounds: impl IntoIterator<Item = usize>) -> Self {
        Self {
            skipped: rounds.into_iter().collect(),
            ..self
        }
    }

    /// The room with a board that was played on another copy of it.
    #[must_use]
    pub fn with_board(mut self, round: usize, owner: BoardOwner, game: Arc<Game>) -> Self {
        self.boards.insert((round, owner), game);
        self.summary.take();
        self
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

    pub(super) fn boards_of(&self, round: usize) -> impl Iterator<Item = &Arc<Game>> {
        let owners = (round, BoardOwner::Everyone)..(round + 1, BoardOwner::Everyone);
        self.boards.range(owners).map(|(_, game)| game)
    }

    pub(super) fn seat_index(&self, id: SeatId) -> Result<usize, RoomRefusal> {
        self.seats
            .binary_search_by_key(&id, |seat| seat.id)
            .map_err(|_| RoomRefusal::NoSeat)
    }

    /// The member's seat. The host has none.
    pub(super) fn seat_of(&self, member: Member) -> Result<Option<&Seat>, RoomRefusal> {
        match member {
            Member::Host => Ok(None),
            Member::Player(id) => Ok(Some(&self.seats[self.seat_index(id)?])),
        }
    }

    pub(super) fn round_of(&self, member: Member) -> Result<usize, RoomRefusal> {
        Ok(self
            .seat_of(member)?
            .map_or(self.header.round, |seat| self.header.round_of(seat)))
    }

    /// When the word that this seat plays, or else the room's, was dealt.
    pub(super) fn started_at(&self, seat: Option<&Seat>) -> Option<Moment> {
        match seat {
            Some(seat) if self.header.mode == Mode::Homework => seat.started_at,
            _ => self.header.started_at,
        }
    }

    /// Checks that the room is open, and that the member is at the round that they `meant`, if they named one.
    pub(super) fn check_round(
        &self,
        member: Member,
        meant: Option<usize>,
        now: Moment,
    ) -> Result<(), RoomRefusal> {
        let round = self.round_of(member)?;
        if self.header.is_closed(now) {
            Err(RoomRefusal::Closed)
        } else if meant.is_some_and(|meant| meant != round) {
            Err(RoomRefusal::StaleRound)
        } else {
            Ok(())
        }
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

    /// The lives that a game of this round would have left without help, and with free hints paid for. A look
    /// costs all that it can. It is at least 1 until the game is lost.
    pub(super) fn lives_without_help(&self, game: &Game, round: usize) -> u8 {
        let dealt = self.word(round).map_or(game, |word| word).rules().lives();
        let extra = game.rules().lives().saturating_sub(dealt);
        let left = game.lives_left();
        let turns = |outcome| {
            game.turns()
                .iter()
                .filter(move |turn| turn.outcome() == outcome)
        };
        let free_hints = turns(Outcome::Hint)
            .chain(turns(Outcome::Clue))
            .filter(|_| game.rules().free_hints());
        let owed = match turns(Outcome::Look).next() {
            Some(_) => left,
            None => extra.saturating_add(free_hints.count().try_into().unwrap_or(u8::MAX)),
        };
        left.saturating_sub(owed).max(left.min(1))
    }

    /// Whose turn it is, when playing together.
    pub(super) fn turn(&self) -> Option<SeatId> {
        if self.header.mode != Mode::Together || self.header.round == 0 {
            return None;
        }
        // The player who had the last turn may have left.
        let next = self
            .present()
            .find(|seat| Some(seat.id) > self.header.last_turn);
        next.or(self.present().next()).map(|seat| seat.id)
    }
}
