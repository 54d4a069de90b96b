//! Making a list of a file or of typed text, and reading that again in another way.

use std::collections::HashSet;

use super::{Editing, Lists, OwnedList};
use crate::refusal::Refusal;
use crate::service::error::Result;
use crate::store::{Player, SavedEntry, Source, SourceChange};
use crate::values::title::Title;
use bytes::Bytes;
use hangman_core::words::List;
use hangman_import::{
    self as import, Encoding, Finding, Imported, LanguageSource, Warning, WarningKind,
};

/// How a source was read.
pub struct Preview {
    /// Without entries it may still have parts and columns to choose from.
    pub imported: Imported,
    /// Why it has no entry.
    pub error: Option<import::Error>,
}

impl Preview {
    /// Whether other choices might find words, if these have found none.
    pub fn has_hope(&self) -> bool {
        self.width() > 1
            || self.imported.parts.len() > 1
            || matches!(
                self.error,
                None | Some(import::Error::Binary | import::Error::Misread(_))
            )
    }

    /// How many columns it has.
    pub fn width(&self) -> usize {
        self.imported.first_rows.first().map_or(0, Vec::len)
    }

    /// Whether the language is only a default, or lacks some of the words' letters.
    pub fn is_language_in_doubt(&self) -> bool {
        let Imported {
            findings, warnings, ..
        } = &self.imported;
        let is_default =
            |found: &Finding| matches!(found, Finding::Language(_, LanguageSource::Default));
        let is_lacking = |warning: &Warning| matches!(warning.kind, WarningKind::ForeignLetters(_));
        findings.iter().any(is_default) || warnings.iter().any(is_lacking)
    }

    pub fn needs_a_look(&self) -> bool {
        self.error.is_some() || !self.imported.warnings.is_empty()
    }
}

impl Lists {
    /// Reads text that came in a request, and stores nothing.
    pub async fn import(&self, text: String, choices: import::Options) -> Result<Imported> {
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
        read: List,
    ) -> Result<OwnedList> {
        let store = &self.context.store;
        if let Some(known) = store.list_read_from(owner.id, source).await? {
            let list = self.get(owner, known).await?;
            if list.language == read.language && self.is_just(&list, &title, &read).await? {
                return Ok(list);
            }
        }
        let source = SourceChange::Added(source, self.context.clock.now());
        Ok(self.add(owner, title, read, source).await?.0)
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
            .imported
            .list;
        let replace = |words: &mut List<SavedEntry>| {
            words.replace(List {
                forgiven: words.forgiven,
                ..read.clone()
            });
            Ok(())
        };
        self.change(
            list,
            None,
            replace,
            Some(SourceChange::ReadAgain(&choices)),
            None,
        )
        .await
        .map(drop)
    }

    /// Takes one of the two readings that the importer offers. Once that is done, asking again changes nothing.
    pub async fn settle_doubt(&self, list: &OwnedList, takes_other: bool) -> Result<()> {
        let source = self.source(list).await?.ok_or(Refusal::SourceIsGone)?;
        if source.is_edited {
            return Ok(());
        }
        match self.preview(source).await?.imported.doubt {
            Some(doubt) => {
                self.read_again(
                    list,
                    if takes_other {
                        doubt.other
                    } else {
                        doubt.taken
                    },
                )
                .await
            }
            None => Ok(()),
        }
    }

    pub async fn forget_source(&self, list: &OwnedList) -> Result<()> {
        Ok(self.context.store.delete_source(list.id).await?)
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
    let preview = |bytes: Bytes, choices| match import::import_until(
        bytes.to_vec(),
        &choices,
        is_cancelled,
    ) {
        Ok(imported) => Preview {
            imported,
            error: None,
        },
        Err(error) => Preview {
            imported: import::outline(&bytes, &choices, is_cancelled),
            error: Some(error),
        },
    };
    if file.is_empty() {
        return Ok(preview(typed.into(), for_text(choices)));
    }
    let mut preview = preview(
        file,
        import::Options {
            is_upload: true,
            ..choices
        },
    );
    if !typed.trim().is_empty() {
        let Imported { list, warnings, .. } = &mut preview.imported;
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
            .list
            .entries
            .into_iter()
            .filter(|entry| known.insert(lower(entry.word().as_str())))
            .collect();
        list.entries.extend(new);
        warnings.extend(more.warnings);
    }
    Ok(preview)
}
