//! Text files: finds what separates the columns, and cuts the lines into rows.

use std::borrow::Cow;

use super::clean::{has_html, without_html, without_marker};
use super::fields::{Lines, Separator};
use super::{Collector, Result, Row};

/// The lines that a guess rests on.
const SAMPLE: usize = 200;

/// What the first lines of an Anki export or Excel's `sep=` say about the rest.
#[derive(Default)]
struct Preamble {
    separator: Option<Separator>,
    is_html: Option<bool>,
    /// Columns of ids, decks, note types and tags.
    hidden: Vec<usize>,
}

pub fn read(text: &str, collector: &mut Collector<'_>) -> Result<()> {
    // MS-DOS ends a file with Ctrl-Z.
    let mut lines = Lines::new(text.trim_end_matches(['\x1a', '\0']));
    let preamble = Preamble::read(&mut lines);
    let sample: Vec<(usize, &str)> =
        lines.clone().filter(|(_, line)| !line.trim().is_empty() && !is_comment(line)).take(SAMPLE).collect();
    if let ([(number, line)], None, None) = (&sample[..], preamble.separator, collector.options.clue_column)
        && let Some((between, within)) = one_line_separators(line)
    {
        return read_one_line(*number, line, between, within, collector);
    }
    let separator = preamble.separator.or_else(|| choose_separator(&sample, collector));
    collector
        .detect(separator.map_or("one word a line".to_owned(), |separator| format!("columns split by {separator}")));
    // Older Anki exports have no header to say so.
    let is_html = preamble
        .is_html
        .unwrap_or_else(|| separator == Some(Separator::Tab) && sample.iter().any(|(_, line)| has_html(line)));
    let is_typed = separator.is_none_or(|separator| separator.is_typed(&sample));
    collector.joins_clue = separator.filter(|_| is_typed).map(Separator::joint);
    collector.hidden = preamble.hidden;
    while let Some((number, line)) = lines.peek() {
        let mut cells = match separator {
            // A typed list may change its separator from line to line.
            Some(separator) if is_typed && separator.find(without_marker(line)).is_none() => {
                let other = Separator::TYPED.into_iter().find(|other| other.find(without_marker(line)).is_some());
                lines.next_row(other)
            }
            _ => lines.next_row(separator),
        };
        if is_html || line.contains("[sound:") {
            cells = cells.iter().map(|cell| Cow::Owned(without_html(cell))).collect();
        }
        if is_comment(line) {
            collector.warn(number, "skipped: it is a comment".to_owned());
        } else {
            collector.push(Row { line: number, cells })?;
        }
    }
    Ok(())
}

fn is_comment(line: &str) -> bool {
    line.starts_with("# ") || line.starts_with("##") || line.starts_with("//")
}

impl Preamble {
    fn read(lines: &mut Lines<'_>) -> Self {
        let mut preamble = Self::default();
        while let Some((_, line)) = lines.peek() {
            let anki = line.strip_prefix('#').and_then(|line| line.split_once(':'));
            let (key, value) = anki
                .or(line.trim_matches('"').split_once('=').filter(|(_, value)| value.len() == 1))
                .unwrap_or_default();
            let word = value.trim_matches(|character: char| !character.is_alphanumeric());
            match key {
                "separator" | "sep" => {
                    preamble.separator = Separator::named(if word.is_empty() { value } else { word });
                }
                "html" => preamble.is_html = Some(word == "true"),
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    preamble.hidden.extend(word.parse::<usize>().ok().and_then(|column| column.checked_sub(1)));
                }
                "tags" | "columns" | "notetype" | "deck" | "if matches" => {}
                _ if line.trim().is_empty() => {}
                _ => break,
            }
            lines.next();
        }
        preamble
    }
}

/// The separator of the most lines. Among equals: tab, pipe, and then the one that comes first,
/// since what follows it is prose.
fn choose_separator(sample: &[(usize, &str)], collector: &mut Collector<'_>) -> Option<Separator> {
    let rank = |separator: Separator| {
        let places: Vec<usize> = sample.iter().filter_map(|(_, line)| separator.find(without_marker(line))).collect();
        let is_prose = separator == Separator::Comma && separator.is_typed(sample);
        let is_common = places.len() * 2 >= sample.len();
        let certainty = match separator {
            Separator::Tab => 2,
            Separator::Pipe => 1,
            _ => 0,
        };
        let weight = if is_prose { 2 } else { 3 };
        (!places.is_empty()).then(|| {
            (is_common.then_some(certainty), places.len() * weight, std::cmp::Reverse(places.iter().sum::<usize>()))
        })
    };
    let (best, (is_common, ..)) = Separator::ALL
        .into_iter()
        .filter_map(|separator| Some((separator, rank(separator)?)))
        .max_by_key(|&(_, rank)| rank)?;
    let is_chosen = collector.options.column.is_some() || collector.options.clue_column.is_some();
    if is_common.is_none() && !is_chosen && best == Separator::Comma && best.is_typed(sample) {
        let (line, _) = sample.iter().find(|(_, line)| best.find(line).is_some())?;
        let option = collector.options.name("clue-column");
        collector
            .warn(*line, format!("few lines have a comma, so it is read as part of a phrase; {option} 2 splits at it"));
        return None;
    }
    Some(best)
}

/// For a list on one line: what stands between its entries, and between a word and its clue.
fn one_line_separators(line: &str) -> Option<(Separator, Option<Separator>)> {
    let line = without_marker(line);
    let pieces = |separator: Separator| separator.split(line).filter(|piece| !piece.trim().is_empty());
    let within = |between: Separator| {
        let is_in_all = |within: &Separator| pieces(between).take(SAMPLE).all(|piece| within.find(piece).is_some());
        Separator::ALL.into_iter().filter(|&within| within != between).find(is_in_all)
    };
    let lists = [Separator::Semicolon, Separator::Comma, Separator::Tab, Separator::Pipe];
    let pairs = lists
        .into_iter()
        .filter(|&between| pieces(between).nth(1).is_some())
        .find_map(|between| Some((between, Some(within(between)?))));
    pairs.or_else(|| {
        let (_, first) = Separator::ALL
            .into_iter()
            .filter_map(|separator| Some((separator.find(line)?, separator)))
            .min_by_key(|&(place, _)| place)?;
        let is_list = first == Separator::Comma || (lists.contains(&first) && pieces(first).nth(2).is_some());
        is_list.then_some((first, None))
    })
}

fn read_one_line(
    line: usize,
    text: &str,
    between: Separator,
    within: Option<Separator>,
    collector: &mut Collector<'_>,
) -> Result<()> {
    collector.detect(format!("one line of entries split by {between}"));
    if within.is_none() && between.split(text).nth(2).is_none() {
        let option = collector.options.name("clue-column");
        collector.warn(line, format!("read as two words; {option} 2 makes the second a clue"));
    }
    collector.has_rows_only = true;
    between.split(text).try_for_each(|piece| collector.push(Row { line, cells: Lines::new(piece).next_row(within) }))
}
