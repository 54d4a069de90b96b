//! The modes, and who may do what in each.

use crate::{Board, Outcome};

/// How a room is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Everyone has their own board of the same word, and the host moves on.
    Race,
    /// One board, on which the players take turns.
    Together,
    /// Each player goes through the list at their own pace.
    Homework,
    /// The players take turns to set the word, and the others race on it.
    Party,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Race, Self::Together, Self::Homework, Self::Party];

    /// A name in lower case that never changes, for files and protocols.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Race => "race",
            Self::Together => "together",
            Self::Homework => "homework",
            Self::Party => "party",
        }
    }

    /// The mode of that [name](Mode::name).
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.name() == name)
    }

    /// The points for the last move on a board, when `earlier_solvers` solved the word before.
    ///
    /// A solved word earns 100 for each life left, and in a race or party 50 more for the first solver, 5
    /// fewer for each after. Together, each right guess earns its player 100.
    #[must_use]
    pub fn points(self, board: &Board, earlier_solvers: usize) -> usize {
        let was_right = board
            .turns()
            .last()
            .map(crate::Turn::outcome)
            .is_some_and(Outcome::is_right);
        match (self, board.score().map(usize::from)) {
            (Self::Together, _) => 100 * usize::from(was_right),
            (Self::Race | Self::Party, Some(lives)) => {
                100 * lives + 50_usize.saturating_sub(5 * earlier_solvers)
            }
            (Self::Homework, Some(lives)) => 100 * lives,
            (_, None) => 0,
        }
    }
}

/// Who is asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Whoever made the room.
    Host,
    /// A player; in [`Mode::Together`], the one whose turn it is.
    Player,
    /// A player in [`Mode::Together`] whose turn it is not.
    Waiting,
}

/// Why a room does not allow something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RoomRefusal {
    /// A player asked for what is the host's.
    #[error("only the host can do that")]
    HostOnly,
    /// The host asked for what is a player's.
    #[error("only a player can do that")]
    PlayerOnly,
    /// It is another player's turn.
    #[error("it is not your turn")]
    NotYourTurn,
    /// There is no word yet.
    #[error("the first word has not been dealt yet")]
    NotStarted,
    /// The request was meant for another round.
    #[error("the room has moved on to another word")]
    StaleRound,
    /// In homework, the current word is still open.
    #[error("finish this word first")]
    WordUnfinished,
    /// The list is used up.
    #[error("that was the last word")]
    NoMoreWords,
    /// The host ended the room, or its deadline passed.
    #[error("the room is closed")]
    Closed,
    /// The room takes no new player for now.
    #[error("the host has locked this room")]
    Locked,
    /// The room has all the players that it takes.
    #[error("this room is full")]
    Full,
    /// The seat has been removed.
    #[error("there is no such player")]
    NoSeat,
    /// The room's mode has no turns to skip.
    #[error("only a party or a room that plays together has turns")]
    NoTurns,
    /// The player may not ask for hints.
    #[error("this room has no hints")]
    NoHints,
    /// The time for the word has run out.
    #[error("the time for this word is up")]
    TimeIsUp,
    /// The player joined after the answer had shown.
    #[error("this word is over; wait for the next")]
    WordIsOver,
    /// In a party, the setter tried to guess.
    #[error("you have set this word, so the others guess it")]
    OwnWord,
    /// A word was offered where none is wanted: outside a party, or a second for one round.
    #[error("no word is wanted now")]
    NoWordWanted,
    /// A party cannot begin with fewer than two players.
    #[error("a party needs two players")]
    TooFewPlayers,
    /// The room has no team of that number.
    #[error("there is no such team")]
    NoTeam,
    /// The teams cannot change once the room has begun.
    #[error("the teams are fixed once the room has begun")]
    TeamsAreFixed,
}

/// The checks on one member's moves, for callers who keep seats and boards in their own way.
/// In homework, the round is that player's own.
///
/// ```
/// use hangman_core::room::{Mode, Role, Room, RoomRefusal};
///
/// let room = Room::new(Mode::Race, 2).at_round(1);
/// assert_eq!(room.check_guess(Role::Player, None), Ok(()));
/// assert_eq!(room.next_round(Role::Player, None, false), Err(RoomRefusal::HostOnly));
/// assert_eq!(room.next_round(Role::Host, Some(1), false), Ok(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    mode: Mode,
    round: usize,
    rounds: usize,
    is_closed: bool,
}

impl Room {
    /// A room of that many words, before the first.
    #[must_use]
    pub fn new(mode: Mode, rounds: usize) -> Self {
        Self {
            mode,
            round: 0,
            rounds,
            is_closed: false,
        }
    }

    /// The room at a later round.
    #[must_use]
    pub fn at_round(self, round: usize) -> Self {
        Self { round, ..self }
    }

    /// The room closed or open. A closed room takes no move.
    #[must_use]
    pub fn closed(self, is_closed: bool) -> Self {
        Self { is_closed, ..self }
    }

    /// Checks that this member may guess now, in the round that they `meant` if they named one.
    ///
    /// # Errors
    /// If they may not.
    pub fn check_guess(self, role: Role, meant: Option<usize>) -> Result<(), RoomRefusal> {
        if role == Role::Host && self.mode != Mode::Together {
            return Err(RoomRefusal::PlayerOnly);
        }
        self.check_round(meant)?;
        match role {
            _ if self.round == 0 => Err(RoomRefusal::NotStarted),
            Role::Waiting => Err(RoomRefusal::NotYourTurn),
            Role::Host | Role::Player => Ok(()),
        }
    }

    /// The round that this member moves on to.
    ///
    /// # Errors
    /// If it is not theirs to move on, not yet, or there is no next word.
    pub fn next_round(
        self,
        role: Role,
        meant: Option<usize>,
        word_is_finished: bool,
    ) -> Result<usize, RoomRefusal> {
        let is_homework = self.mode == Mode::Homework;
        match role {
            Role::Host if is_homework => return Err(RoomRefusal::PlayerOnly),
            Role::Player | Role::Waiting if !is_homework => return Err(RoomRefusal::HostOnly),
            _ => self.check_round(meant)?,
        }
        if is_homework && self.round > 0 && !word_is_finished {
            return Err(RoomRefusal::WordUnfinished);
        }
        if self.round < self.rounds {
            Ok(self.round + 1)
        } else {
            Err(RoomRefusal::NoMoreWords)
        }
    }

    /// Whether a finished board may show its answer. A race keeps it until nobody plays it.
    #[must_use]
    pub fn shows_answer(self, everyone_has_finished: bool) -> bool {
        !matches!(self.mode, Mode::Race | Mode::Party) || everyone_has_finished || self.is_closed
    }

    /// Whether a board of that round, if it is still open, counts as unsolved.
    #[must_use]
    pub fn has_left_behind(self, round: usize) -> bool {
        round < self.round || (round == self.round && self.is_closed)
    }

    pub(super) fn check_round(self, meant: Option<usize>) -> Result<(), RoomRefusal> {
        match meant {
            _ if self.is_closed => Err(RoomRefusal::Closed),
            Some(meant) if meant != self.round => Err(RoomRefusal::StaleRound),
            _ => Ok(()),
        }
    }
}

/// Whose turn follows that of `last`, among seats in joining order. `last` may have left.
#[must_use]
pub fn next_turn<Seat: Ord + Copy>(seats: &[Seat], last: Option<Seat>) -> Option<Seat> {
    seats
        .iter()
        .find(|&&seat| Some(seat) > last)
        .or(seats.first())
        .copied()
}
