//! A letter n-gram model with Kneser-Ney smoothing, as an automaton.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ratio;
use super::spellings::{Spellings, Symbol, SymbolSet};

const EMPTY: u32 = 0;
pub(super) const START: u32 = 1;
/// Shorter words turn up inside others by chance.
const SHORTEST_INNER_WORD: usize = 4;

/// Its states are the contexts seen in the list. Each keeps only the symbols that were seen after it.
pub(super) struct Ngrams {
    states: Vec<State>,
    /// For each state in turn, a step for each symbol seen there.
    steps: Vec<Step>,
    /// The symbol that ends a word. It is the last.
    pub end: Symbol,
}

#[derive(Clone, Copy)]
struct State {
    seen: SymbolSet,
    first_step: u32,
    /// The state without the oldest symbol. It always comes earlier.
    shorter: u32,
    /// Any other symbol has this share of its chance in the shorter context.
    backoff: f32,
    /// The chance that a whole word begins here, as after "un".
    restart: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub chance: f32,
    pub next: u32,
}

/// The constants of one model.
#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// For the contexts inside a word.
    pub inner: Trust,
    /// For those that reach its edge.
    pub edge: Trust,
    /// How far the words that stand inside others are expected to do so in unknown words.
    pub restart: f32,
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

#[derive(Clone, Copy, Default)]
struct Context {
    shorter: u32,
    length: u8,
    reaches_edge: bool,
    /// At the edge: the words that begin so, and those of them whose rest is a word too.
    words: u32,
    with_inner_word: u32,
}

#[derive(Clone, Copy, Default)]
struct Count {
    count: u32,
    next: u32,
}

impl Ngrams {
    pub fn learn(words: &Spellings, end: Symbol, order: usize, tuning: Tuning) -> Self {
        let (contexts, counts) = count(words, end, order);
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_unstable_by_key(|&(key, _)| key);
        let mut ngrams = Self {
            states: Vec::with_capacity(contexts.len()),
            steps: Vec::with_capacity(counts.len()),
            end,
        };
        let mut rest = &counts[..];
        for (context, state) in contexts.iter().zip(0..) {
            let row;
            (row, rest) = rest.split_at(
                rest.iter()
                    .take_while(|((own, _), _)| *own == state)
                    .count(),
            );
            ngrams.add_state(context, row, tuning);
        }
        ngrams
    }

