//! A room as its players see it.

use askama::Template;
use axum::Router;
use axum::routing::{get, post};
use hangman_core::room::Mode;
use serde::Deserialize;

use super::board::{BoardView, Guessed};
use super::game::Link;
use super::visitor::{FOR_GOOD, Visitor};
use super::{Answer, Form, filled, go_to, show, show_refusal};
use crate::http::App;
use crate::http::api::event_stream;
use crate::http::extract::{Path, Query};
use crate::secret::{hash, hex, is_token, new_token};
use crate::service::{Code, Error, Result, RoomView, Standing, suggest_nickname};

/// Suggested names are drawn at random, so two players can be offered the same.
const TRIES_AT_A_SUGGESTION: usize = 20;

#[derive(Default, Deserialize, Template)]
#[serde(default)]
#[template(path = "code.html")]
struct CodePage {
    code: String,
    #[serde(skip)]
    refusal: Option<String>,
}

#[derive(Default, Deserialize, Template)]
#[serde(default)]
#[template(path = "join.html")]
struct JoinPage {
    name: String,
    suggested: String,
    /// The seat's token comes with the form, so that sending it twice takes one seat.
    token: String,
    #[serde(skip)]
    code: String,
    #[serde(skip)]
    is_challenge: bool,
    #[serde(skip)]
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "room.html")]
struct RoomPage {
    view: RoomView,
    board: Option<BoardView>,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/join", get(enter_code))
        .route("/r/{code}", get(room).post(guess))
        .route("/r/{code}/join", post(join))
        .route("/r/{code}/next", post(next))
        .route("/r/{code}/leave", post(leave))
        .route("/r/{code}/ticks", get(player_ticks))
}

/// Says only that what the member `sees` has changed. The page then fetches itself again.
pub async fn ticks(
    visitor: &Visitor,
    code: &str,
    cookie: &str,
    sees: fn(&RoomView) -> String,
) -> Answer {
    Ok(
        event_stream(&visitor.app, code, visitor.cookie(cookie), move |view| {
            hex(&hash(&sees(view))[..8])
        })
        .await?,
    )
}

/// A page shows few of the others, so most of their moves do not cost the whole class a request.
async fn player_ticks(visitor: Visitor, Path(code): Path<String>) -> Answer {
    ticks(&visitor, &code, "seat", |view| {
        RoomPage::new(view.clone()).to_string()
    })
    .await
}

/// For the next pupil at a shared computer. The seat itself stays.
async fn leave(mut visitor: Visitor, Path(code): Path<String>) -> Answer {
    let path = format!("/r/{}", visitor.app.service.room(&code).await?.code);
    visitor.keep("seat", "", &path, 0);
    Ok(visitor.answer(go_to(&path)))
}

/// Looks nothing up, so that every try at a code counts against the limit in one place.
async fn enter_code(Query(page): Query<CodePage>) -> axum::response::Response {
    let code: String = page
        .code
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(20)
        .collect();
    if code.is_empty() {
        show(&page)
    } else {
        go_to(&format!("/r/{}", code.to_ascii_uppercase()))
    }
}

async fn room(
    mut visitor: Visitor,
    Path(code): Path<String>,
    Query(Link { key }): Query<Link>,
) -> Answer {
    let service = visitor.app.service.clone();
    let room = match service.room(&code).await {
        Ok(room) => room,
        Err(error) => {
            return show_refusal(error, |refusal| {
                show(&CodePage {
                    code,
                    refusal: Some(refusal),
                })
            });
        }
    };
    let path = format!("/r/{}", room.code);
    if let Some(key) = key {
        service
            .room_member(&code, Some(&key))
            .await
            .map_err(|_| Error::not_found("seat"))?;
        visitor.keep("seat", &key, &path, FOR_GOOD);
        return Ok(visitor.answer(go_to(&path)));
    }
    // The seat's cookie is sent only to the code's own spelling.
    if code != room.code {
        return Ok(go_to(&path));
    }
    match service.room_view(&code, visitor.cookie("seat")).await {
        Err(error) if error.code() == Code::Unauthorized => {
            let refusal = visitor
                .cookie("seat")
                .map(|_| "The host has removed your seat.".to_owned());
            Ok(show(&JoinPage {
                code,
                is_challenge: room.is_challenge,
                suggested: suggest_nickname(),
                token: new_token(),
                name: String::new(),
                refusal,
            }))
        }
        view => Ok(show(&RoomPage::new(view?))),
    }
}

