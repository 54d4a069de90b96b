//! Where words come from, and how a game is set up from its options.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use hangman_core::words::{self, Dealer, Difficulty, Entry};
use hangman_core::{Clue, Game, Language, Rules, Solution};
use serde::{Deserialize, Serialize};

use super::{Error, Result};
use crate::import::List;
use crate::text::quoted;

/// A [`Difficulty`] by its name in options, requests and settings.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum, utoipa::ToSchema,
)]
#[serde(rename_all = "lowercase")]
#[schema(as = Difficulty)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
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

#[derive(Clone, Debug, Default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are independent options"
)]
pub struct GameOptions {
    /// The player's own word, in place of one dealt.
    pub word: Option<Solution>,
    pub clue: Option<Clue>,
    pub category: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub lives: Option<u8>,
    pub language: Option<Language>,
    pub seed: Option<u64>,
    pub strict_accents: bool,
    pub hides_clue: bool,
    pub is_evil: bool,
    pub free_wrong_words: bool,
}

impl GameOptions {
    pub fn dealer(&self) -> Dealer {
        self.seed.map_or_else(Dealer::new, Dealer::with_seed)
    }

    pub(super) fn rules(&self, language: &Language) -> Result<Rules> {
        let rules = Rules::default()
            .with_language(self.language.as_ref().unwrap_or(language).clone())
            .with_strict_accents(self.strict_accents)
            .with_free_wrong_words(self.free_wrong_words);
        self.lives.map_or(Ok(rules.clone()), |lives| {
            rules.with_lives(lives).map_err(Error::invalid)
        })
    }

    pub(super) fn start(&self, entry: &Entry, rules: Rules) -> Game {
        let entry = entry.clone();
        Game::new(
            if self.hides_clue {
                entry.with_clue(None)
            } else {
                entry
            },
            rules,
        )
    }

    /// The game on the player's own word, if there is one.
    pub(super) fn own_game(&self) -> Result<Option<Game>> {
        let Some(word) = &self.word else {
            return if self.clue.is_some() {
                Err(Error::invalid("a clue needs its word"))
            } else {
                Ok(None)
            };
        };
        if self.is_evil || self.difficulty.is_some() {
            return Err(Error::invalid(
                "a game on your own word cannot be evil or have a difficulty",
            ));
        }
        let entry = Entry::from(word.clone())
            .with_clue(self.clue.clone())
            .with_category(self.category.as_deref().unwrap_or_default());
        Ok(Some(self.start(
            &entry,
            self.rules(&Language::of_script(word.as_str()).unwrap_or_default())?,
        )))
    }
}

#[derive(Clone, Debug, Serialize, utoipa::ToSchema)]
pub struct Category {
    pub name: String,
    /// How many words it has.
    pub words: usize,
}

/// A category, in lower case, and a difficulty.
type Choice = (Option<String>, Option<Difficulty>);

/// A list, and the parts of it that games have asked for.
pub struct WordList<'a> {
    entries: &'a [Entry],
    language: Language,
    has_wide_list: bool,
    selections: Mutex<HashMap<Choice, Arc<[&'a Entry]>>>,
}

impl<'a> WordList<'a> {
    pub fn new(list: &'a List) -> Self {
        Self::of(&list.entries, list.language.clone(), false)
    }

