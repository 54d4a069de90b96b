//! The host's screen, which is made for a projector, and the report.

use std::fmt::Write;

use askama::Template;
use axum::Router;
use axum::routing::get;
use hangman_core::Status;
use hangman_core::room::Mode;
use qrcode::{Color, QrCode};
use serde::Deserialize;

use super::board::BoardView;
use super::game::Link;
use super::new_room::{enter, read_deadline};
use super::room::{board_of, ticks};
use super::visitor::{FOR_GOOD, Visitor};
use super::{Answer, Form, go_to, show, show_refusal};
use crate::http::extract::{Path, Query};
use crate::http::{App, csv_download};
use crate::service::{Code, Error, Report, Result, RoomChange, RoomView};

#[derive(Template)]
#[template(path = "host.html")]
struct HostPage {
    path: String,
    view: RoomView,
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
struct SeatLinkPage {
    code: String,
    name: String,
    link: String,
}

#[derive(Template)]
#[template(path = "report.html")]
struct ReportPage {
    report: Report,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Command {
    action: String,
    guess: Option<String>,
    round: Option<usize>,
    name: String,
    deadline: String,
    offset: String,
}

pub fn routes() -> Router<App> {
    let report = async |visitor: Visitor, Path(code): Path<String>| -> Answer {
        Ok(show(&ReportPage {
            report: report_of(&visitor, &code).await?,
        }))
    };
    let csv = async |visitor: Visitor, Path(code): Path<String>| -> Answer {
        let report = report_of(&visitor, &code).await?;
        Ok(csv_download(&report.code, report.to_csv()))
    };
    Router::new()
        .route("/r/{code}/host", get(screen).post(command))
        .route(
            "/r/{code}/host/ticks",
            get(async |visitor: Visitor, Path(code): Path<String>| {
                ticks(&visitor, &code, "host", |view| format!("{view:?}")).await
            }),
        )
        .route("/r/{code}/report", get(report))
        .route("/r/{code}/report.csv", get(csv))
}

fn not_the_host(error: Error) -> Error {
    match error.code() {
        Code::Unauthorized | Code::Forbidden => Error::new(
            Code::Forbidden,
            "this page is the host's; open it by the host's private link",
        ),
        _ => error,
    }
}

async fn report_of(visitor: &Visitor, code: &str) -> Result<Report> {
    visitor
        .app
        .service
        .report(code, visitor.cookie("host"))
        .await
        .map_err(not_the_host)
}

async fn screen(
    mut visitor: Visitor,
    Path(code): Path<String>,
    Query(Link { key }): Query<Link>,
) -> Answer {
    let Some(key) = key else {
        return Ok(show(&page(&visitor, &code).await?));
    };
    // The key moves into a cookie, and so off the projector's address bar.
    let room = visitor
        .app
        .service
        .hosted(&code, Some(&key))
        .await
        .map_err(not_the_host)?;
    visitor.keep("host", &key, &format!("/r/{}", room.code), FOR_GOOD);
    Ok(visitor.answer(go_to(&format!("/r/{}/host", room.code))))
}

async fn page(visitor: &Visitor, code: &str) -> Result<HostPage> {
    let (app, token) = (&visitor.app, visitor.cookie("host"));
    let pass = app
        .service
        .hosted(code, token)
        .await
        .map_err(not_the_host)?
        .pass();
    let view = app.service.room_view(code, token).await?;
    let (site, path) = (
        app.shared_url(&visitor.headers),
        format!("/r/{}/host", view.code),
    );
    Ok(HostPage {
        join_url: format!("{site}/r/{}?pass={pass}", view.code),
        private_link: format!("{site}{path}?key={}", token.unwrap_or_default()),
        board: board_of(&view, path.clone()),
        report: if view.is_challenge {
            Some(report_of(visitor, code).await?)
        } else {
            None
        },
        is_private: app.config.is_private,
        refusal: None,
        site,
        path,
        view,
    })
}

async fn command(
    mut visitor: Visitor,
    Path(code): Path<String>,
    Form(form): Form<Command>,
) -> Answer {
    let (service, token) = (
        visitor.app.service.clone(),
        visitor.cookie("host").map(String::from),
    );
    let token = token.as_deref();
    let code = service
        .hosted(&code, token)
        .await
        .map_err(not_the_host)?
        .code;
    let obeyed = async {
        let change = async |change| service.change_room(&code, token, change).await.map(drop);
        match (form.action.as_str(), &form.guess) {
            (_, Some(guess)) => {
                _ = service
                    .room_guess(&code, token, &guess.parse()?, form.round)
                    .await?;
            }
            ("next", _) => match service.next_word(&code, token, form.round).await {
                // The first click of a double click has moved the room on.
                Err(error) if error.code() == Code::StaleRound => {}
                moved => _ = moved?,
            },
            ("skip", _) => change(RoomChange::SkipTurn).await?,
            ("end", _) => change(RoomChange::End).await?,
            ("lock" | "unlock", _) => {
                change(RoomChange::Settings {
                    is_locked: Some(form.action == "lock"),
                    deadline: None,
                })
                .await?;
            }
            ("deadline", _) => {
                change(RoomChange::Settings {
                    is_locked: None,
                    deadline: Some(read_deadline(&form.deadline, &form.offset)?),
                })
                .await?;
            }
            ("remove", _) => service.remove_player(&code, token, &form.name).await?,
            ("seat", _) => {
                let link = format!(
                    "{}/r/{code}?key={}",
                    visitor.app.shared_url(&visitor.headers),
                    service.seat_token(&code, token, &form.name).await?
                );
                return Ok(show(&SeatLinkPage {
                    code: code.clone(),
                    name: form.name.clone(),
                    link,
                }));
            }
            ("again" | "missed", _) => {
                return Ok(enter(
                    &mut visitor,
                    &service
                        .copy_room(&code, token, form.action == "missed")
                        .await?,
                ));
            }
            ("delete", _) => {
                service.delete_room(&code, token).await?;
                return Ok(go_to("/"));
            }
            _ => return Err(Error::invalid("that is not something that a host does")),
        }
        Ok(go_to(&format!("/r/{code}/host")))
    };
    match obeyed.await {
        Ok(response) => Ok(visitor.answer(response)),
        Err(error) => {
            let mut page = page(&visitor, &code).await?;
            show_refusal(error, |refusal| {
                *page
                    .board
                    .as_mut()
                    .filter(|_| form.guess.is_some())
                    .map_or(&mut page.refusal, |board| &mut board.refusal) = Some(refusal);
                show(&page)
            })
        }
    }
}

impl HostPage {
    fn finished(&self) -> usize {
        let is_last = |round| self.view.mode != Mode::Homework || round == self.view.rounds;
        self.view
            .players
            .iter()
            .filter_map(|player| player.progress)
            .filter(|own| own.status.is_over() && is_last(own.round))
            .count()
    }
}

/// A QR code, as SVG that holds nothing of the text itself.
fn qr_code(text: &str) -> String {
    const MARGIN: usize = 4;
    let Ok(code) = QrCode::new(text) else {
        return String::new();
    };
    let (width, mut path) = (code.width(), String::new());
    for (index, _) in code
        .to_colors()
        .into_iter()
        .enumerate()
        .filter(|&(_, colour)| colour == Color::Dark)
    {
        _ = write!(
            path,
            "M{} {}h1v1h-1z",
            index % width + MARGIN,
            index / width + MARGIN
        );
    }
    let size = width + 2 * MARGIN;
    format!(
        r#"<svg class="qr" viewBox="0 0 {size} {size}" role="img" aria-label="QR code of the link"><path d="{path}"/></svg>"#
    )
}
