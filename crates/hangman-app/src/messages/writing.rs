//! What every front end says about a word that is written.

use hangman_core::marking::{Mark, Slip};
use hangman_core::{Board, Look, Status};

use super::catalog::Messages;

impl Messages {
    /// What she is to do, before she has written anything.
    pub fn writing_task(self, board: &Board) -> String {
        let task = match board.rules().look() {
            _ if board.was_looked_at() => self.writing_start_looked(),
            Look::Never if !board.prompt().is_bare() => self.writing_start(),
            _ => self.writing_start_heard(),
        };
        match board.initial() {
            Some(letter) => format!("{task} {}", self.writing_begins_with(letter)),
            None => task,
        }
    }

    /// What her answer was worth. A race may still hold the word back.
    pub fn writing_result(self, board: &Board) -> String {
        match (board.mark(), board.status()) {
            (Some(mark), _) => self.mark(mark, board.written().unwrap_or_default()),
            (None, Status::Won) => self.writing_right(),
            (None, _) => self.writing_wrong_for_now(),
        }
    }

    fn mark(self, mark: &Mark, written: &str) -> String {
        let words = |text: &str| text.split([' ', '\'', '’']).count();
        let is_unwanted = |slip| match slip {
            Slip::Accent => mark.expected.is_ascii(),
            _ => words(written) > words(&mark.expected),
        };
        let slip = mark
            .slips
            .iter()
            .next()
            .map(|slip| self.slip(slip, is_unwanted(slip), &mark.expected));
        match (mark.is_right, slip) {
            (true, None) => self.writing_right(),
            (true, Some(slip)) => self.writing_right_but(slip),
            (false, Some(slip)) => self.writing_nearly(slip),
            (false, None) => self.writing_wrong(&mark.expected),
        }
    }

    /// `is_unwanted` if she wrote an accent or an article where there is none.
    pub fn slip(self, slip: Slip, is_unwanted: bool, answer: &str) -> String {
        match slip {
            Slip::Accent if is_unwanted => self.writing_slip_no_accent(answer),
            Slip::Accent => self.writing_slip_accent(answer),
            Slip::Article if is_unwanted => self.writing_slip_no_article(answer),
            Slip::Article => self.writing_slip_article(answer),
            Slip::Capital => self.writing_slip_capital(answer),
            Slip::Sign => self.writing_slip_sign(answer),
        }
    }

    pub fn spelling_level_of(self, level: u8) -> String {
        self.spelling_level(level, level + 5, level + 4)
    }

    pub fn slip_kind(self, slip: Slip) -> String {
        match slip {
            Slip::Accent => self.practice_slip_accent(),
            Slip::Article => self.practice_slip_article(),
            Slip::Capital => self.practice_slip_capital(),
            Slip::Sign => self.practice_slip_sign(),
        }
    }
}
