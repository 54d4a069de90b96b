//! After homework: the words that a pupil missed, once more. These games count for nothing, so the
//! report keeps her first try.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use serde::Deserialize;

use super::seat::{Seated, path_of};
use crate::http::app::App;
use crate::http::extract::{Path, game_key};
use crate::http::pages::kit::board::{BoardView, Guessed};
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::Form;
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{Error, Membership, Result, StoredGame, StoredRoom};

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
        .add_second_try(game, member.seat().ok_or(Thing::Seat)?)
        .await?;
    Ok(browser.redirect(&address(&member.room, round, &stored)))
}

/// The game, unless it is not this seat's: Back may lead to one of the child who had the device before.
async fn open(browser: &Browser, member: &Membership, word: &Word) -> Result<Option<StoredGame>> {
    match browser
        .app
        .service
        .games
        .get(game_key(&word.game)?, &member.as_caller())
        .await
    {
        Err(Error::Refused(_)) => Ok(None),
        stored => Ok(Some(stored?).filter(|stored| stored.seat.is_some())),
    }
}

async fn word(
    browser: Browser,
    Seated(member): Seated,
    Path(word): Path<Word>,
) -> Result<Response> {
    Ok(match open(&browser, &member, &word).await? {
        Some(stored) => browser.show(&SecondTryPage::new(
            &browser,
            &member.room,
            word.round,
            &stored,
        )),
        None => browser.redirect(&path_of(&member.room)),
    })
}

async fn guess(
    browser: Browser,
    Seated(member): Seated,
    Path(word): Path<Word>,
    Form(form): Form<Guessed>,
) -> Result<Response> {
    let Some(before) = open(&browser, &member, &word).await? else {
        return Ok(browser.redirect(&path_of(&member.room)));
    };
    let page = |stored: &StoredGame| SecondTryPage::new(&browser, &member.room, word.round, stored);
    let games = &browser.app.service.games;
    let played = async {
        games
            .play(
                before.key,
                &member.as_caller(),
                &form.guess.parse()?,
                form.moves,
            )
            .await
    };
    match played.await {
        Ok(stored) => {
            browser
                .show_changed(&address(&member.room, word.round, &stored), async {
                    Ok(page(&stored))
                })
                .await
        }
        Err(error) => browser.show_refusal(error, |refusal| {
            let mut page = page(&before);
            page.board.refusal = Some(refusal);
            page
        }),
    }
}

fn address(room: &StoredRoom, round: usize, stored: &StoredGame) -> String {
    format!("{}/again/{round}/{}", path_of(room), stored.key)
}

impl SecondTryPage {
    fn new(browser: &Browser, room: &StoredRoom, round: usize, stored: &StoredGame) -> Self {
        let t = browser.messages;
        let (word, board) = (stored.game.solution(), stored.game.board());
        let clue = room.clue_for(word, &board, t.language());
        let board = BoardView::new(t, board, room.theme, address(room, round, stored));
        Self {
            t,
            path: path_of(room),
            round,
            board: board
                .translated(clue)
                .saying(room.has_voice.then_some(word)),
        }
    }
}
