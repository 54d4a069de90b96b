//! The links in mail. A GET only shows a button, since scanners follow links unasked.

use askama::Template;
use axum::Router;
use axum::extract::State;
use axum::routing::get;

use super::{Answer, show};
use crate::http::App;
use crate::http::extract::Path;

#[derive(Template)]
#[template(path = "mail.html")]
struct MailPage {
    title: &'static str,
    text: &'static str,
    button: Option<&'static str>,
}

const CONFIRM: MailPage = MailPage {
    title: "Confirm your address",
    text: "You will get at most one reminder a day, of games that are waiting for you.",
    button: Some("Confirm"),
};
const CONFIRMED: MailPage = MailPage {
    title: "Your address is confirmed",
    text: "Every reminder has a link to stop them.",
    button: None,
};
const UNSUBSCRIBE: MailPage = MailPage {
    title: "Stop the reminders",
    text: "Your address will be erased. Your games stay.",
    button: Some("Unsubscribe"),
};
const UNSUBSCRIBED: MailPage = MailPage {
    title: "No more reminders",
    text: "Your address has been erased.",
    button: None,
};

pub fn routes() -> Router<App> {
    Router::new()
        .route(
            "/mail/confirm/{token}",
            get(async || show(&CONFIRM)).post(confirm),
        )
        .route(
            "/mail/unsubscribe/{token}",
            get(async || show(&UNSUBSCRIBE)).post(unsubscribe),
        )
}

async fn confirm(State(app): State<App>, Path(token): Path<String>) -> Answer {
    app.service.confirm_address(&token).await?;
    Ok(show(&CONFIRMED))
}

async fn unsubscribe(State(app): State<App>, Path(token): Path<String>) -> Answer {
    app.service.unsubscribe(&token).await?;
    Ok(show(&UNSUBSCRIBED))
}
