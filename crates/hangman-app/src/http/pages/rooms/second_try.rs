//! After homework: the words that a pupil missed, once more. These games are nobody's, so the
//! report keeps her first try.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use serde::Deserialize;

use super::seat::{Seated, path_of};
use crate::http::app::App;
use crate::http::extract::{Path, game_key};
use crate::http::pages::board::{BoardView, Guessed};
use crate::http::pages::browser::Browser;
use crate::http::pages::form::Form;
use crate::messages::Messages;
use crate::service::{Caller, Result, StoredGame, StoredRoom};

#[derive(Template)]
#[template(path = "rooms/second_try.html")]
struct SecondTryPage {
    t: Messages,
    /// The room's.
    path: String,
    round: usize,
    board: BoardView,
}

#[derive(Deserialize)]
struct Onward {
    /// The round of the word that she has just tried again, or 0.
    after: usize,
}

#[derive(Deserialize)]
struct Word {
    round: usize,
    game: String,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/r/{code}/again", post(next))
        .route("/r/{code}/again/{round}/{game}", get(word).post(guess))
}

async fn next(
    browser: Browser,
    Seated(member): Seated,
    Form(Onward { after }): Form<Onward>,
) -> Result<Response> {
    let service = &browser.app.service;
    let seen = service.rooms.view(&member).await?;
    let words = service.rooms.words_to_learn(&member, &seen).await?;
    let Some((round, game)) = words.into_iter().find(|&(round, _)| round > after) else {
        return Ok(browser.redirect(&path_of(&member.room)));
    };
    let stored = service
        .games
        .add_unowned(game, setup_of(&member.room))
        .await?;
    Ok(browser.redirect(&address(&member.room, round, &stored)))
}

async fn word(browser: Browser, room: StoredRoom, Path(word): Path<Word>) -> Result<Response> {
    let stored = browser
        .app
        .service
        .games
        .get(game_key(&word.game)?, &Caller::Anonymous)
        .await?;
    Ok(browser.show(&SecondTryPage::new(&browser, &room, word.round, &stored)))
}

async fn guess(
    browser: Browser,
    room: StoredRoom,
    Path(word): Path<Word>,
    Form(form): Form<Guessed>,
) -> Result<Response> {
    let games = &browser.app.service.games;
    let key = game_key(&word.game)?;
    let page = |stored: &StoredGame| SecondTryPage::new(&browser, &room, word.round, stored);
    let played = async {
        games
            .play_after(key, &Caller::Anonymous, &form.guess.parse()?, form.moves)
            .await
    };
    match played.await {
        Ok(stored) => {
            browser
                .show_changed(&address(&room, word.round, &stored), async {
                    Ok(page(&stored))
                })
                .await
        }
        Err(error) => {
            let mut page = page(&games.get(key, &Caller::Anonymous).await?);
            browser.show_refusal(error, |refusal| {
                page.board.refusal = Some(refusal);
                page
            })
        }
    }
}

fn setup_of(room: &StoredRoom) -> String {
    format!("room={}", room.code)
}

fn address(room: &StoredRoom, round: usize, stored: &StoredGame) -> String {
    format!("{}/again/{round}/{}", path_of(room), stored.key)
}

impl SecondTryPage {
    fn new(browser: &Browser, room: &StoredRoom, round: usize, stored: &StoredGame) -> Self {
        let t = browser.messages;
        let (word, board) = (stored.game.solution(), stored.game.board());
        let clue = room.clue_for(word, &board, t.language());
        // The address may name any game, and no other's word must be given away.
        let may_be_said = room.has_voice && stored.setup == Some(setup_of(room));
        let board = BoardView::new(t, board, room.theme, address(room, round, stored));
        Self {
            t,
            path: path_of(room),
            round,
            board: board.translated(clue).saying(may_be_said.then_some(word)),
        }
    }
}
