//! Plain text, and what the first lines of an Anki export or Excel's `sep=` say about the rest.

use crate::document::{Content, Document, Hints, PartName};
use crate::fields::Lines;
use crate::markers::is_comment;
use crate::table::Row;
use crate::{MIB, Separator};

pub fn open(text: String, document: &mut Document) {
    let mut hints = Hints::default();
    let mut columns = None;
    for (number, line) in Lines::new(&text).truncated(MIB) {
        let anki = line.strip_prefix('#').and_then(|line| line.split_once(':'));
        let excel = line.trim_matches('"').split_once('=');
        let excel = excel.filter(|(_, value)| value.len() == 1);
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
                let number = word.parse::<usize>().unwrap_or(0);
                hints.hidden.extend(number.checked_sub(1));
            }
            "columns" => columns = Some((number, value)),
            "tags" | "notetype" | "deck" | "if matches" => {}
            _ if line.trim().is_empty() || is_comment(line) => continue,
            _ => break,
        }
        hints.preamble = number;
    }
    hints.header = columns.map(|(line, names)| {
        let mut separators = hints.separator.into_iter().chain(Separator::ALL);
        let separator = separators.find(|separator| separator.is_in(names));
        Row::new(line, Lines::new(names).next_row(separator)).to_static()
    });
    *document.add(PartName::Whole, Content::Text(text)) = hints;
}
