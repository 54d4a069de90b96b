//! Evil games, which fix no word until they must.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Game;
use crate::letter::BLANK;
use crate::mask::Mask;
use crate::solver::forced_misses;
use crate::words::{Dealer, Entry};
use crate::{Rules, Solution};

/// Lives beyond what flawless play needs, since people do not know the list by heart.
const SPARE_LIVES: u8 = 2;
/// Bounds the work of a move, and the size of a saved game.
const MOST_WORDS: usize = 5_000;

impl Game {
    /// Starts a game that fixes no word, and after each guess keeps the family of `words` that is
    /// worst for the player. All that it says stays true of the word that it shows in the end.
    ///
    /// It picks one of the commonest lengths, and adds to the rules' lives until good play can
    /// win. Gives `None` if there are no words.
    #[must_use]
    pub fn evil<'a>(
        words: impl IntoIterator<Item = &'a Entry>,
        rules: Rules,
        dealer: &mut Dealer,
    ) -> Option<Self> {
        let shapes = shapes(words, dealer);
        let family = shapes.first()?;
        let needed = forced_misses(family, &rules).saturating_add(1 + SPARE_LIVES);
        let lives = needed.max(rules.lives());
        Self::among(family, rules.with_nearest_lives(lives))
    }

    /// As [`Game::evil`], but with exactly the rules' lives. It picks a length at which they are
    /// enough for good play, or else the length that comes nearest.
    #[must_use]
    pub fn evil_with_fixed_lives<'a>(
        words: impl IntoIterator<Item = &'a Entry>,
        rules: Rules,
        dealer: &mut Dealer,
    ) -> Option<Self> {
        let shapes = shapes(words, dealer);
        let family = shapes
            .iter()
            .min_by_key(|family| forced_misses(family, &rules).max(rules.lives() - 1))?;
        Self::among(family, rules)
    }

    fn among(family: &[&Solution], rules: Rules) -> Option<Self> {
        let (&first, rivals) = family.split_first()?;
        let rivals = rivals.iter().map(|&rival| rival.clone()).collect();
        Some(Self {
            rivals,
            ..Self::new(first.clone(), rules)
        })
    }

    /// Keeps the family that can force the most misses, and among equals the largest.
    pub(super) fn dodge_letter(&mut self, letter: &str) {
        if self.rivals.is_empty() {
            return;
        }
        let mut families: BTreeMap<(bool, String), Vec<&Solution>> = BTreeMap::new();
        for word in self.possible_words() {
            families
                .entry(self.reply_to(letter, word))
                .or_default()
                .push(word);
        }
        let is_last_life = self.lives_left() == 1;
        let worst = families.into_iter().max_by_key(|((is_miss, _), family)| {
            let misses = forced_misses(family, &self.rules).saturating_add(u8::from(*is_miss));
            (*is_miss && is_last_life, misses, family.len(), *is_miss)
        });
        let kept = worst
            .into_iter()
            .flat_map(|(_, family)| family)
            .cloned()
            .collect();
        self.narrow_to(kept);
    }

    /// Calls a whole guess wrong, as long as any other word fits.
    pub(super) fn dodge_word(&mut self, letters: &str) {
        let others = self
            .possible_words()
            .filter(|word| !self.rules.same_word(&word.bare(), letters));
        self.narrow_to(others.cloned().collect());
    }

    pub(super) fn keep_rivals_that_agree_on(&mut self, letter: &str) {
        let reply = self.reply_to(letter, &self.mask.solution);
        let agreeing = self
            .possible_words()
            .filter(|word| self.reply_to(letter, word) == reply);
        self.narrow_to(agreeing.cloned().collect());
    }

    fn possible_words(&self) -> impl Iterator<Item = &Solution> {
        std::iter::once(&self.mask.solution).chain(&self.rivals)
    }

    /// Whether the letter misses this word, and what it shows, accents and capitals included.
    fn reply_to(&self, letter: &str, word: &Solution) -> (bool, String) {
        let places = Mask::new(word.clone()).places_of(letter, &self.rules);
        (places == 0, word.masked(places, BLANK))
    }

    fn narrow_to(&mut self, words: Vec<Solution>) {
        let mut words = words.into_iter();
        if let Some(first) = words.next() {
            self.mask.solution = first;
            self.rivals = words.collect();
        }
    }
}

/// The words by their empty board, shuffled: the commonest boards first, then rarer ones.
fn shapes<'a>(
    words: impl IntoIterator<Item = &'a Entry>,
    dealer: &mut Dealer,
) -> Vec<Vec<&'a Solution>> {
    let mut by_shape: BTreeMap<String, Vec<&Solution>> = BTreeMap::new();
    for word in words.into_iter().map(Entry::word) {
        by_shape
            .entry(word.masked(0, BLANK))
            .or_default()
            .push(word);
    }
    let mut shapes: Vec<_> = by_shape.into_values().collect();
    let largest = shapes.iter().map(Vec::len).max().unwrap_or(0);
    shapes.retain(|family| family.len() * 10 >= largest);
    dealer.shuffle(&mut shapes);
    shapes.sort_by_key(|family| Reverse(family.len() * 3 >= largest * 2));
    for family in &mut shapes {
        dealer.shuffle(family);
        family.truncate(MOST_WORDS);
    }
    shapes
}
