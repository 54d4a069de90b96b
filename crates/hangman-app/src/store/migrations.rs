//! The steps from each format to the next. A released one never changes.

use super::conversions::{Conversion, LETTERS_IN_TILES, UPLOADS};

pub struct Migration {
    /// They run before the SQL, and so on the tables of the format before.
    pub conversions: &'static [&'static [Conversion]],
    pub sqlite: &'static str,
    pub postgres: &'static str,
}

macro_rules! migration {
    ($number:literal $(, $conversions:ident)*) => {
        Migration {
            conversions: &[$($conversions),*],
            sqlite: include_str!(concat!("../../migrations/sqlite/", $number, ".sql")),
            postgres: include_str!(concat!("../../migrations/postgres/", $number, ".sql")),
        }
    };
}

/// A database's format is the number of these that it has had.
pub const MIGRATIONS: &[Migration] = &[
    migration!("0001"),
    migration!("0002"),
    migration!("0003"),
    migration!("0004"),
    migration!("0005"),
    migration!("0006"),
    migration!("0007", UPLOADS, LETTERS_IN_TILES),
    migration!("0008"),
    migration!("0009"),
    migration!("0010"),
    migration!("0011"),
];

impl Migration {
    pub fn conversions(&self) -> impl Iterator<Item = &'static Conversion> + use<> {
        self.conversions.iter().copied().flatten()
    }
}
