//! Proposes the ways in which a text's lines might be cut.

use indexmap::IndexMap;
use itertools::Itertools;

use super::names::{is_surely_header, role};
use super::top::{count_languages, is_heading};
use super::{SAMPLE_BYTES, SAMPLE_ROWS, one_line, weights};
use crate::document::Part;
use crate::markers::{is_comment, without_marker};
use crate::table::Row;
use crate::unsplit::{in_brackets, seam};
use crate::word::{has_capital, word_count};
use crate::{Cut, Entries, MOST_COLUMNS, Options, Separator, WarningKind, share};

/// A lone line of fewer words may be a phrase.
const FEWEST_IN_A_LINE: usize = 8;

pub fn propose(part: &Part, lines: &[&str], options: &Options) -> Vec<Cut> {
    if let Some(cut) = certain(part, lines, options) {
        return vec![cut];
    }
    let is_plausible = |&separator: &Separator| match (separator, spread(separator, lines)) {
        (Separator::Semicolon, own) if spread(Separator::Tab, lines) > own => false,
        (Separator::Hyphen, own) => own >= 0.5,
        (Separator::Comma, _) if options.leaves_entries_open() && is_comma_in_phrases(lines) => {
            false
        }
        (_, own) => own > 0.0,
    };
    let usual = Separator::ALL.into_iter().filter(is_plausible);
    let separators = usual.chain(custom_separator(lines));
    let mut cuts = separators.map(|own| columns(own, lines)).collect_vec();
    if cuts.is_empty() || !options.chooses_columns() {
        cuts.insert(0, Cut::Whole);
    }
    if options.entries.is_none() {
        let seams = lines.iter().filter_map(|line| seam(line)).count();
        cuts.extend((seams > 1 && seams * 2 > lines.len()).then_some(Cut::Seams));
        let entries = lines.iter().filter(|line| !is_heading(line));
        let meanings: Option<Vec<_>> = entries.map(|line| Some(in_brackets(line)?.1)).collect();
        // A few asides over and over are parts of speech, or the like.
        let meanings = meanings.iter().flatten().unique().count();
        cuts.extend((meanings > 2 && meanings * 4 > lines.len() * 3).then_some(Cut::Brackets));
        let rows = Cut::Pairs.rows(part, false, SAMPLE_BYTES).take(SAMPLE_ROWS);
        let rows = rows.filter(|row| !is_comment(row.cell(0)));
        let (pairs, singles): (Vec<_>, Vec<_>) = rows.partition(|row| row.cells.len() > 1);
        cuts.extend((pairs.len() > 1 && singles.len() * 3 <= pairs.len()).then_some(Cut::Pairs));
    }
    cuts
}

/// The cut that the user or the file states, or that a single line leaves.
fn certain(part: &Part, lines: &[&str], options: &Options) -> Option<Cut> {
    // A spreadsheet may have saved the file again, with another separator than its preamble names.
    let named = part.hints.separator.filter(|&own| spread(own, lines) > 0.0);
    // A header that names its columns also says what stands between them.
    let is_in_header = |&separator: &Separator| {
        lines
            .first()
            .is_some_and(|first| is_bare_header(first, separator))
            && spread(separator, lines) >= 1.0
    };
    // Read whole, a cloze note would pass for a word with its clue, and so no separator could win.
    let ends_note = |separator: Separator, line: &str| {
        separator.cut(line).is_some_and(|(note, rest)| {
            !rest.starts_with(' ') || (note.starts_with("{{c") && note.trim_end().ends_with("}}"))
        })
    };
    let has_gaps = share(lines, |line| line.contains("{{c")) > 0.5;
    let is_stated = |&own: &Separator| {
        is_in_header(&own) || (has_gaps && lines.iter().all(|line| ends_note(own, line)))
    };
    let is_open = options.leaves_entries_open();
    Some(
        match (options.entries, options.separator.or(named), lines) {
            (Some(Entries::Words), ..) => Cut::Words,
            (entries, ..) if entries == Some(Entries::Lines) || !part.is_text() => Cut::Whole,
            (_, Some(separator), _) => columns(separator, lines),
            (Some(Entries::Cells), ..) if are_headed_runs(lines) => {
                columns(Separator::Comma, lines)
            }
            (.., [line]) if is_open && let Some(cut) = one_line::cut(line) => match cut {
                Cut::Run(between, _) if is_bare_header(line, between) => columns(between, lines),
                _ => cut,
            },
            (.., [line]) if is_open && is_long_run(line) => Cut::Words,
            (.., [line]) if is_open && line.split_once(": ").is_some_and(is_headed_run) => {
                Cut::TitledWords
            }
            (.., [title, line]) if is_open && is_title_of(title, line) => Cut::TitledWords,
            _ => columns(Separator::ALL.into_iter().find(is_stated)?, lines),
        },
    )
}

fn columns(separator: Separator, lines: &[&str]) -> Cut {
    if separator.is_typed(lines) {
        Cut::Typed(separator)
    } else {
        Cut::Columns(separator)
    }
}

/// Whether a line is many single words.
fn is_long_run(line: &str) -> bool {
    let is_plain = line
        .chars()
        .all(|sign| sign.is_alphabetic() || " '’-".contains(sign));
    let is_long = word_count(line) >= FEWEST_IN_A_LINE;
    is_plain && is_long && !line.contains(" - ") && are_words_between_spaces(&[line])
}

fn is_headed_run((heading, words): (&str, &str)) -> bool {
    is_heading(heading) && is_long_run(words)
}

