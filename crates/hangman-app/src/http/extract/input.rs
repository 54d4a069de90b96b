//! The body, query and path of a request.

use std::fmt::Display;
use std::time::Duration;

use axum::BoxError;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use bytes::Buf;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::refusal::RequestFault;
use crate::service::{Error, Result};
use crate::values::text::printable;

pub const SMALL_BODY: usize = 16 * 1024;
/// Room for a whole class's names.
pub const ROLL_BODY: usize = 128 * 1024;
pub const LIST_BODY: usize = 1024 * 1024;

/// The whole body, if it is no larger than `limit` and comes in good time.
pub async fn read_body(body: Body, limit: usize) -> Result<Bytes> {
    let too_large = || RequestFault::BodyTooLarge { most_bytes: limit }.into();
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    let timeout = Duration::from_secs(if limit > SMALL_BODY { 60 } else { 15 });
    match tokio::time::timeout(timeout, read_to_end(Limited::new(body, limit))).await {
        Ok(Ok(body)) => Ok(body),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) => Err(RequestFault::BodyBrokeOff.into()),
        Err(_) => Err(RequestFault::BodyTooSlow.into()),
    }
}

/// Most bodies come whole with their headers. Waiting to hear of their end would start a timer.
async fn read_to_end(mut body: Limited<Body>) -> std::result::Result<Bytes, BoxError> {
    let first = body.frame().await.transpose()?;
    let Some(first) = first.and_then(|frame| frame.into_data().ok()) else {
        return Ok(Bytes::new());
    };
    if body.is_end_stream() {
        return Ok(first);
    }
    let mut whole = first.chain(body.collect().await?.aggregate());
    Ok(whole.copy_to_bytes(whole.remaining()))
}

/// A JSON object, whatever type the request declares. No body is an empty object.
pub struct Input<T, const LIMIT: usize = SMALL_BODY>(pub T);

impl<T: DeserializeOwned, S: Sync, const LIMIT: usize> FromRequest<S> for Input<T, LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        read_json(&read_body(request.into_body(), LIMIT).await?).map(Self)
    }
}

pub fn read_json<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    let json = match body.trim_ascii() {
        b"" => b"{}",
        json @ [b'{', ..] => json,
        _ => return Err(RequestFault::NotAnObject.into()),
    };
    serde_json::from_slice(json).map_err(|error| {
        // Tracking the path is slow, so only a body that has failed is parsed again to name the field.
        let located = serde_path_to_error::deserialize::<_, T>(
            &mut serde_json::Deserializer::from_slice(json),
        )
        .err();
        let cause = located
            .filter(|_| error.is_data())
            .map_or(error.to_string(), |located| located.to_string());
        invalid_json(&cause)
    })
}

pub fn invalid_json(cause: &str) -> Error {
    RequestFault::InvalidJson(brief(cause)).into()
}

/// The body of a route that takes no field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        read_form(parts.uri.query().unwrap_or_default().as_bytes()).map(Self)
    }
}

pub fn read_form<T: DeserializeOwned>(encoded: &[u8]) -> Result<T> {
    let pairs = serde_urlencoded::Deserializer::new(url::form_urlencoded::parse(encoded));
    serde_path_to_error::deserialize(pairs).map_err(invalid_form)
}

pub fn invalid_form(cause: impl Display) -> Error {
    RequestFault::InvalidForm(brief(&cause.to_string())).into()
}

fn brief(message: &str) -> String {
    printable(&message.chars().take(400).collect::<String>())
}

pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0))
            .map_err(|_| RequestFault::NothingHere.into())
    }
}
