//! The ids of rows, each a type of its own so that none can stand in for another.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use hangman_core::Solution;

use crate::values::secret::{hash, random_id};
use crate::values::setup::Direction;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(super) i64);

        impl $name {
            /// It is random, so that it can be used before its row is stored.
            pub fn generate() -> Self {
                Self(random_id())
            }
        }

        impl Subject for $name {
            fn to_bytes(self) -> Vec<u8> {
                self.0.to_le_bytes().into()
            }

            fn from_bytes(bytes: &[u8]) -> Option<Self> {
                Some(Self(i64::from_le_bytes(bytes.try_into().ok()?)))
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

/// An id as the subject of a link.
pub trait Subject: Sized {
    fn to_bytes(self) -> Vec<u8>;
    fn from_bytes(bytes: &[u8]) -> Option<Self>;
}

ids!(
    PlayerId,
    RoomId,
    ListId,
    EntryId,
    PassId,
    ClassId,
    DeviceId,
    AssignmentId
);

impl ListId {
    /// Stands for the words that are in no saved list: those of a file or a category.
    pub const NONE: Self = Self(0);
}

impl EntryId {
    /// The id of a word that is in no saved list. It is the same wherever the word comes up.
    pub fn of_word(word: &Solution) -> Self {
        let digest = hash(&word.as_str().to_lowercase());
        Self(i64::from_le_bytes(digest.as_chunks().0[0]) & i64::MAX)
    }

    /// The same entry asked the other way round, which is another thing to learn.
    pub fn reversed(self) -> Self {
        Self(self.0.wrapping_neg())
    }

    pub fn direction(self) -> Direction {
        if self.0 < 0 {
            Direction::Reverse
        } else {
            Direction::Forward
        }
    }

    pub fn in_direction(self, direction: Direction) -> Self {
        if self.direction() == direction {
            self
        } else {
            self.reversed()
        }
    }
}

impl PassId {
    /// What the pass shuffles its list by.
    pub fn seed(self) -> u64 {
        self.0.unsigned_abs()
    }
}
