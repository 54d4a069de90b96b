//! Markdown with tables: the tables are one part, and the text around them another.

use crate::document::{Document, Hints, Part, PartName};
use crate::fields::Lines;
use crate::table::{Budget, Row, Table};
use crate::{Finding, Format, MIB, Options, Result};

pub fn has_table(text: &str) -> bool {
    Lines::new(text)
        .truncated(MIB)
        .skip(1)
        .any(|(_, line)| is_rule(line))
}

/// The line under a table's header: `|---|:-:|`.
fn is_rule(line: &str) -> bool {
    line.chars().all(|sign| "|-: \t".contains(sign)) && line.contains('|') && line.contains('-')
}

pub fn open(
    text: &str,
    options: &Options,
    document: &mut Document,
    budget: &mut Budget,
) -> Result<()> {
    document.notes.detect(Finding::Format(Format::Markdown));
    let mut table = Table::default();
    let mut hints = Hints::default();
    let mut prose = String::new();
    let mut is_in_table = false;
    let mut lines = Lines::new(text).peekable();
    while let Some((number, line)) = lines.next() {
        let is_header = lines.peek().is_some_and(|(_, next)| is_rule(next));
        is_in_table = is_header || (is_in_table && line.contains('|'));
        if !is_in_table {
            prose.push_str(line);
        } else if is_header && !options.has_no_header {
            hints.header.get_or_insert_with(|| row(number, line));
        } else if !is_rule(line) {
            table.push(&row(number, line), budget)?;
        }
        prose.push('\n');
    }
    document.parts.extend([
        Part::of_table(PartName::Tables, table, hints),
        Part::of_text(PartName::Prose, prose),
    ]);
    Ok(())
}

fn row(line: usize, text: &str) -> Row<'static> {
    // No text holds a null, so it can stand in for an escaped pipe.
    let text = text.trim().replace("\\|", "\0").replace("**", "");
    let mut row = Row {
        line,
        cells: Vec::new(),
    };
    for (column, cell) in text
        .strip_prefix('|')
        .unwrap_or(&text)
        .split('|')
        .enumerate()
    {
        row.put(column, &cell.trim().replace('\0', "|"));
    }
    row
}
