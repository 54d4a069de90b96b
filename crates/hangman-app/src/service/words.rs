//! Where words come from: the banks of riddles, the first words, or the one list that replaces them.

use std::collections::HashMap;
use std::sync::OnceLock;

use hangman_core::words::{self, Dealer, first};
use hangman_core::{Game, Language};

use super::error::Result;
use super::options::GameOptions;
use super::recent::RecentWords;
use super::word_list::{Kind, WordList};
use crate::refusal::Refusal;
use hangman_import::List;

/// A list is indexed when it is first needed.
type Slot = OnceLock<WordList<'static>>;

pub struct Words {
    own: Option<WordList<'static>>,
    /// The bank for a game that names no language.
    language: Language,
    banks: HashMap<&'static str, Slot>,
    /// By the tags of the words and the clues.
    courses: HashMap<[&'static str; 2], Slot>,
}

impl Default for Words {
    fn default() -> Self {
        let pairs = first::languages()
            .flat_map(|words| first::languages().map(move |clues| [words, clues]));
        Self {
            own: None,
            language: Language::default(),
            banks: words::bank_languages()
                .map(|code| (code, Slot::new()))
                .collect(),
            courses: pairs.map(|tags| (tags, Slot::new())).collect(),
        }
    }
}

/// The languages that have riddles, and then those whose first words stand in for them.
pub fn bank_languages() -> impl Iterator<Item = &'static str> {
    let has_riddles = |tag: &str| words::bank_languages().any(|code| tag.starts_with(code));
    words::bank_languages().chain(first::languages().filter(move |tag| !has_riddles(tag)))
}

impl Words {
    /// The list lives as long as the program.
    pub fn own(list: List) -> Self {
        Self {
            own: Some(WordList::new(Box::leak(Box::new(list)))),
            ..Self::default()
        }
    }

    pub fn with_default_language(self, language: Option<Language>) -> Self {
        Self {
            language: language.unwrap_or_default(),
            ..self
        }
    }

    pub fn is_own(&self) -> bool {
        self.own.is_some()
    }

    /// A language's bank.
    pub fn list(&self, language: Option<&Language>) -> Result<&WordList<'static>> {
        self.for_game(&GameOptions {
            language: language.cloned(),
            ..GameOptions::default()
        })
    }

    /// Whether such a game is dealt from the first words.
    pub fn are_first(&self, options: &GameOptions) -> bool {
        let language = self.language_of(options);
        let stands_in = !self.is_own()
            && !self.banks.contains_key(language.code())
            && first::tag_for(language).is_some();
        options.word.is_none() && (options.first_words || stands_in)
    }

    /// Whether such a game is dealt from the built-in riddles, whose clues wait.
    pub fn are_riddles(&self, options: &GameOptions) -> bool {
        !self.is_own() && !self.are_first(options)
    }

    pub fn for_game(&self, options: &GameOptions) -> Result<&WordList<'static>> {
        let language = self.language_of(options);
        if self.are_first(options) {
            return self.course(language, &options.language_of_clues());
        }
        options.check_not_first_words()?;
        if let Some(own) = &self.own {
            return Ok(own);
        }
        let (Some((code, slot)), Some(entries)) = (
            self.banks.get_key_value(language.code()),
            words::bank(language),
        ) else {
            return Err(Refusal::NoBank(language.clone()).into());
        };
        Ok(slot
            .get_or_init(|| WordList::of(entries, code.parse().unwrap_or_default(), Kind::Riddles)))
    }

    /// Deals a game from the list that the options call for.
    pub(super) fn deal(
        &self,
        options: &GameOptions,
        dealer: &mut Dealer,
        recent: Option<&mut RecentWords>,
    ) -> Result<Game> {
        if recent.is_some() || !self.is_on_all_english_riddles(options) {
            return self.for_game(options)?.deal(options, dealer, recent);
        }
        // Reading the whole list would take a quarter of a terminal's start-up. It needs no more keys.
        options.check_not_first_words()?;
        let english = Language::default();
        let rules = options.rules(&english)?;
        if options.is_evil {
            return Ok(Game::evil_in_english(rules, dealer));
        }
        let entry = dealer.deal_from_bank(&english).ok_or(Refusal::EmptyList)?;
        Ok(options.start(&entry, rules))
    }

    /// An evil game with fixed lives must compare all lengths, so it does not count.
    fn is_on_all_english_riddles(&self, options: &GameOptions) -> bool {
        self.are_riddles(options)
            && self.language_of(options).code() == "en"
            && options.category.is_none()
            && options.difficulty.is_none()
            && !(options.is_evil && options.lives.is_some())
    }

    fn course(&self, language: &Language, clue_language: &Language) -> Result<&WordList<'static>> {
        let tag_for = |language: &Language| {
            first::tag_for(language).ok_or_else(|| Refusal::NoFirstWords(language.clone()))
        };
        let tags = [tag_for(language)?, tag_for(clue_language)?];
        Ok(self.courses[&tags].get_or_init(|| {
            let entries = first::list(language, Some(clue_language)).unwrap_or_default();
            WordList::of(
                entries,
                tags[0].parse().unwrap_or_default(),
                Kind::FirstWords,
            )
        }))
    }

    fn language_of<'a>(&'a self, options: &'a GameOptions) -> &'a Language {
        options.language.as_ref().unwrap_or(&self.language)
    }
}
