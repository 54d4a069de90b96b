//! Typing a code: a room's, a pupil's card's, or one that pairs a device.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;

use crate::http::app::App;
use crate::http::extract::Query;
use crate::http::pages::kit::browser::Browser;
use crate::messages::Messages;
use crate::service::{CARD_LENGTH, PAIRING_LENGTH, plain_code};

const LONGEST_CODE: usize = 20;

#[derive(Template)]
#[template(path = "code.html")]
pub struct CodePage {
    pub t: Messages,
    pub code: String,
    /// It asks for a card, and not for any code.
    pub is_for_card: bool,
    /// The room to go on to once the card has signed its pupil in.
    pub room: String,
    pub refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Typed {
    code: String,
    room: String,
}

pub fn routes() -> Router<App> {
    Router::new().route("/join", get(enter_code))
}

impl CodePage {
    pub fn refused(t: Messages, code: String, room: String, refusal: String) -> Self {
        Self {
            t,
            is_for_card: false,
            code,
            room,
            refusal: Some(refusal),
        }
    }
}

/// Looks nothing up, so that every try at a code counts against the limit in one place.
async fn enter_code(browser: Browser, Query(typed): Query<Typed>) -> Response {
    let mut code = plain_code(&typed.code);
    code.truncate(LONGEST_CODE);
    let room = plain_code(&typed.room);
    match code.len() {
        0 => browser.show(&CodePage {
            t: browser.messages,
            code: typed.code,
            is_for_card: false,
            room,
            refusal: None,
        }),
        _ if !room.is_empty() => browser.redirect(&format!("/c/{code}?room={room}")),
        PAIRING_LENGTH => browser.redirect(&format!("/d/{code}")),
        CARD_LENGTH => browser.redirect(&format!("/c/{code}")),
        _ => browser.redirect(&format!("/r/{code}")),
    }
}
