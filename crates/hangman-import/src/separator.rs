//! What may stand between a word and its clue.

use std::str::FromStr;

use arrayvec::ArrayString;

use crate::share;

/// How far a closing quote or bracket is looked for.
pub const LONGEST_QUOTE: usize = 4096;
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
    /// Any other signs, such as Quizlet lets its users choose.
    Custom(ArrayString<15>),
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

    pub(crate) fn custom(signs: &str) -> Option<Self> {
        let is_signs = !signs.is_empty() && !signs.contains(char::is_alphanumeric);
        is_signs.then_some(Self::Custom(ArrayString::from(signs).ok()?))
    }

    /// What a user writes for it.
    #[must_use]
    pub fn name(&self) -> &str {
        match self {
            Self::Tab => "tab",
            Self::Pipe => "pipe",
            Self::Semicolon => "semicolon",
            Self::Dash => "dash",
            Self::Hyphen => "-",
            Self::Equals => "equals",
            Self::Colon => "colon",
            Self::Comma => "comma",
            Self::Custom(signs) if signs.as_str() == " " => "space",
            Self::Custom(signs) => signs,
        }
    }

    pub(crate) fn begins_with(self, sign: char) -> bool {
        match self {
            Self::Custom(signs) => signs.starts_with(sign),
            _ => self.signs().contains(&sign),
        }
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
            Self::Custom(_) => &[],
        }
    }

    /// What joins the pieces of a clue that this separator cut.
    pub(crate) fn joint(self) -> Option<&'static str> {
        match self {
            Self::Tab | Self::Pipe | Self::Custom(_) => None,
            Self::Semicolon => Some("; "),
            Self::Dash | Self::Hyphen => Some(" - "),
            Self::Equals => Some(" = "),
            Self::Colon => Some(": "),
            Self::Comma => Some(", "),
        }
    }

    /// Whether a person wrote these lines rather than a program, which puts no space after a comma.
    pub(crate) fn is_typed(self, lines: &[&str]) -> bool {
        let cuts = lines.iter().filter_map(|line| self.cut(line));
        let spaced = share(cuts, |(_, after)| after.starts_with(' '));
        match self {
            Self::Dash | Self::Hyphen | Self::Equals | Self::Colon => true,
            Self::Tab | Self::Custom(_) => false,
            Self::Pipe | Self::Semicolon | Self::Comma => spaced > 0.5,
        }
    }

    /// Whether it stands outside quotes and brackets.
    pub(crate) fn is_in(self, line: &str) -> bool {
        self.cut(line).is_some()
    }

    pub(crate) fn split(self, line: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(line);
        std::iter::from_fn(move || {
            let text = rest?;
            let (piece, after) = self.cut(text).unzip();
            rest = after;
            Some(piece.unwrap_or(text))
        })
    }

    /// The text before and after it.
    pub(crate) fn cut(self, line: &str) -> Option<(&str, &str)> {
        match self {
            Self::Tab => line.split_once('\t'),
            Self::Custom(signs) => {
                let (before, after) = line.split_once(signs.as_str())?;
                let is_more = |sign| signs.ends_with(sign);
                Some((before, after.trim_start_matches(is_more)))
            }
            _ => self.cut_outside_brackets(line),
        }
    }

    fn cut_outside_brackets(self, line: &str) -> Option<(&str, &str)> {
        let mut skip_to = 0;
        // Looking again for a bracket that was just missed would make a line of brackets slow.
        let mut unclosed_to = 0;
        for (index, character) in line.char_indices() {
            if index < skip_to || character.is_ascii_alphanumeric() {
                continue;
            }
            let before = &line[..index];
            let after = &line[index + character.len_utf8()..];
            if self.signs().contains(&character) && self.stands_between(before, character, after) {
                let may_be_arrow = matches!(self, Self::Dash | Self::Equals);
                let arrow = |sign| may_be_arrow && matches!(sign, '-' | '>');
                return Some((before, after.trim_start_matches(arrow)));
            }
            let (closing, reach) = match character {
                _ if index < unclosed_to => continue,
                '"' if !before.ends_with(char::is_alphanumeric) => ('"', LONGEST_QUOTE),
                '(' => (')', LONGEST_ASIDE),
                '[' => (']', LONGEST_ASIDE),
                '{' if after.starts_with('{') => ('}', LONGEST_QUOTE),
                _ => continue,
            };
            let mut ahead = after.bytes().take(reach);
            match ahead.position(|byte| char::from(byte) == closing) {
                Some(length) => skip_to = index + length + 2,
                None => unclosed_to = index + LONGEST_ASIDE,
            }
        }
        None
    }

    fn stands_between(self, before: &str, sign: char, after: &str) -> bool {
        match self {
            Self::Dash | Self::Hyphen if before.trim_end().is_empty() => false,
            // Not before a plural's ending, as in "Hund, -e".
            Self::Hyphen if before.ends_with(", ") => false,
            Self::Hyphen if !before.chars().take(LONGEST_ASIDE).any(char::is_alphabetic) => false,
            Self::Hyphen if before.ends_with(' ') == after.starts_with(' ') => {
                sign == '–' && !before.ends_with(' ')
            }
            Self::Dash => {
                let next = after
                    .chars()
                    .take(3)
                    .find(|next| !matches!(next, '-' | '>'));
                let has_space_after = next.is_none_or(char::is_whitespace);
                sign == '—' || (before.ends_with(char::is_whitespace) && has_space_after)
            }
            // Not after a heading, in 10:30, or in a web address.
            Self::Colon if after.bytes().all(|byte| byte == b' ') => false,
            Self::Colon if after.starts_with("//") => false,
            Self::Colon => {
                !(before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric))
            }
            Self::Equals => !before.is_empty(),
            Self::Semicolon => !ends_in_entity(before),
            _ => true,
        }
    }
}

/// Whether a semicolon after this text would end one of HTML's entities, such as `&nbsp;`.
fn ends_in_entity(text: &str) -> bool {
    let end = &text[text.floor_char_boundary(text.len().saturating_sub(8))..];
    end.rsplit_once('&').is_some_and(|(_, name)| {
        name.starts_with('#') || ["nbsp", "amp", "quot", "lt", "gt", "apos"].contains(&name)
    })
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a separator is tab, comma, semicolon, colon, pipe or dash, or a few signs such as ->")]
pub struct UnknownSeparator;

impl FromStr for Separator {
    type Err = UnknownSeparator;

    /// Takes a name, as in Anki's exports, or the signs themselves.
    fn from_str(text: &str) -> Result<Self, UnknownSeparator> {
        let known = match text.to_lowercase().as_str() {
            "tab" | "\\t" | "\t" => Self::Tab,
            "pipe" | "|" => Self::Pipe,
            "semicolon" | ";" => Self::Semicolon,
            "dash" => Self::Dash,
            "equals" | "=" => Self::Equals,
            "colon" | ":" => Self::Colon,
            "comma" | "," => Self::Comma,
            "space" => Self::custom(" ").ok_or(UnknownSeparator)?,
            _ => Self::custom(text).ok_or(UnknownSeparator)?,
        };
        Ok(known)
    }
}
