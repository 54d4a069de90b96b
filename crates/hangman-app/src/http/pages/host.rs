//! The host's screen, which is made for a projector.

use std::future::ready;
use std::sync::Arc;

use askama::Template;
use axum::Router;

use axum::response::Response;
use axum::routing::get;
use futures_util::StreamExt;
use hangman_core::Status;
use hangman_core::room::{Command, Mode, Report, View};
use serde::Deserialize;

use super::board::BoardView;
use super::browser::render;
use super::form::{Form, Link};
use super::hosting::{HOST_COOKIE, Hosting, authenticate, keep_host_token, owns};
use super::room_board::{board_of, stamp};
use super::room_settings::read_deadline;
use super::visitor::Visitor;

use crate::http::app::App;

use crate::http::events::event_stream;
use crate::http::extract::Query;
use crate::messages::Messages;
use crate::refusal::{Code, RequestFault};
use crate::service::{Host, Result, RoomView, StoredRoom};

#[derive(Template)]
#[template(path = "host.html")]
struct HostPage {
    t: Messages,
    path: String,
    room: Arc<StoredRoom>,
    view: View,
    board: Option<BoardView>,
    /// The server's address for other devices.
    site: String,
    join_url: String,
    /// `None` for the room's owner, who needs no link of the room's own.
    private_link: Option<String>,
    /// The owner has yet to keep their own private link.
    needs_link: bool,
    is_private: bool,
    /// For a challenge: who has played it, and how.
    report: Option<Report>,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "seat_link.html")]
struct SeatLinkPage<'a> {
    t: Messages,
    code: &'a str,
    /// `None` for the host's own seat.
    name: Option<&'a str>,
    link: String,
}

/// What any of the host's forms sends.
#[derive(Default, Deserialize)]
#[serde(default)]
struct HostForm {
    action: String,
    guess: Option<String>,
    round: Option<usize>,
    moves: Option<usize>,
    name: String,
    deadline: String,
    offset: String,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/r/{code}/host", get(screen).post(command))
        .route("/r/{code}/host/ticks", get(ticks))
}

fn path_of(room: &StoredRoom) -> String {
    format!("/r/{}/host", room.code)
}

async fn screen(
    mut visitor: Visitor,
    room: StoredRoom,
    Query(link): Query<Link>,
) -> Result<Response> {
    if let Some(key) = link.key {
        let host = authenticate(&visitor.app, room, Some(&key)).await?;
        // The key moves into a cookie, and so off the projector's address bar.
        keep_host_token(&mut visitor, &host.room.code, &key);
        return Ok(visitor.redirect(&path_of(&host.room)));
    }
    let Hosting(visitor, host) = Hosting::new(visitor, room).await?;
    let seen = visitor.app.service.rooms.view(&host).await?;
    Ok(visitor.show(&HostPage::new(&visitor, &host, seen).await?))
}

/// Sends the screen's main part whenever it changes.
async fn ticks(Hosting(visitor, host): Hosting) -> Result<Response> {
    let app = visitor.app.clone();
    let views = app.service.rooms.watch(&host).await?;
    let viewer = Arc::new((visitor, host));
    let pages = views.then(move |seen| {
        let viewer = viewer.clone();
        async move { HostPage::new(&viewer.0, &viewer.1, seen).await }
    });
    // After a failure the stream ends, and the script opens a new one.
    let parts = pages.scan((), |(), page| {
        ready(page.ok().map(|page| render(&page, true)))
    });
    Ok(event_stream(&app, parts))
}

async fn command(
    Hosting(mut visitor, host): Hosting,
    Form(form): Form<HostForm>,
) -> Result<Response> {
    let error = match carry_out(&mut visitor, &host, &form).await {
        Ok(response) => return Ok(response),
        Err(error) => error,
    };
    let seen = visitor.app.service.rooms.view_afresh(&host).await?;
    let mut page = HostPage::new(&visitor, &host, seen).await?;
    visitor.show_refusal(error, |refusal| {
        match &mut page.board {
            Some(board) if form.guess.is_some() => board.refusal = Some(refusal),
            _ => page.refusal = Some(refusal),
        }
        page
    })
}

