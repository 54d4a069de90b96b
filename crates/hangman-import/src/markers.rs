//! The bullets, numbers, labels and comment signs with which lists begin their lines.

/// Word's bullets are private characters of its symbol fonts.
pub fn is_bullet(sign: char) -> bool {
    matches!(sign, '-' | '*' | '+' | '–' | '—' | '•' | '·' | '‣' | '\u{2190}'..='\u{2bff}' | '\u{f000}'..='\u{f0ff}')
}

/// The text after a list's bullet, number or letter: `-`, `1.`, `(2)`, `c)`.
pub fn without_marker(text: &str) -> &str {
    let trimmed = text.trim_start_matches(' ');
    if let Some(rest) = trimmed.strip_prefix(is_bullet) {
        // A dash or star that touches the word may be part of it.
        let is_apart = rest.starts_with(char::is_whitespace)
            || !trimmed.starts_with(|sign: char| sign.is_ascii());
        // This selector makes a sign an emoji.
        let rest = rest.trim_start_matches('\u{fe0f}');
        return if is_apart { rest.trim_start() } else { text };
    }
    let label = trimmed.strip_prefix('(').unwrap_or(trimmed);
    let after_digits = label.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest = if after_digits.len() < label.len() {
        let mut ends = [".)", ".-", ".", ")", "．", "、"].into_iter();
        let rest = ends.find_map(|end| after_digits.strip_prefix(end));
        rest.filter(|rest| !rest.starts_with(char::is_numeric))
    } else {
        let after_letter = label.strip_prefix(|letter: char| letter.is_ascii_alphabetic());
        // "E. coli" keeps its capital.
        let after_small = after_letter.filter(|_| label.starts_with(char::is_lowercase));
        let dot = after_small.and_then(|rest| rest.strip_prefix(". "));
        dot.or(after_letter.and_then(|rest| rest.strip_prefix(") ")))
    };
    rest.map_or(text, str::trim_start)
}

/// The text after what is a label only if every word has one: `12 otter`, `1-otter`, `-otter`,
/// `A. otter`, `iv. otter`.
pub fn without_label(text: &str) -> Option<&str> {
    let label = crate::pattern!("^([0-9]+[ -]|([!-~]|[ivxIVX]{2,5})[.)] |[-*])").find(text)?;
    Some(text[label.end()..].trim_start())
}

/// A heading, a comment, or the fence that a chat or a README puts around a list.
pub fn is_comment(line: &str) -> bool {
    const STARTS: [&str; 4] = ["# ", "##", "//", "```"];
    STARTS.iter().any(|start| line.starts_with(start))
}
