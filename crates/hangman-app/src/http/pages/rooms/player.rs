//! A room as its players see it.

use std::sync::Arc;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use hangman_core::Game;
use hangman_core::room::{Command, Mode, Standing, View};
use serde::Deserialize;

use super::board::{Timer, board_of, live_page, stamp};
use super::hosting::hosts;
use super::podium::Step;
use super::seat::{Seated, made_for, path_of};
use crate::http::app::App;
use crate::http::pages::kit::board::BoardView;
use crate::http::pages::kit::browser::{Browser, Frame, render};
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::guess::Guessed;
use crate::messages::Messages;
use crate::service::{Error, Membership, Result, RoomView, StoppedWord, StoredRoom, StreamKind};
use crate::values::notation;

/// A phone shows this many places, and the player's own.
const PLACES_SHOWN: usize = 5;

#[derive(Template)]
#[template(path = "rooms/player.html")]
pub struct RoomPage {
    t: Messages,
    room: Arc<StoredRoom>,
    view: View,
    /// As finished HTML.
    board: Option<Arc<String>>,
    timer: Option<Timer>,
    /// Once her homework is over.
    words_to_learn: Option<Vec<(usize, Game)>>,
    /// If it closed before she was through.
    words_done: Option<usize>,
    /// For a party's setter and its starter.
    stopped_word: Option<StoppedWord>,
    /// On a class's device, anyone may have tapped this name.
    is_tapped: bool,
    is_board_withheld: bool,
    /// For the player who has started a party: the server's address for other devices.
    party_site: Option<String>,
    pub typed: TypedWord,
    pub word_refusal: Option<String>,
}

/// What a party's setter sends.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TypedWord {
    pub word: String,
    pub clue: String,
    pub round: Option<usize>,
}

#[derive(Deserialize)]
struct FinishedRound {
    round: usize,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/r/{code}", post(guess))
        .route("/r/{code}/next", post(next))
        .route("/r/{code}/ticks", get(ticks))
}

async fn guess(
    browser: Browser,
    Seated(member): Seated,
    Form(form): Form<Guessed>,
) -> Result<Response> {
    let rooms = &browser.app.service.rooms;
    let played = match form.played() {
        Ok(played) => rooms.play(&member, played, form.round, form.moves).await,
        Err(error) => Err(error),
    };
    match played {
        Ok(seen) => {
            let page = RoomPage::new(&browser, &member, seen, None);
            browser.show_changed(&path_of(&member.room), page).await
        }
        Err(error) => {
            let refusal = browser.messages.explain(&error.clone().into_refusal()?);
            let seen = rooms.view_afresh(&member).await?;
            let page = RoomPage::new(&browser, &member, seen, Some(refusal)).await?;
            browser.show_refusal(error, |_| page)
        }
    }
}

async fn next(
    browser: Browser,
    Seated(member): Seated,
    Form(form): Form<FinishedRound>,
) -> Result<Response> {
    let command = Command::Next {
        round: Some(form.round),
    };
    match browser.app.service.rooms.apply(&member, &[command]).await {
        // After a double click or the deadline, the page itself says how things stand.
        Ok(_) | Err(Error::Refused(_)) => Ok(browser.redirect(&path_of(&member.room))),
        Err(failure) => Err(failure),
    }
}

async fn ticks(browser: Browser, Seated(member): Seated) -> Result<Response> {
    let app = browser.app.clone();
    let views = app
        .service
        .rooms
        .watch(&member, StreamKind::OwnBoard)
        .await?;
    let viewer = Arc::new((browser, member));
    Ok(live_page(&app, views, move |seen| {
        let viewer = viewer.clone();
        async move { RoomPage::new(&viewer.0, &viewer.1, seen, None).await }
    }))
}

impl RoomPage {
    /// `refusal` says why a move was refused.
    pub async fn new(
        browser: &Browser,
        member: &Membership,
        seen: RoomView,
        refusal: Option<String>,
    ) -> Result<Self> {
        let t = browser.messages;
        let RoomView { view, room, .. } = &seen;
        let words_to_learn = browser
            .app
            .service
            .rooms
            .words_to_learn(member, &seen)
            .await?;
        let hosts_party = view.mode() == Mode::Party && hosts(browser, room).await;
        let stopped_word = if hosts_party || view.seat_at_turn() == member.seat() {
            browser.app.service.rooms.stopped_word(&seen).await?
        } else {
            None
        };
        // When playing together, all who wait for their turn see the same board.
        let is_shared =
            view.mode() == Mode::Together && view.turn() != view.you() && refusal.is_none();
        let render_board = || {
            let board = board_of(t, &seen, path_of(room) + &made_for(view));
            board.map_or_else(String::new, |board| {
                render(&BoardView { refusal, ..board }, Frame::Part)
            })
        };
        let board = seen.board().map(|_| {
            if is_shared {
                seen.shared(t.locale(), render_board)
            } else {
                Arc::new(render_board())
            }
        });
        Ok(Self {
            t,
            board,
            timer: Timer::of(t, &seen),
            words_to_learn: seen.is_homework_over().then_some(words_to_learn),
            words_done: seen.words_done_at_closing(),
            stopped_word,
            room: seen.room,
            view: seen.view,
            is_tapped: seen.is_tapped,
            is_board_withheld: seen.is_board_withheld,
            party_site: hosts_party.then(|| browser.site()),
            typed: TypedWord::default(),
            word_refusal: None,
        })
    }

    fn clue_to(&self, game: &Game) -> Option<String> {
        let board = game.board();
        match self
            .room
            .clue_for(game.solution(), &board, self.t.language())
        {
            Some(translation) => translation.clue.map(String::from),
            None => notation::clue_beside_picture(&board).map(String::from),
        }
    }

    fn is_finished(&self) -> bool {
        let is_board_over = self
            .view
            .board()
            .is_some_and(|board| board.status().is_over());
        is_board_over || self.view.is_word_over()
    }

    fn is_setter(&self) -> bool {
        self.view.setter().is_some() && self.view.setter() == self.view.you()
    }

    /// Whether the others show now. The page follows them only at these times; see `StreamKind::OwnBoard`.
    fn is_at_a_stop(&self) -> bool {
        let view = &self.view;
        match view.mode() {
            Mode::Homework => self.words_to_learn.is_some(),
            Mode::Party => view.round() > 0,
            _ => view.is_word_over() || view.is_closed(),
        }
    }

    fn shows_places(&self) -> bool {
        self.is_at_a_stop() && !self.view.hides_others() && !self.view.hides_standings()
    }

    fn shows_record(&self) -> bool {
        !(self.view.hides_others() && self.is_tapped)
    }

    fn has_left(&self) -> bool {
        self.view.own().is_some_and(|own| own.has_left) && !self.view.is_closed()
    }

    fn places(&self) -> Vec<&Standing> {
        let is_party = self.view.mode() == Mode::Party;
        let best = self.view.ranking().take(PLACES_SHOWN);
        let mut places: Vec<_> = best
            .filter(|player| player.points > 0 || is_party)
            .collect();
        places.extend(self.view.own().filter(|own| !places.contains(own)));
        places
    }
}
