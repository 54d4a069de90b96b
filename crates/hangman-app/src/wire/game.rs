//! A game as programs see it.

use hangman_core::marking::{Slip, Slips};
use hangman_core::solver::{Review, Step};
use hangman_core::{Board, Status};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::messages::Messages;
use crate::service::StoredGame;
use crate::values::notation;
use crate::values::voice::sound_path;

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = Status)]
pub enum StatusName {
    #[serde(rename = "in progress")]
    InProgress,
    #[serde(rename = "won")]
    Won,
    #[serde(rename = "lost")]
    Lost,
}

impl From<Status> for StatusName {
    fn from(status: Status) -> Self {
        match status {
            Status::InProgress => Self::InProgress,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
        }
    }
}

/// `sign` is an apostrophe, hyphen or space.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = Slip)]
pub enum SlipName {
    Accent,
    Article,
    Capital,
    Sign,
}

impl SlipName {
    pub fn all(slips: Slips) -> Vec<Self> {
        let name = |slip| match slip {
            Slip::Accent => Self::Accent,
            Slip::Article => Self::Article,
            Slip::Capital => Self::Capital,
            Slip::Sign => Self::Sign,
        };
        slips.iter().map(name).collect()
    }

    pub fn set(names: &[Self]) -> Slips {
        names.iter().map(|&name| Slip::ALL[name as usize]).collect()
    }
}

/// All that a player may see of a game.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = State)]
pub struct GameState {
    pub id: Uuid,
    /// The characters in upper case with a space between them, and `_` for a hidden letter. This and `progress` are empty while the word is to be written.
    #[schema(example = "_ A _ A _ A")]
    pub word: String,
    /// The wrong letters and whole guesses, in upper case and in order.
    pub incorrect_guesses: Vec<String>,
    /// The lives left.
    pub remaining_attempts: u8,
    pub status: StatusName,
    /// The solution in its own spelling, with `_` for a hidden letter.
    #[schema(example = "_a_a_a")]
    pub progress: String,
    /// Every guess and every letter that a hint gave, in upper case and in order.
    pub guesses: Vec<String>,
    /// The number of moves made. A hint that gave the clue is one, and is not among `guesses`.
    pub moves: usize,
    /// Null while it is held back.
    #[schema(required)]
    pub clue: Option<String>,
    /// An emoji. It is held back with the clue.
    #[schema(required)]
    pub picture: Option<String>,
    /// A noun's article or gender, which is not guessed. Most words have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub article: Option<String>,
    #[schema(required)]
    pub category: Option<String>,
    /// Null until the end.
    #[schema(required)]
    pub answer: Option<String>,
    /// A sentence that uses the word, with a gap for it until the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub sentence: Option<String>,
    /// The address of a recording of the word.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub sound: Option<String>,
    /// Only when the word is written: what alone kept the answer from being exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub slips: Option<Vec<SlipName>>,
    /// Only when the word is written and `first_letter` is on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub first_letter: Option<String>,
    /// The word, to show and hide again: after a look, and in practice before the first move at a word that is new or has nothing else to go on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub study: Option<String>,
}

impl GameState {
    pub fn new(id: Uuid, board: &Board) -> Self {
        Self {
            id,
            word: notation::spaced(board),
            incorrect_guesses: notation::misses(board),
            remaining_attempts: board.lives_left(),
            status: board.status().into(),
            progress: board.progress().to_owned(),
            guesses: notation::guesses(board),
            moves: board.turns().len(),
            clue: board.clue().map(str::to_owned),
            picture: board.picture().map(ToString::to_string),
            article: board.article().map(str::to_owned),
            category: board.category().map(str::to_owned),
            answer: board.answer().map(str::to_owned),
            sentence: board.prompt().sentence().map(String::from),
            sound: board.prompt().sound().map(sound_path),
            slips: board
                .rules()
                .is_writing()
                .then(|| SlipName::all(board.mark().map(|mark| mark.slips).unwrap_or_default())),
            first_letter: board.initial().map(String::from),
            study: board.study().map(|entry| entry.word().to_string()),
        }
    }
}

impl From<&StoredGame> for GameState {
    fn from(stored: &StoredGame) -> Self {
        Self::new(stored.key, &stored.game.board())
    }
}

/// A finished game, move by move.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Review)]
pub struct Reviewed {
    pub items: Vec<ReviewedMove>,
    /// The rest of the list, if there is more.
    #[schema(required)]
    pub next: Option<String>,
    /// From 0 to 100: each guess's chance as a share of the solver's, on average. A lost game is scaled to the lower half, and a game with no miss to the upper.
    pub skill: f64,
    /// The right guesses made, less those to be expected from their chances.
    pub luck: f64,
    /// The best and the worst move, in words.
    pub summary: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ReviewedMove {
    /// In upper case.
    pub guess: String,
    /// The solver's letter, in upper case.
    pub best: String,
    /// How many known words fitted before the guess.
    pub candidates: usize,
    /// The share of them for which the guess was right, from 0 to 1.
    pub chance: f64,
    /// The share of them that hold the solver's letter.
    pub best_chance: f64,
    /// Whether the clue was showing. A right guess is then full skill and no luck.
    pub had_clue: bool,
}

impl Reviewed {
    pub fn new(board: &Board, review: &Review) -> Self {
        let item = |step: &Step| ReviewedMove {
            guess: notation::guess(board, &step.turn),
            best: board.rules().language().upper(&step.best),
            candidates: step.candidates,
            chance: step.chance,
            best_chance: step.best_chance,
            had_clue: step.had_clue,
        };
        Self {
            items: review.steps.iter().map(item).collect(),
            next: None,
            skill: review.skill,
            luck: review.luck,
            summary: Messages::english().review_summary(board, review),
        }
    }
}
