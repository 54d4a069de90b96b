//! Challenge a friend: a homework room of one word.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use hangman_core::Solution;
use hangman_core::room::Mode;
use serde::Deserialize;

use super::browser::Browser;
use super::form::{Form, filled};
use super::options::Options;
use super::visitor::Visitor;
use crate::http::app::App;
use crate::http::extract::{parse_language, read_clue};
use crate::messages::Messages;

use crate::service::{GameOptions, NewRoom, Result, RoomOptions, RoomWords};

#[derive(Template)]
#[template(path = "challenge.html")]
struct ChallengePage {
    t: Messages,
    typed: Challenge,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Challenge {
    word: String,
    clue: String,
    language: String,
}

pub fn routes() -> Router<App> {
    Router::new().route("/challenge", get(empty_form).post(challenge))
}

async fn empty_form(browser: Browser) -> Response {
    browser.show(&ChallengePage {
        t: browser.messages,
        typed: Challenge::default(),
        refusal: None,
    })
}

async fn challenge(mut visitor: Visitor, Form(typed): Form<Challenge>) -> Result<Response> {
    match open_room(&mut visitor, &typed).await {
        Ok(room) => Ok(visitor.redirect(&format!("/r/{}/host", room.code))),
        Err(error) => visitor.show_refusal(error, |refusal| ChallengePage {
            t: visitor.messages,
            typed,
            refusal: Some(refusal),
        }),
    }
}

async fn open_room(visitor: &mut Visitor, typed: &Challenge) -> Result<NewRoom> {
    let game = GameOptions {
        word: Some(Solution::lenient(&typed.word)?),
        clue: read_clue(Some(&typed.clue))?,
        language: parse_language(filled(&typed.language))?,
        ..GameOptions::default()
    };
    let theme = Options::remembered(visitor).theme(&visitor.app);
    let options = RoomOptions {
        owner: Some(visitor.become_player().await?.id),
        ..RoomOptions::new(Mode::Homework, theme, game)
    };
    visitor
        .app
        .service
        .rooms
        .create(RoomWords::Challenge, &options)
        .await
}
