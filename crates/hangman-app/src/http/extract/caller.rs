//! Who is asking. Each extractor here looks its token up once, and the service takes the result.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum_extra::extract::cookie::{Cookie, CookieJar};
use serde::Deserialize;

use super::fields::parse_id;
use super::input::Path;
use crate::http::app::App;
use crate::refusal::Thing;
use crate::service::{
    Caller, Error, Host, ListId, Membership, OwnedClass, OwnedList, Result, StoredRoom,
};

/// An `Authorization` header of another kind counts as a token that nobody has.
pub fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let value = headers.get(header::AUTHORIZATION)?.to_str();
    match value.unwrap_or_default().split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Some(token.trim()),
        _ => Some(""),
    }
}

/// `CookieJar::from_headers` would drop every cookie if one is not ASCII, as that of another program
/// on the same host may be.
pub fn cookies(headers: &HeaderMap) -> CookieJar {
    let lines = headers.get_all(header::COOKIE).into_iter();
    let cookies = lines
        .flat_map(|line| Cookie::split_parse_encoded(String::from_utf8_lossy(line.as_bytes())));
    cookies
        .flatten()
        .map(Cookie::into_owned)
        .fold(CookieJar::new(), CookieJar::add)
}

pub fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    Some(cookies(headers).get(name)?.value().to_owned())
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
pub struct CodePath {
    pub code: String,
}

/// The `{id}` of a list's route.
#[derive(Deserialize)]
pub struct ListPath {
    id: String,
}

impl ListPath {
    pub async fn id(parts: &mut Parts, app: &App) -> Result<ListId> {
        let Path(Self { id }) = Path::from_request_parts(parts, app).await?;
        parse_id(Thing::List, &id)
    }
}

impl FromRequestParts<App> for OwnedList {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        let owner = caller.player()?;
        app.service
            .lists
            .get(owner, ListPath::id(parts, app).await?)
            .await
    }
}

impl FromRequestParts<App> for OwnedClass {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        let Path(CodePath { code }) = Path::from_request_parts(parts, app).await?;
        app.service.classes.get(caller.player()?, &code).await
    }
}

impl FromRequestParts<App> for StoredRoom {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Path(CodePath { code }) = Path::from_request_parts(parts, app).await?;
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
