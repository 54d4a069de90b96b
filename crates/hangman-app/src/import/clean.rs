//! Takes from a cell what is no part of the word or clue.

use std::borrow::Cow;

const BULLETS: [char; 15] = ['-', '*', '+', '–', '—', '•', '·', '◦', '▪', '‣', '●', '○', '■', '☐', '\u{f0b7}'];
const BRACKETS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('{', '}'), ('（', '）'), ('【', '】')];
const TAGS: [&str; 11] = ["<b>", "<i>", "<u>", "<br", "<div", "<span", "<img", "<font", "<p>", "&nbsp;", "[sound:"];

/// The text after a list's bullet, number or letter: `-`, `1.`, `(2)`, `c)`.
pub fn without_marker(text: &str) -> &str {
    let trimmed = text.trim_start_matches(' ');
    if let Some(rest) = trimmed.strip_prefix(BULLETS) {
        // A dash or star that touches the word may be part of it.
        let is_bullet = rest.starts_with(char::is_whitespace) || !trimmed.starts_with(|sign: char| sign.is_ascii());
        return if is_bullet { rest.trim_start() } else { text };
    }
    let label = trimmed.strip_prefix('(').unwrap_or(trimmed);
    let after_digits = label.trim_start_matches(|character: char| character.is_ascii_digit());
    let rest = if after_digits.len() < label.len() {
        let rest = after_digits.strip_prefix(".)").or(after_digits.strip_prefix(['.', ')', '．', '、']));
        rest.filter(|rest| !rest.starts_with(char::is_numeric))
    } else {
        let after_letter = label.strip_prefix(|letter: char| letter.is_ascii_alphabetic());
        // "E. coli" keeps its capital.
        let dot =
            after_letter.filter(|_| label.starts_with(char::is_lowercase)).and_then(|rest| rest.strip_prefix(". "));
        dot.or(after_letter.and_then(|rest| rest.strip_prefix(") ")))
    };
    rest.map_or(text, str::trim_start)
}

/// The text after a bare number and a space, as in `12 otter`.
pub fn without_number(text: &str) -> Option<&str> {
    let (number, rest) = text.split_once(' ')?;
    number.parse::<u32>().ok().map(|_| rest)
}

/// The word without asides in brackets, later alternatives, or marks around it.
pub fn bare_word(cell: &str) -> Cow<'_, str> {
    if cell.chars().all(char::is_alphabetic) {
        return cell.into();
    }
    let mut word = String::with_capacity(cell.len());
    let mut closings = Vec::new();
    for character in cell.chars() {
        match BRACKETS.iter().find(|&&(opening, _)| opening == character) {
            Some(&(_, closing)) => closings.push(closing),
            None if closings.last() == Some(&character) => _ = closings.pop(),
            None if closings.is_empty() => word.push(character),
            None => {}
        }
    }
    let first = word.split(['/', '／']).find(|choice| !choice.trim().is_empty()).unwrap_or_default();
    let first = first.trim().trim_end_matches([',', ';']).trim_matches('*');
    let quotes = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('\'', '\''), ('`', '`')];
    let unquoted = quotes.iter().find_map(|&(opening, closing)| first.strip_prefix(opening)?.strip_suffix(closing));
    unquoted.unwrap_or(first).to_owned().into()
}

pub fn has_html(text: &str) -> bool {
    TAGS.iter().any(|tag| text.contains(tag))
}

/// A flash card's text, without its tags and sounds.
pub fn without_html(html: &str) -> String {
    let mut text = String::with_capacity(html.len());
    let mut rest = html;
    while let Some(start) = rest.find(['<', '[']) {
        let (before, markup) = rest.split_at(start);
        text.push_str(before);
        let is_tag = markup.starts_with('<')
            && markup[1..].starts_with(|next: char| next.is_ascii_alphabetic() || matches!(next, '/' | '!'));
        let closing = if is_tag { Some('>') } else { markup.starts_with("[sound:").then_some(']') };
        rest = if let Some(closing) = closing {
            let name = markup.trim_start_matches(['<', '/']);
            if ["br", "div", "p>", "li>"].iter().any(|block| name.starts_with(block)) {
                text.push(' ');
            }
            markup.split_once(closing).map_or("", |(_, after)| after)
        } else {
            text.push_str(&markup[..1]);
            &markup[1..]
        };
    }
    html_escape::decode_html_entities(&(text + rest)).into_owned()
}
