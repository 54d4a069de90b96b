//! Letters and tiles as numbers, for the solver and for difficulty.

use rustc_hash::FxHashMap;

use crate::{Rules, Solution};

/// The numbers of the letters that a tile holds, packed so that it compares as fast as one number.
///
/// A tile of one letter is that letter's number. One of several has its top bit set, and below it
/// ten bits for each letter's number plus one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tile(u64);

impl Tile {
    /// The number of any letter that the list never uses.
    pub const FOREIGN: usize = u32::MAX as usize;
    const SEVERAL: u64 = 1 << 63;
    const BITS: usize = 10;
    const LARGEST_FIELD: u64 = (1 << Self::BITS) - 1;
    const MOST_LETTERS: usize = 6;

    fn of(letters: &[usize]) -> Self {
        if let &[letter] = letters {
            return Self(letter as u64);
        }
        let fields = letters
            .iter()
            .take(Self::MOST_LETTERS)
            .rev()
            .map(|&letter| Self::LARGEST_FIELD.min(letter as u64 + 1));
        Self(Self::SEVERAL | fields.fold(0, |packed, field| packed << Self::BITS | field))
    }

    #[expect(
        clippy::cast_possible_truncation,
        reason = "the numbers came from a usize"
    )]
    pub fn letters(self) -> impl Iterator<Item = usize> {
        let is_several = self.0 & Self::SEVERAL != 0;
        let mut rest = if is_several {
            self.0 ^ Self::SEVERAL
        } else {
            self.0 + 1
        };
        std::iter::from_fn(move || {
            let field = if is_several {
                rest & Self::LARGEST_FIELD
            } else {
                rest
            };
            rest = if is_several { rest >> Self::BITS } else { 0 };
            match field {
                0 => None,
                Self::LARGEST_FIELD if is_several => Some(Self::FOREIGN),
                _ => Some((field - 1) as usize),
            }
        })
    }

    pub fn is_several(self) -> bool {
        self.0 & Self::SEVERAL != 0
    }

    pub fn holds(self, letter: usize) -> bool {
        self.0 == letter as u64 || (self.is_several() && self.letters().any(|own| own == letter))
    }
}

/// Numbers letters from 0 as it meets them, giving letters that match the same number.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    rules: Rules,
    ascii: [Option<Tile>; 128],
    by_spelling: FxHashMap<Box<str>, Tile>,
    by_key: FxHashMap<Vec<u8>, usize>,
    names: Vec<String>,
}

impl Alphabet {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            ascii: [None; 128],
            by_spelling: FxHashMap::default(),
            by_key: FxHashMap::default(),
            names: Vec::new(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.names.len()
    }

    /// The letter's plainest spelling, in lower case.
    pub(crate) fn name(&self, number: usize) -> &str {
        &self.names[number]
    }

    pub(crate) fn find(&self, tile: &str) -> Tile {
        self.known(tile).unwrap_or_else(|| {
            let letters = self.rules.letters_in(tile);
            let numbers: Vec<usize> = letters.iter().map(|letter| self.number(letter)).collect();
            Tile::of(&numbers)
        })
    }

    /// The number of a guess that is one letter. A whole syllable has none.
    pub(crate) fn find_letter(&self, guess: &str) -> Option<usize> {
        match &self.rules.letters_in(guess)[..] {
            [letter] if self.rules.same_letter(letter, guess) => self.find(guess).letters().next(),
            _ => None,
        }
    }

    /// The word's tiles, without its signs.
    pub(crate) fn spell(&self, word: &Solution) -> Vec<Tile> {
        let mut tiles = Vec::new();
        self.spell_into(word, &mut tiles);
        tiles
    }

    pub(crate) fn spell_into(&self, word: &Solution, tiles: &mut Vec<Tile>) {
        let word = self.rules.adapt(word);
        tiles.extend(word.letters().map(|(_, tile)| self.find(tile)));
    }

    pub(crate) fn learn_word(&mut self, word: &Solution) {
        for (_, tile) in self.rules.adapt(word).letters() {
            self.learn(tile);
        }
    }

    pub(crate) fn learn(&mut self, text: &str) -> Tile {
        if let Some(tile) = self.known(text) {
            return tile;
        }
        let letters = self.rules.letters_in(text);
        let numbers: Vec<usize> = letters
            .iter()
            .map(|letter| self.learn_letter(letter))
            .collect();
        let tile = Tile::of(&numbers);
        match text.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)] = Some(tile),
            _ => _ = self.by_spelling.insert(text.into(), tile),
        }
        tile
    }

    fn learn_letter(&mut self, letter: &str) -> usize {
        let language = self.rules.language();
        let name = language.lower(letter).into_owned();
        let number = *self
            .by_key
            .entry(self.rules.letter_key(letter))
            .or_insert(self.names.len());
        match self.names.get_mut(number) {
            Some(known) if language.collator(true).compare(&name, known).is_lt() => *known = name,
            Some(_) => {}
            None => self.names.push(name),
        }
        number
    }

    fn number(&self, letter: &str) -> usize {
        let number = self.by_key.get(&self.rules.letter_key(letter));
        number.copied().unwrap_or(Tile::FOREIGN)
    }

    fn known(&self, tile: &str) -> Option<Tile> {
        match tile.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)],
            _ => self.by_spelling.get(tile).copied(),
        }
    }
}
