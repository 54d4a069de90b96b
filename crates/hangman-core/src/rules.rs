use std::ops::RangeInclusive;

use crate::Language;

/// What differs between one kind of game and another.
///
/// ```
/// use hangman_core::Rules;
///
/// let rules = Rules::default().with_lives(8)?.with_language("fr".parse()?);
/// assert!(rules.same_letter("e", "È"));
/// assert!(!rules.with_strict_accents(true).same_letter("e", "È"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    lives: u8,
    language: Language,
    strict_accents: bool,
    free_wrong_words: bool,
}

/// The number of lives is outside [`Rules::LIVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game has 1 to 26 lives")]
#[non_exhaustive]
pub struct LivesError;

impl Default for Rules {
    /// Six lives, English, accents ignored, and a wrong word costs a life.
    fn default() -> Self {
        Self {
            lives: 6,
            language: Language::default(),
            strict_accents: false,
            free_wrong_words: false,
        }
    }
}

impl Rules {
    /// The numbers of lives that a game can have.
    pub const LIVES: RangeInclusive<u8> = 1..=26;

    /// Sets the lives at the start.
    ///
    /// # Errors
    /// If the number is outside [`Rules::LIVES`].
    pub fn with_lives(self, lives: u8) -> Result<Self, LivesError> {
        if Self::LIVES.contains(&lives) {
            Ok(self.with_nearest_lives(lives))
        } else {
            Err(LivesError)
        }
    }

    pub(crate) fn with_nearest_lives(self, lives: u8) -> Self {
        Self {
            lives: lives.clamp(*Self::LIVES.start(), *Self::LIVES.end()),
            ..self
        }
    }

    /// Sets the language.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// With strict accents, `e` does not uncover `é`.
    #[must_use]
    pub fn with_strict_accents(self, strict_accents: bool) -> Self {
        Self {
            strict_accents,
            ..self
        }
    }

    /// Makes a wrong whole guess cost nothing. A game takes 100 of them and refuses more.
    #[must_use]
    pub fn with_free_wrong_words(self, free_wrong_words: bool) -> Self {
        Self {
            free_wrong_words,
            ..self
        }
    }

    /// The lives at the start.
    #[must_use]
    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// The language.
    #[must_use]
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// Whether accents always tell letters apart.
    #[must_use]
    pub fn strict_accents(&self) -> bool {
        self.strict_accents
    }

    /// Whether a wrong whole guess costs nothing.
    #[must_use]
    pub fn free_wrong_words(&self) -> bool {
        self.free_wrong_words
    }

    /// Whether guessing one letter uncovers the other.
    #[must_use]
    pub fn same_letter(&self, a: &str, b: &str) -> bool {
        if self.language.has_plain_ascii() && a.is_ascii() && b.is_ascii() {
            return a.eq_ignore_ascii_case(b);
        }
        self.language
            .collator(self.strict_accents)
            .compare(a, b)
            .is_eq()
    }

    /// The keys of an on-screen keyboard: the language's alphabet, with one key for all the
    /// letters that match each other.
    #[must_use]
    pub fn keys(&self) -> Vec<String> {
        let mut letters = self.language.alphabet();
        letters.dedup_by(|next, kept| self.same_letter(next, kept));
        letters
    }

    pub(crate) fn same_word(&self, a: &str, b: &str) -> bool {
        if a.is_ascii() && b.is_ascii() {
            return self.same_letter(a, b);
        }
        // The collator sees `ß` against `SS` as a matter of accents, though it is one of case.
        let fold = |text| {
            self.language
                .full_upper(&self.language.lower(text))
                .into_owned()
        };
        self.same_letter(a, b) || self.same_letter(&fold(a), &fold(b))
    }

    /// Bytes that are equal exactly for letters that match.
    pub(crate) fn letter_key(&self, letter: &str) -> Vec<u8> {
        let mut key = Vec::new();
        let Ok(()) = self
            .language
            .collator(self.strict_accents)
            .write_sort_key_to(letter, &mut key);
        key
    }
}
