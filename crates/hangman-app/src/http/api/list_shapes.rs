//! What the list routes take and give.

use std::num::NonZeroUsize;

use hangman_core::{PromptField, Solution, words};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use utoipa::ToSchema;

use crate::http::extract::nullable;
use hangman_import::Entries;

use crate::service::{Result, SavedEntry, SavedList, clue_language_of};
use crate::values::voice::{Voice, sound_path};
use crate::wire::{SlipName, Warning};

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
    /// Without it, the list's header or clues decide.
    #[schema(min_length = 2)]
    pub clue_language: Option<String>,
    /// The slips with which a written answer is still right: `capital` unless set.
    pub forgive: Option<Vec<SlipName>>,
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
    /// Other right answers.
    also: Option<Vec<String>>,
    /// A sentence that uses the word.
    sentence: Option<String>,
}

impl NewEntry {
    pub fn read(&self) -> Result<words::Entry> {
        let mut entry = words::Entry::from(Solution::lenient(&self.word)?);
        for (field, text) in [
            (PromptField::Clue, &self.clue),
            (PromptField::Picture, &self.picture),
            (PromptField::Sentence, &self.sentence),
        ] {
            entry
                .prompt_mut()
                .set(field, text.as_deref().unwrap_or_default())?;
        }
        Ok(entry.with_also(self.also.iter().flatten()))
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
    /// All the other right answers. Null drops them.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Vec<String>>)]
    also: Option<Option<Vec<String>>>,
    /// Null drops it.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>)]
    sentence: Option<Option<String>>,
    /// Leaves it out of the owner's own practice.
    aside: Option<bool>,
}

impl EntryChange {
    pub fn apply(&self, saved: &mut SavedEntry) -> Result<()> {
        if let Some(word) = &self.word {
            saved.entry = saved.entry.clone().with_word(Solution::lenient(word)?);
        }
        for (field, change) in [
            (PromptField::Clue, &self.clue),
            (PromptField::Picture, &self.picture),
            (PromptField::Sentence, &self.sentence),
        ] {
            if let Some(text) = change {
                saved
                    .entry
                    .prompt_mut()
                    .set(field, text.as_deref().unwrap_or_default())?;
            }
        }
        if let Some(also) = &self.also {
            saved.entry.prompt_mut().set_also(also.iter().flatten());
        }
        saved.is_aside = self.aside.unwrap_or(saved.is_aside);
        Ok(())
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ListChange {
    #[schema(min_length = 1, max_length = 100)]
    pub title: Option<String>,
    /// Whether practice, homework and exported games may read every word aloud, or none. That puts them on the device. Until it is set, they read those that have no clue.
    pub voice: Option<bool>,
    #[schema(min_length = 2)]
    pub language: Option<String>,
    #[schema(min_length = 2)]
    pub clue_language: Option<String>,
    /// The slips with which a written answer is still right.
    pub forgive: Option<Vec<SlipName>>,
    /// For the owner's own practice.
    #[schema(maximum = 200)]
    pub new_a_day: Option<usize>,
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
            voice: list.voice == Voice::Always,
            created: list.created_at,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct WholeList {
    #[serde(flatten)]
    summary: ListSummary,
    /// Null if it has no clues.
    #[schema(required)]
    clue_language: Option<String>,
    forgive: Vec<SlipName>,
    new_a_day: usize,
    entries: Vec<Entry>,
}

impl WholeList {
    pub fn new(list: &SavedList, words: &words::List<SavedEntry>) -> Self {
        Self {
            summary: ListSummary {
                words: words.entries.len(),
                language: words.language.to_string(),
                ..list.into()
            },
            clue_language: clue_language_of(words).map(|language| language.to_string()),
            forgive: SlipName::all(words.forgiven),
            new_a_day: list.new_a_day,
            entries: words.entries.iter().map(Entry::from).collect(),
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
    /// It stays when the entry is changed.
    id: String,
    word: String,
    #[schema(required)]
    clue: Option<String>,
    #[schema(required)]
    picture: Option<String>,
    also: Vec<String>,
    #[schema(required)]
    sentence: Option<String>,
    /// The address of its recording.
    #[schema(required)]
    sound: Option<String>,
    /// Only if the owner has set it aside.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    aside: Option<bool>,
    /// Only a noun from a list with a column of articles has one.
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
            also: saved.entry.also().map(String::from).collect(),
            sentence: saved.entry.prompt().sentence().map(String::from),
            sound: saved.entry.prompt().sound().map(sound_path),
            aside: saved.is_aside.then_some(true),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct SharedLink {
    /// Whoever opens it can play or copy the words, and sees nothing else.
    pub url: String,
}
