//! A letter n-gram model with Kneser-Ney smoothing, summed over the ways to fill a board.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

pub(super) const SYMBOLS: usize = 64;
/// The states kept at each place, and the least share of the weight that a step must carry.
const BEAM: usize = 120;
const NEGLIGIBLE: f32 = 2e-5;
const EMPTY: usize = 0;
const START: usize = 1;

/// For each symbol, its chance at one place.
pub(super) type Chances = [f32; SYMBOLS];

/// An automaton whose states are the contexts seen in the list. The last symbol ends a word.
pub(super) struct Ngrams {
    width: usize,
    /// For each state and symbol, its probability there and the state that follows.
    table: Vec<(f32, u32)>,
}

/// How far the counts of one kind of context are trusted.
#[derive(Clone, Copy)]
pub(super) struct Trust {
    /// Counts are raised to this power, since a list repeats each stem in its inflections.
    pub power: f32,
    /// How much the shortest such context defers to a yet shorter one, in counts.
    pub doubt: f32,
    /// The doubt grows by this factor with each symbol of context.
    pub growth: f32,
}

#[derive(Clone, Copy)]
struct Context {
    /// The state without the oldest symbol. It always comes earlier in the table.
    shorter: usize,
    trust: Trust,
}

struct Edge {
    from: usize,
    to: usize,
    symbol: usize,
    chance: f32,
}

impl Ngrams {
    /// The first trust is for contexts inside a word, and the second for those that reach its edge.
    pub fn learn(
        words: impl Iterator<Item = impl Iterator<Item = usize>>,
        width: usize,
        order: usize,
        trusts: [Trust; 2],
    ) -> Self {
        let mut table: Vec<(f32, u32)> = vec![(0.0, 0); 2 * width];
        let mut contexts = trusts
            .map(|trust| Context {
                shorter: EMPTY,
                trust,
            })
            .to_vec();
        // The states of the contexts that end here, shortest first.
        let mut states = Vec::new();
        for word in words {
            states.clear();
            states.extend([EMPTY, START]);
            for symbol in word.chain([width - 1]) {
                // A shorter context counts only the distinct longer ones that it stands in for.
                for &state in states.iter().rev() {
                    let count = &mut table[state * width + symbol].0;
                    *count += 1.0;
                    if *count > 1.0 {
                        break;
                    }
                }
                if symbol == width - 1 {
                    break;
                }
                states.truncate(order - 1);
                let mut grown = EMPTY;
                for state in &mut states {
                    let cell = *state * width + symbol;
                    if table[cell].1 == 0 {
                        table[cell].1 =
                            u32::try_from(contexts.len()).expect("far fewer contexts than 2^32");
                        let trust = contexts[*state].trust;
                        contexts.push(Context {
                            shorter: grown,
                            trust: Trust {
                                doubt: trust.doubt * trust.growth,
                                ..trust
                            },
                        });
                        table.resize(table.len() + width, (0.0, 0));
                    }
                    *state = std::mem::replace(&mut grown, table[cell].1 as usize);
                }
                states.push(grown);
            }
        }
        let mut ngrams = Self { width, table };
        ngrams.smooth(&contexts);
        ngrams
    }

    /// Turns counts into probabilities, and fills each gap from the shorter context.
    fn smooth(&mut self, contexts: &[Context]) {
        let width = self.width;
        let even = vec![(1.0 / f32::from(u8::try_from(width).unwrap_or(u8::MAX)), 0); width];
        let discount = |count: f32| {
            if count > 0.0 {
                (0.25 + 0.5 * count).min(2.0)
            } else {
                0.0
            }
        };
        for (state, context) in contexts.iter().enumerate() {
            let (earlier, row) = self.table.split_at_mut(state * width);
            let row = &mut row[..width];
            for (count, _) in row.iter_mut().filter(|(count, _)| *count > 1.0) {
                *count = count.powf(context.trust.power);
            }
            let fallback = if state == EMPTY {
                &even
            } else {
                &earlier[context.shorter * width..][..width]
            };
            let spare =
                row.iter().map(|&(count, _)| discount(count)).sum::<f32>() + context.trust.doubt;
            let total = row.iter().map(|&(count, _)| count).sum::<f32>() + context.trust.doubt;
            for (cell, &(chance, next)) in row.iter_mut().zip(fallback) {
                *cell = (
                    (cell.0 - discount(cell.0) + spare * chance) / total,
                    if cell.1 == 0 { next } else { cell.1 },
                );
            }
        }
    }

    /// The chances at each hidden place, which holds one of the `open` symbols: the
    /// forward-backward algorithm over the likeliest states.
    pub fn chances(&self, shown: &[Option<usize>], open: &[usize]) -> Vec<Chances> {
        let places: Vec<Option<usize>> = shown
            .iter()
            .copied()
            .chain([Some(self.width - 1)])
            .collect();
        // A node is a state at one place, with the weight of all the ways to reach it.
        let mut nodes: Vec<(usize, f32)> = vec![(START, 1.0)];
        let mut alive = vec![0];
        let mut edges = Vec::new();
        let mut layers = Vec::new();
        let mut by_state: FxHashMap<u32, usize> = FxHashMap::default();
        let weight_of = |alive: &[usize], nodes: &[(usize, f32)]| {
            alive
                .iter()
                .map(|&node| nodes[node].1)
                .sum::<f32>()
                .max(f32::MIN_POSITIVE)
        };
        for (index, place) in places.iter().enumerate() {
            let first_node = nodes.len();
            let first_edge = edges.len();
            let scale = 1.0 / weight_of(&alive, &nodes);
            by_state.clear();
            for &from in &alive {
                let (state, weight) = nodes[from];
                for &symbol in if place.is_some() {
                    place.as_slice()
                } else {
                    open
                } {
                    let (chance, next) = self.table[state * self.width + symbol];
                    let chance = chance * scale;
                    if place.is_some() || weight * chance >= NEGLIGIBLE {
                        let to = *by_state.entry(next).or_insert_with(|| {
                            nodes.push((next as usize, 0.0));
                            nodes.len() - 1
                        });
                        nodes[to].1 += weight * chance;
                        edges.push(Edge {
                            from,
                            to,
                            symbol,
                            chance,
                        });
                    }
                }
            }
            layers.push((first_edge..edges.len(), place.is_none()));
            alive.clear();
            alive.extend(first_node..nodes.len());
            // A shown letter next is cheap to follow, and says which states matter.
            if alive.len() > BEAM && places.get(index + 1) == Some(&None) {
                alive.select_nth_unstable_by_key(BEAM, |&node| {
                    (Reverse(nodes[node].1.to_bits()), node)
                });
                alive.truncate(BEAM);
            }
        }
        let mut onwards = vec![0.0; nodes.len()];
        let total = weight_of(&alive, &nodes);
        for node in alive {
            onwards[node] = 1.0;
        }
        let mut hidden = Vec::new();
        for (span, is_hidden) in layers.into_iter().rev() {
            let mut here = [0.0; SYMBOLS];
            for edge in &edges[span] {
                let flow = edge.chance * onwards[edge.to];
                onwards[edge.from] += flow;
                here[edge.symbol] += nodes[edge.from].1 * flow / total;
            }
            hidden.extend(is_hidden.then_some(here));
        }
        hidden.reverse();
        hidden
    }
}
