//! What the user says that each column holds.

use std::fmt;
use std::str::FromStr;

use hangman_core::PromptField;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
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
    pub const ALL: [Self; 8] = [
        Self::Word,
        Self::Clue,
        Self::Sentence,
        Self::Article,
        Self::Category,
        Self::Picture,
        Self::Also,
        Self::Ignore,
    ];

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
    /// A column that had the role gets this one's old role, so there is always a column of words.
    #[must_use]
    pub fn with(mut self, column: usize, role: Column) -> Self {
        let Some(&old) = self.0.get(column) else {
            return self;
        };
        let holder =
            |wanted| (0..self.0.len()).find(|&other| other != column && self.0[other] == wanted);
        let heir = holder(role).filter(|_| role != Column::Ignore);
        let heir = heir.or_else(|| {
            holder(Column::Clue)
                .or(holder(Column::Ignore))
                .filter(|_| old == Column::Word && role != old)
        });
        if let Some(heir) = heir {
            self.0[heir] = old;
        }
        self.0[column] = role;
        self
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "name each column as word, clue, sentence, article, category, picture, also or ignore, such as ignore,word,clue"
)]
pub struct UnknownColumns;

impl FromStr for Columns {
    type Err = UnknownColumns;

    fn from_str(text: &str) -> Result<Self, UnknownColumns> {
        let roles: Vec<Column> = text
            .split(',')
            .map(|name| name.trim().parse())
            .collect::<Result<_, _>>()
            .map_err(|_| UnknownColumns)?;
        roles
            .contains(&Column::Word)
            .then_some(Self(roles))
            .ok_or(UnknownColumns)
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self
                .0
                .iter()
                .map(Column::to_string)
                .collect::<Vec<_>>()
                .join(","),
        )
    }
}
