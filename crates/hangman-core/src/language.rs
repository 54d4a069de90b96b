use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use icu_casemap::CaseMapper;
use icu_collator::CollatorBorrowed;
use icu_collator::options::{CollatorOptions, Strength};
use icu_locale::exemplar_chars::ExemplarCharacters;
use icu_locale::{LanguageIdentifier, LocaleDirectionality, LocaleExpander, langid};
use icu_properties::PropertyNamesShort;
use icu_properties::props::Script;
use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use crate::keyboard::Keyboard;
use crate::letter::{Class, classify, is_letter, script_of};

/// More letters than this make no keyboard: Chinese, Japanese, Korean.
const LARGEST_ALPHABET: usize = 80;
const MOST_CACHED: usize = 64;

/// The language of a game. It decides which letters count as the same.
///
/// ```
/// let spanish: hangman_core::Language = "es".parse()?;
/// assert!(spanish.alphabet().contains(&"ñ".to_owned()));
/// # Ok::<(), hangman_core::LanguageError>(())
/// ```
#[derive(Clone)]
pub struct Language(Arc<Inner>);

struct Inner {
    tag: String,
    id: LanguageIdentifier,
    primary: OnceLock<CollatorBorrowed<'static>>,
    secondary: OnceLock<CollatorBorrowed<'static>>,
    /// Without strict accents, and with them.
    keyboards: [OnceLock<Keyboard>; 2],
}

/// The text is not a BCP 47 language tag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a language tag such as en, de or pt-BR")]
pub struct LanguageError(String);

impl Language {
    /// Collators and keyboards take long to make, so languages of the same tag share theirs.
    fn from_id(id: LanguageIdentifier) -> Self {
        static CACHE: LazyLock<Mutex<FxHashMap<LanguageIdentifier, Language>>> =
            LazyLock::new(Mutex::default);
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        if cache.len() >= MOST_CACHED {
            cache.clear();
        }
        cache
            .entry(id.clone())
            .or_insert_with(|| Self::new(id))
            .clone()
    }

    fn new(id: LanguageIdentifier) -> Self {
        Self(Arc::new(Inner {
            tag: id.to_string(),
            id,
            primary: OnceLock::new(),
            secondary: OnceLock::new(),
            keyboards: Default::default(),
        }))
    }

    /// The likeliest language of some letters, by their script and which of its letters they are.
    /// Latin letters give `None`, since too many languages share them.
    #[must_use]
    pub fn of_script(text: &str) -> Option<Self> {
        let mut counts: Vec<(Script, usize)> = Vec::new();
        for letter in text
            .chars()
            .filter(|&character| classify(character) == Class::Letter)
        {
            let script = script_of(letter);
            match counts.iter_mut().find(|(known, _)| *known == script) {
                Some((_, count)) => *count += 1,
                None => counts.push((script, 1)),
            }
        }
        let &(script, _) = counts.iter().max_by_key(|&(_, count)| count)?;
        // Japanese and Korean use Chinese characters too, so any letter of their own decides.
        let is_own =
            |script: &Script| [Script::Hiragana, Script::Katakana, Script::Hangul].contains(script);
        let own = counts.iter().map(|&(script, _)| script).find(is_own);
        let script = own.filter(|_| script == Script::Han).unwrap_or(script);
        if script == Script::Latin {
            return None;
        }
        let mut id = LanguageIdentifier::UNKNOWN;
        id.script = PropertyNamesShort::<Script>::new().get_locale_script(script);
        LocaleExpander::new_common().maximize(&mut id);
        let likeliest = (!id.language.is_unknown()).then(|| Self::from_id(id.language.into()))?;
        let others: &[&str] = match script {
            Script::Cyrillic => &["uk", "be", "sr", "mk", "kk"],
            Script::Arabic => &["fa", "ur"],
            _ => return Some(likeliest),
        };
        let letters = likeliest.lower(text).into_owned();
        let lacking = |language: &Self| {
            let alphabet = language.alphabet().concat();
            letters
                .chars()
                .filter(|&letter| {
                    is_letter(letter.encode_utf8(&mut [0; 4])) && !alphabet.contains(letter)
                })
                .count()
        };
        std::iter::once(likeliest)
            .chain(others.iter().filter_map(|tag| tag.parse().ok()))
            .min_by_key(lacking)
    }

