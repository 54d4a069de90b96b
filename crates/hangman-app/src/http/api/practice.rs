//! Practice on a list.

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::app::App;
use crate::http::extract::{Input, Path, Query, parse_id};
use crate::refusal::{Refusal, Thing};
use crate::service::{Caller, Result, Work};
use crate::values::setup::{Direction, Setup};
use crate::wire::Practice;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_practice, next_practice))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct InDirection {
    /// Each direction has its own schedule.
    #[param(inline, nullable = false)]
    direction: Option<Direction>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewPractice {
    /// Makes writing the proof. A new word is then shown in `study`, played as Hangman, and written in the same sitting.
    write: Option<bool>,
    direction: Option<Direction>,
}

async fn work_on<'a>(
    app: &App,
    caller: &'a Caller,
    id: &str,
    write: bool,
    direction: Option<Direction>,
) -> Result<Work<'a>> {
    let practice = &app.service.practice;
    let list = practice.list(caller, parse_id(Thing::List, id)?).await?;
    practice
        .on_list(
            caller,
            &list,
            Setup {
                write,
                direction: direction.unwrap_or_default(),
                ..Setup::default()
            },
        )
        .await
}

/// Anyone at a class's device could have tapped the name.
fn check_may_see_record(caller: &Caller) -> Result<()> {
    match caller {
        Caller::Pupil(own) if own.is_tapped() => Err(Refusal::TappedName.into()),
        _ => Ok(()),
    }
}

async fn next_game(app: &App, work: &Work<'_>) -> Result<impl IntoResponse + use<>> {
    let key = app.service.practice.next(work).await?.0.key;
    Ok((
        StatusCode::CREATED,
        [(header::LOCATION, format!("/games/{key}"))],
        Json(key),
    ))
}

/// Count the caller's new, due and learned words
///
/// For the list's owner, and for the pupils for whom it is set.
#[utoipa::path(
    get, path = "/lists/{id}/practice", tag = "lists",
    params(("id" = String, Path), InDirection),
    security(("token" = [])),
    responses(
        (status = 200, description = "The counts", body = Practice),
        (status = 409, description = "`nothing_due`: the teacher holds this practice back"),
    ),
)]
async fn get_practice(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Query(query): Query<InDirection>,
) -> Result<Json<Practice>> {
    check_may_see_record(&caller)?;
    let work = work_on(&app, &caller, &id, false, query.direction).await?;
    Ok(Json(Practice::from(
        &app.service.practice.schedule(&work).await?,
    )))
}

/// Practise the next word
///
/// A new word is played as Hangman. One that has been solved is spelt `in_order`, or with `write` it is written.
#[utoipa::path(
    post, path = "/lists/{id}/practice", tag = "lists",
    params(("id" = String, Path)),
    request_body = Option<NewPractice>,
    security(("token" = [])),
    responses(
        (status = 201, description = "The id of a game: the open one, if there is one", body = uuid::Uuid, content_type = "application/json", headers(("Location" = String))),
        (status = 409, description = "`nothing_due`"),
    ),
)]
async fn next_practice(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Input(new): Input<NewPractice>,
) -> Result<impl IntoResponse> {
    next_game(
        &app,
        &work_on(&app, &caller, &id, new.write == Some(true), new.direction).await?,
    )
    .await
}