    /// Turns a context's counts into chances, mixed with those of the shorter context.
    #[expect(
        clippy::cast_precision_loss,
        clippy::cast_possible_truncation,
        reason = "counts and chances need few digits"
    )]
    fn add_state(&mut self, context: &Context, row: &[((u32, Symbol), Count)], tuning: Tuning) {
        let trust = if context.reaches_edge {
            tuning.edge
        } else {
            tuning.inner
        };
        let doubt = trust.doubt * trust.growth.powi(context.length.into());
        let weight = |count: &Count| (count.count as f32).powf(trust.power);
        let discount = |weight: f32| (0.25 + 0.5 * weight).min(2.0);
        let weights = || row.iter().map(|(_, count)| weight(count));
        let total = weights().sum::<f32>() + doubt;
        let backoff = (weights().map(discount).sum::<f32>() + doubt) / total;
        let first_step = u32::try_from(self.steps.len()).expect("far fewer steps than 2^32");
        for (&((_, symbol), count), weight) in row.iter().zip(weights()) {
            let shorter = self.step(context.shorter, symbol);
            self.steps.push(Step {
                chance: (weight - discount(weight)) / total + backoff * shorter.chance,
                next: if count.next == EMPTY {
                    shorter.next
                } else {
                    count.next
                },
            });
        }
        let inner_words = ratio(context.with_inner_word as usize, context.words as usize + 3);
        self.states.push(State {
            seen: row.iter().map(|&((_, symbol), _)| symbol).collect(),
            first_step,
            shorter: context.shorter,
            backoff,
            restart: tuning.restart * inner_words as f32,
        });
    }

    fn step(&self, state: u32, symbol: Symbol) -> Step {
        let mut found = self.unseen(1.0);
        if !self.states.is_empty() {
            self.follow(
                state,
                [symbol].into_iter().collect(),
                1.0,
                0.0,
                &mut |_, step| found = step,
            );
        }
        found
    }

    fn unseen(&self, scale: f32) -> Step {
        Step {
            chance: scale / f32::from(self.end + 1),
            next: EMPTY,
        }
    }

    /// Visits each way to go on from a state with one of the symbols, unless its chance is below `least`.
    pub fn for_each_step(
        &self,
        state: u32,
        symbols: SymbolSet,
        least: f32,
        mut visit: impl FnMut(Symbol, Step),
    ) {
        let restart = self.states[state as usize].restart;
        self.follow(state, symbols, 1.0 - restart, least, &mut visit);
        if restart > least {
            self.follow(START, symbols, restart, least, &mut visit);
        }
    }

    /// Each symbol's step is that of the longest context after which it was seen.
    fn follow(
        &self,
        mut state: u32,
        mut symbols: SymbolSet,
        mut scale: f32,
        least: f32,
        visit: &mut impl FnMut(Symbol, Step),
    ) {
        while !symbols.is_empty() && scale >= least {
            let own = &self.states[state as usize];
            for symbol in symbols.take(own.seen) {
                let Step { chance, next } =
                    self.steps[own.first_step as usize + own.seen.rank(symbol)];
                if chance * scale >= least {
                    visit(
                        symbol,
                        Step {
                            chance: chance * scale,
                            next,
                        },
                    );
                }
            }
            scale *= own.backoff;
            if state == EMPTY {
                return symbols
                    .iter()
                    .for_each(|symbol| visit(symbol, self.unseen(scale)));
            }
            state = own.shorter;
        }
    }
}

fn count(
    words: &Spellings,
    end: Symbol,
    order: usize,
) -> (Vec<Context>, FxHashMap<(u32, Symbol), Count>) {
    let known: FxHashSet<&[Symbol]> = words.iter().collect();
    let mut counts: FxHashMap<(u32, Symbol), Count> = FxHashMap::default();
    let start = Context {
        reaches_edge: true,
        ..Context::default()
    };
    let mut contexts = vec![Context::default(), start];
    // The states of the contexts that end here, shortest first.
    let mut states = Vec::new();
    for word in words.iter() {
        states.clear();
        states.extend([EMPTY, START]);
        for (place, &symbol) in word.iter().chain([&end]).enumerate() {
            let longest = &mut contexts[states[states.len() - 1] as usize];
            if longest.reaches_edge && place > 0 {
                let rest = &word[place..];
                longest.words += 1;
                longest.with_inner_word +=
                    u32::from(rest.len() >= SHORTEST_INNER_WORD && known.contains(rest));
            }
            // A shorter context counts only the distinct longer ones that it stands in for.
            for &state in states.iter().rev() {
                let count = &mut counts.entry((state, symbol)).or_default().count;
                *count += 1;
                if *count > 1 {
                    break;
                }
            }
            if symbol == end {
                break;
            }
            states.truncate(order - 1);
            let mut grown = EMPTY;
            for state in &mut states {
                let next = &mut counts.entry((*state, symbol)).or_default().next;
                if *next == EMPTY {
                    *next = u32::try_from(contexts.len()).expect("far fewer contexts than 2^32");
                    let Context {
                        length,
                        reaches_edge,
                        ..
                    } = contexts[*state as usize];
                    contexts.push(Context {
                        shorter: grown,
                        length: length + 1,
                        reaches_edge,
                        ..Context::default()
                    });
                }
                *state = std::mem::replace(&mut grown, *next);
            }
            states.push(grown);
        }
    }
    (contexts, counts)
}