    /// The tag, such as `pt-BR`.
    #[must_use]
    pub fn tag(&self) -> &str {
        &self.0.tag
    }

    /// The tag without script or region, such as `pt`.
    #[must_use]
    pub fn code(&self) -> &str {
        self.0.id.language.as_str()
    }

    /// Whether the language is written from right to left.
    #[must_use]
    pub fn is_right_to_left(&self) -> bool {
        LocaleDirectionality::new_common().is_right_to_left(&self.0.id)
    }

    /// The language's letters in its own order and in lower case, accented forms included.
    /// Empty where there are too many for a keyboard, or the language is unknown.
    #[must_use]
    pub fn alphabet(&self) -> Vec<String> {
        let Ok(exemplars) = ExemplarCharacters::try_new_main(&(&self.0.id).into()) else {
            return Vec::new();
        };
        if exemplars.size() > LARGEST_ALPHABET {
            return Vec::new();
        }
        let singles = exemplars.code_points().iter_chars().map(String::from);
        let clusters = exemplars.strings().iter().map(String::from);
        let mut letters: Vec<String> = singles
            .chain(clusters)
            .filter(|letter| is_letter(letter) && letter.graphemes(true).count() == 1)
            .map(|letter| self.lower(&letter).into_owned())
            .collect();
        letters.sort_by(|a, b| self.collator(true).compare(a, b));
        letters.dedup();
        letters
    }

    /// Upper case that keeps one letter one letter: `ß` stays `ß`.
    #[must_use]
    pub fn upper(&self, text: &str) -> String {
        if self.has_plain_ascii() && text.is_ascii() {
            return text.to_ascii_uppercase();
        }
        let upper_letter = |letter| {
            let upper = self.full_upper(letter);
            if upper.graphemes(true).count() == 1 {
                upper
            } else {
                Cow::Borrowed(letter)
            }
        };
        text.graphemes(true).map(upper_letter).collect()
    }

    /// Lower case, by the language's rules: Turkish `I` becomes `ı`.
    #[must_use]
    pub fn lower<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if text
            .bytes()
            .all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase())
        {
            return Cow::Borrowed(text);
        }
        CaseMapper::new().lowercase_to_string(text, self.casing())
    }

    /// The order of two words in the language's dictionaries: `Ä` follows `A` in German, and `Z` in Swedish.
    #[must_use]
    pub fn compare(&self, one: &str, other: &str) -> std::cmp::Ordering {
        self.collator(true).compare(one, other)
    }

    pub(crate) fn full_upper<'a>(&self, text: &'a str) -> Cow<'a, str> {
        CaseMapper::new().uppercase_to_string(text, self.casing())
    }

    /// Greek capitals drop their accents, which a game with strict accents must still show.
    fn casing(&self) -> &LanguageIdentifier {
        static ROOT: LanguageIdentifier = LanguageIdentifier::UNKNOWN;
        if self.code() == "el" {
            &ROOT
        } else {
            &self.0.id
        }
    }

    /// Whether ASCII letters are known to match exactly when they differ only in ASCII case.
    pub(crate) fn has_plain_ascii(&self) -> bool {
        matches!(self.code(), "en" | "de" | "fr" | "es")
    }

    pub(crate) fn keyboard(&self, strict_accents: bool) -> &Keyboard {
        self.0.keyboards[usize::from(strict_accents)].get_or_init(|| {
            Keyboard::new(
                &self.0.id,
                self.collator(strict_accents),
                self.collator(true),
                strict_accents,
            )
        })
    }

    pub(crate) fn collator(&self, strict_accents: bool) -> &CollatorBorrowed<'static> {
        let (cell, strength) = if strict_accents {
            (&self.0.secondary, Strength::Secondary)
        } else {
            (&self.0.primary, Strength::Primary)
        };
        cell.get_or_init(|| {
            let mut options = CollatorOptions::default();
            options.strength = Some(strength);
            CollatorBorrowed::try_new((&self.0.id).into(), options)
                .expect("compiled collation data falls back to the root locale")
        })
    }
}

impl Default for Language {
    /// English.
    fn default() -> Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::from_id(langid!("en")));
        ENGLISH.clone()
    }
}

impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        if tag == "en" {
            return Ok(Self::default());
        }
        let id = tag.replace('_', "-").parse();
        id.map(Self::from_id)
            .map_err(|_| LanguageError(tag.chars().take(40).collect()))
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Language {}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.tag()).finish()
    }
}
