//! A room as its players see it.

use std::sync::Arc;

use askama::Template;
use axum::Router;
use axum::extract::FromRequestParts;
use axum::http::Method;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use futures_util::StreamExt;
use hangman_core::room::{Command, Member, Mode, SeatId, View};
use serde::Deserialize;

use super::board::{BoardView, Guessed};
use super::browser::{Browser, LONGEST_COOKIE_LIFE, render};
use super::code::CodePage;
use super::form::{Form, Link, filled};
use super::pupil_browser::{DEVICE_COOKIE, PUPIL_COOKIE};
use super::room_board::{board_of, stamp};
use crate::http::app::App;
use crate::http::events::event_stream;
use crate::http::extract::{CodePath, Path, Query, cookie};
use crate::messages::Messages;
use crate::refusal::{Code, Refusal, Thing};
use crate::secret::{is_token, new_token};
use crate::service::{Error, Membership, Result, RoomView, StoredRoom, suggest_nickname};

/// Holds a seat's token, for that room's path alone.
const SEAT_COOKIE: &str = "seat";
/// Suggested names are drawn at random, so two players can be offered the same.
const TRIES_AT_A_SUGGESTION: usize = 20;

#[derive(Template)]
#[template(path = "join.html")]
struct JoinPage {
    t: Messages,
    typed: Joining,
    code: String,
    is_challenge: bool,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "room.html")]
struct RoomPage {
    t: Messages,
    room: Arc<StoredRoom>,
    view: View,
    /// As finished HTML.
    board: Option<Arc<String>>,
    /// On a class's device, anyone may have tapped this name.
    is_shared_device: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Joining {
    name: String,
    suggested: String,
    /// The seat's token comes with the form, so that sending it twice takes one seat.
    token: String,
}

#[derive(Deserialize)]
struct FinishedRound {
    round: usize,
}

/// The seat that a page was made for.
#[derive(Deserialize)]
struct MadeFor {
    seat: Option<i64>,
}

/// The member whom the seat's cookie names. A form that is not theirs leads back to the room's page:
/// the seat has gone, or the form is in an old tab of the child who had the device before.
struct Seated(Membership);

impl FromRequestParts<App> for Seated {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &App,
    ) -> std::result::Result<Self, Response> {
        let room = StoredRoom::from_request_parts(parts, app)
            .await
            .map_err(IntoResponse::into_response)?;
        let path = path_of(&room);
        match Self::find(parts, app, room).await {
            Err(error) if error.code() == Code::Unauthorized && parts.method == Method::POST => {
                Err(Redirect::to(&path).into_response())
            }
            found => found.map_err(IntoResponse::into_response),
        }
    }
}

impl Seated {
    async fn find(parts: &mut Parts, app: &App, room: StoredRoom) -> Result<Self> {
        let name = if room.class.is_some() {
            PUPIL_COOKIE
        } else {
            SEAT_COOKIE
        };
        let token = cookie(&parts.headers, name);
        let member = app
            .service
            .rooms
            .authenticate(room, token.as_deref())
            .await?;
        let Query(MadeFor { seat }) = Query::from_request_parts(parts, app).await?;
        if seat.is_some_and(|seat| member.seat() != Some(SeatId(seat))) {
            return Err(Refusal::Unauthorized.into());
        }
        Ok(Self(member))
    }
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/r/{code}", get(room).post(guess))
        .route("/r/{code}/join", post(join))
        .route("/r/{code}/next", post(next))
        .route("/r/{code}/leave", post(leave))
        .route("/r/{code}/ticks", get(ticks))
}

fn path_of(room: &StoredRoom) -> String {
    format!("/r/{}", room.code)
}

/// The query of a player's forms.
fn made_for(view: &View) -> String {
    match view.member() {
        Member::Player(seat) => format!("?seat={}", seat.0),
        Member::Host => String::new(),
    }
}

async fn room(
    mut browser: Browser,
    Path(CodePath { code }): Path<CodePath>,
    Query(link): Query<Link>,
) -> Result<Response> {
    let t = browser.messages;
    let rooms = &browser.app.service.rooms;
    let room = match rooms.find(&code).await {
        Ok(room) => room,
        Err(error) => {
            return browser.show_refusal(error, |refusal| {
                CodePage::refused(t, code, String::new(), refusal)
            });
        }
    };
    let path = path_of(&room);
    if room.class.is_some() {
        return class_room(&browser, room).await;
    }
    if let Some(key) = link.key {
        match rooms.authenticate(room, Some(&key)).await {
            Err(Error::Refused(_)) => return Err(Thing::Seat.into()),
            checked => checked?,
        };
        browser.set_cookie(SEAT_COOKIE, &key, &path, LONGEST_COOKIE_LIFE);
        return Ok(browser.redirect(&path));
    }
    // A browser sends the seat's cookie only to the path with the code's exact spelling.
    if code != room.code {
        return Ok(browser.redirect(&path));
    }
    let is_challenge = room.is_challenge;
    let token = browser.cookie(SEAT_COOKIE);
    match rooms.authenticate(room, token.as_deref()).await {
        Err(Error::Refused(_)) => Ok(browser.show(&JoinPage {
            t,
            typed: Joining {
                name: String::new(),
                suggested: suggest_nickname(),
                token: new_token(),
            },
            code,
            is_challenge,
            refusal: token.map(|_| t.join_seat_removed()),
        })),
        member => Ok(browser.show(&RoomPage::new(&browser, rooms.view(&member?).await?, None))),
    }
}

