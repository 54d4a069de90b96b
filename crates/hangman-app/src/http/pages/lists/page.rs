//! A list's own page: what can be done with it, and its words in a table that is edited in place.

use std::num::NonZeroUsize;

use askama::Template;
use hangman_core::PromptField;
use hangman_core::room::Mode;
use serde::{Deserialize, Serialize};

use super::edits::{Edits, Row};
use super::settings::{Settings, voices};
use crate::http::pages::kit::form::{as_query, filled};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists::path_of;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{Editing, EntryId, OwnedClass, OwnedList, Preview, Result};
use hangman_import::language;
use hangman_import::{self as import, Column, Columns, Entries, Warning, WarningKind};

const ROWS_ON_A_PAGE: usize = 200;
/// Without a script, no more rows appear as these are filled.
const BLANK_ROWS: usize = 2;

/// Which part of the page to show, in its address and in its form.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a field of the address"
)]
pub struct Showing {
    /// From 0.
    pub page: usize,
    /// The page that has this word, with the cursor in it.
    pub find: String,
    /// The settings of a room that waits to be opened on this list.
    pub host: String,
    /// The code of the class that a room is to be for.
    pub class: String,
    /// The list has just been read, so its words come before what can be done with it.
    pub preview: bool,
    pub saved: bool,
    /// Only the entries that have this text.
    pub search: String,
    /// The table has its columns for sentences and other answers, although they are empty.
    pub columns: bool,
    /// The settings for practice are unfolded.
    pub settings: bool,
}

impl Showing {
    /// The address of this page, or of the one that is turned to.
    pub fn address(&self, path: &str, turn: Option<usize>) -> String {
        let next = Self {
            page: turn.unwrap_or(self.page),
            find: String::new(),
            saved: false,
            ..self.clone()
        };
        format!("{path}?{}", as_query(&next))
    }

    pub fn first_row(&self) -> usize {
        self.page.saturating_mul(ROWS_ON_A_PAGE).min(usize::MAX / 2)
    }
}

/// How the list was read from a source that is still kept.
pub struct Reading {
    pub preview: Preview,
    pub choices: import::Options,
    pub has_file: bool,
    pub is_edited: bool,
}

#[derive(Template)]
#[template(path = "lists/list.html")]
pub struct ListPage {
    t: Messages,
    list: OwnedList,
    path: String,
    showing: Showing,
    pages: usize,
    pub edits: Edits,
    pub settings: Settings,
    /// The words that the owner has set aside.
    aside: Vec<(EntryId, String)>,
    /// How many entries the search found.
    found: usize,
    /// How many words could have a sentence from our spelling lists.
    our_sentences: usize,
    options: Options,
    reading: Option<Reading>,
    classes: Vec<OwnedClass>,
    shared_link: Option<String>,
    link_to_keep: Option<String>,
    pub refusal: Option<String>,
}

impl ListPage {
    pub async fn new(
        visitor: &Visitor,
        list: OwnedList,
        mut showing: Showing,
        options: Options,
    ) -> Result<Self> {
        let service = &visitor.app.service;
        let words = service.lists.words(&list).await?;
        let our_sentences = words.clone().add_our_sentences();
        let aside = words
            .entries
            .iter()
            .filter(|saved| saved.is_aside)
            .take(ROWS_ON_A_PAGE);
        let aside = aside
            .map(|saved| (saved.id, saved.entry.word().to_string()))
            .collect();
        let mut entries = words.entries;
        if let Some(text) = filled(&showing.search).map(str::to_lowercase) {
            entries.retain(|saved| Row::of(saved).has(&text));
        }
        let pages = entries.len().div_ceil(ROWS_ON_A_PAGE).max(1);
        let found = entries
            .iter()
            .position(|saved| saved.entry.word().as_str() == showing.find);
        showing.page = found
            .map_or(showing.page, |index| index / ROWS_ON_A_PAGE)
            .min(pages - 1);
        let rows = entries
            .iter()
            .skip(showing.first_row())
            .take(ROWS_ON_A_PAGE)
            .map(Row::of);
        Ok(Self {
            t: visitor.messages,
            path: path_of(&list),
            edits: Edits {
                title: list.title.clone(),
                title_was: list.title.clone(),
                language: list.language.to_string(),
                language_was: list.language.to_string(),
                rows: rows.chain(vec![Row::default(); BLANK_ROWS]).collect(),
            },
            reading: Reading::of(visitor, &list).await?,
            settings: Settings::of(&list),
            found: entries.len(),
            aside,
            our_sentences,
            classes: service.classes.all(visitor.caller.player()?).await?,
            shared_link: list
                .share
                .as_ref()
                .map(|secret| format!("{}/s/{secret}", visitor.site())),
            link_to_keep: visitor.link_to_keep(),
            refusal: None,
            list,
            showing,
            pages,
            options,
        })
    }

    /// The languages to choose from, by tag and label. The list's own is always among them.
    fn languages(&self) -> Vec<(&str, String)> {
        let mut offered: Vec<(&str, String)> = language::offered(self.t.locale());
        for own in self.list.clue_language.iter().chain([&self.list.language]) {
            if offered.iter().all(|(tag, _)| *tag != own.tag()) {
                offered.insert(0, (own.tag(), language::name(own, self.t.locale())));
            }
        }
        offered
    }
}

impl Reading {
    pub async fn of(visitor: &Visitor, list: &OwnedList) -> Result<Option<Self>> {
        let lists = &visitor.app.service.lists;
        let Some(source) = lists.source(list).await? else {
            return Ok(None);
        };
        Ok(Some(Self {
            choices: source.choices.clone(),
            has_file: !source.file.is_empty(),
            is_edited: source.is_edited,
            preview: lists.preview(source).await?,
        }))
    }

    /// Each reading's entries, after the action that takes it.
    fn samples<'a>(
        &'a self,
        doubt: &'a import::Doubt,
    ) -> [(&'static str, &'a [hangman_core::words::Entry]); 2] {
        [
            ("this-reading", &self.preview.imported.list.entries),
            ("other-reading", &doubt.sample),
        ]
    }

    fn asks_for_language(&self) -> bool {
        !self.is_edited && self.preview.is_language_in_doubt()
    }

    fn roles(&self) -> Columns {
        let read = &self.preview.imported;
        let known = [&read.roles, &self.choices.columns]
            .into_iter()
            .find(|roles| roles.0.contains(&Column::Word));
        let mut roles = known.map_or(vec![Column::Word], |known| known.0.clone());
        roles.resize(self.preview.width().max(1), Column::Ignore);
        Columns(roles)
    }

    /// Whether the choices are likely to be needed, and so are not folded away.
    fn is_in_question(&self) -> bool {
        let list = &self.preview.imported;
        let is_guess = |warning: &Warning| {
            !matches!(
                warning.kind,
                WarningKind::Skipped(_) | WarningKind::ClueMasked
            )
        };
        !self.is_edited
            && (self.preview.error.is_some()
                || list.warnings.iter().any(is_guess)
                || self.preview.width() > 2
                || list.parts.len() > 1
                || self.choices.column.is_some()
                || !self.choices.columns.0.is_empty())
    }
}

fn entries_choices(t: Messages) -> [(Entries, String); 3] {
    [
        (Entries::Lines, t.list_whole_lines()),
        (Entries::Cells, t.list_all_cells()),
        (Entries::Words, t.list_all_words()),
    ]
}

fn is_chosen(choice: Option<NonZeroUsize>, number: usize) -> bool {
    choice.is_some_and(|choice| choice.get() == number)
}
