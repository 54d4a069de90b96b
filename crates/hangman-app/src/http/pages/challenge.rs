//! Challenge a friend: a homework room of one word.

use askama::Template;
use axum::Router;
use axum::routing::get;
use hangman_core::room::Mode;
use serde::Deserialize;

use super::new_room::enter;
use super::visitor::Visitor;
use super::{Answer, Form, parse_filled, show, show_refusal};
use crate::http::App;
use crate::http::api::{read_clue, read_word};
use crate::service::{GameOptions, RoomOptions, RoomWords};

#[derive(Default, Deserialize, Template)]
#[serde(default)]
#[template(path = "challenge.html")]
struct Challenge {
    word: String,
    clue: String,
    language: String,
    #[serde(skip)]
    refusal: Option<String>,
}

pub fn routes() -> Router<App> {
    Router::new().route(
        "/challenge",
        get(async || show(&Challenge::default())).post(challenge),
    )
}

async fn challenge(mut visitor: Visitor, Form(form): Form<Challenge>) -> Answer {
    let made = async {
        let (word, clue) = (Some(read_word(&form.word)?), read_clue(Some(&form.clue))?);
        let game = GameOptions {
            word,
            clue,
            language: parse_filled("language", &form.language)?,
            ..GameOptions::default()
        };
        let theme = visitor.options().theme(&visitor.app);
        let options = RoomOptions {
            mode: Mode::Homework,
            theme,
            shuffles: false,
            most_words: None,
            deadline: None,
            game,
        };
        visitor
            .app
            .service
            .create_room(RoomWords::Challenge, &options)
            .await
    };
    match made.await {
        Ok(room) => {
            let response = enter(&mut visitor, &room);
            Ok(visitor.answer(response))
        }
        Err(error) => show_refusal(error, |refusal| {
            show(&Challenge {
                refusal: Some(refusal),
                ..form
            })
        }),
    }
}
