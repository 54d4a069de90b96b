//! Nicknames go on a classroom's wall.

use rustrict::{Censor, CensorStr, Type};

use crate::name::Name;
use crate::refusal::Refusal;
use crate::service::error::Result;

/// With one of these, a word that the filter objects to is hardly a name.
const UNMISTAKABLE: [&str; 12] = [
    "fuck", "cunt", "bitch", "wank", "twat", "penis", "whore", "slut", "nigg", "hitler", "face",
    "head",
];

/// First names that the filter takes for rude words in disguise.
const REAL_NAMES: [&str; 8] = [
    "Arsen", "Nazia", "Nazim", "Nazir", "Negar", "Osama", "Phuc", "Ufuk",
];

/// The filter knows English best. The host can remove whatever gets past it.
pub fn check(name: &Name) -> Result<()> {
    let name = name.visible();
    let words: Vec<&str> = words(&name).collect();
    let is_in_pieces = words.len() > 2 && words.iter().all(|word| word.chars().count() <= 3);
    let is_spelt_out = is_in_pieces && is_rude(&words.concat());
    if is_spelt_out || has_rude_word(&name) {
        Err(Refusal::RudeNickname.into())
    } else {
        Ok(())
    }
}

/// Whole words are not tried run together, since they spell too much by chance.
pub fn has_rude_word(text: &str) -> bool {
    words(text).any(is_rude)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '-', '_', '.'])
        .filter(|word| !word.is_empty())
}

/// Many real names hold a rude word, as Harshit and Anushka do. So the rude part must be the whole
/// word, or the word must not look like a name.
fn is_rude(word: &str) -> bool {
    let censored = Censor::from_str(word)
        .with_censor_first_character_threshold(Type::ANY)
        .censor();
    let looks_like_a_name =
        word.chars().all(char::is_alphabetic) && !word.chars().skip(1).any(char::is_uppercase);
    let is_unmistakable = UNMISTAKABLE
        .iter()
        .any(|part| word.to_lowercase().contains(part));
    word.is_inappropriate()
        && !REAL_NAMES
            .iter()
            .any(|name| name.eq_ignore_ascii_case(word))
        && (is_unmistakable
            || !looks_like_a_name
            || censored
                .trim_end_matches('s')
                .chars()
                .all(|sign| sign == '*'))
}
