//! What kind of character is what.

use icu_properties::props::{
    DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, Script,
};
use icu_properties::{CodePointMapData, CodePointSetData};

use crate::memo::Memo;

/// Stands for a hidden letter, and so is never part of a solution.
pub(crate) const BLANK: char = '_';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Letter,
    /// An accent or joiner, which belongs to the letter before it.
    Mark,
    Space,
    Dash,
    /// A digit or punctuation.
    Symbol,
    /// An invisible leftover of typesetting.
    Dropped,
    /// Could move a cursor or reorder text.
    Control,
    Other,
}

#[inline]
pub(crate) fn classify(character: char) -> Class {
    static CLASSES: Memo<Class> = Memo::new();
    CLASSES.get(character, look_up)
}

fn look_up(character: char) -> Class {
    match character {
        'a'..='z' | 'A'..='Z' => Class::Letter,
        ' ' => Class::Space,
        '-' => Class::Dash,
        BLANK => Class::Other,
        // Unicode files U+02BC as a letter, but people type it as an apostrophe.
        '!'..='~' | '\u{2bc}' => Class::Symbol,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => Class::Dropped,
        // Persian and the Indic scripts spell with these joiners.
        '\u{200c}' | '\u{200d}' => Class::Mark,
        _ => classify_by_category(character),
    }
}

fn classify_by_category(character: char) -> Class {
    use GeneralCategory as Category;
    use GeneralCategoryGroup as Group;

    match CodePointMapData::<Category>::new().get(character) {
        category if Group::Mark.contains(category) => Class::Mark,
        Category::Control | Category::LineSeparator | Category::ParagraphSeparator => {
            Class::Control
        }
        _ if CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character) => {
            Class::Control
        }
        category if Group::Letter.contains(category) => Class::Letter,
        Category::SpaceSeparator => Class::Space,
        Category::DashPunctuation => Class::Dash,
        Category::MathSymbol | Category::CurrencySymbol | Category::ModifierSymbol => Class::Symbol,
        category if Group::Number.union(Group::Punctuation).contains(category) => Class::Symbol,
        _ => Class::Other,
    }
}

/// Whether a grapheme cluster is a letter.
pub(crate) fn is_letter(cluster: &str) -> bool {
    cluster
        .chars()
        .next()
        .is_some_and(|first| classify(first) == Class::Letter)
}

pub(crate) fn script_of(character: char) -> Script {
    static SCRIPTS: Memo<Script> = Memo::new();
    SCRIPTS.get(character, |character| {
        CodePointMapData::<Script>::new().get(character)
    })
}

/// Whether a text has a Chinese character. There are too many of those for keys.
pub(crate) fn has_han(text: &str) -> bool {
    !text.is_ascii()
        && text
            .chars()
            .any(|character| script_of(character) == Script::Han)
}

/// Whether a tile is a sign that Unicode files as a letter, such as the ʻokina or the tatweel.
pub(crate) fn is_modifier(tile: &str) -> bool {
    let category = |first| CodePointMapData::<GeneralCategory>::new().get(first);
    !tile.is_ascii()
        && !has_han(tile)
        && tile.chars().next().map(category) == Some(GeneralCategory::ModifierLetter)
}

/// Shows a character in an error message without letting it act on a terminal.
pub(crate) fn describe(character: char) -> String {
    let code = u32::from(character);
    match classify(character) {
        Class::Control | Class::Dropped | Class::Mark | Class::Space => format!("U+{code:04X}"),
        _ if character.is_ascii() => format!("'{character}'"),
        _ => format!("'{character}' (U+{code:04X})"),
    }
}
