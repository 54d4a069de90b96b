use std::sync::Arc;

use crate::clue::one_line;
use crate::{Clue, Solution};

const LONGEST_CATEGORY: usize = 60;

/// A word of a list, with its clue and category if it has them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) word: Solution,
    pub(super) clue: Option<Clue>,
    pub(super) category: Option<Arc<str>>,
}

impl Entry {
    /// Sets or removes the clue.
    #[must_use]
    pub fn with_clue(self, clue: impl Into<Option<Clue>>) -> Self {
        Self {
            clue: clue.into(),
            ..self
        }
    }

    /// Sets the category, as one line of at most 60 characters. An empty one is none.
    #[must_use]
    pub fn with_category(self, category: &str) -> Self {
        let category: String = one_line(category).chars().take(LONGEST_CATEGORY).collect();
        Self {
            category: (!category.is_empty()).then(|| category.into()),
            ..self
        }
    }

    /// The word or phrase.
    #[must_use]
    pub fn word(&self) -> &Solution {
        &self.word
    }

    /// The clue.
    #[must_use]
    pub fn clue(&self) -> Option<&Clue> {
        self.clue.as_ref()
    }

    /// The category.
    #[must_use]
    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }
}

impl From<Solution> for Entry {
    fn from(word: Solution) -> Self {
        Self {
            word,
            clue: None,
            category: None,
        }
    }
}
