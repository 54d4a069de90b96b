//! Managing a room, on a page that is apart from the projector's.

use std::sync::Arc;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use hangman_core::room::{Command, Mode, Moment, SeatId, Standing, View};
use jiff::Timestamp;
use serde::Deserialize;

use super::hosting::{Hosting, authenticate, home_of, keep_host_token, owns};
use super::settings::read_deadline;
use crate::http::app::App;
use crate::http::extract::Query;
use crate::http::pages::kit::form::{Form, form_token};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{Code, RequestFault};
use crate::service::{Host, Result, StoredRoom};
use crate::values::secret::new_token;

/// A deadline's field has no seconds.
const MINUTE: i64 = 60_000;

#[derive(Template)]
#[template(path = "rooms/manage.html")]
struct ManagePage {
    t: Messages,
    path: String,
    room: Arc<StoredRoom>,
    view: View,
    is_owner: bool,
    /// For the form that replaces the host's link.
    new_token: String,
    /// The deadline's field, in the server's time zone unless it is as it was typed.
    deadline: String,
    offset: String,
    is_saved: bool,
    /// The player whose removal waits to be confirmed.
    removing: Option<Standing>,
    /// The typed deadline has passed, and waits to be confirmed.
    is_closing: bool,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "rooms/link.html")]
