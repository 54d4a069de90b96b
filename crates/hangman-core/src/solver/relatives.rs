//! Words that the list lacks and makes likely: one of its own with another ending or beginning.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::endings::Endings;
use super::spellings::{Chances, Pattern, SYMBOLS, Spellings, Symbol, SymbolSet, ones};

/// A relative is packed into one number while they are being collected.
const BITS: usize = 6;
const LONGEST: usize = u128::BITS as usize / BITS;

/// A list read in one direction, with what it does to its words' ends.
pub(super) struct Side {
    pub words: Spellings,
    pub endings: Endings,
}

pub(super) struct Relatives {
    forwards: Side,
    backwards: Side,
    /// Each is made when a board first needs it.
    by_length: [OnceLock<Shelf>; LONGEST + 1],
}

/// The relatives of one length.
struct Shelf {
    symbols: Vec<Symbol>,
    /// How likely each is, where a known word counts as 1.
    weights: Vec<f32>,
    /// For each symbol, a bit for each word that holds it.
    holders: Vec<Vec<u64>>,
}

/// The surest change that gives a word, at either end.
#[derive(Clone, Copy, Default)]
struct Support {
    ending: f32,
    beginning: f32,
}

impl Support {
    /// Tuned on held-out words.
    fn weight(self) -> f32 {
        let Self { ending, beginning } = self;
        2.0 * ending * ending + 3.0 * beginning * (beginning + ending)
    }
}

impl Relatives {
    pub fn new(forwards: Side, backwards: Side) -> Self {
        Self {
            forwards,
            backwards,
            by_length: Default::default(),
        }
    }

    /// The weight of those that fit, and for each symbol the weight of those of them that hide it.
    pub fn fitting(&self, pattern: &Pattern) -> (f32, Chances) {
        let (mut total, mut holding) = (0.0, [0.0; SYMBOLS]);
        let length = pattern.shown.len();
        let Some(slot) = self.by_length.get(length) else {
            return (total, holding);
        };
        let relatives = slot.get_or_init(|| self.shelf(length));
        for index in relatives.with_the_letters_of(pattern) {
            let places = || {
                relatives.symbols[index * length..][..length]
                    .iter()
                    .zip(&pattern.shown)
            };
            if places()
                .all(|(&own, shown)| shown.map_or(pattern.open.contains(own), |shown| shown == own))
            {
                let hidden: SymbolSet = places()
                    .filter(|(_, shown)| shown.is_none())
                    .map(|(&own, _)| own)
                    .collect();
                total += relatives.weights[index];
                for symbol in hidden.iter() {
                    holding[usize::from(symbol)] += relatives.weights[index];
                }
            }
        }
        (total, holding)
    }

    fn shelf(&self, length: usize) -> Shelf {
        let mut found: FxHashMap<u128, Support> = FxHashMap::default();
        for word in self.forwards.words.iter() {
            self.forwards
                .endings
                .for_each_relative(word, length, |stem, ending, confidence| {
                    let support = found.entry(pack(stem.iter().chain(ending))).or_default();
                    support.ending = support.ending.max(confidence);
                });
        }
        for word in self.backwards.words.iter() {
            self.backwards
                .endings
                .for_each_relative(word, length, |stem, ending, confidence| {
                    let support = found
                        .entry(pack(stem.iter().chain(ending).rev()))
                        .or_default();
                    support.beginning = support.beginning.max(confidence);
                });
        }
        for word in self
            .forwards
            .words
            .iter()
            .filter(|word| word.len() == length)
        {
            found.remove(&pack(word.iter()));
        }
        Shelf::new(&found, length)
    }
}

impl Shelf {
    fn new(found: &FxHashMap<u128, Support>, length: usize) -> Self {
        let mut made = Self {
            symbols: Vec::with_capacity(found.len() * length),
            weights: found.values().map(|support| support.weight()).collect(),
            holders: Vec::new(),
        };
        for (index, &word) in found.keys().enumerate() {
            for symbol in unpack(word, length) {
                let symbols = made.holders.len().max(usize::from(symbol) + 1);
                made.holders
                    .resize_with(symbols, || vec![0; found.len().div_ceil(64)]);
                made.holders[usize::from(symbol)][index / 64] |= 1 << (index % 64);
                made.symbols.push(symbol);
            }
        }
        made
    }

    /// The words that hold every symbol that shows, and none that has missed.
    fn with_the_letters_of(&self, pattern: &Pattern) -> impl Iterator<Item = usize> {
        let mut words = vec![u64::MAX; self.weights.len().div_ceil(64)];
        for (holders, symbol) in self.holders.iter().zip(0..) {
            let is_shown = pattern.shown.contains(&Some(symbol));
            if is_shown || !pattern.open.contains(symbol) {
                for (kept, &holding) in words.iter_mut().zip(holders) {
                    *kept &= if is_shown { holding } else { !holding };
                }
            }
        }
        let indexes = words
            .into_iter()
            .enumerate()
            .flat_map(|(block, bits)| ones(bits).map(move |bit| 64 * block + usize::from(bit)));
        indexes.take_while(|&index| index < self.weights.len())
    }
}

fn pack<'a>(word: impl Iterator<Item = &'a Symbol>) -> u128 {
    word.fold(0, |packed, &symbol| packed << BITS | u128::from(symbol))
}

fn unpack(word: u128, length: usize) -> impl Iterator<Item = Symbol> {
    (0..length)
        .rev()
        .map(move |place| (word >> (BITS * place)).to_le_bytes()[0] % (1 << BITS))
}
