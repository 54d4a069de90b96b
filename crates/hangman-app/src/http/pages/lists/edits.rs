//! What the editor's form sends. Only what was changed in it is stored, so two tabs do not undo
//! each other, and sending it twice does no more than sending it once.

use std::collections::BTreeMap;

use hangman_core::words::{Entry, List};
use hangman_core::{PromptField, Solution};

use crate::http::extract::parse_language;
use crate::http::pages::kit::form::filled;
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{Editing, EntryId, Result, SavedEntry};
use crate::values::secret::{hash, hex};
use crate::values::title::Title;

/// One row of the table.
#[derive(Clone, Default)]
pub struct Row {
    /// `None` for a row that adds an entry.
    pub id: Option<EntryId>,
    /// The fingerprints of its texts as the page was made.
    pub was: String,
    pub word: String,
    /// The prompt's fields that have text, or have come in the form.
    fields: BTreeMap<PromptField, String>,
    pub is_removed: bool,
}

impl Row {
    pub fn of(saved: &SavedEntry) -> Self {
        let prompt = saved.entry.prompt();
        let fields = PromptField::ALL.iter().filter(|&&field| is_editable(field));
        let mut row = Self {
            id: Some(saved.id),
            word: saved.entry.word().to_string(),
            fields: fields
                .filter_map(|&field| Some((field, prompt.get(field)?.to_owned())))
                .collect(),
            ..Self::default()
        };
        row.was = row.fingerprint();
        row
    }

    pub fn text(&self, field: PromptField) -> &str {
        self.fields.get(&field).map_or("", String::as_str)
    }

    /// Whether any of its cells has this text, which is in lower case.
    pub fn has(&self, text: &str) -> bool {
        self.fields
            .values()
            .chain([&self.word])
            .any(|cell| cell.to_lowercase().contains(text))
    }

    fn fingerprint(&self) -> String {
        let fields = PromptField::ALL.iter().map(|&field| self.text(field));
        fields
            .chain([self.word.as_str()])
            .map(fingerprint)
            .collect::<Vec<_>>()
            .join("-")
    }

    /// Whether she has typed in that field's cell, or without one in the word's.
    fn has_changed(&self, field: Option<PromptField>) -> bool {
        let place = PromptField::ALL
            .iter()
            .take_while(|&&own| Some(own) != field)
            .count();
        let text = field.map_or(self.word.as_str(), |field| self.text(field));
        self.was.split('-').nth(place) != Some(&fingerprint(text))
    }

    /// The entry with the fields that she has changed. Another tab may have mended the others.
    fn complete(&self, mut entry: Entry) -> Result<Entry> {
        for (&field, text) in self
            .fields
            .iter()
            .filter(|&(&field, _)| self.has_changed(Some(field)))
        {
            entry.prompt_mut().set(field, text.trim())?;
        }
        Ok(entry)
    }

    fn is_blank(&self) -> bool {
        filled(&self.word).is_none() && filled(self.text(PromptField::Clue)).is_none()
    }

    fn apply(&self, words: &mut List<SavedEntry>) -> Result<()> {
        if self.is_removed || self.is_blank() {
            self.id.into_iter().for_each(|id| words.remove(id));
            return Ok(());
        }
        if self.was == self.fingerprint() {
            return Ok(());
        }
        let word = Solution::lenient(&self.word)?;
        let is_retyped = self.has_changed(None);
        // Reading the list again gives its words new ids.
        let is_this = |saved: &&mut SavedEntry| {
            Some(saved.id) == self.id || (!is_retyped && *saved.entry.word() == word)
        };
        if let Some(saved) = words
            .entries
            .iter_mut()
            .filter(is_this)
            .min_by_key(|saved| Some(saved.id) != self.id)
        {
            let entry = saved.entry.clone();
            saved.entry = self.complete(if is_retyped {
                entry.with_word(word)
            } else {
                entry
            })?;
            return Ok(());
        } else if !is_retyped {
            return Err(Thing::Entry.into());
        }
        let new = Self {
            was: String::new(),
            ..self.clone()
        }
        .complete(word.into())?;
        let is_same = |known: &SavedEntry| {
            known.entry.word() == new.word() && known.entry.clue() == new.clue()
        };
        if !words.entries.iter().any(is_same) {
            words.add(new);
        }
        Ok(())
    }
}

fn fingerprint(text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        hex(&hash(text)[..3])
    }
}

fn is_editable(field: PromptField) -> bool {
    !matches!(
        field,
        PromptField::Category | PromptField::ClueLanguage | PromptField::Sound
    )
}

#[derive(Clone, Default)]
pub struct Edits {
    pub title: String,
    pub title_was: String,
    pub language: String,
    pub language_was: String,
    pub rows: Vec<Row>,
}

impl Edits {
    /// A row begins with its field `row`.
    pub fn parse(body: &[u8]) -> Self {
        let mut edits = Self::default();
        let mut skipped = None;
        for (name, value) in url::form_urlencoded::parse(body) {
            let value = value.into_owned();
            match (&*name, edits.rows.last_mut()) {
                ("title", _) => edits.title = value,
                ("title_was", _) => edits.title_was = value,
                ("language", _) => edits.language = value,
                ("language_was", _) => edits.language_was = value,
                ("skip", _) => skipped = value.parse().ok(),
                ("row", _) => edits.rows.push(Row {
                    id: value.parse().ok(),
                    ..Row::default()
                }),
                ("was", Some(row)) => row.was = value,
                ("word", Some(row)) => row.word = value,
                ("remove", Some(row)) => row.is_removed = true,
                (name, Some(row)) => {
                    let field = name.parse().ok().filter(|&field| is_editable(field));
                    row.fields.extend(field.map(|field| (field, value)));
                }
                _ => {}
            }
        }
        for row in &mut edits.rows {
            row.is_removed |= skipped.is_some() && row.id == skipped;
        }
        edits
    }

    /// The columns beside the word and its clue, each with its heading. A list has only those that it uses, and those
    /// for sentences and other answers if they are `asked_for`.
    pub fn extra_columns(&self, t: Messages, asked_for: bool) -> Vec<(PromptField, String)> {
        let mut columns = t.prompt_columns();
        columns.retain(|(field, _)| match field {
            PromptField::Clue => false,
            PromptField::Also | PromptField::Sentence if asked_for => true,
            _ => self.rows.iter().any(|row| row.fields.contains_key(field)),
        });
        columns
    }

    pub fn new_title(&self) -> Result<Option<Title>> {
        Ok((self.title != self.title_was)
            .then(|| self.title.parse())
            .transpose()?)
    }

    /// A refusal names its row, counting on from the `first_row` of the page.
    pub fn apply(&self, words: &mut List<SavedEntry>, first_row: usize) -> Result<()> {
        if let Some(language) =
            parse_language(filled(&self.language))?.filter(|_| self.language != self.language_was)
        {
            words.language = language;
        }
        for (row, index) in self.rows.iter().zip(first_row..) {
            row.apply(words).map_err(|error| error.at(index))?;
        }
        Ok(())
    }
}