async fn join(
    mut visitor: Visitor,
    Path(code): Path<String>,
    Form(form): Form<JoinPage>,
) -> Answer {
    let service = visitor.app.service.clone();
    let room = service.room(&code).await?;
    let path = format!("/r/{}", room.code);
    if service
        .room_member(&code, visitor.cookie("seat"))
        .await
        .is_ok()
    {
        return Ok(go_to(&path));
    }
    let token = if is_token(&form.token) {
        form.token.clone()
    } else {
        new_token()
    };
    let take_seat =
        async |name: &str| -> Result<()> { service.join(&code, &name.parse()?, &token).await };
    let mut joined = take_seat(filled(&form.name).unwrap_or(&form.suggested)).await;
    for _ in 0..TRIES_AT_A_SUGGESTION {
        if filled(&form.name).is_none()
            && joined
                .as_ref()
                .is_err_and(|error| error.code() == Code::NameTaken)
        {
            joined = take_seat(&suggest_nickname()).await;
        }
    }
    match joined {
        Ok(()) => {
            if room.mode == Mode::Homework {
                // If this fails, the page offers to start.
                _ = service.next_word(&code, Some(&token), Some(0)).await;
            }
            visitor.keep("seat", &token, &path, FOR_GOOD);
            Ok(visitor.answer(go_to(&path)))
        }
        Err(error) => show_refusal(error, |refusal| {
            show(&JoinPage {
                code: room.code,
                is_challenge: room.is_challenge,
                refusal: Some(refusal),
                ..form
            })
        }),
    }
}

async fn guess(visitor: Visitor, Path(code): Path<String>, Form(form): Form<Guessed>) -> Answer {
    let (service, token) = (&visitor.app.service, visitor.cookie("seat"));
    match async {
        service
            .room_guess(&code, token, &form.guess.parse()?, form.round)
            .await
    }
    .await
    {
        Ok(view) => Ok(go_to(&format!("/r/{}", view.code))),
        Err(error) => {
            let mut page = RoomPage::new(service.room_view(&code, token).await?);
            show_refusal(error, |refusal| {
                page.board
                    .iter_mut()
                    .for_each(|board| board.refusal = Some(refusal.clone()));
                show(&page)
            })
        }
    }
}

#[derive(Deserialize)]
struct From {
    round: usize,
}

async fn next(
    visitor: Visitor,
    Path(code): Path<String>,
    Form(From { round }): Form<From>,
) -> Answer {
    let (service, token) = (&visitor.app.service, visitor.cookie("seat"));
    // After a double click or the deadline, the page itself says how things stand.
    if let Err(failure @ Error::Store(_)) = service.next_word(&code, token, Some(round)).await {
        return Err(failure.into());
    }
    Ok(go_to(&format!("/r/{}", service.room(&code).await?.code)))
}

impl RoomPage {
    fn new(view: RoomView) -> Self {
        Self {
            board: board_of(&view, format!("/r/{}", view.code)),
            view,
        }
    }
}

pub fn board_of(view: &RoomView, action: String) -> Option<BoardView> {
    let board = view.board()?;
    let remark = match &view.turn {
        _ if view.is_closed => Some("The room is closed.".to_owned()),
        _ if board.status().is_over() => None,
        Some(_) if view.turn == view.you => Some("It is your turn!".to_owned()),
        Some(name) => Some(format!("It is {name}’s turn.")),
        None => None,
    };
    let (action, is_display) = (
        view.can_guess.then_some(action),
        view.you.is_none() && view.mode == Mode::Race,
    );
    Some(BoardView {
        board,
        theme: view.theme,
        action,
        round: Some(view.round),
        answer: view.answer.clone(),
        taunt: None,
        refusal: None,
        remark,
        is_display,
    })
}

/// Most points first, with each player's place. Equal points share one.
pub fn ranked(view: &RoomView) -> Vec<(usize, &Standing)> {
    let mut players: Vec<&Standing> = view.players.iter().collect();
    players.sort_by_key(|player| std::cmp::Reverse(player.points));
    players
        .iter()
        .map(|&player| {
            (
                1 + players.partition_point(|other| other.points > player.points),
                player,
            )
        })
        .collect()
}
