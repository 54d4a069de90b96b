//! Quick games and the daily word.

use std::ops::ControlFlow;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use cookie::time::Duration;
use hangman_core::solver::Review;
use hangman_core::{Board, Game, Outcome};
use serde::Deserialize;
use uuid::Uuid;

use super::board::{BoardView, Guessed};
use super::browser::Browser;
use super::form::{Form, Link, parse_filled};
use super::options::Options;
use super::own_lists;
use super::visitor::Visitor;
use crate::http::app::App;
use crate::http::extract::{Path, Query, game_key};
use crate::import::List;
use crate::messages::Messages;
use crate::refusal::{Code, Field, RequestFault};
use crate::service::{Caller, Error, Owner, PassPlace, Result, StoredGame};

/// Holds the key from a reminder's link, for that game's path alone.
const KEY_COOKIE: &str = "game_key";
/// As long as the key itself lasts.
const KEY_LIFE: Duration = Duration::days(14);

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage {
    t: Messages,
    title: String,
    path: String,
    board: BoardView,
    is_daily: bool,
    pass: Option<PassPlace>,
    /// A finished daily word's result, and the streak.
    share: Option<(String, usize)>,
}

#[derive(Template)]
#[template(path = "review.html")]
struct ReviewPage {
    t: Messages,
    back: String,
    board: Board,
    review: Review,
}

#[derive(Template)]
#[template(path = "daily.html")]
struct DailyPage {
    t: Messages,
}

#[derive(Deserialize)]
struct LocalDate {
    /// A script fills it in. Without one, the server's date serves.
    #[serde(default)]
    date: String,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/play", post(play))
        .route("/again", post(play_again))
        .route("/daily", get(daily_form).post(daily))
        .route("/play/{id}", get(game).post(guess))
        .route("/play/{id}/review", get(review))
}

async fn play(mut visitor: Visitor, Form(options): Form<Options>) -> Result<Response> {
    if !options.own {
        return start(&mut visitor, &options, None).await;
    }
    match own_lists::words(&visitor, &options).await? {
        ControlFlow::Continue(list) => start(&mut visitor, &options, Some(list)).await,
        ControlFlow::Break(page) => Ok(page),
    }
}

async fn play_again(visitor: Visitor) -> Result<Response> {
    let options = Options::remembered(&visitor);
    play(visitor, Form(options)).await
}

pub async fn start(
    visitor: &mut Visitor,
    options: &Options,
    own_list: Option<List>,
) -> Result<Response> {
    let player = visitor.become_player().await?;
    let game = options.game(&visitor.app)?;
    let stored = visitor
        .app
        .service
        .games
        .create_fresh(&player, &game, own_list)
        .await?;
    options.remember(visitor);
    visitor
        .show_changed(&path_of(&stored), GamePage::new(visitor, &stored))
        .await
}

async fn daily_form(browser: Browser) -> Response {
    browser.show(&DailyPage {
        t: browser.messages,
    })
}

async fn daily(mut visitor: Visitor, Form(form): Form<LocalDate>) -> Result<Response> {
    let player = visitor.become_player().await?;
    let service = &visitor.app.service;
    let date = parse_filled(Field::Date, &form.date)?.unwrap_or_else(|| service.clock().today());
    let stored = service.games.daily(Owner::Player(&player), date).await?;
    Ok(visitor.redirect(&path_of(&stored)))
}

async fn game(
    mut visitor: Visitor,
    Path(id): Path<String>,
    Query(link): Query<Link>,
) -> Result<Response> {
    let id = game_key(&id)?;
    let caller = caller_for(&visitor, id, link.key.as_deref()).await?;
    let stored = open(&visitor, id, &caller).await?;
    if let (Some(lesson), Caller::Player(_)) = (stored.practice(), &caller) {
        return Ok(visitor.redirect(&format!("/practice/{}/{id}", lesson.list)));
    }
    if let (Caller::GameKey(_), Some(key)) = (caller, link.key) {
        visitor.set_cookie(KEY_COOKIE, &key, &path_of(&stored), KEY_LIFE);
    }
    Ok(visitor.show(&GamePage::new(&visitor, &stored).await?))
}

