//! Tells a list's titles, headings and header from its words.

use hangman_core::Emoji;

use super::names::{IN_A_PHRASE, Role, named_language, role};
use crate::language;
use crate::markers::without_marker;
use crate::table::Row;

/// A header is looked for this far down.
const MOST_TITLE_ROWS: usize = 12;

/// The names that are taken for a header even in lower case and with nothing else to go by.
const PLAIN_HEADERS: &str =
    "word words terms vocabulary clue hint definition wort wörter mot mots palabra palabras";
/// With a number, one of these makes a heading.
const SECTIONS: &str = "unit week lesson list chapter set group grade year term test spelling spellings vocabulary \
    lektion woche kapitel einheit liste unité leçon semaine chapitre unidad lección semana tema lista";

fn is_among(names: &str, text: &str) -> bool {
    let text = text.to_lowercase();
    names.split_whitespace().any(|name| name == text)
}

/// Whether a row names both words and their clues, categories or pictures, which no entry would.
pub fn is_surely_header(row: &Row<'_>) -> bool {
    let has = |wanted| {
        row.filled()
            .any(|(_, cell)| role(cell).is_some_and(|(role, _)| role == wanted))
    };
    has(Role::Word) && (has(Role::Clue) || has(Role::Category) || has(Role::Picture))
}

