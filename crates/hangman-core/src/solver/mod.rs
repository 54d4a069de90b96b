//! The best next letter, from a [`Board`] and a word list alone.
//!
//! ```
//! use hangman_core::solver::Solver;
//! use hangman_core::{Board, Rules, Solution};
//!
//! let words = ["hello", "hills", "jolly"].map(|word| Solution::new(word).unwrap());
//! let solver = Solver::new(&words, &Rules::default());
//! let board = Board::from_pattern("h_ll_", "i", Rules::default())?;
//! let suggestion = solver.suggest(&board).unwrap();
//! assert_eq!(suggestion.candidates, 1);
//! assert!("eo".contains(&suggestion.letter));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! While known words fit the board, the solver searches for the letter that loses the fewest of
//! them, and among such letters prefers what suits a word that it does not know. When none fits, it
//! plays by how the list's words are spelt and derived. The same board always gets the same letter.

mod endings;
mod fillings;
mod group;
mod model;
mod ngrams;
mod position;
mod relatives;
mod review;
mod search;
mod spellings;
mod sweep;

use std::borrow::Borrow;
use std::sync::{Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

pub use review::{Review, Step};
pub use sweep::{Score, Sweep};

use crate::alphabet::Alphabet;
use crate::{Board, Rules, Solution};
use group::Group;
use model::Model;
use position::{Position, Shape};
use search::{Effort, Search};

/// With more known words than this, their letters are a good guide to unknown ones too.
const FEW: usize = 50;
/// How much more an unknown word counts than a known one, where the choice costs no known word.
const UNKNOWN_ODDS: f64 = 2.0;

/// A letter to try.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The letter, in lower case.
    pub letter: String,
    /// How many known words fit the board.
    pub candidates: usize,
}

/// A player that knows a list of words. It remembers its searches, so later boards come faster.
pub struct Solver<'a> {
    rules: Rules,
    alphabet: Alphabet,
    words: Vec<&'a Solution>,
    shelves: FxHashMap<Shape, Shelf<'a>>,
    model: OnceLock<Model>,
    effort: Effort,
}

/// The words of one shape, indexed when a board first needs them.
#[derive(Default)]
struct Shelf<'a> {
    words: Vec<&'a Solution>,
    group: OnceLock<Group>,
    search: Mutex<Search>,
}

impl<'a> Solver<'a> {
    /// A solver that searches deeply: on a dictionary, a letter can take a few seconds at first.
    /// Of the rules it uses the language and the accents, and for a [sweep](Solver::sweep) the lives.
    #[must_use]
    pub fn new(words: impl IntoIterator<Item = &'a Solution>, rules: &Rules) -> Self {
        let mut alphabet = Alphabet::new(rules);
        let mut shelves: FxHashMap<Shape, Shelf> = FxHashMap::default();
        let words: Vec<&Solution> = words.into_iter().collect();
        for &word in &words {
            alphabet.learn_word(word);
            shelves
                .entry(Shape::of(word, rules))
                .or_default()
                .words
                .push(word);
        }
        for key in rules.keyboard() {
            alphabet.learn(&key);
        }
        Self {
            rules: rules.clone(),
            alphabet,
            words,
            shelves,
            model: OnceLock::new(),
            effort: Effort::Thorough,
        }
    }

    /// As [`Solver::new`], with a narrower search that answers within milliseconds and loses
    /// slightly more often.
    #[must_use]
    pub fn quick(words: impl IntoIterator<Item = &'a Solution>, rules: &Rules) -> Self {
        Self {
            effort: Effort::Quick,
            ..Self::new(words, rules)
        }
    }

    /// The best letter to try. `None` if the game is over, or no letter that it knows is left.
    #[must_use]
    pub fn suggest(&self, board: &Board) -> Option<Suggestion> {
        if board.status().is_over() {
            return None;
        }
        let position = Position::of(board, &self.alphabet);
        let candidates = self.candidates(&position);
        let letter = self.choose(&position, &candidates)?;
        Some(Suggestion {
            letter: self.alphabet.name(letter).to_owned(),
            candidates: candidates.len(),
        })
    }

