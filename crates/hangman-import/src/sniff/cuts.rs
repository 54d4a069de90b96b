//! Proposes the ways in which a text's lines might be cut.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::names::role;
use super::score::share;
use super::top::is_surely_header;
use super::weights;
use super::{SAMPLE_BYTES, SAMPLE_ROWS, one_line};
use crate::cut::Cut;
use crate::document::{Content, Part};
use crate::markers::{is_comment, without_marker};
use crate::notes::Notes;
use crate::table::Row;
use crate::unsplit::{in_brackets, seam};
use crate::{Entries, Finding, MOST_COLUMNS, Options, Separator, WarningKind};

/// A lone line of fewer words may be a phrase.
const FEWEST_IN_A_LINE: usize = 8;

type Lines<'a> = [(usize, &'a str)];

pub fn propose(part: &Part, lines: &Lines<'_>, options: &Options) -> Vec<Cut> {
    let columns = |separator: Separator| Cut::Columns {
        separator,
        is_typed: separator.is_typed(lines),
    };
    if options.entries == Some(Entries::Words) {
        return vec![Cut::Words];
    }
    if options.entries == Some(Entries::Lines) || matches!(part.content, Content::Table(_)) {
        return vec![Cut::Whole];
    }
    // A spreadsheet may have saved the file again, with another separator than its preamble names.
    let named = part
        .hints
        .separator
        .filter(|&named| count(named, lines) > 0);
    if let Some(separator) = options.separator.or(named) {
        return vec![columns(separator)];
    }
    if options.entries == Some(Entries::Cells) && are_headed_runs(Separator::Colon, lines) {
        return vec![columns(Separator::Comma)];
    }
    if let [(_, line)] = lines
        && options.leaves_entries_open()
        && let Some(cut) = one_line::cut(line)
    {
        return vec![match cut {
            Cut::Run { between, .. } if is_bare_header(line, between) => columns(between),
            _ => cut,
        }];
    }
    if let [(_, line)] = lines
        && options.leaves_entries_open()
        && line.split(' ').count() >= FEWEST_IN_A_LINE
        && line
            .chars()
            .all(|sign| sign.is_alphabetic() || " '’-".contains(sign))
        && !line.contains(" - ")
        && are_words_between_spaces(lines)
    {
        return vec![Cut::Words];
    }
    // A header that names its columns also says what stands between them.
    let is_in_header = |&separator: &Separator| {
        lines.first().is_some_and(|(_, header)| {
            separator.find(header).is_some() && is_bare_header(header, separator)
        }) && count(separator, lines) == lines.len()
    };
    if let Some(separator) = Separator::ALL.into_iter().find(is_in_header) {
        return vec![columns(separator)];
    }
    let is_plausible = |&separator: &Separator| match separator {
        Separator::Semicolon if count(Separator::Tab, lines) > count(separator, lines) => false,
        Separator::Hyphen => count(separator, lines) * 2 >= lines.len().max(1),
        Separator::Comma if options.leaves_entries_open() && is_comma_in_phrases(lines) => false,
        _ => count(separator, lines) > 0,
    };
    let separators = Separator::ALL
        .into_iter()
        .filter(is_plausible)
        .chain(custom_separator(lines));
    let mut cuts: Vec<Cut> = separators.map(columns).collect();
    if cuts.is_empty() || !options.chooses_columns() {
        cuts.insert(0, Cut::Whole);
    }
    if options.entries.is_none() {
        let seams = lines
            .iter()
            .filter(|(_, line)| seam(line).is_some())
            .count();
        cuts.extend((seams > 1 && seams * 2 > lines.len()).then_some(Cut::Seams));
        let entries = lines.iter().filter(|(_, line)| !super::is_heading(line));
        let meanings: Option<HashSet<_>> = entries
            .map(|(_, line)| Some(in_brackets(line)?.1))
            .collect();
        // A few asides over and over are parts of speech, or the like.
        cuts.extend(
            meanings
                .filter(|all| all.len() > 2 && all.len() * 4 > lines.len() * 3)
                .map(|_| Cut::Brackets),
        );
        let rows = Cut::Pairs
            .rows(part, false, SAMPLE_BYTES)
            .take(SAMPLE_ROWS)
            .filter(|row| !is_comment(row.cell(0)));
        let (pairs, singles): (Vec<_>, Vec<_>) = rows.partition(|row| row.cells.len() > 1);
        cuts.extend((pairs.len() > 1 && singles.len() * 3 <= pairs.len()).then_some(Cut::Pairs));
    }
    cuts
}

/// Whether a line holds nothing but the names of columns.
fn is_bare_header(line: &str, separator: Separator) -> bool {
    let cells = separator
        .split(line)
        .take(MOST_COLUMNS)
        .map(Into::into)
        .collect();
    let row = Row { line: 1, cells };
    let is_two_languages = row.cells.len() == 2 && super::top::count_languages(&row) == 2;
    (is_surely_header(&row) || is_two_languages)
        && row.filled().all(|(_, name)| role(name).is_some())
}

/// A little more than 1 for a separator that most lines have.
pub fn likelihood(cut: Cut, lines: &Lines<'_>) -> f64 {
    match cut {
        Cut::Columns {
            separator: Separator::Comma,
            is_typed: true,
        } => 1.0,
        Cut::Columns { separator, .. } => {
            1.0 + weights::SEPARATOR_ON_EVERY_LINE * share(count(separator, lines), lines.len())
        }
        _ => 1.0,
    }
}

