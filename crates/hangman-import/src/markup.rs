//! The HTML and the cloze gaps of flash cards.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::table::Row;

const BLOCKS: [&[u8]; 5] = [b"br", b"div", b"p", b"li", b"tr"];
/// The last two hold a reading aid, such as furigana.
const UNSEEN: [&[u8]; 4] = [b"style", b"script", b"rt", b"rp"];
const TAGS: [&str; 15] = [
    "<ruby", "<b>", "<i>", "<u>", "<br", "<div", "<span", "<img", "<font", "<p>", "&nbsp;",
    "&amp;", "&quot;", "&#", "[sound:",
];

pub fn has_html(text: &str) -> bool {
    text.contains(['<', '&', '[']) && TAGS.iter().any(|tag| text.contains(tag))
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
    let mut pieces = text.split("[sound:");
    let start = pieces.next();
    start
        .into_iter()
        .chain(pieces.map(|piece| piece.split_once(']').map_or("", |(_, after)| after)))
        .collect()
}

/// Whether a `<` opens no tag, which shows that the text is not HTML.
pub fn has_bare_bracket(text: &str) -> bool {
    text.split('<').skip(1).any(|after| !opens_tag(after))
}

fn opens_tag(after_bracket: &str) -> bool {
    after_bracket.starts_with(|next: char| next.is_ascii_alphabetic() || matches!(next, '/' | '!'))
}

/// Whether a text has markup that nobody would mean to be shown.
pub fn has_card_markup(text: &str) -> bool {
    (text.contains('<') || text.contains('['))
        && ["<br", "<BR", "[sound:"]
            .iter()
            .any(|tag| text.contains(tag))
}

/// A row for each gap of a cloze note, `Bees make {{c1::honey}}`: its answer, and then its sentence.
pub fn cloze_rows(row: &Row<'_>) -> Vec<Row<'static>> {
    const MOST_GAPS: usize = 10;
    const LONGEST_NOTE: usize = 2048;
    // The search for one character is much the quicker.
    let has_gap = |cell: &str| cell.contains('{') && cell.contains("{{c");
    let Some((column, note)) = row.filled().find(|(_, cell)| has_gap(cell)) else {
        return Vec::new();
    };
    let pieces = cloze_pieces(&note[..note.floor_char_boundary(LONGEST_NOTE)]);
    // Each gap copies the row, so a long row gives only its first.
    let size: usize = row.cells.iter().map(|cell| cell.len() + 8).sum();
    let most_gaps = if size * 2 > LONGEST_NOTE {
        1
    } else {
        MOST_GAPS
    };
    let gaps = pieces.iter().enumerate().filter(|(_, piece)| piece.is_gap);
    let row_of = |(gap, answer): (usize, &Piece)| {
        let shown = |(index, piece): (usize, &Piece)| {
            if index == gap { "___" } else { piece.text }.to_owned()
        };
        let sentence: String = pieces.iter().enumerate().map(shown).collect();
        let mut row = row.clone().into_owned();
        row.put(column, answer.text);
        // A gap that fills its field has its clue in the next.
        if sentence.contains(char::is_alphanumeric) {
            row.put(column + 1, &sentence);
        }
        row
    };
    gaps.take(most_gaps).map(row_of).collect()
}

struct Piece<'a> {
    text: &'a str,
    is_gap: bool,
}

fn cloze_pieces(note: &str) -> Vec<Piece<'_>> {
    let plain = |text| Piece {
        text,
        is_gap: false,
    };
    let mut pieces = Vec::new();
    let mut rest = note;
    while let Some((before, opened)) = rest.split_once("{{c")
        && let Some((cloze, after)) = opened.split_once("}}")
        && let Some(text) = cloze.split("::").nth(1)
    {
        pieces.extend([plain(before), Piece { text, is_gap: true }]);
        rest = after;
    }
    pieces.push(plain(rest));
    pieces
}
