//! The links in mail. A GET only shows a button, since scanners follow links unasked.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;

use crate::http::app::App;
use crate::http::extract::Path;
use crate::http::pages::kit::browser::Browser;
use crate::messages::Messages;
use crate::service::Result;

#[derive(Template)]
#[template(path = "mail.html")]
struct MailPage {
    t: Messages,
    step: Step,
}

#[derive(Clone, Copy)]
enum Step {
    Confirm,
    Confirmed,
    Unsubscribe,
    Unsubscribed,
}

pub fn routes() -> Router<App> {
    let asking = |step| get(async move |browser: Browser| show(&browser, step));
    Router::new()
        .route("/mail/confirm/{token}", asking(Step::Confirm).post(confirm))
        .route(
            "/mail/unsubscribe/{token}",
            asking(Step::Unsubscribe).post(unsubscribe),
        )
}

fn show(browser: &Browser, step: Step) -> Response {
    browser.show(&MailPage {
        t: browser.messages,
        step,
    })
}

async fn confirm(browser: Browser, Path(token): Path<String>) -> Result<Response> {
    browser
        .app
        .service
        .reminders
        .confirm_address(&token)
        .await?;
    Ok(show(&browser, Step::Confirmed))
}

async fn unsubscribe(browser: Browser, Path(token): Path<String>) -> Result<Response> {
    browser.app.service.reminders.unsubscribe(&token).await?;
    Ok(show(&browser, Step::Unsubscribed))
}
