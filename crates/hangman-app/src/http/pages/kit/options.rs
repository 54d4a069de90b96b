//! The options that several forms share, as a browser sends them: text, and empty for "any".

use hangman_core::{FreeSlips, Language};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::browser::{Browser, LONGEST_COOKIE_LIFE};
use super::form::{as_query, filled, parse_filled};
use crate::http::app::App;
use crate::http::extract::parse_language;

use crate::refusal::Field;
use crate::service::{Category, GameOptions, ListKind, Result, StoredGame, bank_languages};
use crate::values::picture::Theme;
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
    pub lives: String,
    pub theme: Option<Theme>,
    pub evil: bool,
    pub no_clue: bool,
    pub clue_at_start: bool,
    pub strict_accents: bool,
    pub in_order: bool,
    pub first_letter: bool,
    pub first_words: bool,
    pub clue_language: String,
    /// The words come from a list of the visitor's own.
    pub own: bool,
    /// That list's id. The first release kept one list for each visitor, and its cookies name none.
    pub list: String,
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

/// The fields of the options' cookie that `T` has.
pub fn from_cookie<T: DeserializeOwned + Default>(browser: &Browser) -> T {
    let saved = browser.cookie(COOKIE).unwrap_or_default();
    serde_urlencoded::from_str(&saved).unwrap_or_default()
}

impl Options {
    /// The options of this browser's last quick game.
    pub fn remembered(browser: &Browser) -> Self {
        from_cookie(browser)
    }

    /// The options that this game was begun with. One from the first release has only the cookie's.
    pub fn of_game(browser: &Browser, stored: &StoredGame) -> Self {
        let own = stored
            .setup
            .as_deref()
            .and_then(|setup| serde_urlencoded::from_str(setup).ok());
        own.unwrap_or_else(|| Self::remembered(browser))
    }

    pub fn to_setup(&self) -> String {
        as_query(self)
    }

    pub fn remember(&self, browser: &mut Browser) {
        let chosen = Self {
            language: self.language_of_category(&browser.app),
            ..self.clone()
        };
        browser.set_cookie(COOKIE, &chosen.to_setup(), "/", LONGEST_COOKIE_LIFE);
    }

    pub fn forget(browser: &mut Browser) {
        browser.remove_cookie(COOKIE, "/");
    }

    /// Without scripts, the list of categories shows those of every language, so the category decides.
    fn language_of_category(&self, app: &App) -> String {
        let Some(category) = filled(&self.category).filter(|_| !self.own && !self.first_words)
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

    pub fn game(&self, browser: &Browser) -> Result<GameOptions> {
        Ok(GameOptions {
            category: filled(&self.category)
                .filter(|_| !self.own)
                .map(String::from),
            difficulty: Level::ALL
                .into_iter()
                .find(|level| level.name() == self.difficulty)
                .map(Into::into),
            lives: parse_filled(Field::Lives, &self.lives)?,
            language: parse_language(filled(&self.language_of_category(&browser.app)))?,
            first_words: self.first_words,
            clue_language: parse_language(filled(&self.clue_language))?,
            reader: browser.messages.language().clone(),
            strict_accents: self.strict_accents,
            hides_clue: self.no_clue,
            is_evil: self.evil,
            in_order: self.in_order,
            first_letter: self.first_letter,
            free_slips: FreeSlips::All,
            ..GameOptions::default()
        })
    }

    pub fn theme(&self, app: &App) -> Theme {
        self.theme.unwrap_or(app.config.theme)
    }
}
