//! The body of a request for a new game.

use hangman_core::{Language, Solution};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::http::extract::{parse_language, read_clue};
use crate::service::{GameOptions, Result, free_slips};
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
    /// 6 unless set. An evil game without it picks its own.
    #[schema(minimum = 1, maximum = 26)]
    lives: Option<u8>,
    /// A BCP 47 tag, or a name such as Spanish. There are riddles in en, de, es and fr; it, pt, uk and ar have the first words.
    #[schema(min_length = 2)]
    language: Option<String>,
    /// Whether é and e count as different letters.
    strict_accents: Option<bool>,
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
    /// Spelling: a letter is tried against the first hidden tile alone.
    in_order: Option<bool>,
    /// The first tile shows from the start, unless it is the only one.
    first_letter: Option<bool>,
    /// Holds the clue back until this many lives are gone. Until then a hint gives the clue in place of a letter.
    #[schema(maximum = 255)]
    clue_after: Option<u8>,
    /// Refuses at no cost a letter of a script that the list does not use, and a wrong whole guess with another number of letters.
    free_slips: Option<bool>,
    /// Plays that date's word, and takes no option but the last two. A player's second request gives their first game.
    #[schema(format = Date)]
    pub daily: Option<String>,
}

impl NewGame {
    pub fn suits_daily(&self) -> bool {
        *self
            == Self {
                clue_after: self.clue_after,
                free_slips: self.free_slips,
                ..Self::default()
            }
    }

    pub fn options(self) -> Result<GameOptions> {
        Ok(GameOptions {
            word: self.word.as_deref().map(Solution::lenient).transpose()?,
            clue: read_clue(self.clue.as_deref())?,
            category: self.category,
            difficulty: self.difficulty.map(Into::into),
            lives: self.lives,
            language: parse_language(self.language.as_deref())?,
            first_words: self.first_words == Some(true),
            clue_language: parse_language(self.clue_language.as_deref())?,
            reader: Language::default(),
            seed: self.seed,
            strict_accents: self.strict_accents == Some(true),
            hides_clue: self.show_clue == Some(false),
            is_evil: self.evil == Some(true),
            free_wrong_words: false,
            in_order: self.in_order == Some(true),
            first_letter: self.first_letter == Some(true),
            clue_after: self.clue_after,
            free_slips: free_slips(self.free_slips == Some(true)),
        })
    }
}
