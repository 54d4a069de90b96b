//! What is set for a class.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::paging::{LARGEST_LIMIT, List, PageQuery, Paging};
use crate::http::app::App;
use crate::http::extract::{Input, LIST_BODY, Path, nullable, parse_id};
use crate::refusal::Thing;
use crate::service::{self, Caller, OwnedClass, Result, Times};
use crate::values::setup::Direction;
use crate::values::title::Title;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_assignment, class_assignments))
        .routes(routes!(change_assignment, delete_assignment))
        .routes(routes!(hand_in))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewAssignment {
    list_id: String,
    /// Pupils see it. Unless set, it is the category's name or the list's title.
    #[schema(min_length = 1, max_length = 100)]
    title: Option<String>,
    /// Unless set, it is for everyone.
    #[schema(min_length = 1, max_length = 100)]
    group: Option<String>,
    /// A part of the list.
    category: Option<String>,
    direction: Option<Direction>,
    /// Now, unless set.
    #[schema(value_type = Option<String>, format = DateTime)]
    opens: Option<Timestamp>,
    /// From then on, only the words that a pupil has tried still come back.
    #[schema(value_type = Option<String>, format = DateTime)]
    due: Option<Timestamp>,
    #[schema(value_type = Option<String>, format = DateTime)]
    test_opens: Option<Timestamp>,
    /// Without it, the test stays open until it is set.
    #[schema(value_type = Option<String>, format = DateTime)]
    test_closes: Option<Timestamp>,
}

/// A null removes a time.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[expect(clippy::option_option, reason = "missing, null or set")]
struct AssignmentChange {
    #[schema(min_length = 1, max_length = 100)]
    title: Option<String>,
    #[schema(value_type = Option<String>, format = DateTime)]
    opens: Option<Timestamp>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>, format = DateTime)]
    due: Option<Option<Timestamp>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>, format = DateTime)]
    test_opens: Option<Option<Timestamp>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>, format = DateTime)]
    test_closes: Option<Option<Timestamp>>,
}

#[derive(Serialize, ToSchema)]
struct Assignment {
    /// Its test has the same.
    id: String,
    list_id: String,
    title: String,
    #[schema(required)]
    group: Option<String>,
    #[schema(required)]
    category: Option<String>,
    direction: Direction,
    #[schema(value_type = String, format = DateTime)]
    opens: Timestamp,
    #[schema(value_type = Option<String>, format = DateTime, required)]
    due: Option<Timestamp>,
    #[schema(value_type = Option<String>, format = DateTime, required)]
    test_opens: Option<Timestamp>,
    #[schema(value_type = Option<String>, format = DateTime, required)]
    test_closes: Option<Timestamp>,
}

impl From<service::Assignment> for Assignment {
    fn from(own: service::Assignment) -> Self {
        let Times {
            opens,
            due,
            test_opens,
            test_closes,
        } = own.times;
        Self {
            id: own.id.to_string(),
            list_id: own.list.to_string(),
            title: own.title,
            group: own.group,
            category: own.category,
            direction: own.direction,
            opens,
            due,
            test_opens,
            test_closes,
        }
    }
}

/// Set a list for a class or a group
#[utoipa::path(
    post, path = "/classes/{code}/assignments", tag = "classes",
    params(("code" = String, Path)),
    request_body = NewAssignment,
    security(("token" = [])),
    responses(
        (status = 201, description = "The assignment. Sending the same again, with the same times, gives the same one", body = Assignment),
        (status = 409, description = "`limit_reached`: a class has 1,000 assignments at most"),
    ),
)]
async fn create_assignment(
    State(app): State<App>,
    caller: Caller,
    class: OwnedClass,
    Input(new): Input<NewAssignment>,
) -> Result<impl IntoResponse> {
    let service = &app.service;
    let NewAssignment {
        due,
        test_opens,
        test_closes,
        ..
    } = new;
    let opens = new
        .opens
        .unwrap_or_else(|| due.into_iter().fold(service.clock().now(), Timestamp::min));
    let new = service::NewAssignment {
        list: service
            .lists
            .get(caller.player()?, parse_id(Thing::List, &new.list_id)?)
            .await?,
        title: new.title.as_deref().map(str::parse).transpose()?,
        group: new.group.as_deref().map(str::parse).transpose()?,
        category: new.category,
        direction: new.direction.unwrap_or_default(),
        times: Times {
            opens,
            due,
            test_opens,
            test_closes,
        },
        has_voice: false,
    };
    let mut set = service.classes.assign(&class, &[new]).await?;
    Ok((StatusCode::CREATED, Json(set.pop().map(Assignment::from))))
}

