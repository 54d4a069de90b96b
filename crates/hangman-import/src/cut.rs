//! The ways to cut a part into rows.

use std::borrow::Cow;

use itertools::Either;

use super::Separator;
use super::document::{Content, Part};
use super::fields::Lines;
use super::markers::{is_comment, without_marker};
use super::markup::{has_card_markup, with_gaps_as_rows, without_html};
use super::table::Row;
use super::unsplit::{in_brackets, pairs, seam};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Each line is one cell, and a table's rows stay as they are.
    Whole,
    /// A program has put the separator between the columns.
    Columns(Separator),
    /// A person has, so it may change from line to line, and may stand in the clue too.
    Typed(Separator),
    /// A word has its clue on the next line.
    Pairs,
    /// A clue follows its word with only a space between them.
    Seams,
    /// A clue follows its word in brackets.
    Brackets,
    /// Each word between spaces is a row.
    Words,
    /// So is each word after a title, which is the first line or ends at its colon.
    TitledWords,
    /// A line holds many entries with the first separator between them, and the second within each.
    Run(Separator, Option<Separator>),
    /// `Animals: cat, dog, owl`
    HeadedRun,
    /// `1. cat 2. dog`
    NumberedRun,
}

type Rows<'a> = Box<dyn Iterator<Item = Row<'a>> + 'a>;

impl Cut {
    /// What stands between a word and its clue.
    pub(crate) fn separator(self) -> Option<Separator> {
        match self {
            Self::Columns(separator) | Self::Typed(separator) => Some(separator),
            Self::Run(_, within) => within,
            _ => None,
        }
    }

    /// What joins the pieces of a clue that was cut.
    pub(crate) fn joint(self) -> Option<&'static str> {
        self.separator().filter(|_| self.keeps_lines())?.joint()
    }

    /// In a typed list the clue runs to the end of the line.
    pub(crate) fn clue_runs_on(self) -> bool {
        matches!(self, Self::Typed(_)) && self.joint().is_some()
    }

    /// Whether a row is a whole line, and so may be a title or header.
    pub(crate) fn keeps_lines(self) -> bool {
        let is_run = matches!(self, Self::Run(..) | Self::HeadedRun | Self::NumberedRun);
        !is_run && !matches!(self, Self::Words | Self::TitledWords)
    }

    /// The rows that hold anything, from the first `most_bytes` of a text.
    pub(crate) fn rows(self, part: &Part, is_html: bool, most_bytes: usize) -> Rows<'_> {
        let rows: Rows = match &part.content {
            Content::Table(table) if self == Self::Words => Box::new(table.rows().flat_map(spread)),
            Content::Table(table) => Box::new(table.rows()),
            Content::Text(_) => self.rows_of_text(part.lines(most_bytes)),
        };
        let plain = rows.map(move |row| as_plain_text(row, is_html));
        Box::new(
            plain
                .flat_map(with_gaps_as_rows)
                .filter(|row| !row.is_empty()),
        )
    }

    fn rows_of_text(self, mut lines: Lines<'_>) -> Rows<'_> {
        match self {
            Self::Whole | Self::Columns(_) | Self::Typed(_) => Box::new(self.columns(lines)),
            Self::Pairs => Box::new(pairs(lines)),
            Self::Seams => halves(lines, seam),
            Self::Brackets => halves(lines, in_brackets),
            Self::Words => pieces(lines, None, |line| without_marker(line).split_whitespace()),
            Self::TitledWords => {
                let (line, first) = lines.next().unwrap_or_default();
                let on_one_line = first.split_once(": ").filter(|_| lines.peek().is_none());
                let (title, words) = on_one_line.unwrap_or((first, ""));
                let top = [Row::new(line, [format!("# {title}")])].into_iter();
                let beside = spread(Row::new(line, [words]));
                Box::new(top.chain(beside).chain(Self::Words.rows_of_text(lines)))
            }
            Self::Run(between, within) => pieces(lines, within, move |line| between.split(line)),
            Self::HeadedRun => pieces(lines, None, |line| {
                Separator::Comma.split(line.split_once(": ").map_or(line, |(_, words)| words))
            }),
            Self::NumberedRun => pieces(lines, None, |line| {
                line.split(". ").skip(1).map(without_next_number)
            }),
        }
    }

    fn columns(self, mut lines: Lines<'_>) -> impl Iterator<Item = Row<'_>> {
        let usual = self.separator();
        let mut may_vary = matches!(self, Self::Typed(_));
        std::iter::from_fn(move || {
            lines.skip_blank();
            let (line, text) = lines.peek()?;
            if is_comment(text) {
                return lines.next().map(|_| Row::new(line, [text]));
            }
            let separator = match usual {
                Some(usual) if may_vary => separator_of_line(text, usual),
                _ => usual,
            };
            // Above the first tab, a line with a colon or dash is a title.
            may_vary |= usual == Some(Separator::Tab) && text.contains('\t');
            Some(Row::new(line, lines.next_row(separator)))
        })
    }
}

/// A list that has been added to by hand may change its separator from line to line.
fn separator_of_line(line: &str, usual: Separator) -> Option<Separator> {
    if usual == Separator::Tab && line.contains('\t') {
        return Some(usual);
    }
    let line = without_marker(line);
    let hyphen = (usual == Separator::Dash).then_some(Separator::Hyphen);
    let mut separators = [usual].into_iter().chain(Separator::TYPED).chain(hyphen);
    let own = separators.find(|separator| separator.is_in(line));
    // A quoted word may run on to the next line, and have its separator there.
    own.or(line.starts_with('"').then_some(usual))
}

fn halves(lines: Lines<'_>, split: fn(&str) -> Option<(&str, &str)>) -> Rows<'_> {
    Box::new(lines.map(move |(line, text)| match split(text) {
        Some((word, clue)) if !is_comment(text) => Row::new(line, [word, clue]),
        _ => Row::new(line, [text]),
    }))
}

fn pieces<'a, Pieces: Iterator<Item = &'a str> + 'a>(
    lines: Lines<'a>,
    within: Option<Separator>,
    split: impl Fn(&'a str) -> Pieces + 'a,
) -> Rows<'a> {
    Box::new(lines.flat_map(move |(line, text)| {
        if is_comment(text) {
            return Either::Left([Row::new(line, [text])].into_iter());
        }
        Either::Right(split(text).map(move |own| Row::new(line, Lines::new(own).next_row(within))))
    }))
}

fn without_next_number(piece: &str) -> &str {
    match piece.rsplit_once(' ') {
        Some((word, last)) if last.parse::<u32>().is_ok() => word,
        _ => piece,
    }
}

/// A row for each word of its cells.
fn spread(Row { line, cells }: Row<'_>) -> Vec<Row<'_>> {
    let words = cells.iter().flat_map(|cell| cell.split_whitespace());
    let row_of = |word: &str| Row::new(line, [word.to_owned()]);
    words.map(row_of).collect()
}

fn as_plain_text(mut row: Row<'_>, is_html: bool) -> Row<'_> {
    for cell in &mut row.cells {
        if (is_html && cell.contains(['<', '&', '['])) || has_card_markup(cell) {
            *cell = Cow::Owned(without_html(cell));
        }
    }
    row
}
