//! Ordinary forms, whose fields are text and may be left empty.

use std::str::FromStr;

use axum::extract::{FromRequest, Request};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::http::extract::{SMALL_BODY, parse_field, read_body, read_form};
use crate::refusal::Field;
use crate::service::{Error, Result};

pub struct Form<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Form<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let body = read_body(request.into_body(), SMALL_BODY).await?;
        read_form(&body).map(Self)
    }
}

/// The query of a link that carries a secret.
#[derive(Deserialize)]
pub struct Link {
    pub key: Option<String>,
}

/// A form's field, unless it was left empty.
pub fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub fn parse_filled<T: FromStr>(field: Field, text: &str) -> Result<Option<T>> {
    parse_field(field, filled(text))
}
