//! A sitting of practice.

use hangman_core::words::List;

use super::page::{Block, Page, Question, Reply};
use super::{Flow, Session};
use crate::refusal::Code;
use crate::service::{StoredGame, Work};
use crate::values::setup::Setup;

impl Session {
    /// Today's words, and then a summary.
    pub fn practise(&mut self, words: List, mut setup: Setup) -> Flow {
        self.suit_screen(&mut setup, false);
        setup.write |= !self.is_plain;
        let work = Work::in_terminal(self.profile()?, words, setup)?;
        loop {
            let (stored, left) = match self
                .local
                .call(async |service| service.practice.next(&work).await)
            {
                Err(error) if error.code() == Code::NothingDue => return self.sum_up(&work),
                next => next?,
            };
            if self.practise_word(&work, stored, self.messages.learning_title_left(left))?
                == Reply::Back
            {
                self.farewell = self
                    .choices
                    .is_kept
                    .then(|| self.messages.terminal_practice_saved());
                return Ok(());
            }
        }
    }

    fn practise_word(&mut self, work: &Work, mut stored: StoredGame, title: String) -> Flow<Reply> {
        match self.study(&stored, &title)? {
            Reply::Back => return Ok(Reply::Back),
            Reply::Extra => {
                stored = self
                    .local
                    .call(async |service| service.practice.skip_to_writing(work, &stored).await)?;
            }
            _ => {}
        }
        let Some(stored) = self.finish_as(stored, &title)? else {
            return Ok(Reply::Back);
        };
        let mut page = self.board_page(&stored, title);
        if !stored.is_miswritten() {
            page.blocks = vec![Block::Text(self.messages.verdict(&stored.game.board()))];
            return self.ask(page, &Question::Pause(None));
        }
        let reply = self.correct(&stored, page, true)?;
        if reply == Reply::Extra {
            self.local
                .call(async |service| service.practice.undo(work, &stored).await)?;
        }
        Ok(reply)
    }

    fn sum_up(&mut self, work: &Work) -> Flow {
        let messages = self.messages;
        let schedule = self
            .local
            .call(async |service| service.practice.schedule(work).await)?;
        let mut lines = vec![
            messages.learning_all_done(),
            messages.learning_learned(schedule.learned, schedule.words),
        ];
        lines.extend(messages.come_back(&schedule));
        let summary = lines.join(" ");
        let mut blocks = vec![Block::Text(summary.clone())];
        if !schedule.practised_today.is_empty() {
            let mut rows = vec![vec![messages.column_word(), messages.column_result()]];
            for &(place, grade) in &schedule.practised_today {
                rows.push(vec![
                    work.course.entry(place).entry.word().to_string(),
                    messages.grade(grade),
                ]);
            }
            blocks.push(Block::Table(rows));
        }
        self.farewell = Some(summary).filter(|_| !self.is_plain);
        self.show(Page::new(messages.learning_title(), blocks))
    }
}
