//! The options that several forms share, as a browser sends them: text, and empty for "any".

use std::collections::BTreeMap;

use hangman_core::Language;
use serde::{Deserialize, Deserializer, Serialize};

use super::browser::{Browser, LONGEST_COOKIE_LIFE};
use super::form::{as_query, filled, parse_filled};
use crate::http::app::App;
use crate::http::extract::parse_language;

use crate::refusal::Field;
use crate::service::{
    BuiltIn, Category, GameOptions, ListKind, Result, SavedList, StoredGame, WordSource,
    bank_languages,
};
use crate::values::picture::Theme;
use crate::values::setup::Setup;
use crate::wire::Level;
use hangman_import::language;

const COOKIE: &str = "options";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are checkboxes")]
pub struct Options {
    pub category: String,
    pub difficulty: String,
    pub language: String,
    /// As it was typed, in place of the setup's.
    pub lives: String,
    pub theme: Option<Theme>,
    pub evil: bool,
    pub clue_at_start: bool,
    pub first_words: bool,
    pub clue_language: String,
    /// The words come from a list of the visitor's own.
    pub own: bool,
    /// That list's id.
    pub list: String,
    #[serde(flatten, deserialize_with = "read_setup")]
    pub setup: Setup,
}

/// Serde hands the fields of a flattened struct over as text, so they are parsed again.
fn read_setup<'de, D: Deserializer<'de>>(fields: D) -> std::result::Result<Setup, D::Error> {
    let fields = BTreeMap::<String, String>::deserialize(fields)?;
    serde_urlencoded::from_str(&as_query(&fields)).map_err(serde::de::Error::custom)
}

/// A language that there are words in.
pub struct Bank<'a> {
    pub tag: String,
    pub name: String,
    pub is_first_words: bool,
    pub categories: &'a [Category],
}

/// The server's default language comes first.
pub fn banks(app: &App) -> Vec<Bank<'_>> {
    let words = app.service.words();
    let others = bank_languages()
        .filter(|_| !words.is_own())
        .map(|tag| tag.parse::<Language>().ok());
    let mut banks: Vec<Bank> = Vec::new();
    for list in std::iter::once(None)
        .chain(others)
        .filter_map(|language| words.list(language.as_ref()).ok())
    {
        let tag = list.language().tag();
        if banks.iter().all(|bank| bank.tag != tag) {
            banks.push(Bank {
                tag: tag.to_owned(),
                name: language::own_name(tag),
                is_first_words: list.kind() == ListKind::FirstWords,
                categories: list.categories(),
            });
        }
    }
    banks
}

impl Options {
    /// The options of this browser's last quick game.
    pub fn remembered(browser: &Browser) -> Self {
        browser
            .cookie(COOKIE)
            .map_or_else(|| Self::at_first(browser), |form| Self::read(Some(&form)))
    }

    /// For a plain game, in the language and with the picture of her last.
    pub fn plain(browser: &Browser) -> Self {
        let Self {
            language,
            theme,
            clue_at_start,
            own,
            first_words,
            ..
        } = Self::remembered(browser);
        let language = if own || first_words {
            Self::at_first(browser).language
        } else {
            language
        };
        Self {
            language,
            theme,
            clue_at_start,
            ..Self::default()
        }
    }

    /// In the reader's language if there are riddles in it, unless the server has been given words or a language.
    pub fn at_first(browser: &Browser) -> Self {
        let (words, own) = (
            browser.app.service.words(),
            browser.messages.language().code(),
        );
        let has_riddles =
            own != "en" && hangman_core::words::bank_languages().any(|code| code == own);
        let is_open = has_riddles && !words.is_own() && words.default_language().code() == "en";
        Self {
            language: if is_open {
                own.to_owned()
            } else {
                String::new()
            },
            ..Self::default()
        }
    }

    /// The options that this game was begun with. A daily word has none, and takes the browser's picture.
    pub fn of_game(browser: &Browser, stored: &StoredGame) -> Self {
        match &stored.form {
            Some(form) => Self::read(Some(form)),
            None => Self::remembered(browser),
        }
    }

    fn read(form: Option<&str>) -> Self {
        serde_urlencoded::from_str(form.unwrap_or_default()).unwrap_or_default()
    }

    pub fn remember(&self, browser: &mut Browser) {
        let chosen = Self {
            language: self.language_of_category(browser),
            ..self.clone()
        };
        browser.set_cookie(COOKIE, &as_query(&chosen), "/", LONGEST_COOKIE_LIFE);
    }

    pub fn forget(browser: &mut Browser) {
        browser.remove_cookie(COOKIE, "/");
    }

    /// Without scripts, the list of categories shows those of every language, so the category decides. If she has
    /// chosen a language as well, that stays, and a category that it lacks is refused.
    fn language_of_category(&self, browser: &Browser) -> String {
        let (app, offered) = (&browser.app, Self::remembered(browser).language);
        let offered =
            filled(&offered).unwrap_or_else(|| app.service.words().default_language().tag());
        let is_chosen = filled(&self.language).is_some_and(|language| language != offered);
        let Some(category) =
            filled(&self.category).filter(|_| !self.own && !self.first_words && !is_chosen)
        else {
            return self.language.clone();
        };
        let having = banks(app)
            .into_iter()
            .filter(|bank| bank.categories.iter().any(|known| known.name == category));
        having
            .min_by_key(|bank| bank.tag != self.language)
            .map_or_else(|| self.language.clone(), |bank| bank.tag)
    }

    /// For a game on that list, or else on the built-in words.
    pub fn game(&self, browser: &Browser, list: Option<SavedList>) -> Result<GameOptions> {
        let built_in = BuiltIn {
            first_words: self.first_words,
            clue_language: parse_language(filled(&self.clue_language))?,
        };
        let setup = Setup {
            lives: parse_filled(Field::Lives, &self.lives)?,
            ..self.setup.clone()
        };
        Ok(GameOptions {
            setup: setup.for_people(false),
            source: built_in.unless(list.map(WordSource::Saved))?,
            category: filled(&self.category)
                .filter(|_| !self.own)
                .map(String::from),
            difficulty: self.difficulty.parse::<Level>().ok().map(Into::into),
            language: parse_language(filled(&self.language_of_category(browser)))?,
            reader: browser.messages.language().clone(),
            is_evil: self.evil,
            seed: None,
            form: Some(as_query(self)),
            avoids_recent_words: true,
        })
    }

    pub fn theme(&self, app: &App) -> Theme {
        self.theme.unwrap_or(app.config.theme)
    }
}
