//! Words that are written whole, and the look that a learner may have first.

use super::Game;
use crate::marking::{Mark, mark};
use crate::words::Entry;
use crate::{Guess, Look, Outcome, Refusal, Turn};

impl Game {
    /// Shows the word on the [board](crate::Board::study) until the next move.
    ///
    /// # Errors
    /// If the game is over, its rules allow no look, or the word is showing.
    pub fn look(&mut self) -> Result<Outcome, Refusal> {
        self.ensure_in_progress()?;
        if self.rules.look() == Look::Never || self.is_studied_after(&self.turns) {
            return Err(Refusal::NoLook);
        }
        Ok(self.record(Turn {
            text: "".into(),
            outcome: Outcome::Look,
            places: 0,
            found: 0,
        }))
    }

    /// The word with all that goes with it, for whoever runs the game.
    #[must_use]
    pub fn entry(&self) -> Entry {
        Entry {
            word: self.mask.solution.clone(),
            prompt: self.prompt.clone(),
        }
    }

    pub(super) fn is_studied_after(&self, turns: &[Turn]) -> bool {
        turns
            .last()
            .map_or(self.rules.look() == Look::First, |last| {
                last.outcome == Outcome::Look
            })
    }

    pub(super) fn judge_writing(&self, guess: &Guess) -> Result<Turn, Refusal> {
        if guess.is_only_a_letter {
            return Err(Refusal::WholeWordWanted);
        }
        let (outcome, places) = if self.mark(guess.as_str()).is_right {
            (Outcome::RightWord, self.mask.hidden())
        } else {
            (Outcome::WrongWord, 0)
        };
        Ok(Turn {
            text: guess.as_str().into(),
            outcome,
            places,
            found: 0,
        })
    }

    /// The mark for the answer among these turns. Whether it was right stays as it was judged.
    pub(super) fn mark_after(&self, turns: &[Turn]) -> Option<Mark> {
        let answer = turns
            .last()
            .filter(|last| self.rules.is_writing() && last.outcome != Outcome::Look)?;
        Some(Mark {
            is_right: answer.outcome.is_right(),
            ..self.mark(&answer.text)
        })
    }

    fn mark(&self, written: &str) -> Mark {
        mark(
            written,
            &self.entry(),
            self.rules.language(),
            self.rules.forgiven(),
        )
    }
}
