//! Lines of standard input.

use std::io::{self, BufRead, IsTerminal, Read};

use ratatui::crossterm::event::{self, KeyCode, KeyModifiers};

use super::guard::Guard;
use crate::refusal::{Refusal, RequestFault};

pub const LONGEST_LINE: usize = 4096;

/// The next line, or `None` at the end. One that is too long is passed over, and never held.
pub fn read_line() -> io::Result<Option<Result<String, Refusal>>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    if (&mut input)
        .take(LONGEST_LINE as u64 + 1)
        .read_until(b'\n', &mut line)?
        == 0
    {
        return Ok(None);
    }
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(RequestFault::LineTooLong.into())));
    }
    Ok(Some(Ok(String::from_utf8_lossy(&line)
        .trim()
        .trim_start_matches('\u{feff}')
        .to_owned())))
}

/// As [`read_line`], but a terminal does not show what is typed. `question` runs once that holds.
pub fn read_secret(
    question: impl FnOnce() -> io::Result<()>,
) -> io::Result<Option<Result<String, Refusal>>> {
    if !io::stdin().is_terminal() {
        question()?;
        return read_line();
    }
    let _guard = Guard::raw_mode()?;
    question()?;
    let mut line = String::new();
    loop {
        let Some(key) = event::read()?.as_key_press_event() else {
            continue;
        };
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => return Ok(Some(Ok(line))),
            (KeyCode::Char('c' | 'd'), true) => return Ok(None),
            (KeyCode::Char(character), false) if line.len() < LONGEST_LINE => line.push(character),
            (KeyCode::Backspace, _) => _ = line.pop(),
            _ => {}
        }
    }
}
