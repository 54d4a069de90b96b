//! The names of languages, from Unicode's CLDR.

use std::collections::HashMap;
use std::sync::LazyLock;

use hangman_core::text::capitalised;
use hangman_core::{Language, LanguageError};
use icu_locale::Locale;
use icu_locale::names::{LanguageIdentifierDisplayName, LanguageIdentifierDisplayNameOptions};
use icu_normalizer::DecomposingNormalizer;

/// The languages that forms offer, and whose names are understood. Any other is played by its tag.
const OFFERED: &str = "af am ar as az be bg bn bo br bs ca cs cy da de el en eo es et eu fa fi fil fo fr \
    fy ga gd gl gu ha haw he hi hr hu hy id ig is it ja ka kk km kn ko ku ky la lb lo lt lv mi mk ml mn \
    mr ms mt my ne nl no om or pa pl ps pt ro ru si sk sl so sq sr sr-Latn sv sw ta te tg th ti tk to tr \
    tt uk ur uz vi xh yi yo zh zu";
/// A language's name is understood in these languages, and in itself.
const NAMED_IN: &str = "en de fr es it pt nl pl ru uk tr sv da no fi cs hu ro el ar he hi ja ko zh";

/// Everyday names that CLDR does not use, each with its tag.
const EVERYDAY_NAMES: &str = "farsi:fa mandarin:zh castellano:es latina:la";

/// A language's name in the language of the `reader`, or its tag if it has none there.
#[must_use]
pub fn name(language: &Language, reader: &str) -> String {
    display_name(language.tag(), reader).unwrap_or_else(|| language.tag().to_owned())
}

/// A language's name in itself, as a label.
#[must_use]
pub fn own_name(tag: &str) -> String {
    display_name(tag, tag).map_or_else(|| tag.to_owned(), |name| capitalised(&name))
}

/// A language's name for the `reader`, and then in itself: `German – Deutsch`.
#[must_use]
pub fn label(tag: &str, reader: &str) -> String {
    let name = capitalised(&display_name(tag, reader).unwrap_or_else(|| tag.to_owned()));
    let own = display_name(tag, tag).filter(|own| fold(own) != fold(&name));
    own.map_or_else(|| name.clone(), |own| format!("{name} – {own}"))
}

/// Each offered language's tag and label, in the order of the labels.
#[must_use]
pub fn offered(reader: &str) -> Vec<(&'static str, String)> {
    let tags = OFFERED.split(' ');
    let named = tags.filter(|tag| display_name(tag, reader).is_some());
    let mut languages: Vec<_> = named.map(|tag| (tag, label(tag, reader))).collect();
    languages.sort_by_cached_key(|(_, label)| fold(label));
    languages
}

/// The language that a text names, whatever its case and accents: "Spanish", "français", "Englisch".
#[must_use]
pub fn named(text: &str) -> Option<Language> {
    static TAGS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let mut tags = HashMap::new();
        for tag in OFFERED.split(' ') {
            for reader in NAMED_IN.split(' ').chain([tag]) {
                tags.extend(display_name(tag, reader).map(|name| (fold(&name), tag)));
            }
        }
        let everyday = EVERYDAY_NAMES
            .split(' ')
            .filter_map(|own| own.split_once(':'));
        tags.extend(everyday.map(|(name, tag)| (name.to_owned(), tag)));
        tags
    });
    TAGS.get(&fold(text.trim()))?.parse().ok()
}

/// The offered language that has this tag, in any case.
#[must_use]
pub fn tagged(text: &str) -> Option<Language> {
    let mut tags = OFFERED.split(' ');
    tags.find(|tag| tag.eq_ignore_ascii_case(text))?
        .parse()
        .ok()
}

/// Reads a tag or a name, as typed where a language is asked for.
///
/// # Errors
/// If the text is neither.
pub fn parse(text: &str) -> Result<Language, LanguageError> {
    match text.parse() {
        Ok(language) if is_known(&language) => Ok(language),
        as_tag => named(text).map_or(as_tag, Ok),
    }
}

/// Whether a well-formed tag names any language. `sp` and `gr` do not.
#[must_use]
pub fn is_known(language: &Language) -> bool {
    let plain = language.code().parse();
    plain.is_ok_and(|plain| super::detect::script(&plain).is_some()) && language.code() != "und"
}

fn display_name(tag: &str, reader: &str) -> Option<String> {
    let (reader, language): (Locale, _) = (reader.parse().ok()?, tag.parse().ok()?);
    let options = LanguageIdentifierDisplayNameOptions::default();
    let name = LanguageIdentifierDisplayName::try_new_heavy((&reader).into(), language, options);
    // Where there is no name, ICU writes the tag.
    Some(name.ok()?.as_borrowed().to_string()).filter(|name| name != tag)
}

fn fold(text: &str) -> String {
    let characters = DecomposingNormalizer::new_nfd().normalize_iter(text.chars());
    let letters = characters.filter(|sign| !('\u{300}'..='\u{36f}').contains(sign));
    letters.flat_map(char::to_lowercase).collect()
}
