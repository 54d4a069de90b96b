//! How the list's words are spelt, for words that are not in it.

use super::endings::Endings;
use super::fillings::Fillings;
use super::ngrams::{Ngrams, Trust, Tuning};
use super::position::{Position, Shape};
use super::ratio;
use super::relatives::{Relatives, Side};
use super::search::Effort;
use super::spellings::{Chances, Pattern, SYMBOLS, Spellings, Symbol};
use crate::alphabet::{Alphabet, Tile};
use crate::{Rules, Solution};

/// Words learnt from, which bounds the time and memory to learn.
const MOST_WORDS: usize = 400_000;

// Tuned on held-out words. An unknown word seldom begins as known ones do, but ends much like them.
const FORWARDS: Tuning = Tuning {
    inner: Trust {
        power: 1.0,
        doubt: 1.5,
        growth: 1.25,
    },
    edge: Trust {
        power: 0.7,
        doubt: 10.0,
        growth: 2.0,
    },
    restart: 0.8,
};
const BACKWARDS: Tuning = Tuning {
    inner: Trust {
        power: 1.0,
        doubt: 6.0,
        growth: 1.25,
    },
    edge: Trust {
        power: 0.85,
        doubt: 1.5,
        growth: 2.0,
    },
    restart: 0.2,
};
const BACKWARDS_SHARE: f32 = 0.43;

/// One n-gram model reads each word forwards and one backwards. They err in different places, so their
/// mixture wins more games than either. Beside them stand the relatives of known words.
pub(super) struct Model {
    letters: Letters,
    /// How many words it has learnt.
    words: usize,
    forwards: Ngrams,
    backwards: Ngrams,
    relatives: Option<Relatives>,
}

/// What the words that are not in the list say of a board.
pub(super) struct Outlook {
    /// For each letter, the chance that it is among the hidden ones.
    pub chances: Vec<f64>,
    /// How many of them would fit, if they were about as many as the known words.
    pub weight: f64,
}

impl Model {
    pub fn learn(words: &[&Solution], alphabet: &Alphabet, rules: &Rules, effort: Effort) -> Self {
        let words = || {
            words
                .iter()
                .step_by(words.len().div_ceil(MOST_WORDS).max(1))
        };
        let letters = Letters::new(words().flat_map(|word| alphabet.spell(word)), alphabet);
        let mut spellings = Spellings::default();
        for word in words() {
            let tiles = alphabet.spell(word);
            for part in Shape::of(word, rules).parts() {
                spellings.push(own_letters(&tiles[part]).map(|letter| letters.symbol(letter)));
            }
        }
        let reversed = spellings.reversed();
        let end = letters.shared + 1;
        let order = match (effort, spellings.len()) {
            (Effort::Quick, _) => 4,
            (Effort::Thorough, ..=100_000) => 7,
            // On a longer list the relatives already say what a seventh letter would, in less memory.
            (Effort::Thorough, _) => 6,
        };
        Self {
            letters,
            words: spellings.len(),
            forwards: Ngrams::learn(&spellings, end, order, FORWARDS),
            backwards: Ngrams::learn(&reversed, end, order, BACKWARDS),
            relatives: (effort == Effort::Thorough).then(|| {
                let side = |words| Side {
                    endings: Endings::learn(&words),
                    words,
                };
                Relatives::new(side(spellings), side(reversed))
            }),
        }
    }

    pub fn outlook(&self, position: &Position) -> Outlook {
        let pattern = self.letters.pattern(position);
        let (spelt, by_spelling) = self.by_spelling(&pattern);
        let (related, holding) = match &self.relatives {
            Some(relatives) => relatives.fitting(&pattern),
            None => (0.0, [0.0; SYMBOLS]),
        };
        let weight = (spelt + f64::from(related)).max(f64::MIN_POSITIVE);
        let chance = |(&symbol, share): (&Symbol, &f64)| {
            let symbol = usize::from(symbol);
            share * (spelt * f64::from(by_spelling[symbol]) + f64::from(holding[symbol])) / weight
        };
        Outlook {
            chances: self
                .letters
                .symbols
                .iter()
                .zip(&self.letters.portions)
                .map(chance)
                .collect(),
            weight,
        }
    }

    /// The weight of the n-gram models' words that fit, and each symbol's chance among them.
    fn by_spelling(&self, Pattern { shown, open }: &Pattern) -> (f64, Chances) {
        let ahead = Fillings::of(&self.forwards, shown.iter().copied(), *open);
        let behind = Fillings::of(&self.backwards, shown.iter().rev().copied(), *open);
        let chances = std::array::from_fn(|symbol| {
            let absent = |(ahead, behind): (&Chances, &Chances)| {
                1.0 - (1.0 - BACKWARDS_SHARE) * ahead[symbol] - BACKWARDS_SHARE * behind[symbol]
            };
            1.0 - ahead
                .hidden
                .iter()
                .zip(behind.hidden.iter().rev())
                .map(absent)
                .product::<f32>()
        });
        (
            ratio(self.words, 2) * (ahead.evidence + behind.evidence),
            chances,
        )
    }
}

/// The alphabet's letters as symbols.
struct Letters {
    symbols: Vec<Symbol>,
    /// Each letter's share of its symbol.
    portions: Vec<f64>,
    /// The rarest letters of a large alphabet share this, the last.
    shared: Symbol,
}

impl Letters {
    fn new(tiles: impl Iterator<Item = Tile>, alphabet: &Alphabet) -> Self {
        let mut counts = vec![0.1; alphabet.len()];
        for tile in tiles {
            own_letters(&[tile]).for_each(|letter| counts[letter] += 1.0);
        }
        let mut letters: Vec<usize> = (0..counts.len()).collect();
        letters.sort_by(|&a, &b| f64::total_cmp(&counts[b], &counts[a]));
        // One more symbol ends a word.
        let (common, rare) = letters.split_at(letters.len().min(SYMBOLS - 2));
        let shared = Symbol::try_from(common.len()).expect("there are few symbols");
        let rare: f64 = rare.iter().map(|&letter| counts[letter]).sum();
        let mut symbols = vec![shared; letters.len()];
        let mut portions: Vec<f64> = counts.iter().map(|count| count / rare).collect();
        for (&letter, symbol) in common.iter().zip(0..) {
            (symbols[letter], portions[letter]) = (symbol, 1.0);
        }
        Self {
            symbols,
            portions,
            shared,
        }
    }

    fn symbol(&self, letter: usize) -> Symbol {
        self.symbols.get(letter).copied().unwrap_or(self.shared)
    }

    fn pattern(&self, position: &Position) -> Pattern {
        let is_tried = |own| {
            own != self.shared
                && position
                    .tried
                    .iter()
                    .any(|&letter| self.symbol(letter) == own)
        };
        // A hidden tile counts as one letter, though it may hold more.
        let mut shown = Vec::new();
        for tile in &position.tiles {
            match tile {
                Some(tile) => shown.extend(tile.letters().map(|letter| Some(self.symbol(letter)))),
                None => shown.push(None),
            }
        }
        Pattern {
            shown,
            open: (0..=self.shared).filter(|&own| !is_tried(own)).collect(),
        }
    }
}

fn own_letters(tiles: &[Tile]) -> impl Iterator<Item = usize> {
    tiles
        .iter()
        .flat_map(|tile| tile.letters())
        .filter(|&letter| letter != Tile::FOREIGN)
}