    fn group(&self, shape: &Shape) -> Option<&Group> {
        let Shelf { words, group, .. } = self.shelves.get(shape)?;
        Some(group.get_or_init(|| Group::new(words, &self.alphabet)))
    }

    fn model(&self) -> &Model {
        self.model
            .get_or_init(|| Model::learn(&self.words, &self.alphabet, &self.rules, self.effort))
    }

    fn candidates(&self, position: &Position) -> Vec<u32> {
        self.group(&position.shape)
            .map_or_else(Vec::new, |group| group.fitting(position))
    }

    /// The one place where a letter is chosen, for single boards and for sweeps.
    fn choose(&self, position: &Position, candidates: &[u32]) -> Option<usize> {
        let Some(group) = self
            .group(&position.shape)
            .filter(|_| !candidates.is_empty())
        else {
            return self.choose_for_unknown(position);
        };
        let mut letters = group.letters_by_count(candidates, position);
        letters.truncate(self.effort.breadth(candidates.len()));
        // A letter that several known words all hold needs no second thought.
        let is_sure = candidates.len() > 1 && letters.first()?.1 == candidates.len();
        if self.effort == Effort::Thorough
            && candidates.len() <= FEW
            && letters.len() > 1
            && !is_sure
        {
            // Of the letters that lose the fewest known words the search takes the first, so let that suit an unknown word too.
            let unknown = self.model().outlook(position);
            let hits = |&(letter, count): &(usize, usize)| {
                ratio(count, 1) + UNKNOWN_ODDS * unknown.weight * unknown.chances[letter]
            };
            letters.sort_by(|a, b| hits(b).total_cmp(&hits(a)));
        }
        let mut search = self.shelves[&position.shape]
            .search
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        search.best(group, candidates, position.lives, &letters, self.effort)
    }

    fn choose_for_unknown(&self, position: &Position) -> Option<usize> {
        let mut absent = vec![1.0; self.alphabet.len()];
        for part in position.parts() {
            let mut chances = self.model().outlook(&part).chances;
            // One word of an unknown phrase is most likely a known word.
            let known = self.candidates(&part);
            if let Some(group) = self.group(&part.shape).filter(|_| !known.is_empty()) {
                for chance in &mut chances {
                    *chance *= 0.2;
                }
                for (letter, count) in group.letters_by_count(&known, &part) {
                    chances[letter] += 0.8 * ratio(count, known.len());
                }
            }
            absent
                .iter_mut()
                .zip(chances)
                .for_each(|(absent, chance)| *absent *= 1.0 - chance);
        }
        let untried = (0..absent.len()).filter(|letter| !position.tried.contains(letter));
        untried.min_by(|&a, &b| absent[a].total_cmp(&absent[b]))
    }
}

impl std::fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver")
            .field("words", &self.words.len())
            .finish_non_exhaustive()
    }
}

/// The most misses that words of one shape can force on a player who always tries the commonest letter.
pub(crate) fn forced_misses(words: &[impl Borrow<Solution>], rules: &Rules) -> u8 {
    let mut words: Vec<&Solution> = words.iter().map(Borrow::borrow).collect();
    // A saved game may hide a tile that these rules show as a sign. A group's words have one length.
    let length = |word: &Solution| rules.adapt(word).letter_count();
    let first = words.first().map(|word| length(word));
    words.retain(|word| Some(length(word)) == first);
    let mut alphabet = Alphabet::new(rules);
    for word in &words {
        alphabet.learn_word(word);
    }
    let group = Group::new(&words, &alphabet);
    search::forced_misses(&group, &mut group.everything(), 0)
}

#[expect(
    clippy::cast_precision_loss,
    reason = "counts of words are far below 2^52"
)]
fn ratio(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}
