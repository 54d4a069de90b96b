//! The ways in which a list makes one word of another by changing its ending, such as -y to -ies.
//!
//! On words that are spelt backwards, these are the ways to change a beginning.

use rustc_hash::FxHashMap;

use super::ratio;
use super::spellings::{Spellings, Symbol};

/// An ending is kept with the stem's last letter before it, since that often decides its form.
const LONGEST: usize = 6;
const SHORTEST_STEM: usize = 3;
/// Shorter stems, and those with very many endings, are mostly shared by chance.
const SHORTEST_STEM_TO_LEARN: usize = 4;
const MOST_ENDINGS_OF_A_STEM: usize = 60;
const FEWEST_EXAMPLES: u32 = 3;
/// The share of a change's confidence that is left on a stem of 3, 4, 5 and 6 letters.
const ON_A_SHORT_STEM: [f32; 4] = [0.3, 0.5, 0.7, 0.85];
const LEAST_CONFIDENCE: f32 = 0.08;

pub(super) struct Endings {
    /// For each ending, the surest change first.
    changes: FxHashMap<Box<[Symbol]>, Vec<Change>>,
}

struct Change {
    ending: Box<[Symbol]>,
    /// The share of the words with the old ending that the list also has with this one.
    confidence: f32,
}

impl Endings {
    #[expect(
        clippy::cast_possible_truncation,
        reason = "a confidence needs few digits"
    )]
    pub fn learn(words: &Spellings) -> Self {
        let mut counts: FxHashMap<&[Symbol], u32> = FxHashMap::default();
        for (_, ending) in words.iter().flat_map(|word| splits(word, SHORTEST_STEM)) {
            *counts.entry(ending).or_default() += 1;
        }
        let common: Vec<(&[Symbol], u32)> = counts
            .into_iter()
            .filter(|&(_, count)| count >= FEWEST_EXAMPLES)
            .collect();
        let mut changes: FxHashMap<Box<[Symbol]>, Vec<Change>> = FxHashMap::default();
        for ((one, other), examples) in count_pairs(words, &common) {
            for (old, new) in [(one, other), (other, one)] {
                let (old, count) = common[old as usize];
                // Few examples prove little.
                let confidence = ratio(examples as usize - 1, count as usize + 5) as f32;
                if examples >= FEWEST_EXAMPLES && confidence >= LEAST_CONFIDENCE {
                    let ending = common[new as usize].0.into();
                    changes
                        .entry(old.into())
                        .or_default()
                        .push(Change { ending, confidence });
                }
            }
        }
        for own in changes.values_mut() {
            own.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        }
        Self { changes }
    }

    /// Visits each word of that length that a change makes of this one: its two parts, and the confidence.
    pub fn for_each_relative(
        &self,
        word: &[Symbol],
        length: usize,
        mut visit: impl FnMut(&[Symbol], &[Symbol], f32),
    ) {
        for (start, ending) in splits(word, SHORTEST_STEM.max(length.saturating_sub(LONGEST))) {
            let stem = start.len() + 1;
            let share = ON_A_SHORT_STEM.get(stem - SHORTEST_STEM).unwrap_or(&1.0);
            let changes = (stem <= length).then(|| self.changes.get(ending)).flatten();
            for change in changes
                .into_iter()
                .flatten()
                .take_while(|change| change.confidence * share >= LEAST_CONFIDENCE)
            {
                if start.len() + change.ending.len() == length {
                    visit(start, &change.ending, change.confidence * share);
                }
            }
        }
    }
}

/// The word cut before the last letter of each stem that it may have.
fn splits(word: &[Symbol], shortest_stem: usize) -> impl Iterator<Item = (&[Symbol], &[Symbol])> {
    let stems = word.len().saturating_sub(LONGEST).max(shortest_stem)..=word.len();
    stems.map(|stem| word.split_at(stem - 1))
}

/// For two of these endings, by their indexes, how many stems take both.
fn count_pairs(words: &Spellings, endings: &[(&[Symbol], u32)]) -> FxHashMap<(u32, u32), u32> {
    let indexes: FxHashMap<&[Symbol], u32> =
        endings.iter().map(|&(ending, _)| ending).zip(0..).collect();
    let mut sorted: Vec<&[Symbol]> = words.iter().collect();
    sorted.sort_unstable();
    sorted.dedup();
    let mut pairs: FxHashMap<(u32, u32), u32> = FxHashMap::default();
    let mut own = Vec::new();
    for stem in SHORTEST_STEM_TO_LEARN.. {
        sorted.retain(|word| word.len() >= stem);
        if sorted.is_empty() {
            break;
        }
        for family in sorted
            .chunk_by(|a, b| a[..stem] == b[..stem])
            .filter(|family| family.len() > 1)
        {
            own.clear();
            own.extend(
                family
                    .iter()
                    .filter_map(|word| Some((*indexes.get(&word[stem - 1..])?, word.get(stem)))),
            );
            if own.len() > MOST_ENDINGS_OF_A_STEM {
                continue;
            }
            for (index, &(one, next)) in own.iter().enumerate() {
                // Two that go on alike are counted at their longer stem.
                for &(other, _) in own[..index]
                    .iter()
                    .filter(|(_, own_next)| *own_next != next)
                {
                    *pairs.entry((other, one)).or_default() += 1;
                }
            }
        }
    }
    pairs
}
