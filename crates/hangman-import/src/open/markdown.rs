//! Markdown: its tables are one part, and the text around them another. Each line keeps its number.

use itertools::Itertools;
use pulldown_cmark::{Event, Options as Extensions, Parser, Tag, TagEnd};

use super::Opened;
use super::tables::Tables;
use crate::document::{Content, Document, PartName};
use crate::markers::without_marker;
use crate::table::{Budget, Row};
use crate::word::word_count;
use crate::{Format, MIB, Options, pattern};

/// A longer text is a dictionary, and nobody writes that in Markdown.
const LONGEST: usize = 4 * MIB;
/// Stands for a line that only remarks on the entry above it, so that it is reported as skipped.
const REMARK: &str = "//";
/// A table's headings are looked for this far up.
const MOST_LINES_ABOVE: usize = 8;

fn parse(text: &str) -> Parser<'_> {
    let extensions = Extensions::ENABLE_TABLES
        | Extensions::ENABLE_TASKLISTS
        | Extensions::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    Parser::new_ext(text, extensions)
}

/// Any list is valid Markdown, so it takes a table, words that are set off, or a heading for each word.
pub fn is_markdown(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(MIB / 16)];
    if text.len() > LONGEST || !pattern!(r"[|*_`#\[]|\n(---|===)").is_match(start) {
        return false;
    }
    let mut set_off = 0;
    for event in parse(start) {
        match event {
            Event::Start(Tag::Table(_)) => return true,
            Event::Start(Tag::Strong | Tag::Emphasis | Tag::Link { .. })
            | Event::Code(_)
            | Event::TaskListMarker(_) => set_off += 1,
            _ => {}
        }
    }
    let lines = start.lines().filter(|line| !line.trim().is_empty()).count();
    (3 * set_off >= lines && !start.contains("{{c")) || is_glossary(start)
}

/// Whether several headings each have one line under them, and no more but an example in italics.
fn is_glossary(text: &str) -> bool {
    let mut sections: Vec<Vec<&str>> = Vec::new();
    for (event, span) in parse(text).into_offset_iter() {
        match (event, sections.last_mut(), text[span].trim()) {
            (Event::Start(Tag::Heading { .. }), ..) => sections.push(Vec::new()),
            (Event::Start(Tag::Paragraph), Some(section), own)
                if section.is_empty() || !own.starts_with(['*', '_']) =>
            {
                section.push(own);
            }
            (Event::Start(Tag::List(_) | Tag::Table(_)), Some(_), _) => return false,
            _ => {}
        }
    }
    sections.retain(|section| !section.is_empty());
    let is_definition = |line: &str| {
        let is_list = line.contains(['\t', '\n']) || line.contains(" - ");
        !is_list && (word_count(line) > 2 || (sections.len() > 2 && !line.contains(',')))
    };
    sections.len() > 1
        && sections
            .iter()
            .all(|own| matches!(own[..], [line] if is_definition(line)))
}

pub fn open(text: &str, options: &Options, document: &mut Document, budget: &mut Budget) -> Opened {
    let ends = text.bytes().positions(|byte| byte == b'\n').collect_vec();
    let mut lines = vec![String::new(); ends.len() + 1];
    let (mut tables, mut places, mut row) = (Tables::default(), Vec::new(), Row::default());
    // Where the front matter or a remark ends, and where the item ends that began on that line.
    let (mut skip_to, mut item) = (0, (0, 0));
    for (event, span) in parse(text).into_offset_iter() {
        let index = ends.partition_point(|&end| end < span.start);
        let is_under_entry = span.start < item.0 && lines[item.1].trim_end().contains('\t');
        let is_prose = row.cells.is_empty();
        let cell = row.cells.last_mut().map(std::borrow::Cow::to_mut);
        let target = cell.unwrap_or(&mut lines[index]);
        match event {
            _ if span.end <= skip_to => {}
            Event::Start(Tag::MetadataBlock(_)) => skip_to = span.end,
            Event::Start(Tag::Item) if is_under_entry => {
                target.push_str(REMARK);
                skip_to = span.end;
            }
            Event::Text(own) | Event::Code(own) | Event::InlineHtml(own) | Event::Html(own) => {
                target.push_str(own.trim_end_matches('\n'));
            }
            Event::Start(Tag::Heading { .. }) => target.push_str("# "),
            Event::Start(Tag::Item) => {
                target.push_str("- ");
                item = (span.end, index);
            }
            // The word that is set off at the start of a line is the entry, and the rest its clue.
            Event::End(TagEnd::Strong | TagEnd::Emphasis) if is_prose => {
                let before = text[..span.start].rsplit('\n').next().unwrap_or_default();
                let is_first = without_marker(before.trim_start_matches('>'))
                    .trim_matches([' ', '*'])
                    .is_empty();
                let ends_word = !text[span.end..].starts_with(char::is_alphanumeric);
                target.extend((is_first && ends_word).then_some('\t'));
            }
            Event::Start(Tag::Table(_)) => {
                for heading in take_headings(&mut lines[..index]) {
                    tables.push(&heading, &[], budget)?;
                }
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => row.line = index + 1,
            Event::Start(Tag::TableCell) => row.cells.push("".into()),
            Event::End(TagEnd::TableHead) if !options.has_no_header => {
                places = tables.places(&std::mem::take(&mut row));
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                tables.push(&std::mem::take(&mut row), &places, budget)?;
            }
            _ => {}
        }
    }
    tables.add_to(document, PartName::Tables);
    let prose = as_typed(lines, is_glossary(text));
    document.add(PartName::Prose, Content::Text(prose));
    Ok(Some(Format::Markdown))
}

/// The headings above a table are its title and its topic.
fn take_headings(above: &mut [String]) -> impl Iterator<Item = Row<'static>> {
    let is_text = |line: &String| !line.is_empty() && !line.starts_with("# ");
    let after_text = above
        .iter()
        .rev()
        .take(MOST_LINES_ABOVE)
        .take_while(|line| !is_text(line));
    let first = above.len() - after_text.count();
    (first..above.len()).filter_map(|index| {
        let line = std::mem::take(&mut above[index]);
        Some(Row::new(index + 1, [format!("{}:", line.get(2..)?)]))
    })
}

/// The lines with a tab between each word and its clue, and nothing else there.
fn as_typed(mut lines: Vec<String>, is_glossary: bool) -> String {
    let clues = lines
        .iter()
        .filter_map(|line| Some(line.split_once('\t')?.1));
    // Among bare words, `*sea* bass` is a word too.
    let are_bare = crate::share(clues, |clue| clue.trim().is_empty()) > 0.5;
    let mut heading = None;
    for index in (0..lines.len()).filter(|_| is_glossary) {
        if lines[index].starts_with("# ") {
            heading = Some(index);
        } else if let Some(heading) = heading.take_if(|_| !lines[index].is_empty()) {
            let definition = std::mem::take(&mut lines[index]);
            lines[heading] = format!("{}\t{definition}", &lines[heading][2..]);
        } else if !lines[index].is_empty() {
            REMARK.clone_into(&mut lines[index]);
        }
    }
    let tidy = |line: &String| match line.trim_end() {
        line if are_bare && line.contains("\t ") => line.replace("\t ", " "),
        line => pattern!("[ :]*\t[-–—=: \t]*").replace(line, "\t").into(),
    };
    lines.iter().map(tidy).join("\n")
}
