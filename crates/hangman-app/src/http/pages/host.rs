//! The host's screen, which is made for a projector, and the report.

use std::future::ready;
use std::sync::Arc;

use askama::Template;
use axum::Router;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::Response;
use axum::routing::get;
use futures_util::StreamExt;
use hangman_core::Status;
use hangman_core::room::{Command, Mode, Report, View};
use serde::Deserialize;

use super::board::BoardView;
use super::browser::{Browser, LONGEST_COOKIE_LIFE, render};
use super::form::{Form, Link};
use super::new_room::{HOST_COOKIE, enter_as_host, read_deadline};
use super::room_board::{board_of, stamp};
use crate::export;
use crate::http::app::App;
use crate::http::download;
use crate::http::events::event_stream;
use crate::http::extract::{Query, cookie};
use crate::messages::Messages;
use crate::refusal::{Code, RequestFault};
use crate::service::{Error, Host, Membership, Result, RoomView, StoredRoom};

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
    private_link: String,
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
    name: &'a str,
    link: String,
}

#[derive(Template)]
#[template(path = "report.html")]
struct ReportPage<'a> {
    t: Messages,
    code: &'a str,
    report: Report,
}

/// What any of the host's forms sends.
#[derive(Default, Deserialize)]
#[serde(default)]
struct HostForm {
    action: String,
    guess: Option<String>,
    round: Option<usize>,
    name: String,
    deadline: String,
    offset: String,
}

/// The host, by the room's cookie.
struct Hosting(Host);

impl FromRequestParts<App> for Hosting {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let room = StoredRoom::from_request_parts(parts, app).await?;
        let token = cookie(&parts.headers, HOST_COOKIE);
        authenticate(app, room, token.as_deref()).await.map(Self)
    }
}

async fn authenticate(app: &App, room: StoredRoom, token: Option<&str>) -> Result<Host> {
    let member = app.service.rooms.authenticate(room, token).await;
    match member.and_then(Membership::into_host) {
        Err(Error::Refused(_)) => Err(RequestFault::HostsPage.into()),
        host => host,
    }
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/r/{code}/host", get(screen).post(command))
        .route("/r/{code}/host/ticks", get(ticks))
        .route("/r/{code}/report", get(report))
        .route("/r/{code}/report.csv", get(report_csv))
}

fn path_of(room: &StoredRoom) -> String {
    format!("/r/{}/host", room.code)
}

async fn screen(
    mut browser: Browser,
    room: StoredRoom,
    Query(link): Query<Link>,
) -> Result<Response> {
    let token = link.key.clone().or_else(|| browser.cookie(HOST_COOKIE));
    let host = authenticate(&browser.app, room, token.as_deref()).await?;
    if let Some(key) = link.key {
        // The key moves into a cookie, and so off the projector's address bar.
        let path = format!("/r/{}", host.room.code);
        browser.set_cookie(HOST_COOKIE, &key, &path, LONGEST_COOKIE_LIFE);
        return Ok(browser.redirect(&path_of(&host.room)));
    }
    let seen = browser.app.service.rooms.view(&host).await?;
    Ok(browser.show(&HostPage::new(&browser, &host, seen).await?))
}

/// Sends the screen's main part whenever it changes.
async fn ticks(browser: Browser, Hosting(host): Hosting) -> Result<Response> {
    let app = browser.app.clone();
    let views = app.service.rooms.watch(&host).await?;
    let viewer = Arc::new((browser, host));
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

async fn report(browser: Browser, Hosting(host): Hosting) -> Result<Response> {
    let report = browser.app.service.rooms.report(&host).await?;
    Ok(browser.show(&ReportPage {
        t: browser.messages,
        code: &host.room.code,
        report,
    }))
}

async fn report_csv(browser: Browser, Hosting(host): Hosting) -> Result<Response> {
    let report = browser.app.service.rooms.report(&host).await?;
    Ok(download::csv(
        &host.room.code,
        export::report(browser.messages, &report),
    ))
}

async fn command(
    mut browser: Browser,
    Hosting(host): Hosting,
    Form(form): Form<HostForm>,
) -> Result<Response> {
    let error = match carry_out(&mut browser, &host, &form).await {
        Ok(response) => return Ok(response),
        Err(error) => error,
    };
    let seen = browser.app.service.rooms.view_afresh(&host).await?;
    let mut page = HostPage::new(&browser, &host, seen).await?;
    browser.show_refusal(error, |refusal| {
        match &mut page.board {
            Some(board) if form.guess.is_some() => board.refusal = Some(refusal),
            _ => page.refusal = Some(refusal),
        }
        page
    })
}

async fn carry_out(browser: &mut Browser, host: &Host, form: &HostForm) -> Result<Response> {
    let app = browser.app.clone();
    let rooms = &app.service.rooms;
    let code = &host.room.code;
    let apply = async |command| rooms.apply(host, &[command]).await;
    let seen = match (form.action.as_str(), &form.guess) {
        (_, Some(guess)) => rooms.guess(host, guess.parse()?, form.round).await?,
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
            return Ok(browser.show(&SeatLinkPage {
                t: browser.messages,
                code,
                name: &form.name,
                link: format!("{}/r/{code}?key={token}", browser.site()),
            }));
        }
        ("again" | "missed", _) => {
            let copy = rooms.copy(host, form.action == "missed").await?;
            return Ok(enter_as_host(browser, &copy));
        }
        ("delete", _) => {
            rooms.delete(host).await?;
            return Ok(browser.redirect("/"));
        }
        _ => return Err(RequestFault::UnknownAction.into()),
    };
    browser
        .show_changed(&path_of(&host.room), HostPage::new(browser, host, seen))
        .await
}

impl HostPage {
    async fn new(browser: &Browser, host: &Host, seen: RoomView) -> Result<Self> {
        let t = browser.messages;
        let site = browser.site();
        let path = path_of(&seen.room);
        let token = browser.cookie(HOST_COOKIE).unwrap_or_default();
        let report = if seen.room.is_challenge {
            Some(browser.app.service.rooms.report(host).await?)
        } else {
            None
        };
        Ok(Self {
            t,
            join_url: format!("{site}/r/{}?pass={}", seen.room.code, seen.room.pass()),
            private_link: format!("{site}{path}?key={token}"),
            board: board_of(t, &seen, path.clone()),
            is_private: browser.app.config.is_private,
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
