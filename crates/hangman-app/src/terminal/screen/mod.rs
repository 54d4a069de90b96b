//! The full screen: one loop that draws a page and waits for a key.

mod board;
mod form;

mod layout;
mod wrap;

use std::io::{self, BufWriter, Stdout};
use std::time::{Duration, Instant};

use form::Form;

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyModifiers};
use ratatui::style::Color;

use super::guard::Guard;
use super::page::{Flow, Page, Question, Reply, Stop, View};
use crate::messages::Messages;

const FRAME: Duration = Duration::from_millis(20);

/// It takes over the terminal only with its first page, so that an early error prints as usual.
pub struct Screen {
    messages: Messages,
    open: Option<(Terminal<CrosstermBackend<BufWriter<Stdout>>>, Guard)>,
}

impl Screen {
    pub fn new(messages: Messages) -> Self {
        Self {
            messages,
            open: None,
        }
    }
}

impl View for Screen {
    fn ask(&mut self, page: &Page, question: &Question) -> Flow<Reply> {
        let (terminal, _) = match &mut self.open {
            Some(open) => open,
            closed => {
                let guard = Guard::full_screen()?;
                let output = CrosstermBackend::new(BufWriter::new(io::stdout()));
                closed.insert((Terminal::new(output)?, guard))
            }
        };
        let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let mut form = Form::new(self.messages, question, page.notice.clone());
        let mut typing = page.typing.map(|delay| (Instant::now(), delay));
        loop {
            let typed = typing.map(|(start, delay)| {
                usize::try_from(start.elapsed().as_millis() / delay.as_millis())
                    .unwrap_or(usize::MAX)
            });
            let mut drawn = layout::Drawn::TooSmall;
            terminal.draw(|frame| {
                drawn = layout::draw(frame, page, &form, typed);
                if !has_colour {
                    frame
                        .buffer_mut()
                        .content
                        .iter_mut()
                        .for_each(|cell| _ = cell.set_fg(Color::Reset));
                }
            })?;
            if drawn == layout::Drawn::Typing && !event::poll(FRAME)? {
                continue;
            }
            let event = event::read()?;
            let key = event.as_key_press_event();
            if key.is_some_and(|key| {
                key.modifiers == KeyModifiers::CONTROL
                    && matches!(key.code, KeyCode::Char('c' | 'd'))
            }) {
                return Err(Stop::Quit);
            }
            match (drawn, key, event) {
                (layout::Drawn::Typing, Some(_), _) => typing = None,
                (layout::Drawn::Whole { most_scroll }, Some(key), _) => {
                    if let Some(reply) = form.press(key, most_scroll) {
                        return Ok(reply);
                    }
                }
                (layout::Drawn::Whole { .. }, _, Event::Paste(text)) => form.paste(&text),
                _ => {}
            }
        }
    }
}
