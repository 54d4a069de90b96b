//! Sums an n-gram model over the ways to fill a board: the forward-backward algorithm, on the likeliest states.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::ngrams::{Ngrams, START};
use super::spellings::{Chances, SYMBOLS, Symbol, SymbolSet};

/// The states kept at each place, and the least share of the weight that a step must carry.
const BEAM: usize = 50;
const NEGLIGIBLE: f32 = 1e-4;

pub(super) struct Fillings {
    /// The chances at each hidden place.
    pub hidden: Vec<Chances>,
    /// The chance that a word of the model fits the board at all.
    pub evidence: f64,
}

/// A state at one place, with the weight of all the ways to reach it.
#[derive(Clone, Copy)]
struct Node {
    state: u32,
    weight: f32,
}

struct Edge {
    from: usize,
    to: usize,
    symbol: Symbol,
    chance: f32,
}

impl Fillings {
    /// Each hidden place holds one of the `open` symbols.
    pub fn of(
        ngrams: &Ngrams,
        shown: impl Iterator<Item = Option<Symbol>>,
        open: SymbolSet,
    ) -> Self {
        let places: Vec<Option<Symbol>> = shown.chain([Some(ngrams.end)]).collect();
        let mut nodes = vec![Node {
            state: START,
            weight: 1.0,
        }];
        let mut alive = vec![0];
        let mut edges = Vec::new();
        let mut layers = Vec::new();
        let mut by_state: FxHashMap<u32, usize> = FxHashMap::default();
        let mut total = 1.0;
        let mut evidence = 1.0;
        for (index, place) in places.iter().enumerate() {
            let (first_node, first_edge) = (nodes.len(), edges.len());
            by_state.clear();
            for &from in &alive {
                let Node { state, weight } = nodes[from];
                let (symbols, least) = match *place {
                    Some(symbol) => ([symbol].into_iter().collect(), 0.0),
                    None => (open, NEGLIGIBLE * total / weight),
                };
                ngrams.for_each_step(state, symbols, least, |symbol, step| {
                    let to = *by_state.entry(step.next).or_insert_with(|| {
                        nodes.push(Node {
                            state: step.next,
                            weight: 0.0,
                        });
                        nodes.len() - 1
                    });
                    let chance = step.chance / total;
                    nodes[to].weight += weight * chance;
                    edges.push(Edge {
                        from,
                        to,
                        symbol,
                        chance,
                    });
                });
            }
            layers.push((first_edge..edges.len(), place.is_none()));
            alive.clear();
            alive.extend(first_node..nodes.len());
            // A shown letter next is cheap to follow, and says which states matter.
            if alive.len() > BEAM && places.get(index + 1) == Some(&None) {
                alive.select_nth_unstable_by_key(BEAM, |&node| {
                    (Reverse(nodes[node].weight.to_bits()), node)
                });
                alive.truncate(BEAM);
            }
            total = alive
                .iter()
                .map(|&node| nodes[node].weight)
                .sum::<f32>()
                .max(f32::MIN_POSITIVE);
            evidence *= f64::from(total);
        }

        let mut onwards = vec![0.0; nodes.len()];
        for node in alive {
            onwards[node] = 1.0;
        }
        let mut hidden = Vec::new();
        for (span, is_hidden) in layers.into_iter().rev() {
            let mut here = [0.0; SYMBOLS];
            for edge in &edges[span] {
                let flow = edge.chance * onwards[edge.to];
                onwards[edge.from] += flow;
                here[usize::from(edge.symbol)] += nodes[edge.from].weight * flow / total;
            }
            hidden.extend(is_hidden.then_some(here));
        }
        hidden.reverse();
        Self { hidden, evidence }
    }
}
