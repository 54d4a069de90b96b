//! The JSON shapes that the API and `--json` share. Their text is always English.

mod game;
mod list;
mod practice;
mod records;

pub use game::{GameState, Reviewed, SlipName, StatusName};
pub use list::{Category, Level, Warning};
pub use practice::Practice;
pub use records::{HighScore, Ranking, Score, Stats};
