//! Holds each address to its limits on requests and on wrong room codes and cards.

use std::net::IpAddr;
use std::time::Duration;

use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::limiter::Limiter;
use crate::http::app::App;
use crate::http::extract::{bearer_token, cookie};
use crate::refusal::RequestFault;
use crate::service::Error;
use crate::values::secret::hash;

/// A request that was let in, and that may be trying a code.
pub struct Attempt<'a> {
    limiter: &'a Limiter,
    client: IpAddr,
    code: Option<String>,
    is_sign_in: bool,
}

/// Why a request was not let in, and how long its sender must wait.
pub struct TooMany(RequestFault, Duration);

pub async fn check<'a>(
    app: &App,
    limiter: &'a Limiter,
    client: IpAddr,
    parts: &Parts,
) -> Result<Attempt<'a>, TooMany> {
    if let Err(wait) = admit(app, limiter, client, parts).await {
        return Err(TooMany(RequestFault::TooManyRequests, wait));
    }
    let code = tried_code(parts.uri.path()).filter(|_| parts.method != Method::OPTIONS);
    if let Some(code) = &code
        && let Some(wait) = limiter.wait_to_try(client, code)
        && !Box::pin(has_a_secret(app, code, parts)).await
    {
        let seconds = u32::try_from(wait.as_secs() + 1).unwrap_or(u32::MAX);
        return Err(TooMany(RequestFault::TooManyWrongCodes(seconds), wait));
    }
    Ok(Attempt {
        limiter,
        client,
        code,
        is_sign_in: is_sign_in(parts.uri.path()),
    })
}

impl Attempt<'_> {
    /// Learns from the answer whether the code was right.
    pub fn note(self, response: &Response) {
        let Self {
            limiter,
            client,
            code,
            is_sign_in,
        } = self;
        let new_room = || tried_code(response.headers().get(header::LOCATION)?.to_str().ok()?);
        match (code, response.status()) {
            (Some(code), StatusCode::UNAUTHORIZED) if is_sign_in => {
                limiter.note_wrong_code(client, &code);
            }
            (Some(code), StatusCode::NOT_FOUND) => limiter.note_wrong_code(client, &code),
            (code, StatusCode::OK | StatusCode::CREATED) if !is_sign_in => {
                if let Some(code) = new_room().or(code) {
                    limiter.note_right_code(client, code);
                }
            }
            _ => {}
        }
    }
}

impl IntoResponse for TooMany {
    fn into_response(self) -> Response {
        let Self(fault, wait) = self;
        let mut response = Error::from(fault).into_response();
        response
            .headers_mut()
            .insert(header::RETRY_AFTER, (wait.as_secs() + 1).into());
        response
    }
}

/// A seat draws on its own allowance first, which leaves that of the address to those still joining.
async fn admit(
    app: &App,
    limiter: &Limiter,
    client: IpAddr,
    parts: &Parts,
) -> Result<(), Duration> {
    let seats = &limiter.seats;
    let path = parts.uri.path();
    if path.starts_with("/assets/") && seats.admit_any(client) {
        return Ok(());
    }
    let headers = &parts.headers;
    let token = bearer_token(headers)
        .map(String::from)
        .or_else(|| cookie(headers, "seat"))
        .or_else(|| cookie(headers, "pupil"));
    let Some(token) = token else {
        return limiter.admit(client);
    };
    let hashed = hash(&token);
    if seats.knows(&hashed) {
        return if seats.admit(client, &hashed) {
            Ok(())
        } else {
            limiter.admit(client)
        };
    }

    let admitted = limiter.admit(client);
    let is_at_school = ["/rooms/", "/r/", "/pupil"]
        .iter()
        .any(|start| path.starts_with(start));
    if (is_at_school || admitted.is_err())
        && seats.may_look_up(client)
        && Box::pin(app.service.rooms.is_seat_or_pupil(&token)).await
    {
        seats.learn(hashed);
        return admitted.or_else(|wait| seats.admit(client, &hashed).then_some(()).ok_or(wait));
    }
    admitted
}

/// Whether the request carries a secret of the room or card, and so is no guess at its code.
async fn has_a_secret(app: &App, code: &str, parts: &Parts) -> bool {
    let query = parts.uri.query().unwrap_or_default();
    let in_link = query.strip_prefix("key=").or(query.strip_prefix("pass="));
    if parts.uri.path().starts_with("/c/") {
        let holder = app.service.classes.holder_of(code).await;
        return holder.is_ok_and(|pupil| in_link == Some(&pupil.pass()));
    }
    let secrets = [
        bearer_token(&parts.headers).map(String::from),
        in_link.map(String::from),
        cookie(&parts.headers, "seat"),
        cookie(&parts.headers, "host"),
        cookie(&parts.headers, "player"),
        cookie(&parts.headers, "pupil"),
    ];
    for secret in secrets.iter().flatten() {
        if app.service.rooms.is_known_by(code, secret).await {
            return true;
        }
    }
    false
}

/// The API's sign-in, whose card is in the body.
fn is_sign_in(path: &str) -> bool {
    path.starts_with("/classes/") && path.ends_with("/sessions")
}

/// The code or card that a path tries. All sign-ins count as one code, which is never known.
fn tried_code(path: &str) -> Option<String> {
    if is_sign_in(path) {
        return Some("/sessions".to_owned());
    }
    let rest = ["/rooms/", "/r/", "/c/", "/d/"]
        .iter()
        .find_map(|start| path.strip_prefix(start))?;
    Some(rest.split('/').next()?.to_ascii_uppercase())
}
