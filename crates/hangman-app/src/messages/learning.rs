//! What every front end says about practice and progress.

use hangman_core::room::{Headcount, Mode};

use hangman_core::{Board, Exercise};

use super::catalog::Messages;
use crate::service::{Grade, Schedule};

impl Messages {
    /// Whether a pupil has done a room of that many words.
    pub fn room_state(self, played: usize, words: usize) -> String {
        match played {
            0 => self.learning_not_begun(),
            _ if played < words => self.learning_partly_done(),
            _ => self.learning_done(),
        }
    }

    pub fn mode(self, mode: Mode) -> String {
        match mode {
            Mode::Together => self.new_room_together(),
            Mode::Homework => self.new_room_homework(),
            Mode::Party => self.party_title(),
            _ => self.new_room_race(),
        }
    }

    /// A setter who has been removed has no name.
    pub fn setter_is_thinking(self, name: Option<&str>) -> String {
        name.map_or_else(
            || self.party_setter_left(),
            |name| self.party_thinking(name),
        )
    }

    pub fn how_many_solved(self, count: Headcount) -> String {
        match count.solved {
            0 => self.projector_nobody_solved(),
            solved if solved == count.players && solved > 1 => self.projector_all_solved(solved),
            solved => self.projector_some_solved(count.players, solved),
        }
    }

    /// The name of the team of that number, from 0.
    pub fn team(self, number: u8) -> String {
        match number {
            0 => self.team_red(),
            1 => self.team_blue(),
            2 => self.team_green(),
            3 => self.team_gold(),
            4 => self.team_plum(),
            5 => self.team_brown(),
            6 => self.team_pink(),
            _ => self.team_teal(),
        }
    }

    pub fn grade(self, grade: Grade) -> String {
        match grade {
            Grade::Lost => self.learning_lost(),
            Grade::Misspelt => self.learning_misspelt(),
            Grade::Solved => self.learning_solved(),
            Grade::Spelt => self.learning_spelt(),
        }
    }

    /// What a finished word of practice means for the learner.
    pub fn verdict(self, board: &Board) -> String {
        let is_met = board.was_looked_at() && board.rules().exercise() == Exercise::Guessing;
        match Grade::of(board) {
            _ if is_met => self.verdict_write_next(),
            Grade::Lost => self.learning_verdict_lost(),
            Grade::Misspelt if board.rules().is_writing() => self.learning_verdict_lost(),
            Grade::Misspelt => self.learning_verdict_misspelt(),
            Grade::Solved => self.learning_verdict_solved(),
            Grade::Spelt if board.was_looked_at() => self.verdict_copied(),
            Grade::Spelt => self.learning_verdict_spelt(),
        }
    }

    /// When there is more to practise, if there ever is.
    pub fn come_back(self, schedule: &Schedule) -> Option<String> {
        let day = schedule.come_back?;
        Some(match (day - schedule.today).get_days() {
            ..=1 => self.learning_come_back_tomorrow(),
            days => self.learning_come_back_later(self.date(day), i64::from(days)),
        })
    }
}
