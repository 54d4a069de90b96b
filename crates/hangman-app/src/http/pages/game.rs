//! Quick games and the daily word.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use hangman_core::solver::Review;
use hangman_core::{Board, Game};
use serde::Deserialize;

use super::board::{BoardView, Guessed};
use super::options::Options;
use super::visitor::{FOR_GOOD, Visitor};
use super::{Answer, Form, go_to, parse_filled, show, show_refusal};
use crate::http::App;
use crate::http::extract::{Path, Query, game_key};
use crate::secret::is_token;
use crate::service::{
    Caller, Code, Error, Move, Owner, Result, StoredGame, date_of, today, today_at_the_latest,
};
use crate::wording;

/// As long as a reminder's key lasts.
const KEY_DAYS: u32 = 14;

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage {
    title: String,
    path: String,
    board: BoardView,
    is_daily: bool,
    /// A finished daily word's result, and the streak.
    share: Option<(String, usize)>,
}

#[derive(Template)]
#[template(path = "review.html")]
struct ReviewPage {
    back: String,
    board: Board,
    review: Review,
}

#[derive(Template)]
#[template(path = "daily.html")]
struct DailyPage;

pub fn routes() -> Router<App> {
    Router::new()
        .route(
            "/play",
            post(async |visitor, Form(options)| start(visitor, options).await),
        )
        .route("/again", post(again))
        .route("/daily", get(async || show(&DailyPage)).post(daily))
        .route("/play/{id}", get(game).post(guess))
        .route("/play/{id}/review", get(review))
}

pub async fn start(mut visitor: Visitor, options: Options) -> Answer {
    let player = visitor.become_player().await?;
    let upload = options.own.then(|| options.reading()).transpose()?;
    let stored = visitor
        .app
        .service
        .create_fresh_game(&player, &options.game(&visitor.app)?, upload)
        .await?;
    visitor.keep(
        "options",
        &serde_urlencoded::to_string(&options).unwrap_or_default(),
        "/",
        FOR_GOOD,
    );
    Ok(visitor.answer(go_to(&format!("/play/{}", stored.key))))
}

async fn again(visitor: Visitor) -> Answer {
    let options = visitor.options();
    start(visitor, options).await
}

#[derive(Deserialize)]
struct LocalDate {
    /// A script fills it in. Without one, the server's date serves.
    #[serde(default)]
    date: String,
}

async fn daily(mut visitor: Visitor, Form(LocalDate { date }): Form<LocalDate>) -> Answer {
    let player = visitor.become_player().await?;
    let stored = visitor
        .app
        .service
        .daily(
            Owner::Player(&player),
            parse_filled("date", &date)?.unwrap_or_else(today),
        )
        .await?;
    Ok(visitor.answer(go_to(&format!("/play/{}", stored.key))))
}

#[derive(Deserialize)]
pub struct Link {
    pub key: Option<String>,
}

/// The game, by a reminder's key or the visitor's own token, and which of them opened it.
async fn open<'a>(
    visitor: &'a Visitor,
    id: &str,
    key: Option<&'a str>,
) -> Result<(StoredGame, Caller<'a>)> {
    for token in [key.or(visitor.cookie("game_key")), visitor.token()] {
        match visitor
            .app
            .service
            .game(game_key(id)?, Caller::Web(token))
            .await
        {
            Err(error) if matches!(error.code(), Code::Unauthorized | Code::Forbidden) => {}
            opened => return Ok((opened?, Caller::Web(token))),
        }
    }
    Err(Error::new(
        Code::Forbidden,
        "this game is another player's, or its link has expired",
    ))
}

async fn game(
    mut visitor: Visitor,
    Path(id): Path<String>,
    Query(Link { key }): Query<Link>,
) -> Answer {
    let (stored, caller) = open(&visitor, &id, key.as_deref()).await?;
    let is_by_key =
        matches!(caller, Caller::Web(token) if token == key.as_deref()) && stored.player.is_some();
    let page = page(&visitor, &stored).await?;
    if let Some(key) = key.filter(|key| is_by_key && is_token(key)) {
        visitor.keep("game_key", &key, &page.path, KEY_DAYS);
    }
    Ok(visitor.answer(show(&page)))
}

async fn guess(visitor: Visitor, Path(id): Path<String>, Form(form): Form<Guessed>) -> Answer {
    let (stored, caller) = open(&visitor, &id, None).await?;
    match async {
        visitor
            .app
            .service
            .play(stored.key, caller, &Move::typed(&form.guess)?)
            .await
    }
    .await
    {
        Ok(_) => Ok(go_to(&format!("/play/{}", stored.key))),
        Err(error) => {
            let mut page = page(&visitor, &stored).await?;
            show_refusal(error, |refusal| {
                page.board.refusal = Some(refusal);
                show(&page)
            })
        }
    }
}

async fn page(visitor: &Visitor, stored: &StoredGame) -> Result<GamePage> {
    let (path, board) = (format!("/play/{}", stored.key), stored.game.board());
    let share = match (
        stored.day.filter(|_| board.status().is_over()),
        stored.player,
    ) {
        (Some(day), Some(player)) => Some((
            wording::share(&board, date_of(day)),
            visitor
                .app
                .service
                .stats(player, today_at_the_latest())
                .await?
                .daily_streak,
        )),
        _ => None,
    };
    let board = BoardView::new(board, visitor.options().theme(&visitor.app), path.clone());
    Ok(GamePage {
        title: stored.title(),
        path,
        board,
        is_daily: stored.day.is_some(),
        share,
    })
}

async fn review(visitor: Visitor, Path(id): Path<String>) -> Answer {
    let (stored, _) = open(&visitor, &id, None).await?;
    Ok(review_page(&visitor, &stored.game, format!("/play/{}", stored.key)).await?)
}

pub async fn review_page(visitor: &Visitor, game: &Game, back: String) -> Result<Response> {
    let (service, options) = (&visitor.app.service, visitor.options());
    let upload = match visitor.player().await?.filter(|_| options.own) {
        Some(player) => service
            .uploaded_list(player.id, options.reading()?)
            .await
            .ok(),
        None => None,
    };
    Ok(show(&ReviewPage {
        back,
        board: game.board(),
        review: service.review(game, upload).await?,
    }))
}