/// A pupil needs no nickname: she is seated as she comes, once she has signed in.
async fn class_room(browser: &Browser, room: StoredRoom) -> Result<Response> {
    let rooms = &browser.app.service.rooms;
    let sign_in = format!("/pupil?room={}", room.code);
    let member = match rooms
        .authenticate(room, browser.cookie(PUPIL_COOKIE).as_deref())
        .await
    {
        Err(error) if error.code() == Code::Unauthorized => return Ok(browser.redirect(&sign_in)),
        member => member?,
    };
    let mut seen = rooms.view(&member).await?;
    if seen.view.mode() == Mode::Homework && seen.view.round() == 0 {
        // If this fails, the page offers to start.
        seen = rooms
            .apply(&member, &[Command::Next { round: Some(0) }])
            .await
            .unwrap_or(seen);
    }
    Ok(browser.show(&RoomPage::new(browser, seen, None)))
}

async fn join(
    mut browser: Browser,
    room: StoredRoom,
    Form(typed): Form<Joining>,
) -> Result<Response> {
    let rooms = &browser.app.service.rooms;
    let path = path_of(&room);
    let earlier_token = browser.cookie(SEAT_COOKIE);
    if rooms
        .authenticate(room.clone(), earlier_token.as_deref())
        .await
        .is_ok()
    {
        return Ok(browser.redirect(&path));
    }
    let token = if is_token(&typed.token) {
        typed.token.clone()
    } else {
        new_token()
    };
    if let Err(error) = take_seat(&browser.app, &room, &typed, &token).await {
        return browser.show_refusal(error, |refusal| JoinPage {
            t: browser.messages,
            typed,
            code: room.code,
            is_challenge: room.is_challenge,
            refusal: Some(refusal),
        });
    }
    if room.header.mode == Mode::Homework
        && let Ok(member) = rooms.authenticate(room, Some(&token)).await
    {
        // If this fails, the page offers to start.
        _ = rooms
            .apply(&member, &[Command::Next { round: Some(0) }])
            .await;
    }
    browser.set_cookie(SEAT_COOKIE, &token, &path, LONGEST_COOKIE_LIFE);
    Ok(browser.redirect(&path))
}

/// Joins under the typed name, or else under a suggested one that is free.
async fn take_seat(app: &App, room: &StoredRoom, typed: &Joining, token: &str) -> Result<()> {
    let join = async |name: &str| {
        app.service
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
            joined = join(&suggest_nickname()).await;
        }
    }
    joined
}

async fn guess(
    browser: Browser,
    Seated(member): Seated,
    Form(form): Form<Guessed>,
) -> Result<Response> {
    let rooms = &browser.app.service.rooms;
    let played = match form.guess.parse() {
        Ok(played) => rooms.play(&member, played, form.round, form.moves).await,
        Err(error) => Err(Error::from(error)),
    };
    match played {
        Ok(seen) => {
            let page = async { Ok(RoomPage::new(&browser, seen, None)) };
            browser.show_changed(&path_of(&member.room), page).await
        }
        Err(error) => {
            let seen = rooms.view_afresh(&member).await?;
            browser.show_refusal(error, |refusal| {
                RoomPage::new(&browser, seen, Some(refusal))
            })
        }
    }
}

async fn next(
    browser: Browser,
    Seated(member): Seated,
    Form(form): Form<FinishedRound>,
) -> Result<Response> {
    let command = Command::Next {
        round: Some(form.round),
    };
    match browser.app.service.rooms.apply(&member, &[command]).await {
        // After a double click or the deadline, the page itself says how things stand.
        Ok(_) | Err(Error::Refused(_)) => Ok(browser.redirect(&path_of(&member.room))),
        Err(failure) => Err(failure),
    }
}

/// For the next pupil at a shared computer. The seat itself stays.
async fn leave(mut browser: Browser, room: StoredRoom) -> Response {
    browser.remove_cookie(SEAT_COOKIE, &path_of(&room));
    browser.redirect(&path_of(&room))
}

/// Sends the page's main part whenever it changes.
async fn ticks(browser: Browser, Seated(member): Seated) -> Result<Response> {
    let app = browser.app.clone();
    let views = app.service.rooms.watch(&member).await?;
    let parts = views.map(move |seen| render(&RoomPage::new(&browser, seen, None), true));
    Ok(event_stream(&app, parts))
}

impl RoomPage {
    fn new(browser: &Browser, seen: RoomView, refusal: Option<String>) -> Self {
        let t = browser.messages;
        let RoomView { view, room, .. } = &seen;
        // When playing together, all who wait for their turn see the same board.
        let is_shared =
            view.mode() == Mode::Together && view.turn() != view.you() && refusal.is_none();
        let render_board = || {
            let board = board_of(t, &seen, path_of(room) + &made_for(view));
            board.map_or_else(String::new, |board| {
                BoardView { refusal, ..board }.to_string()
            })
        };
        let board = view.board().map(|_| {
            if is_shared {
                seen.shared(render_board)
            } else {
                Arc::new(render_board())
            }
        });
        Self {
            t,
            board,
            room: seen.room,
            view: seen.view,
            is_shared_device: browser.cookie(DEVICE_COOKIE).is_some(),
        }
    }

    fn is_finished(&self) -> bool {
        self.view
            .board()
            .is_some_and(|board| board.status().is_over())
    }
}
