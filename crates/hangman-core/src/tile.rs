//! The letters that one tile holds.
//!
//! A tile is a grapheme cluster, and most hold only themselves. The others are an Indic or
//! South-East Asian syllable, a Hangul block, and a ligature that the language has no key for.

use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::CodePointMapData;
use icu_properties::props::{IndicSyllabicCategory, Script};
use unicode_segmentation::UnicodeSegmentation;

use crate::letter::{Class, classify, is_letter, script_of};

/// The jamo that begin, continue and end a Hangul block, in Unicode's order. One that a Korean
/// keyboard types with two keys is written as those two.
const INITIALS: &str = "ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ";
const VOWELS: &str = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ";
const FINALS: &str = "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";

/// The letters of a syllable, in typing order. `None` if the tile is no syllable.
pub(crate) fn syllable_letters(tile: &str) -> Option<Vec<String>> {
    let first = tile.chars().next()?;
    if script_of(first) == Script::Hangul {
        return jamo(tile);
    }
    let category = |character| CodePointMapData::<IndicSyllabicCategory>::new().get(character);
    if category(first) == IndicSyllabicCategory::Other {
        return None;
    }
    // Thai and Lao have a vowel sign that Unicode files as a letter.
    let is_held = |&character: &char| {
        classify(character) == Class::Letter
            && category(character) != IndicSyllabicCategory::VowelDependent
    };
    let others = tile.chars().skip(1).filter(is_held);
    Some(
        std::iter::once(first)
            .chain(others)
            .map(String::from)
            .collect(),
    )
}

/// `None` for the old jamo that no keyboard has.
fn jamo(tile: &str) -> Option<Vec<String>> {
    let mut letters = Vec::new();
    for jamo in DecomposingNormalizer::new_nfkd().normalize_iter(tile.chars()) {
        let (table, first) = match jamo {
            '\u{1100}'..='\u{1112}' => (INITIALS, '\u{1100}'),
            '\u{1161}'..='\u{1175}' => (VOWELS, '\u{1161}'),
            '\u{11a8}'..='\u{11c2}' => (FINALS, '\u{11a8}'),
            _ => return None,
        };
        let keys = table.split(' ').nth(jamo as usize - first as usize)?;
        letters.extend(keys.chars().map(String::from));
    }
    Some(letters)
}

/// The letters that a ligature joins, or the one under an Arabic hamza or madda. `None` for any
/// other tile.
pub(crate) fn ligature_letters(tile: &str) -> Option<Vec<String>> {
    let base = DecomposingNormalizer::new_nfd()
        .normalize_iter(tile.chars())
        .next()?;
    let parts = match base {
        // Unicode gives these no decomposition.
        'ß' | 'ẞ' => "ss".into(),
        'æ' | 'Æ' => "ae".into(),
        'œ' | 'Œ' => "oe".into(),
        _ if script_of(base) == Script::Arabic && !tile.starts_with(base) => {
            return Some(vec![base.into()]);
        }
        _ => ComposingNormalizer::new_nfkc().normalize(tile),
    };
    let letters: Vec<String> = parts
        .graphemes(true)
        .filter(|part| is_letter(part))
        .map(String::from)
        .collect();
    (letters.len() > 1).then_some(letters)
}
