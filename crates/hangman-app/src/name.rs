//! The names of players: in accounts, on runs and in rooms.

use std::fmt;
use std::str::FromStr;

use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizer;

use crate::text::is_invisible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug)]
pub enum NameError {
    Length,
    Dots,
    Slash,
    Invisible(char),
}

impl Name {
    pub const MAX_CHARS: usize = 32;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What names are compared by: NFKC case folding.
    pub fn key(&self) -> String {
        let nfkc = ComposingNormalizer::new_nfkc();
        nfkc.normalize(&CaseMapper::new().fold_string(&nfkc.normalize(&self.0)))
            .into_owned()
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("Player".to_owned())
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = text.trim();
        if !(1..=Self::MAX_CHARS).contains(&name.chars().count()) {
            return Err(NameError::Length);
        }
        if let Some(invisible) = name.chars().find(|&character| is_invisible(character)) {
            return Err(NameError::Invisible(invisible));
        }
        if name.contains('/') {
            return Err(NameError::Slash);
        }
        if name.chars().all(|character| character == '.') {
            Err(NameError::Dots)
        } else {
            Ok(Self(name.to_owned()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
