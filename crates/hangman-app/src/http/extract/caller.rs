//! Who is asking. Each extractor here looks its token up once, and the service takes the result.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use cookie::Cookie;
use serde::Deserialize;

use super::input::Path;
use crate::http::app::App;
use crate::service::{Caller, Error, Host, Membership, Result, StoredRoom};

/// An `Authorization` header of another kind counts as a token that nobody has.
pub fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let value = headers.get(header::AUTHORIZATION)?.to_str();
    match value.unwrap_or_default().split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Some(token.trim()),
        _ => Some(""),
    }
}

pub fn cookies(headers: &HeaderMap) -> impl Iterator<Item = Cookie<'_>> {
    let lines = headers.get_all(header::COOKIE).into_iter();
    lines
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
        .flatten()
}

pub fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let found = cookies(headers).find(|cookie| cookie.name() == name);
    found.map(|cookie| cookie.value().to_owned())
}

impl FromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        app.service
            .players
            .authenticate(bearer_token(&parts.headers))
            .await
    }
}

/// The `{code}` of a route.
#[derive(Deserialize)]
pub struct RoomPath {
    pub code: String,
}

impl FromRequestParts<App> for StoredRoom {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Path(RoomPath { code }) = Path::from_request_parts(parts, app).await?;
        app.service.rooms.find(&code).await
    }
}

impl FromRequestParts<App> for Membership {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let room = StoredRoom::from_request_parts(parts, app).await?;
        app.service
            .rooms
            .authenticate(room, bearer_token(&parts.headers))
            .await
    }
}

impl FromRequestParts<App> for Host {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Membership::from_request_parts(parts, app)
            .await?
            .into_host()
    }
}
