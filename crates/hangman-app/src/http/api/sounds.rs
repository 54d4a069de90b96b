//! Recordings of a list's words.

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::list_shapes::Entry;
use crate::http::app::App;
use crate::http::extract::{Path, parse_id, read_body};
use crate::refusal::Thing;
use crate::service::{MOST_SOUND_BYTES, OwnedList, Result};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(put_sound, delete_sound))
        .routes(routes!(get_sound))
}

/// Give an entry a recording
///
/// It is a WAV file of up to 15 seconds and 1 MiB. After a refusal the entry keeps the one that it had.
#[utoipa::path(
    put, path = "/lists/{id}/entries/{entry}/sound", tag = "lists",
    params(("id" = String, Path), ("entry" = String, Path)),
    request_body(content = String, content_type = "audio/wav"),
    security(("token" = [])),
    responses(
        (status = 200, description = "The entry", body = Entry),
        (status = 409, description = "`limit_reached`: an owner has 200 MiB of recordings at most"),
    ),
)]
async fn put_sound(
    State(app): State<App>,
    list: OwnedList,
    Path((_list, entry)): Path<(String, String)>,
    body: Body,
) -> Result<Json<Entry>> {
    let wav = read_body(body, MOST_SOUND_BYTES).await?;
    let saved = app
        .service
        .lists
        .set_sound(&list, parse_id(Thing::Entry, &entry)?, Some(wav))
        .await?;
    Ok(Json(Entry::from(&saved)))
}

/// Remove an entry's recording
#[utoipa::path(
    delete, path = "/lists/{id}/entries/{entry}/sound", tag = "lists",
    params(("id" = String, Path), ("entry" = String, Path)),
    security(("token" = [])),
    responses((status = 204, description = "Removed")),
)]
async fn delete_sound(
    State(app): State<App>,
    list: OwnedList,
    Path((_list, entry)): Path<(String, String)>,
) -> Result<StatusCode> {
    app.service
        .lists
        .set_sound(&list, parse_id(Thing::Entry, &entry)?, None)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Hear a recording
///
/// An entry's or a game's `sound` is its address. It needs no token.
#[utoipa::path(
    get, path = "/sounds/{name}", tag = "lists",
    params(("name" = String, Path)),
    responses((status = 200, description = "The recording", body = String, content_type = "audio/wav")),
)]
async fn get_sound(State(app): State<App>, Path(name): Path<String>) -> Result<impl IntoResponse> {
    let headers = [
        (header::CONTENT_TYPE, "audio/wav"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "private, max-age=86400"),
    ];
    Ok((headers, app.service.lists.sound(&name).await?))
}
