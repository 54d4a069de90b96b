//! Works out from a list's first rows which column is which, and warns of each guess.

use super::clean::{without_label, without_marker};
use super::top::{Role, header_row, is_surely_header, role, title_rows};
use super::{Collector, Entries, Error, Result, Row, Skip, WarningKind};

#[derive(Debug, Default)]
pub struct Layout {
    /// The rows before the first entry.
    pub skipped: usize,
    /// Its filled cells, and how many columns it spans.
    pub header: Option<(Vec<String>, usize)>,
    pub word: usize,
    pub clue: Option<usize>,
    pub category: Option<usize>,
    /// How far to the right each further copy of these columns stands.
    pub copies: Vec<usize>,
    /// Every cell is a word.
    pub is_grid: bool,
    /// Every word has a label before it that could also be part of a word, as in `A. otter`.
    pub is_labelled: bool,
}

impl Layout {
    pub fn of(rows: &[Row<'_>], collector: &mut Collector<'_>) -> Result<Self> {
        let options = collector.options;
        let may_have_top = !options.has_no_header && !collector.has_rows_only;
        let header = header_row(rows).filter(|_| may_have_top);
        let titles = header.unwrap_or_else(|| if may_have_top { title_rows(rows) } else { 0 });
        for row in &rows[..titles] {
            collector.warn(row.line, Skip::Title);
        }
        let skipped = titles + usize::from(header.is_some());
        let (header, data) = (header.map(|index| &rows[index]), &rows[skipped..]);
        if let Some(header) = header.filter(|header| !is_surely_header(header)) {
            collector.warn(header.line, WarningKind::GuessedHeader);
        }
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if let Some(beyond) = [options.column, options.clue_column]
            .into_iter()
            .flatten()
            .find(|column| column.get() > width)
        {
            return Err(Error::NoColumn(beyond));
        }
        let is_guessed = options.entries.is_none()
            && !options.chooses_columns()
            && header.is_none()
            && !collector.has_rows_only
            && collector.hidden.is_empty();
        let mut layout = if options.entries == Some(Entries::Cells) {
            Self {
                is_grid: true,
                ..Self::default()
            }
        } else if let Some(first) = data
            .first()
            .filter(|_| is_guessed && is_grid(data, collector))
        {
            collector.warn(first.line, WarningKind::GuessedGrid);
            Self {
                is_grid: true,
                ..Self::default()
            }
        } else {
            Self::of_columns(header, data, width, collector)
        };
        layout.is_labelled = data.len() > 1
            && data
                .iter()
                .all(|row| without_label(row.cell(layout.word)).is_some());
        layout.header = header.map(|row| {
            (
                row.filled().map(|(_, cell)| cell.to_owned()).collect(),
                row.cells.len(),
            )
        });
        Ok(Self { skipped, ..layout })
    }

    fn of_columns(
        header: Option<&Row<'_>>,
        data: &[Row<'_>],
        width: usize,
        collector: &mut Collector<'_>,
    ) -> Self {
        let options = collector.options;
        let header_cells = || header.into_iter().flat_map(Row::filled);
        let named = |wanted: Role| {
            let roles = header_cells()
                .filter_map(|(column, cell)| Some((role(cell)?, column)))
                .filter(|((role, _), _)| *role == wanted);
            // "Wort, Word" names two languages, and the first is the one to learn.
            let goes_by_rank = header.is_some_and(is_surely_header);
            roles
                .min_by_key(|&((_, rank), _)| goes_by_rank.then_some(rank))
                .map(|(_, column)| column)
        };
        let [chosen_word, chosen_clue] = [options.column, options.clue_column]
            .map(|column| column.map(|column| column.get() - 1));
        let named_word = named(Role::Word).filter(|&column| Some(column) != chosen_clue);
        let repeats = |word: usize| {
            header_cells()
                .filter(move |&(column, cell)| {
                    column > word && Some(cell) == header.map(|row| row.cell(word))
                })
                .map(move |(column, _)| column - word)
        };
        let copies: Vec<usize> = named_word
            .filter(|_| !options.chooses_columns())
            .into_iter()
            .flat_map(repeats)
            .collect();
        let width = copies
            .first()
            .map_or(width, |&offset| offset + named_word.unwrap_or(0));

        let category = named(Role::Category)
            .filter(|&column| ![chosen_word, chosen_clue].contains(&Some(column)));
        let is_free = |column: &usize| {
            !collector.hidden.contains(column)
                && ![category, named(Role::Number)].contains(&Some(*column))
        };
        let (text, passed): (Vec<usize>, Vec<usize>) = (0..width)
            .filter(is_free)
            .partition(|&column| is_text(data, column));
        let first_text = |but: &[Option<usize>]| {
            text.iter()
                .copied()
                .find(|&column| !but.contains(&Some(column)))
        };
        let word = chosen_word
            .or(named_word)
            .or_else(|| first_text(&[chosen_clue, named(Role::Clue)]))
            .or_else(|| first_text(&[chosen_clue]))
            .unwrap_or(0);
        let next_text = text
            .iter()
            .copied()
            .find(|&column| column > word)
            .or_else(|| first_text(&[Some(word)]));
        // A clue may first appear further down than the rows seen here.
        let is_empty = |column: usize| data.iter().all(|row| row.cell(column).is_empty());
        let empty_next =
            Some(word + 1).filter(|next| is_free(next) && is_empty(*next) && copies.is_empty());
        let clue = chosen_clue
            .or(named(Role::Clue).filter(|&column| column != word))
            .or(next_text)
            .or(empty_next);

        if let [first, rest @ ..] = data
            && !options.chooses_columns()
        {
            let has_unused = text.len() > 2 && !collector.clue_runs_on;
            let has_letters = |column| {
                data.iter().any(|row| {
                    row.cell(column)
                        .chars()
                        .filter(|sign| sign.is_alphabetic())
                        .nth(1)
                        .is_some()
                })
            };
            let doubtful = passed.into_iter().find(|&other| {
                other != word && !is_empty(other) && (other > word || has_letters(other))
            });
            if named_word.is_none() && (has_unused || looks_swapped(data, word, clue)) {
                collector.warn(first.line, WarningKind::GuessedWordColumn(word + 1));
            } else if let Some(other) =
                doubtful.filter(|_| next_text.is_none() && named(Role::Clue).is_none())
            {
                collector.warn(first.line, WarningKind::GuessedIds(other + 1));
            } else if header.is_none()
                && first.filled().count() == 1
                && rest.len() > 1
                && rest.iter().all(|row| row.filled().count() > 1)
            {
                collector.warn(first.line, WarningKind::GuessedNoTitle);
            }
        }
        Self {
            word,
            clue,
            category,
            copies,
            ..Self::default()
        }
    }
}

/// Whether the words run across the page: in one row, each with its own number, or in typed lines of many.
fn is_grid(rows: &[Row<'_>], collector: &Collector<'_>) -> bool {
    let cells = || rows.iter().flat_map(Row::filled).map(|(_, cell)| cell);
    let is_word = |cell: &str| cell.split(' ').count() <= 2 && cell.contains(char::is_alphabetic);
    let is_long =
        |row: &&Row| row.filled().count() >= 4 || (rows.len() == 1 && row.filled().count() == 3);
    let is_numbered = cells().count() > rows.len()
        && cells().all(|cell| without_marker(cell) != cell && is_word(without_marker(cell)));
    let is_capitalised = |cell: &str| cell.starts_with(char::is_uppercase);
    // A clue that commas have cut into pieces is longer than its word, or begins with a capital.
    let is_unlike = |row: &Row| {
        row.cell(1).contains(' ') || is_capitalised(row.cell(1)) && !is_capitalised(row.cell(0))
    };
    let are_words = cells().filter(|cell| !is_word(cell)).count() * 5 <= cells().count()
        && rows.iter().filter(|row| is_unlike(row)).count() * 2 <= rows.len();
    is_numbered
        || ((rows.len() == 1 || collector.clue_runs_on)
            && are_words
            && rows.iter().filter(is_long).count() * 2 >= rows.len())
}

/// Whether a column holds words, and not mostly numbers, dates, ids, bullets or ticks.
fn is_text(rows: &[Row<'_>], column: usize) -> bool {
    let is_id = |cell: &str| {
        let is_label =
            cell == "o" || without_label(&format!("{cell} x")).is_some_and(|rest| rest == "x");
        let (cell, is_tick) = (
            without_marker(cell),
            ["true", "false"]
                .iter()
                .any(|tick| cell.eq_ignore_ascii_case(tick)),
        );
        is_label
            || is_tick
            || !cell.contains(char::is_alphabetic)
            || (cell.contains(char::is_numeric) && !cell.contains([' ', '-']))
    };
    let cells = rows
        .iter()
        .map(|row| row.cell(column))
        .filter(|cell| !cell.is_empty());
    let is_key = |cell: &str| {
        uuid::Uuid::try_parse(cell).is_ok()
            || cell
                .split_once('-')
                .is_some_and(|(_, rest)| rest.parse::<u32>().is_ok())
    };
    let (ids, all) = cells.fold((0, 0), |(ids, all), cell| {
        (ids + usize::from(is_id(cell) || is_key(cell)), all + 1)
    });
    all > 0 && ids * 2 <= all
}

/// Whether the clues are single words and the words are sentences.
fn looks_swapped(rows: &[Row<'_>], word: usize, clue: Option<usize>) -> bool {
    let spaces = |column| {
        rows.iter()
            .map(|row| row.cell(column).matches(' ').count())
            .sum::<usize>()
    };
    clue.is_some_and(|clue| {
        rows.iter().any(|row| !row.cell(clue).is_empty())
            && spaces(word) >= 2 * rows.len() + 2 * spaces(clue)
    })
}