async fn carry_out(visitor: &mut Visitor, host: &Host, form: &HostForm) -> Result<Response> {
    let app = visitor.app.clone();
    let rooms = &app.service.rooms;
    let code = &host.room.code;
    let apply = async |command| rooms.apply(host, &[command]).await;
    let seen = match (form.action.as_str(), &form.guess) {
        (_, Some(guess)) => {
            rooms
                .play(host, guess.parse()?, form.round, form.moves)
                .await?
        }
        ("next", _) => match apply(Command::Next { round: form.round }).await {
            // The first click of a double click has moved the room on.
            Err(error) if error.code() == Code::StaleRound => rooms.view_afresh(host).await?,
            moved => moved?,
        },
        ("skip", _) => apply(Command::SkipTurn).await?,
        ("end", _) => apply(Command::End).await?,
        ("lock", _) => apply(Command::SetLocked(true)).await?,
        ("unlock", _) => apply(Command::SetLocked(false)).await?,
        ("deadline", _) => {
            let deadline = read_deadline(&form.deadline, &form.offset)?;
            apply(Command::SetDeadline(deadline)).await?
        }
        ("remove", _) => rooms.remove_player(host, &form.name).await?,
        ("seat", _) => {
            let token = rooms.seat_token(host, &form.name).await?;
            return Ok(visitor.show(&SeatLinkPage {
                t: visitor.messages,
                code,
                name: Some(&form.name),
                link: format!("{}/r/{code}?key={token}", visitor.site()),
            }));
        }
        ("guest", _) => {
            let token = rooms.guest_host_token(host).await?;
            return Ok(visitor.show(&SeatLinkPage {
                t: visitor.messages,
                code,
                name: None,
                link: format!("{}/r/{code}/host?key={token}", visitor.site()),
            }));
        }
        ("again" | "missed", _) => {
            let copy = rooms.copy(host, form.action == "missed").await?;
            if !owns(visitor, &host.room) {
                keep_host_token(visitor, &copy.code, &copy.host_token);
            }
            return Ok(visitor.redirect(&format!("/r/{}/host", copy.code)));
        }
        ("delete", _) => {
            rooms.delete(host).await?;
            return Ok(visitor.redirect(if owns(visitor, &host.room) {
                "/my"
            } else {
                "/"
            }));
        }
        _ => return Err(RequestFault::UnknownAction.into()),
    };
    visitor
        .show_changed(&path_of(&host.room), HostPage::new(visitor, host, seen))
        .await
}

impl HostPage {
    async fn new(visitor: &Visitor, host: &Host, seen: RoomView) -> Result<Self> {
        let t = visitor.messages;
        let site = visitor.site();
        let path = path_of(&seen.room);
        let is_owner = owns(visitor, &seen.room);
        let token = visitor.cookie(HOST_COOKIE).filter(|_| !is_owner);
        let report = if seen.room.is_challenge {
            Some(visitor.app.service.rooms.report(host).await?)
        } else {
            None
        };
        Ok(Self {
            t,
            join_url: format!("{site}/r/{}?pass={}", seen.room.code, seen.room.pass()),
            private_link: token.map(|token| format!("{site}{path}?key={token}")),
            needs_link: is_owner && visitor.link_to_keep().is_some(),
            board: board_of(t, &seen, path.clone()),
            is_private: visitor.app.config.is_private,
            refusal: None,
            room: seen.room,
            view: seen.view,
            report,
            site,
            path,
        })
    }

    /// The players who have finished the current word, or in homework the last one.
    fn finished(&self) -> usize {
        let is_last = |round| self.view.mode() != Mode::Homework || round == self.view.rounds();
        self.view
            .players()
            .iter()
            .filter_map(|player| player.progress)
            .filter(|own| own.status.is_over() && is_last(own.round))
            .count()
    }
}

fn result_class(status: Status) -> &'static str {
    match status {
        Status::Won => "solved",
        Status::Lost => "lost",
        Status::InProgress => "unfinished",
    }
}
