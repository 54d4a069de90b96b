//! The words that a browser was dealt lately, so that they do not come again soon.

use hangman_core::Solution;
use hangman_core::words::{Dealer, Entry};

use crate::values::secret::hash;

const MOST_WORDS: usize = 500;
const FIRST_GAMES: usize = 3;
/// Random draws before the fresh words are listed, which takes a pass over the whole list.
const BLIND_DRAWS: usize = 16;

/// Newest first. A word is kept as a short hash, since a collision only makes another word wait.
pub struct RecentWords(Vec<[u8; 4]>);

impl RecentWords {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(bytes.as_chunks().0.to_vec())
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.0.into_flattened()
    }

    pub fn add(&mut self, word: &Solution) {
        self.0.insert(0, short_hash(word));
        self.0.truncate(MOST_WORDS);
    }

    /// Whether she has had only a game or two.
    pub fn is_newcomer(&self) -> bool {
        self.0.len() < FIRST_GAMES
    }

    /// Picks an entry that was not played lately. In a short list no word repeats until all have been
    /// played, and then they all come again in a new order.
    pub fn pick_fresh<'a>(
        &mut self,
        entries: &[&'a Entry],
        dealer: &mut Dealer,
    ) -> Option<&'a Entry> {
        let is_fresh = |entry: &&Entry| !self.0.contains(&short_hash(entry.word()));
        let mut draws = (0..BLIND_DRAWS).filter_map(|_| dealer.pick(entries).copied());
        if let Some(entry) = draws.find(is_fresh) {
            return Some(entry);
        }
        let mut fresh: Vec<&Entry> = entries.iter().copied().filter(is_fresh).collect();
        if fresh.is_empty() {
            fresh = self.start_over(entries);
        }
        dealer.pick(&fresh).copied()
    }

    /// Forgets these entries, and gives all but the one that was played last.
    fn start_over<'a>(&mut self, entries: &[&'a Entry]) -> Vec<&'a Entry> {
        let hashes: Vec<_> = entries
            .iter()
            .map(|entry| short_hash(entry.word()))
            .collect();
        let last = self
            .0
            .iter()
            .find_map(|recent| hashes.iter().position(|hash| hash == recent));
        self.0.retain(|recent| !hashes.contains(recent));
        let mut others = entries.to_vec();
        if let Some(last) = last.filter(|_| entries.len() > 1) {
            others.swap_remove(last);
        }
        others
    }
}

fn short_hash(word: &Solution) -> [u8; 4] {
    let [a, b, c, d, ..] = hash(word.as_str());
    [a, b, c, d]
}
