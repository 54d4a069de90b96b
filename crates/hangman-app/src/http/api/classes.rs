//! Classes, their pupils and their progress.

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::class_shapes::{
    Class, ClassChange, NewClass, NewPupil, NewSession, Pupil, PupilChange, PupilProgress,
};
use super::format::{Format, InFormat};
use super::paging::{LARGEST_LIMIT, List, PageQuery, Paging};
use super::players::Credentials;
use crate::export;
use crate::http::app::App;
use crate::http::download::{self, XLSX};
use crate::http::extract::{Input, Path, Query, ROLL_BODY, parse_id, parse_locale, parse_names};
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{self, Caller, OwnedClass, Result};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_class, own_classes))
        .routes(routes!(get_class, change_class, delete_class))
        .routes(routes!(add_pupil))
        .routes(routes!(change_pupil, remove_pupil))
        .routes(routes!(sign_in))
        .routes(routes!(class_progress))
}

/// Make a class
#[utoipa::path(
    post, path = "/classes", tag = "classes",
    request_body = NewClass,
    security(("token" = [])),
    responses(
        (status = 201, description = "The class, with each pupil's card", body = Class),
        (status = 403, description = "On this server only invited teachers may"),
(status = 409, description = "`name_taken`; or `limit_reached`: a player has 50 classes at most"),
    ),
)]
async fn create_class(
    State(app): State<App>,
    caller: Caller,
    Input(new): Input<NewClass, ROLL_BODY>,
) -> Result<impl IntoResponse> {
    let owner = caller.player()?;
    let names = parse_names(new.pupils.iter().map(String::as_str))?;
    let roll: Vec<_> = names.into_iter().map(Into::into).collect();
    let class = app
        .service
        .classes
        .create(owner, &new.name.parse()?, &roll)
        .await?;
    let location = [(header::LOCATION, format!("/classes/{}", class.code))];
    Ok((
        StatusCode::CREATED,
        location,
        Json(with_pupils(&app, &class).await?),
    ))
}

async fn with_pupils(app: &App, class: &OwnedClass) -> Result<Class> {
    Ok(Class::new(class, app.service.classes.pupils(class).await?))
}

/// List the caller's classes, oldest first
#[utoipa::path(
    get, path = "/classes", tag = "classes",
    params(PageQuery),
    security(("token" = [])),
    responses(
        (status = 200, description = "The classes", body = List<Class>),
    ),
)]
async fn own_classes(
    State(app): State<App>,
    caller: Caller,
    paging: Paging,
) -> Result<Json<List<Class>>> {
    let mut classes = Vec::new();
    for class in app.service.classes.all(caller.player()?).await? {
        classes.push(with_pupils(&app, &class).await?);
    }
    Ok(paging.cut(classes))
}

/// Read a class
#[utoipa::path(
    get, path = "/classes/{code}", tag = "classes",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 200, description = "The class", body = Class),
    ),
)]
async fn get_class(State(app): State<App>, class: OwnedClass) -> Result<Json<Class>> {
    with_pupils(&app, &class).await.map(Json)
}

/// Change a class's name or keyboard, or archive it
#[utoipa::path(
    patch, path = "/classes/{code}", tag = "classes",
    params(("code" = String, Path)),
    request_body = Option<ClassChange>,
    security(("token" = [])),
    responses(
        (status = 200, description = "The class", body = Class),
    ),
)]
async fn change_class(
    State(app): State<App>,
    mut class: OwnedClass,
    Input(change): Input<ClassChange>,
) -> Result<Json<Class>> {
    if let Some(is_archived) = change.archived {
        app.service
            .classes
            .set_archived(&mut class, is_archived)
            .await?;
    }
    if let Some(name) = change.name {
        app.service
            .classes
            .rename(&mut class, name.parse()?)
            .await?;
    }
    if let Some(has_keyboard) = change.keyboard {
        app.service
            .classes
            .set_keyboard(&mut class, has_keyboard)
            .await?;
    }
    with_pupils(&app, &class).await.map(Json)
}