async fn guess(
    visitor: Visitor,
    Path(id): Path<String>,
    Form(form): Form<Guessed>,
) -> Result<Response> {
    let id = game_key(&id)?;
    let caller = caller_for(&visitor, id, None).await?;
    let played = match form.guess.parse() {
        Ok(played) => {
            visitor
                .app
                .service
                .games
                .play_after(id, &caller, &played, form.moves)
                .await
        }
        Err(error) => Err(Error::from(error)),
    };
    match played {
        Ok(stored) => {
            visitor
                .show_changed(&path_of(&stored), GamePage::new(&visitor, &stored))
                .await
        }
        Err(Error::Refused(refusal)) => {
            let stored = open(&visitor, id, &caller).await?;
            let mut page = GamePage::new(&visitor, &stored).await?;
            visitor.show_refusal(refusal.into(), |refusal| {
                page.board.refusal = Some(refusal);
                page
            })
        }
        Err(failure) => Err(failure),
    }
}

async fn review(visitor: Visitor, Path(id): Path<String>) -> Result<Response> {
    let id = game_key(&id)?;
    let caller = caller_for(&visitor, id, None).await?;
    let stored = open(&visitor, id, &caller).await?;
    show_review(&visitor, &stored.game, path_of(&stored)).await
}

pub async fn show_review(visitor: &Visitor, game: &Game, back: String) -> Result<Response> {
    let service = &visitor.app.service;
    let options = Options::remembered(visitor);
    let own_list = if options.own {
        own_lists::words(visitor, &options)
            .await
            .ok()
            .and_then(ControlFlow::continue_value)
    } else {
        None
    };
    let review = service.games.review(game, own_list).await?;
    Ok(visitor.show(&ReviewPage {
        t: visitor.messages,
        back,
        board: game.board(),
        review,
    }))
}

/// The holder of this game's key, if the link or a cookie has one, and otherwise the visitor.
async fn caller_for(visitor: &Visitor, id: Uuid, key_in_link: Option<&str>) -> Result<Caller> {
    let key_in_cookie = visitor.cookie(KEY_COOKIE);
    let key = key_in_link.or(key_in_cookie.as_deref());
    Ok(match visitor.app.service.players.authenticate(key).await? {
        Caller::GameKey(game) if game == id => Caller::GameKey(game),
        _ => visitor.caller.clone(),
    })
}

pub async fn open(browser: &Browser, id: Uuid, caller: &Caller) -> Result<StoredGame> {
    let opened = browser.app.service.games.get(id, caller).await;
    opened.map_err(|error| match error.code() {
        Code::Unauthorized | Code::Forbidden => RequestFault::ClosedGameLink.into(),
        _ => error,
    })
}

pub fn path_of(stored: &StoredGame) -> String {
    format!("/play/{}", stored.key)
}

impl GamePage {
    async fn new(browser: &Browser, stored: &StoredGame) -> Result<Self> {
        let t = browser.messages;
        let service = &browser.app.service;
        let board = stored.game.board();
        let share = match (stored.daily_date(), stored.player) {
            (Some(date), Some(player)) if board.status().is_over() => {
                let stats = service
                    .records
                    .stats(player, service.clock().oldest_today())
                    .await?;
                Some((t.share(&board, date), stats.daily_streak))
            }
            _ => None,
        };
        let pass = service.passes.place(stored).await?;
        let title = match &pass {
            Some(PassPlace {
                list: Some(list),
                place,
                words,
            }) => t.play_place_in_list(place, &list.title, words),
            _ => t.title(stored.daily_date(), stored.is_evil, board.rules()),
        };
        let theme = Options::remembered(browser).theme(&browser.app);
        Ok(Self {
            t,
            title,
            pass,
            path: path_of(stored),
            board: BoardView::new(t, board, theme, path_of(stored)),
            is_daily: stored.day.is_some(),
            share,
        })
    }
}

fn outcome_class(outcome: Outcome) -> &'static str {
    match outcome {
        outcome if outcome.is_right() => "hit",
        outcome if outcome.is_wrong() => "miss",
        Outcome::Hint => "hint",
        _ => "",
    }
}
