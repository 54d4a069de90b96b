//! What one member may see of a room. Each change makes a view for every member, so views share
//! their parts and put off work until they are shown.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use hangman_core::room::Mode;
use hangman_core::{Board, Game, Status};
use jiff::Timestamp;
use serde_json::value::RawValue;
use uuid::Uuid;

use crate::picture::Theme;
use crate::secret::hash;
use crate::service::State;
use crate::store::SeatId;

/// A player as the others see them: never with a letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub name: String,
    pub points: usize,
    /// For the host alone, and not where the board is shared.
    pub progress: Option<Progress>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub round: usize,
    pub status: Status,
    pub lives: u8,
    pub shown: usize,
    pub letters: usize,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct RoomView {
    pub code: String,
    pub mode: Mode,
    pub theme: Theme,
    pub is_challenge: bool,
    pub is_locked: bool,
    pub is_closed: bool,
    pub deadline: Option<Timestamp>,
    pub round: usize,
    pub rounds: usize,
    /// The member's name; the host has none.
    pub you: Option<String>,
    pub players: Arc<Standings>,
    pub turn: Option<String>,
    pub can_guess: bool,
    /// It holds the solution, so only its board gets out.
    pub(super) game: Option<Arc<Game>>,
    pub(super) board_id: (i64, SeatId),
    pub answer: Option<String>,
    pub previous_answer: Option<String>,
}

impl RoomView {
    /// Whoever shows it must take the answer from `answer`, never from the board.
    pub fn board(&self) -> Option<Board> {
        self.game.as_deref().map(Game::board)
    }

    pub fn state(&self) -> Option<State> {
        let board = self.board()?;
        let digest = hash(&format!("{:?} {}", self.board_id, self.round));
        let id: Uuid = uuid::Builder::from_random_bytes(std::array::from_fn(|index| digest[index]))
            .into_uuid();
        Some(State {
            answer: self.answer.clone().filter(|_| board.status().is_over()),
            ..State::new(id, &board)
        })
    }
}

/// The players in joining order.
#[derive(Debug)]
pub struct Standings {
    players: Vec<Standing>,
    json: OnceLock<Option<Box<RawValue>>>,
}

impl Standings {
    pub(super) fn new(players: Vec<Standing>) -> Self {
        Self {
            players,
            json: OnceLock::new(),
        }
    }

    /// The list as JSON, which only the first of a room's streams has to `write`.
    pub fn json(
        &self,
        write: impl FnOnce(&[Standing]) -> Option<Box<RawValue>>,
    ) -> Option<&RawValue> {
        self.json.get_or_init(|| write(self)).as_deref()
    }
}

impl Deref for Standings {
    type Target = [Standing];

    fn deref(&self) -> &[Standing] {
        &self.players
    }
}

impl PartialEq for Standings {
    fn eq(&self, other: &Self) -> bool {
        self.players == other.players
    }
}
