//! A whole list on one line.

use super::SAMPLE_ROWS;
use crate::Separator;
use crate::cut::Cut;
use crate::markers::without_marker;

const BETWEEN_ENTRIES: [Separator; 4] = [
    Separator::Semicolon,
    Separator::Comma,
    Separator::Tab,
    Separator::Pipe,
];

/// How the line's entries are told apart, unless it is a single entry.
pub fn cut(line: &str) -> Option<Cut> {
    if let Some((between, within)) = separators(line) {
        Some(Cut::Run { between, within })
    } else if line
        .split_once(": ")
        .is_some_and(|(_, rest)| is_run_of_words(rest))
    {
        Some(Cut::HeadedRun)
    } else {
        (line.starts_with("1. ") && line.contains(" 2. ")).then_some(Cut::NumberedRun)
    }
}

fn is_run_of_words(text: &str) -> bool {
    Separator::Comma.split(text).nth(2).is_some()
        && Separator::Comma
            .split(text)
            .all(|piece| piece.split_whitespace().count() <= 2)
}

/// What stands between the entries, and between a word and its clue.
fn separators(line: &str) -> Option<(Separator, Option<Separator>)> {
    let line = without_marker(line);
    let pieces = |separator: Separator| {
        separator
            .split(line)
            .filter(|piece| !piece.trim().is_empty())
    };
    let within = |between: Separator| {
        let is_in_all = |within: &Separator| {
            pieces(between)
                .take(SAMPLE_ROWS)
                .all(|piece| within.find(piece).is_some())
        };
        Separator::ALL
            .into_iter()
            .filter(|&within| within != between)
            .find(is_in_all)
    };
    let mut lists = BETWEEN_ENTRIES
        .into_iter()
        .filter(|&between| pieces(between).nth(1).is_some());
    lists
        .find_map(|between| Some((between, Some(within(between)?))))
        .or_else(|| {
            let places = Separator::ALL
                .into_iter()
                .filter_map(|separator| Some((separator.find(line)?, separator)));
            let (_, first) = places.min_by_key(|&(place, _)| place)?;
            let is_list = first == Separator::Comma
                || (BETWEEN_ENTRIES.contains(&first) && pieces(first).nth(2).is_some());
            is_list.then_some((first, None))
        })
}
