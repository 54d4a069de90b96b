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
use super::new_room::enter_as_host;
use super::options::Options;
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

async fn challenge(mut browser: Browser, Form(typed): Form<Challenge>) -> Result<Response> {
    match open_room(&browser, &typed).await {
        Ok(room) => Ok(enter_as_host(&mut browser, &room)),
        Err(error) => browser.show_refusal(error, |refusal| ChallengePage {
            t: browser.messages,
            typed,
            refusal: Some(refusal),
        }),
    }
}

async fn open_room(browser: &Browser, typed: &Challenge) -> Result<NewRoom> {
    let options = RoomOptions {
        mode: Mode::Homework,
        theme: Options::remembered(browser).theme(&browser.app),
        shuffles: false,
        most_words: None,
        deadline: None,
        game: GameOptions {
            word: Some(Solution::lenient(&typed.word)?),
            clue: read_clue(Some(&typed.clue))?,
            language: parse_language(filled(&typed.language))?,
            ..GameOptions::default()
        },
    };
    browser
        .app
        .service
        .rooms
        .create(RoomWords::Challenge, &options)
        .await
}
