//! How hard a word is for a simulated player of ordinary habits.
//!
//! The player tries the list's common letters first, in an order that varies from game to game,
//! and sees the answer once no more than a quarter of it is hidden.

use super::{Dealer, Entry};
use crate::Rules;
use crate::alphabet::{Alphabet, Tile};

/// Games simulated for each word.
const GAMES: usize = 16;
/// Words that the player's habits are learnt from.
const SAMPLE: usize = 2_000;

/// A third of a list, by how hard its words are to guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    /// The third that costs the fewest misses.
    Easy,
    /// The middle third.
    Normal,
    /// The third that costs the most misses.
    Hard,
}

impl Difficulty {
    /// This third of the list, easiest word first. A list of one or two words lends its nearest.
    #[must_use]
    pub fn select<'a>(self, list: &[&'a Entry], rules: &Rules) -> Vec<&'a Entry> {
        let mut player = Player::new(list, rules);
        let mut ranked: Vec<(usize, usize)> = list
            .iter()
            .map(|entry| player.misses(entry))
            .zip(0..)
            .collect();
        ranked.sort_unstable();
        let third = self as usize;
        let start = list.len() * third / 3;
        let end = (list.len() * (third + 1) / 3).max(start + 1);
        ranked
            .iter()
            .take(end)
            .skip(start)
            .map(|&(_, index)| list[index])
            .collect()
    }
}

struct Player {
    alphabet: Alphabet,
    /// For each letter, how many others are tried before it in each game.
    turns: Vec<[u16; GAMES]>,
    /// The current word's distinct letters: their turns, and how many places each fills.
    letters: Vec<([u16; GAMES], u16)>,
}

impl Player {
    fn new(list: &[&Entry], rules: &Rules) -> Self {
        let mut alphabet = Alphabet::new(rules);
        let mut counts: Vec<usize> = Vec::new();
        for entry in list.iter().step_by(list.len() / SAMPLE + 1) {
            for (_, tile) in entry.word().letters() {
                let tile = alphabet.learn(tile);
                counts.resize(alphabet.len(), 0);
                for letter in tile.letters().filter(|&letter| letter != Tile::FOREIGN) {
                    counts[letter] += 1;
                }
            }
        }
        let mut dealer = Dealer::with_seed(0);
        let mut order: Vec<usize> = (0..counts.len()).collect();
        let games: [Vec<u16>; GAMES] = std::array::from_fn(|_| {
            // A letter seems up to three times as common as it is.
            order.sort_by_cached_key(|&letter| {
                std::cmp::Reverse(counts[letter] * (50 + dealer.below(100)))
            });
            let mut turns = vec![0; order.len()];
            for (turn, &letter) in (0..=u16::MAX).zip(&order) {
                turns[letter] = turn;
            }
            turns
        });
        let turns = (0..counts.len())
            .map(|letter| games.each_ref().map(|turns| turns[letter]))
            .collect();
        Self {
            alphabet,
            turns,
            letters: Vec::new(),
        }
    }

    /// The misses on this word, summed over the games.
    fn misses(&mut self, entry: &Entry) -> usize {
        let unheard_of = [u16::try_from(self.turns.len()).unwrap_or(u16::MAX); GAMES];
        self.letters.clear();
        let tiles = entry.word().letters();
        for letter in tiles.flat_map(|(_, tile)| self.alphabet.learn(tile).letters()) {
            let turns = *self.turns.get(letter).unwrap_or(&unheard_of);
            match self
                .letters
                .iter_mut()
                .find(|(known, _)| known[0] == turns[0])
            {
                Some((_, places)) => *places += 1,
                None => self.letters.push((turns, 1)),
            }
        }
        let length: u16 = self.letters.iter().map(|(_, places)| places).sum();
        let enough = length - length / 4;
        // All games advance together, which the compiler turns into vector instructions.
        let mut fewest = [u16::MAX; GAMES];
        for (last, _) in &self.letters {
            let mut shown = [0; GAMES];
            let mut hits = [0; GAMES];
            for (other, places) in &self.letters {
                for game in 0..GAMES {
                    shown[game] += u16::from(other[game] <= last[game]) * places;
                    hits[game] += u16::from(other[game] < last[game]);
                }
            }
            for game in 0..GAMES {
                let misses = if shown[game] >= enough {
                    last[game].saturating_sub(hits[game])
                } else {
                    u16::MAX
                };
                fewest[game] = fewest[game].min(misses);
            }
        }
        fewest.into_iter().map(usize::from).sum()
    }
}
