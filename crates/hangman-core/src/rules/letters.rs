//! Which letters count as the same under the rules, and which keys a game has.

use std::borrow::{Borrow, Cow};

use icu_normalizer::DecomposingNormalizer;
use rustc_hash::FxHashSet;

use super::Rules;
use crate::Solution;
use crate::keyboard::{alphabet_to_write, sort_key};
use crate::letter::{has_han, is_modifier};
use crate::tile::{ligature_letters, syllable_letters};

impl Rules {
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

    /// The keys to play on, in lower case: the alphabet as a child learns it, and then those
    /// [for the list](Rules::with_keys_for). For writing they are only those that some keyboards lack.
    ///
    /// ```
    /// use hangman_core::{Rules, Solution};
    ///
    /// let rules = Rules::default().with_keys_for([&Solution::new("þorn")?]);
    /// assert_eq!(rules.keyboard().concat(), "abcdefghijklmnopqrstuvwxyzþ");
    /// # Ok::<(), hangman_core::SolutionError>(())
    /// ```
    #[must_use]
    pub fn keyboard(&self) -> Vec<String> {
        if self.is_writing() {
            return [&alphabet_to_write(self), &*self.extra_keys].concat();
        }
        [
            &self.language.keyboard(self.strict_accents).keys,
            &*self.extra_keys,
        ]
        .concat()
    }

    /// The letters that a tile holds, each once and in typing order. The tile shows when all of them
    /// are found.
    ///
    /// ```
    /// let rules = hangman_core::Rules::default();
    /// assert_eq!(rules.letters_in("é"), ["é"]);
    /// assert_eq!(rules.letters_in("œ"), ["o", "e"]);
    /// assert_eq!(rules.letters_in("स्ते"), ["स", "त"]);
    /// assert_eq!(rules.letters_in("과"), ["ㄱ", "ㅗ", "ㅏ"]);
    /// ```
    #[must_use]
    pub fn letters_in(&self, tile: &str) -> Vec<String> {
        let mut letters: Vec<String> = Vec::new();
        for letter in self.keystrokes(tile) {
            if !letters.iter().any(|known| self.same_letter(known, &letter)) {
                letters.push(letter);
            }
        }
        letters
    }

    /// The letters of a tile as it is typed, with any repeats.
    pub(crate) fn keystrokes(&self, tile: &str) -> Vec<String> {
        let parts = if tile.is_ascii() {
            None
        } else {
            syllable_letters(tile)
                .or_else(|| ligature_letters(tile).filter(|_| !self.has_own_key(tile)))
        };
        parts.unwrap_or_else(|| vec![tile.to_owned()])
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
        sort_key(self.language.collator(self.strict_accents), letter)
    }

    /// Whether a tile shows from the start although Unicode files it as a letter.
    pub(crate) fn is_sign(&self, tile: &str) -> bool {
        is_modifier(tile) && !self.has_own_key(tile)
    }

    /// The word as it is played by these rules, with such tiles as signs.
    pub(crate) fn adapt<'a>(&self, word: &'a Solution) -> Cow<'a, Solution> {
        if word.as_str().is_ascii() {
            return Cow::Borrowed(word);
        }
        let signs = word.letters().filter(|(_, tile)| self.is_sign(tile));
        word.with_signs(signs.fold(0, |places, (place, _)| places | place))
    }

    /// The letters of these words, as they are played, that have no key yet, in the language's order.
    pub(crate) fn missing_keys(
        &self,
        words: impl IntoIterator<Item = impl Borrow<Solution>>,
    ) -> Vec<String> {
        let has_all_ascii = self.language.has_plain_ascii();
        let mut tiles = FxHashSet::default();
        let mut known: FxHashSet<_> = self
            .extra_keys
            .iter()
            .map(|key| self.letter_key(key))
            .collect();
        let mut missing = Vec::new();
        for word in words {
            let word = word.borrow();
            if has_all_ascii && word.as_str().is_ascii() {
                continue;
            }
            for (_, tile) in word.letters() {
                if has_han(tile) || !tiles.insert(tile.to_owned()) {
                    continue;
                }
                let letters = self.letters_in(tile).into_iter();
                missing.extend(letters.filter(|letter| {
                    !self.has_own_key(letter) && known.insert(self.letter_key(letter))
                }));
            }
        }
        let mut keys: Vec<String> = missing
            .iter()
            .map(|letter| self.plain_form(letter))
            .collect();
        keys.sort_by(|a, b| self.language.collator(true).compare(a, b));
        keys
    }

    pub(crate) fn has_own_key(&self, letter: &str) -> bool {
        self.language
            .keyboard(self.strict_accents)
            .has(&self.letter_key(letter))
    }

    /// In lower case and without accents, as far as that still matches the letter.
    fn plain_form(&self, letter: &str) -> String {
        let lower = self.language.lower(letter).into_owned();
        let base = DecomposingNormalizer::new_nfd()
            .normalize_iter(lower.chars())
            .take(1)
            .collect();
        let forms: [String; 2] = [base, lower];
        forms
            .into_iter()
            .find(|form| self.same_letter(form, letter))
            .unwrap_or_else(|| letter.to_owned())
    }
}
