//! The switches in every page's footer.

use axum::Router;
use axum::http::{HeaderMap, header};
use axum::response::Response;
use axum::routing::post;
use serde::Deserialize;

use super::browser::{Browser, LONGEST_COOKIE_LIFE};
use super::form::Form;
use super::reader::EASY_COOKIE;
use crate::http::app::App;

#[derive(Deserialize)]
struct Chosen {
    easy: Option<bool>,
}

pub fn routes() -> Router<App> {
    Router::new().route("/preferences", post(choose))
}

async fn choose(mut browser: Browser, headers: HeaderMap, Form(chosen): Form<Chosen>) -> Response {
    match chosen.easy {
        Some(true) => browser.set_cookie(EASY_COOKIE, "on", "/", LONGEST_COOKIE_LIFE),
        Some(false) => browser.remove_cookie(EASY_COOKIE, "/"),
        None => {}
    }
    browser.redirect(&page_before(&headers).unwrap_or_else(|| "/".to_owned()))
}

/// Only a path, so that it cannot lead to another site.
fn page_before(headers: &HeaderMap) -> Option<String> {
    let url = url::Url::parse(headers.get(header::REFERER)?.to_str().ok()?).ok()?;
    let path = &url[url::Position::BeforePath..url::Position::AfterQuery];
    (url.scheme().starts_with("http") && !path.starts_with("//")).then(|| path.to_owned())
}
