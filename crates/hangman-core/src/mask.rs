use crate::solution::Places;
use crate::{Rules, Solution};

/// A solution and which of its letters show. It knows nothing of lives or turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mask {
    pub(crate) solution: Solution,
    pub(crate) shown: Places,
}

impl Mask {
    pub(crate) fn new(solution: Solution) -> Self {
        Self { solution, shown: 0 }
    }

    pub(crate) fn places_of(&self, letter: &str, rules: &Rules) -> Places {
        let matching = self
            .solution
            .letters()
            .filter(|(_, own)| rules.same_letter(own, letter));
        matching.fold(0, |places, (place, _)| places | place)
    }

    pub(crate) fn uncover(&mut self, places: Places) {
        self.shown |= places;
    }

    pub(crate) fn hidden(&self) -> Places {
        self.solution.letter_places() & !self.shown
    }

    /// One of each letter still hidden, from the left.
    pub(crate) fn hidden_letters(&self, rules: &Rules) -> Vec<&str> {
        let mut distinct: Vec<&str> = Vec::new();
        for (place, letter) in self.solution.letters() {
            if self.shown & place == 0
                && !distinct.iter().any(|seen| rules.same_letter(seen, letter))
            {
                distinct.push(letter);
            }
        }
        distinct
    }

    pub(crate) fn text(&self, blank: char) -> String {
        self.solution.masked(self.shown, blank)
    }
}
