//! Markdown: its tables are one part, and the text around them another. Each line keeps its number.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::tables::Tables;
use crate::document::{Document, Hints, Part, PartName};
use crate::markers::without_marker;
use crate::table::{Budget, Row};
use crate::{Finding, Format, MIB, Options, Result};

/// A longer text is a dictionary, and nobody writes that in Markdown.
const LONGEST: usize = 4 * MIB;

/// A table's headings are looked for this far up.
const MOST_LINES_ABOVE: usize = 8;

fn parse(text: &str) -> Parser<'_> {
    Parser::new_ext(
        text,
        pulldown_cmark::Options::ENABLE_TABLES | pulldown_cmark::Options::ENABLE_TASKLISTS,
    )
}

/// Any list is valid Markdown, so it takes a table, words that are set off, or a heading for each word.
pub fn is_markdown(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(MIB / 16)];
    let lines = start.lines().filter(|line| !line.trim().is_empty()).count();
    let count = |test: fn(&Event<'_>) -> bool| parse(start).filter(test).count();
    text.len() <= LONGEST
        && start.contains(['|', '*', '_', '`', '#', '['])
        && (count(|event| matches!(event, Event::Start(Tag::Table(_)))) > 0
            || 3 * count(|event| {
                matches!(
                    event,
                    Event::Start(Tag::Strong | Tag::Emphasis | Tag::Link { .. })
                        | Event::Code(_)
                        | Event::TaskListMarker(_)
                )
            }) >= lines.max(1)
                && !start.contains("{{c")
            || is_glossary(start))
}

/// Whether several headings each have one paragraph under them, and no more.
fn is_glossary(text: &str) -> bool {
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let is_heading =
        |line: &str| line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    let mut sections = lines
        .split(|line| is_heading(line))
        .skip(1)
        .filter(|section| !section.is_empty());
    sections.clone().count() > 1 && sections.all(|section| matches!(section, [line] if line.split(' ').count() > 2 && without_marker(line) == *line && !line.contains('\t') && !line.contains(" - ")))
}

pub fn open(
    text: &str,
    options: &Options,
    document: &mut Document,
    budget: &mut Budget,
) -> Result<()> {
    document.notes.detect(Finding::Format(Format::Markdown));
    let starts: Vec<usize> = text
        .match_indices('\n')
        .map(|(index, _)| index + 1)
        .collect();
    let mut lines = vec![String::new(); starts.len() + 1];
    let (mut tables, mut places, mut row) = (Tables::default(), Vec::new(), None::<Row>);
    for (event, span) in parse(text).into_offset_iter() {
        let index = starts.partition_point(|&start| start <= span.start);
        let target = match row.as_mut().and_then(|row| row.cells.last_mut()) {
            Some(cell) => cell.to_mut(),
            None => &mut lines[index],
        };
        match event {
            Event::Text(piece)
            | Event::Code(piece)
            | Event::InlineHtml(piece)
            | Event::Html(piece) => target.push_str(piece.trim_end_matches('\n')),
            Event::Start(Tag::Heading { .. }) => target.push_str("# "),
            // The headings above a table are its title and its topic.
            Event::Start(Tag::Table(_)) => {
                let above = lines[..index]
                    .iter_mut()
                    .enumerate()
                    .rev()
                    .take_while(|(_, line)| line.is_empty() || line.starts_with("# "));
                let headings: Vec<_> = above
                    .take(MOST_LINES_ABOVE)
                    .filter(|(_, line)| !line.is_empty())
                    .collect();
                for (index, heading) in headings.into_iter().rev() {
                    let cells = vec![format!("{}:", &std::mem::take(heading)[2..]).into()];
                    tables.push(
                        &Row {
                            line: index + 1,
                            cells,
                        },
                        &[],
                        budget,
                    )?;
                }
            }
            Event::Start(Tag::Item) => target.push_str("- "),
            // The word that is set off at the start of a line is the entry, and the rest its clue.
            Event::End(TagEnd::Strong | TagEnd::Emphasis)
                if row.is_none() && is_first(text, &span) =>
            {
                lines[index].push('\t');
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => {
                row = Some(Row {
                    line: index + 1,
                    cells: Vec::new(),
                });
            }
            Event::Start(Tag::TableCell) => row.get_or_insert_default().cells.push("".into()),
            Event::End(TagEnd::TableHead) if !options.has_no_header => {
                places = tables.places(&row.take().unwrap_or_default());
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                tables.push(&row.take().unwrap_or_default(), &places, budget)?;
            }
            _ => {}
        }
    }
    // Among bare words, `*sea* bass` is a word too.
    let (with_clue, bare): (Vec<_>, Vec<_>) = lines
        .iter_mut()
        .filter(|line| line.contains('\t'))
        .partition(|line| !line.trim_end_matches(' ').ends_with('\t'));
    if with_clue.len() < bare.len() {
        for line in with_clue {
            *line = line.replace("\t ", " ");
        }
    }
    if is_glossary(text) {
        join_definitions(&mut lines);
    }
    let prose: Vec<String> = lines.iter().map(|line| without_sign_at_tab(line)).collect();
    document.parts.extend([
        tables.into_part(PartName::Tables, Hints::default()),
        Part::of_text(PartName::Prose, prose.join("\n")),
    ]);
    Ok(())
}

/// Whether only a list's marker stands before it on its line.
fn is_first(text: &str, span: &std::ops::Range<usize>) -> bool {
    let before = text[..span.start].rsplit('\n').next().unwrap_or_default();
    without_marker(before).trim().is_empty()
}

/// `Brisk:⇥ quick` and `Brisk⇥ - quick` are both `Brisk⇥quick`.
fn without_sign_at_tab(line: &str) -> String {
    const SIGNS: [char; 7] = [' ', '\t', ':', '-', '–', '—', '='];
    match line.split_once('\t') {
        Some((word, clue)) if !clue.trim().is_empty() => format!(
            "{}\t{}",
            word.trim_end_matches([' ', ':']),
            clue.trim_start_matches(SIGNS)
        ),
        _ => line.trim_end().to_owned(),
    }
}

fn join_definitions(lines: &mut [String]) {
    let mut heading = None;
    for index in 0..lines.len() {
        if lines[index].starts_with("# ") {
            heading = Some(index);
        } else if let Some(heading) = heading.take_if(|_| !lines[index].is_empty()) {
            let definition = std::mem::take(&mut lines[index]);
            lines[heading] = format!("{}\t{definition}", &lines[heading][2..]);
        }
    }
}
