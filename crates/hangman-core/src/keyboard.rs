//! The alphabet of a language as a child learns it, made from ICU's data.

use std::collections::BTreeSet;

use icu_collator::CollatorBorrowed;
use icu_locale::exemplar_chars::{ExemplarCharacters, ExemplarCharactersBorrowed};
use icu_locale::{LanguageIdentifier, LocaleExpander, langid};
use icu_properties::props::Script;
use rustc_hash::FxHashSet;
use unicode_segmentation::UnicodeSegmentation;

use crate::letter::{Class, classify, has_han, is_letter, script_of};
use crate::marking::plain_form;
use crate::tile::{ligature_letters, syllable_letters};
use crate::{Rules, Solution};

/// ICU lists thousands of characters for Japanese and Korean, and not their letters as they are taught.
const KANA: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんー";
const VOICED_KANA: &str = "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽ";
const JAMO: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ";

/// ICU counts Om and these marks of elision among the letters. They get a key only from a list that has them.
const SYMBOLS: &str = "ॐૐੴௐऽฯຯ";

/// One key for all the letters that match each other.
pub(crate) struct Keyboard {
    pub keys: Vec<String>,
    sort_keys: FxHashSet<Vec<u8>>,
}

impl Keyboard {
    /// `collator` says which letters match, and `order` is one that tells accents apart.
    pub fn new(
        id: &LanguageIdentifier,
        collator: &CollatorBorrowed,
        order: &CollatorBorrowed,
        strict_accents: bool,
    ) -> Self {
        let mut sort_keys = FxHashSet::default();
        let (mut keys, is_sorted) = match id.language.as_str() {
            "ja" if id.script.is_none() => (each(&format!("{KANA}{VOICED_KANA}")), true),
            "ko" if id.script.is_none() => (each(JAMO), true),
            _ => (
                plainest_first(&with_alphabet(id), order, strict_accents),
                false,
            ),
        };
        keys.retain(|key| sort_keys.insert(sort_key(collator, key)));
        if !is_sorted {
            keys.sort_by(|a, b| order.compare(a, b));
        }
        Self { keys, sort_keys }
    }

    pub fn has(&self, sort_key: &[u8]) -> bool {
        self.sort_keys.contains(sort_key)
    }
}

/// Bytes that are equal exactly for the letters that match.
pub(crate) fn sort_key(collator: &CollatorBorrowed, letter: &str) -> Vec<u8> {
    let mut key = Vec::new();
    let Ok(()) = collator.write_sort_key_to(letter, &mut key);
    key
}

/// The language's letters that a learner is offered when she writes.
pub(crate) fn alphabet_to_write(rules: &Rules) -> Vec<String> {
    let is_offered = |key: &&String| {
        (rules.has_whole_keyboard() || !key.is_ascii()) && key.chars().all(has_own_key)
    };
    rules
        .language()
        .keyboard(true)
        .keys
        .iter()
        .filter(is_offered)
        .cloned()
        .collect()
}

/// The other letters and marks that it takes to write these words.
pub(crate) fn keys_to_write<'a>(
    rules: &Rules,
    words: impl IntoIterator<Item = &'a Solution>,
) -> Vec<String> {
    const MOST: usize = 80;
    let language = rules.language();
    let known = rules.keyboard();
    let mut letters = BTreeSet::new();
    for word in words.into_iter().filter(|word| !word.as_str().is_ascii()) {
        let is_needed = |&sign: &char| {
            !sign.is_ascii() && has_own_key(sign) && plain_form(sign, language) != Some("")
        };
        letters.extend(language.lower(word.as_str()).chars().filter(is_needed));
    }
    letters
        .into_iter()
        .map(String::from)
        .filter(|key| !known.contains(key))
        .take(MOST)
        .collect()
}

/// Chinese characters and Korean syllables take an input method.
fn has_own_key(character: char) -> bool {
    matches!(classify(character), Class::Letter | Class::Mark)
        && !matches!(script_of(character), Script::Han | Script::Hangul)
}

fn each(letters: &str) -> Vec<String> {
    letters.chars().map(String::from).collect()
}

/// The language itself if ICU knows its letters, or else the commonest language of its script.
fn with_alphabet(id: &LanguageIdentifier) -> LanguageIdentifier {
    let expander = LocaleExpander::new_extended();
    let mut own = id.clone();
    expander.maximize(&mut own);
    let mut by_script = LanguageIdentifier::UNKNOWN;
    by_script.script = own.script;
    expander.maximize(&mut by_script);
    let has_letters = |id: &LanguageIdentifier| {
        ExemplarCharacters::try_new_main(&id.into()).is_ok_and(|letters| letters.size() > 0)
    };
    [id.clone(), by_script]
        .into_iter()
        .find(has_letters)
        .unwrap_or(langid!("en"))
}

/// Every letter of the language. Those that head an index come first, since they are the plain forms.
fn plainest_first(
    id: &LanguageIdentifier,
    order: &CollatorBorrowed,
    strict_accents: bool,
) -> Vec<String> {
    let main = ExemplarCharacters::try_new_main(&id.into());
    let index = ExemplarCharacters::try_new_index(&id.into());
    let mut letters = main.map(letters_of).unwrap_or_default();
    let headings = index.map(letters_of).unwrap_or_default();
    let is_heading = |letter: &String| {
        headings
            .iter()
            .any(|heading| heading.to_lowercase() == *letter)
    };
    // A child learns أ as an ا with a mark, and not as a letter of its own.
    let is_marked_arabic = |letter: &String| {
        letter.starts_with(|first| script_of(first) == Script::Arabic)
            && ligature_letters(letter).is_some()
    };
    letters.retain(|letter| strict_accents || is_heading(letter) || !is_marked_arabic(letter));
    letters.sort_by(|a, b| order.compare(a, b));
    letters.sort_by_cached_key(|letter| !is_heading(letter));
    letters
}

/// ICU lists some letters only within a pair, as Hungarian y within gy.
fn letters_of(exemplars: ExemplarCharactersBorrowed<'_>) -> Vec<String> {
    let singles = exemplars.code_points().iter_chars().map(String::from);
    let pairs = exemplars
        .strings()
        .iter()
        .flat_map(|pair| pair.graphemes(true));
    let begins_a_tile = |letter: &str| format!("a{letter}").graphemes(true).count() == 2;
    singles
        .chain(pairs.map(String::from))
        .filter(|tile| !SYMBOLS.contains(tile.as_str()))
        .filter(|tile| is_letter(tile) && !has_han(tile) && begins_a_tile(tile))
        .flat_map(|tile| syllable_letters(&tile).unwrap_or_else(|| vec![tile]))
        .collect()
}
