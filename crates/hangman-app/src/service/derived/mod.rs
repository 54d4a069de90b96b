//! What is worked out from the stored facts, and kept for as long as they stay the same.

mod indexed;
mod memory;
mod record;
mod reverse;
mod vocabulary;

pub use indexed::{IndexedList, ListCache, Side, Spelling, is_mend, playable};
pub use memory::{MOST_LOSSES, Memory};
pub use record::{Record, RecordCache, RoomTally, WordRecord};
pub use reverse::{clue_language_of, in_direction, reverse};
pub use vocabulary::{Vocabulary, WordKey};
