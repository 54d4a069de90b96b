//! Takes from a cell what is no part of the word: asides, alternatives, other forms and marks.

use std::borrow::Cow;

use hangman_core::forms::{self, BRACKETS, alternatives, is_grammar, without_grammar};
use hangman_core::{Language, Solution};
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};
use itertools::Itertools;

use super::markers::is_bullet;
use super::markup::{has_html, without_html};
use super::pictures::without_emoji;
use super::{is_among, pattern};

/// Each opening quote, and then its closing one.
const QUOTES: &str = "\"\"“”„“«»''``";
/// A verb is another verb without its pronoun.
const REFLEXIVES: &str = "se s' s’ sich si zich się sig seg es";

pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

pub(crate) fn has_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// The word of a cell, and whether words were dropped from it.
#[must_use]
pub fn bare_word(cell: &str) -> (Cow<'_, str>, bool) {
    // Outside ASCII, this table is several times as quick as `char::is_alphabetic`.
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_letter = |sign: char| GeneralCategoryGroup::Letter.contains(categories.get(sign));
    if cell.chars().all(is_letter) {
        return (cell.into(), false);
    }
    let text = plain(cell);
    let first = first_line(&text).split("; ").next().unwrap_or_default();
    let without_asides = without_asides(&without_furigana(first));
    let word = alternatives(without_emoji(&without_asides)).swap_remove(0);
    let word = without_marks(without_grammar(first_form(without_marks(&word))));
    let letters = |text: &str| text.chars().filter(|&sign| is_letter(sign)).count();
    let is_shortened = word.len() < text.len() && letters(word) < letters(&text);
    (word.to_owned().into(), is_shortened)
}

/// The forms that a cell gives besides those of its `word`.
#[must_use]
pub fn other_forms(cell: &str, word: &str, language: &Language) -> Vec<String> {
    let own = forms::all(word, language);
    let all = forms::all(without_marks(first_line(&plain(cell))), language);
    let tidy = |form: &String| without_marks(without_emoji(form)).to_owned();
    let is_other = |form: &String| form != word && !own.contains(form);
    let others = all.iter().map(tidy).filter(is_other);
    others
        .filter(|form| Solution::lenient(form).is_ok())
        .collect()
}

fn plain(cell: &str) -> Cow<'_, str> {
    let stripped = has_html(cell).then(|| without_html(cell));
    stripped.map_or(cell.into(), Cow::Owned)
}

/// Without a picture or a pronunciation, which stands between slashes.
fn first_line(text: &str) -> &str {
    let line = without_emoji(text.trim().lines().next().unwrap_or_default());
    let pronounced = line
        .split_once(" /")
        .filter(|(_, rest)| rest.ends_with('/'));
    pronounced.map_or(line, |(before, _)| before)
}

/// Anki puts a space before each kanji that has its reading in brackets: `お 茶[ちゃ]`. Books have `学校《がっこう》`.
fn without_furigana(text: &str) -> Cow<'_, str> {
    if text.contains('[') && pattern!(r"\[[ぁ-ヿ]").is_match(text) {
        return text.replace(' ', "").into();
    }
    pattern!("《[ぁ-ヿ]+》").replace_all(text, "")
}

fn without_asides(text: &str) -> String {
    let mut word = String::with_capacity(text.len());
    let mut rest = text;
    if let Some((pronoun, verb)) = text.strip_prefix('(').and_then(|text| text.split_once(')'))
        && is_among(REFLEXIVES, pronoun)
    {
        word.push_str(pronoun);
        let is_elided = pronoun.ends_with(['\'', '’']);
        rest = if is_elided { verb.trim_start() } else { verb };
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
    let are_three_forms = rest.split(',').count() == 2
        && word_count(first) <= 2
        && word_count(rest) <= 3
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
        let longest = text.split(' ').max_by_key(|word| word.len()).unwrap_or("");
        longest
            .replace('ä', "a")
            .replace('ö', "o")
            .replace('ü', "u")
    };
    let [one, other] = [first, second].map(stem_word);
    let letters = one.chars().zip(other.chars());
    let shared = letters.take_while(|(a, b)| a == b).count();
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
    let text = text.trim_end_matches(is_mark).trim_start();
    let text = text.trim_start_matches('*');
    let unquoted = |(opening, closing)| text.strip_prefix(opening)?.strip_suffix(closing);
    QUOTES.chars().tuples().find_map(unquoted).unwrap_or(text)
}
