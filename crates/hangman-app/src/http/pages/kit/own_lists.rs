//! Finding a visitor's own lists.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::options::Options;
use super::visitor::Visitor;
use crate::http::app::App;
use crate::http::extract::{ListPath, parse_id};
use crate::refusal::Thing;
use crate::service::{Error, MOST_LISTS, OwnedList, Result, SavedList, Span};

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
    // A migration may have given them one more than the most.
    visitor
        .app
        .service
        .lists
        .all(player, Span::first(MOST_LISTS + 1))
        .await
}

/// The list that the options name, if they are for one of the visitor's own.
pub async fn chosen(visitor: &Visitor, options: &Options) -> Result<Option<SavedList>> {
    if !options.own {
        return Ok(None);
    }
    Ok(Some(get(visitor, &options.list).await?.into()))
}
