//! The JSON shapes that the API and `--json` share. Their text is always English.

mod list;

pub use list::Warning;