/// Erase a class, with its pupils, its rooms and all that they did
#[utoipa::path(
    delete, path = "/classes/{code}", tag = "classes",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 204, description = "Erased"),
        (status = 403, description = "Only its owner may"),
    ),
)]
async fn delete_class(State(app): State<App>, class: OwnedClass) -> Result<StatusCode> {
    app.service.classes.delete(&class).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Add a pupil
#[utoipa::path(
    post, path = "/classes/{code}/pupils", tag = "classes",
    params(("code" = String, Path)),
    request_body = NewPupil,
    security(("token" = [])),
    responses(
        (status = 201, description = "The pupil, with her card", body = Pupil),
        (status = 409, description = "`name_taken`"),
    ),
)]
async fn add_pupil(
    State(app): State<App>,
    class: OwnedClass,
    Input(new): Input<NewPupil>,
) -> Result<impl IntoResponse> {
    let new = service::NewPupil {
        name: new.name.parse()?,
        group: new.group.as_deref().map(str::parse).transpose()?,
    };
    let mut added = app.service.classes.add_pupils(&class, &[new]).await?;
    Ok((StatusCode::CREATED, Json(added.pop().map(Pupil::from))))
}

/// Change a pupil's name, group, card or help
#[utoipa::path(
    patch, path = "/classes/{code}/pupils/{id}", tag = "classes",
    params(("code" = String, Path), ("id" = String, Path)),
    request_body = Option<PupilChange>,
    security(("token" = [])),
    responses(
        (status = 200, description = "The pupil", body = Pupil),
        (status = 409, description = "`name_taken`"),
    ),
)]
async fn change_pupil(
    State(app): State<App>,
    class: OwnedClass,
    Path((_code, id)): Path<(String, String)>,
    Input(change): Input<PupilChange>,
) -> Result<Json<Pupil>> {
    let change = service::PupilChange {
        name: change.name.as_deref().map(str::parse).transpose()?,
        has_new_card: change.new_card == Some(true),
        extra_lives: change.extra_lives,
        first_letter: change.first_letter,
        free_hints: change.free_hints,
        group: change
            .group
            .map(|group| group.as_deref().map(str::parse).transpose())
            .transpose()?,
        locale: change
            .language
            .map(|tag| parse_locale(tag.as_deref()))
            .transpose()?,
    };
    let pupil = app
        .service
        .classes
        .change_pupil(&class, parse_id(Thing::Pupil, &id)?, &change)
        .await?;
    Ok(Json(pupil.into()))
}

/// Erase a pupil, with all that she did
#[utoipa::path(
    delete, path = "/classes/{code}/pupils/{id}", tag = "classes",
    params(("code" = String, Path), ("id" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 204, description = "Erased"),
    ),
)]
async fn remove_pupil(
    State(app): State<App>,
    class: OwnedClass,
    Path((_code, id)): Path<(String, String)>,
) -> Result<StatusCode> {
    app.service
        .classes
        .remove_pupil(&class, parse_id(Thing::Pupil, &id)?)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Sign a pupil in with her card
///
/// Her token is her seat in the class's rooms, and opens her practice. Wrong cards are limited as wrong room codes are.
#[utoipa::path(
    post, path = "/classes/{code}/sessions", tag = "classes",
    params(("code" = String, Path)),
    request_body = NewSession,
    responses(
        (status = 201, description = "Her name and a token", body = Credentials),
        (status = 401, description = "That is no card of this class"),
    ),
)]
async fn sign_in(
    State(app): State<App>,
    Path(code): Path<String>,
    Input(new): Input<NewSession>,
) -> Result<impl IntoResponse> {
    let (pupil, token) = app.service.classes.sign_in_to(&code, &new.card).await?;
    Ok((
        StatusCode::CREATED,
        Json(Credentials {
            name: pupil.name.to_string(),
            token,
        }),
    ))
}

/// Read a class's progress
///
/// CSV has a row for each pupil and each of her assignments and rooms. The workbook has those rows too, after the markbook and the hardest words.
#[utoipa::path(
    get, path = "/classes/{code}/progress", tag = "classes",
    params(("code" = String, Path), InFormat, PageQuery),
    security(("token" = [])),
    responses(
        (status = 200, description = "The pupils. Without `limit` a page holds them all", content((List<PupilProgress> = "application/json"), (String = "text/csv"), (String = XLSX))),
    ),
)]
async fn class_progress(
    State(app): State<App>,
    class: OwnedClass,
    Query(query): Query<InFormat>,
    paging: Paging<LARGEST_LIMIT>,
) -> Result<Response> {
    let progress = app.service.classes.progress(&class).await?;
    let (messages, zone) = (Messages::english(), app.service.clock().zone());
    Ok(match query.format {
        Format::Json => {
            let pupils = progress
                .pupils
                .iter()
                .map(|record| PupilProgress::new(record, &progress));
            paging.cut(pupils).into_response()
        }
        Format::Csv => download::csv(&class.name, export::progress(messages, &zone, &progress)),
        Format::Xlsx => download::xlsx(
            &class.name,
            app.service
                .work(move || export::progress_workbook(messages, &zone, &progress))
                .await?,
        ),
    })
}
