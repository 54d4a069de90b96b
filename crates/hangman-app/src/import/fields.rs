//! Cuts text into lines and fields.
//!
//! The `csv` crate does not suit typed lists: there a stray quote would swallow all later lines,
//! and a separator may be several characters or stand inside brackets.

use std::borrow::Cow;

use super::MOST_COLUMNS;
use super::clean::without_marker;

/// How far a closing quote or bracket is looked for.
const LONGEST_QUOTE: usize = 4096;
const LONGEST_ASIDE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Pipe,
    Semicolon,
    Dash,
    /// A dash without a space on both sides.
    Hyphen,
    Equals,
    Colon,
    Comma,
}

impl Separator {
    pub const ALL: [Self; 8] = [
        Self::Tab,
        Self::Pipe,
        Self::Semicolon,
        Self::Dash,
        Self::Equals,
        Self::Colon,
        Self::Comma,
        Self::Hyphen,
    ];
    pub const TYPED: [Self; 5] = [Self::Tab, Self::Pipe, Self::Dash, Self::Equals, Self::Colon];

    pub fn named(name: &str) -> Option<Self> {
        let is_named = |separator: &Self| {
            name.starts_with(separator.signs()) || name.eq_ignore_ascii_case(separator.name())
        };
        Self::ALL.into_iter().find(is_named)
    }

    fn signs(self) -> &'static [char] {
        match self {
            Self::Tab => &['\t'],
            Self::Pipe => &['|'],
            Self::Semicolon => &[';', '；', '؛'],
            Self::Dash | Self::Hyphen => &['-', '–', '—', '−'],
            Self::Equals => &['=', '→'],
            Self::Colon => &[':', '：'],
            Self::Comma => &[',', '，', '、', '،'],
        }
    }

    /// What joins the pieces of a clue that this separator cut.
    pub fn joint(self) -> Option<&'static str> {
        match self {
            Self::Tab | Self::Pipe => None,
            Self::Semicolon => Some("; "),
            Self::Dash | Self::Hyphen => Some(" - "),
            Self::Equals => Some(" = "),
            Self::Colon => Some(": "),
            Self::Comma => Some(", "),
        }
    }

    /// Whether a person wrote these lines rather than a program, which puts no space after a comma.
    pub fn is_typed(self, sample: &[(usize, &str)]) -> bool {
        let afters = sample
            .iter()
            .filter_map(|(_, line)| self.cut(line))
            .map(|(_, after)| after.starts_with(' '));
        let (spaced, all) = afters.fold((0, 0), |(spaced, all), is_spaced| {
            (spaced + usize::from(is_spaced), all + 1)
        });
        match self {
            Self::Dash | Self::Hyphen | Self::Equals | Self::Colon => true,
            Self::Tab => false,
            Self::Pipe | Self::Semicolon | Self::Comma => spaced * 2 > all,
        }
    }

    /// Where it first stands outside quotes and brackets.
    pub fn find(self, line: &str) -> Option<usize> {
        self.cut(line).map(|(before, _)| before.len())
    }

    pub fn split(self, line: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(line);
        std::iter::from_fn(move || {
            let text = rest?;
            let (piece, after) = self.cut(text).unzip();
            rest = after;
            Some(piece.unwrap_or(text))
        })
    }

    fn cut(self, line: &str) -> Option<(&str, &str)> {
        let mut skip_to = 0;
        for (index, character) in line.char_indices() {
            let (before, after) = (&line[..index], &line[index + character.len_utf8()..]);
            if index < skip_to {
                continue;
            }
            if self.signs().contains(&character) && self.stands_between(before, character, after) {
                let arrow = if matches!(self, Self::Dash | Self::Equals) {
                    &['-', '>'][..]
                } else {
                    &[]
                };
                return Some((before, after.trim_start_matches(arrow)));
            }
            let (closing, reach) = match character {
                _ if self == Self::Tab => continue,
                '"' if !before.ends_with(char::is_alphanumeric) => ('"', LONGEST_QUOTE),
                '(' => (')', LONGEST_ASIDE),
                '[' => (']', LONGEST_ASIDE),
                _ => continue,
            };
            if let Some(length) = after
                .bytes()
                .take(reach)
                .position(|byte| char::from(byte) == closing)
            {
                skip_to = index + length + 2;
            }
        }
        None
    }

    fn stands_between(self, before: &str, sign: char, after: &str) -> bool {
        match self {
            Self::Dash | Self::Hyphen if before.trim().is_empty() => false,
            // Not before a plural's ending, as in "Hund, -e".
            Self::Hyphen if before.ends_with(", ") || !before.contains(char::is_alphabetic) => {
                false
            }
            Self::Hyphen if before.ends_with(' ') == after.starts_with(' ') => {
                sign == '–' && !before.ends_with(' ')
            }
            Self::Dash => {
                let is_spaced = before.ends_with(char::is_whitespace)
                    && after
                        .chars()
                        .take(3)
                        .find(|next| !matches!(next, '-' | '>'))
                        .is_none_or(char::is_whitespace);
                is_spaced || sign == '—'
            }
            // Not after a heading, in 10:30, or in a web address.
            Self::Colon if after.bytes().all(|byte| byte == b' ') => false,
            Self::Colon => {
                !(after.starts_with("//")
                    || before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric))
            }
            Self::Equals => !before.is_empty(),
            _ => true,
        }
    }
}

impl Separator {
    /// As Anki's exports name it.
    fn name(self) -> &'static str {
        match self {
            Self::Tab => "tab",
            Self::Pipe => "pipe",
            Self::Semicolon => "semicolon",
            Self::Dash | Self::Hyphen => "dash",
            Self::Equals => "equals sign",
            Self::Colon => "colon",
            Self::Comma => "comma",
        }
    }
}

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

    pub fn peek(&self) -> Option<(usize, &'a str)> {
        self.clone().next()
    }

    /// The fields of the next line, or of several lines if a quoted field runs on.
    pub fn next_row(&mut self, separator: Option<Separator>) -> Vec<Cow<'a, str>> {
        let mut cells = Vec::new();
        let mut line = self.peek().map_or("", |(_, line)| line);
        if matches!(separator, Some(Separator::Dash | Separator::Hyphen)) {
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
        let (field, after) = (&inside[..end], &inside[end + 1..]);
        let next = after.trim_start_matches(' ').chars().next();
        if !next.is_none_or(|next| {
            is_line_end(next)
                || separator.is_some_and(|separator| separator.signs().contains(&next))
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
