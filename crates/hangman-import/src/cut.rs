//! The ways to cut a part into rows.

use std::borrow::Cow;

use super::Separator;
use super::document::{Content, Part};
use super::fields::Lines;
use super::markers::{is_comment, without_marker};
use super::markup::{cloze_rows, has_card_markup, without_html};
use super::table::Row;
use super::unsplit::{in_brackets, pairs, seam};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Each line is one cell, and a table's rows stay as they are.
    Whole,
    Columns {
        separator: Separator,
        /// A person typed the lines, so the separator may change, and may stand in the clue too.
        is_typed: bool,
    },
    /// A word has its clue on the next line.
    Pairs,
    /// A clue follows its word with only a space between them.
    Seams,
    /// A clue follows its word in brackets.
    Brackets,
    /// Each word between spaces is a row.
    Words,
    /// A line holds many entries.
    Run {
        between: Separator,
        within: Option<Separator>,
    },
    /// `Animals: cat, dog, owl`
    HeadedRun,
    /// `1. cat 2. dog`
    NumberedRun,
}

type Rows<'a> = Box<dyn Iterator<Item = Row<'a>> + 'a>;

impl Cut {
    /// What stands between a word and its clue.
    pub fn separator(self) -> Option<Separator> {
        match self {
            Self::Columns { separator, .. } => Some(separator),
            Self::Run { within, .. } => within,
            Self::Whole
            | Self::Pairs
            | Self::Seams
            | Self::Brackets
            | Self::Words
            | Self::HeadedRun
            | Self::NumberedRun => None,
        }
    }

    /// What joins the pieces of a clue that was cut.
    pub fn joint(self) -> Option<&'static str> {
        match self {
            Self::Columns { separator, .. } => separator.joint(),
            _ => None,
        }
    }

    /// In a typed list the clue runs to the end of the line.
    pub fn clue_runs_on(self) -> bool {
        matches!(self, Self::Columns { is_typed: true, .. }) && self.joint().is_some()
    }

    /// Whether a row is a whole line, and so may be a title or header.
    pub fn keeps_lines(self) -> bool {
        matches!(
            self,
            Self::Whole | Self::Columns { .. } | Self::Pairs | Self::Seams | Self::Brackets
        )
    }

    /// The rows that hold anything, from the first `most_bytes` of a text.
    pub fn rows<'a>(
        self,
        part: &'a Part,
        is_html: bool,
        most_bytes: usize,
    ) -> impl Iterator<Item = Row<'a>> {
        let rows: Rows<'a> = match &part.content {
            Content::Table(table) if self == Self::Words => {
                Box::new(table.rows().flat_map(words_of_row))
            }
            Content::Table(table) => Box::new(table.rows()),
            Content::Text { .. } => self.rows_of_text(part.lines(most_bytes)),
        };
        rows.flat_map(move |row| as_plain_text(row, is_html))
            .filter(|row| !row.is_empty())
    }

    fn rows_of_text(self, lines: Lines<'_>) -> Rows<'_> {
        match self {
            Self::Whole => Box::new(columns(lines, None, false)),
            Self::Columns {
                separator,
                is_typed,
            } => Box::new(columns(lines, Some(separator), is_typed)),
            Self::Pairs => Box::new(pairs(lines)),
            Self::Seams | Self::Brackets => {
                Box::new(lines.filter(|(_, text)| !text.trim().is_empty()).map(
                    move |(line, text)| {
                        let split = if self == Self::Seams {
                            seam
                        } else {
                            in_brackets
                        };
                        let cells = match split(text).filter(|_| !is_comment(text)) {
                            Some((word, clue)) => vec![word.into(), clue.into()],
                            None => vec![text.into()],
                        };
                        Row { line, cells }
                    },
                ))
            }
            Self::Words => pieces(lines, None, |line| without_marker(line).split_whitespace()),
            Self::Run { between, within } => pieces(lines, within, move |line| between.split(line)),
            Self::HeadedRun => pieces(lines, None, |line| {
                Separator::Comma.split(line.split_once(": ").map_or(line, |(_, words)| words))
            }),
            Self::NumberedRun => pieces(lines, None, |line| {
                line.split(". ").skip(1).map(without_next_number)
            }),
        }
    }
}

fn columns(
    mut lines: Lines<'_>,
    usual: Option<Separator>,
    is_typed: bool,
) -> impl Iterator<Item = Row<'_>> {
    let mut may_vary = is_typed;
    std::iter::from_fn(move || {
        lines.skip_blank();
        let (line, text) = lines.peek()?;
        if is_comment(text) {
            lines.next();
            return Some(Row {
                line,
                cells: vec![text.into()],
            });
        }
        let separator = match usual {
            Some(usual) if may_vary => separator_of_line(text, usual),
            _ => usual,
        };
        // Above the first tab, a line with a colon or dash is a title.
        may_vary |= usual == Some(Separator::Tab) && text.contains('\t');
        let cells = lines.next_row(separator);
        Some(Row { line, cells })
    })
}

/// A list that has been added to by hand may change its separator from line to line.
fn separator_of_line(line: &str, usual: Separator) -> Option<Separator> {
    if usual == Separator::Tab && line.contains('\t') {
        return Some(usual);
    }
    let line = without_marker(line);
    let hyphen = (usual == Separator::Dash).then_some(Separator::Hyphen);
    let mut separators = [usual].into_iter().chain(Separator::TYPED).chain(hyphen);
    let own = separators.find(|separator| separator.find(line).is_some());
    // A quoted word may run on to the next line, and have its separator there.
    own.or(line.starts_with('"').then_some(usual))
}

fn pieces<'a, Pieces: Iterator<Item = &'a str> + 'a>(
    lines: Lines<'a>,
    within: Option<Separator>,
    split: impl Fn(&'a str) -> Pieces + 'a,
) -> Rows<'a> {
    let lines = lines.filter(|(_, text)| !is_comment(text));
    Box::new(lines.flat_map(move |(line, text)| {
        let filled = split(text).filter(|piece| !piece.trim().is_empty());
        filled.map(move |piece| Row {
            line,
            cells: Lines::new(piece).next_row(within),
        })
    }))
}

fn without_next_number(piece: &str) -> &str {
    match piece.rsplit_once(' ') {
        Some((word, last)) if last.parse::<u32>().is_ok() => word,
        _ => piece,
    }
}

fn words_of_row(row: Row<'_>) -> Vec<Row<'_>> {
    let Row { line, cells } = row;
    let words = cells.iter().flat_map(|cell| cell.split_whitespace());
    words
        .map(|word| Row {
            line,
            cells: vec![word.to_owned().into()],
        })
        .collect()
}

/// The row without markup, or its cloze gaps as rows.
fn as_plain_text(mut row: Row<'_>, is_html: bool) -> impl Iterator<Item = Row<'_>> {
    for cell in &mut row.cells {
        if (is_html && cell.contains(['<', '&', '['])) || has_card_markup(cell) {
            *cell = Cow::Owned(without_html(cell));
        }
    }
    let gaps: Vec<Row> = cloze_rows(&row);
    gaps.is_empty().then_some(row).into_iter().chain(gaps)
}
