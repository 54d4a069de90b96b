//! Slips of the hand, which the rules may refuse at no cost.

use icu_properties::props::Script;

use super::Game;
use crate::letter::script_of;
use crate::marking::with_articles;
use crate::{Exercise, FreeSlips, Guess, GuessError, Solution};

impl Game {
    /// It goes only by what the board and its keys show, so a refusal tells the player nothing new.
    pub(super) fn check_for_slip(&self, guess: &Guess) -> Result<(), GuessError> {
        match self.rules.free_slips() {
            _ if self.rules.is_writing() => Ok(()),
            FreeSlips::Letters | FreeSlips::All if guess.is_letter() => {
                self.check_script(guess.as_str())
            }
            FreeSlips::All if self.rules.exercise() == Exercise::Guessing => {
                self.check_length(guess)
            }
            _ => Ok(()),
        }
    }

    fn check_script(&self, letter: &str) -> Result<(), GuessError> {
        let Some(first) = letter.chars().next() else {
            return Ok(());
        };
        let script = script_of(first);
        let has_script = |text: &str| text.chars().any(|own| script_of(own) == script);
        let is_used = matches!(script, Script::Common | Script::Inherited)
            || has_script(self.mask.solution.as_str())
            || self.rules.has_own_key(letter)
            || self.rules.keyboard().iter().any(|key| has_script(key));
        if is_used {
            Ok(())
        } else {
            Err(GuessError::OtherScript(first))
        }
    }

    fn check_length(&self, guess: &Guess) -> Result<(), GuessError> {
        let solution = &self.mask.solution;
        let letters = solution.letter_count();
        // STRASSE is longer than Straße, and right all the same.
        let lengths = with_articles(self.prompt.article(), solution.as_str())
            .filter_map(|text| Some(Solution::lenient(&text).ok()?.letter_count()));
        let own = self.rules.adapt(&guess.text).letter_count();
        if lengths.chain([letters]).any(|length| length == own) || self.is_answer(&guess.text) {
            Ok(())
        } else {
            Err(GuessError::OtherLength(letters))
        }
    }
}
