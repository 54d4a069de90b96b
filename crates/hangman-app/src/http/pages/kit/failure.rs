//! The error page, and the headers that protect every page.

use askama::Template;
use axum::http::{HeaderValue, header};
use axum::response::{Html, IntoResponse, Response};

use super::browser::{Frame, render};
use super::reader::Reader;
use crate::http::problem;
use crate::messages::Messages;
use crate::refusal::{Code, Refusal, Thing};
use crate::service::Error;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; worker-src 'self'; media-src 'self' blob:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

#[derive(Template)]
#[template(path = "failure.html")]
struct FailurePage {
    t: Messages,
    is_not_found: bool,
    reason: String,
    /// It may be the visitor's own, made on another device.
    needs_private_link: bool,
}

pub fn failure(error: &Error, reader: Reader) -> Response {
    let t = reader.messages;
    let page = FailurePage {
        t,
        is_not_found: error.code() == Code::NotFound,
        needs_private_link: matches!(
            error,
            Error::Refused(Refusal::NotFound(Thing::List | Thing::Class))
        ),
        reason: t.sentence(&problem::detail(t, error)),
    };
    protected(
        (
            problem::status(error.code()),
            Html(render(&page, Frame::Whole(reader))),
        )
            .into_response(),
    )
}

/// Marks an error as a page's, which is worded as a page whatever its request accepts.
#[derive(Clone)]
pub struct FromPage;

/// What every page's answer passes through.
pub fn as_page<B>(mut response: Response<B>) -> Response<B> {
    if response.extensions().get::<Error>().is_some() {
        response.extensions_mut().insert(FromPage);
    }
    protected(response)
}

fn protected<B>(mut response: Response<B>) -> Response<B> {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}
