//! The switches in every page's footer.

use axum::Router;
use axum::http::{HeaderMap, header};
use axum::response::Response;
use axum::routing::post;
use serde::Deserialize;

use crate::http::app::App;
use crate::http::pages::kit::browser::LONGEST_COOKIE_LIFE;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::reader::{EASY_COOKIE, LOCALE_COOKIE};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::Result;

#[derive(Deserialize)]
struct Chosen {
    easy: Option<bool>,
    locale: Option<String>,
}

pub fn routes() -> Router<App> {
    Router::new().route("/preferences", post(choose))
}

async fn choose(
    mut visitor: Visitor,
    headers: HeaderMap,
    Form(chosen): Form<Chosen>,
) -> Result<Response> {
    match chosen.easy {
        Some(true) => visitor.set_cookie(EASY_COOKIE, "on", "/", LONGEST_COOKIE_LIFE),
        Some(false) => visitor.remove_cookie(EASY_COOKIE, "/"),
        None => {}
    }
    if let Some(messages) = chosen.locale.as_deref().and_then(Messages::for_tag) {
        visitor.set_cookie(LOCALE_COOKIE, messages.locale(), "/", LONGEST_COOKIE_LIFE);
        if let Some(player) = visitor.player() {
            visitor
                .app
                .service
                .players
                .set_locale(player, messages.locale())
                .await?;
        }
    }
    Ok(visitor.redirect(&page_before(&headers).unwrap_or_else(|| "/".to_owned())))
}

/// Only a path, so that it cannot lead to another site.
fn page_before(headers: &HeaderMap) -> Option<String> {
    let url = url::Url::parse(headers.get(header::REFERER)?.to_str().ok()?).ok()?;
    let path = &url[url::Position::BeforePath..url::Position::AfterQuery];
    // A refused nickname leaves the form's own address in the browser, and that takes only a post.
    let room = path
        .strip_suffix("/join")
        .filter(|room| room.starts_with("/r/"));
    let path = room.unwrap_or(path);
    (url.scheme().starts_with("http") && !path.starts_with("//")).then(|| path.to_owned())
}
