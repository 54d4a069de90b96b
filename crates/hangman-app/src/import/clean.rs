//! Takes from a cell what is no part of the word or clue.

use std::borrow::Cow;

const BRACKETS: [(char, char); 5] = [
    ('(', ')'),
    ('[', ']'),
    ('{', '}'),
    ('（', '）'),
    ('【', '】'),
];
const TAGS: [&str; 14] = [
    "<b>", "<i>", "<u>", "<br", "<div", "<span", "<img", "<font", "<p>", "&nbsp;", "&amp;",
    "&quot;", "&#", "[sound:",
];

/// Word's bullets are private characters of its symbol fonts.
fn is_bullet(sign: char) -> bool {
    matches!(sign, '-' | '*' | '+' | '–' | '—' | '•' | '·' | '‣' | '\u{2190}'..='\u{2bff}' | '\u{f000}'..='\u{f0ff}')
}

/// The text after a list's bullet, number or letter: `-`, `1.`, `(2)`, `c)`.
pub fn without_marker(text: &str) -> &str {
    let trimmed = text.trim_start_matches(' ');
    if let Some(rest) = trimmed.strip_prefix(is_bullet) {
        // A dash or star that touches the word may be part of it.
        let is_apart = rest.starts_with(char::is_whitespace)
            || !trimmed.starts_with(|sign: char| sign.is_ascii());
        return if is_apart { rest.trim_start() } else { text };
    }
    let label = trimmed.strip_prefix('(').unwrap_or(trimmed);
    let after_digits = label.trim_start_matches(|character: char| character.is_ascii_digit());
    let rest = if after_digits.len() < label.len() {
        let rest = after_digits
            .strip_prefix(".)")
            .or(after_digits.strip_prefix(".-"))
            .or(after_digits.strip_prefix(['.', ')', '．', '、']));
        rest.filter(|rest| !rest.starts_with(char::is_numeric))
    } else {
        let after_letter = label.strip_prefix(|letter: char| letter.is_ascii_alphabetic());
        // "E. coli" keeps its capital.
        let dot = after_letter
            .filter(|_| label.starts_with(char::is_lowercase))
            .and_then(|rest| rest.strip_prefix(". "));
        dot.or(after_letter.and_then(|rest| rest.strip_prefix(") ")))
    };
    rest.map_or(text, str::trim_start)
}

/// The text after what is a label only if every word has one: `12 otter`, `1-otter`, `-otter`,
/// `A. otter`, `iv. otter`.
pub fn without_label(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest = if after_digits.len() < text.len() {
        after_digits.strip_prefix([' ', '-'])
    } else if let Some((label, rest)) = text
        .split_once(['.', ')'])
        .filter(|(_, rest)| rest.starts_with(' '))
    {
        let is_roman = !label.is_empty()
            && label.len() < 6
            && label.bytes().all(|sign| b"ivxIVX".contains(&sign));
        (label.len() == 1 || is_roman).then_some(rest)
    } else {
        text.strip_prefix(['-', '*'])
    };
    rest.map(str::trim_start)
}

/// The word without asides in brackets, later alternatives, or marks around it.
pub fn bare_word(cell: &str) -> Cow<'_, str> {
    if cell.chars().all(char::is_alphabetic) {
        return cell.into();
    }
    let cell = if has_html(cell) {
        &without_html(cell)
    } else {
        cell
    };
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
    // The noun of "el/la profesor" belongs to both articles.
    if let Some(((first, second), noun)) = word
        .split_once(' ')
        .and_then(|(articles, noun)| Some((articles.split_once('/')?, noun)))
        && [first, second]
            .iter()
            .all(|article| (1..=3).contains(&article.chars().count()))
    {
        word = format!("{first} {noun}");
    }
    let first = word
        .split(['/', '／'])
        .find(|choice| !choice.trim().is_empty())
        .unwrap_or_default();
    let first = first.trim().trim_end_matches([',', ';']).trim_matches('*');
    let quotes = [
        ('"', '"'),
        ('“', '”'),
        ('„', '“'),
        ('«', '»'),
        ('\'', '\''),
        ('`', '`'),
    ];
    let unquoted = quotes
        .iter()
        .find_map(|&(opening, closing)| first.strip_prefix(opening)?.strip_suffix(closing));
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
            && markup[1..]
                .starts_with(|next: char| next.is_ascii_alphabetic() || matches!(next, '/' | '!'));
        let closing = if is_tag {
            Some('>')
        } else {
            markup.starts_with("[sound:").then_some(']')
        };
        rest = if let Some(closing) = closing {
            let name = markup.trim_start_matches(['<', '/']);
            if ["br", "div", "p>", "li>"]
                .iter()
                .any(|block| name.starts_with(block))
            {
                text.push(' ');
            }
            let hidden = ["<style", "<script"]
                .iter()
                .any(|tag| markup.starts_with(tag));
            let end = if hidden {
                markup.split_once("</").map_or("", |(_, end)| end)
            } else {
                markup
            };
            end.split_once(closing).map_or("", |(_, after)| after)
        } else {
            text.push_str(&markup[..1]);
            &markup[1..]
        };
    }
    without_cloze(&html_escape::decode_html_entities(&(text + rest)))
}

/// Anki's `{{c1::answer::hint}}` becomes its answer.
fn without_cloze(text: &str) -> String {
    let mut pieces = text.split("{{c");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| match piece.split_once("}}") {
        Some((cloze, after)) => text + cloze.split("::").nth(1).unwrap_or(cloze) + after,
        None => text + "{{c" + piece,
    })
}
