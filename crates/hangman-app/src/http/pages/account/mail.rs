//! The links in mail. A GET only shows a button, since scanners follow links unasked.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;

use crate::http::app::App;
use crate::http::extract::Path;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::{Fields, Form};
use crate::messages::Messages;
use crate::service::{PlayerId, Result};

#[derive(Template)]
#[template(path = "mail.html")]
struct MailPage {
    t: Messages,
    step: Step,
    /// Those for whom the address can be confirmed, with their names.
    waiting: Vec<(PlayerId, String)>,
}

#[derive(Clone, Copy)]
enum Step {
    Confirm,
    Confirmed,
    Unsubscribe,
    Unsubscribed,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/mail/confirm/{token}", get(ask_to_confirm).post(confirm))
        .route(
            "/mail/unsubscribe/{token}",
            get(async |browser: Browser| show(&browser, Step::Unsubscribe)).post(unsubscribe),
        )
}

fn show(browser: &Browser, step: Step) -> Response {
    browser.show(&MailPage {
        t: browser.messages,
        step,
        waiting: Vec::new(),
    })
}

async fn ask_to_confirm(browser: Browser, Path(token): Path<String>) -> Result<Response> {
    let waiting = browser.app.service.reminders.waiting_for(&token).await?;
    let step = if waiting.is_empty() {
        Step::Confirmed
    } else {
        Step::Confirm
    };
    Ok(browser.show(&MailPage {
        t: browser.messages,
        step,
        waiting,
    }))
}

/// One press confirms one player. Where several have given the address, it must say which.
async fn confirm(
    browser: Browser,
    Path(token): Path<String>,
    Form(form): Form<Fields>,
) -> Result<Response> {
    let reminders = &browser.app.service.reminders;
    let waiting = reminders.waiting_for(&token).await?;
    let ((Ok(player), _) | (_, &[(player, _)])) = (form.get("player").parse(), &waiting[..]) else {
        return ask_to_confirm(browser, Path(token)).await;
    };
    reminders.confirm_address(&token, player).await?;
    Ok(show(&browser, Step::Confirmed))
}

async fn unsubscribe(browser: Browser, Path(token): Path<String>) -> Result<Response> {
    browser.app.service.reminders.unsubscribe(&token).await?;
    Ok(show(&browser, Step::Unsubscribed))
}
