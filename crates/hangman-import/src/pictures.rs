//! Finds the emoji that are a list's pictures, and tells them from ticks, stars and numbering.

use hangman_core::Emoji;
use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::markers::is_bullet;

/// Unicode counts ©, ® and ™ as emoji too. They come before this, as do the keycaps.
const FIRST_PICTURE: char = '\u{2190}';
const KEYCAP: char = '\u{20e3}';

/// Whether the emoji of so many cells are pictures, and not a few marks over and over.
pub fn are_varied(emoji: impl IntoIterator<Item = Emoji>, cells: usize) -> bool {
    emoji.into_iter().unique().count() * 2 > cells
}

/// Whether the words have their pictures beside them. A single star or tick is only a mark.
pub fn stand_beside<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let emoji: Vec<Emoji> = cells.filter_map(picture_in).collect();
    let is_mark = matches!(&emoji[..], [only] if only.as_str().starts_with(is_bullet));
    let count = emoji.len();
    !is_mark && are_varied(emoji, count)
}

/// The first emoji in a word's cell.
pub fn picture_in(cell: &str) -> Option<Emoji> {
    cell.graphemes(true).find_map(picture)
}

pub fn starts_with_picture(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(|sign| sign >= FIRST_PICTURE)
        && text.graphemes(true).next().and_then(picture).is_some()
}

/// The text without the emoji before and after it. A keycap there numbers the word.
pub fn without_emoji(text: &str) -> &str {
    if text.is_ascii() {
        return text;
    }
    let is_blank = |sign: &str| sign.trim().is_empty() || sign.ends_with(KEYCAP);
    let signs = text.grapheme_indices(true);
    let mut kept = signs.filter(|&(_, sign)| !is_blank(sign) && picture(sign).is_none());
    let Some(first) = kept.next() else {
        return "";
    };
    let (index, last) = kept.next_back().unwrap_or(first);
    &text[first.0..index + last.len()]
}

fn picture(sign: &str) -> Option<Emoji> {
    let may_be_one = sign.starts_with(|first| first >= FIRST_PICTURE);
    may_be_one.then(|| Emoji::new(sign))?
}
