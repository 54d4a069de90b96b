//! A list's categories and keys, worked out once, and dealing games from it.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use hangman_core::marking::Slips;
use hangman_core::words::{self, Dealer, Difficulty, Entry, List, first};
use hangman_core::{Game, Language, Rules, Solution};

use rustc_hash::FxHashSet;
use unicode_segmentation::UnicodeSegmentation;

use super::error::Result;
use super::options::GameOptions;
use super::recent::RecentWords;
use crate::refusal::Refusal;
use crate::values::notation::category_label;
use crate::values::setup::Setup;

/// A refusal names no more categories than this.
const CATEGORIES_NAMED: usize = 50;
/// A player's progress through this many fits into what a school's platform will keep.
const MOST_IN_A_FILE: usize = 2000;

#[derive(Clone, Debug)]
pub struct Category {
    pub name: String,
    /// How many words it has.
    pub words: usize,
}

/// A category, in lower case, and a difficulty.
type Choice = (Option<String>, Option<Difficulty>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Own,
    Riddles,
    FirstWords,
}

/// A list, and the parts of it that games have asked for.
pub struct WordIndex<'a> {
    entries: &'a [Entry],
    language: Language,
    forgiven: Slips,
    kind: Kind,
    categories: OnceLock<Vec<Category>>,
    /// A few words that between them have every tile of the list.
    key_words: OnceLock<Vec<&'a Solution>>,
    selections: Mutex<HashMap<Choice, Arc<[&'a Entry]>>>,
}

impl<'a> WordIndex<'a> {
    pub fn new(list: &'a List) -> Self {
        Self {
            forgiven: list.forgiven,
            ..Self::of(&list.entries, list.language.clone(), Kind::Own)
        }
    }

