//! A sitting of practice.

use hangman_core::words::List;

use super::page::{Block, Page, Question, Reply};
use super::{Flow, Session};
use crate::refusal::Code;
use crate::service::{Grade, ListPractice, Schedule, StoredGame};
use crate::values::setup::Setup;

impl Session {
    /// Today's words, and then a summary.
    pub fn practise(&mut self, words: List, mut setup: Setup) -> Flow {
        self.suit_screen(&mut setup, false);
        let messages = self.messages;
        let work = ListPractice::in_terminal(self.profile()?, words, setup);
        loop {
            let schedule = self
                .local
                .call(async |service| service.practice.schedule(&work).await)?;
            let stored = match self
                .local
                .call(async |service| service.practice.next(&work).await)
            {
                Err(error) if error.code() == Code::NothingDue => {
                    return self.sum_up(&work, &schedule);
                }
                stored => stored?,
            };
            let title = messages.learning_title_left(schedule.left_today.max(1));
            if !self.study(&stored, &title)? {
                return Ok(());
            }
            let Some(stored) = self.finish_as(stored, &title)? else {
                self.farewell = self
                    .choices
                    .is_kept
                    .then(|| messages.terminal_practice_saved());
                return Ok(());
            };
            let mut page = self.board_page(&stored, title);
            page.blocks = vec![Block::Text(
                messages.verdict(Grade::of(&stored.game.board())),
            )];
            if self.ask(page, &Question::Pause(None))? == Reply::Back {
                return Ok(());
            }
        }
    }

    /// Shows a word that has no clue, until the learner is ready. Gives `false` for Esc.
    pub(super) fn study(&mut self, stored: &StoredGame, title: &str) -> Flow<bool> {
        let Some(word) = stored.word_to_study() else {
            return Ok(true);
        };
        let blocks = vec![
            Block::Text(self.messages.learning_study()),
            Block::Heading(word.to_owned()),
        ];
        Ok(self.ask(Page::new(title, blocks), &Question::Hide)? != Reply::Back)
    }

    fn sum_up(&mut self, work: &ListPractice, schedule: &Schedule) -> Flow {
        let messages = self.messages;
        let entries = &work.words.entries;
        let mut lines = vec![
            messages.learning_all_done(),
            messages.learning_learned(schedule.learned, entries.len()),
        ];
        lines.extend(messages.come_back(schedule));
        let summary = lines.join(" ");
        let mut blocks = vec![Block::Text(summary.clone())];
        if !schedule.practised_today.is_empty() {
            let row = |&(index, grade): &(usize, Grade)| {
                vec![
                    entries[index].entry.word().to_string(),
                    messages.grade(grade),
                ]
            };
            let header = vec![messages.column_word(), messages.column_result()];
            blocks.push(Block::Table(
                [header]
                    .into_iter()
                    .chain(schedule.practised_today.iter().map(row))
                    .collect(),
            ));
        }
        self.farewell = Some(summary).filter(|_| !self.is_plain);
        self.show(Page::new(messages.learning_title(), blocks))
    }
}
