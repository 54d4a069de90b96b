//! The words of one shape, indexed for filtering and for splitting by a letter.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::position::{Position, places_of};
use crate::Solution;
use crate::alphabet::{Alphabet, Tile};
use crate::solution::Places;

/// The letters that get a bit of their own. The search considers no others.
pub(super) const BITS: usize = 64;

pub(super) struct Group {
    length: usize,
    /// Whether any tile holds several letters.
    has_several: bool,
    /// Every word's letters, end to end.
    spellings: Vec<Tile>,
    /// The words that have a letter at exactly these places.
    by_reply: FxHashMap<(usize, Places), Vec<u32>>,
    /// The letter of each bit, commonest first.
    letters: Vec<usize>,
    /// For each word, the set of its letters.
    pub letter_sets: Vec<u64>,
    /// For each bit and word, a number for the letter's places there. 0 is a miss.
    replies: Vec<Vec<u32>>,
}

impl Group {
    pub fn new(words: &[&Solution], alphabet: &Alphabet) -> Self {
        let length = words.first().map_or(1, |word| alphabet.spell(word).len());
        let mut spellings = Vec::with_capacity(length * words.len());
        for word in words {
            alphabet.spell_into(word, &mut spellings);
        }
        let mut by_reply: FxHashMap<(usize, Places), Vec<u32>> = FxHashMap::default();
        let mut counts = vec![0; alphabet.len()];
        for (spelling, word) in spellings.chunks(length).zip(0..) {
            for letter in distinct(spelling) {
                by_reply
                    .entry((letter, places_of(letter, spelling)))
                    .or_default()
                    .push(word);
                counts[letter] += 1;
            }
        }
        let mut letters: Vec<usize> = (0..counts.len())
            .filter(|&letter| counts[letter] > 0)
            .collect();
        letters.sort_by_key(|&letter| (Reverse(counts[letter]), alphabet.name(letter)));
        letters.truncate(BITS);

        let mut letter_sets = vec![0; words.len()];
        let mut replies = vec![vec![0; words.len()]; letters.len()];
        for (((letter, _), members), reply) in by_reply.iter().zip(1..) {
            if let Some(bit) = letters.iter().position(|known| known == letter) {
                for &word in members {
                    letter_sets[word as usize] |= 1 << bit;
                    replies[bit][word as usize] = reply;
                }
            }
        }
        Self {
            length,
            has_several: spellings.iter().any(|tile| tile.is_several()),
            spellings,
            by_reply,
            letters,
            letter_sets,
            replies,
        }
    }

    pub fn everything(&self) -> Vec<u32> {
        (0..).take(self.letter_sets.len()).collect()
    }

    pub fn spelling(&self, word: u32) -> &[Tile] {
        &self.spellings[word as usize * self.length..][..self.length]
    }

    pub fn bit_of(&self, letter: usize) -> Option<usize> {
        self.letters.iter().position(|&known| known == letter)
    }

    pub fn replies(&self, bit: usize) -> &[u32] {
        &self.replies[bit]
    }

    /// The words that could be the answer.
    pub fn fitting(&self, position: &Position) -> Vec<u32> {
        let tried = position
            .tried
            .iter()
            .map(|&letter| (letter, position.places_of(letter)));
        let (missed, found): (Vec<_>, Vec<_>) = tried.partition(|&(_, places)| places == 0);
        let with_a_found_letter = found
            .iter()
            .filter(|_| position.knows_all_places() || !self.has_several)
            .map(|reply| self.by_reply.get(reply).map_or(&[][..], Vec::as_slice));
        let mut words = with_a_found_letter
            .min_by_key(|words| words.len())
            .map_or_else(|| self.everything(), Vec::from);
        let missed = missed
            .iter()
            .filter_map(|&(letter, _)| self.bit_of(letter))
            .fold(0, |set, bit| set | 1 << bit);
        words.retain(|&word| {
            self.letter_sets[word as usize] & missed == 0 && position.fits(self.spelling(word))
        });
        words
    }

    /// The untried letters of these words, with how many of the words hold each; commonest first.
    pub fn letters_by_count(&self, words: &[u32], position: &Position) -> Vec<(usize, usize)> {
        let mut counts: Vec<(usize, usize)> = if self.letters.len() < BITS {
            self.letters
                .iter()
                .copied()
                .zip(self.count_bits(words))
                .collect()
        } else {
            let mut letters: Vec<usize> = words
                .iter()
                .flat_map(|&word| distinct(self.spelling(word)))
                .collect();
            letters.sort_unstable();
            letters
                .chunk_by(|a, b| a == b)
                .map(|run| (run[0], run.len()))
                .collect()
        };
        counts.retain(|(letter, count)| *count > 0 && !position.tried.contains(letter));
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// How many of these words hold each bit's letter.
    pub fn count_bits(&self, words: &[u32]) -> [usize; BITS] {
        let mut counts = [0; BITS];
        for &word in words {
            let mut set = self.letter_sets[word as usize];
            while set != 0 {
                counts[set.trailing_zeros() as usize] += 1;
                set &= set - 1;
            }
        }
        counts
    }
}

fn distinct(spelling: &[Tile]) -> impl Iterator<Item = usize> {
    spelling.iter().enumerate().flat_map(move |(index, tile)| {
        let is_new = move |&letter: &usize| {
            letter != Tile::FOREIGN
                && !spelling[..index]
                    .iter()
                    .any(|earlier| earlier.holds(letter))
        };
        tile.letters().filter(is_new)
    })
}
