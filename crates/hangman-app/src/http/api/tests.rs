//! A pupil's tests.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::paging::{LARGEST_LIMIT, List, PageQuery, Paging};
use crate::http::app::App;
use crate::http::extract::{Input, Path, parse_id};
use crate::refusal::{Refusal, Thing};
use crate::service::{self, Caller, Result, SignedIn, TestHeading};
use crate::values::voice::sound_path;
use crate::wire::SlipName;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(own_tests))
        .routes(routes!(get_test))
        .routes(routes!(answer_question))
}

#[derive(Serialize, ToSchema)]
struct TestSummary {
    id: String,
    title: String,
    is_open: bool,
}

#[derive(Serialize, ToSchema)]
struct Test {
    id: String,
    title: String,
    is_open: bool,
    questions: Vec<Question>,
    /// Null until it has closed.
    #[schema(required)]
    right: Option<usize>,
    of: usize,
}

#[derive(Serialize, ToSchema)]
struct Question {
    id: String,
    #[schema(required)]
    clue: Option<String>,
    /// It has a gap for the word.
    #[schema(required)]
    sentence: Option<String>,
    #[schema(required)]
    picture: Option<String>,
    #[schema(required)]
    sound: Option<String>,
    #[schema(required)]
    written: Option<String>,
    /// This and the next two come once the test has closed, unless the word is in another that is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    is_right: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    slips: Option<Vec<SlipName>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TestAnswer {
    /// An empty one takes her answer back.
    written: String,
}

impl From<service::Question> for Question {
    fn from(question: service::Question) -> Self {
        Self {
            id: question.id.to_string(),
            clue: question.clue,
            sentence: question.sentence,
            picture: question.picture,
            sound: question.sound.as_deref().map(sound_path),
            written: question.written,
            is_right: question.mark.as_ref().map(|mark| mark.is_right),
            slips: question.mark.as_ref().map(|mark| SlipName::all(mark.slips)),
            answer: question.mark.map(|mark| mark.expected),
        }
    }
}

/// A player has no tests.
fn pupil(caller: &Caller) -> Result<&SignedIn> {
    match caller {
        Caller::Pupil(signed_in) => Ok(signed_in),
        Caller::Player(_) => Err(Thing::Test.into()),
        _ => Err(Refusal::Unauthorized.into()),
    }
}

/// List a pupil's tests that have opened, newest first
#[utoipa::path(
    get, path = "/tests", tag = "classes",
    params(PageQuery),
    security(("token" = [])),
    responses(
        (status = 200, description = "Her tests. A player has none", body = List<TestSummary>),
    ),
)]
async fn own_tests(
    State(app): State<App>,
    caller: Caller,
    paging: Paging<LARGEST_LIMIT>,
) -> Result<Json<List<TestSummary>>> {
    let tests = match caller {
        Caller::Player(_) => Vec::new(),
        _ => app.service.classes.tests_of(&pupil(&caller)?.pupil).await?,
    };
    let summary = |TestHeading { id, title, is_open }| TestSummary {
        id: id.to_string(),
        title,
        is_open,
    };
    Ok(paging.cut(tests.into_iter().map(summary)))
}

/// Read a pupil's sheet
#[utoipa::path(
    get, path = "/tests/{id}", tag = "classes",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 200, description = "Her answers, and once it has closed her marks", body = Test),
    ),
)]
async fn get_test(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Test>> {
    let sheet = app
        .service
        .classes
        .sheet(pupil(&caller)?, parse_id(Thing::Test, &id)?)
        .await?;
    Ok(Json(Test {
        id: sheet.heading.id.to_string(),
        title: sheet.heading.title,
        is_open: sheet.heading.is_open,
        right: sheet.right,
        of: sheet.questions.len(),
        questions: sheet.questions.into_iter().map(Question::from).collect(),
    }))
}

/// Answer a question, or change the answer
#[utoipa::path(
    put, path = "/tests/{id}/answers/{question}", tag = "classes",
    params(("id" = String, Path), ("question" = String, Path)),
    request_body = TestAnswer,
    security(("token" = [])),
    responses(
        (status = 204, description = "Saved"),
        (status = 409, description = "`test_closed`"),
    ),
)]
async fn answer_question(
    State(app): State<App>,
    caller: Caller,
    Path((id, question)): Path<(String, String)>,
    Input(answer): Input<TestAnswer>,
) -> Result<StatusCode> {
    let pupil = &pupil(&caller)?.pupil;
    let answers = [(parse_id(Thing::Entry, &question)?, answer.written.as_str())];
    app.service
        .classes
        .answer(pupil, parse_id(Thing::Test, &id)?, &answers)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
