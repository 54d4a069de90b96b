//! The service's errors as HTTP statuses, and as RFC 9457 problems.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::service::{Code, Error};

pub const MEDIA_TYPE: &str = "application/problem+json";

/// A refusal or failure, as RFC 9457 describes.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Problem {
    #[serde(rename = "type")]
    kind: &'static str,
    title: &'static str,
    pub status: u16,
    /// Stable, for programs. Later releases may add codes.
    #[schema(value_type = String, example = "already_guessed")]
    code: Code,
    /// For people.
    pub detail: String,
}

impl From<Error> for Problem {
    /// The cause of a failure goes to the log, and not to the client.
    fn from(error: Error) -> Self {
        let code = error.code();
        let detail = match error {
            Error::Refused(_, detail) => detail,
            Error::Store(cause) => {
                tracing::error!(%cause, "the database failed");
                "the database is not available; try again shortly".to_owned()
            }
        };
        let status = status(code);
        Self {
            kind: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code,
            detail,
        }
    }
}

impl Problem {
    /// A response with this problem's status and headers, around any body.
    pub fn around(&self, body: impl IntoResponse) -> Response {
        let mut response = (status(self.code), body).into_response();
        let header = match self.code {
            Code::Unauthorized => Some((header::WWW_AUTHENTICATE, "Bearer")),
            Code::RateLimited | Code::Unavailable => Some((header::RETRY_AFTER, "1")),
            // The rest of the body is never read, so the connection cannot be used again.
            Code::TooLarge | Code::Timeout => Some((header::CONNECTION, "close")),
            _ => None,
        };
        response
            .headers_mut()
            .extend(header.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let problem = Problem::from(self);
        problem.around(([(header::CONTENT_TYPE, MEDIA_TYPE)], axum::Json(&problem)))
    }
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
        Code::AlreadyGuessed
        | Code::GameOver
        | Code::GameNotOver
        | Code::NoHint
        | Code::NameTaken
        | Code::NotYourTurn
        | Code::NotStarted
        | Code::StaleRound
        | Code::NoMoreWords
        | Code::RoomClosed
        | Code::RoomFull
        | Code::WrongMode => StatusCode::CONFLICT,
    }
}
