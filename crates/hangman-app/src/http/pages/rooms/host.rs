//! The host's screen, and the buttons that run a room.

use std::sync::Arc;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use hangman_core::room::{Command, Mode, SeatId, View};
use serde::Deserialize;

use super::board::{Timer, board_of, live_page, stamp};
use super::challenge::Tries;
use super::hosting::{Hosting, authenticate, keep_host_token, owns, screen_of};
use super::projector::{Projector, Scene};
use super::seat::SEAT_COOKIE;
use crate::http::app::{App, Reach};
use crate::http::extract::Query;
use crate::http::pages::kit::board::BoardView;
use crate::http::pages::kit::form::{Form, Link};
use crate::http::pages::kit::pupil_browser::check_is_not_shared;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::{Html, Messages};
use crate::refusal::{Code, RequestFault};
use crate::service::{Host, Result, RoomView, StoredRoom, StreamKind};

#[derive(Template)]
#[template(path = "rooms/host.html")]
struct HostPage {
    t: Messages,
    path: String,
    room: Arc<StoredRoom>,
    view: View,
    board: Option<BoardView>,
    timer: Option<Timer>,
    projector: Projector,
    /// In place of the projector, for a challenge.
    tries: Option<Tries>,
    /// This browser plays in the room too.
    has_seat: bool,
    /// The server's address for other devices.
    site: String,
    /// The owner has yet to keep their own private link.
    needs_link: bool,
    site_warning: Option<Html>,
    /// For a server on the local network, its addresses there other than `site`.
    other_sites: Option<Vec<String>>,
    refusal: Option<String>,
}

/// What the screen's forms send.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Pressed {
    action: String,
    guess: Option<String>,
    round: Option<usize>,
    moves: Option<usize>,
    /// The player whose turn the host saw, or who is to change teams.
    seat: Option<i64>,
    team: u8,
}

impl Pressed {
    /// Each names what the host saw, so that sending it again does nothing.
    pub fn command(&self) -> Result<Command> {
        let round = self.round;
        Ok(match (self.action.as_str(), self.seat.map(SeatId)) {
            ("next", _) => Command::Next { round },
            ("reveal", _) => Command::Reveal { round },
            ("skip", Some(seat)) => Command::SkipTurnOf(seat),
            ("team", Some(seat)) => Command::SetTeam(seat, self.team),
            ("hide", _) => Command::HideStandings(true),
            ("show", _) => Command::HideStandings(false),
            ("end", _) => Command::End,
            _ => return Err(RequestFault::UnknownAction.into()),
        })
    }
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/r/{code}/host", get(screen).post(press))
        .route("/r/{code}/host/ticks", get(ticks))
}

async fn screen(
    mut visitor: Visitor,
    room: StoredRoom,
    Query(link): Query<Link>,
) -> Result<Response> {
    if let Some(key) = link.key {
        check_is_not_shared(&visitor).await?;
        let host = authenticate(&visitor.app, room, Some(&key)).await?;
        // The key moves into a cookie, and so off the projector's address bar.
        keep_host_token(&mut visitor, &host.room.code, &key);
        return Ok(visitor.redirect(&screen_of(&host.room)));
    }
    let Hosting(visitor, host) = Hosting::new(visitor, room).await?;
    let seen = visitor.app.service.rooms.view(&host).await?;
    Ok(visitor.show(&HostPage::new(&visitor, &host, seen).await?))
}

async fn ticks(Hosting(visitor, host): Hosting) -> Result<Response> {
    let app = visitor.app.clone();
    let views = app
        .service
        .rooms
        .watch(&host, StreamKind::Projector)
        .await?;
    let viewer = Arc::new((visitor, host));
    Ok(live_page(&app, views, move |seen| {
        let viewer = viewer.clone();
        async move { HostPage::new(&viewer.0, &viewer.1, seen).await }
    }))
}

async fn press(
    Hosting(mut visitor, host): Hosting,
    Form(pressed): Form<Pressed>,
) -> Result<Response> {
    let error = match carry_out(&mut visitor, &host, &pressed).await {
        Ok(response) => return Ok(response),
        Err(error) => error,
    };
    let seen = visitor.app.service.rooms.view_afresh(&host).await?;
    let mut page = HostPage::new(&visitor, &host, seen).await?;
    visitor.show_refusal(error, |refusal| {
        match &mut page.board {
            Some(board) if pressed.guess.is_some() => board.refusal = Some(refusal),
            _ => page.refusal = Some(refusal),
        }
        page
    })
}

async fn carry_out(visitor: &mut Visitor, host: &Host, pressed: &Pressed) -> Result<Response> {
    let app = visitor.app.clone();
    let rooms = &app.service.rooms;
    let seen = match (pressed.action.as_str(), &pressed.guess) {
        (_, Some(guess)) => {
            rooms
                .play(host, guess.parse()?, pressed.round, pressed.moves)
                .await?
        }
        ("again" | "missed", _) => {
            let copy = rooms.copy(host, pressed.action == "missed").await?;
            if !owns(visitor, &host.room) {
                keep_host_token(visitor, &copy.code, &copy.host_token);
            }
            return Ok(visitor.redirect(&format!("/r/{}/host", copy.code)));
        }
        _ => match rooms.apply(host, &[pressed.command()?]).await {
            // An earlier press has done it.
            Err(error) if error.code() == Code::StaleRound => rooms.view_afresh(host).await?,
            done => done?,
        },
    };
    visitor
        .show_changed(&screen_of(&host.room), HostPage::new(visitor, host, seen))
        .await
}

impl HostPage {
    async fn new(visitor: &Visitor, host: &Host, seen: RoomView) -> Result<Self> {
        let t = visitor.messages;
        let path = screen_of(&seen.room);
        let site = visitor.site();
        let site_warning = visitor.site_warning();
        let other_sites = match &visitor.app.config.reach {
            Reach::Network(urls) => {
                Some(urls.iter().filter(|url| **url != site).cloned().collect())
            }
            Reach::Unknown if site_warning.is_none() => Some(Vec::new()),
            _ => None,
        };
        Ok(Self {
            t,
            tries: if seen.room.is_challenge {
                Some(Tries::of(&visitor.app, host).await?)
            } else {
                None
            },
            has_seat: visitor.cookie(SEAT_COOKIE).is_some(),
            needs_link: owns(visitor, &seen.room) && visitor.link_to_keep().is_some(),
            board: board_of(t, &seen, path.clone()),
            timer: Timer::of(t, &seen),
            projector: Projector::of(t, &seen.view),
            site_warning,
            other_sites,
            site,
            refusal: None,
            room: seen.room,
            view: seen.view,
            path,
        })
    }
}
