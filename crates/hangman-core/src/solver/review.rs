use super::position::{Position, Shape};
use super::{Solver, ratio};
use crate::alphabet::Tile;
use crate::{Game, Outcome, Rules, Solution, Turn};

/// One move of a finished game, beside what the solver would have done.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The move.
    pub turn: Turn,
    /// How many known words fitted before it.
    pub candidates: usize,
    /// The share of them for which the move was right, from 0 to 1.
    pub chance: f64,
    /// The solver's letter, in lower case.
    pub best: String,
    /// The share of them that hold the solver's letter.
    pub best_chance: f64,
}

/// A finished game, move by move. Hints are listed, but count for neither skill nor luck.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The moves, oldest first.
    pub steps: Vec<Step>,
    /// From 0 to 100: each guess's chance as a share of the solver's, at most all of it, on average.
    pub skill: f64,
    /// The right guesses made, less those to be expected from their chances. 0 is average luck.
    pub luck: f64,
}

impl Review {
    /// Whether a game by these rules has a review. The solver plays none that is spelt in order or
    /// gives its first letter.
    #[must_use]
    pub fn is_possible(rules: &Rules) -> bool {
        !rules.in_order() && !rules.first_letter()
    }

    /// Reviews a game as a player who knew these words, and the answer among them.
    /// Gives `None` while the game goes on, and if no review [is possible](Review::is_possible).
    #[must_use]
    pub fn of<'a>(game: &'a Game, words: impl IntoIterator<Item = &'a Solution>) -> Option<Self> {
        let rules = game.rules();
        if !game.status().is_over() || !Self::is_possible(rules) {
            return None;
        }
        let answer = game.solution();
        let shape = Shape::of(answer, rules);
        let rivals = words.into_iter().filter(|word| {
            Shape::of(word, rules).letters == shape.letters
                && !rules.same_word(word.as_str(), answer.as_str())
        });
        let solver = Solver::quick(rivals.chain([answer]), rules);
        let steps: Vec<Step> = (0..game.turns().len())
            .filter_map(|moves| solver.step(game, moves))
            .collect();

        let guesses: Vec<&Step> = steps
            .iter()
            .filter(|step| step.turn.outcome() != Outcome::Hint)
            .collect();
        let merit: f64 = guesses
            .iter()
            .map(|step| (step.chance / step.best_chance.max(f64::EPSILON)).min(1.0))
            .sum();
        let luck = guesses
            .iter()
            .map(|step| f64::from(step.turn.outcome().is_right()) - step.chance)
            .sum();
        Some(Self {
            skill: 100.0 * merit * ratio(1, guesses.len()),
            luck,
            steps,
        })
    }
}

impl Solver<'_> {
    fn step(&self, game: &Game, moves: usize) -> Option<Step> {
        let turn = &game.turns()[moves];
        let position = Position::of(&game.board_after(moves), &self.alphabet);
        let group = self.group(&position.shape)?;
        let candidates = self.candidates(&position);
        let share = |is_right: &dyn Fn(&[Tile]) -> bool| {
            ratio(
                candidates
                    .iter()
                    .filter(|&&word| is_right(group.spelling(word)))
                    .count(),
                candidates.len(),
            )
        };
        let best = self.choose(&position, &candidates)?;
        let guessed = self.alphabet.spell(&Solution::lenient(turn.text()).ok()?);
        let share_holding = |letter| share(&|word| word.iter().any(|tile| tile.holds(letter)));
        let chance = match turn.outcome() {
            // It may be spelt differently, as STRASSE for Straße.
            Outcome::RightWord => ratio(1, candidates.len()),
            Outcome::WrongWord => share(&|word| word == guessed),
            _ => match self.alphabet.find_letter(turn.text()) {
                Some(letter) => share_holding(letter),
                None => share(&|word| word.contains(&guessed[0])),
            },
        };
        Some(Step {
            turn: turn.clone(),
            candidates: candidates.len(),
            chance,
            best: self.alphabet.name(best).to_owned(),
            best_chance: share_holding(best),
        })
    }
}
