//! What every front end says about practice and progress.

use hangman_core::room::Mode;
use jiff::civil::Date;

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
            _ => self.new_room_race(),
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
    pub fn verdict(self, grade: Grade) -> String {
        match grade {
            Grade::Lost => self.learning_verdict_lost(),
            Grade::Misspelt => self.learning_verdict_misspelt(),
            Grade::Solved => self.learning_verdict_solved(),
            Grade::Spelt => self.learning_verdict_spelt(),
        }
    }

    /// When there is more to practise, if there ever is.
    pub fn come_back(self, schedule: &Schedule, today: Date) -> Option<String> {
        let day = schedule.come_back?;
        Some(match (day - today).get_days() {
            ..=1 => self.learning_come_back_tomorrow(),
            days => self.learning_come_back_later(self.date(day), i64::from(days)),
        })
    }

    pub fn date(self, date: Date) -> String {
        self.learning_date(
            i64::from(date.day()),
            i64::from(date.month()),
            date.year().to_string(),
        )
    }
}
