//! The body of a request for a new game.

use hangman_core::Solution;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::http::extract::{parse_language, read_clue};
use crate::refusal::Refusal;
use crate::service::{BuiltIn, GameOptions, Result, SavedList, WordSource};
use crate::values::setup::Setup;
use crate::wire::Level;

#[derive(Default, PartialEq, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"category": "animals"}))]
pub struct NewGame {
    /// Your own word or phrase, in place of one that the server deals.
    #[schema(min_length = 1)]
    word: Option<String>,
    /// The clue to your own word. The answer in it is masked.
    clue: Option<String>,
    /// One of `/categories`; or a label for your own word.
    category: Option<String>,
    difficulty: Option<Level>,
    /// A BCP 47 tag, or a name such as Spanish. There are riddles in en, de, es and fr; it, pt, uk and ar have the first words.
    #[schema(min_length = 2)]
    language: Option<String>,
    /// True unless set.
    show_clue: Option<bool>,
    /// The same seed deals the same word from the same list.
    seed: Option<u64>,
    /// Deals from one of the caller's saved lists. Such a game is not ranked.
    pub list_id: Option<String>,
    /// Deals from the first words, in en-GB, en-US, de, fr, es, it, pt, uk or ar. Such a game is not ranked.
    first_words: Option<bool>,
    /// The language of the clues to the first words. English unless set.
    #[schema(min_length = 2)]
    clue_language: Option<String>,
    /// The game fixes no word, and dodges the guesses.
    evil: Option<bool>,
    /// Plays that date's word, and takes no option but `clue_after` and `free_slips`. A player's second request gives their first game.
    #[schema(format = Date)]
    pub daily: Option<String>,
}

impl NewGame {
    /// `list` is the one that `list_id` names.
    pub fn options(self, mut setup: Setup, list: Option<SavedList>) -> Result<GameOptions> {
        setup.no_clue = self.show_clue == Some(false);
        let word = self.word.as_deref().map(Solution::lenient).transpose()?;
        let other = match (word, read_clue(self.clue.as_deref())?, list) {
            (Some(word), clue, None) => Some(WordSource::Own(word, clue)),
            (None, None, list) => list.map(WordSource::Saved),
            (None, Some(_), None) => return Err(Refusal::ClueWithoutWord.into()),
            (.., Some(_)) => return Err(Refusal::OwnWordIsNotListed.into()),
        };
        let built_in = BuiltIn {
            first_words: self.first_words == Some(true),
            clue_language: parse_language(self.clue_language.as_deref())?,
        };
        Ok(GameOptions {
            setup,
            source: built_in.unless(other)?,
            category: self.category,
            difficulty: self.difficulty.map(Into::into),
            seed: self.seed,
            is_evil: self.evil == Some(true),
            language: parse_language(self.language.as_deref())?,
            ..GameOptions::default()
        })
    }
}
