//! Tells a list's titles, headings and header from its words.

use hangman_core::Emoji;
use itertools::Itertools;

use super::names::{
    IN_A_PHRASE, Role, all_named, is_surely_header, named_language, ranked_role, spelt_out_language,
};
use crate::markers::without_marker;
use crate::table::Row;
use crate::word::{has_capital, word_count};
use crate::{Column, is_among, language};

/// A header is looked for this far down.
const MOST_TITLE_ROWS: usize = 12;

/// The names that are taken for a header even in lower case and with nothing else to go by.
const PLAIN_HEADERS: &str =
    "word words terms vocabulary clue hint definition wort wörter mot mots palabra palabras";
/// With a number, one of these makes a heading.
const SECTIONS: &str = "unit week lesson list chapter set group grade year term test spelling spellings vocabulary \
    lektion woche kapitel einheit liste unité leçon semaine chapitre unidad lección semana tema lista";

/// The first row that names columns. Only titles may stand above it.
pub fn header_row(rows: &[Row<'_>]) -> Option<usize> {
    let widest = usual_width(rows);
    let is_narrow = |row: &Row| row.texts().count() < widest;
    (0..rows.len().min(MOST_TITLE_ROWS)).find(|&index| {
        let (mut above, row, below) = (rows[..index].iter(), &rows[index], &rows[index + 1..]);
        if is_surely_header(row) {
            return above.all(|own| is_narrow(own) || own.texts().any(is_title));
        }
        let is_first = above.all(|own| is_narrow(own) || (widest == 1 && is_title(own.cell(0))));
        let is_entry = below
            .first()
            .is_some_and(|next| has_column_of_languages(row, next));
        let names_columns = |next| {
            names_languages(row, below)
                || names_pictures(row, next)
                || (is_likely_header(row, next, widest) && !is_entry)
        };
        let is_of_languages = count_languages(row) > 1 && !is_entry;
        is_first && (is_of_languages || below.first().is_some_and(names_columns))
    })
}

/// How many different languages its cells name.
pub fn count_languages(row: &Row<'_>) -> usize {
    row.texts().filter_map(spelt_out_language).dedup().count()
}

/// Whether a row names the languages of the columns below it, in any case: `french, english`, `es, en`.
fn names_languages(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    let name = |cell: &str| named_language(cell).filter(|_| word_count(cell) <= 2);
    let named = |row: &Row| row.texts().map(name).collect::<Option<Vec<_>>>();
    // Many short words are some language's tag too.
    let has_name = row
        .texts()
        .any(|cell| cell.len() > 3 || cell.eq_ignore_ascii_case("en"));
    match named(row)
        .filter(|_| has_name && named(&below[0]).is_none())
        .as_deref()
    {
        // Alone, "French" may be a school subject.
        Some([only]) if usual_width(below) == 1 => {
            let words = below.iter().map(first_cell).collect_vec();
            let stands_out = is_capitalised(row) && !below.iter().any(is_capitalised);
            (stands_out && only.code() != "en") || language::of_words(&words).as_ref() == Some(only)
        }
        Some([first, second, ..]) => first != second,
        _ => false,
    }
}

/// Whether a row says "picture" where the next one has an emoji.
fn names_pictures(row: &Row<'_>, next: &Row<'_>) -> bool {
    all_named(row, Role::Holds(Column::Picture))
        .any(|(_, own)| Emoji::new(next.cell(own)).is_some())
}

/// Whether a language's name has another below it, and so is an entry's cell.
fn has_column_of_languages(row: &Row<'_>, next: &Row<'_>) -> bool {
    let is_name = |cell| spelt_out_language(cell).is_some();
    let mut names = row.filled().filter(|&(_, cell)| is_name(cell));
    names.any(|(column, _)| is_name(next.cell(column)))
}

/// A header's names are everyday words too, and so may be a list's first entry.
fn is_likely_header(row: &Row<'_>, next: &Row<'_>, widest: usize) -> bool {
    let whole_name = |cell| Some(ranked_role(cell).filter(|own| own.1 < IN_A_PHRASE)?.0);
    let roles = row.texts().filter_map(whole_name).collect_vec();
    let is_plain = row.texts().any(|cell| is_among(PLAIN_HEADERS, cell));
    let stands_out = is_capitalised(row) && !is_capitalised(next);
    let is_short = row.texts().all(|cell| word_count(cell) <= 2);
    let cells = row.texts().count();
    let are_all_known = roles.len() == cells;
    match roles[..] {
        [] => false,
        [only] if cells == 1 => only == Role::WORD && widest == 1 && (is_plain || stands_out),
        // A name beside its own translation.
        [first, second] if cells == 2 && first == second && !first.is_aside() => stands_out,
        [first, ..] if is_capitalised(row) => {
            let is_telling = is_plain || stands_out || first != Role::Holds(Column::Category);
            are_all_known || first == Role::WORD || (is_short && is_telling)
        }
        _ => {
            is_short
                && (is_plain || (are_all_known && (cells > 2 || roles.contains(&Role::Language))))
        }
    }
}

/// How many of the first rows are unlike the list below them, and read like its title.
pub fn title_rows(rows: &[Row<'_>]) -> usize {
    let has_marker = |row: &Row| without_marker(first_cell(row)) != first_cell(row);
    let gap = rows
        .windows(2)
        .rposition(|two| two[1].line > two[0].line + 1);
    let below = &rows[rows.len() / 2..];
    let widest = usual_width(rows);
    let is_a_title = |&index: &usize| {
        let row = &rows[index];
        let is_set_apart =
            gap.is_some_and(|gap| index <= gap && gap < 3) && row.only_cell().is_some();
        let is_unlike = row.texts().count() < widest
            || (is_set_apart && !below.iter().any(|row| is_title(first_cell(row))));
        let has_only_capital = is_capitalised(row) && !below.iter().any(is_capitalised);
        let stands_out = is_title(first_cell(row)) || has_only_capital;
        // `Unit 3: At home` has the separator of the entries under it.
        let is_split_heading = index == 0
            && widest == 2
            && rows
                .iter()
                .flat_map(Row::texts)
                .positions(is_heading)
                .eq([0]);
        is_split_heading
            || (is_unlike && stands_out)
            || (below.iter().all(has_marker) && !has_marker(row))
    };
    let most = MOST_TITLE_ROWS.min(rows.len().saturating_sub(2));
    (0..most).take_while(is_a_title).count()
}

/// `Animals:`, `Unit 2` or `Spelling Words`, wherever it stands.
pub fn is_heading(cell: &str) -> bool {
    let is_named = || {
        let first = cell.split(' ').next().unwrap_or_default();
        let last = cell.rsplit(' ').next().unwrap_or_default();
        (is_among(SECTIONS, first) && cell.contains(char::is_numeric))
            || is_among("words spellings vocabulary", last)
    };
    cell.ends_with(':') || (cell.contains(' ') && has_capital(cell) && is_named())
}

fn first_cell<'a>(row: &'a Row<'_>) -> &'a str {
    row.texts().next().unwrap_or_default()
}

fn is_capitalised(row: &Row<'_>) -> bool {
    has_capital(first_cell(row))
}

fn is_title(cell: &str) -> bool {
    let stands_out = has_capital(cell) || cell.contains(char::is_numeric);
    cell.ends_with(':') || (cell.contains(' ') && stands_out)
}

/// The number of filled cells that the lower rows mostly have.
fn usual_width(rows: &[Row<'_>]) -> usize {
    let lower = &rows[rows.len() / 2..];
    let widths = lower.iter().map(|row| row.texts().count());
    widths.sorted().nth(lower.len() / 2).unwrap_or(0)
}
