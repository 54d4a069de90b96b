//! Cuts text into lines and fields.
//!
//! The `csv` crate does not suit typed lists: there a stray quote would swallow all later lines,
//! and a separator may be several characters or stand inside brackets.

use std::borrow::Cow;

use super::MOST_COLUMNS;
use super::markers::without_marker;
use super::pictures::starts_with_picture;
use super::separator::{LONGEST_QUOTE, Separator};

fn is_line_end(sign: char) -> bool {
    matches!(sign, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Numbered lines, with any line ending.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    /// How many have been given.
    count: usize,
}

impl<'a> Lines<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self { rest, count: 0 }
    }

    /// Only the whole lines in the first `most_bytes`, or the start of the first line if it is longer.
    pub fn truncated(self, most_bytes: usize) -> Self {
        if self.rest.len() <= most_bytes {
            return self;
        }
        let start = &self.rest[..self.rest.floor_char_boundary(most_bytes)];
        let is_break = |sign: char| sign.is_whitespace() || sign.is_ascii_punctuation();
        let end = start.rfind(is_line_end).or_else(|| start.rfind([',', ';']));
        let rest = &start[..end.or_else(|| start.rfind(is_break)).unwrap_or(start.len())];
        Self { rest, ..self }
    }

    pub fn skip_blank(&mut self) {
        let is_blank = |rest: &str| {
            rest.trim_start_matches([' ', '\t'])
                .starts_with(is_line_end)
        };
        while is_blank(self.rest) {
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
        let is_dash = matches!(separator, Some(Separator::Dash | Separator::Hyphen));
        if is_dash && !starts_with_picture(line) {
            line = self.skip(line, line.len() - without_marker(line).len());
        }
        loop {
            let quoted = self.quoted_field(separator);
            if quoted.is_some() {
                line = self.peek().map_or("", |(_, line)| line);
            }
            let separator = separator.filter(|_| cells.len() < MOST_COLUMNS);
            let cut = separator.and_then(|separator| separator.cut(line));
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
            let mut ahead = inside.bytes().skip(end).take(LONGEST_QUOTE);
            end += ahead.position(|byte| byte == b'"')?;
            if !inside[end..].starts_with("\"\"") {
                break;
            }
            end += 2;
        }
        let field = &inside[..end];
        let after = &inside[end + 1..];
        let next = after.trim_start_matches(' ').chars().next();
        let is_separator = |next| separator.is_some_and(|separator| separator.begins_with(next));
        if !next.is_none_or(|next| is_line_end(next) || is_separator(next)) {
            return None;
        }
        self.count += Lines::new(&inside[..=end]).count() - 1;
        self.rest = after;
        Some(field.replace("\"\"", "\"").into())
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.find(is_line_end).unwrap_or(self.rest.len());
        let (line, rest) = self.rest.split_at(end);
        let doubled = rest.strip_prefix("\r\n").or(rest.strip_prefix("\r\r\n"));
        self.rest = doubled
            .or(rest.strip_prefix(is_line_end))
            .unwrap_or_default();
        self.count += 1;
        Some((self.count, line))
    }
}
