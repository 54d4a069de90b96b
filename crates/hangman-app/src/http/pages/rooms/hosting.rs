//! Who hosts a room in a browser: its owner, or whoever has opened a host's link.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use hangman_core::room::Mode;

use crate::http::app::App;
use crate::http::pages::kit::browser::{Browser, LONGEST_COOKIE_LIFE};
use crate::http::pages::kit::pupil_browser::check_is_not_shared;
use crate::http::pages::kit::visitor::{PLAYER_COOKIE, Visitor};
use crate::refusal::RequestFault;
use crate::service::{Error, Host, Membership, Result, StoredRoom};

/// Holds the token from a host's link, for that room's path alone.
pub const HOST_COOKIE: &str = "host";

pub struct Hosting(pub Visitor, pub Host);

impl FromRequestParts<App> for Hosting {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let room = StoredRoom::from_request_parts(parts, app).await?;
        Self::new(Visitor::from_request_parts(parts, app).await?, room).await
    }
}

impl Hosting {
    pub async fn new(visitor: Visitor, room: StoredRoom) -> Result<Self> {
        let teaches = room.class.is_some()
            && authenticate(&visitor.app, room.clone(), visitor.token.as_deref())
                .await
                .is_ok();
        let token = if teaches || owns(&visitor, &room) {
            visitor.token.clone()
        } else {
            check_is_not_shared(&visitor).await?;
            visitor.cookie(HOST_COOKIE)
        };
        let host = authenticate(&visitor.app, room, token.as_deref()).await?;
        Ok(Self(visitor, host))
    }
}

pub fn owns(visitor: &Visitor, room: &StoredRoom) -> bool {
    visitor
        .player()
        .is_some_and(|player| room.owner == Some(player.id))
}

/// As [`Hosting`], for a page that is not only the host's.
pub async fn hosts(browser: &Browser, room: &StoredRoom) -> bool {
    for token in [PLAYER_COOKIE, HOST_COOKIE]
        .into_iter()
        .filter_map(|name| browser.cookie(name))
    {
        if authenticate(&browser.app, room.clone(), Some(&token))
            .await
            .is_ok()
        {
            return true;
        }
    }
    false
}

/// The host's screen.
pub fn screen_of(room: &StoredRoom) -> String {
    format!("/r/{}/host", room.code)
}

/// Where its host runs it from. The starter of a party plays too, and without a seat is sent on to the screen.
pub fn home_of(room: &StoredRoom) -> String {
    if room.header.mode == Mode::Party {
        format!("/r/{}", room.code)
    } else {
        screen_of(room)
    }
}

pub async fn authenticate(app: &App, room: StoredRoom, token: Option<&str>) -> Result<Host> {
    let member = app.service.rooms.authenticate(room, token).await;
    match member.and_then(Membership::into_host) {
        Err(Error::Refused(_)) => Err(RequestFault::HostsPage.into()),
        host => host,
    }
}

pub fn keep_host_token(browser: &mut Browser, code: &str, token: &str) {
    browser.set_cookie(
        HOST_COOKIE,
        token,
        &format!("/r/{code}"),
        LONGEST_COOKIE_LIFE,
    );
}
