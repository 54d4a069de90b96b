//! JSON lists: words, pairs or objects, in arrays or by category. Their keys make a header.

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::Opened;
use crate::document::{Content, Document, PartName};
use crate::sniff::{Role, role};
use crate::table::{Budget, Row, Table};
use crate::{Error, Format, MOST_COLUMNS, Result, is_among, language};

/// Each level is parsed anew, which saves the memory of a tree.
const MOST_DEPTH: usize = 6;
/// A key that holds the list, and is no category.
const LIST_KEYS: &str = "words entries items cards data list terms vocabulary wordlist categories";

type Object<'a> = IndexMap<String, &'a RawValue>;
/// Each column's name, and its text.
type Fields = Vec<(String, String)>;

/// A typed list may begin with a bracket too, but not with a quote or another bracket inside it.
pub fn is_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|sign| !sign.is_whitespace());
    matches!(
        [signs.next(), signs.next()],
        [Some('['), Some('{' | '[' | '"' | ']')] | [Some('{'), Some('"')]
    )
}

pub fn open(text: &str, document: &mut Document, budget: &mut Budget) -> Opened {
    // An array is parsed whole before any of it is charged to the budget.
    if text.matches(',').count() > budget.cells {
        return Err(Error::TooManyCells);
    }
    let values = serde_json::Deserializer::from_str(text).into_iter();
    let values: Vec<&RawValue> = values.try_collect().map_err(|error| match error.line() {
        line if error.is_eof() => Error::CutOff(line),
        line => Error::Damaged(line),
    })?;
    let mut walker = Walker {
        text,
        counted: 0,
        line: 1,
        names: IndexSet::new(),
        table: Table::default(),
        budget,
    };
    if let [only] = values[..] {
        let mut fields = parse::<Object>(only).unwrap_or_default().into_iter();
        let locale = fields.find(|(key, _)| is_among("language lang locale", key));
        document.locale = locale.and_then(|(_, tag)| language::parse(&text_of(tag)).ok());
        walker.collection(only, None, 0)?;
    } else {
        for value in values {
            walker.item(value, None, 0)?;
        }
    }
    let hints = document.add(PartName::Whole, Content::Table(walker.table));
    (hints.header, hints.has_rows_only) = (Some(Row::new(0, walker.names)), true);
    Ok(Some(Format::Json))
}

struct Walker<'a, 'b> {
    text: &'a str,
    /// How far the lines have been counted.
    counted: usize,
    line: usize,
    /// The columns.
    names: IndexSet<String>,
    table: Table,
    budget: &'a mut Budget<'b>,
}

impl Walker<'_, '_> {
    /// An array of items, or an object whose keys are words or categories.
    fn collection(&mut self, value: &RawValue, category: Option<&str>, depth: usize) -> Result<()> {
        if depth > MOST_DEPTH {
            return Ok(());
        }
        for item in parse::<Vec<&RawValue>>(value).unwrap_or_default() {
            self.item(item, category, depth + 1)?;
        }
        let object: Object = parse(value).unwrap_or_default();
        if lists(&object).next().is_some() {
            let labels = ["category", "topic", "name"].iter();
            let label = labels
                .filter_map(|&key| object.get(key))
                .find_map(|&own| scalar(own));
            let category = label.as_deref().filter(|_| depth > 0).or(category);
            return lists(&object).try_for_each(|list| self.collection(list, category, depth + 1));
        }
        let has_groups = object.values().any(|value| is_nested(value));
        for (key, &value) in &object {
            match parse::<Object>(value) {
                Some(details) if describes_a_word(&details) => {
                    let has_word = details.keys().any(|key| names_words(key));
                    let word = positional((!has_word).then(|| key.clone()));
                    self.push(value, [word, fields(details)].concat(), category)?;
                }
                _ if is_nested(value) => self.collection(value, Some(key), depth + 1)?,
                // Beside groups, a plain value is a title or the like.
                _ if has_groups => {}
                _ => self.push(value, positional([key.clone(), text_of(value)]), category)?,
            }
        }
        Ok(())
    }

    /// One element of an array.
    fn item(&mut self, value: &RawValue, category: Option<&str>, depth: usize) -> Result<()> {
        let Some(object) = parse::<Object>(value) else {
            let cells = elements(value).map(|cell| scalar(cell).unwrap_or_default());
            return self.push(value, positional(cells), category);
        };
        let mut plain = object.iter().filter(|(_, value)| !is_nested(value));
        let is_group = lists(&object).next().is_some() || plain.clone().next().is_none();
        if is_group && !plain.any(|(key, _)| names_words(key)) {
            return self.collection(value, category, depth + 1);
        }
        self.push(value, fields(object), category)
    }

    fn push(&mut self, at: &RawValue, fields: Fields, category: Option<&str>) -> Result<()> {
        let start = (at.get().as_ptr().addr() - self.text.as_ptr().addr()).max(self.counted);
        self.line += self.text[self.counted..start].matches('\n').count();
        self.counted = start;
        let mut row = Row::new(self.line, [""]);
        let category = category.map(|name| ("category".to_owned(), name.to_owned()));
        for (name, text) in fields.into_iter().chain(category) {
            if self.names.len() < MOST_COLUMNS || self.names.contains(&name) {
                row.put(self.names.insert_full(name).0, &text);
            }
        }
        self.table.push(&row, self.budget)
    }
}

/// The value as a `T`, if it is an array or an object of that shape.
fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    is_nested(value).then(|| serde_json::from_str(value.get()).ok())?
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

/// The elements of an array, or else the value itself.
fn elements(value: &RawValue) -> impl Iterator<Item = &RawValue> {
    parse(value).unwrap_or_else(|| vec![value]).into_iter()
}

/// The values whose keys say that they hold the list.
fn lists<'a>(object: &Object<'a>) -> impl Iterator<Item = &'a RawValue> {
    let is_list =
        |(key, value): &(&String, &&RawValue)| is_nested(value) && is_among(LIST_KEYS, key);
    object.iter().filter(is_list).map(|(_, &list)| list)
}

fn names_words(key: &str) -> bool {
    role(key) == Some(Role::WORD)
}

/// Whether an object's keys name a word's details, and are not words themselves.
fn describes_a_word(object: &Object<'_>) -> bool {
    let names = object.keys().take(MOST_COLUMNS).filter_map(|key| role(key));
    names.count() * 3 >= object.len().max(1) && lists(object).next().is_none()
}

fn fields(object: Object<'_>) -> Fields {
    let field = |(key, value)| (key, text_of(value));
    object.into_iter().take(MOST_COLUMNS).map(field).collect()
}

/// A word, its clue, and further cells by their numbers.
fn positional(cells: impl IntoIterator<Item = String>) -> Fields {
    let numbers = (3..=MOST_COLUMNS).map(|column| column.to_string());
    let names = ["word", "clue"].map(String::from).into_iter();
    names.chain(numbers).zip(cells).collect()
}

/// Of several hints or meanings, all are kept.
fn text_of(value: &RawValue) -> String {
    elements(value).filter_map(scalar).join("; ")
}

/// The text of a string, number or truth value.
fn scalar(value: &RawValue) -> Option<String> {
    match value.get() {
        "null" => None,
        _ if is_nested(value) => None,
        quoted if quoted.starts_with('"') => serde_json::from_str(quoted).ok(),
        other => Some(other.to_owned()),
    }
}
