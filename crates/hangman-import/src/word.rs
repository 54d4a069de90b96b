//! Takes from a cell what is no part of the word: asides, alternatives, other forms and marks.

use std::borrow::Cow;

use hangman_core::forms::{self, BRACKETS, alternatives, is_grammar, without_grammar};
use hangman_core::{Language, Solution};
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

use super::markers::is_bullet;
use super::markup::{has_html, without_html};
use super::pictures::without_emoji;

const QUOTES: [(char, char); 6] = [
    ('"', '"'),
    ('“', '”'),
    ('„', '“'),
    ('«', '»'),
    ('\'', '\''),
    ('`', '`'),
];
/// A verb is another verb without its pronoun.
const REFLEXIVES: [&str; 10] = [
    "se", "s'", "s’", "sich", "si", "zich", "się", "sig", "seg", "es",
];

/// The word of a cell, and whether words were dropped from it.
#[must_use]
pub fn bare_word(cell: &str) -> (Cow<'_, str>, bool) {
    // Outside ASCII, this table is several times as quick as `char::is_alphabetic`.
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_letter = |sign: char| GeneralCategoryGroup::Letter.contains(categories.get(sign));
    if cell.chars().all(is_letter) {
        return (cell.into(), false);
    }
    let text = if has_html(cell) {
        &without_html(cell)
    } else {
        cell
    };
    let without_asides = without_asides(&without_furigana(
        first_line(text).split("; ").next().unwrap_or_default(),
    ));
    let word = alternatives(without_emoji(&without_asides)).swap_remove(0);
    let word = without_marks(without_grammar(first_form(without_marks(&word))));
    let letters = |text: &str| text.chars().filter(|&sign| is_letter(sign)).count();
    let is_shortened = word.len() < text.len() && letters(word) < letters(text);
    (word.to_owned().into(), is_shortened)
}

/// The forms that a cell gives besides those of its `word`.
#[must_use]
pub fn other_forms(cell: &str, word: &str, language: &Language) -> Vec<String> {
    let text = if has_html(cell) {
        &without_html(cell)
    } else {
        cell
    };
    let own = forms::all(word, language);
    let all = forms::all(without_marks(first_line(text)), language);
    let tidy = all
        .iter()
        .map(|form| without_marks(without_emoji(form)).to_owned());
    tidy.filter(|form| form != word && !own.contains(form) && Solution::lenient(form).is_ok())
        .collect()
}

/// Without a picture or a pronunciation, which stands between slashes.
fn first_line(text: &str) -> &str {
    let line = without_emoji(text.trim().lines().next().unwrap_or_default());
    let pronounced = line
        .strip_suffix('/')
        .and_then(|rest| rest.split_once(" /"));
    pronounced.map_or(line, |(before, _)| before)
}

/// Anki puts a space before each kanji that has its reading in brackets: `お 茶[ちゃ]`.
fn without_furigana(text: &str) -> Cow<'_, str> {
    let has_reading = text
        .split('[')
        .skip(1)
        .any(|after| after.starts_with(|sign| matches!(sign, 'ぁ'..='ヿ')));
    if has_reading {
        text.replace(' ', "").into()
    } else {
        text.into()
    }
}

fn without_asides(text: &str) -> String {
    let mut word = String::with_capacity(text.len());
    let mut rest = text;
    if let Some((pronoun, verb)) = text.strip_prefix('(').and_then(|text| text.split_once(')'))
        && REFLEXIVES.contains(&pronoun.to_lowercase().as_str())
    {
        word.push_str(pronoun);
        rest = if pronoun.ends_with(['\'', '’']) {
            verb.trim_start()
        } else {
            verb
        };
    }
    let (mut closings, mut is_after_aside) = (Vec::new(), false);
    for character in rest.chars() {
        match BRACKETS.iter().find(|&&(opening, _)| opening == character) {
            Some(&(_, closing)) => closings.push(closing),
            None if closings.last() == Some(&character) => {
                is_after_aside = closings.pop().is_some();
            }
            None if closings.is_empty() => {
                if std::mem::take(&mut is_after_aside) && "?!.,…".contains(character) {
                    word.truncate(word.trim_end().len());
                }
                word.push(character);
            }
            None => {}
        }
    }
    word
}

/// Drops the forms that follow a comma: `der Stift, -e`, `heureux, heureuse`, `go, went, gone`.
fn first_form(text: &str) -> &str {
    let Some((first, rest)) = text.split_once(',') else {
        return text;
    };
    let second = rest.split(',').next().unwrap_or_default().trim();
    let words = |text: &str| text.split_whitespace().count();
    let are_three_forms = rest.split(',').count() == 2
        && words(first) <= 2
        && words(rest) <= 3
        && first.starts_with(char::is_lowercase)
        && rest.starts_with(' ');
    if is_grammar(second) || are_three_forms || is_form_of(first.trim(), second) {
        first
    } else {
        text
    }
}

/// Whether two texts have a word that begins alike and ends differently, are two spellings of one word, or are a noun's singular and plural.
fn is_form_of(first: &str, second: &str) -> bool {
    let stem_word = |text: &str| {
        let longest = text.split(' ').max_by_key(|word| word.len());
        longest
            .unwrap_or_default()
            .replace('ä', "a")
            .replace('ö', "o")
            .replace('ü', "u")
    };
    let [one, other] = [first, second].map(stem_word);
    let shared = one
        .chars()
        .zip(other.chars())
        .take_while(|(a, b)| a == b)
        .count();
    let shorter = one.chars().count().min(other.chars().count());
    let is_brief = second.split(' ').count() <= first.split(' ').count() + 1;
    let is_other_spelling = shorter >= 4 && strsim::osa_distance(&one, &other) * 4 <= shorter + 1;
    first != second && is_brief && (is_other_spelling || (shared >= 2 && shared * 2 >= shorter))
}

/// Without the stars, ticks and quotes that a list puts around a word.
fn without_marks(text: &str) -> &str {
    let is_mark = |sign: char| {
        sign.is_whitespace() || ",;*†‡".contains(sign) || (is_bullet(sign) && !"+-".contains(sign))
    };
    let text = text
        .trim_end_matches(is_mark)
        .trim_start()
        .trim_start_matches('*');
    let unquoted = QUOTES
        .iter()
        .find_map(|&(opening, closing)| text.strip_prefix(opening)?.strip_suffix(closing));
    unquoted.unwrap_or(text)
}
