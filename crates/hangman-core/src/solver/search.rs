//! A memoised branch-and-bound search for the letter that loses the fewest words.
//!
//! A set's losses depend only on the set, the lives and the effort. The memo and the bounds save
//! work but never change an answer, so earlier boards cannot affect a later one.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::group::{BITS, Group};

/// Sets of up to this many words are quick to search again, and are most of those that a search meets.
const SMALL: usize = 40;
/// So they are forgotten once there are this many, which fill about 2 MiB.
const MOST_SMALL_SETS: usize = 110_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    Quick,
    Thorough,
}

impl Effort {
    /// How many of the commonest letters are tried when that many words fit.
    pub fn breadth(self, words: usize) -> usize {
        match (self, words) {
            (Self::Thorough, 1) => BITS,
            (Self::Thorough, ..=50) => 8,
            (Self::Thorough, ..=500) => 5,
            (Self::Thorough, ..=12_000) => 4,
            (Self::Quick, ..=50) => 3,
            (Self::Quick, ..=300) => 2,
            _ => 1,
        }
    }
}

#[derive(Clone, Copy)]
struct Known {
    losses: u32,
    /// Otherwise the losses are at least that many.
    is_exact: bool,
}

#[derive(Default)]
pub(super) struct Search {
    memo: Memo,
}

#[derive(Default)]
struct Memo {
    small: FxHashMap<u64, Known>,
    large: FxHashMap<u64, Known>,
}

impl Memo {
    /// The table for sets of that many words.
    fn of(&mut self, words: usize) -> &mut FxHashMap<u64, Known> {
        if words > SMALL {
            return &mut self.large;
        }
        if self.small.len() >= MOST_SMALL_SETS {
            self.small.clear();
        }
        &mut self.small
    }
}

impl Search {
    /// The first of the `letters`, which come with their counts, that loses the fewest of the words.
    pub fn best(
        &mut self,
        group: &Group,
        words: &[u32],
        lives: u8,
        letters: &[(usize, usize)],
        effort: Effort,
    ) -> Option<usize> {
        let &(commonest, count) = letters.first()?;
        let breadth = effort.breadth(words.len());
        if (count == words.len()) || words.len() <= lives.into() || breadth == 1 {
            return Some(commonest);
        }
        let mut walk = Walk {
            group,
            effort,
            memo: &mut self.memo,
            stack: words.to_vec(),
        };
        let mut best = (commonest, u32::MAX);
        for (letter, bit) in letters
            .iter()
            .filter_map(|&(letter, _)| Some((letter, group.bit_of(letter)?)))
            .take(breadth)
        {
            let losses = walk.losses_by(bit, 0..words.len(), lives, best.1);
            if losses < best.1 {
                best = (letter, losses);
            }
            if losses == 0 {
                break;
            }
        }
        Some(best.0)
    }
}

type Span = std::ops::Range<usize>;

struct Walk<'a> {
    group: &'a Group,
    effort: Effort,
    memo: &'a mut Memo,
    /// The sets on the way down, end to end, so that the search allocates nothing.
    stack: Vec<u32>,
}

impl Walk<'_> {
    /// The fewest words of the set that are lost; or, if that is `bound` or more, any such number.
    fn losses(&mut self, set: Span, lives: u8, bound: u32) -> u32 {
        // Every miss rules out a word.
        if set.len() <= lives.into() {
            return 0;
        }
        if lives == 0 {
            return u32::try_from(set.len()).unwrap_or(u32::MAX);
        }
        let words = &self.stack[set.clone()];
        let key = words.iter().fold(scatter(!u64::from(lives)), |key, &word| {
            key ^ scatter(word.into())
        });
        let floor = match self.memo.of(set.len()).get(&key) {
            Some(known) if known.is_exact || known.losses >= bound => return known.losses,
            Some(known) => known.losses,
            None => 0,
        };
        let (bits, breadth) = choices(self.group, words, self.effort.breadth(words.len()));
        let mut best = if breadth == 0 { 0 } else { bound };
        for &bit in &bits[..breadth] {
            if best <= floor {
                break;
            }
            best = best.min(self.losses_by(bit.into(), set.clone(), lives, best));
        }
        self.memo.of(set.len()).insert(
            key,
            Known {
                losses: best,
                is_exact: best < bound,
            },
        );
        best
    }

    /// As `losses`, when this letter is tried next.
    fn losses_by(&mut self, bit: usize, set: Span, lives: u8, bound: u32) -> u32 {
        let replies = self.group.replies(bit);
        let start = self.stack.len();
        self.stack.extend_from_within(set);
        let end = self.stack.len();
        // Misses come first: they lose the most, and so reach the bound soonest.
        let mut hits = start;
        for index in start..end {
            let is_miss = replies[self.stack[index] as usize] == 0;
            self.stack.swap(hits, index);
            hits += usize::from(is_miss);
        }
        let mut total = self.losses(start..hits, lives - 1, bound);
        if total < bound && end - hits > lives.into() {
            self.stack[hits..end].sort_unstable_by_key(|&word| replies[word as usize]);
            while hits < end && total < bound {
                let reply = replies[self.stack[hits] as usize];
                let size = self.stack[hits..end]
                    .iter()
                    .take_while(|&&word| replies[word as usize] == reply)
                    .count();
                total += self.losses(hits..hits + size, lives, bound - total);
                hits += size;
            }
        }
        self.stack.truncate(start);
        total
    }
}

/// The commonest letters that tell any of these words apart, and how many there are.
fn choices(group: &Group, words: &[u32], breadth: usize) -> ([u8; BITS], usize) {
    let counts = group.count_bits(words);
    let mut bits = [0; BITS];
    let mut found = 0;
    for (bit, &count) in (0..).zip(&counts) {
        if count == words.len() {
            let replies = group.replies(bit.into());
            if words
                .iter()
                .any(|&word| replies[word as usize] != replies[words[0] as usize])
            {
                // It cannot miss, so nothing is lost by trying it first.
                bits[0] = bit;
                return (bits, 1);
            }
        } else if count > 0 {
            bits[found] = bit;
            found += 1;
        }
    }
    bits[..found].sort_unstable_by_key(|&bit| (Reverse(counts[usize::from(bit)]), bit));
    (bits, found.min(breadth))
}

/// The `SplitMix64` finaliser: combined by exclusive or, its values identify a set in any order.
fn scatter(number: u64) -> u64 {
    let mut mixed = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// The misses on the unluckiest of these words, when the commonest letter is always tried; or
/// `floor`, if that is more.
pub(super) fn forced_misses(group: &Group, words: &mut [u32], floor: u8) -> u8 {
    // Every miss rules out a word.
    if words.len() <= usize::from(floor) + 1 {
        return floor;
    }
    let ([bit, ..], 1) = choices(group, words, 1) else {
        return floor;
    };
    let replies = group.replies(bit.into());
    let reply = |word: u32| replies[word as usize];
    words.sort_unstable_by_key(|&word| reply(word));
    let families = words.chunk_by_mut(|&a, &b| reply(a) == reply(b));
    families.fold(floor, |most, family| {
        let miss = u8::from(reply(family[0]) == 0);
        forced_misses(group, family, most.saturating_sub(miss)) + miss
    })
}
