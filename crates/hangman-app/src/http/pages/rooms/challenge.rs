//! Challenge a friend: a homework room of one word.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use hangman_core::Solution;
use hangman_core::room::{BoardReport, Mode};
use serde::Deserialize;

use super::seat::Seated;
use crate::http::app::App;
use crate::http::extract::{parse_language, read_clue};
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::{Form, filled};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{GameOptions, Host, Membership, NewRoom, Result, RoomOptions, WordSource};
use crate::values::setup::Setup;

#[derive(Template)]
#[template(path = "rooms/challenge.html")]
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

/// What a challenge's sender sees.
pub struct Tries {
    pub word: String,
    pub boards: Vec<BoardReport>,
    /// The players whose device had tried it before.
    pub repeaters: Vec<String>,
    /// Each challenge back, by its sender's name and its code.
    pub replies: Vec<(String, String)>,
}

impl Tries {
    /// For the style sheet.
    pub fn class(&self, row: &BoardReport) -> &'static str {
        match row.is_solved() {
            true if self.is_second_try(row) => "",
            true => "solved",
            false => "lost",
        }
    }

    pub fn is_second_try(&self, row: &BoardReport) -> bool {
        self.repeaters
            .iter()
            .any(|name| row.player.as_deref() == Some(name))
    }

    pub async fn of(app: &App, host: &Host) -> Result<Self> {
        let rooms = &app.service.rooms;
        let (game, replies) = rooms.challenge(host).await?;
        Ok(Self {
            word: game.solution().to_string(),
            boards: rooms.report(host).await?.boards,
            repeaters: rooms.second_tries(host).await?,
            replies,
        })
    }
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/challenge", get(empty_form).post(challenge))
        .route("/r/{code}/challenge", get(empty_form).post(challenge_back))
}

async fn empty_form(browser: Browser) -> Response {
    browser.show(&ChallengePage {
        t: browser.messages,
        typed: Challenge::default(),
        refusal: None,
    })
}

async fn challenge(visitor: Visitor, Form(typed): Form<Challenge>) -> Result<Response> {
    submit(visitor, typed, None).await
}

async fn challenge_back(
    visitor: Visitor,
    Seated(sender): Seated,
    Form(typed): Form<Challenge>,
) -> Result<Response> {
    submit(
        visitor,
        typed,
        Some(&sender).filter(|sender| sender.room.is_challenge),
    )
    .await
}

async fn submit(
    mut visitor: Visitor,
    typed: Challenge,
    sender: Option<&Membership>,
) -> Result<Response> {
    match open_room(&mut visitor, &typed, sender).await {
        Ok(room) => Ok(visitor.redirect(&format!("/r/{}/host", room.code))),
        Err(error) => visitor.show_refusal(error, |refusal| ChallengePage {
            t: visitor.messages,
            typed,
            refusal: Some(refusal),
        }),
    }
}

async fn open_room(
    visitor: &mut Visitor,
    typed: &Challenge,
    sender: Option<&Membership>,
) -> Result<NewRoom> {
    let game = GameOptions {
        source: WordSource::Own(
            Solution::lenient(&typed.word)?,
            read_clue(Some(&typed.clue))?,
        ),
        language: parse_language(filled(&typed.language))?,
        setup: Setup::default().for_people(false),
        ..GameOptions::default()
    };
    let theme = Options::remembered(visitor).theme(&visitor.app);
    let options = RoomOptions {
        reuses_empty_room: true,
        sender: sender.cloned(),
        owner: Some(visitor.become_player().await?.id),
        ..RoomOptions::new(Mode::Homework, theme, game)
    };
    visitor.app.service.rooms.create(&options).await
}
