//! Takes from a cell what is no part of the word: asides, alternatives, other forms and marks.

use std::borrow::Cow;

use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

use super::markers::is_bullet;
use super::markup::{has_html, without_html};
use super::pictures::without_emoji;

const BRACKETS: [(char, char); 5] = [
    ('(', ')'),
    ('[', ']'),
    ('{', '}'),
    ('（', '）'),
    ('【', '】'),
];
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
/// Parts of speech and genders as dictionaries shorten them.
const GRAMMAR: [&str; 26] = [
    "n", "v", "m", "f", "nm", "nf", "nt", "pl", "sg", "mpl", "fpl", "npl", "adj", "adv", "vt",
    "vi", "vb", "prep", "conj", "pron", "interj", "phr", "masc", "fem", "neut", "irreg",
];
/// Their slash offers no choice.
const UNITS: [&str; 8] = [
    "km/h", "km/s", "m/s", "mi/h", "g/l", "g/mol", "kg/m", "and/or",
];
/// Articles, prepositions and the like have at most this many letters.
const SHORT: usize = 3;

/// The word of a cell, and whether words were dropped from it.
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
    let first_line = text.trim().lines().next().unwrap_or_default();
    let word = first_alternative(without_emoji(&without_asides(without_emoji(first_line))));
    let word = without_marks(without_grammar(first_form(without_marks(&word))));
    let letters = |text: &str| text.chars().filter(|&sign| is_letter(sign)).count();
    let is_shortened = word.len() < text.len() && letters(word) < letters(text);
    (word.to_owned().into(), is_shortened)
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
    // A pronunciation stands between slashes.
    if let Some((before, _)) = rest
        .strip_suffix('/')
        .and_then(|rest| rest.split_once(" /"))
    {
        rest = before;
    }
    let mut closings = Vec::new();
    for character in rest.chars() {
        match BRACKETS.iter().find(|&&(opening, _)| opening == character) {
            Some(&(_, closing)) => closings.push(closing),
            None if closings.last() == Some(&character) => _ = closings.pop(),
            None if closings.is_empty() => word.push(character),
            None => {}
        }
    }
    word
}

/// Keeps the first of `a/b`, and the rest of a phrase that both belong to.
fn first_alternative(text: &str) -> String {
    const MOST_CHOICES: usize = 8;
    // "AC/DC"
    let is_acronym = text.len() <= 7
        && text
            .chars()
            .all(|sign| sign == '/' || sign.is_ascii_uppercase());
    if is_acronym || UNITS.contains(&text.trim()) {
        return text.to_owned();
    }
    let mut choices = text
        .split(['/', '／'])
        .filter(|choice| !choice.trim().is_empty());
    let mut phrase = choices.next().unwrap_or_default().to_owned();
    for choice in choices.take(MOST_CHOICES) {
        let before: Vec<&str> = phrase.split_whitespace().collect();
        let after: Vec<&str> = choice.split_whitespace().collect();
        if after.len() > 1 {
            if is_whole_alternative(&before, &after, choice.starts_with(' ')) {
                break;
            }
            phrase = [&before[..], &after[1..]].concat().join(" ");
        }
    }
    phrase
}

/// Whether all the words after a slash stand for all those before it, and not one word for one.
fn is_whole_alternative(before: &[&str], after: &[&str], is_spaced: bool) -> bool {
    if before.iter().take(8).any(|word| after.contains(word)) {
        return true;
    }
    // "el/la profesor", "to pick sb/sth up", "good/bad at maths"
    let is_small =
        |word: &str| is_short(word) || ["elle", "elles", "ella", "ellas"].contains(&word);
    if before.last().is_some_and(|last| is_short(last)) && is_small(after[0]) {
        return false;
    }
    let goes_on = after[1].chars().count() < SHORT && !is_spaced;
    let has_two_articles = is_short(before[0]) && is_short(after[0]) && before.len() == after.len();
    !goes_on && (is_spaced || before.len() == 1 || has_two_articles)
}

fn is_short(word: &str) -> bool {
    word.chars().nth(SHORT).is_none()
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

/// Whether two texts have a word that begins alike and ends differently, or are a noun's singular and plural.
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
    first != second && is_brief && shared >= 2 && shared * 2 >= shorter
}

/// Whether a text is only an ending or a part of speech: `-e`, `(adj)`, `n.`
pub fn is_grammar(text: &str) -> bool {
    let is_ending = text.starts_with(['-', '–', '~', '¨', '⸚'])
        && text.chars().count() <= 7
        && !text.contains(' ');
    let mut labels = text
        .split(|sign: char| "()[]./, ".contains(sign))
        .filter(|label| !label.is_empty());
    is_ending || (!text.is_empty() && labels.all(|label| GRAMMAR.contains(&label)))
}

fn without_grammar(text: &str) -> &str {
    match text.rsplit_once(' ') {
        // Some of the labels are words too, so those need their full stop.
        Some((word, label))
            if is_grammar(label)
                && (label.ends_with('.')
                    || "m f nm nf pl adj adv"
                        .split(' ')
                        .any(|known| known == label)) =>
        {
            word
        }
        _ => text,
    }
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
