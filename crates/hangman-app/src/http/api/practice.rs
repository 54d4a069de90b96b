//! Practice, on one list or on all that is due today.

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::app::App;
use crate::http::extract::{
    ANSWERS_BODY, DeviceAnswers, Input, NoFields, Path, Query, Receipt, parse_id,
};
use crate::refusal::{Refusal, Thing};
use crate::service::{Caller, Result, Work};
use crate::values::setup::{Direction, Setup};
use crate::wire::Practice;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_practice, next_practice))
        .routes(routes!(get_today, next_today))
        .routes(routes!(take_answers))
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

#[derive(Serialize, ToSchema)]
struct Today {
    /// The words never tried. A day takes only some of them.
    new: usize,
    due: usize,
    learned: usize,
    /// Her days of practice since she last let a day pass with a word due. A pupil's weekends and holidays do not break it.
    streak: usize,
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

/// Count what is to be practised today
///
/// For a player, over the lists that she has begun. For a pupil, over what is set for her.
#[utoipa::path(
    get, path = "/today", tag = "lists",
    security(("token" = [])),
    responses(
        (status = 200, description = "The counts", body = Today),
    ),
)]
async fn get_today(State(app): State<App>, caller: Caller) -> Result<Json<Today>> {
    check_may_see_record(&caller)?;
    let practice = &app.service.practice;
    let work = practice.today(&caller).await?;
    let schedule = practice.schedule(&work).await?;
    Ok(Json(Today {
        new: schedule.new,
        due: schedule.due,
        learned: schedule.learned,
        streak: practice.streak(&work).await?,
    }))
}

/// Practise today's next word
///
/// A pupil gets this week's words first, and then those of earlier weeks that are due. Writing is the proof.
#[utoipa::path(
    post, path = "/today", tag = "lists",
    security(("token" = [])),
    responses(
        (status = 201, description = "The id of a game: the open one, if there is one", body = uuid::Uuid, content_type = "application/json", headers(("Location" = String))),
        (status = 409, description = "`nothing_due`"),
    ),
)]
async fn next_today(
    State(app): State<App>,
    caller: Caller,
    _: Input<NoFields>,
) -> Result<impl IntoResponse> {
    next_game(&app, &app.service.practice.today(&caller).await?).await
}

/// Hand over answers that were given on a device
///
/// The server marks them, and takes each once.
#[utoipa::path(
    post, path = "/today/answers", tag = "lists",
    request_body = DeviceAnswers,
    security(("token" = [])),
    responses(
        (status = 201, description = "What became of them", body = Receipt),
    ),
)]
async fn take_answers(
    State(app): State<App>,
    caller: Caller,
    Input(sent): Input<DeviceAnswers, ANSWERS_BODY>,
) -> Result<impl IntoResponse> {
    let answers = sent.read(app.service.clock().now())?;
    Ok((
        StatusCode::CREATED,
        Json(Receipt::from(
            app.service.practice.take_answers(&caller, &answers).await?,
        )),
    ))
}
