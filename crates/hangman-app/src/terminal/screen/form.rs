//! A question on the full screen: what its keys do, and how it looks meanwhile.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::messages::Messages;
use crate::terminal::input::LONGEST_LINE;
use crate::terminal::keys::Action;
use crate::terminal::page::{Question, Reply};
use crate::values::text::is_invisible;

/// More options than this stand in columns, and their numbers need Enter.
const SHORT_MENU: usize = 9;

pub struct Form<'a> {
    pub messages: Messages,
    question: &'a Question,
    pub notice: Option<String>,
    pub scroll: usize,
    selected: usize,
    /// The text so far, while a line is being typed.
    text: Option<String>,
    /// The digits so far of a long menu's number.
    number: usize,
}

impl<'a> Form<'a> {
    pub fn new(messages: Messages, question: &'a Question, notice: Option<String>) -> Self {
        let selected = if let Question::Choose { selected, options } = question {
            (*selected).min(options.len() - 1)
        } else {
            0
        };
        let text = matches!(
            question,
            Question::Text(_) | Question::Secret(_) | Question::Write(_)
        )
        .then(String::new);
        Self {
            messages,
            question,
            notice,
            scroll: 0,
            selected,
            text,
            number: 0,
        }
    }

    pub fn press(&mut self, key: KeyEvent, most_scroll: usize) -> Option<Reply> {
        // Some systems report AltGr as both of these.
        if key.modifiers.contains(KeyModifiers::CONTROL)
            != key.modifiers.contains(KeyModifiers::ALT)
        {
            return None;
        }
        self.notice = None;
        let is_menu = matches!(self.question, Question::Choose { .. });
        match (key.code, self.question) {
            (KeyCode::Up, _) if !is_menu => {
                self.scroll = self.scroll.min(most_scroll).saturating_sub(1);
            }
            (KeyCode::Down, _) if !is_menu => self.scroll = most_scroll.min(self.scroll + 1),
            (KeyCode::PageUp, _) => self.scroll = self.scroll.min(most_scroll).saturating_sub(5),
            (KeyCode::PageDown, _) => self.scroll = most_scroll.min(self.scroll + 5),
            (KeyCode::Esc, Question::Guess) if self.text.is_some() => self.text = None,
            (KeyCode::Esc, _) => return Some(Reply::Back),
            (code, _) if self.text.is_some() => return self.edit(code),
            (KeyCode::Enter, Question::Guess) => self.text = Some(String::new()),
            (KeyCode::Char(character), Question::Guess) => {
                return Some(Reply::Text(character.into()));
            }
            (code, Question::Choose { options, .. }) => return self.select(code, options.len()),
            (
                KeyCode::Char(pressed),
                Question::Confirm(_, Some((extra, _)))
                | Question::Pause(Some((extra, _)))
                | Question::Hide(Some((extra, _))),
            ) if pressed.eq_ignore_ascii_case(extra) => {
                return Some(Reply::Extra);
            }
            (KeyCode::Enter | KeyCode::Char(' '), Question::Pause(_) | Question::Hide(_)) => {
                return Some(Reply::Yes);
            }
            (KeyCode::Char(pressed), Question::Confirm(..))
                if let Some(is_yes) = self.messages.yes_or_no(&pressed.to_string()) =>
            {
                return Some(if is_yes { Reply::Yes } else { Reply::No });
            }
            (KeyCode::Char(_) | KeyCode::Enter, Question::Confirm(..)) => {
                self.notice = Some(self.messages.terminal_press_yes_or_no());
            }
            (KeyCode::Char(_), Question::Pause(_) | Question::Hide(_)) => {
                self.notice = Some(self.messages.terminal_press_enter());
            }
            _ => {}
        }
        None
    }

    pub fn paste(&mut self, pasted: &str) {
        match &mut self.text {
            Some(text) if text.len() + pasted.len() <= LONGEST_LINE => {
                text.extend(pasted.chars().filter(|&character| !is_invisible(character)));
            }
            _ => self.notice = Some(self.messages.terminal_paste_ignored()),
        }
    }

    fn edit(&mut self, code: KeyCode) -> Option<Reply> {
        let text = self.text.as_mut()?;
        match code {
            KeyCode::Enter => return self.text.take().map(Reply::Text),
            KeyCode::Backspace => _ = text.pop(),
            KeyCode::Char(character) if text.len() < LONGEST_LINE && !character.is_control() => {
                text.push(character);
            }
            _ => {}
        }
        None
    }

