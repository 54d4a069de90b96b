//! JSON lists: words, pairs or objects, in arrays or by category. Their keys make a header.

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::document::{Document, Hints, Part, PartName};
use crate::sniff::{Role, role};
use crate::table::{Budget, Row, Table};
use crate::{Error, Finding, Format, MOST_COLUMNS, Result};

/// Each level is parsed anew, which saves the memory of a tree.
const MOST_DEPTH: usize = 6;
/// A key that holds the list, and is no category.
const LIST_KEYS: [&str; 10] = [
    "words",
    "entries",
    "items",
    "cards",
    "data",
    "list",
    "terms",
    "vocabulary",
    "wordlist",
    "categories",
];

type Object<'a> = IndexMap<String, &'a RawValue>;

/// A typed list may begin with a bracket too, but not with a quote or another bracket inside it.
pub fn is_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|sign| !sign.is_whitespace());
    matches!(
        [signs.next(), signs.next()],
        [Some('['), Some('{' | '[' | '"' | ']')] | [Some('{'), Some('"')]
    )
}

pub fn open(text: &str, document: &mut Document, budget: &mut Budget) -> Result<()> {
    document.notes.detect(Finding::Format(Format::Json));
    // An array is parsed whole before any of it is charged to the budget.
    if text.matches(',').count() > budget.cells {
        return Err(Error::TooManyCells);
    }
    let values = serde_json::Deserializer::from_str(text).into_iter();
    let values: Vec<&RawValue> = values.collect::<serde_json::Result<_>>().map_err(|error| {
        let line = error.line();
        if error.is_eof() {
            Error::CutOff { line }
        } else {
            Error::Damaged { line }
        }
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
        let locale = fields.find(|(key, _)| ["language", "lang", "locale"].contains(&key.as_str()));
        document.locale = locale.and_then(|(_, tag)| crate::language::parse(&scalar(tag)?).ok());
        walker.collection(only, None, 0)?;
    } else {
        values
            .into_iter()
            .try_for_each(|value| walker.item(value, None, 0))?;
    }
    let cells = walker.names.into_iter().map(Into::into).collect();
    let hints = Hints {
        header: Some(Row { line: 0, cells }),
        has_rows_only: true,
        ..Hints::default()
    };
    document
        .parts
        .push(Part::of_table(PartName::Whole, walker.table, hints));
    Ok(())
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
        if let Some(items) = parse::<Vec<&RawValue>>(value) {
            return items
                .into_iter()
                .try_for_each(|item| self.item(item, category, depth + 1));
        }
        let object: Object = parse(value).unwrap_or_default();
        if object.iter().any(|(key, value)| is_list(key, value)) {
            let label = ["category", "topic", "name"]
                .iter()
                .find_map(|&key| scalar(object.get(key)?));
            let category = label.as_deref().filter(|_| depth > 0).or(category);
            let mut lists = object.iter().filter(|(key, value)| is_list(key, value));
            return lists.try_for_each(|(_, list)| self.collection(list, category, depth + 1));
        }
        let has_groups = object.values().any(|value| is_nested(value));
        for (key, &value) in &object {
            let word = ("word".to_owned(), key.clone());
            match parse::<Object>(value) {
                Some(details) if describes_a_word(&details) => {
                    let has_word = details.keys().any(|key| has_role(key, Role::Word));
                    self.push(
                        value,
                        (!has_word)
                            .then_some(word)
                            .into_iter()
                            .chain(fields(details)),
                        category,
                    )?;
                }
                _ if is_nested(value) => self.collection(value, Some(key), depth + 1)?,
                // Beside groups, a plain value is a title or the like.
                _ if has_groups => {}
                _ => self.push(
                    value,
                    [word, ("clue".to_owned(), scalar(value).unwrap_or_default())],
                    category,
                )?,
            }
        }
        Ok(())
    }

    /// One element of an array.
    fn item(&mut self, value: &RawValue, category: Option<&str>, depth: usize) -> Result<()> {
        if let Some(object) = parse::<Object>(value) {
            let has_word = object
                .iter()
                .any(|(key, value)| has_role(key, Role::Word) && !is_nested(value));
            let is_group = object.iter().any(|(key, value)| is_list(key, value))
                || object.values().all(|value| is_nested(value));
            if is_group && !has_word {
                return self.collection(value, category, depth + 1);
            }
            return self.push(value, fields(object), category);
        }
        let cells = parse::<Vec<&RawValue>>(value).unwrap_or_else(|| vec![value]);
        let names = ["word".to_owned(), "clue".to_owned()]
            .into_iter()
            .chain((3..).map(|column: usize| column.to_string()));
        self.push(
            value,
            names.zip(
                cells
                    .into_iter()
                    .map(|cell| scalar(cell).unwrap_or_default()),
            ),
            category,
        )
    }

    fn push(
        &mut self,
        at: &RawValue,
        fields: impl IntoIterator<Item = (String, String)>,
        category: Option<&str>,
    ) -> Result<()> {
        let start = (at.get().as_ptr().addr() - self.text.as_ptr().addr()).max(self.counted);
        self.line += self.text[self.counted..start].matches('\n').count();
        self.counted = start;
        let mut row = Row {
            line: self.line,
            cells: Vec::new(),
        };
        let category = category.map(|name| ("category".to_owned(), name.to_owned()));
        for (name, text) in fields.into_iter().take(MOST_COLUMNS).chain(category) {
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

fn is_list(key: &str, value: &RawValue) -> bool {
    is_nested(value) && LIST_KEYS.contains(&key.to_lowercase().as_str())
}

fn has_role(key: &str, wanted: Role) -> bool {
    role(key).is_some_and(|(role, _)| role == wanted)
}

/// Whether an object's keys name a word's details, and are not words themselves.
fn describes_a_word(object: &Object<'_>) -> bool {
    let names = object
        .keys()
        .take(MOST_COLUMNS)
        .filter(|key| role(key).is_some());
    names.count() * 3 >= object.len().max(1)
        && !object.iter().any(|(key, value)| is_list(key, value))
}

fn fields(object: Object<'_>) -> impl Iterator<Item = (String, String)> {
    object.into_iter().map(|(key, value)| {
        // Of several hints or meanings, all are kept.
        let texts = parse::<Vec<&RawValue>>(value).unwrap_or_else(|| vec![value]);
        let texts: Vec<String> = texts.into_iter().filter_map(scalar).collect();
        (key, texts.join("; "))
    })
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
