//! The teachers of a class.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::paging::{List, PageQuery, Paging};
use crate::http::app::App;
use crate::http::extract::{Input, NoFields, Path, parse_id};
use crate::refusal::Thing;
use crate::service::{OwnedClass, Result};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(invite_colleague, class_teachers))
        .routes(routes!(remove_colleague))
}

#[derive(Serialize, ToSchema)]
struct Invitation {
    /// One colleague joins by it, once, within 14 days.
    url: String,
    /// The end of the link, which `POST /users` takes too.
    code: String,
}

#[derive(Serialize, ToSchema)]
struct Teacher {
    id: String,
    #[schema(required)]
    name: Option<String>,
    is_owner: bool,
}

/// Invite a colleague to the class
#[utoipa::path(
    post, path = "/classes/{code}/teachers", tag = "classes",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 201, description = "The link", body = Invitation),
        (status = 403, description = "Only the class's owner may"),
    ),
)]
async fn invite_colleague(
    State(app): State<App>,
    class: OwnedClass,
    headers: HeaderMap,
    Input(NoFields {}): Input<NoFields>,
) -> Result<impl IntoResponse> {
    let code = app.service.classes.invite_colleague(&class).await?;
    let url = format!(
        "{}/invite/{code}",
        app.shared_url(headers.get(header::HOST))
    );
    Ok((StatusCode::CREATED, Json(Invitation { url, code })))
}

/// List the class's teachers, its owner first
#[utoipa::path(
    get, path = "/classes/{code}/teachers", tag = "classes",
    params(("code" = String, Path), PageQuery),
    security(("token" = [])),
    responses(
        (status = 200, description = "The teachers", body = List<Teacher>),
    ),
)]
async fn class_teachers(
    State(app): State<App>,
    class: OwnedClass,
    paging: Paging,
) -> Result<Json<List<Teacher>>> {
    let teachers = app.service.classes.teachers(&class).await?;
    Ok(paging.cut(teachers.into_iter().map(|own| Teacher {
        id: own.id.to_string(),
        name: own.name,
        is_owner: own.id == class.owner,
    })))
}

/// Remove a colleague
///
/// What she has set stays: the class gets a copy of each list of hers that it uses.
#[utoipa::path(
    delete, path = "/classes/{code}/teachers/{id}", tag = "classes",
    params(("code" = String, Path), ("id" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 204, description = "Removed"),
        (status = 403, description = "A colleague may remove only herself"),
    ),
)]
async fn remove_colleague(
    State(app): State<App>,
    class: OwnedClass,
    Path((_code, id)): Path<(String, String)>,
) -> Result<StatusCode> {
    app.service
        .classes
        .remove_colleague(&class, parse_id(Thing::Player, &id)?)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
