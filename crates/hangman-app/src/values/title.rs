//! What a list, a room, a class or a device is called.

use std::str::FromStr;

#[derive(Clone, Debug)]
pub struct Title(String);

#[derive(Clone, Copy, Debug)]
pub enum TitleError {
    Length,
    Control(char),
}

impl Title {
    pub const MAX_CHARS: usize = 100;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Title {
    type Err = TitleError;

    /// Line breaks and doubled spaces become one space.
    fn from_str(text: &str) -> Result<Self, TitleError> {
        let title = text.split_whitespace().collect::<Vec<_>>().join(" ");
        // Unlike a name, a title may hold the joiners of emoji and of Persian.
        let is_control = |sign: char| {
            sign.is_control() || matches!(sign, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        if let Some(control) = title.chars().find(|&sign| is_control(sign)) {
            return Err(TitleError::Control(control));
        }
        if !(1..=Self::MAX_CHARS).contains(&title.chars().count()) {
            return Err(TitleError::Length);
        }
        Ok(Self(title))
    }
}

impl From<Title> for String {
    fn from(title: Title) -> Self {
        title.0
    }
}
