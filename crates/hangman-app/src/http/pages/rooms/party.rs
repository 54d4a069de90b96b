//! A party: starting one, setting its words, and running it from a seat.

use askama::Template;
use axum::Router;
use axum::body::Body;
use axum::response::Response;
use axum::routing::{get, post};
use hangman_core::Solution;
use hangman_core::room::Mode;
use serde::Deserialize;

use super::host::Pressed;
use super::hosting::Hosting;
use super::joining::{Joining, take_seat};
use super::player::{RoomPage, TypedWord};
use super::seat::{Seated, path_of, sit_down};
use super::settings::RoomSettings;
use crate::http::app::App;
use crate::http::extract::{SMALL_BODY, read_body, read_clue, read_form};
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::{Form, form_token};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{Error, Result, RoomView, StoredRoom};

#[derive(Template)]
#[template(path = "rooms/party.html")]
struct NewPartyPage {
    t: Messages,
    typed: Joining,
    settings: RoomSettings,
    refusal: Option<String>,
}

#[derive(Deserialize)]
struct Allowed {
    /// The id of the stopped word.
    word: String,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/party", get(empty_form).post(start))
        .route("/r/{code}/word", post(set_word))
        .route("/r/{code}/party", post(press))
        .route("/r/{code}/allow", post(allow_word))
}

async fn empty_form(browser: Browser) -> Result<Response> {
    Ok(browser.show(&NewPartyPage {
        t: browser.messages,
        typed: Joining::new(browser.messages),
        settings: RoomSettings::from_fields(b"")?,
        refusal: None,
    }))
}

async fn start(mut visitor: Visitor, body: Body) -> Result<Response> {
    let body = read_body(body, SMALL_BODY).await?;
    let typed: Joining = read_form(&body)?;
    let mut settings = RoomSettings::from_fields(&body)?;
    settings.options.theme = Some(Options::remembered(&visitor).theme(&visitor.app));
    let token = form_token(&typed.token);
    match open_and_join(&mut visitor, &settings, &typed, &token).await {
        Ok(room) => Ok(sit_down(&mut visitor, &room, &token)),
        Err(error) => visitor.show_refusal(error, |refusal| NewPartyPage {
            t: visitor.messages,
            typed,
            settings,
            refusal: Some(refusal),
        }),
    }
}

/// A refused name leaves an empty room, which the next try takes.
async fn open_and_join(
    visitor: &mut Visitor,
    settings: &RoomSettings,
    typed: &Joining,
    token: &str,
) -> Result<StoredRoom> {
    let app = visitor.app.clone();
    let rooms = &app.service.rooms;
    if let Some(room) = rooms.with_token(token).await? {
        return Ok(room);
    }
    let options = settings.parse_for(Mode::Party, visitor).await?;
    let opened = rooms.create(&options).await?;
    let room = rooms.find(&opened.code).await?;
    take_seat(visitor, &room, typed, token).await?;
    Ok(room)
}

async fn set_word(
    browser: Browser,
    Seated(member): Seated,
    Form(typed): Form<TypedWord>,
) -> Result<Response> {
    let rooms = &browser.app.service.rooms;
    let set = async {
        let (word, clue) = (
            Solution::lenient(&typed.word)?,
            read_clue(Some(&typed.clue))?,
        );
        rooms.set_word(&member, word, clue, typed.round).await
    };
    let Err(error) = set.await else {
        return Ok(browser.redirect(&path_of(&member.room)));
    };
    let mut page =
        RoomPage::new(&browser, &member, rooms.view_afresh(&member).await?, None).await?;
    browser.show_refusal(error, |refusal| {
        page.word_refusal = Some(refusal);
        page.typed = typed;
        page
    })
}

/// The buttons that move a party on. The room decides whether a guest may.
async fn press(
    browser: Browser,
    Seated(player): Seated,
    hosting: Result<Hosting>,
    Form(pressed): Form<Pressed>,
) -> Result<Response> {
    let member = match &hosting {
        Ok(Hosting(_, host)) => host,
        Err(_) => &player,
    };
    let done = browser
        .app
        .service
        .rooms
        .apply(member, &[pressed.command()?])
        .await;
    back_to_party(&browser, &player.room, done)
}

async fn allow_word(
    Hosting(visitor, host): Hosting,
    Form(allowed): Form<Allowed>,
) -> Result<Response> {
    let done = visitor
        .app
        .service
        .rooms
        .allow_word(&host, &allowed.word)
        .await;
    back_to_party(&visitor, &host.room, done)
}

fn back_to_party(browser: &Browser, room: &StoredRoom, done: Result<RoomView>) -> Result<Response> {
    match done {
        // The page itself says how things stand.
        Ok(_) | Err(Error::Refused(_)) => Ok(browser.redirect(&path_of(room))),
        Err(failure) => Err(failure),
    }
}