/// List a class's assignments, in the order in which they open
#[utoipa::path(
    get, path = "/classes/{code}/assignments", tag = "classes",
    params(("code" = String, Path), PageQuery),
    security(("token" = [])),
    responses(
        (status = 200, description = "The assignments", body = List<Assignment>),
    ),
)]
async fn class_assignments(
    State(app): State<App>,
    class: OwnedClass,
    paging: Paging<LARGEST_LIMIT>,
) -> Result<Json<List<Assignment>>> {
    Ok(paging.cut(
        app.service
            .classes
            .assignments(&class)
            .await?
            .into_iter()
            .map(Assignment::from),
    ))
}

/// Change an assignment's title or times
#[utoipa::path(
    patch, path = "/classes/{code}/assignments/{id}", tag = "classes",
    params(("code" = String, Path), ("id" = String, Path)),
    request_body = Option<AssignmentChange>,
    security(("token" = [])),
    responses(
        (status = 200, description = "The assignment", body = Assignment),
    ),
)]
async fn change_assignment(
    State(app): State<App>,
    class: OwnedClass,
    Path((_code, id)): Path<(String, String)>,
    Input(change): Input<AssignmentChange>,
) -> Result<Json<Assignment>> {
    let id = parse_id(Thing::Assignment, &id)?;
    let title: Option<Title> = change.title.as_deref().map(str::parse).transpose()?;
    let apply = |own: &mut service::Assignment| {
        if own.id != id {
            return;
        }
        if let Some(title) = &title {
            title.as_str().clone_into(&mut own.title);
        }
        own.times = Times {
            opens: change.opens.unwrap_or(own.times.opens),
            due: change.due.unwrap_or(own.times.due),
            test_opens: change.test_opens.unwrap_or(own.times.test_opens),
            test_closes: change.test_closes.unwrap_or(own.times.test_closes),
        };
    };
    let all = app
        .service
        .classes
        .change_assignments(&class, apply)
        .await?;
    Ok(Json(
        all.into_iter()
            .find(|own| own.id == id)
            .ok_or(Thing::Assignment)?
            .into(),
    ))
}

/// Delete an assignment
///
/// What pupils have practised stays. Its test is erased.
#[utoipa::path(
    delete, path = "/classes/{code}/assignments/{id}", tag = "classes",
    params(("code" = String, Path), ("id" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 204, description = "Deleted"),
    ),
)]
async fn delete_assignment(
    State(app): State<App>,
    class: OwnedClass,
    Path((_code, id)): Path<(String, String)>,
) -> Result<StatusCode> {
    app.service
        .classes
        .delete_assignment(&class, parse_id(Thing::Assignment, &id)?)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct HandIns {
    /// Any text that holds codes. Line breaks and quoting do no harm.
    text: String,
    /// For names that were `unmatched`: the id of the pupil whom each means.
    #[serde(default)]
    pupils: std::collections::HashMap<String, String>,
}

#[derive(Serialize, ToSchema)]
struct HandInReceipt {
    /// Answers that are new.
    taken: usize,
    /// Answers that had been handed in before.
    known: usize,
    /// Names that fit no pupil, or two.
    unmatched: Vec<String>,
    /// A sentence for each code that is damaged, or is not this class's.
    refused: Vec<String>,
}

/// Take the hand-in codes of work that was done at home
#[utoipa::path(
    post, path = "/classes/{code}/hand-ins", tag = "classes",
    params(("code" = String, Path)),
    request_body = HandIns,
    security(("token" = [])),
    responses(
        (status = 201, description = "What became of them", body = HandInReceipt),
    ),
)]
async fn hand_in(
    State(app): State<App>,
    class: OwnedClass,
    Input(sent): Input<HandIns, LIST_BODY>,
) -> Result<impl IntoResponse> {
    let outcome = match app
        .service
        .classes
        .hand_in(&class, &sent.text, |code| {
            sent.pupils.get(&code.name)?.parse().ok()
        })
        .await
    {
        // Any number of codes may be none.
        Err(service::Error::Refused(crate::refusal::Refusal::School(
            crate::refusal::SchoolFault::NoCode,
        ))) => service::HandedIn::default(),
        outcome => outcome?,
    };
    let t = crate::messages::Messages::english();
    let damaged = outcome.damaged.iter().map(|code| t.damaged_code(code));
    let receipt = HandInReceipt {
        taken: outcome.taken,
        known: outcome.known,
        refused: damaged
            .chain(outcome.foreign.iter().map(|name| t.hand_in_foreign(name)))
            .collect(),
        unmatched: outcome
            .unmatched
            .into_iter()
            .map(|code| code.name)
            .collect(),
    };
    Ok((StatusCode::CREATED, Json(receipt)))
}
