//! What one member may see of a room.

use std::sync::Arc;

use super::header::{Header, Moment, Settings};
use super::member::{Member, SeatId};
use super::rules::Mode;
use super::standings::{Headcount, Standing, Standings};
use super::teams::Team;
use crate::Board;

/// All that one member may see of a room.
///
/// It holds no [`Game`](crate::Game), and nothing in it has an answer that is held back: not even the finished
/// [`Board`] of a player who is out of a race that the others are still playing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct View {
    pub(super) header: Header,
    pub(super) member: Member,
    pub(super) round: usize,
    pub(super) rounds: usize,
    pub(super) is_closed: bool,
    pub(super) is_word_over: bool,
    pub(super) is_late: bool,
    pub(super) can_guess: bool,
    pub(super) can_go_on: bool,
    pub(super) ends_at: Option<Moment>,
    pub(super) turn: Option<SeatId>,
    pub(super) standings: Arc<Standings>,
    pub(super) teams: Arc<[Team]>,
    pub(super) headcount: Headcount,
    pub(super) board: Option<Board>,
    pub(super) answer: Option<Box<str>>,
    pub(super) previous_answer: Option<Box<str>>,
}

impl View {
    /// Whose view it is.
    #[must_use]
    pub fn member(&self) -> Member {
        self.member
    }

    /// How the room is played.
    #[must_use]
    pub fn mode(&self) -> Mode {
        self.header.mode
    }

    /// The current word, from 1, and 0 before the start. In homework it is the member's own.
    #[must_use]
    pub fn round(&self) -> usize {
        self.round
    }

    /// How many words the room has.
    #[must_use]
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// What the host has chosen.
    #[must_use]
    pub fn settings(&self) -> Settings {
        self.header.settings
    }

    /// When the time for the member's word is up, while it runs and once it has run out.
    #[must_use]
    pub fn ends_at(&self) -> Option<Moment> {
        self.ends_at
    }

    /// Whether the word is over for all who play it. In homework that is the member alone.
    #[must_use]
    pub fn is_word_over(&self) -> bool {
        self.is_word_over
    }

    /// Whether the member joined after this word's answer had shown, and waits for the next.
    #[must_use]
    pub fn is_late(&self) -> bool {
        self.is_late
    }

    /// Whether the host has asked that no screen show places, points or who is out.
    #[must_use]
    pub fn hides_standings(&self) -> bool {
        self.header.hides_standings
    }

    /// The teams, by their numbers.
    #[must_use]
    pub fn teams(&self) -> &[Team] {
        &self.teams
    }

    /// How those who have the current word are doing with it.
    #[must_use]
    pub fn headcount(&self) -> Headcount {
        self.headcount
    }

    /// The name of the player who sets a party's current word, unless they have been removed.
    #[must_use]
    pub fn setter(&self) -> Option<&str> {
        self.name_of(self.header.setter()?)
    }

    /// The seat of the player whose turn it is, to guess together or to set a word.
    #[must_use]
    pub fn seat_at_turn(&self) -> Option<SeatId> {
        self.turn.or(self.header.setter())
    }

    /// The member's own row of the standings. The host has none.
    #[must_use]
    pub fn own(&self) -> Option<&Standing> {
        match self.member {
            Member::Host => None,
            Member::Player(seat) => self.standing(seat),
        }
    }

    /// When the room closes by itself.
    #[must_use]
    pub fn deadline(&self) -> Option<Moment> {
        self.header.deadline
    }

    /// Whether the room takes no new player.
    #[must_use]
    pub fn is_locked(&self) -> bool {
        self.header.is_locked
    }

    /// Whether the host has ended the room, or its deadline has passed.
    #[must_use]
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Whether a player sees only their own row of the standings.
    #[must_use]
    pub fn hides_others(&self) -> bool {
        self.header.hides_others
    }

    /// Whether the member may guess now.
    #[must_use]
    pub fn can_guess(&self) -> bool {
        self.can_guess
    }

    /// Whether this player of a party may now take its next step in place of the host: start it, skip
    /// its setter, show the answer or begin the next round.
    #[must_use]
    pub fn can_go_on(&self) -> bool {
        self.can_go_on
    }

    /// The member's name. The host has none.
    #[must_use]
    pub fn you(&self) -> Option<&str> {
        self.own().map(|own| &*own.name)
    }

    /// The name of the player whose turn it is, when playing together.
    #[must_use]
    pub fn turn(&self) -> Option<&str> {
        self.name_of(self.turn?)
    }

    /// The players, in joining order.
    #[must_use]
    pub fn players(&self) -> &[Standing] {
        &self.standings.players
    }

    /// How many of the players have not left.
    #[must_use]
    pub fn present(&self) -> usize {
        self.players().iter().filter(|own| !own.has_left).count()
    }

    /// The players with the most points first, and among equals in joining order.
    pub fn ranking(&self) -> impl Iterator<Item = &Standing> {
        let Standings { players, ranking } = &*self.standings;
        ranking.iter().map(|&index| &players[index])
    }

    /// The member's board, once the room has started. The host of a race has the word untouched.
    #[must_use]
    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// The current word, once the member may know it.
    #[must_use]
    pub fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }

    /// The word that the whole room played before this one.
    #[must_use]
    pub fn previous_answer(&self) -> Option<&str> {
        self.previous_answer.as_deref()
    }

    fn name_of(&self, seat: SeatId) -> Option<&str> {
        self.standing(seat).map(|player| &*player.name)
    }

    fn standing(&self, seat: SeatId) -> Option<&Standing> {
        let players = self.players();
        let index = players.binary_search_by_key(&seat, |player| player.seat);
        Some(&players[index.ok()?])
    }
}
