//! Finding a visitor's own lists, among them the upload that the first release kept for them.

use std::ops::ControlFlow;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::Response;

use super::choices::Choices;
use super::options::{Options, from_cookie};
use super::visitor::Visitor;
use crate::http::app::App;
use crate::http::extract::{ListPath, parse_id};
use crate::refusal::{Refusal, Thing};
use crate::service::{Error, MOST_LISTS, OwnedList, Preview, Result, SavedList, Span};
use hangman_import::List;

pub fn path_of(list: &SavedList) -> String {
    format!("/my/lists/{}", list.id)
}

/// A visitor, and the list of theirs that the path names.
pub struct WithList(pub Visitor, pub OwnedList);

impl FromRequestParts<App> for WithList {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let visitor = Visitor::from_request_parts(parts, app).await?;
        let id = ListPath::id(parts, app).await?;
        let list = app
            .service
            .lists
            .get(visitor.owner(Thing::List)?, id)
            .await?;
        Ok(Self(visitor, list))
    }
}

pub async fn get(visitor: &Visitor, id: &str) -> Result<OwnedList> {
    visitor
        .app
        .service
        .lists
        .get(visitor.owner(Thing::List)?, parse_id(Thing::List, id)?)
        .await
}

/// Newest first.
pub async fn all(visitor: &Visitor) -> Result<Vec<SavedList>> {
    let Some(player) = visitor.player() else {
        return Ok(Vec::new());
    };
    adopt_upload(visitor).await?;
    visitor
        .app
        .service
        .lists
        .all(player, Span::first(MOST_LISTS + 1))
        .await
}

/// The words of the list that the options name; or else a page on which the visitor looks at it first.
pub async fn words(visitor: &Visitor, options: &Options) -> Result<ControlFlow<Response, List>> {
    let list = if !options.list.is_empty() {
        (*get(visitor, &options.list).await?).clone()
    } else if let Some((list, preview)) = adopt_upload(visitor).await? {
        if preview.error.is_some() || preview.list.guessed_encoding().is_some() {
            return Ok(ControlFlow::Break(visitor.redirect(&path_of(&list))));
        }
        (*list).clone()
    } else {
        // A cookie of the first release means its upload, which is older than any other list.
        all(visitor).await?.pop().ok_or(Refusal::NoUpload)?
    };
    if list.words == 0 {
        return Ok(ControlFlow::Break(visitor.redirect(&path_of(&list))));
    }
    Ok(ControlFlow::Continue(
        visitor.app.service.lists.deck(&list).await?.to_list(),
    ))
}

async fn adopt_upload(visitor: &Visitor) -> Result<Option<(OwnedList, Preview)>> {
    let Some(player) = visitor.player() else {
        return Ok(None);
    };
    // That release kept the choice of columns in the cookie, while the list was the last thing played.
    let is_for_upload = Options::remembered(visitor).own;
    let choices = from_cookie::<Choices>(visitor)
        .parse()
        .ok()
        .filter(|_| is_for_upload);
    let title = visitor.messages.list_uploaded_title().parse()?;
    visitor
        .app
        .service
        .lists
        .adopt_upload(player, &title, &choices.unwrap_or_default())
        .await
}
