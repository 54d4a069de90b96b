//! A word that is looked at, written, and written once more if it was wrong.

use hangman_core::marking::{difference, mark};
use hangman_core::words::Entry;
use hangman_core::{Board, Emoji, Solution};
use unicode_width::UnicodeWidthStr;

use super::keys::Action;
use super::page::{Block, Page, Question, Reply};
use super::{Flow, Session};
use crate::messages::Messages;
use crate::service::StoredGame;

/// What she types in place of the correction to undo her answer.
const UNDO: &str = "!";

impl Session {
    /// Shows the word, if it is to be looked at, until the learner is ready. A new one she may say that she knows.
    pub(super) fn study(&mut self, stored: &StoredGame, title: &str) -> Flow<Reply> {
        let board = stored.game.board();
        let Some(entry) = board.study() else {
            return Ok(Reply::Yes);
        };
        let (lead, extra) = match () {
            () if stored.is_met() => (self.messages.meet_lead(), Some(('k', Action::Known))),
            () if board.rules().is_writing() => (self.messages.look_lead(), None),
            () => (self.messages.learning_study(), None),
        };
        let facts = [
            entry.picture().map(Emoji::as_str),
            board.clue(),
            entry.prompt().sentence(),
        ];
        let mut blocks = vec![Block::Text(lead), Block::Heading(entry.with_its_article())];
        blocks.extend(
            facts
                .into_iter()
                .flatten()
                .map(|text| Block::Text(text.to_owned())),
        );
        self.ask(Page::new(title, blocks), &Question::Hide(extra))
    }

    /// After a wrong answer, asks until the word is written as it is shown. It gives `Extra` if she would undo her answer.
    pub(super) fn correct(
        &mut self,
        stored: &StoredGame,
        mut page: Page,
        can_undo: bool,
    ) -> Flow<Reply> {
        let (board, messages) = (stored.game.board(), self.messages);
        let wrong = board.mark().filter(|mark| !mark.is_right);
        let Some(shown) = wrong
            .and_then(|mark| Solution::lenient(&mark.expected).ok())
            .map(Entry::from)
        else {
            return Ok(Reply::Yes);
        };
        if can_undo {
            page.blocks.push(Block::Text(format!(
                "{UNDO}  {}",
                Action::Undo.label(messages, false)
            )));
        }
        loop {
            match self.ask(
                page.clone(),
                &Question::Write(messages.writing_correct_it()),
            )? {
                Reply::Text(text) if can_undo && text.trim() == UNDO => return Ok(Reply::Extra),
                Reply::Text(text)
                    if mark(
                        &text,
                        &shown,
                        board.rules().language(),
                        board.rules().forgiven(),
                    )
                    .is_right =>
                {
                    return Ok(Reply::Yes);
                }
                Reply::Text(_) => page.notice = Some(messages.writing_correct_again()),
                _ => return Ok(Reply::Back),
            }
        }
    }
}

/// After a wrong answer: her letters, the right ones, and a row with `^` where they differ.
pub fn comparison(messages: Messages, board: &Board) -> Option<[String; 3]> {
    let expected = &board.mark().filter(|mark| !mark.is_right)?.expected;
    let labels = [
        messages.writing_you_wrote(),
        messages.writing_it_is(),
        String::new(),
    ];
    let widest = labels.iter().map(|label| label.width()).max()?;
    let mut rows = labels.map(|label| format!("{label}{}  ", " ".repeat(widest - label.width())));
    for stretch in difference(board.written()?, expected) {
        let width = stretch.written.width().max(stretch.expected.width());
        let pointer = if stretch.is_right() { " " } else { "^" }.repeat(width);
        for (row, text) in rows
            .iter_mut()
            .zip([&stretch.written, &stretch.expected, &pointer])
        {
            row.extend([text, &" ".repeat(width - text.width())].map(String::as_str));
        }
    }
    Some(rows.map(|row| row.trim_end().to_owned()))
}
