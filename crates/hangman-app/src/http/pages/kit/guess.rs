//! A guess on a game's page, whatever the game is for.

use std::sync::Arc;

use askama::Template;
use axum::response::Response;
use hangman_core::Move;
use serde::Deserialize;
use uuid::Uuid;

use super::board::BoardView;
use super::browser::Browser;
use crate::service::{Caller, Error, Result, StoredGame};

/// What the board's forms send.
#[derive(Deserialize)]
pub struct Guessed {
    #[serde(default)]
    pub guess: String,
    #[serde(default)]
    look: bool,
    pub round: Option<usize>,
    /// The moves that the board had.
    pub moves: Option<usize>,
}

impl Guessed {
    pub fn played(&self) -> Result<Move> {
        Ok(if self.look {
            Move::Look
        } else {
            self.guess.parse()?
        })
    }
}

/// A page that shows one stored game.
pub trait GameScreen: Sync {
    type Page: Template + AsMut<BoardView>;

    fn browser(&self) -> &Browser;

    fn caller(&self) -> Caller;

    fn path(&self, game: Uuid) -> String;

    fn page(&self, stored: &StoredGame) -> impl Future<Output = Result<Self::Page>> + Send;

    /// The answer to someone whose game it is not.
    fn closed(&self, cause: Error) -> Result<Response>;
}

/// Plays the guess, and answers with the page. A refused one shows its reason on the board.
pub async fn answer(screen: &impl GameScreen, key: Uuid, form: Guessed) -> Result<Response> {
    let (browser, caller) = (screen.browser(), screen.caller());
    let games = &browser.app.service.games;
    let played: Result<Arc<StoredGame>> =
        async { games.play(key, &caller, &form.played()?, form.moves).await }.await;
    let refusal = match played {
        Ok(stored) => {
            return browser
                .show_changed(&screen.path(key), screen.page(&stored))
                .await;
        }
        Err(error) => error.into_refusal()?,
    };
    let mut page = match games.get(key, &caller).await {
        Err(cause @ Error::Refused(_)) => return screen.closed(cause),
        stored => screen.page(&stored?).await?,
    };
    browser.show_refusal(refusal.into(), |refusal| {
        page.as_mut().refusal = Some(refusal);
        page
    })
}
