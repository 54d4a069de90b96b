//! The faults that the rules library finds. One that has no message here keeps the library's English.

use hangman_core::{Clue, ClueError, Solution, SolutionError};

use super::catalog::Messages;
use crate::text::describe;

impl Messages {
    pub fn word_fault(self, error: SolutionError) -> String {
        match error {
            SolutionError::NoLetter => self.fault_word_no_letter(),
            SolutionError::TooLong => self.fault_too_long(Solution::MAX_CHARS),
            SolutionError::Character(character) => self.fault_word_character(describe(character)),
            other => other.to_string(),
        }
    }

    pub fn clue_fault(self, error: ClueError) -> String {
        match error {
            ClueError::Empty => self.fault_clue_empty(),
            ClueError::TooLong => self.fault_too_long(Clue::MAX_CHARS),
            ClueError::Character(character) => self.fault_clue_character(describe(character)),
            other => other.to_string(),
        }
    }
}
