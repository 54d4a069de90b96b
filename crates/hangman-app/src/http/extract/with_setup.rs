//! A JSON body that has the fields of a [`Setup`] beside its own.

use std::sync::LazyLock;

use axum::extract::{FromRequest, Request};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::input::{SMALL_BODY, invalid_json, read_body, read_json};
use crate::service::{Error, Result};
use crate::values::setup::Setup;

static SETUP_FIELDS: LazyLock<Vec<String>> = LazyLock::new(field_names::<Setup>);

/// Serde's `flatten` would lose the refusal of unknown fields, and the name of a field with a bad value.
pub struct WithSetup<T, const LIMIT: usize = SMALL_BODY>(pub T, pub Setup);

/// `T` must refuse unknown fields.
impl<T: DeserializeOwned + ToSchema, S: Sync, const LIMIT: usize> FromRequest<S>
    for WithSetup<T, LIMIT>
{
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let fields: Map<String, Value> = read_json(&read_body(request.into_body(), LIMIT).await?)?;
        let (mut setup, own): (Map<_, _>, Map<_, _>) = fields
            .into_iter()
            .partition(|(name, _)| SETUP_FIELDS.contains(name));
        setup.retain(|_, value| !value.is_null());
        let own = serde_path_to_error::deserialize(own).map_err(|error| {
            // The names that serde offers are only those of `T`.
            let is_unknown = !field_names::<T>().contains(&error.path().to_string());
            let others = SETUP_FIELDS
                .iter()
                .filter(|_| is_unknown)
                .map(|name| format!(", `{name}`"));
            invalid_json(&(error.to_string() + &others.collect::<String>()))
        })?;
        let setup = serde_path_to_error::deserialize(setup)
            .map_err(|error| invalid_json(&error.to_string()))?;
        Ok(Self(own, setup))
    }
}

fn field_names<T: PartialSchema>() -> Vec<String> {
    match T::schema() {
        RefOr::T(Schema::Object(object)) => object.properties.into_keys().collect(),
        _ => Vec::new(),
    }
}
