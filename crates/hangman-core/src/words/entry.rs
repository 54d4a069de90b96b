use std::sync::Arc;

use crate::clue::one_line;
use crate::{Clue, Emoji, Language, Solution};

const LONGEST_CATEGORY: usize = 60;
const LONGEST_ARTICLE: usize = 12;

/// A word of a list, with its clue, category, picture and article if it has them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) word: Solution,
    pub(super) clue: Option<Clue>,
    pub(super) category: Option<Arc<str>>,
    /// Boxed, since a list may have a million entries and few have these.
    pub(super) extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Extras {
    picture: Option<Emoji>,
    article: Option<Box<str>>,
    clue_language: Option<Language>,
}

impl Entry {
    /// Changes the word, and keeps all the rest.
    #[must_use]
    pub fn with_word(self, word: Solution) -> Self {
        Self { word, ..self }
    }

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

    /// Sets or removes the picture.
    #[must_use]
    pub fn with_picture(self, picture: impl Into<Option<Emoji>>) -> Self {
        self.with_extras(|extras| extras.picture = picture.into())
    }

    /// Sets a noun's article or gender, as one line of at most 12 characters. An empty one is none.
    #[must_use]
    pub fn with_article(self, article: &str) -> Self {
        let article: String = one_line(article).chars().take(LONGEST_ARTICLE).collect();
        self.with_extras(|extras| extras.article = (!article.is_empty()).then(|| article.into()))
    }

    /// Says which language the clue is in, or that it is not known.
    #[must_use]
    pub fn with_clue_language(self, language: impl Into<Option<Language>>) -> Self {
        self.with_extras(|extras| extras.clue_language = language.into())
    }

    /// Removes the clue and the picture.
    #[must_use]
    pub fn without_help(self) -> Self {
        self.with_clue(None).with_picture(None)
    }

    fn with_extras(self, change: impl FnOnce(&mut Extras)) -> Self {
        let mut extras = self.extras.map(|extras| *extras).unwrap_or_default();
        change(&mut extras);
        Self {
            extras: (extras != Extras::default()).then(|| Box::new(extras)),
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

    /// The language of the clue, where that is known.
    #[must_use]
    pub fn clue_language(&self) -> Option<&Language> {
        self.extras.as_ref()?.clue_language.as_ref()
    }

    /// The category.
    #[must_use]
    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    /// The picture. In a game, a clue that is one emoji serves as one too.
    #[must_use]
    pub fn picture(&self) -> Option<&Emoji> {
        self.extras.as_ref()?.picture.as_ref()
    }

    /// A noun's article or gender, which is shown and not guessed.
    #[must_use]
    pub fn article(&self) -> Option<&str> {
        self.extras.as_ref()?.article.as_deref()
    }
}

impl From<Solution> for Entry {
    fn from(word: Solution) -> Self {
        Self {
            word,
            clue: None,
            category: None,
            extras: None,
        }
    }
}
