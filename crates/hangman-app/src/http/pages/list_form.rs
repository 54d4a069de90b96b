//! A pasted or uploaded list in a form, with its preview.

use askama::Template;
use axum::body::Body;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::response::Response;
use serde::de::DeserializeOwned;

use super::browser::Browser;
use super::options::Options;
use super::visitor::Visitor;
use crate::http::extract::{SMALL_BODY, invalid_form, read_body, read_form};
use crate::import::{self, Encoding, List};
use crate::messages::Messages;
use crate::picture::Theme;
use crate::refusal::{Refusal, RequestFault};
use crate::service::{Error, Result};

#[derive(Default)]
pub struct ListForm {
    pub text: String,
    file: Vec<u8>,
    /// The file of an earlier preview stands in for a new one.
    pub has_kept_file: bool,
    /// The file was refused, and another encoding may help.
    pub may_be_misread: bool,
    pub wants_preview: bool,
    pub options: Options,
    /// The small fields, encoded as an ordinary form.
    fields: String,
    pub preview: Option<List>,
    pub refusal: Option<String>,
}

impl<S: Send + Sync> FromRequest<S> for ListForm {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let (parts, body) = request.into_parts();
        let body = read_body(body, import::MOST_UPLOAD_BYTES + SMALL_BODY).await?;
        let mut request = Request::from_parts(parts, Body::from(body));
        // The limit has been applied above.
        DefaultBodyLimit::disable().apply(&mut request);
        let mut multipart = Multipart::from_request(request, state)
            .await
            .map_err(invalid_form)?;
        let mut form = Self::default();
        let mut pairs = Vec::new();
        while let Some(field) = multipart.next_field().await.map_err(invalid_form)? {
            let name = field.name().unwrap_or_default().to_owned();
            let value = field.bytes().await.map_err(invalid_form)?;
            match name.as_str() {
                "text" => form.text = String::from_utf8_lossy(&value).into_owned(),
                "file" => form.file = value.into(),
                "kept" => form.has_kept_file = true,
                "preview" => form.wants_preview = true,
                _ => pairs.push((name, String::from_utf8_lossy(&value).into_owned())),
            }
        }
        form.fields = serde_urlencoded::to_string(pairs).map_err(invalid_form)?;
        form.options = form.read()?;
        Ok(form)
    }
}

impl ListForm {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        read_form(self.fields.as_bytes())
    }

    pub fn has_list(&self) -> bool {
        !self.file.is_empty() || !self.text.trim().is_empty() || self.has_kept_file
    }

    /// Reads the list. It is stored if `keeps`, and so is a file that is being previewed, since a
    /// browser will not send a file again.
    ///
    /// A file whose encoding had to be guessed is always previewed, so that its warning is seen.
    pub async fn import(&mut self, visitor: &mut Visitor, keeps: bool) -> Result<List> {
        let imported = self.read_list(visitor, keeps).await;
        self.may_be_misread = imported.as_ref().is_err_and(may_be_misread);
        if let Some(encoding) = imported.as_ref().ok().and_then(List::guessed_encoding) {
            encoding.name().clone_into(&mut self.options.encoding);
            self.wants_preview = true;
        }
        imported
    }

    async fn read_list(&mut self, visitor: &mut Visitor, keeps: bool) -> Result<List> {
        let app = visitor.app.clone();
        let uploads = &app.service.uploads;
        let is_file = !self.file.is_empty();
        let content = if is_file {
            // An encoding or a sheet that was chosen for the last file says nothing about this one.
            if self.has_kept_file {
                self.options.encoding.clear();
                self.options.sheet.clear();
            }
            std::mem::take(&mut self.file)
        } else if !self.text.trim().is_empty() {
            Encoding::UTF_8
                .name()
                .clone_into(&mut self.options.encoding);
            self.text.clone().into_bytes()
        } else if self.has_kept_file {
            let player = visitor.become_player().await?;
            return uploads.get(player.id, self.options.reading()?).await;
        } else {
            return Err(RequestFault::NoList.into());
        };

        let list = uploads
            .import(content.clone(), self.options.reading()?)
            .await?;
        let is_previewed = self.wants_preview || list.guessed_encoding().is_some();
        if keeps || is_file && is_previewed {
            let player = visitor.become_player().await?;
            uploads.replace(player.id, content).await?;
            self.has_kept_file = is_file;
            if is_file {
                self.text.clear();
            }
        }
        Ok(list)
    }
}

fn may_be_misread(error: &Error) -> bool {
    matches!(
        error,
        Error::Refused(Refusal::Import(
            import::Error::Binary | import::Error::Misread(_)
        ))
    )
}

/// The page for playing one's own words.
#[derive(Template)]
#[template(path = "words.html")]
pub struct WordsPage {
    t: Messages,
    form: ListForm,
    theme: Theme,
}

impl WordsPage {
    pub fn new(browser: &Browser, form: ListForm) -> Self {
        Self {
            t: browser.messages,
            theme: form.options.theme(&browser.app),
            form,
        }
    }
}

pub enum StoredList {
    Ready(List),
    /// The page on which the visitor chooses one.
    NeedsEncoding(Response),
}

/// The visitor's stored list, unless its encoding is in doubt and they have not been asked yet.
pub async fn stored_list(visitor: &Visitor, options: &Options) -> Result<StoredList> {
    let player = visitor.player().ok_or(Refusal::NoUpload)?;
    let uploads = &visitor.app.service.uploads;
    let mut form = ListForm {
        has_kept_file: true,
        options: options.clone(),
        ..ListForm::default()
    };
    let page = match uploads.get(player.id, options.reading()?).await {
        Ok(list) => {
            let Some(encoding) = list.guessed_encoding() else {
                return Ok(StoredList::Ready(list));
            };
            encoding.name().clone_into(&mut form.options.encoding);
            form.preview = Some(list);
            visitor.show(&WordsPage::new(visitor, form))
        }
        Err(error) if may_be_misread(&error) => visitor.show_refusal(error, |refusal| {
            form.refusal = Some(refusal);
            WordsPage::new(visitor, form)
        })?,
        Err(error) => return Err(error),
    };
    Ok(StoredList::NeedsEncoding(page))
}