    fn select(&mut self, code: KeyCode, options: usize) -> Option<Reply> {
        let earlier_digits = std::mem::take(&mut self.number);
        match code {
            KeyCode::Enter => return Some(Reply::Choice(self.selected)),
            KeyCode::Up | KeyCode::Left | KeyCode::BackTab => {
                self.selected = (self.selected + options - 1) % options;
            }
            KeyCode::Down | KeyCode::Right | KeyCode::Tab => {
                self.selected = (self.selected + 1) % options;
            }
            KeyCode::Char(character) => {
                let numbers = character
                    .to_digit(10)
                    .into_iter()
                    .flat_map(|digit| [earlier_digits * 10 + digit as usize, digit as usize]);
                match numbers
                    .into_iter()
                    .find(|number| (1..=options).contains(number))
                {
                    Some(number) if options <= SHORT_MENU => {
                        return Some(Reply::Choice(number - 1));
                    }
                    Some(number) => {
                        self.number = number;
                        self.selected = number - 1;
                    }
                    None => {
                        self.notice = Some(self.messages.terminal_press_number(options));
                    }
                }
            }
            _ => {}
        }
        None
    }

    /// Each key, and what it does.
    pub fn keys(&self) -> Vec<(String, Action)> {
        let enter = self.messages.terminal_key_enter();
        let escape = self.messages.terminal_key_escape();
        let mut keys = match self.question {
            Question::Guess if self.text.is_some() => {
                vec![(enter, Action::Guess), (escape, Action::BackToLetters)]
            }
            Question::Guess => vec![
                (self.messages.terminal_key_letters(), Action::Guess),
                (enter, Action::WholeWord),
                ("?".to_owned(), Action::Hint),
                (escape, Action::Leave),
            ],
            Question::Choose { .. } => vec![
                ("↑↓".to_owned(), Action::Number),
                (enter, Action::Choose),
                (escape, Action::Back),
            ],
            Question::Confirm(..) => vec![
                (self.messages.terminal_key_yes(), Action::Yes),
                (self.messages.terminal_key_no(), Action::No),
                (escape, Action::Leave),
            ],
            Question::Write(_) => vec![(enter, Action::Check), (escape, Action::Leave)],
            Question::Text(_) | Question::Secret(_) => {
                vec![(enter, Action::Done), (escape, Action::Back)]
            }
            Question::Pause(_) | Question::Hide(_) => {
                vec![(enter, Action::GoOn), (escape, Action::Leave)]
            }
        };
        if let Question::Confirm(_, Some((key, action)))
        | Question::Pause(Some((key, action)))
        | Question::Hide(Some((key, action))) = self.question
        {
            keys.push((key.to_string(), *action));
        }
        keys
    }

    /// The question's lines, at most `height` of them.
    pub fn lines(&self, width: usize, height: usize) -> Vec<Line<'static>> {
        match (self.question, &self.text) {
            (Question::Choose { options, .. }, _) => self.menu(options, width, height),
            (Question::Confirm(question, _), _) => {
                vec![Line::from(vec![
                    question.clone().bold(),
                    " ".into(),
                    self.messages.terminal_yes_or_no().dim(),
                ])]
            }
            (Question::Secret(label), Some(text)) => {
                vec![field(label, &"*".repeat(text.chars().count()), width)]
            }
            (Question::Text(label) | Question::Write(label), Some(text)) => {
                vec![field(label, text, width)]
            }
            (Question::Guess, Some(text)) => {
                vec![field(&self.messages.terminal_whole_word(), text, width)]
            }
            (Question::Guess, None) => vec![Line::default()],
            _ => Vec::new(),
        }
    }

    fn menu(&self, options: &[String], width: usize, height: usize) -> Vec<Line<'static>> {
        let digits = options.len().to_string().len();
        let label_width = options
            .iter()
            .map(|option| option.width())
            .max()
            .unwrap_or(0);
        let columns = if options.len() > SHORT_MENU {
            (width / (label_width + digits + 6)).max(1)
        } else {
            1
        };
        let rows = options.len().div_ceil(columns);
        let item = |index: usize| {
            let label = options.get(index).map_or(String::new(), |label| {
                format!("{:>digits$}. {label}", index + 1)
            });
            let text = format!(
                "{label}{} ",
                " ".repeat(label_width + digits + 2 - label.width())
            );
            if index == self.selected {
                format!("▸ {text}").bold().yellow()
            } else {
                Span::from(format!("  {text}"))
            }
        };
        let first = (self.selected % rows + 1).saturating_sub(height);
        (first..rows)
            .take(height)
            .map(|row| {
                (0..columns)
                    .map(|column| item(column * rows + row))
                    .collect()
            })
            .collect()
    }
}

/// A labelled line that shows as much of its end as fits.
fn field(label: &str, text: &str, width: usize) -> Line<'static> {
    let room = width.saturating_sub(label.width() + 3);
    let start = text
        .char_indices()
        .rev()
        .take_while(|&(start, _)| text[start..].width() <= room)
        .last();
    let end = start.map_or("", |(start, _)| &text[start..]);
    Line::from(vec![
        format!("{label}: ").bold(),
        Span::from(end.to_owned()),
        " ".reversed(),
    ])
}
