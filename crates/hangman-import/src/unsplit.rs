//! Entries with no separator between word and clue: on two lines, or side by side on one.

use super::fields::Lines;
use super::markers::{is_comment, without_marker};
use super::table::Row;
use hangman_core::forms::is_grammar;

/// Joins each line with the next where that one reads as its clue, or as its answer.
pub fn pairs(mut lines: Lines<'_>) -> impl Iterator<Item = Row<'_>> {
    let mut last_line = 0;
    std::iter::from_fn(move || {
        lines.skip_blank();
        let (line, first) = lines.next()?;
        let starts_block = last_line == 0 || line > last_line + 1;
        let mut ahead = lines.clone().map(|(_, text)| text);
        let second = ahead.next().unwrap_or_default();
        let may_pair = !second.trim().is_empty() && !is_comment(first) && !is_comment(second);
        let ends_block = ahead.next().is_none_or(|third| third.trim().is_empty());
        last_line = line;
        if !(may_pair && ((starts_block && ends_block) || belongs_to(first, second))) {
            return Some(Row::new(line, [first]));
        }
        (last_line, _) = lines.next()?;
        let first = first.trim_start_matches("Q: ").trim_end_matches([':', ' ']);
        let second = without_marker(second.trim_start_matches("A: ").trim_start_matches(": "));
        Some(Row::new(line, [first, second]))
    })
}

fn belongs_to(first: &str, second: &str) -> bool {
    let is_indented = |line: &str| line.starts_with([' ', '\t']);
    let words = |line| without_marker(line).split_whitespace().take(5).count();
    (is_indented(second) && !is_indented(first))
        || (first.starts_with("Q: ") && second.starts_with("A: "))
        || (words(first) <= 2 && words(second) >= 3)
        || differ_in_script(first, second)
}

/// Whether one is in Latin letters and the other is not.
pub fn differ_in_script(one: &str, other: &str) -> bool {
    matches!((is_latin(one), is_latin(other)), (Some(one), Some(other)) if one != other)
}

/// By its first letter, if it has one.
fn is_latin(text: &str) -> Option<bool> {
    Some(text.chars().find(|sign| sign.is_alphabetic())? < '\u{370}')
}

/// `il piatto (m.) (plate)`, `il piatto [plate]`
pub fn in_brackets(line: &str) -> Option<(&str, &str)> {
    let line = without_marker(line).trim();
    let round = line
        .strip_suffix(')')
        .and_then(|open| open.rsplit_once(" ("));
    let square = line
        .strip_suffix(']')
        .and_then(|open| open.rsplit_once(" ["));
    // Other letters in square brackets are a pronunciation.
    let (word, meaning) = round.or(square.filter(|(_, meaning)| meaning.is_ascii()))?;
    (!is_grammar(meaning) && meaning.contains(char::is_alphabetic)).then_some((word, meaning))
}

/// `brisk [brɪsk] quick`, with or without the spaces.
fn around_pronunciation(line: &str) -> Option<(&str, &str)> {
    let between = |opening, closing| {
        let (word, rest) = line.split_once(opening)?;
        let (sounds, clue) = rest.split_once(closing)?;
        let is_set_off = word.ends_with(' ') && !sounds.starts_with(' ') && clue.starts_with(' ');
        let is_phonetic = sounds.contains(|sign| matches!(sign, 'ɐ'..='˿' | 'æ' | 'ð' | 'θ' | 'ŋ'));
        ((is_set_off || is_phonetic) && !word.trim().is_empty()).then_some((word, clue))
    };
    between('[', ']').or_else(|| between('/', '/'))
}

/// Splits a line after a question, at a part of speech or a pronunciation, or where its script changes:
/// `Which bird hoots? owl`, `abandon (v.) to leave`, `사과 apple`.
pub fn seam(line: &str) -> Option<(&str, &str)> {
    const MOST_WORDS: usize = 20;
    let line = without_marker(line).trim();
    let script = is_latin(line);
    let at_a_space = |(index, _)| {
        let (before, after) = line.split_at(index);
        let (next, rest) = after[1..].split_once(' ').unwrap_or((&after[1..], ""));
        if before.rfind('(') > before.rfind(')') {
            return None;
        }
        if next.contains(['(', '.']) && next.contains(char::is_alphabetic) && is_grammar(next) {
            return Some((before, rest));
        }
        let changes_script = next.starts_with(char::is_alphabetic) && is_latin(next) != script;
        (before.ends_with('?') || changes_script).then_some((before, after))
    };
    let mut spaces = line.match_indices(' ').take(MOST_WORDS);
    let (before, after) = around_pronunciation(line).or_else(|| spaces.find_map(at_a_space))?;
    let after = after.trim_start_matches([' ', ',', ':', '-', '–']);
    (!after.is_empty()).then_some((before, after))
}
