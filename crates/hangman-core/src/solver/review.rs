use super::position::{Position, Shape};
use super::{Solver, ratio};
use crate::alphabet::Tile;
use crate::{Game, Outcome, Rules, Solution, Status, Turn};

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
    /// Whether the clue was showing.
    pub had_clue: bool,
}

impl Step {
    /// Whether it was right with the clue in view. The solver reads no clue, so such a guess is
    /// taken as known: full skill, and no luck.
    #[must_use]
    pub fn is_from_clue(&self) -> bool {
        self.had_clue && self.turn.outcome().is_right()
    }

    fn is_guess(&self) -> bool {
        self.turn.outcome() != Outcome::Hint
    }

    /// From 0 to 1.
    fn merit(&self) -> f64 {
        if self.is_from_clue() {
            1.0
        } else {
            (self.chance / self.best_chance.max(f64::EPSILON)).min(1.0)
        }
    }

    fn luck(&self) -> f64 {
        if self.is_from_clue() {
            0.0
        } else {
            f64::from(self.turn.outcome().is_right()) - self.chance
        }
    }
}

/// A finished game, move by move. Hints that gave a letter are listed, but count for neither skill
/// nor luck.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The moves, oldest first.
    pub steps: Vec<Step>,
    /// From 0 to 100: each guess's chance as a share of the solver's, at most all of it, on average.
    /// A lost game is scaled to the lower half, and a game with no miss to the upper.
    pub skill: f64,
    /// The right guesses made, less those to be expected from their chances. 0 is average luck.
    pub luck: f64,
}

impl Review {
    /// Whether a game by these rules has a review. The solver plays none that is spelt in order or
    /// gives its first letter.
    #[must_use]
    pub fn is_possible(rules: &Rules) -> bool {
        rules.exercise() == crate::Exercise::Guessing && !rules.first_letter()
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

        let guesses = || steps.iter().filter(|step| step.is_guess());
        let merit = guesses().map(Step::merit).sum::<f64>() * ratio(1, guesses().count());
        let has_miss = guesses().any(|step| step.turn.outcome().is_wrong());
        let skill = match game.status() {
            Status::Lost => 50.0 * merit,
            _ if has_miss => 100.0 * merit,
            _ => 50.0 + 50.0 * merit,
        };
        Some(Self {
            skill,
            luck: guesses().map(Step::luck).sum(),
            steps,
        })
    }

    /// The right guess that came nearest to the solver's. Among equals it is the one that uncovered most.
    #[must_use]
    pub fn best_move(&self) -> Option<&Step> {
        let right = self
            .steps
            .iter()
            .filter(|step| step.turn.outcome().is_right());
        right.max_by(|a, b| {
            a.merit()
                .total_cmp(&b.merit())
                .then(a.turn.uncovered().cmp(&b.turn.uncovered()))
        })
    }

    /// The wrong guess that fell furthest short of the solver's.
    #[must_use]
    pub fn worst_move(&self) -> Option<&Step> {
        let wrong = self
            .steps
            .iter()
            .filter(|step| step.turn.outcome().is_wrong());
        wrong.min_by(|a, b| a.merit().total_cmp(&b.merit()))
    }
}

impl Solver<'_> {
    fn step(&self, game: &Game, moves: usize) -> Option<Step> {
        let turn = &game.turns()[moves];
        if turn.outcome() == Outcome::Clue {
            return None;
        }
        let board = game.board_after(moves);
        let position = Position::of(&board, &self.alphabet);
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
            had_clue: board.has_clue(),
        })
    }
}
