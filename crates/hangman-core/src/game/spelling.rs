//! Games that are spelt in order, one place after another.

use super::Game;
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
            _ => (Outcome::Miss, 0),
        };
        Ok(Turn {
            text: letter.into(),
            outcome,
            places,
            found: usize::from(outcome == Outcome::Hit),
        })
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
