//! The browser game: pages with ordinary forms. Scripts only make them quicker and livelier.

mod account;
mod assets;
mod board;
mod challenge;
mod game;
mod home;
mod host;
mod lists;
mod mail;
mod new_room;
mod options;
mod records;
mod room;
mod run;
mod visitor;

use askama::Template;
use axum::Router;
use axum::extract::{FromRequest, Request};
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::{Html, IntoResponse, Redirect, Response};
use serde::de::DeserializeOwned;
use tower_http::compression::CompressionLayer;
use tower_http::csrf::CsrfLayer;

use super::extract::{SMALL_BODY, read_body, read_form};
use super::problem::{self, Problem};
use super::{App, gate};
use crate::service::{self, Code, Error};
use crate::text::sentence;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

type Answer = Result<Response, Failure>;

pub fn routes(app: &App) -> Router<App> {
    let csrf = app
        .config
        .public_url
        .as_ref()
        .and_then(|origin| CsrfLayer::new().add_trusted_origin(origin).ok())
        .unwrap_or_default();
    let cross_site = |_| {
        Failure::from(Error::new(
            Code::Forbidden,
            "that form came from another site",
        ))
        .into_response()
    };
    let pages = [
        home::routes,
        game::routes,
        run::routes,
        lists::routes,
        records::routes,
        account::routes,
        new_room::routes,
        challenge::routes,
        room::routes,
        host::routes,
        assets::routes,
    ];
    pages
        .into_iter()
        .fold(Router::new(), |all, routes| all.merge(routes()))
        .layer(csrf.with_rejection_response(cross_site))
        // A mail's link carries its own secret, and a mail program may post to it from anywhere.
        .merge(mail::routes())
        .method_not_allowed_fallback(gate::wrong_method)
        .layer(map_response(async |response| protected(response)))
        .layer(CompressionLayer::new())
}

fn protected(mut response: Response) -> Response {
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

fn show(page: &impl Template) -> Response {
    Html(page.render().expect("a page's values can all be written")).into_response()
}

fn go_to(path: &str) -> Response {
    Redirect::to(path).into_response()
}

/// A page again, with the reason why its form was refused. A failure gets the error page.
fn show_refusal(error: Error, page: impl FnOnce(String) -> Response) -> Answer {
    match error {
        Error::Refused(code, detail) => {
            Ok((problem::status(code), page(sentence(&detail))).into_response())
        }
        failure @ Error::Store(_) => Err(failure.into()),
    }
}

/// The error page.
#[derive(Template)]
#[template(path = "failure.html")]
pub struct Failure(Problem);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        protected(self.0.around(show(&self)))
    }
}

struct Form<T>(T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Form<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Result<Self, Failure> {
        Ok(Self(read_form(
            &read_body(request.into_body(), SMALL_BODY).await?,
        )?))
    }
}

/// A form's field, unless it was left empty.
fn filled(field: &str) -> Option<&str> {
    Some(field.trim()).filter(|text| !text.is_empty())
}

fn parse_filled<T: std::str::FromStr<Err: std::fmt::Display>>(
    name: &str,
    field: &str,
) -> service::Result<Option<T>> {
    super::extract::parse_field(name, filled(field))
}
