//! After homework: the words that a pupil missed, once more. These games count for nothing, so the
//! report keeps her first try.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use serde::Deserialize;
use uuid::Uuid;

use super::seat::{Seated, path_of};
use crate::http::app::App;
use crate::http::extract::{Path, game_key};
use crate::http::pages::kit::board::BoardView;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::guess::{self, GameScreen, Guessed};
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{Caller, Error, Membership, Origin, Owner, Result, StoredGame};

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
    let origin = Origin::SecondTry(member.seat().ok_or(Thing::Seat)?);
    let stored = service.games.add(Owner::Nobody, origin, game).await?;
    let screen = Screen {
        browser,
        member,
        round,
    };
    Ok(screen.browser.redirect(&screen.path(stored.key)))
}

async fn word(
    browser: Browser,
    Seated(member): Seated,
    Path(Word { round, game }): Path<Word>,
) -> Result<Response> {
    let screen = Screen {
        browser,
        member,
        round,
    };
    match screen.open(&game).await {
        Err(cause @ Error::Refused(_)) => screen.closed(cause),
        stored => Ok(screen.browser.show(&screen.page(&stored?).await?)),
    }
}

async fn guess(
    browser: Browser,
    Seated(member): Seated,
    Path(Word { round, game }): Path<Word>,
    Form(form): Form<Guessed>,
) -> Result<Response> {
    let screen = Screen {
        browser,
        member,
        round,
    };
    match screen.open(&game).await {
        Err(cause @ Error::Refused(_)) => screen.closed(cause),
        stored => guess::answer(&screen, stored?.key, form).await,
    }
}

struct Screen {
    browser: Browser,
    member: Membership,
    round: usize,
}

impl Screen {
    async fn open(&self, id: &str) -> Result<StoredGame> {
        let stored = self
            .browser
            .app
            .service
            .games
            .get(game_key(id)?, &self.caller())
            .await?;
        match stored.origin {
            Origin::SecondTry(_) => Ok(stored),
            _ => Err(Thing::Game.into()),
        }
    }
}

impl GameScreen for Screen {
    type Page = SecondTryPage;

    fn browser(&self) -> &Browser {
        &self.browser
    }

    fn caller(&self) -> Caller {
        self.member.as_caller()
    }

    fn path(&self, game: Uuid) -> String {
        format!("{}/again/{}/{game}", path_of(&self.member.room), self.round)
    }

    async fn page(&self, stored: &StoredGame) -> Result<SecondTryPage> {
        let (t, room) = (self.browser.messages, &self.member.room);
        let (word, board) = (stored.game.solution(), stored.game.board());
        let clue = room.clue_for(word, &board, t.language());
        let board = BoardView::in_room(t, board, room, self.path(stored.key));
        Ok(SecondTryPage {
            t,
            path: path_of(room),
            round: self.round,
            board: board
                .translated(clue)
                .saying(room.word_to_say(&stored.game)),
        })
    }

    /// Back may lead to a game of the child who had the device before.
    fn closed(&self, _: Error) -> Result<Response> {
        Ok(self.browser.redirect(&path_of(&self.member.room)))
    }
}

impl AsMut<BoardView> for SecondTryPage {
    fn as_mut(&mut self) -> &mut BoardView {
        &mut self.board
    }
}
