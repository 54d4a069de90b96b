//! Plain text, and what the first lines of an Anki export or Excel's `sep=` say about the rest.

use crate::document::{Content, Hints, Part, PartName};
use crate::fields::Lines;
use crate::markers::is_comment;
use crate::table::Row;
use crate::{MIB, Separator};

pub fn part(text: String) -> Part {
    let mut hints = Hints::default();
    let mut columns = None;
    let mut preamble = 0;
    for (number, line) in Lines::new(&text).truncated(MIB) {
        let anki = line.strip_prefix('#').and_then(|line| line.split_once(':'));
        let excel = line
            .trim_matches('"')
            .split_once('=')
            .filter(|(_, value)| value.len() == 1);
        let (key, value) = anki.or(excel).unwrap_or_default();
        // A spreadsheet that saves the file again pads these lines with separators.
        let word = value.trim_matches(|sign: char| !sign.is_alphanumeric());
        match key {
            "separator" | "sep" => {
                let sign = &value[..value.ceil_char_boundary(1)];
                hints.separator = if word.is_empty() { sign } else { word }.parse().ok();
            }
            "html" => hints.is_html = Some(word == "true"),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                hints.hidden.extend(
                    word.parse::<usize>()
                        .ok()
                        .and_then(|column| column.checked_sub(1)),
                );
            }
            "columns" => columns = Some((number, value)),
            "tags" | "notetype" | "deck" | "if matches" => {}
            _ if line.trim().is_empty() || is_comment(line) => continue,
            _ => break,
        }
        preamble = number;
    }
    hints.header = columns.map(|(line, names)| {
        let mut separators = hints.separator.into_iter().chain(Separator::ALL);
        let cells = Lines::new(names)
            .next_row(separators.find(|separator| separator.find(names).is_some()));
        Row { line, cells }.into_owned()
    });
    Part {
        name: PartName::Whole,
        content: Content::Text { text, preamble },
        hints,
    }
}
