//! How a game is set up from its options.

use hangman_core::words::{Dealer, Difficulty, Entry};
use hangman_core::{Clue, Game, Language, Rules, Solution};

use super::error::Result;
use crate::language;
use crate::refusal::Refusal;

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
    pub in_order: bool,
    pub first_letter: bool,
}

impl GameOptions {
    pub fn dealer(&self) -> Dealer {
        self.seed.map_or_else(Dealer::new, Dealer::with_seed)
    }

    /// Whether the game is not plain Hangman, and so is not ranked and cannot be evil.
    pub fn changes_the_task(&self) -> bool {
        self.in_order || self.first_letter
    }

    /// `language` serves unless the options name a language that exists.
    pub(super) fn rules(&self, language: &Language) -> Result<Rules> {
        if self.is_evil && self.changes_the_task() {
            return Err(Refusal::EvilHasNoSpelling.into());
        }
        let named = self
            .language
            .as_ref()
            .filter(|named| language::is_known(named));
        let rules = Rules::default()
            .with_language(named.unwrap_or(language).clone())
            .with_strict_accents(self.strict_accents)
            .with_free_wrong_words(self.free_wrong_words)
            .with_in_order(self.in_order)
            .with_first_letter(self.first_letter);
        match self.lives {
            Some(lives) => Ok(rules.with_lives(lives)?),
            None => Ok(rules),
        }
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
                Err(Refusal::ClueWithoutWord.into())
            } else {
                Ok(None)
            };
        };
        if self.is_evil || self.difficulty.is_some() {
            return Err(Refusal::OwnWordIsNotDealt.into());
        }
        let entry = Entry::from(word.clone())
            .with_clue(self.clue.clone())
            .with_category(self.category.as_deref().unwrap_or_default());
        let language = language::of_words(&[word.as_str()]).unwrap_or_default();
        Ok(Some(self.start(&entry, self.rules(&language)?)))
    }
}
