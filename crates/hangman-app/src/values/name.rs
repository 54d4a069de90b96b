//! The names of players: in accounts, on runs and in rooms.

use std::fmt;
use std::str::FromStr;

use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizer;

use crate::values::text::is_invisible;

/// Persian's half-space, the joiner, and what makes a sign an emoji.
const SHAPERS: [char; 3] = ['\u{200c}', '\u{200d}', '\u{fe0f}'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug)]
pub enum NameError {
    Length,
    Dots,
    Slash,
    Invisible(char),
}

impl Name {
    pub const MAX_CHARS: usize = 32;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Without the characters that only shape their neighbours.
    pub fn visible(&self) -> String {
        self.0.replace(SHAPERS, "")
    }

    /// What names are compared by: NFKC case folding.
    pub fn key(&self) -> String {
        let nfkc = ComposingNormalizer::new_nfkc();
        nfkc.normalize(&CaseMapper::new().fold_string(&nfkc.normalize(&self.visible())))
            .into_owned()
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("Player".to_owned())
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = text.trim();
        if !(1..=Self::MAX_CHARS).contains(&name.chars().count()) {
            return Err(NameError::Length);
        }
        if let Some(invisible) = first_invisible(name) {
            return Err(NameError::Invisible(invisible));
        }
        if name.contains('/') {
            return Err(NameError::Slash);
        }
        if name.chars().all(|character| character == '.') {
            Err(NameError::Dots)
        } else {
            Ok(Self(name.to_owned()))
        }
    }
}

/// A shaper may follow a visible character. In an emoji such as the burning heart, two do.
fn first_invisible(name: &str) -> Option<char> {
    let mut previous = ' ';
    name.chars().find(|&character| {
        let is_in_emoji = previous == '\u{fe0f}' && character == '\u{200d}';
        let follows_visible = !previous.is_whitespace() && !is_invisible(previous);
        previous = character;
        is_invisible(character)
            && !(SHAPERS.contains(&character) && (follows_visible || is_in_emoji))
    })
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(text: &str) -> String {
        text.parse::<Name>().unwrap().key()
    }

    #[test]
    fn names_are_the_same_whatever_their_case_width_or_composition() {
        assert_eq!(
            ["STRASSE", "Straße", " ｓｔｒａｓｓｅ "].map(key),
            ["strasse"; 3]
        );
        assert_eq!(key("Zoe\u{308}"), key("Zoë"));
    }

    #[test]
    fn an_accent_makes_another_name() {
        assert_ne!(key("Zoë"), key("Zoe"));
    }

    #[test]
    fn the_length_is_counted_in_characters() {
        assert!("é".repeat(32).parse::<Name>().is_ok());
        for text in ["é".repeat(33), " ".to_owned()] {
            assert!(matches!(text.parse::<Name>(), Err(NameError::Length)));
        }
    }

    #[test]
    fn a_name_that_would_change_a_path_is_refused() {
        assert!(matches!("..".parse::<Name>(), Err(NameError::Dots)));
        assert!(matches!("a/b".parse::<Name>(), Err(NameError::Slash)));
    }

    #[test]
    fn a_joiner_may_follow_a_letter_but_cannot_make_a_twin() {
        assert_eq!(key("A\u{200d}da"), key("Ada"));
        assert!(matches!(
            "\u{200d}Ada".parse::<Name>(),
            Err(NameError::Invisible('\u{200d}'))
        ));
    }
}
