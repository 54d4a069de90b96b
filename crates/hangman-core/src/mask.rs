use crate::solution::Places;
use crate::{Rules, Solution};

/// A solution and which of its tiles show. It knows nothing of lives or turns, so its callers pass
/// in the letters that have been `found`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mask {
    pub(crate) solution: Solution,
    pub(crate) shown: Places,
}

/// What a letter does to a [`Mask`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reply {
    /// The tiles that are this letter or hold it. It is a miss if there is none.
    pub holding: Places,
    /// The hidden ones among them that show now.
    pub uncovered: Places,
}

impl Mask {
    pub(crate) fn new(solution: Solution) -> Self {
        Self { solution, shown: 0 }
    }

    /// A solution as its game begins.
    pub(crate) fn at_start(solution: Solution, rules: &Rules) -> Self {
        Self {
            shown: shown_at_start(&solution, rules),
            solution,
        }
    }

    /// The rule for a letter: a tile shows when it is guessed whole, or all its letters are found.
    pub(crate) fn reply(&self, letter: &str, found: &[&str], rules: &Rules) -> Reply {
        let mut reply = Reply::default();
        for (place, tile) in self.solution.letters() {
            if rules.same_letter(tile, letter) {
                reply.holding |= place;
                reply.uncovered |= place;
            } else if !tile.is_ascii() {
                let held = rules.letters_in(tile);
                let is_guess = |own: &String| rules.same_letter(own, letter);
                if held.iter().any(is_guess) {
                    reply.holding |= place;
                    if held
                        .iter()
                        .all(|own| is_guess(own) || is_among(own, found, rules))
                    {
                        reply.uncovered |= place;
                    }
                }
            }
        }
        reply.uncovered &= !self.shown;
        reply
    }

    pub(crate) fn uncover(&mut self, places: Places) {
        self.shown |= places;
    }

    pub(crate) fn hidden(&self) -> Places {
        self.solution.letter_places() & !self.shown
    }

    pub(crate) fn hidden_tiles(&self) -> impl Iterator<Item = (Places, &str)> {
        self.solution
            .letters()
            .filter(|(place, _)| self.shown & place == 0)
    }

    /// How many distinct letters are still to be found.
    pub(crate) fn count_unfound(&self, found: &[&str], rules: &Rules) -> usize {
        let mut unfound: Vec<String> = Vec::new();
        for letter in self
            .hidden_tiles()
            .flat_map(|(_, tile)| rules.letters_in(tile))
        {
            if !is_among(&letter, found, rules) && !is_among(&letter, &unfound, rules) {
                unfound.push(letter);
            }
        }
        unfound.len()
    }

    /// Each hidden tile of which some letters are found: its index, and those letters.
    pub(crate) fn partly_found(&self, found: &[&str], rules: &Rules) -> Vec<(usize, Vec<String>)> {
        let partly = |(place, tile): (Places, &str)| {
            let mut letters = rules.letters_in(tile);
            letters.retain(|letter| is_among(letter, found, rules));
            (!letters.is_empty()).then(|| (place.trailing_zeros() as usize, letters))
        };
        self.hidden_tiles()
            .filter(|(_, tile)| !tile.is_ascii())
            .filter_map(partly)
            .collect()
    }

    pub(crate) fn text(&self, blank: char) -> String {
        self.solution.masked(self.shown, blank)
    }
}

pub(crate) fn shown_at_start(solution: &Solution, rules: &Rules) -> Places {
    if !rules.first_letter() || solution.letter_count() == 1 {
        return 0;
    }
    1 << solution.letter_places().trailing_zeros()
}

pub(crate) fn is_among(letter: &str, letters: &[impl AsRef<str>], rules: &Rules) -> bool {
    letters
        .iter()
        .any(|other| rules.same_letter(other.as_ref(), letter))
}
