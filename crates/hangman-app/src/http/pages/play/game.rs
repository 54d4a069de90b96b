//! Single games: starting, playing and reviewing them.

use std::ops::ControlFlow;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use cookie::time::Duration;
use hangman_core::solver::Review;
use hangman_core::{Board, Game, Outcome};
use uuid::Uuid;

use super::daily::DailyResult;
use crate::http::app::App;
use crate::http::extract::{Path, Query, game_key, parse_id};
use crate::http::pages::kit::board::{BoardView, Guessed};
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::{Form, Link};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{Code, RequestFault, Thing};
use crate::service::{Caller, Error, PassPlace, Result, StoredGame};
use hangman_import::List;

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
    daily: Option<DailyResult>,
}

#[derive(Template)]
#[template(path = "review.html")]
struct ReviewPage {
    t: Messages,
    back: String,
    board: Board,
    review: Review,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/play", post(play))
        .route("/again", post(play_again))
        .route("/play/{id}/again", post(play_like))
        .route("/play/{id}", get(game).post(guess))
        .route("/play/{id}/review", get(review))
}

async fn play(mut visitor: Visitor, Form(mut options): Form<Options>) -> Result<Response> {
    if !options.own {
        options.list.clear();
        return start(&mut visitor, &options, None, None).await;
    }
    match own_lists::words(&visitor, &options).await? {
        ControlFlow::Continue(list) => start(&mut visitor, &options, Some(list), None).await,
        ControlFlow::Break(page) => Ok(page),
    }
}

async fn play_again(visitor: Visitor) -> Result<Response> {
    let options = Options::remembered(&visitor);
    play(visitor, Form(options)).await
}

/// Another game with this one's options and list, whatever was begun in another tab since.
async fn play_like(mut visitor: Visitor, Path(id): Path<String>) -> Result<Response> {
    let id = game_key(&id)?;
    let stored = open(&visitor, id, &caller_for(&visitor, id, None).await?).await?;
    let options = Options::of_game(&visitor, &stored);
    match list_of(&visitor, &stored).await? {
        Some(list) => start(&mut visitor, &options, Some(list), stored.share).await,
        None => play(visitor, Form(options)).await,
    }
}

/// The words of the saved list that a game was dealt from, which may be someone's shared one.
async fn list_of(browser: &Browser, stored: &StoredGame) -> Result<Option<List>> {
    let options = Options::of_game(browser, stored);
    // Only the server writes a setup, whereas a cookie could name anyone's list.
    if stored.setup.is_none() || options.list.is_empty() {
        return Ok(None);
    }
    let lists = &browser.app.service.lists;
    let list = lists
        .still_open_to(stored, parse_id(Thing::List, &options.list)?)
        .await?;
    Ok(Some(lists.deck(&list).await?.to_list()))
}

pub async fn start(
    visitor: &mut Visitor,
    options: &Options,
    own_list: Option<List>,
    share: Option<String>,
) -> Result<Response> {
    let player = visitor.become_player().await?;
    let mut game = options.game(visitor)?;
    let is_riddle = own_list.is_none() && visitor.app.service.words().are_riddles(&game);
    if is_riddle && !options.clue_at_start {
        game.hold_riddle_back();
    }
    let stored = visitor
        .app
        .service
        .games
        .create_fresh(&player, &game, own_list, share, options.to_setup())
        .await?;
    options.remember(visitor);
    visitor
        .show_changed(&path_of(&stored), GamePage::new(visitor, &stored))
        .await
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
    keep_key(&mut visitor, &caller, link, &path_of(&stored));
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
                .play(id, &caller, &played, form.moves)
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
    let list = match stored.setup {
        Some(_) => list_of(&visitor, &stored).await.unwrap_or_default(),
        None => remembered_list(&visitor).await,
    };
    show_review(&visitor, &stored.game, list, path_of(&stored)).await
}

pub async fn remembered_list(visitor: &Visitor) -> Option<List> {
    let options = Options::remembered(visitor);
    if !options.own {
        return None;
    }
    own_lists::words(visitor, &options)
        .await
        .ok()?
        .continue_value()
}

pub async fn show_review(
    visitor: &Visitor,
    game: &Game,
    own_list: Option<List>,
    back: String,
) -> Result<Response> {
    let review = visitor.app.service.games.review(game, own_list).await?;
    Ok(visitor.show(&ReviewPage {
        t: visitor.messages,
        back,
        board: game.board(),
        review,
    }))
}

pub fn keep_key(browser: &mut Browser, caller: &Caller, link: Link, path: &str) {
    if let (Caller::GameKey(_), Some(key)) = (caller, link.key) {
        browser.set_cookie(KEY_COOKIE, &key, path, KEY_LIFE);
    }
}

/// The holder of this game's or run's key, if the link or a cookie has one, and otherwise the visitor.
pub async fn caller_for(visitor: &Visitor, id: Uuid, key_in_link: Option<&str>) -> Result<Caller> {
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

        let pass = service.passes.place(stored).await?;
        let title = match &pass {
            Some(PassPlace {
                list: Some(list),
                place,
                words,
            }) => t.play_place_in_list(place, &list.title, words),
            _ => t.title(stored.daily_date(), stored.is_evil, board.rules()),
        };
        let options = Options::of_game(browser, stored);
        let board = BoardView::new(t, board, options.theme(&browser.app), path_of(stored));

        Ok(Self {
            t,
            title,
            pass,
            path: path_of(stored),
            board,
            is_daily: stored.day.is_some(),
            daily: DailyResult::of(browser, stored).await?,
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
