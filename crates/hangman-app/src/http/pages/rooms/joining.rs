//! Coming to a room: by its code, a link or a nickname.

use askama::Template;
use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use hangman_core::room::{Command, Mode, RoomRefusal};
use serde::Deserialize;

use super::code::CodePage;
use super::hosting::{hosts, screen_of};
use super::player::RoomPage;
use super::presence::open_link;
use super::seat::{SEAT_COOKIE, cookie_name, path_of, sit_down};
use crate::http::app::App;
use crate::http::extract::{CodePath, Path, Query};
use crate::http::pages::kit::browser::{Browser, LONGEST_COOKIE_LIFE};
use crate::http::pages::kit::form::{Form, filled, form_token};
use crate::http::pages::kit::qr;
use crate::messages::Messages;
use crate::refusal::{Code, Refusal, Thing};
use crate::service::{Error, Membership, Result, StoredRoom};
use crate::values::secret::{hash, hex, new_token};

/// Names the first seat that this browser took in a challenge, for that challenge's path alone.
const TRIED_COOKIE: &str = "tried";
/// Suggested names are drawn at random, so two players can be offered the same.
const TRIES_AT_A_SUGGESTION: usize = 20;

#[derive(Template)]
#[template(path = "rooms/join.html")]
struct JoinPage {
    t: Messages,
    /// `None` if the room takes nobody.
    typed: Option<Joining>,
    code: String,
    is_challenge: bool,
    site: String,
    refusal: Option<String>,
    /// The visitor may have had a seat here, on another device.
    may_have_seat: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Joining {
    pub name: String,
    pub suggested: String,
    /// The seat's token comes with the form, so that sending it twice takes one seat.
    pub token: String,
}

impl Joining {
    pub fn new(t: Messages) -> Self {
        Self {
            name: String::new(),
            suggested: t.random_nickname(),
            token: new_token(),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Arrival {
    /// The token from a seat's link.
    key: Option<String>,
    pass: String,
    /// The room's host wants to play too.
    join: Option<String>,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/r/{code}", get(arrive))
        .route("/r/{code}/join", post(join))
        .route("/r/{code}/qr.svg", get(qr_code))
}

async fn arrive(
    browser: Browser,
    Path(CodePath { code }): Path<CodePath>,
    Query(arrival): Query<Arrival>,
) -> Result<Response> {
    let app = browser.app.clone();
    let rooms = &app.service.rooms;
    let room = match rooms.find(&code).await {
        Ok(room) => room,
        Err(error) => {
            let page = |refusal| CodePage::refused(browser.messages, code, String::new(), refusal);
            return browser.show_refusal(error, page);
        }
    };
    if let Some(key) = arrival.key.filter(|_| room.class.is_none()) {
        return open_link(browser, room, &key).await;
    }
    // A browser sends a room's cookies only to the path with the code's exact spelling.
    if code != room.code {
        return Ok(browser.redirect(&path_of(&room)));
    }
    let token = browser.cookie(cookie_name(&room));
    match rooms.authenticate(room.clone(), token.as_deref()).await {
        Err(error) if error.code() == Code::Unauthorized => {}
        member => return enter(&browser, &member?).await,
    }
    if arrival.join.is_none() && hosts(&browser, &room).await {
        return Ok(browser.redirect(&screen_of(&room)));
    }
    // A pupil needs no nickname: she is seated as she comes, once she has signed in.
    if room.class.is_some() {
        return Ok(browser.redirect(&format!("/pupil?room={code}")));
    }
    let mut page = JoinPage::new(&browser, &room, Joining::new(browser.messages));
    if let Err(error) = rooms.open_to_join(&code).await {
        return page.refused(&browser, error);
    }
    page.refusal = token.map(|_| browser.messages.join_seat_removed());
    Ok(browser.show(&page))
}

/// A player's page. Her homework begins as she first comes.
async fn enter(browser: &Browser, member: &Membership) -> Result<Response> {
    let rooms = &browser.app.service.rooms;
    let mut seen = rooms.view(member).await?;
    // A pupil of a class leaves only by signing out, so to be here is to be back.
    if member.room.class.is_some() && seen.view.own().is_some_and(|own| own.has_left) {
        seen = rooms.apply(member, &[Command::ComeBack]).await?;
    }
    if seen.view.mode() == Mode::Homework && seen.view.round() == 0 {
        // If this fails, the page offers to start.
        let started = rooms
            .apply(member, &[Command::Next { round: Some(0) }])
            .await;
        seen = started.unwrap_or(seen);
    }
    Ok(browser.show(&RoomPage::new(browser, member, seen, None).await?))
}

async fn join(
    mut browser: Browser,
    room: StoredRoom,
    Form(typed): Form<Joining>,
) -> Result<Response> {
    let rooms = &browser.app.service.rooms;
    let earlier_token = browser.cookie(SEAT_COOKIE);
    if rooms
        .authenticate(room.clone(), earlier_token.as_deref())
        .await
        .is_ok()
    {
        return Ok(browser.redirect(&path_of(&room)));
    }
    let token = rooms.token_for(&room, form_token(&typed.token)).await?;
    match take_seat(&browser, &room, &typed, &token).await {
        Ok(()) => {
            if room.is_challenge {
                note_try(&mut browser, &room, &token).await?;
            }
            Ok(sit_down(&mut browser, &room, &token))
        }
        Err(error) => {
            let page = JoinPage::new(&browser, &room, typed).refused(&browser, error)?;
            // Without scripts, Back can show the answer to a post only if the browser has kept it.
            Ok(([(header::CACHE_CONTROL, "private, no-cache")], page).into_response())
        }
    }
}

/// Whoever has lost a challenge knows its word, so a later seat from the same browser is marked.
async fn note_try(browser: &mut Browser, room: &StoredRoom, token: &str) -> Result<()> {
    let own = hex(&hash(token)[..4]);
    match browser.cookie(TRIED_COOKIE) {
        Some(first) if first != own => {
            browser
                .app
                .service
                .rooms
                .mark_second_try(room, token)
                .await?;
        }
        _ => browser.set_cookie(TRIED_COOKIE, &own, &path_of(room), LONGEST_COOKIE_LIFE),
    }
    Ok(())
}

/// Joins under the typed name, or else under a suggested one that is free.
pub async fn take_seat(
    browser: &Browser,
    room: &StoredRoom,
    typed: &Joining,
    token: &str,
) -> Result<()> {
    let join = async |name: &str| {
        browser
            .app
            .service
            .rooms
            .join(&room.code, &name.parse()?, token)
            .await
    };
    if let Some(name) = filled(&typed.name) {
        return join(name).await;
    }
    let mut joined = join(&typed.suggested).await;
    for _ in 0..TRIES_AT_A_SUGGESTION {
        if joined
            .as_ref()
            .is_err_and(|error| error.code() == Code::NameTaken)
        {
            joined = join(&browser.messages.random_nickname()).await;
        }
    }
    joined
}

/// A file of its own, so that it is not made and sent again with each change to the screen.
async fn qr_code(
    browser: Browser,
    room: StoredRoom,
    Query(arrival): Query<Arrival>,
) -> Result<Response> {
    if arrival.pass != room.pass() {
        return Err(Thing::File.into());
    }
    let link = format!("{}{}?pass={}", browser.site(), path_of(&room), room.pass());
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr::svg(&link)).into_response())
}

impl JoinPage {
    fn new(browser: &Browser, room: &StoredRoom, typed: Joining) -> Self {
        Self {
            t: browser.messages,
            typed: Some(typed),
            code: room.code.clone(),
            is_challenge: room.is_challenge,
            site: browser.site(),
            refusal: None,
            may_have_seat: false,
        }
    }

    fn refused(self, browser: &Browser, error: Error) -> Result<Response> {
        use RoomRefusal::{Closed, Full, Locked};
        let is_shut = matches!(error, Error::Refused(Refusal::Room(Locked | Closed | Full)));
        let may_have_seat = is_shut || error.code() == Code::NameTaken;
        browser.show_refusal(error, |refusal| Self {
            typed: self
                .typed
                .filter(|typed| !is_shut || !typed.name.is_empty()),
            refusal: Some(refusal),
            may_have_seat,
            ..self
        })
    }
}