struct LinkPage<'a> {
    t: Messages,
    back: String,
    /// `None` for a host's link.
    name: Option<&'a str>,
    link: String,
    /// It has ended all the earlier ones.
    is_replacement: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Showing {
    remove: Option<i64>,
    saved: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Change {
    action: String,
    seat: i64,
    team: u8,
    name: String,
    deadline: String,
    offset: String,
    token: String,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/r/{code}/manage", get(show).post(submit))
        .route("/r/{code}/host-link", post(replace_link))
}

fn path_of(room: &StoredRoom) -> String {
    format!("/r/{}/manage", room.code)
}

async fn show(Hosting(visitor, host): Hosting, Query(showing): Query<Showing>) -> Result<Response> {
    let mut page = ManagePage::new(&visitor, &host).await?;
    let mut players = page.view.players().iter();
    page.removing = players
        .find(|player| Some(player.seat.0) == showing.remove)
        .cloned();
    page.is_saved = showing.saved.is_some();
    Ok(visitor.show(&page))
}

async fn submit(Hosting(visitor, host): Hosting, Form(change): Form<Change>) -> Result<Response> {
    match carry_out(&visitor, &host, &change).await {
        Ok(response) => Ok(response),
        Err(error) => {
            let page = ManagePage::new(&visitor, &host).await?.with_typed(&change);
            visitor.show_refusal(error, |refusal| ManagePage {
                refusal: Some(refusal),
                ..page
            })
        }
    }
}

async fn carry_out(visitor: &Visitor, host: &Host, change: &Change) -> Result<Response> {
    let rooms = &visitor.app.service.rooms;
    let path = path_of(&host.room);
    let seat = SeatId(change.seat);
    let (command, next) = match change.action.as_str() {
        "lock" => (Command::SetLocked(true), path),
        "unlock" => (Command::SetLocked(false), path),
        "team" => (
            Command::SetTeam(seat, change.team),
            format!("{path}#seat-{}", seat.0),
        ),
        "remove" => (Command::Remove(seat), path + "#seats"),
        "end" => (Command::End, home_of(&host.room)),
        "deadline" | "close" => return set_deadline(visitor, host, change).await,
        "seat" => {
            let token = rooms.seat_token(host, &change.name).await?;
            return Ok(visitor.show(&LinkPage::new(
                visitor,
                &host.room,
                Some(&change.name),
                &token,
            )));
        }
        "guest" => {
            let token = rooms.guest_host_token(host).await?;
            return Ok(visitor.show(&LinkPage::new(visitor, &host.room, None, &token)));
        }
        "delete" => {
            rooms.delete(host).await?;
            return Ok(visitor.redirect(if owns(visitor, &host.room) {
                "/teach"
            } else {
                "/"
            }));
        }
        _ => return Err(RequestFault::UnknownAction.into()),
    };
    match rooms.apply(host, &[command]).await {
        // The seat has gone, perhaps at the first click of a double click.
        Err(error) if error.code() == Code::Unauthorized => {}
        done => _ = done?,
    }
    Ok(visitor.redirect(&next))
}

async fn set_deadline(visitor: &Visitor, host: &Host, change: &Change) -> Result<Response> {
    let service = &visitor.app.service;
    let deadline = read_deadline(&change.deadline, &change.offset)?;
    let minute = |deadline: Option<Moment>| deadline.map(|moment| moment.0.div_euclid(MINUTE));
    if minute(deadline) != minute(host.room.header.deadline) {
        let now = service.clock().moment();
        let closes =
            deadline.is_some_and(|deadline| deadline <= now) && !host.room.header.is_closed(now);
        if closes && change.action != "close" {
            let page = ManagePage::new(visitor, host).await?.with_typed(change);
            return Ok(visitor.show(&ManagePage {
                is_closing: true,
                ..page
            }));
        }
        service
            .rooms
            .apply(host, &[Command::SetDeadline(deadline)])
            .await?;
    }
    Ok(visitor.redirect(&(path_of(&host.room) + "?saved")))
}

/// The new token comes with the form. A double click would otherwise lock the host out: its first
/// click ends the cookie that its second one sends.
async fn replace_link(
    visitor: Visitor,
    room: StoredRoom,
    Form(change): Form<Change>,
) -> Result<Response> {
    let app = visitor.app.clone();
    let mut token = form_token(&change.token);
    let mut visitor = if authenticate(&app, room.clone(), Some(&token)).await.is_ok() {
        visitor
    } else {
        let Hosting(visitor, host) = Hosting::new(visitor, room.clone()).await?;
        if app.service.rooms.with_token(&token).await?.is_some() {
            token = new_token();
        }
        app.service.rooms.replace_host_token(&host, &token).await?;
        visitor
    };
    if !owns(&visitor, &room) {
        keep_host_token(&mut visitor, &room.code, &token);
    }
    Ok(visitor.show(&LinkPage {
        is_replacement: true,
        ..LinkPage::new(&visitor, &room, None, &token)
    }))
}

impl ManagePage {
    async fn new(visitor: &Visitor, host: &Host) -> Result<Self> {
        let service = &visitor.app.service;
        let seen = service.rooms.view_afresh(host).await?;
        let local = |deadline: Timestamp| {
            service
                .clock()
                .zone()
                .to_datetime(deadline)
                .strftime("%Y-%m-%dT%H:%M")
                .to_string()
        };
        Ok(Self {
            t: visitor.messages,
            path: path_of(&seen.room),
            is_owner: owns(visitor, &seen.room),
            new_token: new_token(),
            deadline: seen.room.deadline().map(local).unwrap_or_default(),
            offset: String::new(),
            room: seen.room,
            view: seen.view,
            is_saved: false,
            removing: None,
            is_closing: false,
            refusal: None,
        })
    }

    fn with_typed(mut self, change: &Change) -> Self {
        if matches!(change.action.as_str(), "deadline" | "close") {
            self.deadline.clone_from(&change.deadline);
            self.offset.clone_from(&change.offset);
        }
        self
    }
}

impl<'a> LinkPage<'a> {
    fn new(visitor: &Visitor, room: &'a StoredRoom, name: Option<&'a str>, token: &str) -> Self {
        let page = if name.is_some() { "" } else { "/host" };
        Self {
            t: visitor.messages,
            link: format!("{}/r/{}{page}?key={token}", visitor.site(), room.code),
            back: home_of(room),
            name,
            is_replacement: false,
        }
    }
}
