//! Keeps users' text as text, in a terminal and in a spreadsheet, and small helpers for wording.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};

/// Whether a character shows nothing, or could move a cursor or reorder text.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{2028}' | '\u{2029}' | '\u{2800}' | '\u{fff9}'..='\u{fffb}'
        )
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// The text with `�` for each invisible character.
pub fn printable(text: &str) -> String {
    text.replace(is_invisible, "\u{fffd}")
}

/// The start of a text, in quotes and safe to print.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("“{}…”", printable(&text[..end])),
        None => format!("“{}”", printable(text)),
    }
}

/// Names a character without letting it act on a terminal, or join the text before it.
pub fn describe(character: char) -> String {
    let code = u32::from(character);
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    let is_mark = GeneralCategoryGroup::Mark.contains(category);
    if is_invisible(character) || is_mark || character.is_whitespace() {
        format!("U+{code:04X}")
    } else if character.is_ascii() {
        format!("'{character}'")
    } else {
        format!("'{character}' (U+{code:04X})")
    }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(characters)
        .collect()
}

/// An error's message as a sentence.
pub fn sentence(message: &impl std::fmt::Display) -> String {
    capitalised(&format!("{message}."))
}

/// `1 life`, `2 lives`.
pub fn count(number: impl Into<usize>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{number} {}", if number == 1 { one } else { many })
}

/// A share from 0 to 100, rounded.
pub fn percent(part: usize, whole: usize) -> usize {
    (200 * part + whole) / (2 * whole).max(1)
}

/// Builds CSV in which no cell can act as a formula.
pub struct Sheet(csv::Writer<Vec<u8>>);

impl Sheet {
    pub fn new(header: &[&str]) -> Self {
        let mut sheet = Self(
            csv::WriterBuilder::new()
                .terminator(csv::Terminator::CRLF)
                .from_writer(Vec::new()),
        );
        sheet.add(header);
        sheet
    }

    pub fn add(&mut self, cells: &[&str]) {
        let as_text = |cell: &&str| {
            let is_formula = cell
                .trim_start()
                .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
            format!("{}{cell}", if is_formula { "'" } else { "" })
        };
        self.0
            .write_record(cells.iter().map(as_text))
            .expect("rows are as wide as the header");
    }

    pub fn into_text(self) -> String {
        String::from_utf8_lossy(&self.0.into_inner().expect("writing to memory succeeds"))
            .into_owned()
    }

    /// With the mark that Excel needs to read a file as UTF-8.
    pub fn into_file(self) -> String {
        format!("\u{feff}{}", self.into_text())
    }
}