    pub(super) fn of(entries: &'a [Entry], language: Language, kind: Kind) -> Self {
        Self {
            entries,
            language,
            forgiven: Slips::USUALLY_FORGIVEN,
            kind,
            categories: OnceLock::new(),
            key_words: OnceLock::new(),
            selections: Mutex::default(),
        }
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    fn has_wide_list(&self) -> bool {
        self.kind == Kind::Riddles && self.language.code() == "en"
    }

    /// The options' rules, with keys for every word of the list.
    pub fn rules(&self, options: &GameOptions) -> Result<Rules> {
        let words = self
            .key_words
            .get_or_init(|| key_words(self.entries.iter()));
        Ok(options
            .rules(&self.language)?
            .with_forgiven(self.forgiven)
            .with_keys_for(words.iter().copied()))
    }

    pub fn categories(&self) -> &[Category] {
        self.categories.get_or_init(|| self.count_categories())
    }

    fn count_categories(&self) -> Vec<Category> {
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
        // A category of the first words goes by its name in any language.
        let own_name = category
            .filter(|_| self.kind == Kind::FirstWords)
            .and_then(|name| first::category(name, &self.language));
        let choice = (
            own_name.or(category).map(|name| name.trim().to_lowercase()),
            difficulty,
        );
        let selections = || {
            self.selections
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        if let Some(selection) = selections().get(&choice) {
            return Ok(selection.clone());
        }
        let is_chosen = |entry: &&Entry| {
            let own = entry.category().map(str::to_lowercase);
            own == choice.0 || own.as_deref().map(category_label) == choice.0.as_deref()
        };
        let mut entries: Vec<&Entry> = self
            .entries
            .iter()
            .filter(|entry| choice.0.is_none() || is_chosen(entry))
            .collect();
        if self.entries.is_empty() {
            return Err(Refusal::EmptyList.into());
        }
        if entries.is_empty() {
            let known = self.categories().iter().take(CATEGORIES_NAMED);
            return Err(Refusal::NoCategory {
                asked: category.unwrap_or_default().to_owned(),
                known: known.map(|category| category.name.clone()).collect(),
            }
            .into());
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
        if self.has_wide_list() {
            let in_bank: FxHashSet<Cow<str>> = known
                .iter()
                .map(|entry| self.language.lower(entry.word().as_str()))
                .collect();
            known.reserve(words::wide().len());
            known.extend(
                words::wide()
                    .iter()
                    .filter(|entry| !in_bank.contains(entry.word().as_str())),
            );
        }
        known
    }

    /// A game on each word, for a page that plays them with no server, and the rules by which they are
    /// then written, if they are. A seed shuffles them.
    pub fn deal_all(&self, options: &GameOptions) -> Result<(Vec<Game>, Option<Rules>)> {
        let mut entries = self
            .select(options.category.as_deref(), options.difficulty)?
            .to_vec();
        if entries.len() > MOST_IN_A_FILE {
            return Err(Refusal::FileTooLong {
                most: MOST_IN_A_FILE,
                words: entries.len(),
            }
            .into());
        }
        if options.seed.is_some() {
            options.dealer().shuffle(&mut entries);
        }
        let writing = options
            .setup
            .write
            .then(|| self.rules(options))
            .transpose()?;
        let rules = self.rules(&GameOptions {
            setup: Setup {
                write: false,
                ..options.setup.clone()
            },
            ..options.clone()
        })?;
        let start = |entry: &Entry| Game::new(options.setup.shown(entry.clone()), rules.clone());
        Ok((entries.into_iter().map(start).collect(), writing))
    }

    /// Deals a game. It avoids the `recent` words as far as the list allows.
    pub(super) fn deal(
        &self,
        options: &GameOptions,
        dealer: &mut Dealer,
        recent: Option<&mut RecentWords>,
    ) -> Result<Game> {
        let rules = self.rules(options)?;
        let entries = self.select(options.category.as_deref(), options.difficulty)?;
        let game = if options.is_evil {
            let is_narrowed = options.category.is_some() || options.difficulty.is_some();
            let mut entries = if is_narrowed {
                entries.to_vec()
            } else {
                self.known()
            };
            if self.has_wide_list() {
                entries.retain(|entry| words::suits_evil_games(entry.word()));
            }
            match options.setup.lives {
                Some(_) => Game::evil_with_fixed_lives(entries, rules, dealer),
                None => Game::evil(entries, rules, dealer),
            }
        } else {
            let entry = match recent {
                // Short words are the hardest, and nobody comes back who has lost to one at once.
                Some(recent) if recent.is_newcomer() && self.kind == Kind::Riddles => {
                    let long: Vec<&Entry> = entries
                        .iter()
                        .copied()
                        .filter(|entry| entry.word().letter_count() >= 5)
                        .collect();
                    recent.pick_fresh(if long.is_empty() { &entries } else { &long }, dealer)
                }
                Some(recent) => recent.pick_fresh(&entries, dealer),
                None => dealer.deal(&entries),
            };
            entry.map(|entry| options.setup.start(entry.clone(), rules))
        };
        Ok(game.ok_or(Refusal::EmptyList)?)
    }
}

/// A few words that between them have every tile of these entries.
pub(super) fn key_words<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<&'a Solution> {
    // Most tiles are one character, and cutting every word into tiles would be slow.
    let mut is_known_tile = vec![false; usize::from(u16::MAX)];
    let mut other_tiles = HashSet::new();
    let has_a_new_tile = |word: &&'a Solution| {
        if word
            .as_str()
            .chars()
            .all(|sign| is_known_tile.get(sign as usize) == Some(&true))
        {
            return false;
        }
        let mut has_new = false;
        for tile in word.as_str().graphemes(true) {
            let sign = tile.parse::<char>().ok();
            has_new |= match sign.and_then(|sign| is_known_tile.get_mut(sign as usize)) {
                Some(is_known) => !std::mem::replace(is_known, true),
                None => other_tiles.insert(tile),
            };
        }
        has_new
    };
    entries.map(Entry::word).filter(has_a_new_tile).collect()
}
