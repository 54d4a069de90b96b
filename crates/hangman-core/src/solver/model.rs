//! How the list's words are spelt, for words that are not in it.

use super::ngrams::{Chances, Ngrams, SYMBOLS, Trust};
use super::position::{Position, Shape};
use crate::alphabet::{Alphabet, Tile};
use crate::{Rules, Solution};

/// Words learnt from, which bounds the time and memory to learn.
const MOST_WORDS: usize = 80_000;

// Tuned on held-out words. An unknown word seldom begins as known ones do, but ends much like them.
const FORWARDS: [Trust; 2] = [
    Trust {
        power: 1.0,
        doubt: 1.5,
        growth: 1.25,
    },
    Trust {
        power: 0.6,
        doubt: 30.0,
        growth: 2.0,
    },
];
const BACKWARDS: [Trust; 2] = [
    Trust {
        power: 1.0,
        doubt: 6.0,
        growth: 1.25,
    },
    Trust {
        power: 0.85,
        doubt: 1.5,
        growth: 2.0,
    },
];
const BACKWARDS_SHARE: f32 = 0.58;

/// One model reads each word forwards and one backwards. They err in different places, so their
/// mixture wins more games than either.
pub(super) struct Model {
    /// Each letter's symbol. The rarest letters of a large alphabet share the last.
    symbols: Vec<usize>,
    /// Each letter's share of its symbol.
    shares: Vec<f64>,
    shared_symbol: usize,
    forwards: Ngrams,
    backwards: Ngrams,
}

impl Model {
    pub fn learn(words: &[&Solution], alphabet: &Alphabet, rules: &Rules, order: usize) -> Self {
        let mut counts = vec![0.1; alphabet.len()];
        let mut spellings: Vec<Vec<usize>> = Vec::new();
        for word in words.iter().step_by(words.len() / MOST_WORDS + 1) {
            let tiles = alphabet.spell(word);
            for part in Shape::of(word, rules).parts() {
                let letters = tiles[part].iter().flat_map(|tile| tile.letters());
                spellings.push(letters.filter(|&letter| letter != Tile::FOREIGN).collect());
            }
        }
        for &letter in spellings.iter().flatten() {
            counts[letter] += 1.0;
        }
        let mut letters: Vec<usize> = (0..counts.len()).collect();
        letters.sort_by(|&a, &b| f64::total_cmp(&counts[b], &counts[a]));
        // One more symbol ends a word.
        let shared_symbol = letters.len().min(SYMBOLS - 2);
        let rare: f64 = letters[shared_symbol..]
            .iter()
            .map(|&letter| counts[letter])
            .sum();
        let mut symbols = vec![shared_symbol; letters.len()];
        let mut shares: Vec<f64> = counts.iter().map(|count| count / rare).collect();
        for (symbol, &letter) in letters[..shared_symbol].iter().enumerate() {
            (symbols[letter], shares[letter]) = (symbol, 1.0);
        }
        spellings
            .iter_mut()
            .flatten()
            .for_each(|letter| *letter = symbols[*letter]);
        let forwards = Ngrams::learn(
            spellings.iter().map(|word| word.iter().copied()),
            shared_symbol + 2,
            order,
            FORWARDS,
        );
        let backwards = Ngrams::learn(
            spellings.iter().map(|word| word.iter().rev().copied()),
            shared_symbol + 2,
            order,
            BACKWARDS,
        );
        Self {
            symbols,
            shares,
            shared_symbol,
            forwards,
            backwards,
        }
    }

    /// For each letter, the chance that it is among the hidden ones.
    pub fn chances(&self, position: &Position) -> Vec<f64> {
        let symbol = |letter: usize| {
            self.symbols
                .get(letter)
                .copied()
                .unwrap_or(self.shared_symbol)
        };
        let is_tried = |own| {
            own != self.shared_symbol && position.tried.iter().any(|&letter| symbol(letter) == own)
        };
        let open: Vec<usize> = (0..=self.shared_symbol)
            .filter(|&own| !is_tried(own))
            .collect();
        // A hidden tile counts as one letter, though it may hold more.
        let mut shown: Vec<Option<usize>> = Vec::new();
        for tile in &position.tiles {
            match tile {
                Some(tile) => shown.extend(tile.letters().map(symbol).map(Some)),
                None => shown.push(None),
            }
        }
        let ahead = self.forwards.chances(&shown, &open);
        shown.reverse();
        let behind = self.backwards.chances(&shown, &open);
        let chance = |symbol: usize| {
            let absent = |(ahead, behind): (&Chances, &Chances)| {
                1.0 - (1.0 - BACKWARDS_SHARE) * ahead[symbol] - BACKWARDS_SHARE * behind[symbol]
            };
            1.0 - f64::from(
                ahead
                    .iter()
                    .zip(behind.iter().rev())
                    .map(absent)
                    .product::<f32>(),
            )
        };
        self.symbols
            .iter()
            .zip(&self.shares)
            .map(|(&symbol, share)| chance(symbol) * share)
            .collect()
    }
}
