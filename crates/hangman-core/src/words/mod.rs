//! Word lists, the built-in ones among them, and how words are drawn from them.
//!
//! ```
//! use hangman_core::words::{self, Dealer};
//! use hangman_core::{Game, Language, Rules};
//!
//! let bank = words::bank(&Language::default()).expect("English has a bank");
//! let entry = Dealer::with_seed(7).deal(bank).expect("the bank has words");
//! let game = Game::new(entry.clone(), Rules::default());
//! assert!(game.board().clue().is_some());
//! ```

mod bank;
mod daily;
mod dealer;
mod difficulty;
mod entry;
pub mod first;
mod list;
pub mod spelling;

pub(crate) use bank::evil_words;
pub use bank::{bank, bank_languages, suits_evil_games, wide};
pub use daily::daily;
pub use dealer::Dealer;
pub use difficulty::Difficulty;
pub use entry::Entry;
pub use list::List;
