//! Cuts text into lines and fields.
//!
//! The `csv` crate does not suit typed lists: there a stray quote would swallow all later lines,
//! and a separator may be several characters or stand inside brackets.

use std::borrow::Cow;

use super::MOST_COLUMNS;
use super::markers::without_marker;
use super::pictures::starts_with_picture;
use super::separator::{LONGEST_QUOTE, Separator};

/// Numbered lines, with any line ending.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            number: 1,
        }
    }

    /// Only the whole lines in the first `most_bytes`, or the start of the first line if it is longer.
    pub fn truncated(self, most_bytes: usize) -> Self {
        if self.rest.len() <= most_bytes {
            return self;
        }
        let start = &self.rest[..self.rest.floor_char_boundary(most_bytes)];
        let is_break = |sign: char| sign.is_whitespace() || sign.is_ascii_punctuation();
        let end = start
            .rfind(is_line_end)
            .or_else(|| start.rfind([',', ';']))
            .or_else(|| start.rfind(is_break));
        Self {
            rest: &start[..end.unwrap_or(start.len())],
            ..self
        }
    }

    pub fn skip_blank(&mut self) {
        while self
            .rest
            .trim_start_matches([' ', '\t'])
            .starts_with(is_line_end)
        {
            self.next();
        }
        if self.rest.trim_start().is_empty() {
            self.rest = "";
        }
    }

    pub fn peek(&self) -> Option<(usize, &'a str)> {
        self.clone().next()
    }

    /// The fields of the next line, or of several lines if a quoted field runs on.
    pub fn next_row(&mut self, separator: Option<Separator>) -> Vec<Cow<'a, str>> {
        let mut cells = Vec::new();
        let mut line = self.peek().map_or("", |(_, line)| line);
        if matches!(separator, Some(Separator::Dash | Separator::Hyphen))
            && !starts_with_picture(line)
        {
            line = self.skip(line, line.len() - without_marker(line).len());
        }
        loop {
            let quoted = self.quoted_field(separator);
            if quoted.is_some() {
                line = self.peek().map_or("", |(_, line)| line);
            }
            let cut = separator
                .filter(|_| cells.len() < MOST_COLUMNS)
                .and_then(|separator| separator.cut(line));
            cells.push(quoted.unwrap_or(Cow::Borrowed(cut.map_or(line, |(before, _)| before))));
            let Some((_, after)) = cut else {
                self.skip(line, line.len());
                self.next();
                return cells;
            };
            line = self.skip(line, line.len() - after.len());
        }
    }

    fn skip(&mut self, line: &'a str, bytes: usize) -> &'a str {
        self.rest = &self.rest[bytes..];
        &line[bytes..]
    }

    /// Takes a field in quotes, if they close just before a separator or the end of a line.
    fn quoted_field(&mut self, separator: Option<Separator>) -> Option<Cow<'a, str>> {
        let inside = self.rest.trim_start_matches(' ').strip_prefix('"')?;
        let mut end = 0;
        loop {
            end += inside
                .bytes()
                .skip(end)
                .take(LONGEST_QUOTE)
                .position(|byte| byte == b'"')?;
            if !inside[end..].starts_with("\"\"") {
                break;
            }
            end += 2;
        }
        let field = &inside[..end];
        let after = &inside[end + 1..];
        let next = after.trim_start_matches(' ').chars().next();
        if !next.is_none_or(|next| {
            is_line_end(next) || separator.is_some_and(|separator| separator.begins_with(next))
        }) {
            return None;
        }
        self.number += Lines::new(&inside[..=end]).count() - 1;
        self.rest = after;
        Some(field.replace("\"\"", "\"").into())
    }
}

fn is_line_end(character: char) -> bool {
    matches!(
        character,
        '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}'
    )
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let (line, ending) = self
            .rest
            .split_at(self.rest.find(is_line_end).unwrap_or(self.rest.len()));
        let doubled = ending
            .strip_prefix("\r\n")
            .or(ending.strip_prefix("\r\r\n"));
        self.rest = doubled
            .or(ending.strip_prefix(is_line_end))
            .unwrap_or_default();
        self.number += 1;
        Some((self.number - 1, line))
    }
}
