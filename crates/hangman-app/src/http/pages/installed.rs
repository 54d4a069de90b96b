//! What makes the site an app that can be installed, and played with the server out of reach.

use askama::Template;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;

use super::kit::assets;
use super::kit::browser::Browser;
use super::kit::door::Door;
use super::kit::options::Options;
use crate::export;
use crate::http::app::App;
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::Result;
use crate::values::picture::Picture;

/// It has nothing of anyone's, so that a device can keep it.
#[derive(Template)]
#[template(path = "app.html")]
struct AppPage {
    t: Messages,
    picture: Picture,
    home: &'static str,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/app", get(page))
        .route("/app/games", get(games))
        .route("/manifest.webmanifest", get(manifest))
        .route("/worker.js", get(worker))
}

async fn page(browser: Browser) -> Response {
    let picture = Options::remembered(&browser).theme(&browser.app).into();
    let home = if browser.reader.door == Door::Pupil {
        "/pupil"
    } else {
        "/learn"
    };
    browser.show(&AppPage {
        t: browser.messages,
        picture,
        home,
    })
}

/// In the language and with the picture of her last game.
async fn games(browser: Browser) -> Result<Response> {
    if browser.reader.door == Door::Pupil {
        return Err(Thing::Page.into());
    }
    let options = Options::plain(&browser);
    let (app, t, today) = (browser.app.clone(), browser.messages, browser.today());
    let mut game = options.game(&browser, None)?;
    game.setup = game
        .setup
        .clone()
        .for_people(app.service.words().are_riddles(&game) && !options.clue_at_start);
    let deal = move || {
        Ok(export::games(
            t,
            options.theme(&app).into(),
            app.service.words().deal_for_a_device(&game, today)?,
        ))
    };
    let pack: Result<_> = browser.app.service.work(deal).await?;
    Ok(Json(pack?).into_response())
}

async fn manifest(browser: Browser) -> Response {
    let t = browser.messages.unmarked();
    let icon = |side: u16| json!({"src": format!("{}/icon-{side}.png", assets::folder()), "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable"});
    let manifest = json!({
        "id": "/",
        "name": t.site_name(),
        "lang": t.locale(),
        "start_url": "/app",
        "scope": "/",
        "display": "standalone",
        "background_color": "#faf5ea",
        "theme_color": "#26233a",
        "icons": [icon(192), icon(512)],
    });
    (
        [(header::CONTENT_TYPE, "application/manifest+json")],
        manifest.to_string(),
    )
        .into_response()
}

async fn worker() -> Response {
    let release = json!({"name": assets::folder(), "files": assets::for_the_app()});
    let script = include_str!("../../../assets/worker.js")
        .replace(r#"JSON.parse("{}")"#, &release.to_string());
    (
        [(header::CONTENT_TYPE, "text/javascript; charset=utf-8")],
        script,
    )
        .into_response()
}
