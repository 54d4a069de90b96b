//! What every request passes through: the limits on its way in, and the metrics on its way out.

use std::net::IpAddr;
use std::panic::AssertUnwindSafe;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use tower::ServiceExt;

use super::limits::{Limits, client_address};
use super::{App, endpoints, extract, pages};
use crate::service::{Code, Error};

/// The first segments of the JSON routes. Metrics and logs name nothing finer, since a path can hold a secret.
const API_AREAS: [&str; 9] = [
    "games",
    "users",
    "rooms",
    "categories",
    "scores",
    "rankings",
    "healthz",
    "metrics",
    "openapi.json",
];
const ENDPOINTS: &str = "_ah";
const PAGES: &str = "pages";

pub async fn answer(app: &App, router: Router, mut request: Request, peer: IpAddr) -> Response {
    let start = Instant::now();
    drop_trailing_slash(request.uri_mut());
    let (area, method) = (area(request.uri()), request.method().clone());
    let answered = async {
        match &app.limits {
            Some(limits) => {
                let client = client_address(peer, request.headers(), &app.config.trusted_proxies);
                within_limits(app, limits, client, router, request).await
            }
            None => router.oneshot(request).await.into_response(),
        }
    };
    let failed = |_| Error::new(Code::Unavailable, "the server failed; try again").into_response();
    let response = AssertUnwindSafe(answered)
        .catch_unwind()
        .await
        .unwrap_or_else(failed);
    let (status, time) = (response.status().as_u16(), start.elapsed());
    app.metrics.record(area, status, time);
    tracing::debug!(%method, area, status, ?time, "request");
    response
}

async fn within_limits(
    app: &App,
    limits: &Limits,
    client: IpAddr,
    router: Router,
    request: Request,
) -> Response {
    if let Err(wait) = limits.admit(client) {
        return too_many(&request, "too many requests from your address", wait);
    }
    let code = room_code(request.uri().path()).filter(|_| request.method() != Method::OPTIONS);
    if let Some(code) = &code
        && let Some(wait) = limits.wait_to_try(client, code)
    {
        let tokens: Vec<String> = extract::room_tokens(request.uri(), request.headers());
        if !knows_the_room(app, code, &tokens).await {
            return too_many(
                &request,
                "too many wrong room codes from your address",
                wait,
            );
        }
    }
    let response = router.oneshot(request).await.into_response();
    let made = || room_code(response.headers().get(header::LOCATION)?.to_str().ok()?);
    match (code, response.status()) {
        (Some(code), StatusCode::NOT_FOUND) => limits.note_wrong_code(client, &code),
        (code, StatusCode::OK | StatusCode::CREATED) => {
            made()
                .or(code)
                .into_iter()
                .for_each(|code| limits.note_right_code(client, code));
        }
        _ => {}
    }
    response
}

async fn knows_the_room(app: &App, code: &str, tokens: &[String]) -> bool {
    for token in tokens {
        if app.service.knows_room(code, token).await {
            return true;
        }
    }
    false
}

fn too_many(request: &Request, detail: &str, wait: Duration) -> Response {
    let mut response = refuse(request, Error::new(Code::RateLimited, detail));
    response
        .headers_mut()
        .insert(header::RETRY_AFTER, (wait.as_secs() + 1).into());
    response
}

/// A refusal in the shape that the request's sender expects.
pub fn refuse(request: &Request, error: Error) -> Response {
    let wants_page = request
        .headers()
        .get(header::ACCEPT)
        .and_then(|types| types.to_str().ok())
        .is_some_and(|types| types.contains("text/html"));
    match area(request.uri()) {
        ENDPOINTS => endpoints::Failure::from(error).into_response(),
        PAGES if wants_page => pages::Failure::from(error).into_response(),
        _ => {
            let everything = HeaderValue::from_static("*");
            (
                [
                    (header::ACCESS_CONTROL_ALLOW_ORIGIN, everything.clone()),
                    (header::ACCESS_CONTROL_EXPOSE_HEADERS, everything),
                ],
                error,
            )
                .into_response()
        }
    }
}

pub async fn wrong_method(request: Request) -> Response {
    refuse(
        &request,
        Error::new(
            Code::MethodNotAllowed,
            "this address does not take that method",
        ),
    )
}

fn area(uri: &Uri) -> &'static str {
    let first = uri.path().split('/').nth(1).unwrap_or_default();
    API_AREAS
        .into_iter()
        .chain([ENDPOINTS])
        .find(|&area| area == first)
        .unwrap_or(PAGES)
}

fn room_code(path: &str) -> Option<String> {
    let code = path
        .strip_prefix("/rooms/")
        .or(path.strip_prefix("/r/"))?
        .split('/')
        .next()?;
    Some(code.to_ascii_uppercase())
}

fn drop_trailing_slash(uri: &mut Uri) {
    let path = uri.path().trim_end_matches('/');
    if !path.is_empty() && path.len() < uri.path().len() {
        let query = uri
            .query()
            .map(|query| format!("?{query}"))
            .unwrap_or_default();
        if let Ok(trimmed) = format!("{path}{query}").parse() {
            *uri = trimmed;
        }
    }
}
