//! The rules of Hangman in any alphabet, with words to play and a solver to learn from.
//!
//! ```
//! use hangman_core::{Game, Outcome, Rules, Solution};
//!
//! let mut game = Game::new(Solution::new("hello")?, Rules::default());
//! assert_eq!(game.guess("a")?, Outcome::Miss);
//! assert_eq!(game.guess("l")?, Outcome::Hit);
//! assert_eq!(game.guess("H")?, Outcome::Hit);
//!
//! let board = game.board();
//! assert_eq!(board.progress(), "h_ll_");
//! assert_eq!(board.lives_left(), 5);
//! assert_eq!(board.answer(), None); // until the game is over
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The language decides which letters are the same, and a refused guess is a typed error that
//! costs nothing:
//!
//! ```
//! use hangman_core::{Game, Refusal, Rules, Solution};
//!
//! let spanish = Rules::default().with_language("es".parse()?);
//! let mut game = Game::new(Solution::new("cañón")?, spanish);
//! game.guess("o")?;
//! game.guess("n")?;
//! assert_eq!(game.board().progress(), "___ón"); // ó is an o, but ñ is no n
//!
//! assert!(matches!(game.guess("Ó"), Err(Refusal::AlreadyGuessed(_))));
//! assert_eq!(game.lives_left(), 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Start at | For |
//! |---|---|
//! | [`Game`], [`Board`] | One game, and what its player may see |
//! | [`marking`], [`forms`] | Whether a written answer is right, and what a list means by `father / dad` |
//! | [`simple`] | A smaller interface, for people learning to program |
//! | [`words`] | The built-in banks, dealing, difficulty and the daily word |
//! | [`solver`] | The best next letter, and a review of a finished game |
//! | [`run`], [`story`] | Three rounds for points, and the tale told around them |
//! | [`room`] | Many players on one list |
//! | [`chart`] | A list worked out in advance, for a page that plays it without this library |
//!
//! [`room`], [`run`], [`story`], [`chart`] and [`text`] serve the `hangman` program, and may change
//! with any release. What they have saved still opens.
//!
//! The crate does no I/O, reads no clock and has no async code.

#![warn(missing_docs)]

mod alphabet;
mod board;
mod clue;
mod emoji;
mod game;
mod guess;
mod keyboard;
mod language;
mod letter;
mod mask;
mod memo;
mod moves;
mod prompt;
mod rules;
mod solution;
mod spoilers;
mod tile;
mod turn;

pub mod chart;
pub mod forms;
pub mod marking;
pub mod room;
pub mod run;
pub mod simple;
pub mod solver;
pub mod story;
pub mod text;
pub mod words;

pub use board::{Board, BoardError, Cell, Status};
pub use clue::{Clue, ClueError};
pub use emoji::Emoji;
pub use game::{Game, RestoreError};
pub use guess::{Guess, GuessError};
pub use language::{Language, LanguageError};
pub use moves::Move;
pub use prompt::{Prompt, PromptError, PromptField};
pub use rules::{Exercise, FreeSlips, LivesError, Look, Rules};
pub use solution::{Solution, SolutionError};
pub use turn::{Outcome, Refusal, Turn};
