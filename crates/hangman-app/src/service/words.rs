//! Where words come from: the banks of riddles, the first words, or the one list that replaces them.

use std::collections::HashMap;
use std::sync::OnceLock;

use hangman_core::words::{self, Dealer, List, first};
use hangman_core::{Game, Language};

use super::error::Result;
use super::options::{BuiltIn, GameOptions, WordSource};
use super::recent::RecentWords;
use super::word_index::{Kind, WordIndex};
use crate::refusal::Refusal;

/// A list is indexed when it is first needed.
type Slot = OnceLock<WordIndex<'static>>;

pub struct Words {
    own: Option<WordIndex<'static>>,
    /// The bank for a game that names no language.
    language: Language,
    banks: HashMap<&'static str, Slot>,
    /// The first words, by the tags of the words and the clues.
    pairs: HashMap<[&'static str; 2], Slot>,
}

impl Default for Words {
    fn default() -> Self {
        let tags = first::languages()
            .flat_map(|words| first::languages().map(move |clues| [words, clues]));
        Self {
            own: None,
            language: Language::default(),
            banks: words::bank_languages()
                .map(|code| (code, Slot::new()))
                .collect(),
            pairs: tags.map(|pair| (pair, Slot::new())).collect(),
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
            own: Some(WordIndex::new(Box::leak(Box::new(list)))),
            ..Self::default()
        }
    }

    pub fn with_default_language(self, language: Option<Language>) -> Self {
        Self {
            language: language.unwrap_or_default(),
            ..self
        }
    }

    pub fn default_language(&self) -> &Language {
        &self.language
    }

    pub fn is_own(&self) -> bool {
        self.own.is_some()
    }

    /// A language's bank.
    pub fn list(&self, language: Option<&Language>) -> Result<&WordIndex<'static>> {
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
        matches!(&options.source, WordSource::BuiltIn(asked) if asked.first_words || stands_in)
    }

    /// Whether such a game is dealt from the built-in riddles, whose clues wait.
    pub fn are_riddles(&self, options: &GameOptions) -> bool {
        let is_a_list = matches!(
            options.source,
            WordSource::Saved(_) | WordSource::Unsaved(_)
        );
        !is_a_list && !self.is_own() && !self.are_first(options)
    }

    /// For a game on the first words. English serves a reader whose language the table lacks.
    pub(super) fn language_of_clues(options: &GameOptions) -> Language {
        match &options.source {
            WordSource::BuiltIn(BuiltIn {
                clue_language: Some(chosen),
                ..
            }) => chosen.clone(),
            _ if first::tag_for(&options.reader).is_some() => options.reader.clone(),
            _ => Language::default(),
        }
    }

    pub fn for_game(&self, options: &GameOptions) -> Result<&WordIndex<'static>> {
        let language = self.language_of(options);
        if self.are_first(options) {
            return self.first_words(language, &Self::language_of_clues(options));
        }
        if let WordSource::BuiltIn(asked) = &options.source {
            asked.check_is_not_first_words()?;
        }
        if let Some(own) = &self.own {
            return Ok(own);
        }
        let (Some((code, slot)), Some(entries)) = (
            self.banks.get_key_value(language.code()),
            words::bank(language),
        ) else {
            return Err(Refusal::NoBank(language.clone()).into());
        };
        Ok(slot.get_or_init(|| {
            WordIndex::of(entries, code.parse().unwrap_or_default(), Kind::Riddles)
        }))
    }

    /// Games for a device to play without the server, each with a clue, and none on a daily word of the year around `today`.
    pub fn deal_for_a_device(
        &self,
        options: &GameOptions,
        today: jiff::civil::Date,
    ) -> Result<Vec<Game>> {
        const WORDS: usize = 600;
        let list = self.for_game(options)?;
        let today = super::daily::day_of(today);
        let days = (today - 31..today + 366)
            .filter(|_| list.kind() == Kind::Riddles && list.language().code() == "en");
        let daily: std::collections::HashSet<&str> =
            days.map(|day| words::daily(day).word().as_str()).collect();
        let mut entries: Vec<&words::Entry> = list
            .select(None, None)?
            .iter()
            .copied()
            .filter(|entry| !daily.contains(entry.word().as_str()))
            .collect();
        if entries.len() < WORDS && list.kind() == Kind::Riddles {
            let is_new =
                |first: &&words::Entry| entries.iter().all(|known| known.word() != first.word());
            let more = first::list(list.language(), Some(&options.reader)).unwrap_or_default();
            entries.extend(
                more.iter()
                    .filter(|first| first.prompt().has_help())
                    .filter(is_new)
                    .collect::<Vec<_>>(),
            );
        }
        Dealer::new().shuffle(&mut entries);
        entries.truncate(WORDS);
        let rules = options
            .rules(list.language())?
            .with_keys_for(entries.iter().map(|entry| entry.word()));
        Ok(entries
            .into_iter()
            .map(|entry| Game::new(entry.clone(), rules.clone()))
            .collect())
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
        // Only the words that are needed are read. That takes a seventh off the time to the first board
        // of `play`, and nearly a third off that of `play --evil`. English needs no extra keys.
        let english = Language::default();
        let rules = options.rules(&english)?;
        if options.is_evil {
            return Ok(Game::evil_in_english(rules, dealer));
        }
        let entry = dealer.deal_from_bank(&english).ok_or(Refusal::EmptyList)?;
        Ok(options.setup.start(entry, rules))
    }

    /// An evil game with fixed lives must compare all lengths, so it does not count.
    fn is_on_all_english_riddles(&self, options: &GameOptions) -> bool {
        matches!(
            options.source,
            WordSource::BuiltIn(BuiltIn {
                clue_language: None,
                ..
            })
        ) && self.are_riddles(options)
            && self.language_of(options).code() == "en"
            && options.category.is_none()
            && options.difficulty.is_none()
            && !(options.is_evil && options.setup.lives.is_some())
    }

    fn first_words(
        &self,
        language: &Language,
        clue_language: &Language,
    ) -> Result<&WordIndex<'static>> {
        let tag_for = |language: &Language| {
            first::tag_for(language).ok_or_else(|| Refusal::NoFirstWords(language.clone()))
        };
        let tags = [tag_for(language)?, tag_for(clue_language)?];
        Ok(self.pairs[&tags].get_or_init(|| {
            let entries = first::list(language, Some(clue_language)).unwrap_or_default();
            WordIndex::of(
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
