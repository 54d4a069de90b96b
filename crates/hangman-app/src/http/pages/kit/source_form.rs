//! A form with pasted words and a file, which become a saved list.

use std::time::Duration;

use axum::extract::multipart::{Field, MultipartError};
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use bytes::Bytes;
use serde::de::DeserializeOwned;

use super::choices::Choices;
use super::form::read_filled;
use super::visitor::Visitor;
use crate::http::extract::{SMALL_BODY, invalid_form, read_form};
use crate::refusal::RequestFault;
use crate::service::{Error, OwnedList, Result, Source};
use crate::values::title::Title;
use hangman_import::{self as import, MIB, MOST_UPLOAD_BYTES};

/// A file that is too large is read and dropped, for the sake of the fields after it. But not for ever.
const MOST_READ: usize = 256 * MIB;
const TIMEOUT: Duration = Duration::from_mins(1);
const MOST_SHOWN_AGAIN: usize = 2 * MIB;
const MOST_FIELDS: usize = 64;

#[derive(Default)]
pub struct SourceForm {
    pub text: String,
    pub title: String,
    pub wants_preview: bool,
    /// Empty if no file was chosen.
    file_name: String,
    file: Bytes,
    is_too_large: bool,
    /// The small fields.
    fields: Vec<(String, String)>,
}

/// A list that has just been saved.
pub struct NewList {
    pub list: OwnedList,
    /// Lines were skipped or a guess was made, which its owner must see before anyone plays.
    pub needs_a_look: bool,
}

impl<S: Send + Sync> FromRequest<S> for SourceForm {
    type Rejection = Error;

    async fn from_request(mut request: Request, state: &S) -> Result<Self> {
        DefaultBodyLimit::max(MOST_READ).apply(&mut request);
        let multipart = Multipart::from_request(request, state)
            .await
            .map_err(invalid_form)?;
        let mut form = Self::default();
        match tokio::time::timeout(TIMEOUT, form.fill(multipart)).await {
            _ if form.is_too_large => Ok(form),
            Ok(Ok(())) => Ok(form),
            Ok(Err(error)) => Err(invalid_form(error)),
            Err(_) => Err(RequestFault::BodyTooSlow.into()),
        }
    }
}

impl SourceForm {
    /// The small fields that `T` has.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        let encoded = serde_urlencoded::to_string(&self.fields).map_err(invalid_form)?;
        read_form(encoded.as_bytes())
    }

    pub fn has_file(&self) -> bool {
        !self.file_name.is_empty() || !self.file.is_empty() || self.is_too_large
    }

    pub fn has_words(&self) -> bool {
        self.has_file() || !self.text.trim().is_empty()
    }

    /// Saves the file's words, and after them the typed ones. A reading that finds no word is saved
    /// too if other choices might.
    pub async fn save(&mut self, visitor: &mut Visitor) -> Result<NewList> {
        let saved = self.try_to_save(visitor).await;
        // A refused form comes back with its text, but nobody has typed this much.
        if self.text.len() > MOST_SHOWN_AGAIN {
            self.text = String::new();
        }
        saved
    }

    async fn try_to_save(&self, visitor: &mut Visitor) -> Result<NewList> {
        if self.is_too_large {
            return Err(import::Error::TooLarge(MOST_UPLOAD_BYTES).into());
        }
        if !self.has_words() {
            return Err(RequestFault::NoList.into());
        }
        if self.has_file() && self.file.is_empty() {
            return Err(RequestFault::EmptyFile(self.file_name.clone()).into());
        }
        let title = match read_filled(&self.title)? {
            Some(title) => title,
            None => self
                .title_of_file()
                .map_or_else(|| dated_title(visitor), Ok)?,
        };
        let source = Source {
            file: self.file.clone(),
            typed: self.text.replace('\0', "\u{fffd}"),
            choices: self.read::<Choices>()?.parse()?,
            is_edited: false,
        };
        let app = visitor.app.clone();
        let preview = app.service.lists.preview(source.clone()).await?;
        if let Some(error) = preview.error.clone().filter(|_| !preview.has_hope()) {
            return Err(error.into());
        }
        // A title that she has typed comes first, and then the list's own heading.
        let heading = preview
            .imported
            .title
            .as_ref()
            .and_then(|heading| heading.parse().ok());
        let title = heading
            .filter(|_| self.title.trim().is_empty())
            .unwrap_or(title);
        let owner = visitor.become_player().await?;
        Ok(NewList {
            needs_a_look: preview.needs_a_look(),
            list: app
                .service
                .lists
                .create_from(&owner, title, &source, preview.imported.list)
                .await?,
        })
    }

    fn title_of_file(&self) -> Option<Title> {
        let (stem, _) = self
            .file_name
            .rsplit_once('.')
            .unwrap_or((&self.file_name, ""));
        stem.parse().ok()
    }

    async fn fill(&mut self, mut multipart: Multipart) -> std::result::Result<(), MultipartError> {
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        for _ in 0..MOST_FIELDS {
            let Some(field) = multipart.next_field().await? else {
                break;
            };
            match field.name().unwrap_or_default().to_owned().as_str() {
                "file" => {
                    field
                        .file_name()
                        .unwrap_or_default()
                        .clone_into(&mut self.file_name);
                    self.file = self.take(field, MOST_UPLOAD_BYTES).await?.into();
                }
                "text" => self.text = text(self.take(field, MOST_UPLOAD_BYTES).await?),
                "title" => self.title = text(self.take(field, SMALL_BODY).await?),
                "preview" => self.wants_preview = true,
                name => {
                    let value = text(self.take(field, SMALL_BODY).await?);
                    self.fields.push((name.to_owned(), value));
                }
            }
        }
        Ok(())
    }

    /// A field's bytes, or none if there are more than `most`.
    async fn take(
        &mut self,
        mut field: Field<'_>,
        most: usize,
    ) -> std::result::Result<Vec<u8>, MultipartError> {
        let mut bytes = Vec::new();
        while let Some(chunk) = field.chunk().await? {
            if bytes.len() + chunk.len() > most {
                self.is_too_large = true;
                drop(bytes);
                while field.chunk().await?.is_some() {}
                return Ok(Vec::new());
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }
}

/// It names no word, since pupils see it as the title of a room.
fn dated_title(visitor: &Visitor) -> Result<Title> {
    let today = visitor.date(visitor.app.service.clock().now());
    Ok(visitor
        .messages
        .unmarked()
        .list_dated_title(today)
        .parse()?)
}