    fn of(entries: &'a [Entry], language: Language, has_wide_list: bool) -> Self {
        Self {
            entries,
            language,
            has_wide_list,
            selections: Mutex::default(),
        }
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    pub fn categories(&self) -> Vec<Category> {
        let mut categories: BTreeMap<String, Category> = BTreeMap::new();
        for name in self.entries.iter().filter_map(Entry::category) {
            categories
                .entry(name.to_lowercase())
                .or_insert_with(|| Category {
                    name: name.to_owned(),
                    words: 0,
                })
                .words += 1;
        }
        categories.into_values().collect()
    }

    /// The entries of a category and difficulty. There is at least one.
    pub fn select(
        &self,
        category: Option<&str>,
        difficulty: Option<Difficulty>,
    ) -> Result<Arc<[&'a Entry]>> {
        let choice = (category.map(|name| name.trim().to_lowercase()), difficulty);
        let selections = || {
            self.selections
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        if let Some(selection) = selections().get(&choice) {
            return Ok(selection.clone());
        }
        let is_chosen = |entry: &&Entry| {
            choice.0.is_none() || entry.category().map(str::to_lowercase) == choice.0
        };
        let mut entries: Vec<&Entry> = self.entries.iter().filter(is_chosen).collect();
        if entries.is_empty() {
            let names: Vec<String> = self
                .categories()
                .into_iter()
                .take(50)
                .map(|category| category.name)
                .collect();
            let known = if names.is_empty() {
                "the list has none".to_owned()
            } else {
                format!("there are {}", names.join(", "))
            };
            return Err(Error::invalid(format!(
                "there is no category {}; {known}",
                quoted(category.unwrap_or_default())
            )));
        }
        if let Some(difficulty) = difficulty {
            entries = difficulty.select(
                &entries,
                &Rules::default().with_language(self.language.clone()),
            );
        }
        Ok(selections().entry(choice).or_insert(entries.into()).clone())
    }

    /// All that the solver and evil games know: for the English bank, the wide list too.
    pub fn known(&self) -> Vec<&'a Entry> {
        let mut known: Vec<&Entry> = self.entries.iter().collect();
        if self.has_wide_list {
            let in_bank: std::collections::HashSet<String> = known
                .iter()
                .map(|entry| entry.word().as_str().to_lowercase())
                .collect();
            known.extend(
                words::wide()
                    .iter()
                    .filter(|entry| !in_bank.contains(entry.word().as_str())),
            );
        }
        known
    }

    /// Deals a game. It avoids the `recent` words, newest first, as far as the list allows.
    pub(super) fn deal(
        &self,
        options: &GameOptions,
        dealer: &mut Dealer,
        recent: &[Solution],
    ) -> Result<Game> {
        let rules = options.rules(&self.language)?;
        let entries = self.select(options.category.as_deref(), options.difficulty)?;
        let game = if options.is_evil {
            let is_narrowed = options.category.is_some() || options.difficulty.is_some();
            let entries = if is_narrowed {
                entries.to_vec()
            } else {
                self.known()
            };
            match options.lives {
                Some(_) => Game::evil_with_fixed_lives(entries, rules, dealer),
                None => Game::evil(entries, rules, dealer),
            }
        } else {
            recent
                .iter()
                .take(entries.len() - 1)
                .for_each(|word| dealer.mark_dealt(word));
            dealer
                .deal(&entries)
                .map(|entry| options.start(entry, rules))
        };
        game.ok_or_else(|| Error::invalid("the list is empty"))
    }
}

/// The built-in banks, or the one list that replaces them.
#[derive(Default)]
pub struct Words {
    own: Option<WordList<'static>>,
    /// The bank for a game that names no language.
    language: Language,
    banks: [OnceLock<WordList<'static>>; 8],
}

impl Words {
    /// The list lives as long as the program.
    pub fn own(list: List) -> Self {
        Self {
            own: Some(WordList::new(Box::leak(Box::new(list)))),
            ..Self::default()
        }
    }

    pub fn speaking(self, language: Option<Language>) -> Self {
        Self {
            language: language.unwrap_or_default(),
            ..self
        }
    }

    pub fn is_own(&self) -> bool {
        self.own.is_some()
    }

    pub fn list(&self, language: Option<&Language>) -> Result<&WordList<'static>> {
        if let Some(own) = &self.own {
            return Ok(own);
        }
        let language = language.unwrap_or(&self.language);
        let slot = words::bank_languages()
            .zip(&self.banks)
            .find(|(code, _)| *code == language.code());
        let (Some((code, slot)), Some(entries)) = (slot, words::bank(language)) else {
            let known = words::bank_languages().collect::<Vec<_>>().join(", ");
            return Err(Error::invalid(format!(
                "there are built-in words in {known}, but “{language}” needs a list of your own"
            )));
        };
        Ok(slot
            .get_or_init(|| WordList::of(entries, code.parse().unwrap_or_default(), code == "en")))
    }
}
