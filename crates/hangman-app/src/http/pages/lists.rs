//! A pasted or uploaded list with its preview, and the page for playing one's own words.

use askama::Template;
use axum::Router;
use axum::body::Body;
use axum::extract::{FromRequest, Multipart, Request};
use axum::routing::get;
use serde::de::DeserializeOwned;

use super::options::Options;
use super::visitor::Visitor;
use super::{Answer, Failure, game, show, show_refusal};
use crate::http::App;
use crate::http::extract::{LIST_BODY, SMALL_BODY, read_body, read_form};
use crate::import::List;
use crate::service::{Error, Result};

/// A form with a list in it.
#[derive(Default)]
pub struct ListForm {
    pub text: String,
    file: Vec<u8>,
    /// The file of an earlier preview stands in for a new one.
    pub has_kept_file: bool,
    pub wants_preview: bool,
    pub options: Options,
    /// The small fields, encoded as an ordinary form.
    fields: String,
    pub preview: Option<List>,
    pub refusal: Option<String>,
}

impl<S: Send + Sync> FromRequest<S> for ListForm {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> std::result::Result<Self, Failure> {
        let (parts, body) = request.into_parts();
        let request = Request::from_parts(
            parts,
            Body::from(read_body(body, LIST_BODY + SMALL_BODY).await?),
        );
        let mut multipart = Multipart::from_request(request, state)
            .await
            .map_err(Error::invalid)?;
        let (mut form, mut pairs) = (Self::default(), Vec::new());
        while let Some(field) = multipart.next_field().await.map_err(Error::invalid)? {
            let name = field.name().unwrap_or_default().to_owned();
            let value = field.bytes().await.map_err(Error::invalid)?;
            match name.as_str() {
                "text" => form.text = String::from_utf8_lossy(&value).into_owned(),
                "file" => form.file = value.into(),
                "kept" => form.has_kept_file = true,
                "preview" => form.wants_preview = true,
                _ => pairs.push((name, String::from_utf8_lossy(&value).into_owned())),
            }
        }
        form.fields = serde_urlencoded::to_string(pairs).map_err(Error::invalid)?;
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
    pub async fn import(&mut self, visitor: &mut Visitor, keeps: bool) -> Result<List> {
        let (service, is_file) = (visitor.app.service.clone(), !self.file.is_empty());
        if !self.has_list() {
            return Err(Error::invalid("paste some words or choose a file"));
        }
        if !is_file && self.text.trim().is_empty() {
            return service
                .uploaded_list(visitor.become_player().await?.id, self.options.reading()?)
                .await;
        }
        if !is_file {
            self.options.encoding.clear();
        }
        let content = if is_file {
            std::mem::take(&mut self.file)
        } else {
            self.text.clone().into_bytes()
        };
        if !(keeps || is_file && self.wants_preview) {
            return service.import(content, self.options.reading()?).await;
        }
        let list = service
            .upload(
                visitor.become_player().await?.id,
                content,
                self.options.reading()?,
            )
            .await?;
        self.has_kept_file = is_file;
        if is_file {
            self.text.clear();
        }
        Ok(list)
    }
}

#[derive(Template)]
#[template(path = "words.html")]
struct WordsPage {
    form: ListForm,
    theme: crate::picture::Theme,
}

pub fn routes() -> Router<App> {
    let empty = async |visitor: Visitor| {
        show(&WordsPage {
            form: ListForm::default(),
            theme: visitor.options().theme(&visitor.app),
        })
    };
    Router::new().route("/words", get(empty).post(own_words))
}

async fn own_words(mut visitor: Visitor, mut form: ListForm) -> Answer {
    let theme = form.options.theme(&visitor.app);
    let response = match form.import(&mut visitor, true).await {
        Ok(_) if !form.wants_preview => {
            return game::start(
                visitor,
                Options {
                    own: true,
                    ..form.options
                },
            )
            .await;
        }
        Ok(list) => show(&WordsPage {
            form: ListForm {
                preview: Some(list),
                ..form
            },
            theme,
        }),
        Err(error) => show_refusal(error, |refusal| {
            show(&WordsPage {
                form: ListForm {
                    refusal: Some(refusal),
                    ..form
                },
                theme,
            })
        })?,
    };
    Ok(visitor.answer(response))
}
