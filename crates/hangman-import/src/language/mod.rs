//! Languages as people name them, and as a list's words show them.

mod detect;
mod names;

pub(crate) use detect::{have_foreign_letters, without_article};
pub use detect::{is_written_in, of_clues, of_words};
pub use names::{is_known, label, name, named, offered, own_name, parse, tagged};
