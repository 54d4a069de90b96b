use std::borrow::Borrow;
use std::collections::HashSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Entry;
use super::bank::Bank;
use crate::{Language, Solution};

/// Draws before the dealer stops hoping for a fresh word and lists the fresh ones.
const BLIND_DRAWS: usize = 8;

/// Deals words uniformly, and none again until its list is used up.
#[derive(Clone, Debug)]
pub struct Dealer {
    random: ChaCha8Rng,
    dealt: HashSet<Box<str>>,
}

impl Dealer {
    /// A dealer seeded by the operating system.
    ///
    /// # Panics
    /// If the system has no source of randomness.
    #[must_use]
    pub fn new() -> Self {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).expect("the system has a source of randomness");
        Self {
            random: ChaCha8Rng::from_seed(seed),
            dealt: HashSet::new(),
        }
    }

    /// A dealer that deals the same words from the same list on every platform.
    #[must_use]
    pub fn with_seed(seed: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&seed.to_le_bytes());
        Self {
            random: ChaCha8Rng::from_seed(bytes),
            dealt: HashSet::new(),
        }
    }

    /// Deals a word, or `None` from an empty list. The list may differ from one deal to the next.
    pub fn deal<'a, E: Borrow<Entry>>(&mut self, list: &'a [E]) -> Option<&'a Entry> {
        let entry = self.fresh(list).or_else(|| {
            for entry in list {
                self.dealt.remove(entry.borrow().word().as_str());
            }
            self.pick(list).map(Borrow::borrow)
        })?;
        self.mark_dealt(entry.word());
        Some(entry)
    }

    /// Deals the word that [`Dealer::deal`] would from the language's [`bank`](super::bank), if it
    /// has one. A dealer's first word comes much sooner so, since the others are not read.
    pub fn deal_from_bank(&mut self, language: &Language) -> Option<Entry> {
        let bank = Bank::of(language)?;
        if !self.dealt.is_empty() {
            return self.deal(bank.entries()).cloned();
        }
        let entry = bank.get(self.below(bank.len()))?;
        self.mark_dealt(entry.word());
        Some(entry)
    }

    /// Counts a word as dealt, such as one from earlier in the same sitting.
    pub fn mark_dealt(&mut self, word: &Solution) {
        self.dealt.insert(word.as_str().into());
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// One of the items, each as likely as the next, with no memory of earlier picks.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    fn fresh<'a, E: Borrow<Entry>>(&mut self, list: &'a [E]) -> Option<&'a Entry> {
        for _ in 0..BLIND_DRAWS {
            let entry = self.pick(list)?.borrow();
            if self.is_fresh(entry) {
                return Some(entry);
            }
        }
        let fresh: Vec<&Entry> = list
            .iter()
            .map(Borrow::borrow)
            .filter(|entry| self.is_fresh(entry))
            .collect();
        self.pick(&fresh).copied()
    }

    fn is_fresh(&self, entry: &Entry) -> bool {
        !self.dealt.contains(entry.word().as_str())
    }

    /// Written out because a seed's words must outlast changes to `rand`'s range sampling.
    #[expect(
        clippy::cast_possible_truncation,
        reason = "the result is below a usize"
    )]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.random.next_u64();
            if draw < unbiased {
                return (draw % bound) as usize;
            }
        }
    }
}

impl Default for Dealer {
    fn default() -> Self {
        Self::new()
    }
}
