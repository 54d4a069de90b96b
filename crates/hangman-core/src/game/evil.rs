//! Evil games, which fix no word until they must.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::Game;
use crate::letter::BLANK;
use crate::mask::{Mask, Reply};
use crate::solver::forced_misses;
use crate::words::{Dealer, Entry, evil_words};
use crate::{Exercise, Rules, Solution};

/// Lives beyond what flawless play needs, since people do not know the list by heart.
const SPARE_LIVES: u8 = 2;
/// Bounds the work of a move, and the size of a saved game.
const MOST_WORDS: usize = 5_000;
/// The lengths that `shapes` keeps of the built-in English words, and those that it puts first.
const ENGLISH_LENGTHS: RangeInclusive<usize> = 3..=13;
const COMMONEST_ENGLISH_LENGTHS: RangeInclusive<usize> = 5..=10;

/// All that a letter shows of a word: whether it misses, the tiles that it uncovers with their
/// accents and capitals, where it stands, and what shows of the tiles that stay hidden.
type Seen = (bool, String, Reply, Vec<(usize, Vec<String>)>);

impl Game {
    /// Starts a game that fixes no word, and after each guess keeps the family of `words` that is
    /// worst for the player. All that it says stays true of the word that it shows in the end.
    ///
    /// It picks one of the commonest lengths, and adds to the rules' lives until good play can
    /// win. It has no word to spell in order or to give the first letter of, so it ignores those
    /// two rules. Gives `None` if there are no words.
    #[must_use]
    pub fn evil<'a>(
        words: impl IntoIterator<Item = &'a Entry>,
        rules: Rules,
        dealer: &mut Dealer,
    ) -> Option<Self> {
        let words: Vec<&Entry> = words.into_iter().collect();
        let family = shapes(&words, &rules, dealer).into_iter().next()?;
        Some(Self::with_fair_lives(owned(family), rules)?.with_category_of(&words))
    }

    /// As [`Game::evil`] on all the built-in English words that
    /// [suit it](crate::words::suits_evil_games). It starts much sooner, since it reads only those
    /// of one length.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "the words are built in")]
    pub fn evil_in_english(rules: Rules, dealer: &mut Dealer) -> Self {
        let mut lengths: Vec<usize> = ENGLISH_LENGTHS.collect();
        dealer.shuffle(&mut lengths);
        lengths.retain(|length| COMMONEST_ENGLISH_LENGTHS.contains(length));
        let mut family = evil_words(lengths[0]);
        dealer.shuffle(&mut family);
        Self::with_fair_lives(family, rules).expect("a common length has words")
    }

    /// As [`Game::evil`], but with exactly the rules' lives. It picks a length at which they are
    /// enough for good play, or else the length that comes nearest.
    #[must_use]
    pub fn evil_with_fixed_lives<'a>(
        words: impl IntoIterator<Item = &'a Entry>,
        rules: Rules,
        dealer: &mut Dealer,
    ) -> Option<Self> {
        let words: Vec<&Entry> = words.into_iter().collect();
        let family = shapes(&words, &rules, dealer)
            .into_iter()
            .min_by_key(|family| forced_misses(family, &rules).max(rules.lives() - 1))?;
        Some(Self::among(owned(family), rules)?.with_category_of(&words))
    }

    /// A category that all the words have is true of whichever is left.
    fn with_category_of(mut self, words: &[&Entry]) -> Self {
        let category = words.first().and_then(|first| first.category());
        if let Some(name) =
            category.filter(|_| words.iter().all(|entry| entry.category() == category))
        {
            _ = self.prompt.set(crate::PromptField::Category, name);
        }
        self
    }

    fn with_fair_lives(family: Vec<Solution>, rules: Rules) -> Option<Self> {
        let needed = forced_misses(&family, &rules).saturating_add(1 + SPARE_LIVES);
        let lives = needed.max(rules.lives());
        Self::among(family, rules.with_nearest_lives(lives))
    }

    fn among(mut family: Vec<Solution>, rules: Rules) -> Option<Self> {
        let first = (!family.is_empty()).then(|| family.remove(0))?;
        Some(Self {
            rivals: family,
            ..Self::new(
                first,
                rules
                    .with_exercise(Exercise::Guessing)
                    .with_first_letter(false),
            )
        })
    }

    /// Keeps the family that can force the most misses, and among equals the largest.
    pub(super) fn dodge_letter(&mut self, letter: &str) {
        if self.rivals.is_empty() {
            return;
        }
        let mut families: BTreeMap<Seen, Vec<&Solution>> = BTreeMap::new();
        let found = self.found();
        for word in self.possible_words() {
            families
                .entry(self.reply_to(letter, &found, word))
                .or_default()
                .push(word);
        }
        let is_last_life = self.lives_left() == 1;
        let worst = families.into_iter().max_by_key(|((is_miss, ..), family)| {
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
        let found = self.found();
        let reply = self.reply_to(letter, &found, &self.mask.solution);
        let agreeing = self
            .possible_words()
            .filter(|word| self.reply_to(letter, &found, word) == reply);
        self.narrow_to(agreeing.cloned().collect());
    }

    fn possible_words(&self) -> impl Iterator<Item = &Solution> {
        std::iter::once(&self.mask.solution).chain(&self.rivals)
    }

    fn reply_to(&self, letter: &str, found: &[&str], word: &Solution) -> Seen {
        let mask = Mask {
            solution: word.clone(),
            shown: self.mask.shown,
        };
        let reply = mask.reply(letter, found, &self.rules);
        // A tile that is partly found shows its letters in their order, which may differ too.
        let mut found = found.to_vec();
        found.push(letter);
        let partly_found = mask.partly_found(&found, &self.rules);
        (
            reply.holding == 0,
            word.masked(reply.uncovered, BLANK),
            reply,
            partly_found,
        )
    }

    fn narrow_to(&mut self, words: Vec<Solution>) {
        let mut words = words.into_iter();
        if let Some(first) = words.next() {
            self.mask.solution = first;
            self.rivals = words.collect();
        }
    }
}

fn owned(family: Vec<Cow<Solution>>) -> Vec<Solution> {
    family.into_iter().map(Cow::into_owned).collect()
}

/// The words by their empty board, shuffled: the commonest boards first, then rarer ones.
fn shapes<'a>(
    words: &[&'a Entry],
    rules: &Rules,
    dealer: &mut Dealer,
) -> Vec<Vec<Cow<'a, Solution>>> {
    let blanks = String::from(BLANK).repeat(Solution::MAX_CHARS);
    let mut by_shape: FxHashMap<Cow<str>, Vec<Cow<Solution>>> = FxHashMap::default();
    for word in words.iter().map(|entry| rules.adapt(entry.word())) {
        let shape = if word.is_one_word() {
            blanks[..word.letter_count()].into()
        } else {
            word.masked(0, BLANK).into()
        };
        by_shape.entry(shape).or_default().push(word);
    }
    // A seed must deal the same, whatever the order of a hash map.
    let mut shapes: Vec<_> = BTreeMap::from_iter(by_shape).into_values().collect();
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
