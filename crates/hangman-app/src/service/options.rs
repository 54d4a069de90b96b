//! What a new game is asked to be: where its word comes from, and how it is played.

use hangman_core::words::{Dealer, Difficulty, Entry, List};
use hangman_core::{Clue, Game, Language, Rules, Solution};
use hangman_import::language;

use super::error::Result;
use crate::refusal::Refusal;
use crate::store::{SavedEntry, SavedList};
use crate::values::setup::Setup;

#[derive(Clone, Debug, Default)]
pub struct GameOptions {
    pub setup: Setup,
    pub source: WordSource,
    /// Picks among the source's words. For a word of one's own it is only a label.
    pub category: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub seed: Option<u64>,
    pub is_evil: bool,
    /// Picks the built-in words, and otherwise outranks the source's own language.
    pub language: Option<Language>,
    /// The interface's language. Clues to the first words are in it, unless another is chosen.
    pub reader: Language,
    /// What a browser sent. It is kept with the game, so that the browser can ask for another like it.
    pub form: Option<String>,
    /// Deals no word that the player was dealt lately, as far as the source allows.
    pub avoids_recent_words: bool,
}

#[derive(Clone, Debug)]
pub enum WordSource {
    /// The riddles, the first words, or the list that the program was started with.
    BuiltIn(BuiltIn),
    Own(Solution, Option<Clue>),
    Saved(SavedList),
    /// A list that came with the request, and is not kept apart from what is dealt.
    Unsaved(List),
}

#[derive(Clone, Debug, Default)]
pub struct BuiltIn {
    /// A language that has no riddles gets the first words without this.
    pub first_words: bool,
    pub clue_language: Option<Language>,
}

impl Default for WordSource {
    fn default() -> Self {
        Self::BuiltIn(BuiltIn::default())
    }
}

impl BuiltIn {
    /// The `other` source if there is one, which is refused if the first words were asked for too.
    pub fn unless(self, other: Option<WordSource>) -> Result<WordSource> {
        match other {
            Some(other) => self.check_is_not_first_words().map(|()| other),
            None => Ok(WordSource::BuiltIn(self)),
        }
    }

    pub(super) fn check_is_not_first_words(&self) -> Result<()> {
        if self.first_words {
            Err(Refusal::FirstWordsWithOthers.into())
        } else if self.clue_language.is_some() {
            Err(Refusal::ClueLanguageAlone.into())
        } else {
            Ok(())
        }
    }
}

impl From<Setup> for GameOptions {
    fn from(setup: Setup) -> Self {
        Self {
            setup,
            ..Self::default()
        }
    }
}

impl GameOptions {
    pub fn dealer(&self) -> Dealer {
        self.seed.map_or_else(Dealer::new, Dealer::with_seed)
    }

    /// `language` serves unless the options name a language that exists.
    pub(super) fn rules(&self, language: &Language) -> Result<Rules> {
        if self.is_evil && !self.setup.is_plain_hangman() {
            return Err(Refusal::EvilHasNoSpelling.into());
        }
        if self.setup.write && self.setup.in_order {
            return Err(Refusal::WritingIsNotInOrder.into());
        }
        // The named language is that of a list's words, which in reverse are its clues.
        let is_of_use =
            |named: &&Language| language::is_known(named) && self.setup.direction.is_forward();
        let named = self.language.as_ref().filter(is_of_use);
        Ok(self.setup.rules(named.unwrap_or(language).clone())?)
    }

    /// Only a list has two directions.
    pub(super) fn check_direction(&self) -> Result<()> {
        match self.source {
            WordSource::BuiltIn(_) | WordSource::Own(..) if !self.setup.direction.is_forward() => {
                Err(Refusal::DirectionNeedsList.into())
            }
            _ => Ok(()),
        }
    }

    /// The rules, with keys for every word of the list.
    pub(super) fn rules_for(&self, list: &List<SavedEntry>) -> Result<Rules> {
        Ok(self
            .rules(&list.language)?
            .with_forgiven(list.forgiven)
            .with_keys_for(list.iter().map(Entry::word)))
    }

    /// The game on a word of one's own, by the rules that `adjust` makes of the options'.
    pub(super) fn own_game(
        &self,
        word: &Solution,
        clue: Option<Clue>,
        adjust: fn(Rules) -> Rules,
    ) -> Result<Game> {
        if self.is_evil || self.difficulty.is_some() {
            return Err(Refusal::OwnWordIsNotDealt.into());
        }
        let entry = Entry::from(word.clone())
            .with_clue(clue)
            .with_category(self.category.as_deref().unwrap_or_default());
        let language = language::of_words(&[word.as_str()]).unwrap_or_default();
        let rules = self.rules(&language)?.with_keys_that_hide(word);
        Ok(Game::new(self.setup.shown(entry), adjust(rules)))
    }
}
