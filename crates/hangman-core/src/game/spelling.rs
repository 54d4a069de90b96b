//! Games that are spelt in order, one place after another.

use super::Game;
use crate::mask::{is_among, shown_at_start};
use crate::solution::Places;
use crate::turn::misses_at_this_place;
use crate::{Outcome, Refusal, Turn};

impl Game {
    /// Tries a letter against the first hidden tile, which may also be guessed whole.
    pub(super) fn spell_letter(&self, letter: &str) -> Result<Turn, Refusal> {
        let is_the_letter = |other: &str| self.rules.same_letter(other, letter);
        if misses_at_this_place(&self.turns).any(|miss| is_the_letter(miss.text())) {
            return Err(self.already_guessed(letter));
        }
        let (place, tile) = self.mask.hidden_tiles().next().ok_or(Refusal::GameOver)?;
        let keystrokes = self.rules.keystrokes(tile);
        let to_type = keystrokes
            .get(typed_in_tile(&self.turns)..)
            .unwrap_or_default();
        let (outcome, places): (Outcome, Places) = match to_type {
            [next, _, ..] if is_the_letter(next) => (Outcome::Hit, 0),
            [last] if is_the_letter(last) => (Outcome::Hit, place),
            _ if is_the_letter(tile) => (Outcome::Hit, place),
            _ if self.repeats_given_tile(letter) => return Err(self.already_guessed(letter)),
            _ => (Outcome::Miss, 0),
        };
        Ok(Turn {
            text: letter.into(),
            outcome,
            places,
            found: usize::from(outcome == Outcome::Hit),
        })
    }

    /// Whether a speller who was given the first tile is starting from it all the same. In `llama`
    /// her first `l` counts as the second, so the same holds for her next.
    fn repeats_given_tile(&self, letter: &str) -> bool {
        let solution = &self.mask.solution;
        let given = shown_at_start(solution, &self.rules);
        let Some((_, tile)) = solution.letters().find(|(place, _)| given & place != 0) else {
            return false;
        };
        let keystrokes = self.rules.keystrokes(tile);
        let is_of_tile = |text: &str| {
            self.rules.same_letter(text, tile) || is_among(text, &keystrokes, &self.rules)
        };
        let mut spelt = self
            .turns
            .iter()
            .filter(|turn| turn.outcome.is_right() || turn.outcome == Outcome::Hint);
        is_of_tile(letter) && spelt.all(|turn| is_of_tile(&turn.text))
    }

    /// The tile that these turns have begun to type, if any: its index, and its letters so far.
    pub(super) fn partly_spelt(
        &self,
        shown: Places,
        turns: &[Turn],
    ) -> Option<(usize, Vec<String>)> {
        let mut tiles = self.mask.solution.letters();
        let (place, tile) = tiles.find(|(place, _)| shown & place == 0)?;
        let mut letters = self.rules.keystrokes(tile);
        letters.truncate(typed_in_tile(turns));
        (!letters.is_empty()).then(|| (place.trailing_zeros() as usize, letters))
    }
}

/// How many letters of the first hidden tile have been typed.
fn typed_in_tile(turns: &[Turn]) -> usize {
    let since_last_tile = turns.iter().rev().take_while(|turn| turn.places == 0);
    since_last_tile
        .filter(|turn| turn.outcome == Outcome::Hit)
        .count()
}
