//! Names go on a classroom’s wall, and into public rankings.

use std::sync::LazyLock;

use rustrict::{Censor, CensorStr, Type};

use crate::refusal::Refusal;
use crate::service::error::Result;
use crate::values::name::Name;

/// With one of these, a word that the filter objects to is hardly a name.
const UNMISTAKABLE: [&str; 12] = [
    "fuck", "cunt", "bitch", "wank", "twat", "penis", "whore", "slut", "nigg", "hitler", "face",
    "head",
];

/// Names that the filter takes for rude words, or for those in disguise.
const REAL_NAMES: &str = "Arsen Bich Cockburn Dikshit Dikshita Dong Fanny Fuchs Hancock Ho Jihad Nazia Nazim Nazir \
    Negar Osama Phuc Suk Ufuk Weiner";

/// Of the interface's other languages. One that ends in * stands for every word that begins so.
static OBSCENITIES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/obscenities.txt").lines();
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect()
});

/// The filter knows English best. The host can remove whatever gets past it.
pub fn check(name: &Name) -> Result<()> {
    if is_rude_name(&name.visible()) {
        Err(Refusal::RudeNickname.into())
    } else {
        Ok(())
    }
}

pub fn is_rude_name(name: &str) -> bool {
    let words: Vec<&str> = words(name).collect();
    let is_in_pieces = words.len() > 2 && words.iter().all(|word| word.chars().count() <= 3);
    (is_in_pieces && is_rude(&words.concat())) || has_rude_word(name)
}

/// Whole words are not tried run together, since they spell too much by chance.
pub fn has_rude_word(text: &str) -> bool {
    words(text).any(is_rude)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '-', '_', '.'])
        .filter(|word| !word.is_empty())
}

fn is_rude(word: &str) -> bool {
    let mut names = REAL_NAMES.split(' ');
    !names.any(|name| name.eq_ignore_ascii_case(word))
        && (is_listed(word) || is_rude_in_english(word))
}

/// Digits or signs around it do not hide it.
fn is_listed(word: &str) -> bool {
    let word = word.to_lowercase();
    let forms = [
        word.as_str(),
        word.trim_matches(|sign: char| !sign.is_alphabetic()),
    ];
    OBSCENITIES
        .iter()
        .any(|listed| match listed.strip_suffix('*') {
            Some(start) => forms[1].starts_with(start),
            None => forms.contains(listed),
        })
}

/// Many real names hold a rude word, as Harshit and Anushka do. So the rude part must be the whole
/// word, or the word must not look like a name.
fn is_rude_in_english(word: &str) -> bool {
    let censored = Censor::from_str(word)
        .with_censor_first_character_threshold(Type::ANY)
        .censor();
    let looks_like_a_name =
        word.chars().all(char::is_alphabetic) && !word.chars().skip(1).any(char::is_uppercase);
    let is_unmistakable = UNMISTAKABLE
        .iter()
        .any(|part| word.to_lowercase().contains(part));
    word.is_inappropriate()
        && (is_unmistakable
            || !looks_like_a_name
            || censored
                .trim_end_matches('s')
                .chars()
                .all(|sign| sign == '*'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_taken(name: &str) -> bool {
        check(&name.parse().unwrap()).is_ok()
    }

    #[test]
    fn rude_names_are_refused_in_any_disguise_or_language() {
        let english = "sh1thead,Shit,Fuckface,big dick,f u c k,xXcuntXx,asshole,Hitler,penis123";
        let others = "Arschloch,connard1,Puta,stronzo,caralho,Сука,شرموطة";
        for rude in english.split(',').chain(others.split(',')) {
            assert!(!is_taken(rude), "{rude}");
        }
    }

    #[test]
    fn real_names_that_hold_a_rude_word_are_taken() {
        let names = "Pooja,Anushka,Ishita,Harshit,Hardik,Sukhdeep,Phuong,Nazia,Ufuk,Fukuda,Annalise,Hancock,Cassie,\
                     Ho Yin,Dikshit,Phuc Long,Wang Fang,Kiki,Cono,Pippa,Analía,Nazar,Kunto,Titus,Shital,Yoshito,\
                     Dong Min,Богдан,كسرى,Maximilian Alexander 17";
        for real in names.split(',') {
            assert!(is_taken(real), "{real}");
        }
    }
}
