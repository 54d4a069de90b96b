//! Keeps users' text as text in a terminal and in a message.

pub use hangman_core::text::{capitalised, is_invisible, printable};
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

/// The text with `�` for the two characters that a name or title may hold and XML may not.
pub fn for_xml(text: &str) -> String {
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// The start of a text, safe to print.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// As `excerpt`, in quotes, for the log.
pub fn quoted(text: &str) -> String {
    format!("“{}”", excerpt(text))
}

/// Names a character without letting it act on a terminal, or join the text before it.
pub fn describe(character: char) -> String {
    let code = u32::from(character);
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    let is_mark = GeneralCategoryGroup::Mark.contains(category);
    if is_invisible(character) || is_mark || character.is_whitespace() {
        format!("U+{code:04X}")
    } else if character.is_ascii() {
        format!("'{character}'")
    } else {
        format!("'{character}' (U+{code:04X})")
    }
}

/// A share from 0 to 100, rounded.
pub fn percent(part: usize, whole: usize) -> usize {
    (200 * part + whole) / (2 * whole).max(1)
}

/// The lines of one of our scripts, without its comments and indents.
pub fn lines_of_code(script: &str) -> impl Iterator<Item = &str> {
    let is_code = |line: &&str| {
        let follows_a_comment = line
            .split_once("*/")
            .is_some_and(|(_, rest)| !rest.trim().is_empty());
        !line.starts_with("//")
            && (follows_a_comment || !(line.starts_with("/*") || line.starts_with('*')))
    };
    script
        .split_inclusive('\n')
        .map(str::trim_start)
        .filter(is_code)
}