pub fn finding(cut: Cut) -> Finding {
    match cut {
        Cut::Whole => Finding::OneWordALine,
        Cut::Columns { separator, .. } => Finding::Separator(separator),
        Cut::Pairs => Finding::TwoLines,
        Cut::Seams | Cut::Brackets => Finding::Seams,
        Cut::Words => Finding::WordsBetweenSpaces,
        Cut::Run { between, .. } => Finding::OneLine(between),
        Cut::HeadedRun => Finding::OneLine(Separator::Comma),
        Cut::NumberedRun => Finding::NumberedLine,
    }
}

/// Says where the lines could well be meant in another way.
pub fn warn_of_doubts(cut: Cut, lines: &Lines<'_>, options: &Options, notes: &mut Notes) {
    let Some(&(first, first_line)) = lines.first().filter(|_| options.leaves_entries_open()) else {
        return;
    };
    let first_with = |separator: Separator| {
        let line = lines
            .iter()
            .find(|(_, line)| separator.find(line).is_some());
        line.map_or(first, |&(number, _)| number)
    };
    match cut {
        Cut::Whole if are_words_between_spaces(lines) => {
            notes.warn(first, WarningKind::GuessedPhrases);
        }
        Cut::Whole if is_comma_in_phrases(lines) => {
            notes.warn(
                first_with(Separator::Comma),
                WarningKind::GuessedCommaInPhrase,
            );
        }
        Cut::Whole if are_hyphenated(lines) => {
            notes.warn(first, WarningKind::GuessedHyphenatedWords);
        }
        Cut::Columns { separator, .. } if are_headed_runs(separator, lines) => {
            notes.warn(first, WarningKind::GuessedNoHeadings);
        }
        // These also stand inside phrases.
        Cut::Columns {
            separator: separator @ (Separator::Comma | Separator::Colon | Separator::Hyphen),
            is_typed: true,
        } if options.separator.is_none()
            && count(separator, lines) * 4 <= lines.len() * 3
            && !has_run(separator, lines) =>
        {
            notes.warn(first_with(separator), WarningKind::GuessedClue(separator));
        }
        Cut::Run {
            between,
            within: None,
        } if between.split(first_line).nth(2).is_none() => {
            notes.warn(first, WarningKind::GuessedTwoWords);
        }
        Cut::Pairs => notes.warn(first, WarningKind::GuessedPairs),
        Cut::Seams | Cut::Brackets => notes.warn(first, WarningKind::GuessedSeams),
        Cut::HeadedRun => notes.warn(first, WarningKind::GuessedHeadingAndWords),
        _ => {}
    }
}

/// How many of the lines have the separator.
fn count(separator: Separator, lines: &Lines<'_>) -> usize {
    lines
        .iter()
        .filter(|(_, line)| separator.find(without_marker(line)).is_some())
        .count()
}

fn has_run(separator: Separator, lines: &Lines<'_>) -> bool {
    lines
        .iter()
        .any(|(_, line)| separator.split(line).nth(3).is_some())
}

fn is_comma_in_phrases(lines: &Lines<'_>) -> bool {
    let comma = Separator::Comma;
    comma.is_typed(lines) && count(comma, lines) * 2 <= lines.len() && !has_run(comma, lines)
}

/// Whether nearly every line has a hyphen, as in `perro-dog`.
fn are_hyphenated(lines: &Lines<'_>) -> bool {
    let hyphenated = lines
        .iter()
        .filter(|(_, line)| without_marker(line).contains('-'));
    lines.len() > 1 && hyphenated.count() * 4 > lines.len() * 3
}

/// Whether most lines could be a heading and its words: `Animals: cat, dog, horse`.
fn are_headed_runs(separator: Separator, lines: &Lines<'_>) -> bool {
    let is_run = |text: &str| {
        let pieces = || Separator::Comma.split(text);
        pieces().count() >= 3 && pieces().all(|piece| piece.split_whitespace().count() <= 2)
    };
    let runs = lines
        .iter()
        .filter_map(|(_, line)| separator.cut(line))
        .filter(|(_, rest)| is_run(rest));
    separator == Separator::Colon && runs.count() * 2 > lines.len()
}

/// Whether lines have several words each, and too few short ones to be phrases.
fn are_words_between_spaces(lines: &Lines<'_>) -> bool {
    let words = || {
        lines
            .iter()
            .flat_map(|(_, line)| without_marker(line).split_whitespace())
    };
    let tiny = words()
        .filter(|word| word.len() <= 2 || *word == "the")
        .count();
    words().count() >= lines.len() * 3 && tiny * 8 <= words().count()
}

/// The signs that stand between two texts on most lines: `/////`, `~`, or the spaces that align a column.
fn custom_separator(lines: &Lines<'_>) -> Option<Separator> {
    let is_sign = |sign: char| {
        "/\\~<>#@^=-+|:;.$%&•»…".contains(sign) || ('\u{2190}'..='\u{2bff}').contains(&sign)
    };
    let is_separator = |run: &&str| match *run {
        "" | "/" | "-" | "+" | "&" | "%" | "$" | "." | ".." | "..." | "…" | "<" | "</" | "://" => {
            false
        }
        _ => !matches!(*run, "=" | "|" | ":" | ";"),
    };
    let mut counts: IndexMap<&str, usize> = IndexMap::new();
    for (_, line) in lines {
        let inner =
            without_marker(line).trim_matches(|sign: char| is_sign(sign) || sign.is_whitespace());
        let run = inner
            .split(|sign| !is_sign(sign))
            .find(is_separator)
            .filter(|_| !inner.contains("</") && !inner.contains("{{c"));
        // A row of dots is as long as it needs to be.
        let run = run.map(|run| if run.starts_with("....") { "...." } else { run });
        if let Some(run) = run.or(inner.contains("  ").then_some("  ")) {
            *counts.entry(run).or_default() += 1;
        }
    }
    let (run, _) = counts
        .into_iter()
        .find(|&(_, count)| count > 1 && count * 2 > lines.len())?;
    Separator::custom(run)
}
