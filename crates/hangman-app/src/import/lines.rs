//! Text files: finds what separates the columns, and cuts the lines into rows.

use std::borrow::Cow;

use super::clean::{has_html, without_html, without_marker};
use super::fields::{Lines, Separator};
use super::top::is_surely_header;
use super::{Collector, Entries, Finding, Result, Row, Skip, WarningKind, one_line};

/// The lines that a guess rests on.
const SAMPLE: usize = 200;

/// What the first lines of an Anki export or Excel's `sep=` say about the rest.
#[derive(Default)]
struct Preamble<'a> {
    /// The columns' names, and their line.
    columns: Option<(usize, &'a str)>,
    separator: Option<Separator>,
    is_html: Option<bool>,
    /// Columns of ids, decks, note types and tags.
    hidden: Vec<usize>,
}

pub fn read(text: &str, collector: &mut Collector<'_>) -> Result<()> {
    // MS-DOS ends a file with Ctrl-Z.
    let mut lines = Lines::new(text.trim_end_matches(['\x1a', '\0']));
    let preamble = Preamble::read(&mut lines);
    let sample: Vec<(usize, &str)> = lines
        .clone()
        .filter(|(_, line)| !line.trim().is_empty() && !is_comment(line))
        .take(SAMPLE)
        .collect();
    let is_guessed = collector.options.entries.is_none() && !collector.options.chooses_columns();
    if let ([(number, line)], None, true) = (&sample[..], preamble.separator, is_guessed)
        && one_line::read(*number, line, collector)?
    {
        return Ok(());
    }
    // A spreadsheet may have saved the file again, with another separator than its preamble names.
    let named = preamble
        .separator
        .filter(|named| sample.iter().any(|(_, line)| named.find(line).is_some()));
    let splits = collector.options.entries != Some(Entries::Lines);
    let separator = splits
        .then(|| named.or_else(|| choose_separator(&sample, collector)))
        .flatten();
    collector.detect(separator.map_or(Finding::OneWordALine, Finding::Separator));
    // Older Anki exports have no header to say so.
    let is_html = preamble.is_html.unwrap_or_else(|| {
        separator == Some(Separator::Tab) && sample.iter().any(|(_, line)| has_html(line))
    });
    let is_typed = separator.is_none_or(|separator| separator.is_typed(&sample));
    collector.joint = separator.and_then(Separator::joint);
    collector.clue_runs_on = is_typed && collector.joint.is_some();
    collector.hidden = preamble.hidden;
    if let Some((line, names)) = preamble.columns {
        let header = Row {
            line,
            cells: Lines::new(names).next_row(separator),
        };
        if is_surely_header(&header) {
            collector.push(header)?;
        }
    }
    while let Some((number, line)) = lines.peek() {
        let has = |separator: &Separator| separator.find(without_marker(line)).is_some();
        let mut cells = match separator {
            // A typed list may change its separator from line to line.
            Some(usual) if is_typed && !has(&usual) => {
                let hyphen = (usual == Separator::Dash).then_some(Separator::Hyphen);
                lines.next_row(Separator::TYPED.into_iter().chain(hyphen).find(has))
            }
            _ => lines.next_row(separator),
        };
        if separator == Some(Separator::Tab)
            && cells
                .iter()
                .any(|cell| cell.contains('\t') && cell.contains(['\r', '\n']))
        {
            collector.warn(number, WarningKind::OpenQuote);
        }
        if is_html || line.contains("[sound:") || line.contains("{{c") {
            cells = cells
                .iter()
                .map(|cell| Cow::Owned(without_html(cell)))
                .collect();
        }
        if is_comment(line) {
            collector.warn(number, Skip::Comment);
        } else {
            collector.push(Row {
                line: number,
                cells,
            })?;
        }
    }
    Ok(())
}

fn is_comment(line: &str) -> bool {
    line.starts_with("# ") || line.starts_with("##") || line.starts_with("//") || is_fence(line)
}

/// What a chat or a README puts around a list.
fn is_fence(line: &str) -> bool {
    line.starts_with("```")
}

impl<'a> Preamble<'a> {
    fn read(lines: &mut Lines<'a>) -> Self {
        let mut preamble = Self::default();
        while let Some((number, line)) = lines.peek() {
            let anki = line.strip_prefix('#').and_then(|line| line.split_once(':'));
            let (key, value) = anki
                .or(line
                    .trim_matches('"')
                    .split_once('=')
                    .filter(|(_, value)| value.len() == 1))
                .unwrap_or_default();
            let word = value.trim_matches(|character: char| !character.is_alphanumeric());
            match key {
                "separator" | "sep" => {
                    preamble.separator =
                        Separator::named(if word.is_empty() { value } else { word });
                }
                "html" => preamble.is_html = Some(word == "true"),
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    preamble.hidden.extend(
                        word.parse::<usize>()
                            .ok()
                            .and_then(|column| column.checked_sub(1)),
                    );
                }
                "columns" => preamble.columns = Some((number, value)),
                "tags" | "notetype" | "deck" | "if matches" => {}
                _ if line.trim().is_empty() || is_fence(line) => {}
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
        let places: Vec<usize> = sample
            .iter()
            .filter_map(|(_, line)| separator.find(without_marker(line)))
            .collect();
        let is_prose = separator == Separator::Comma && separator.is_typed(sample);
        let is_common = places.len() * 2 >= sample.len();
        let certainty = match separator {
            _ if places.len() * 2 <= sample.len() => 0,
            Separator::Tab => 2,
            Separator::Pipe => 1,
            _ => 0,
        };
        let weight = if is_prose { 2 } else { 3 };
        (!places.is_empty()).then(|| {
            (
                is_common.then_some(certainty),
                places.len() * weight,
                std::cmp::Reverse(places.iter().sum::<usize>()),
            )
        })
    };
    let ranked = Separator::ALL
        .into_iter()
        .filter_map(|separator| Some((separator, rank(separator)?)));
    let (best, _) = ranked
        .filter(|(separator, (is_common, ..))| {
            *separator != Separator::Hyphen || is_common.is_some()
        })
        .max_by_key(|&(_, rank)| rank)?;
    // These also stand inside phrases.
    let is_punctuation = matches!(
        best,
        Separator::Comma | Separator::Colon | Separator::Hyphen
    ) && best.is_typed(sample);
    let having: Vec<usize> = sample
        .iter()
        .filter(|(_, line)| best.find(line).is_some())
        .map(|&(number, _)| number)
        .collect();
    let options = collector.options;
    if is_punctuation && options.entries.is_none() && !options.chooses_columns() {
        let is_list = sample
            .iter()
            .any(|(_, line)| best.split(line).nth(3).is_some());
        if best == Separator::Comma && having.len() * 2 <= sample.len() && !is_list {
            collector.warn(having[0], WarningKind::GuessedCommaInPhrase);
            return None;
        }
        if having.len() * 4 <= sample.len() * 3 && !is_list {
            collector.warn(having[0], WarningKind::GuessedClue(best));
        }
    }
    Some(best)
}
