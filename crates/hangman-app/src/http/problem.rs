//! The service's errors as HTTP statuses, and as RFC 9457 problems.
//!
//! An error becomes a response with no body, which carries the error itself. A layer further out
//! knows who is asking, and gives it a body in their shape and words.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::messages::Messages;
use crate::refusal::{Code, Refusal, RequestFault};
use crate::service::Error;

pub const MEDIA_TYPE: &str = "application/problem+json";

/// A refusal or failure, as RFC 9457 describes.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Problem {
    #[serde(rename = "type")]
    kind: &'static str,
    title: &'static str,
    status: u16,
    /// Stable, for programs. Later releases may add codes.
    #[schema(value_type = String, example = "already_guessed")]
    code: Code,
    /// For people.
    detail: String,
}

impl Problem {
    pub fn response(error: &Error) -> Response {
        let status = status(error.code());
        let problem = Self {
            kind: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code: error.code(),
            detail: detail(Messages::english(), error),
        };
        (
            status,
            [(header::CONTENT_TYPE, MEDIA_TYPE)],
            axum::Json(problem),
        )
            .into_response()
    }
}

/// What the client is told. The cause of a database's failure goes only to the log.
pub fn detail(messages: Messages, error: &Error) -> String {
    match (error, error.damaged_column()) {
        (Error::Refused(refusal), _) => messages.refusal(refusal),
        (Error::Store(_), Some(column)) => messages.refusal_damaged(column),
        (Error::Store(_), None) => messages.refusal_database(),
        (Error::Panic, _) => messages.refusal_panic(),
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let code = self.code();
        match code {
            Code::Unavailable if matches!(self, Self::Store(_)) => {
                tracing::error!(cause = %self, "the database failed");
            }
            Code::Unavailable | Code::Internal => {
                tracing::error!(cause = %self, "a request failed");
            }
            _ => {}
        }
        let header = match (code, &self) {
            (Code::Unauthorized, _) => {
                Some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")))
            }
            (_, Self::Refused(Refusal::StoredTooMuch(wait))) => {
                Some((header::RETRY_AFTER, (wait.as_secs() + 1).into()))
            }
            (Code::RateLimited | Code::Unavailable, _) => Some((header::RETRY_AFTER, 1.into())),
            _ => None,
        };
        let mut response = status(code).into_response();
        response.headers_mut().extend(header);
        response.extensions_mut().insert(self);
        response
    }
}

/// If the response carries an error, gives it the status, headers and body that `word` makes of it.
pub fn with_body(mut response: Response, word: impl FnOnce(&Error) -> Response) -> Response {
    let Some(error) = response.extensions_mut().remove::<Error>() else {
        return response;
    };
    let (worded, body) = word(&error).into_parts();
    *response.status_mut() = worded.status;
    response.headers_mut().remove(header::CONTENT_LENGTH);
    response.headers_mut().extend(worded.headers);
    response.map(|_| body)
}

pub async fn wrong_method() -> Error {
    RequestFault::WrongMethod.into()
}

pub async fn nothing_here() -> Error {
    RequestFault::NothingHere.into()
}

pub fn status(code: Code) -> StatusCode {
    match code {
        Code::InvalidGuess | Code::InvalidRequest => StatusCode::BAD_REQUEST,
        Code::Unauthorized => StatusCode::UNAUTHORIZED,
        Code::Forbidden => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        Code::Timeout => StatusCode::REQUEST_TIMEOUT,
        Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Code::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        Code::AlreadyGuessed
        | Code::GameOver
        | Code::GameNotOver
        | Code::NoHint
        | Code::NameTaken
        | Code::NotYourTurn
        | Code::NotStarted
        | Code::StaleRound
        | Code::StaleMove
        | Code::NothingDue
        | Code::TestClosed
        | Code::LimitReached
        | Code::NoMoreWords
        | Code::RoomClosed
        | Code::RoomFull
        | Code::WrongMode => StatusCode::CONFLICT,
    }
}