/// A capital under it would begin a definition.
fn is_title_of(title: &str, line: &str) -> bool {
    let is_title = is_heading(title) || (has_capital(title) && !has_capital(line));
    is_title && word_count(title) * 2 <= word_count(line) && is_long_run(line)
}

/// Whether a line holds nothing but the names of columns.
fn is_bare_header(line: &str, separator: Separator) -> bool {
    let row = Row::new(1, separator.split(line).take(MOST_COLUMNS));
    let names = row.texts().filter_map(role).count();
    (is_surely_header(&row) && names == row.texts().count())
        || (count_languages(&row) == 2 && names >= row.texts().count().min(3))
}

/// A little more than 1 for a separator that most lines have.
pub fn likelihood(cut: Cut, lines: &[&str]) -> f64 {
    match cut {
        Cut::Columns(own) | Cut::Typed(own) if cut != Cut::Typed(Separator::Comma) => {
            1.0 + weights::SEPARATOR_ON_EVERY_LINE * spread(own, lines)
        }
        _ => 1.0,
    }
}

/// Why the lines could well be meant in another way, after the index of the line that shows it.
pub fn doubt(cut: Cut, lines: &[&str], options: &Options) -> Option<(usize, WarningKind)> {
    use Separator::{Colon, Comma, Hyphen};
    let first = lines.first().filter(|_| options.leaves_entries_open())?;
    let first_with = |own: Separator| lines.iter().position(|line| own.is_in(line)).unwrap_or(0);
    let is_rare = |own| options.separator.is_none() && spread(own, lines) <= 0.75;
    let hyphenated = share(lines, |line| without_marker(line).contains('-'));
    Some(match cut {
        Cut::Whole if are_words_between_spaces(lines) => (0, WarningKind::GuessedPhrases),
        Cut::Whole if is_comma_in_phrases(lines) => {
            (first_with(Comma), WarningKind::GuessedCommaInPhrase)
        }
        Cut::Whole if lines.len() > 1 && hyphenated > 0.75 => {
            (0, WarningKind::GuessedHyphenatedWords)
        }
        Cut::Typed(Colon) if are_headed_runs(lines) => (0, WarningKind::GuessedNoHeadings),
        // These also stand inside phrases.
        Cut::Typed(own @ (Comma | Colon | Hyphen)) if is_rare(own) && !has_run(own, lines) => {
            (first_with(own), WarningKind::GuessedClue(own))
        }
        Cut::Run(own, None) if own.split(first).count() <= 2 => (0, WarningKind::GuessedTwoWords),
        Cut::Pairs => (0, WarningKind::GuessedPairs),
        Cut::Seams | Cut::Brackets => (0, WarningKind::GuessedSeams),
        Cut::HeadedRun => (0, WarningKind::GuessedHeadingAndWords),
        _ => return None,
    })
}

/// The share of the lines that have the separator.
fn spread(separator: Separator, lines: &[&str]) -> f64 {
    share(lines, |line| separator.is_in(without_marker(line)))
}

fn has_run(separator: Separator, lines: &[&str]) -> bool {
    lines.iter().any(|line| separator.split(line).count() > 3)
}

fn is_comma_in_phrases(lines: &[&str]) -> bool {
    let comma = Separator::Comma;
    comma.is_typed(lines) && spread(comma, lines) <= 0.5 && !has_run(comma, lines)
}

/// Whether most lines could be a heading and its words: `Animals: cat, dog, horse`.
fn are_headed_runs(lines: &[&str]) -> bool {
    let is_run = |(_, rest)| one_line::is_run_of_words(rest);
    share(lines, |line| Separator::Colon.cut(line).is_some_and(is_run)) > 0.5
}

/// Whether lines have several words each, and too few short ones to be phrases.
fn are_words_between_spaces(lines: &[&str]) -> bool {
    let texts = lines.iter().map(|line| without_marker(line));
    let words = texts.flat_map(str::split_whitespace).collect_vec();
    let tiny = share(&words, |word| word.len() <= 2 || *word == "the");
    words.len() >= lines.len() * 3 && tiny <= 1.0 / 8.0
}

/// The signs that stand between two texts on most lines: `/////`, `~`, or the spaces that align a column.
fn custom_separator(lines: &[&str]) -> Option<Separator> {
    const ORDINARY: &str = "/ - + & % $ . ./ .. ... … < </ :// = | : ;";
    let is_symbol = |sign: char| ('\u{2190}'..='\u{2bff}').contains(&sign);
    let is_sign = |sign: char| "/\\~<>#@^=-+|:;.$%&•»…".contains(sign) || is_symbol(sign);
    let mut counts: IndexMap<&str, usize> = IndexMap::new();
    for line in lines {
        let inner =
            without_marker(line).trim_matches(|own: char| is_sign(own) || own.is_whitespace());
        let is_markup = inner.contains("</") || inner.contains("{{c");
        let mut runs = inner.split(|sign| !is_sign(sign)).filter(|_| !is_markup);
        let run = runs.find(|run| !run.is_empty() && !crate::is_among(ORDINARY, run));
        // A row of dots is as long as it needs to be.
        let run = run.map(|run| if run.starts_with("....") { "...." } else { run });
        let gap = ["  ", "\u{3000}"]
            .into_iter()
            .find(|gap| inner.contains(gap));
        if let Some(run) = run.or(gap) {
            *counts.entry(run).or_default() += 1;
        }
    }
    counts.retain(|_, count| *count > 1 && *count * 2 > lines.len());
    Separator::custom(counts.keys().next()?)
}
