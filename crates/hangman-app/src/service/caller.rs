//! Who asks, and whose a new game is.

use hangman_core::Game;
use hangman_core::room::SeatId;
use jiff::Timestamp;
use jiff::tz::Offset;
use uuid::Uuid;

use super::error::Result;
use crate::refusal::Refusal;
use crate::store::{Access, Origin, Player, PlayerId, Pupil, SignedIn, StoredGame};

/// Who makes a request. A front end finds out once, by `Players::authenticate`.
#[derive(Clone, Debug)]
pub enum Caller {
    /// They sent no token.
    Anonymous,
    /// They sent a token that nobody has.
    Unknown,
    Player(Player),
    Pupil(SignedIn),
    /// They hold the key to this one game or run, from a reminder.
    GameKey(Uuid),
    /// The holder of a seat in a room, with the time if their name was only tapped.
    Seat {
        seat: SeatId,
        tapped_at: Option<Timestamp>,
    },
    Terminal,
}

impl Caller {
    pub fn player(&self) -> Result<&Player> {
        match self {
            Self::Player(player) => Ok(player),
            Self::Pupil(_) => Err(Refusal::NotForPupils.into()),
            _ => Err(Refusal::Unauthorized.into()),
        }
    }

    /// A player or a pupil.
    pub(super) fn learner(&self) -> Result<Owner<'_>> {
        match self {
            Self::Pupil(signed_in) => Ok(Owner::Pupil(&signed_in.pupil)),
            _ => self.player().map(Owner::Player),
        }
    }
}

/// Whose a new game is.
#[derive(Clone, Copy, Debug)]
pub enum Owner<'a> {
    Nobody,
    Player(&'a Player),
    Pupil(&'a Pupil),
    Profile(PlayerId),
}

impl Owner<'_> {
    pub(super) fn id(self) -> Option<PlayerId> {
        match self {
            Self::Nobody => None,
            Self::Player(player) => Some(player.id),
            Self::Pupil(pupil) => Some(pupil.id),
            Self::Profile(id) => Some(id),
        }
    }

    /// That of their device's clock, as last known.
    pub(super) fn offset(self) -> Option<Offset> {
        match self {
            Self::Player(player) => player.offset,
            Self::Pupil(pupil) => pupil.offset,
            Self::Nobody | Self::Profile(_) => None,
        }
    }

    /// An unranked game of this owner's, not yet stored.
    pub(super) fn new_game(self, origin: Origin, game: Game, now: Timestamp) -> StoredGame {
        let access = match self {
            Self::Nobody if origin.seat().is_some() => Access::Token,
            Self::Nobody => Access::Anyone,
            Self::Player(player) if !player.has_token => Access::OpenAccount,
            Self::Player(_) | Self::Pupil(_) => Access::Token,
            Self::Profile(_) => Access::Terminal,
        };
        StoredGame {
            key: Uuid::new_v4(),
            player: self.id(),
            access,
            is_ranked: false,
            is_evil: false,
            origin,
            form: None,
            game,
            played_at: now,
            version: 0,
        }
    }
}
