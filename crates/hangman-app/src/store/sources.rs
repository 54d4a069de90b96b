//! What a list was read from, which is kept for a while so that it can be read in another way.

use bytes::Bytes;
use hangman_core::Language;
use jiff::Timestamp;

use super::{ListId, PlayerId, Result, Row, Store, Write, params};
use crate::limits::allowance;
use crate::values::secret::{Hash, hash_all};
use hangman_import::{self as import, Encoding, Separator};

/// A file may be 20 MiB, so an owner keeps those of their newest lists only.
const SOURCES_FOR_AN_OWNER: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Source {
    pub file: Bytes,
    /// With a file, these words follow the file's.
    pub typed: String,
    pub choices: import::Options,
    /// The entries have been changed by hand since it was read.
    pub is_edited: bool,
}

impl Source {
    fn digest(&self) -> Hash {
        hash_all(&[self.typed.as_bytes(), &[0], &self.file])
    }
}

/// What becomes of a list's source as the list is stored.
#[derive(Clone, Copy)]
pub enum SourceChange<'a> {
    Nothing,
    Added(&'a Source, Timestamp),
    ReadAgain(&'a import::Options),
    Edited,
    /// The owner has chosen the list's language, which then holds for later readings too.
    LanguageChosen {
        is_edited: bool,
    },
}

impl Store {
    pub async fn source(&self, list: ListId) -> Result<Option<Source>> {
        let size = "SELECT length(file) + length(typed) AS count FROM sources WHERE list_id = ?1";
        allowance::hold(self.count(size, params![list]).await?)?;
        let sql =
            "SELECT is_edited, sheet, separator, word_column, clue_column, entries, has_no_header,
                   encoding, language, roles, typed, file FROM sources WHERE list_id = ?1";
        Ok(self.list(sql, params![list], read_source).await?.pop())
    }

    /// The owner's list that was read from the same file and text, and has not been edited.
    pub async fn list_read_from(&self, owner: PlayerId, source: &Source) -> Result<Option<ListId>> {
        let sql = "SELECT id FROM lists JOIN sources ON list_id = id
                   WHERE owner_id = ?1 AND digest = ?2 AND is_edited = 0 LIMIT 1";
        self.find_value(sql, params![owner, source.digest()], "lists.id")
            .await
    }

    pub async fn delete_source(&self, list: ListId) -> Result<()> {
        self.commit(
            Write::default()
                .may("DELETE FROM sources WHERE list_id = ?1", params![list])
                .erasing(),
        )
        .await
    }
}

impl Write {
    pub(super) fn with_source(self, list: ListId, change: SourceChange<'_>) -> Self {
        match change {
            SourceChange::Nothing => self,
            SourceChange::Added(source, now) => {
                let add = "INSERT INTO sources (list_id, digest, saved_at, is_edited, has_no_header, typed, file, is_refused)
                           VALUES (?1, ?2, ?3, 0, 0, ?4, ?5, (SELECT COUNT(*) FROM lists WHERE id = ?1 AND words = 0))";
                let drop_oldest = "DELETE FROM sources WHERE list_id IN (
                        SELECT id FROM lists JOIN sources ON list_id = id WHERE owner_id = (SELECT owner_id FROM lists WHERE id = ?1)
                                   ORDER BY saved_at DESC LIMIT 1 OFFSET ?2)";
                let params = params![
                    list,
                    source.digest(),
                    now,
                    source.typed.as_str(),
                    source.file.to_vec()
                ];
                let drop_refused = "DELETE FROM lists WHERE id <> ?1 AND words = 0 AND owner_id = (SELECT owner_id FROM lists WHERE id = ?1)
                                    AND id IN (SELECT list_id FROM sources WHERE is_refused = 1) AND id NOT IN (SELECT list_id FROM class_lists)";
                self.must(add, params)
                    .may(drop_refused, params![list])
                    .with_source(list, SourceChange::ReadAgain(&source.choices))
                    .may(drop_oldest, params![list, SOURCES_FOR_AN_OWNER])
            }
            SourceChange::ReadAgain(choices) => {
                let sql = "UPDATE sources SET is_edited = 0, sheet = ?2, separator = ?3, word_column = ?4,
                           clue_column = ?5, entries = ?6, has_no_header = ?7, encoding = ?8, language = ?9, roles = ?10
                           WHERE list_id = ?1";
                self.may(
                    sql,
                    params![
                        list,
                        choices.sheet,
                        choices.separator.as_ref().map(Separator::name),
                        choices.column,
                        choices.clue_column,
                        choices.entries.map(<&str>::from),
                        choices.has_no_header,
                        choices.encoding.map(Encoding::name),
                        choices.language.as_ref().map(Language::tag),
                        choices.columns.to_string()
                    ],
                )
            }
            SourceChange::Edited => self.may(
                "UPDATE sources SET is_edited = 1 WHERE list_id = ?1 AND is_edited = 0",
                params![list],
            ),
            SourceChange::LanguageChosen { is_edited } => {
                let write = self.may(
                    "UPDATE sources SET language = (SELECT language FROM lists WHERE id = ?1) WHERE list_id = ?1", params![list],
                );
                if is_edited {
                    write.with_source(list, SourceChange::Edited)
                } else {
                    write
                }
            }
        }
    }
}

fn read_source(mut row: Row) -> Result<Source> {
    Ok(Source {
        file: row.take::<Vec<u8>>("sources.file")?.into(),
        typed: row.take("sources.typed")?,
        is_edited: row.take("sources.is_edited")?,
        choices: import::Options {
            sheet: row.take("sources.sheet")?,
            separator: row.take("sources.separator")?,
            column: row.take("sources.word_column")?,
            clue_column: row.take("sources.clue_column")?,
            columns: row
                .take::<Option<String>>("sources.roles")?
                .and_then(|roles| roles.parse().ok())
                .unwrap_or_default(),
            entries: row.take("sources.entries")?,
            has_no_header: row.take("sources.has_no_header")?,
            encoding: row.take("sources.encoding")?,
            language: row.take("sources.language")?,
            is_upload: true,
        },
    })
}
