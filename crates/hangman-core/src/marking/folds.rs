//! What is left of a text when a kind of difference is taken out of it.

use std::borrow::Cow;

use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::props::Script;

use super::{Slip, Slips};
use crate::Language;
use crate::letter::script_of;

/// What [`Slip::Sign`] is about.
pub(crate) const SIGNS: [char; 3] = ['\'', '-', ' '];

/// How each language's nouns may begin. One that begins another comes after it, and `_` is a space.
const ARTICLES: [(&str, &str); 15] = [
    ("en", "the_ an_ a_"),
    ("de", "der_ die_ das_ den_ dem_ des_ ein_ eine_ einen_"),
    ("fr", "le_ la_ les_ l' un_ une_ des_ du_ de_la_ de_l'"),
    ("es", "el_ la_ los_ las_ un_ una_ unos_ unas_"),
    ("it", "il_ lo_ la_ i_ gli_ le_ l' un_ uno_ una_ un'"),
    ("pt", "o_ a_ os_ as_ um_ uma_ uns_ umas_"),
    ("ca", "el_ la_ els_ les_ l' un_ una_"),
    ("nl", "de_ het_ een_"),
    ("sv", "en_ ett_"),
    ("da", "en_ et_"),
    ("no", "en_ ei_ et_"),
    ("nb", "en_ ei_ et_"),
    ("hu", "a_ az_ egy_"),
    ("el", "ο_ η_ το_ οι_ τα_ ένας_ μια_ ένα_"),
    ("ar", "ال"),
];

/// The text without the differences that never count.
pub(crate) fn plain(text: &str, language: &Language) -> String {
    let replace = |text: &str| {
        let mut replaced = String::with_capacity(text.len());
        for character in text.chars() {
            match plain_form(character, language) {
                Some(form) => replaced.push_str(form),
                None => replaced.push(character),
            }
        }
        replaced
    };
    // Normalising would break up `´`, and it turns wide punctuation into the usual.
    let text = replace(&ComposingNormalizer::new_nfkc().normalize(&replace(text)));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What a character always counts as, where that is not itself.
#[must_use]
pub fn plain_form(character: char, language: &Language) -> Option<&'static str> {
    Some(match (character, language.code()) {
        ('’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' | '′', _) => "'",
        ('‐' | '‑' | '‒' | '–' | '—' | '−', _) => "-",
        (',' | ';' | ':' | '/' | '、' | '،' | '؛' | '\u{200c}', _) => " ",
        (
            '.'
            | '!'
            | '?'
            | '¡'
            | '¿'
            | '。'
            | '؟'
            | '।'
            | '('
            | ')'
            | '"'
            | '“'
            | '”'
            | '„'
            | '«'
            | '»'
            | '\u{591}'..='\u{5bd}'
            | '\u{5bf}'
            | '\u{5c1}'
            | '\u{5c2}'
            | '\u{5c7}'
            | '\u{64b}'..='\u{652}'
            | '\u{670}'
            | 'ـ'
            | '\u{ad}'
            | '\u{200b}'
            | '\u{200d}'..='\u{200f}',
            _,
        )
        | ('\u{300}' | '\u{301}', "ru" | "uk" | "be" | "bg") => "",
        ('œ', _) => "oe",
        ('Œ', _) => "Oe",
        ('æ' | 'Æ', "da" | "no" | "nb" | "nn" | "is" | "fo") => return None,
        ('æ', _) => "ae",
        ('Æ', _) => "Ae",
        // Other keyboards have these look-alikes.
        ('ş', "ro") => "ș",
        ('ţ', "ro") => "ț",
        ('ي', "fa") => "ی",
        ('ك', "fa") => "ک",
        // Only textbooks mark the long vowels of Latin.
        ('ā', "la") => "a",
        ('ē', "la") => "e",
        ('ī', "la") => "i",
        ('ō', "la") => "o",
        ('ū', "la") => "u",
        _ => return None,
    })
}

/// A [`plain`] text without what these slips are about.
pub(crate) fn fold(text: &str, slips: Slips, language: &Language) -> String {
    let mut text = Cow::Borrowed(text);
    if slips.has(Slip::Article) {
        text = without_article(&text, language).to_owned().into();
    }
    if slips.has(Slip::Capital) {
        text = language.lower(&text).into_owned().into();
    }
    if slips.has(Slip::Accent) && !text.is_ascii() {
        let bare = |letter: char| without_accent(letter, language).unwrap_or_else(|| letter.into());
        text = text.chars().map(bare).collect::<String>().into();
    }
    if slips.has(Slip::Sign) {
        text = text.replace(SIGNS, "").into();
    }
    text.into_owned()
}

/// Each with the space after it, if it has one.
pub(crate) fn articles(language: &Language) -> Vec<String> {
    let own = ARTICLES.iter().filter(|(code, _)| *code == language.code());
    own.flat_map(|(_, articles)| articles.split(' '))
        .map(|article| article.replace('_', " "))
        .collect()
}

pub(crate) fn without_article<'a>(text: &'a str, language: &Language) -> &'a str {
    let rest = |article: &String| {
        let (start, rest) = text.split_at_checked(article.len())?;
        (start.to_lowercase() == *article && !rest.is_empty()).then_some(rest)
    };
    articles(language).iter().find_map(rest).unwrap_or(text)
}

/// The letter under an accent. `None` for one that has none, or that the language counts as a letter of its own.
pub(crate) fn without_accent(letter: char, language: &Language) -> Option<String> {
    let base = match letter {
        'ß' => return Some("ss".to_owned()),
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        _ => DecomposingNormalizer::new_nfd()
            .normalize_iter([letter].into_iter())
            .next()?,
    };
    let is_same_letter = || {
        language
            .collator(false)
            .compare(&letter.to_string(), &base.to_string())
            .is_eq()
    };
    let is_accent = match script_of(letter) {
        Script::Latin | Script::Greek | Script::Cyrillic => is_same_letter(),
        Script::Arabic => true,
        // The marks of kana and of the Indic scripts are spelling.
        _ => false,
    };
    (base != letter && is_accent).then(|| base.into())
}

/// The text as it is typed on a keyboard without its marked vowels.
pub(crate) fn with_vowel_pairs(text: &str) -> String {
    const PAIRS: [(char, &str); 11] = [
        ('ä', "ae"),
        ('ö', "oe"),
        ('ü', "ue"),
        ('Ä', "Ae"),
        ('Ö', "Oe"),
        ('Ü', "Ue"),
        ('å', "aa"),
        ('Å', "Aa"),
        ('ø', "oe"),
        ('Ø', "Oe"),
        ('æ', "ae"),
    ];
    PAIRS.iter().fold(text.to_owned(), |text, &(vowel, pair)| {
        text.replace(vowel, pair)
    })
}
