//! A whole list on one line.

use super::clean::without_marker;
use super::fields::{Lines, Separator};
use super::{Collector, Finding, Result, Row, WarningKind};

const SAMPLE: usize = 200;
const BETWEEN_ENTRIES: [Separator; 4] = [
    Separator::Semicolon,
    Separator::Comma,
    Separator::Tab,
    Separator::Pipe,
];

/// Reads the line and gives `true`, unless it is a single entry.
pub fn read(line: usize, text: &str, collector: &mut Collector<'_>) -> Result<bool> {
    let (pieces, within): (Box<dyn Iterator<Item = &str>>, _) =
        if let Some((between, within)) = separators(text) {
            collector.detect(Finding::OneLine(between));
            if within.is_none() && between.split(text).nth(2).is_none() {
                collector.warn(line, WarningKind::GuessedTwoWords);
            }
            (Box::new(between.split(text)), within)
        } else if let Some((_, words)) = text
            .split_once(": ")
            .filter(|(_, rest)| is_run_of_words(rest))
        {
            collector.warn(line, WarningKind::GuessedHeadingAndWords);
            (Box::new(Separator::Comma.split(words)), None)
        } else if text.starts_with("1. ") && text.contains(" 2. ") {
            let is_number = |piece: &str| piece.parse::<u32>().is_ok();
            let unnumbered = move |piece| {
                str::rsplit_once(piece, ' ')
                    .filter(|(_, last)| is_number(last))
                    .map_or(piece, |(word, _)| word)
            };
            (Box::new(text.split(". ").skip(1).map(unnumbered)), None)
        } else {
            return Ok(false);
        };
    collector.has_rows_only = true;
    for piece in pieces {
        collector.push(Row {
            line,
            cells: Lines::new(piece).next_row(within),
        })?;
    }
    Ok(true)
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
                .take(SAMPLE)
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
