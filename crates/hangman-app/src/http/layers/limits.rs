//! Holds each address to its limits on requests and on wrong room codes.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Extension, Request, State};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::limiter::{Limiter, client_address};
use crate::http::app::App;
use crate::http::connection::Peer;
use crate::http::extract::{bearer_token, cookie};
use crate::refusal::RequestFault;
use crate::service::Error;

pub async fn enforce(
    State((app, limiter)): State<(App, Arc<Limiter>)>,
    Extension(Peer(peer)): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let (parts, body) = request.into_parts();
    let client = client_address(peer, &parts.headers, &app.config.trusted_proxies);
    if let Err(wait) = limiter.admit(client) {
        return too_many(RequestFault::TooManyRequests, wait);
    }
    let code = room_code(parts.uri.path()).filter(|_| parts.method != Method::OPTIONS);
    if let Some(code) = &code
        && let Some(wait) = limiter.wait_to_try(client, code)
        && !knows_the_room(&app, code, &parts).await
    {
        return too_many(RequestFault::TooManyWrongCodes, wait);
    }

    let response = next.run(Request::from_parts(parts, body)).await;
    let new_room = || room_code(response.headers().get(header::LOCATION)?.to_str().ok()?);
    match (code, response.status()) {
        (Some(code), StatusCode::NOT_FOUND) => limiter.note_wrong_code(client, &code),
        (code, StatusCode::OK | StatusCode::CREATED) => {
            if let Some(code) = new_room().or(code) {
                limiter.note_right_code(client, code);
            }
        }
        _ => {}
    }
    response
}

/// Whether the request carries a secret of the room, and so is no guess at its code.
async fn knows_the_room(app: &App, code: &str, parts: &Parts) -> bool {
    let query = parts.uri.query().unwrap_or_default();
    let in_link = query.strip_prefix("key=").or(query.strip_prefix("pass="));
    let secrets = [
        bearer_token(&parts.headers).map(String::from),
        in_link.map(String::from),
        cookie(&parts.headers, "seat"),
        cookie(&parts.headers, "host"),
    ];
    for secret in secrets.iter().flatten() {
        if app.service.rooms.is_known_by(code, secret).await {
            return true;
        }
    }
    false
}

fn too_many(fault: RequestFault, wait: Duration) -> Response {
    let mut response = Error::from(fault).into_response();
    response
        .headers_mut()
        .insert(header::RETRY_AFTER, (wait.as_secs() + 1).into());
    response
}

fn room_code(path: &str) -> Option<String> {
    let rest = path.strip_prefix("/rooms/").or(path.strip_prefix("/r/"))?;
    Some(rest.split('/').next()?.to_ascii_uppercase())
}
