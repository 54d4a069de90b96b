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
    facts.append_pair("language", list.language.tag());
    facts.append_pair("title", title);
    facts.append_pair("forgive", &list.forgiven.to_string());
    if let Some(language) = &list.clue_language {
        facts.append_pair("clue_language", language.tag());
    }
    facts.extend_pairs(fields.iter().map(|&field| ("field", <&str>::from(field))));
    MARK.to_owned() + &facts.finish()
}

/// An apostrophe keeps a cell from acting as a formula.
#[must_use]
pub fn without_formulas(text: &str) -> String {
    let safe = |piece| [if needs_apostrophe(piece) { "'" } else { "" }, piece];
    text.split_inclusive(CELL_ENDS).flat_map(safe).collect()
}

fn as_it_was(cell: &str) -> String {
    let is_ours = |piece: &str| piece.starts_with('\'') && needs_apostrophe(piece);
    let pieces = cell.split_inclusive(CELL_ENDS);
    pieces.map(|own| &own[is_ours(own).into()..]).collect()
}

/// One that has an apostrophe of its own gets another, or that one would be taken for ours.
fn needs_apostrophe(piece: &str) -> bool {
    let is_ignored = |sign: char| sign.is_whitespace() || matches!(sign, '"' | '\'');
    let start = piece.trim_start_matches(is_ignored);
    start.starts_with(FORMULA_STARTS)
}

/// It holds even if the columns have been changed.
pub(crate) fn language(text: &str) -> Option<Language> {
    let (_, facts) = text.lines().next()?.split_once(MARK)?;
    let (tag, _) = facts.strip_prefix("language=")?.split_once('&')?;
    tag.parse().ok()
}

/// `None` if it is no such file, or has been changed so that it must be read as any other.
pub(crate) fn read(text: &str, options: &Options) -> Option<Imported> {
    let (before, _) = text.lines().next()?.split_once(MARK)?;
    let delimiter = before.trim_end_matches('"').bytes().last();
    let delimiter = delimiter.filter(|sign| b",;\t".contains(sign))?;
    let mut csv = csv::ReaderBuilder::new();
    csv.delimiter(delimiter).flexible(true);
    let mut reader = csv.from_reader(text.as_bytes());
    let header = reader.headers().ok()?.clone();
    let facts = header.iter().next_back()?.strip_prefix(MARK)?;
    let (mut read, mut fields) = (Imported::default(), Vec::new());
    for (name, value) in form_urlencoded::parse(facts.as_bytes()) {
        match &*name {
            "language" => read.list.language = options.language.clone().or(value.parse().ok())?,
            "clue_language" => read.list.clue_language = value.parse().ok(),
            "forgive" => read.list.forgiven = value.parse().ok()?,
            "title" => read.title = Some(value.into_owned()),
            "field" if value == "sound" => return None,
            "field" => fields.push(value.parse().ok()?),
            _ => {}
        }
    }
    let most = options.most_entries();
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
    let language = Finding::Language(read.list.language.clone(), LanguageSource::Locale);
    read.findings.push(language);
    let has_words_first = role(header.get(0)?).is_none_or(|role| role == Role::WORD);
    let has_its_columns = has_words_first && header.len() == fields.len() + 2;
    Some(read).filter(|read| has_its_columns && (1..=most).contains(&read.list.entries.len()))
}