/// The first row that names columns. Only titles may stand above it.
pub fn header_row(rows: &[Row<'_>]) -> Option<usize> {
    let widest = usual_width(rows);
    (0..rows.len().min(MOST_TITLE_ROWS)).find(|&index| {
        let above = &rows[..index];
        let row = &rows[index];
        if is_surely_header(row) {
            return above.iter().all(|above| {
                above.filled().count() < widest || above.filled().any(|(_, cell)| is_title(cell))
            });
        }
        let is_first = above.iter().all(|above| {
            if widest == 1 {
                is_title(above.cell(0))
            } else {
                above.filled().count() < widest
            }
        });
        let below = &rows[index + 1..];
        let is_of_languages = count_languages(row) > 1
            && below
                .first()
                .is_none_or(|next| !has_column_of_languages(row, next));
        let names_columns = |next| {
            names_languages(row, below)
                || names_pictures(row, next)
                || (is_likely_header(row, next, widest) && !has_column_of_languages(row, next))
        };
        is_first && (is_of_languages || below.first().is_some_and(names_columns))
    })
}

/// How many different languages its cells name.
pub fn count_languages(row: &Row<'_>) -> usize {
    let mut named: Vec<_> = row
        .filled()
        .filter_map(|(_, cell)| language::named(cell))
        .collect();
    named.dedup();
    named.len()
}

/// Whether a row names the languages of the columns below it, in any case: `french, english`, `es, en`.
fn names_languages(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    let named = |row: &Row| {
        row.filled()
            .map(|(_, cell)| named_language(cell).filter(|_| cell.split(' ').count() <= 2))
            .collect::<Option<Vec<_>>>()
    };
    let Some(languages) = named(row).filter(|_| named(&below[0]).is_none()) else {
        return false;
    };
    // Many short words are some language's tag too.
    let has_name = row
        .filled()
        .any(|(_, cell)| cell.len() > 3 || cell.eq_ignore_ascii_case("en"));
    match &languages[..] {
        // Alone, "French" may be a school subject.
        [only] => {
            let words: Vec<&str> = below.iter().map(first_cell).collect();
            let stands_out =
                is_capitalised(row) && !below.iter().any(is_capitalised) && only.code() != "en";
            has_name
                && usual_width(below) == 1
                && (stands_out || language::of_words(&words).as_ref() == Some(only))
        }
        [first, second, ..] => has_name && first != second,
        [] => false,
    }
}

/// Whether a row says "picture" where the next one has an emoji.
fn names_pictures(row: &Row<'_>, next: &Row<'_>) -> bool {
    row.filled().any(|(column, cell)| {
        Emoji::new(next.cell(column)).is_some()
            && role(cell).is_some_and(|(role, _)| role == Role::Picture)
    })
}

/// Whether a language's name has another below it, and so is an entry's cell.
fn has_column_of_languages(row: &Row<'_>, next: &Row<'_>) -> bool {
    row.filled().any(|(column, cell)| {
        [cell, next.cell(column)]
            .iter()
            .all(|cell| language::named(cell).is_some())
    })
}

/// A header's names are everyday words too, and so may be a list's first entry.
fn is_likely_header(row: &Row<'_>, next: &Row<'_>, widest: usize) -> bool {
    let roles: Vec<Role> = row
        .filled()
        .filter_map(|(_, cell)| role(cell).filter(|&(_, rank)| rank < IN_A_PHRASE))
        .map(|(role, _)| role)
        .collect();
    let is_plain = row.filled().any(|(_, cell)| is_among(PLAIN_HEADERS, cell));
    let stands_out = is_capitalised(row) && !is_capitalised(next);
    let is_short = row
        .filled()
        .all(|(_, cell)| cell.split_whitespace().count() <= 2);
    match (row.filled().count(), &roles[..]) {
        (_, []) => false,
        (1, _) => roles == [Role::Word] && widest == 1 && (is_plain || stands_out),
        // A name beside its own translation.
        (2, [first, second]) if first == second && !first.is_aside() => stands_out,
        (cells, _) if is_capitalised(row) => {
            roles.len() == cells
                || roles[0] == Role::Word
                || (is_short && (is_plain || stands_out || roles[0] != Role::Category))
        }
        (cells, _) => {
            is_short
                && (is_plain
                    || (roles.len() == cells && (cells > 2 || roles.contains(&Role::Language))))
        }
    }
}

/// How many of the first rows are unlike the list below them, and read like its title.
pub fn title_rows(rows: &[Row<'_>]) -> usize {
    let has_marker = |row: &Row| without_marker(first_cell(row)) != first_cell(row);
    let gap = rows
        .windows(2)
        .rposition(|pair| pair[1].line > pair[0].line + 1);
    let below = &rows[rows.len() / 2..];
    let widest = usual_width(rows);
    let is_a_title = |&(index, row): &(usize, &Row)| {
        let is_set_apart =
            gap.is_some_and(|gap| index <= gap && gap < 3) && row.filled().count() == 1;
        let is_unlike = row.filled().count() < widest
            || (is_set_apart && !below.iter().any(|row| is_title(first_cell(row))));
        let stands_out =
            is_title(first_cell(row)) || (is_capitalised(row) && !below.iter().any(is_capitalised));
        (is_unlike && stands_out) || (below.iter().all(has_marker) && !has_marker(row))
    };
    rows.iter()
        .enumerate()
        .take(MOST_TITLE_ROWS.min(rows.len().saturating_sub(2)))
        .take_while(is_a_title)
        .count()
}

/// `Animals:`, `Unit 2` or `Spelling Words`, wherever it stands.
pub fn is_heading(cell: &str) -> bool {
    let is_named = || {
        let first = cell.split(' ').next().unwrap_or_default();
        let last = cell.rsplit(' ').next().unwrap_or_default();
        (is_among(SECTIONS, first) && cell.contains(char::is_numeric))
            || is_among("words spellings vocabulary", last)
    };
    cell.ends_with(':')
        || (cell.contains(' ') && cell.starts_with(char::is_uppercase) && is_named())
}

fn first_cell<'a>(row: &'a Row<'_>) -> &'a str {
    row.filled().next().map_or("", |(_, cell)| cell)
}

fn is_capitalised(row: &Row<'_>) -> bool {
    first_cell(row).starts_with(char::is_uppercase)
}

fn is_title(cell: &str) -> bool {
    cell.ends_with(':')
        || (cell.contains(' ')
            && (cell.starts_with(char::is_uppercase) || cell.contains(char::is_numeric)))
}

/// The number of filled cells that the lower rows mostly have.
fn usual_width(rows: &[Row<'_>]) -> usize {
    let mut widths: Vec<usize> = rows[rows.len() / 2..]
        .iter()
        .map(|row| row.filled().count())
        .collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}
