//! What each column holds.

use std::fmt;
use std::str::FromStr;

use hangman_core::PromptField;
use itertools::Itertools;
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    Word,
    Clue,
    Sentence,
    Article,
    Category,
    Picture,
    Also,
    Ignore,
}

impl Column {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The field of plain text that it fills.
    pub(crate) fn field(self) -> Option<PromptField> {
        match self {
            Self::Sentence => Some(PromptField::Sentence),
            Self::Article => Some(PromptField::Article),
            Self::Category => Some(PromptField::Category),
            Self::Also => Some(PromptField::Also),
            Self::Word | Self::Clue | Self::Picture | Self::Ignore => None,
        }
    }
}

/// From the first column on. With none, the importer chooses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns(pub Vec<Column>);

impl Columns {
    pub(crate) fn all(&self, role: Column) -> impl Iterator<Item = usize> {
        self.0.iter().positions(move |&own| own == role)
    }

    pub(crate) fn first(&self, role: Column) -> Option<usize> {
        self.all(role).next()
    }

    pub(crate) fn set(&mut self, columns: impl IntoIterator<Item = usize>, role: Column) {
        for column in columns {
            self.0.resize(self.0.len().max(column + 1), Column::Ignore);
            self.0[column] = role;
        }
    }

    /// A column that had the role gets this one's old role, so there is always a column of words.
    #[must_use]
    pub fn with(mut self, column: usize, role: Column) -> Self {
        let Some(&old) = self.0.get(column).filter(|&&old| old != role) else {
            return self;
        };
        let holder = self.first(role).filter(|_| role != Column::Ignore);
        let spare = self.first(Column::Clue).or(self.first(Column::Ignore));
        if let Some(heir) = holder.or(spare.filter(|_| old == Column::Word)) {
            self.0[heir] = old;
        }
        self.0[column] = role;
        self
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("name each column as one of {}, such as ignore,word,clue", Column::ALL.iter().join(", "))]
pub struct UnknownColumns;

impl FromStr for Columns {
    type Err = UnknownColumns;

    fn from_str(text: &str) -> Result<Self, UnknownColumns> {
        let roles = text.split(',').map(|name| name.trim().parse());
        match roles.collect::<Result<Vec<_>, _>>() {
            Ok(roles) if roles.contains(&Column::Word) => Ok(Self(roles)),
            _ => Err(UnknownColumns),
        }
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.iter().format(","))
    }
}
