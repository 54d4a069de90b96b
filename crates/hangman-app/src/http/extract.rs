//! Reads the parts of a request. Unlike axum's own extractors, these refuse with the service's errors.

use std::convert::Infallible;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri, header};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use uuid::Uuid;

use crate::service::{Caller, Code, Error, Result};
use crate::text::printable;

pub const SMALL_BODY: usize = 16 * 1024;
pub const LIST_BODY: usize = 1024 * 1024;

/// The whole body, if it is no larger than `limit` and comes in good time.
pub async fn read_body(body: Body, limit: usize) -> Result<Bytes> {
    let too_large = || {
        Error::new(
            Code::TooLarge,
            format!("the request is larger than {} KiB", limit / 1024),
        )
    };
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    let patience = Duration::from_secs(if limit > SMALL_BODY { 60 } else { 15 });
    match tokio::time::timeout(patience, Limited::new(body, limit).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) => Err(Error::invalid("the request's body broke off")),
        Err(_) => Err(Error::new(
            Code::Timeout,
            "the request's body came too slowly",
        )),
    }
}

/// A JSON object, whatever type the request declares. No body is an empty object.
pub struct Input<T, const LIMIT: usize = SMALL_BODY>(pub T);

impl<T: DeserializeOwned, S: Sync, const LIMIT: usize> FromRequest<S> for Input<T, LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let body = read_body(request.into_body(), LIMIT).await?;
        let json = match body.trim_ascii() {
            b"" => b"{}",
            json @ [b'{', ..] => json,
            _ => return Err(Error::invalid("the body must be a JSON object")),
        };
        serde_json::from_slice(json).map(Self).map_err(|error| {
            // Only a failure pays for finding the field.
            let located = serde_path_to_error::deserialize::<_, T>(
                &mut serde_json::Deserializer::from_slice(json),
            )
            .err();
            let cause = located
                .filter(|_| error.is_data())
                .map_or(error.to_string(), |located| located.to_string());
            Error::invalid(format!("the body is not valid: {}", brief(&cause)))
        })
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        read_form(parts.uri.query().unwrap_or_default().as_bytes()).map(Self)
    }
}

pub fn read_form<T: DeserializeOwned>(encoded: &[u8]) -> Result<T> {
    let pairs = serde_urlencoded::Deserializer::new(url::form_urlencoded::parse(encoded));
    serde_path_to_error::deserialize(pairs)
        .map_err(|error| Error::invalid(brief(&error.to_string())))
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
            .map_err(|_| Error::new(Code::NotFound, "there is nothing at this address"))
    }
}

pub fn game_key(text: &str) -> Result<Uuid> {
    Uuid::try_parse(text).map_err(|_| Error::not_found("game"))
}

/// The bearer token. An `Authorization` header of another kind is a token that nobody has.
pub struct Token(Option<String>);

impl Token {
    fn of(headers: &HeaderMap) -> Self {
        Self(headers.get(header::AUTHORIZATION).map(|value| {
            let bearer = value
                .to_str()
                .ok()
                .and_then(|value| value.split_once(' '))
                .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
            bearer.map_or("", |(_, token)| token.trim()).to_owned()
        }))
    }

    pub fn get(&self) -> Option<&str> {
        self.0.as_deref()
    }

    pub fn caller(&self) -> Caller<'_> {
        Caller::Web(self.get())
    }
}

impl<S: Sync> FromRequestParts<S> for Token {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> std::result::Result<Self, Infallible> {
        Ok(Self::of(&parts.headers))
    }
}

pub fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let pairs = headers
        .get_all(header::COOKIE)
        .into_iter()
        .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs
        .filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='))
        .find(|&(own, _)| own == name)
        .map(|(_, value)| value)
}

/// Every secret that a request to a room may carry.
pub fn room_tokens(uri: &Uri, headers: &HeaderMap) -> Vec<String> {
    let in_link = uri
        .query()
        .and_then(|query| query.strip_prefix("key=").or(query.strip_prefix("pass=")));
    let token = Token::of(headers);
    [
        token.get(),
        in_link,
        cookie(headers, "seat"),
        cookie(headers, "host"),
    ]
    .into_iter()
    .flatten()
    .map(String::from)
    .collect()
}

/// Reads a field's text, and names the field if it cannot be read.
pub fn parse_field<T: FromStr<Err: Display>>(name: &str, text: Option<&str>) -> Result<Option<T>> {
    text.map(str::parse)
        .transpose()
        .map_err(|error| Error::invalid(format!("{name}: {error}")))
}

/// Tells a field that is null from one that is missing.
#[expect(clippy::option_option, reason = "missing, null or set")]
pub fn nullable<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: D,
) -> std::result::Result<Option<Option<T>>, D::Error> {
    Option::deserialize(field).map(Some)
}
