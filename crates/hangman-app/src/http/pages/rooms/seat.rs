//! The seat that a browser holds in a room.

use axum::extract::FromRequestParts;
use axum::http::Method;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use hangman_core::room::{Member, SeatId, View};
use serde::Deserialize;

use crate::http::app::App;
use crate::http::extract::{CodePath, Path, Query, cookie};
use crate::http::pages::kit::browser::{Browser, LONGEST_COOKIE_LIFE};
use crate::http::pages::kit::pupil_browser::PUPIL_COOKIE;
use crate::refusal::{Code, Refusal};
use crate::service::{Membership, PageId, Result, StoredRoom};

/// Holds a seat's token, for that room's path alone.
pub const SEAT_COOKIE: &str = "seat";

#[derive(Deserialize)]
struct Sender {
    /// The seat that the page was rendered for. On a shared device the cookie may be another child's by now.
    seat: Option<i64>,
    /// A number that `live.js` makes up for its page, so that the stream does not repeat an answer to its move.
    page: Option<u32>,
}

impl Sender {
    fn check(self, mut member: Membership) -> Result<Seated> {
        if self
            .seat
            .is_some_and(|seat| member.seat() != Some(SeatId(seat)))
        {
            return Err(Refusal::Unauthorized.into());
        }
        member.page = self.page.map(PageId);
        Ok(Seated(member))
    }
}

/// The member whom the seat's cookie names. If there is none, or the page was another seat's, the
/// request is redirected to the room's page. A stream gets a 401 instead, since it cannot show a page.
pub struct Seated(pub Membership);

impl FromRequestParts<App> for Seated {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &App,
    ) -> std::result::Result<Self, Response> {
        if let Some(racer) = Self::watching_racer(parts, app).await {
            return Ok(racer);
        }
        let room = StoredRoom::from_request_parts(parts, app)
            .await
            .map_err(IntoResponse::into_response)?;
        let path = path_of(&room);
        match Self::find(parts, app, room).await {
            Err(error)
                if error.code() == Code::Unauthorized && !parts.uri.path().ends_with("/ticks") =>
            {
                Err(Redirect::to(&path).into_response())
            }
            found => found.map_err(IntoResponse::into_response),
        }
    }
}

impl Seated {
    /// Finds a racer from memory, for a move. Only a move is both a POST and has a `page` number.
    async fn watching_racer(parts: &mut Parts, app: &App) -> Option<Self> {
        let Query(sender) = Query::<Sender>::from_request_parts(parts, app).await.ok()?;
        sender.page.filter(|_| parts.method == Method::POST)?;
        let Path(CodePath { code }) = Path::from_request_parts(parts, app).await.ok()?;
        let token = cookie(&parts.headers, SEAT_COOKIE)?;
        sender
            .check(app.service.rooms.watching_racer(&code, &token)?)
            .ok()
    }

    async fn find(parts: &mut Parts, app: &App, room: StoredRoom) -> Result<Self> {
        let token = cookie(&parts.headers, cookie_name(&room));
        let member = app
            .service
            .rooms
            .authenticate(room, token.as_deref())
            .await?;
        let Query(sender) = Query::<Sender>::from_request_parts(parts, app).await?;
        sender.check(member)
    }
}

/// A player's page.
pub fn path_of(room: &StoredRoom) -> String {
    format!("/r/{}", room.code)
}

/// The cookie that holds the token of a player in this room.
pub fn cookie_name(room: &StoredRoom) -> &'static str {
    if room.class.is_some() {
        PUPIL_COOKIE
    } else {
        SEAT_COOKIE
    }
}

/// Keeps a seat's token, and goes to its page.
pub fn sit_down(browser: &mut Browser, room: &StoredRoom, token: &str) -> Response {
    let path = path_of(room);
    browser.set_cookie(SEAT_COOKIE, token, &path, LONGEST_COOKIE_LIFE);
    crate::http::pages::kit::seats::note(browser, room, true);
    browser.redirect(&path)
}

/// The query that ties a player's forms to their seat.
pub fn made_for(view: &View) -> String {
    match view.member() {
        Member::Player(seat) => format!("?seat={}", seat.0),
        Member::Host => String::new(),
    }
}
