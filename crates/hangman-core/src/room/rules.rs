//! The modes, and why a room may refuse a command.

use crate::{Board, Outcome};

/// How a room is played. As text it is its name in lower case, which never changes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[non_exhaustive]
#[strum(serialize_all = "kebab-case")]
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
    /// The player has left, and must come back first.
    #[error("you have left this room")]
    HasLeft,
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
