//! Ordinary forms, whose fields are text and may be left empty.

use std::str::FromStr;

use axum::extract::{FromRequest, Request};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::http::extract::{SMALL_BODY, parse_field, read_body, read_form};
use crate::refusal::{Field, Refusal};
use crate::service::{Error, Result};
use crate::values::secret::{is_token, new_token};

pub struct Form<T, const LIMIT: usize = SMALL_BODY>(pub T);

impl<T: DeserializeOwned, S: Sync, const LIMIT: usize> FromRequest<S> for Form<T, LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let body = read_body(request.into_body(), LIMIT).await?;
        read_form(&body).map(Self)
    }
}

/// A form with fields for each of many things, named as `mark-ID` is.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Fields(std::collections::BTreeMap<String, String>);

impl Fields {
    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    /// What was typed for a thing, if the form had that field.
    pub fn of(&self, kind: &str, id: impl std::fmt::Display) -> Option<&str> {
        self.0.get(&format!("{kind}-{id}")).map(String::as_str)
    }

    /// The id and text of each field of a kind that differs from its `was-ID`. So an older tab undoes nothing.
    pub fn changed<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.iter().filter_map(move |(name, text)| {
            let id = name.strip_prefix(kind)?.strip_prefix('-')?;
            (self.of("was", id) != Some(text)).then_some((id, text.as_str()))
        })
    }
}

/// The query of a link that carries a secret.
#[derive(Deserialize)]
pub struct Link {
    pub key: Option<String>,
}

/// A token that is to be made comes with its form, so that sending the form twice makes one.
pub fn form_token(sent: &str) -> String {
    if is_token(sent) {
        sent.to_owned()
    } else {
        new_token()
    }
}

/// Fields as a link's query, without those that are empty or off.
pub fn as_query(fields: &impl Serialize) -> String {
    let all = serde_urlencoded::to_string(fields).unwrap_or_default();
    let set = all
        .split('&')
        .filter(|field| !field.ends_with('=') && !field.ends_with("=false"));
    set.collect::<Vec<_>>().join("&")
}

/// A form's field, unless it was left empty.
pub fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

/// A field that says itself why it is refused, unless it was left empty.
pub fn read_filled<T: FromStr<Err: Into<Refusal>>>(text: &str) -> Result<Option<T>> {
    Ok(filled(text).map(str::parse).transpose()?)
}

pub fn parse_filled<T: FromStr>(field: Field, text: &str) -> Result<Option<T>> {
    parse_field(field, filled(text))
}
