use hangman_core::words::Difficulty;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::messages::{Messages, OptionStyle};
use crate::service;
use hangman_import as import;

/// A [`Difficulty`] by its name in options, requests and settings.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    ToSchema,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[schema(as = Difficulty)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn difficulty(self) -> Difficulty {
        self.into()
    }
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Normal => Self::Normal,
            Level::Hard => Self::Hard,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Category {
    pub name: String,
    /// How many words it has.
    pub words: usize,
}

impl From<&service::Category> for Category {
    fn from(category: &service::Category) -> Self {
        Self {
            name: category.name.clone(),
            words: category.words,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Warning {
    /// The line or row, from 1.
    pub line: usize,
    pub message: String,
}

impl Warning {
    pub fn all(messages: Messages, warnings: &[import::Warning], style: OptionStyle) -> Vec<Self> {
        let worded = |warning: &import::Warning| Self {
            line: warning.line,
            message: messages.warning(warning, style),
        };
        warnings.iter().map(worded).collect()
    }
}
