use std::fmt;

use icu_properties::CodePointSetData;
use icu_properties::props::Emoji as IsEmoji;
use unicode_segmentation::UnicodeSegmentation;

/// Room for the longest sequence in Unicode, a kiss of two skin tones.
const MOST_BYTES: usize = 64;
const KEYCAP: char = '\u{20e3}';

/// One emoji, which is a word's picture.
///
/// ```
/// use hangman_core::Emoji;
///
/// assert_eq!(Emoji::new("🐶").map(|dog| dog.to_string()).as_deref(), Some("🐶"));
/// assert_eq!(Emoji::new("🐶🐱"), None);
/// assert_eq!(Emoji::new("7"), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Emoji(Box<str>);

impl Emoji {
    /// `None` unless the text is one emoji and nothing else.
    #[must_use]
    pub fn new(text: &str) -> Option<Self> {
        let first = text.chars().next()?;
        // Unicode counts the digits, # and * as emoji, since each begins a keycap.
        let is_one = text.len() <= MOST_BYTES
            && (!first.is_ascii() || text.ends_with(KEYCAP))
            && CodePointSetData::new::<IsEmoji>().contains(first)
            && text.graphemes(true).count() == 1;
        is_one.then(|| Self(text.into()))
    }

    /// The text.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Emoji {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
