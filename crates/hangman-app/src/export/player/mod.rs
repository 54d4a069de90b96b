//! All that the browser's own player looks up. It serves an exported page, a SCORM package and a sitting of practice.

mod chart;
mod pack;
pub(super) mod texts;

pub use chart::Words;
pub use pack::{games, pack, plan};
