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
        let second = ahead.next().filter(|second| {
            !second.trim().is_empty() && !is_comment(first) && !is_comment(second)
        });
        let ends_block = ahead.next().is_none_or(|third| third.trim().is_empty());
        let cells = match second
            .filter(|second| (starts_block && ends_block) || belongs_to(first, second))
        {
            Some(second) => {
                lines.next();
                let first = first
                    .strip_prefix("Q: ")
                    .unwrap_or(first)
                    .trim_end_matches([':', ' ']);
                vec![
                    first.into(),
                    without_marker(second.strip_prefix("A: ").unwrap_or(second)).into(),
                ]
            }
            None => vec![first.into()],
        };
        last_line = line + cells.len() - 1;
        Some(Row { line, cells })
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
    is_latin(one)
        .zip(is_latin(other))
        .is_some_and(|(one, other)| one != other)
}

/// By its first letter, if it has one.
fn is_latin(text: &str) -> Option<bool> {
    text.chars()
        .find(|sign| sign.is_alphabetic())
        .map(|first| first < '\u{370}')
}

/// `il piatto (plate)`
pub fn in_brackets(line: &str) -> Option<(&str, &str)> {
    let (word, meaning) = without_marker(line)
        .trim()
        .strip_suffix(')')?
        .split_once(" (")?;
    (!is_grammar(meaning) && meaning.contains(char::is_alphabetic)).then_some((word, meaning))
}

/// `brisk [brɪsk] quick`, with or without the spaces.
fn around_pronunciation(line: &str) -> Option<(&str, &str)> {
    [('[', ']'), ('/', '/')]
        .into_iter()
        .find_map(|(opening, closing)| {
            let (word, rest) = line.split_once(opening)?;
            let (sounds, clue) = rest.split_once(closing)?;
            let is_set_off =
                word.ends_with(' ') && !sounds.starts_with(' ') && clue.starts_with(' ');
            let is_phonetic =
                sounds.contains(|sign| matches!(sign, 'ɐ'..='˿' | 'æ' | 'ð' | 'θ' | 'ŋ'));
            ((is_set_off || is_phonetic) && !word.trim().is_empty()).then_some((word, clue))
        })
}

/// Splits a line after a question, at a part of speech or a pronunciation, or where its script changes:
/// `Which bird hoots? owl`, `abandon (v.) to leave`, `사과 apple`.
pub fn seam(line: &str) -> Option<(&str, &str)> {
    const MOST_WORDS: usize = 20;
    let line = without_marker(line).trim();
    let script = is_latin(line);
    let at_a_space = || {
        line.match_indices(' ')
            .take(MOST_WORDS)
            .find_map(|(index, _)| {
                let (before, after) = line.split_at(index);
                let (next, rest) = after[1..].split_once(' ').unwrap_or((&after[1..], ""));
                let is_label = next.contains(['(', '.'])
                    && next.contains(char::is_alphabetic)
                    && is_grammar(next);
                if is_label {
                    return Some((before, rest));
                }
                let changes_script =
                    next.starts_with(char::is_alphabetic) && is_latin(next) != script;
                (before.ends_with('?') || changes_script).then_some((before, after))
            })
    };
    let (before, after) = around_pronunciation(line).or_else(at_a_space)?;
    let after = after.trim_start_matches([' ', ',', ':', '-', '–']);
    (!after.is_empty()).then_some((before, after))
}
