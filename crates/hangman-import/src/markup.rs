//! The HTML and the cloze gaps of flash cards.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use itertools::{Either, Itertools};

use super::markers::without_marker;
use super::pattern;
use super::table::Row;

const BLOCKS: [&[u8]; 5] = [b"br", b"div", b"p", b"li", b"tr"];
/// The last two hold a reading aid, such as furigana.
const UNSEEN: [&[u8]; 4] = [b"style", b"script", b"rt", b"rp"];

pub fn has_html(text: &str) -> bool {
    let tag = || pattern!(r"<(ruby|[biup]>|br|div|span|img|font)|&(nbsp;|amp;|quot;|#)|\[sound:");
    text.contains(['<', '&', '[']) && tag().is_match(text)
}

/// A flash card's text, without its tags and sounds. A block begins a line.
pub fn without_html(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut text, mut is_unseen) = (String::with_capacity(html.len()), false);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let (name, opens) = match token {
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            Token::String(piece) if !is_unseen => {
                text.push_str(&String::from_utf8_lossy(&piece));
                continue;
            }
            _ => continue,
        };
        is_unseen = opens && (is_unseen || UNSEEN.contains(&&name[..]));
        text.extend(BLOCKS.contains(&&name[..]).then_some('\n'));
    }
    pattern!(r"\[sound:[^\]]*\]?").replace_all(&text, "").into()
}

/// Whether a `<` opens no tag, which shows that the text is not HTML.
pub fn has_bare_bracket(text: &str) -> bool {
    pattern!("<([^a-zA-Z/!]|$)").is_match(text)
}

/// Whether a text has markup that nobody would mean to be shown.
pub fn has_card_markup(text: &str) -> bool {
    (text.contains('<') || text.contains('[')) && pattern!(r"<br|<BR|\[sound:").is_match(text)
}

/// The row, or one for each gap of a cloze note such as `Bees make {{c1::honey}}`.
pub fn with_gaps_as_rows(row: Row<'_>) -> impl Iterator<Item = Row<'_>> {
    match gaps(&row).filter(|gaps| !gaps.is_empty()) {
        Some(gaps) => Either::Left(gaps.into_iter()),
        None => Either::Right(std::iter::once(row)),
    }
}

/// Each has a gap's answer, and then its sentence.
fn gaps<'a>(row: &Row<'a>) -> Option<Vec<Row<'a>>> {
    const MOST_GAPS: usize = 10;
    const LONGEST_NOTE: usize = 2048;
    // The search for one character is much the quicker.
    let has_gap = |cell: &str| cell.contains('{') && cell.contains("{{c");
    let (column, note) = row.filled().find(|(_, cell)| has_gap(cell))?;
    let note = &note[..note.floor_char_boundary(LONGEST_NOTE)];
    let cloze = pattern!(r"(?s)\{\{c[^:}]*::(.*?)(?:::.*?)?\}\}");
    let row_of = |gap: regex::Captures<'_>| {
        let span = gap.get_match().range();
        let around = [&note[..span.start], &note[span.end..]];
        let sentence = around
            .iter()
            .map(|text| cloze.replace_all(text, "$1"))
            .join("___");
        let mut own = row.clone();
        own.put(column, &gap[1]);
        // A gap that fills its field has its clue in the next.
        if sentence.contains(char::is_alphanumeric) {
            own.put(column + 1, without_marker(&sentence));
        }
        own
    };
    // Each gap copies the row, so a long row gives only its first.
    let is_long = 2 * (row.size() + 8 * row.cells.len()) > LONGEST_NOTE;
    let most = if is_long { 1 } else { MOST_GAPS };
    Some(cloze.captures_iter(note).take(most).map(row_of).collect())
}
