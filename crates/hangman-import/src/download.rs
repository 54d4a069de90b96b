//! Our own download: a CSV file whose last heading states what a reader would otherwise have to guess.

use hangman_core::words::{Entry, List};
use hangman_core::{Language, PromptField, Solution};

use crate::sniff::{Role, role};
use crate::{Finding, Imported, LanguageSource, Options};

const MARK: &str = "hangman:";
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// A German or French Excel cuts the lines at semicolons, whatever our quotes say. So a cell can begin after any of these.
const CELL_ENDS: [char; 4] = [';', '\t', '\n', '\r'];

/// The last heading of a list whose columns are its words and then these fields.
#[must_use]
pub fn heading<T>(title: &str, list: &List<T>, fields: &[PromptField]) -> String {
    let mut facts = form_urlencoded::Serializer::new(String::new());
    facts.extend_pairs([
        ("language", list.language.tag()),
        ("title", title),
        ("forgive", &list.forgiven.to_string()),
    ]);
    facts.extend_pairs(
        list.clue_language
            .iter()
            .map(|own| ("clue_language", own.tag())),
    );
    facts.extend_pairs(fields.iter().map(|&field| ("field", <&str>::from(field))));
    MARK.to_owned() + &facts.finish()
}

/// An apostrophe keeps a cell from acting as a formula.
#[must_use]
pub fn without_formulas(text: &str) -> String {
    let pieces = text.split_inclusive(CELL_ENDS);
    pieces
        .flat_map(|piece| [if needs_apostrophe(piece) { "'" } else { "" }, piece])
        .collect()
}

fn as_it_was(cell: &str) -> String {
    let pieces = cell.split_inclusive(CELL_ENDS);
    pieces
        .map(|piece| {
            piece
                .strip_prefix('\'')
                .filter(|rest| needs_apostrophe(rest))
                .unwrap_or(piece)
        })
        .collect()
}

/// One that has an apostrophe of its own gets another, or that one would be taken for ours.
fn needs_apostrophe(piece: &str) -> bool {
    piece
        .trim_start_matches(|sign: char| sign.is_whitespace() || matches!(sign, '"' | '\''))
        .starts_with(FORMULA_STARTS)
}

/// It holds even if the columns have been changed.
pub(crate) fn language(text: &str) -> Option<Language> {
    let (_, facts) = text.lines().next()?.split_once(MARK)?;
    facts
        .strip_prefix("language=")?
        .split('&')
        .next()?
        .parse()
        .ok()
}

/// `None` if it is no such file, or has been changed so that it must be read as any other.
pub(crate) fn read(text: &str, options: &Options, most: usize) -> Option<Imported> {
    let (before, _) = text.lines().next()?.split_once(MARK)?;
    let delimiter = *before
        .trim_end_matches('"')
        .as_bytes()
        .last()
        .filter(|sign| b",;\t".contains(sign))?;
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .from_reader(text.as_bytes());
    let header = reader.headers().ok()?.clone();
    let (mut read, mut fields) = (Imported::default(), Vec::new());
    for (name, value) in
        form_urlencoded::parse(header.iter().next_back()?.strip_prefix(MARK)?.as_bytes())
    {
        match &*name {
            "language" => read.list.language = options.language.clone().or(value.parse().ok())?,
            "clue_language" => read.list.clue_language = value.parse().ok(),
            "forgive" => read.list.forgiven = value.parse().ok()?,
            "title" => read.title = Some(value.into_owned()),
            "field" => fields.push(
                value
                    .parse()
                    .ok()
                    .filter(|&field| field != PromptField::Sound)?,
            ),
            _ => {}
        }
    }
    for row in reader.into_records().take(most + 1) {
        let row = row.ok()?;
        let mut cells = row.iter().map(as_it_was);
        if row.iter().any(|cell| !cell.is_empty()) {
            let mut entry = Entry::from(Solution::lenient(&cells.next()?).ok()?);
            for (&field, text) in fields.iter().zip(cells) {
                entry.prompt_mut().set(field, &text).ok()?;
            }
            read.list.entries.push(entry);
        }
    }
    read.findings.push(Finding::Language(
        read.list.language.clone(),
        LanguageSource::Locale,
    ));
    let has_words_first = role(header.get(0)?).is_none_or(|(role, _)| role == Role::Word);
    let has_its_columns = has_words_first && header.len() == fields.len() + 2;
    Some(read).filter(|read| has_its_columns && (1..=most).contains(&read.list.entries.len()))
}
