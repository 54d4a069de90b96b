//! Blanks the cells of a worksheet that its author has hidden. They may hold private notes.

use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::xml::attribute;
use crate::{MOST_COLUMNS, is_among};

/// Overwrites their contents with spaces, and says whether there were any. Text that is no
/// worksheet stays as it is.
pub fn blank_hidden_cells(xml: &mut [u8]) -> bool {
    // Excel's own parts are UTF-8, but an add-in's may not be.
    let may_hide = |xml: &&str| {
        ["hidden=", "ht=\"0\"", "width=\"0\""]
            .iter()
            .any(|sign| xml.contains(sign))
    };
    let text = str::from_utf8(xml).ok().filter(may_hide);
    let contents = text.map(hidden_contents).unwrap_or_default();
    for range in &contents {
        xml[range.clone()].fill(b' ');
    }
    !contents.is_empty()
}

fn hidden_contents(xml: &str) -> Vec<Range<usize>> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut is_column_hidden = [false; MOST_COLUMNS];
    let mut is_row_hidden = false;
    let mut column = 0;
    let mut contents = Vec::new();
    loop {
        let tag = match reader.read_event() {
            Ok(Event::Start(tag)) => tag,
            Ok(Event::Eof) | Err(_) => return contents,
            Ok(_) => continue,
        };
        match tag.local_name().as_ref() {
            "col" if is_hidden(&tag, "width") => {
                let [first, last] =
                    ["min", "max"].map(|name| attribute(&tag, name).parse().unwrap_or(0));
                for (is_hidden, number) in is_column_hidden.iter_mut().zip(1..) {
                    *is_hidden |= (first..=last).contains(&number);
                }
            }
            "row" => (is_row_hidden, column) = (is_hidden(&tag, "ht"), 0),
            "c" => {
                column = column_number(&attribute(&tag, "r")).unwrap_or(column + 1);
                if (is_row_hidden || is_column_hidden.get(column.wrapping_sub(1)) == Some(&true))
                    && let Ok(Range { start, end }) = reader.read_to_end(tag.name())
                    && let (Ok(start), Ok(end)) = (usize::try_from(start), usize::try_from(end))
                    && start < end
                {
                    contents.push(start..end);
                }
            }
            _ => {}
        }
    }
}

/// Some programs hide a row or column by taking away its size.
fn is_hidden(tag: &BytesStart<'_>, size: &str) -> bool {
    is_among("1 true", &attribute(tag, "hidden")) || attribute(tag, size) == "0"
}

/// From 1, for a place such as `AB7`.
fn column_number(place: &str) -> Option<usize> {
    let letters = place.bytes().take_while(u8::is_ascii_alphabetic).take(3);
    let digits = letters.map(|letter| usize::from(letter.to_ascii_uppercase() - b'A' + 1));
    digits.reduce(|number, digit| 26 * number + digit)
}
