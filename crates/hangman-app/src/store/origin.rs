//! Why a game exists, and the columns that say so.

use hangman_core::Solution;
use hangman_core::room::SeatId;

use super::{EntryId, ListId, PassId, Result, Row, Value, params};

/// `share` is the secret that the list's link had when the game was begun.
#[derive(Clone, Debug)]
pub enum Origin {
    /// One game, on a built-in word or the player's own.
    Single,
    /// The word of a date, in days since 1970.
    Daily {
        day: i32,
    },
    /// One game, on some word of a saved list.
    List {
        list: ListId,
        share: Option<String>,
    },
    /// Part of a pass through a saved list.
    Pass {
        pass: PassId,
        lesson: Lesson,
        share: Option<String>,
    },
    Practice(Lesson),
    /// Another try after homework. It counts for nothing, and belongs to its seat.
    SecondTry(SeatId),
}

/// The entry of a list that a game is on.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub list: ListId,
    pub entry: EntryId,
}

impl Lesson {
    /// For a word that is in no saved list.
    pub fn of_word(word: &Solution) -> Self {
        Self {
            list: ListId::NONE,
            entry: EntryId::of_word(word),
        }
    }
}

impl Origin {
    pub fn day(&self) -> Option<i32> {
        match self {
            Self::Daily { day } => Some(*day),
            _ => None,
        }
    }

    pub fn list(&self) -> Option<ListId> {
        match self {
            Self::List { list, .. } => Some(*list),
            _ => Some(self.lesson()?.list),
        }
    }

    pub fn lesson(&self) -> Option<Lesson> {
        match self {
            Self::Pass { lesson, .. } | Self::Practice(lesson) => Some(*lesson),
            _ => None,
        }
    }

    pub fn pass(&self) -> Option<PassId> {
        match self {
            Self::Pass { pass, .. } => Some(*pass),
            _ => None,
        }
    }

    pub fn seat(&self) -> Option<SeatId> {
        match self {
            Self::SecondTry(seat) => Some(*seat),
            _ => None,
        }
    }

    pub fn share(&self) -> Option<&str> {
        match self {
            Self::List { share, .. } | Self::Pass { share, .. } => share.as_deref(),
            _ => None,
        }
    }

    /// The values of `day, list_id, entry_id, pass_id, seat_id, share`.
    pub(super) fn columns(&self) -> Vec<Value> {
        params![
            self.day(),
            self.list(),
            self.lesson().map(|lesson| lesson.entry),
            self.pass(),
            self.seat(),
            self.share()
        ]
    }

    pub(super) fn read(row: &mut Row) -> Result<Self> {
        if let Some(day) = row.take("games.day")? {
            return Ok(Self::Daily { day });
        }
        if let Some(seat) = row.take("games.seat_id")? {
            return Ok(Self::SecondTry(seat));
        }
        let Some(list) = row.take("games.list_id")? else {
            return Ok(Self::Single);
        };
        let share = row.take("games.share")?;
        Ok(
            match (row.take("games.entry_id")?, row.take("games.pass_id")?) {
                (None, _) => Self::List { list, share },
                (Some(entry), Some(pass)) => Self::Pass {
                    pass,
                    lesson: Lesson { list, entry },
                    share,
                },
                (Some(entry), None) => Self::Practice(Lesson { list, entry }),
            },
        )
    }
}
