//! Choosing a view, and asking questions on one while no database is open.

use std::io::IsTerminal;

use super::page::{Block, Page, Question, Reply, Stop, View};
use super::{plain, screen};
use crate::messages::Messages;

/// Whether lines serve in place of the full screen.
pub fn is_plain(wants_plain: bool) -> bool {
    let has_screen = std::io::stdin().is_terminal() && std::io::stdout().is_terminal();
    wants_plain || !has_screen || std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

pub fn view(messages: Messages, is_plain: bool) -> Box<dyn View> {
    if is_plain {
        Box::new(plain::Plain::new(messages))
    } else {
        Box::new(screen::Screen::new(messages))
    }
}

pub struct Dialog(Box<dyn View>);

impl Dialog {
    pub fn new(messages: Messages, wants_plain: bool) -> Self {
        Self(view(messages, is_plain(wants_plain)))
    }

    /// `None` is Esc or Ctrl-C.
    pub fn choose(
        &mut self,
        title: &str,
        text: String,
        options: Vec<String>,
    ) -> anyhow::Result<Option<usize>> {
        Ok(
            match self.ask(
                title,
                text,
                &Question::Choose {
                    options,
                    selected: 0,
                },
            )? {
                Reply::Choice(option) => Some(option),
                _ => None,
            },
        )
    }

    pub fn confirm(&mut self, title: &str, text: String, question: String) -> anyhow::Result<bool> {
        Ok(self.ask(title, text, &Question::Confirm(question, None))? == Reply::Yes)
    }

    fn ask(&mut self, title: &str, text: String, question: &Question) -> anyhow::Result<Reply> {
        match self
            .0
            .ask(&Page::new(title, vec![Block::Text(text)]), question)
        {
            Ok(reply) => Ok(reply),
            Err(Stop::Quit) => Ok(Reply::Back),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}
