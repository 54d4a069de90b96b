//! Making a list of a file or of typed text, and reading that again in another way.

use std::collections::HashSet;

use super::draft::Draft;
use super::{Lists, MOST_LISTS, OwnedList};
use crate::refusal::Refusal;
use crate::service::error::{Result, retrying};
use crate::store::{Player, Source, SourceChange};
use crate::values::title::Title;
use hangman_import::{self as import, Encoding, Finding, List};

/// How a source was read.
pub struct Preview {
    /// Without entries it may still have parts and columns to choose from.
    pub list: List,
    /// Why it has no entry.
    pub error: Option<import::Error>,
}

impl Preview {
    /// Whether other choices might find words, if these have found none.
    pub fn has_hope(&self) -> bool {
        self.list.columns.len() > 1
            || self.list.parts.len() > 1
            || matches!(
                self.error,
                None | Some(import::Error::Binary | import::Error::Misread(_))
            )
    }

    pub fn needs_a_look(&self) -> bool {
        self.error.is_some() || !self.list.warnings.is_empty()
    }

    /// The choices that make the clues the words, and the words the clues.
    pub fn swapped(&self, choices: &import::Options) -> Option<import::Options> {
        let mut swapped = import::Options {
            column: None,
            clue_column: None,
            language: None,
            ..choices.clone()
        };
        for finding in &self.list.findings {
            match *finding {
                Finding::WordColumn(column) => swapped.clue_column = column.try_into().ok(),
                Finding::ClueColumn(column) => swapped.column = column.try_into().ok(),
                _ => {}
            }
        }
        swapped.column.and(swapped.clue_column).and(Some(swapped))
    }
}

impl Lists {
    /// Reads text that came in a request, and stores nothing.
    pub async fn import(&self, text: String, choices: import::Options) -> Result<List> {
        self.context
            .pool
            .import(move |is_cancelled| {
                Ok(import::import_until(
                    text.into_bytes(),
                    &for_text(choices),
                    is_cancelled,
                )?)
            })
            .await
    }

    /// Reads a source, and stores nothing.
    pub async fn preview(&self, source: Source) -> Result<Preview> {
        self.context
            .pool
            .import(move |is_cancelled| read(source, is_cancelled))
            .await
    }

    /// Saves what was read of a source. The same source again gives the list that it gave before,
    /// so that a weekly paste or a double tap makes no twin.
    pub async fn create_from(
        &self,
        owner: &Player,
        title: Title,
        source: &Source,
        read: &List,
    ) -> Result<OwnedList> {
        let store = &self.context.store;
        if let Some(known) = store.list_read_from(owner.id, source).await? {
            let list = self.get(owner, known).await?;
            let words = self
                .entries(&list)
                .await?
                .into_iter()
                .map(|saved| saved.entry);
            if list.title == title.as_str()
                && list.language == read.language
                && words.eq(read.entries.iter().cloned())
            {
                return Ok(list);
            }
        }
        let now = self.context.clock.now();
        self.add(
            owner,
            &Draft::of(title, read),
            SourceChange::Added(source, now),
        )
        .await
    }

    /// Makes a saved list of the one upload that the first release kept for a visitor, if they have
    /// one. It counts against no limit.
    pub async fn adopt_upload(
        &self,
        owner: &Player,
        title: &Title,
        choices: &import::Options,
    ) -> Result<Option<(OwnedList, Preview)>> {
        let store = &self.context.store;
        retrying(|| async {
            let Some((file, uploaded_at)) = store.upload(owner.id).await? else {
                return Ok(None);
            };
            let source = Source {
                file: file.into(),
                choices: choices.clone(),
                ..Source::default()
            };
            let preview = self.preview(source.clone()).await?;
            let draft = Draft::of(title.clone(), &preview.list);
            let list = draft.to_saved(owner, uploaded_at);
            let adopted = SourceChange::Adopted(&source, self.context.clock.now());
            store
                .add_list(&list, &draft.entries, adopted, MOST_LISTS + 1)
                .await?;
            Ok(Some((OwnedList(list), preview)))
        })
        .await
    }

    /// What the list was read from, if that is still kept.
    pub async fn source(&self, list: &OwnedList) -> Result<Option<Source>> {
        Ok(self.context.store.source(list.id).await?)
    }

    /// Replaces the entries with those that other choices give, which may be none.
    pub async fn read_again(&self, list: &OwnedList, choices: import::Options) -> Result<()> {
        let source = self.source(list).await?.ok_or(Refusal::SourceIsGone)?;
        let read = self
            .preview(Source {
                choices: choices.clone(),
                ..source
            })
            .await?
            .list;
        let replace = |draft: &mut Draft| {
            draft.language = read.language.clone();
            draft.replace(read.entries.clone());
            Ok(())
        };
        self.change(list, replace, Some(SourceChange::ReadAgain(&choices)))
            .await
            .map(drop)
    }

    pub async fn forget_source(&self, list: &OwnedList) -> Result<()> {
        Ok(self.context.store.delete_source(list.id).await?)
    }
}

impl Draft {
    pub fn of(title: Title, read: &List) -> Self {
        let mut draft = Self {
            title: title.into(),
            language: read.language.clone(),
            entries: Vec::new(),
        };
        draft.replace(read.entries.clone());
        draft
    }
}

fn for_text(choices: import::Options) -> import::Options {
    import::Options {
        encoding: Some(Encoding::UTF_8),
        is_upload: true,
        ..choices
    }
}

fn read(
    Source {
        file,
        typed,
        choices,
        ..
    }: Source,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Preview> {
    let preview = |bytes, choices| match import::import_or_outline(bytes, &choices, is_cancelled) {
        Ok((list, error)) => Preview { list, error },
        Err(error) => Preview {
            list: List::default(),
            error: Some(error),
        },
    };
    if file.is_empty() {
        return Ok(preview(typed.into_bytes(), for_text(choices)));
    }
    let mut preview = preview(
        file.into(),
        import::Options {
            is_upload: true,
            ..choices
        },
    );
    if !typed.trim().is_empty() {
        let list = &mut preview.list;
        let more = import::import_until(
            typed.into_bytes(),
            &for_text(import::Options::default()),
            is_cancelled,
        )?;
        let lower = |word: &str| list.language.lower(word).into_owned();
        let mut known: HashSet<String> = list
            .entries
            .iter()
            .map(|entry| lower(entry.word().as_str()))
            .collect();
        let new: Vec<_> = more
            .entries
            .into_iter()
            .filter(|entry| known.insert(lower(entry.word().as_str())))
            .collect();
        list.entries.extend(new);
        list.warnings.extend(more.warnings);
    }
    Ok(preview)
}
