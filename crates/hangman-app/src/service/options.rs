//! How a game is set up from its options.

use hangman_core::words::{Dealer, Difficulty, Entry, first};
use hangman_core::{Clue, FreeSlips, Game, Language, Rules, Solution};

use super::error::Result;
use crate::refusal::Refusal;
use hangman_import::language;

/// A riddle gives its word away, so it waits until this many lives are gone.
const RIDDLE_AFTER: u8 = 3;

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
    pub first_words: bool,
    pub clue_language: Option<Language>,
    /// The interface's language. Clues to the first words are in it, unless another is chosen.
    pub reader: Language,
    pub seed: Option<u64>,
    pub strict_accents: bool,
    pub hides_clue: bool,
    pub is_evil: bool,
    pub free_wrong_words: bool,
    pub in_order: bool,
    pub first_letter: bool,
    pub clue_after: Option<u8>,
    pub free_slips: FreeSlips,
}

/// What the option `free_slips` stands for.
pub fn free_slips(is_on: bool) -> FreeSlips {
    if is_on {
        FreeSlips::All
    } else {
        FreeSlips::None
    }
}

impl GameOptions {
    pub fn dealer(&self) -> Dealer {
        self.seed.map_or_else(Dealer::new, Dealer::with_seed)
    }

    /// Whether the game is not plain Hangman, and so is not ranked and cannot be evil.
    pub fn changes_the_task(&self) -> bool {
        self.in_order || self.first_letter
    }

    /// For a game on the built-in riddles. A word to be spelt needs its clue, and with few lives the
    /// clue must still come in time.
    pub fn hold_riddle_back(&mut self) {
        if self.clue_after.is_none() && !self.in_order {
            let half = self.lives.map_or(RIDDLE_AFTER, |lives| lives / 2);
            self.clue_after = Some(half.min(RIDDLE_AFTER));
        }
    }

    /// For a game on the first words. English serves a reader whose language the table lacks.
    pub fn language_of_clues(&self) -> Language {
        let reader = Some(&self.reader).filter(|reader| first::tag_for(reader).is_some());
        self.clue_language
            .as_ref()
            .or(reader)
            .cloned()
            .unwrap_or_default()
    }

    /// For a game whose words come from elsewhere.
    pub(super) fn check_not_first_words(&self) -> Result<()> {
        if self.first_words {
            Err(Refusal::FirstWordsWithOthers.into())
        } else if self.clue_language.is_some() {
            Err(Refusal::ClueLanguageAlone.into())
        } else {
            Ok(())
        }
    }

    /// Rooms and practice are there to see misspellings, so none is a free slip.
    pub(super) fn for_a_lesson(self) -> Self {
        Self {
            free_slips: self.free_slips.min(FreeSlips::Letters),
            ..self
        }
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
            .with_first_letter(self.first_letter)
            .with_clue_after(self.clue_after.unwrap_or(0))
            .with_free_slips(self.free_slips);
        match self.lives {
            Some(lives) => Ok(rules.with_lives(lives)?),
            None => Ok(rules),
        }
    }

    pub(super) fn start(&self, entry: &Entry, rules: Rules) -> Game {
        let entry = entry.clone();
        Game::new(
            if self.hides_clue {
                entry.without_help()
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
        self.check_not_first_words()?;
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
