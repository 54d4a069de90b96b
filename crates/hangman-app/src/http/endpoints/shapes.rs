//! Cloud Endpoints' conventions: integers are strings, and an empty list is left out.

use axum::Json;
use axum::extract::{FromRequest, Request};
use axum::response::{IntoResponse, Response};
use hangman_core::{Board, Cell, Outcome, Status};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::extract::{Input, read_form};
use crate::http::problem;
use crate::messages::Messages;
use crate::refusal::{Code, RequestFault};
use crate::service::{Error, Result, StoredGame};

/// They come in the query or the body, and the body wins. Each route heeds its own.
#[derive(Deserialize, ToSchema)]
#[schema(as = EndpointsParameters)]
pub struct Parameters {
    user_name: Option<String>,
    email: Option<String>,
    email_address: Option<String>,
    guess: Option<String>,
    #[schema(ignore)]
    number_of_results: Option<serde_json::Value>,
}

impl<S: Sync> FromRequest<S> for Parameters {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let query: Self = read_form(request.uri().query().unwrap_or_default().as_bytes())?;
        let Input::<Self>(body) = Input::from_request(request, state).await?;
        Ok(Self {
            user_name: body.user_name.or(query.user_name),
            email: body.email.or(body.email_address).or(query.email),
            email_address: query.email_address,
            guess: body.guess.or(query.guess),
            number_of_results: body.number_of_results.or(query.number_of_results),
        })
    }
}

impl Parameters {
    pub fn user_name(&self) -> Result<&str> {
        self.user_name
            .as_deref()
            .ok_or_else(|| RequestFault::Missing("user_name").into())
    }

    pub fn guess(&self) -> Result<&str> {
        self.guess
            .as_deref()
            .ok_or_else(|| RequestFault::Missing("guess").into())
    }

    pub fn email(&self) -> Option<&str> {
        self.email
            .as_deref()
            .or(self.email_address.as_deref())
            .filter(|address| !address.is_empty())
    }

    pub fn number_of_results(&self) -> Result<Option<usize>> {
        let Some(value) = &self.number_of_results else {
            return Ok(None);
        };
        let number = value
            .as_i64()
            .or_else(|| value.as_str()?.parse().ok())
            .and_then(|number| usize::try_from(number).ok());
        let number = number.ok_or(RequestFault::NumberOfResults)?;
        Ok((number > 0).then_some(number))
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = EndpointsMessage)]
pub struct Message {
    pub message: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EndpointsGame)]
pub struct Form {
    urlsafe_key: Uuid,
    attempts_remaining: String,
    a_key: Uuid,
    b_status: String,
    #[schema(example = "c_ c_ _ ")]
    c_spaces: String,
    d_guesses: String,
}

impl Form {
    pub fn new(key: Uuid, board: &Board) -> Self {
        let cells = board.cells().map(|cell| match cell {
            Cell::Hidden => "_ ",
            Cell::Sign(" ") => "  ",
            Cell::Letter(text) | Cell::Sign(text) => text,
        });
        let misses = board
            .turns()
            .iter()
            .filter(|turn| turn.outcome() == Outcome::Miss);
        Self {
            urlsafe_key: key,
            attempts_remaining: board.lives_left().to_string(),
            a_key: key,
            b_status: match board.status() {
                Status::InProgress => format!(
                    "Keep guessing, you have {} guesses left.",
                    board.lives_left()
                ),
                Status::Won => "Game over, you win!".to_owned(),
                Status::Lost => "Game over, try again!".to_owned(),
            },
            c_spaces: cells.collect(),
            d_guesses: misses.fold("Guessed: ".to_owned(), |text, turn| {
                text + &board.rules().language().lower(turn.text()) + " "
            }),
        }
    }
}

impl From<&StoredGame> for Form {
    fn from(stored: &StoredGame) -> Self {
        Self::new(stored.key, &stored.game.board())
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = EndpointsGames)]
pub struct Games {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<Form>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EndpointsMove)]
pub struct PastForm {
    #[serde(flatten)]
    pub form: Form,
    pub guess: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EndpointsHistory)]
pub struct History {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub history: Vec<PastForm>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EndpointsScores)]
pub struct Items {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    items: Vec<Item>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EndpointsScore)]
struct Item {
    user_name: String,
    score: String,
}

impl FromIterator<(String, i64)> for Items {
    fn from_iter<I: IntoIterator<Item = (String, i64)>>(scores: I) -> Self {
        Self {
            items: scores
                .into_iter()
                .map(|(user_name, score)| Item {
                    user_name,
                    score: score.to_string(),
                })
                .collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = EndpointsError)]
pub struct Failure {
    #[schema(inline)]
    error: Details,
}

#[derive(Serialize, ToSchema)]
struct Details {
    code: u16,
    message: String,
    #[schema(inline)]
    errors: Vec<Cause>,
}

#[derive(Serialize, ToSchema)]
struct Cause {
    domain: &'static str,
    reason: &'static str,
    message: String,
}

/// An error in these routes' own shape.
pub fn failure(error: &Error) -> Response {
    let status = problem::status(match error.code() {
        Code::AlreadyGuessed | Code::GameOver => Code::InvalidRequest,
        code => code,
    });
    let reason = match status.as_u16() {
        401 => "unauthorized",
        403 => "forbidden",
        404 => "notFound",
        409 => "conflict",
        429 => "rateLimitExceeded",
        500 | 503 => "backendError",
        _ => "badRequest",
    };
    let message = problem::detail(Messages::english(), error);
    let errors = vec![Cause {
        domain: "global",
        reason,
        message: message.clone(),
    }];
    let error = Details {
        code: status.as_u16(),
        message,
        errors,
    };
    (status, Json(Failure { error })).into_response()
}
