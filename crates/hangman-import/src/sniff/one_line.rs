//! A whole list on one line.

use super::SAMPLE_ROWS;
use crate::Separator::{self, Comma, Pipe, Semicolon, Tab};
use crate::cut::Cut;
use crate::markers::without_marker;
use crate::word::word_count;

const BETWEEN_ENTRIES: [Separator; 4] = [Semicolon, Comma, Tab, Pipe];

/// How the line's entries are told apart, unless it is a single entry.
pub fn cut(line: &str) -> Option<Cut> {
    let after_heading = line.split_once(": ").map_or("", |(_, rest)| rest);
    let is_numbered = line.starts_with("1. ") && line.contains(" 2. ");
    run(without_marker(line))
        .or(is_run_of_words(after_heading).then_some(Cut::HeadedRun))
        .or(is_numbered.then_some(Cut::NumberedRun))
}

pub fn is_run_of_words(text: &str) -> bool {
    Comma.split(text).count() > 2 && Comma.split(text).all(|piece| word_count(piece) <= 2)
}

/// What stands between the entries, and between a word and its clue.
fn run(line: &str) -> Option<Cut> {
    let pieces = |own: Separator| own.split(line).filter(|piece| !piece.trim().is_empty());
    let with_clues = |between: Separator| {
        pieces(between).nth(1)?;
        let is_in_all = |own: Separator| {
            pieces(between)
                .take(SAMPLE_ROWS)
                .all(|piece| own.is_in(piece))
        };
        let mut others = Separator::ALL.into_iter().filter(|&own| own != between);
        Some(Cut::Run(between, Some(others.find(|&own| is_in_all(own))?)))
    };
    BETWEEN_ENTRIES
        .into_iter()
        .find_map(with_clues)
        .or_else(|| {
            let place = |own: Separator| Some((own.cut(line)?.0.len(), own));
            let places = Separator::ALL.into_iter().filter_map(place);
            let (_, first) = places.min_by_key(|&(place, _)| place)?;
            let is_list = BETWEEN_ENTRIES.contains(&first) && pieces(first).count() > 2;
            (is_list || first == Comma).then_some(Cut::Run(first, None))
        })
}
