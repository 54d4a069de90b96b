//! What the list routes take and give.

use std::num::NonZeroUsize;

use hangman_core::{PromptField, Solution, words};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use utoipa::ToSchema;

use crate::http::extract::nullable;
use hangman_import::Entries;

use crate::service::{Result, SavedEntry, SavedList};
use crate::wire::Warning;

/// Either `list`, or `entries` as an array.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"title": "Week 1", "list": "otter - swims in rivers\nbadger - digs a sett"}))]
pub struct NewList {
    #[schema(min_length = 1, max_length = 100)]
    pub title: String,
    /// Text in any form that a word-list file may have.
    pub list: Option<String>,
    pub entries: Option<EntriesField>,
    /// A tag or a name. Without it, the list's header or words decide.
    #[schema(min_length = 2)]
    pub language: Option<String>,
    /// The text's column of words, from 1.
    #[schema(value_type = Option<usize>, minimum = 1)]
    pub column: Option<NonZeroUsize>,
    #[schema(value_type = Option<usize>, minimum = 1)]
    pub clue_column: Option<NonZeroUsize>,
    /// What stands between a word and its clue, such as `tab`, `comma` or `->`.
    pub separator: Option<String>,
    /// Of a text with tables and prose, 1 is the tables and 2 the prose.
    #[schema(value_type = Option<usize>, minimum = 1)]
    pub sheet: Option<NonZeroUsize>,
    /// Takes none of the text's first rows for a title or header.
    pub no_header: Option<bool>,
}

/// The entries themselves; or, beside `list`, what makes one entry of that text.
#[derive(Deserialize, ToSchema)]
#[serde(
    untagged,
    expecting = "an array of {\"word\", \"clue\", \"picture\"}, or one of lines, cells and words"
)]
pub enum EntriesField {
    Given(Vec<NewEntry>),
    Choice(Entries),
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"word": "heron", "clue": "stands on one leg"}))]
pub struct NewEntry {
    #[schema(min_length = 1)]
    word: String,
    clue: Option<String>,
    /// One emoji.
    picture: Option<String>,
}

impl NewEntry {
    pub fn read(&self) -> Result<words::Entry> {
        let mut entry = words::Entry::from(Solution::lenient(&self.word)?);
        for (field, text) in [
            (PromptField::Clue, &self.clue),
            (PromptField::Picture, &self.picture),
        ] {
            entry
                .prompt_mut()
                .set(field, text.as_deref().unwrap_or_default())?;
        }
        Ok(entry)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[expect(clippy::option_option, reason = "missing, null or set")]
pub struct EntryChange {
    #[schema(min_length = 1)]
    word: Option<String>,
    /// Null drops it.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>)]
    clue: Option<Option<String>>,
    /// One emoji. Null drops it.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>)]
    picture: Option<Option<String>>,
}

impl EntryChange {
    pub fn apply(&self, saved: &mut SavedEntry) -> Result<()> {
        if let Some(word) = &self.word {
            saved.entry = saved.entry.clone().with_word(Solution::lenient(word)?);
        }
        for (field, change) in [
            (PromptField::Clue, &self.clue),
            (PromptField::Picture, &self.picture),
        ] {
            if let Some(text) = change {
                saved
                    .entry
                    .prompt_mut()
                    .set(field, text.as_deref().unwrap_or_default())?;
            }
        }
        Ok(())
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ListChange {
    #[schema(min_length = 1, max_length = 100)]
    pub title: Option<String>,
    /// Lets practice, homework and exported games read the words aloud, which puts them on the device.
    pub voice: Option<bool>,
    #[schema(min_length = 2)]
    pub language: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ListSummary {
    id: String,
    title: String,
    language: String,
    /// How many entries it has.
    words: usize,
    voice: bool,
    #[schema(value_type = String, format = DateTime)]
    created: Timestamp,
}

impl From<&SavedList> for ListSummary {
    fn from(list: &SavedList) -> Self {
        Self {
            id: list.id.to_string(),
            title: list.title.clone(),
            language: list.language.to_string(),
            words: list.words,
            voice: list.has_voice,
            created: list.created_at,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct WholeList {
    #[serde(flatten)]
    summary: ListSummary,
    entries: Vec<Entry>,
}

impl WholeList {
    pub fn new(list: &SavedList, entries: &[SavedEntry]) -> Self {
        Self {
            summary: ListSummary {
                words: entries.len(),
                ..list.into()
            },
            entries: entries.iter().map(Entry::from).collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct CreatedList {
    #[serde(flatten)]
    pub list: WholeList,
    /// What was skipped or changed.
    pub warnings: Vec<Warning>,
}

#[derive(Serialize, ToSchema)]
pub struct Entry {
    /// It stays when the entry is changed, and so does each learner's history with it.
    id: String,
    word: String,
    #[schema(required)]
    clue: Option<String>,
    #[schema(required)]
    picture: Option<String>,
    /// Only a noun that was copied from the first words has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    article: Option<String>,
}

impl From<&SavedEntry> for Entry {
    fn from(saved: &SavedEntry) -> Self {
        Self {
            id: saved.id.to_string(),
            word: saved.entry.word().to_string(),
            clue: saved.entry.clue().map(ToString::to_string),
            picture: saved.entry.picture().map(ToString::to_string),
            article: saved.entry.article().map(String::from),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct SharedLink {
    /// Whoever opens it can play or copy the words, and sees nothing else.
    pub url: String,
}
