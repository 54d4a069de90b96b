//! The first three places. Equal points share a step.

use hangman_core::room::{Standing, View};

const LAST_PLACE: usize = 3;
/// More would not fit above a step.
const MOST_NAMES: usize = 12;

pub struct Step {
    pub place: usize,
    pub points: usize,
    pub players: Vec<Standing>,
    /// Those who share it and are not named.
    pub more: usize,
}

impl Step {
    pub fn all(view: &View) -> Vec<Self> {
        let best: Vec<&Standing> = view
            .ranking()
            .take_while(|player| player.place <= LAST_PLACE && player.points > 0)
            .collect();
        let step = |equals: &[&Standing]| Self {
            place: equals[0].place,
            points: equals[0].points,
            players: equals.iter().take(MOST_NAMES).copied().cloned().collect(),
            more: equals.len().saturating_sub(MOST_NAMES),
        };
        best.chunk_by(|a, b| a.place == b.place).map(step).collect()
    }
}
