//! Practice for a browser without scripts: each step is a game on the server.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;
use uuid::Uuid;

use super::learner::{Learner, setup, with_direction};
use crate::http::extract::{Path, game_key};
use crate::http::pages::kit::board::BoardView;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::guess::{self, GameScreen, Guessed};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{Code, Thing};
use crate::service::{Caller, Error, Result, SavedList, StoredGame};
use crate::values::setup::Direction;

#[derive(Template)]
#[template(path = "practice/word.html")]
pub struct WordPage<'a> {
    t: Messages,
    learner: &'a Learner,
    board: BoardView,
    game: Uuid,
    is_met: bool,
    is_miswritten: bool,
}

/// What she says of the word on show, as she goes on.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Onward {
    action: String,
    game: String,
}

#[derive(Deserialize)]
pub struct GamePath {
    game: String,
}

/// Where practice on one of the visitor's lists begins.
pub async fn first_word(
    visitor: &Visitor,
    list: &SavedList,
    direction: Direction,
) -> Result<String> {
    let practice = &visitor.app.service.practice;
    let mut address = format!("/practice/{}", list.id);
    if !visitor.has_scripts() {
        match practice
            .next(
                &practice
                    .on_list(&visitor.caller, list, setup(direction))
                    .await?,
            )
            .await
        {
            // The sitting's own page says when to come back.
            Err(error) if error.code() == Code::NothingDue => {}
            next => address += &next.map(|(stored, left)| game_part(stored.key, left))?,
        }
    }
    Ok(with_direction(address, direction))
}

fn game_part(game: Uuid, left: usize) -> String {
    format!("/{game}?left={left}")
}

pub async fn next(learner: Learner, Form(onward): Form<Onward>) -> Result<Response> {
    let service = &learner.browser.app.service;
    // After a double tap the game may be gone.
    match (onward.action.as_str(), learner.game(&onward.game).await) {
        ("know", Ok(met)) => {
            let stored = service
                .practice
                .skip_to_writing(&learner.work().await?, &met)
                .await?;
            return Ok(learner.browser.redirect(
                &learner.address(&(game_part(stored.key, learner.asked.left) + "&covered=true")),
            ));
        }
        ("undo", Ok(stored)) => {
            service
                .practice
                .undo(&learner.work().await?, &stored)
                .await?;
        }
        ("aside", Ok(stored)) => {
            let lesson = stored.practice().ok_or(Thing::Game)?;
            let list = service
                .lists
                .get(learner.caller.player()?, lesson.list)
                .await?;
            service.lists.set_aside(&list, lesson.entry, true).await?;
            return deal(&learner.reloaded().await?).await;
        }
        (_, Err(failure @ (Error::Store(_) | Error::Panic))) => return Err(failure),
        _ => {}
    }
    deal(&learner).await
}

async fn deal(learner: &Learner) -> Result<Response> {
    let rest = match learner
        .browser
        .app
        .service
        .practice
        .next(&learner.work().await?)
        .await
    {
        Err(error) if error.code() == Code::NothingDue => String::new(),
        next => next.map(|(stored, left)| game_part(stored.key, left))?,
    };
    Ok(learner.browser.redirect(&learner.address(&rest)))
}

pub async fn word(learner: Learner, Path(GamePath { game }): Path<GamePath>) -> Result<Response> {
    match learner.game(&game).await {
        Err(cause @ Error::Refused(_)) => (&learner).closed(cause),
        stored => Ok(learner.browser.show(&(&learner).page(&stored?).await?)),
    }
}

pub async fn guess(
    learner: Learner,
    Path(GamePath { game }): Path<GamePath>,
    Form(form): Form<Guessed>,
) -> Result<Response> {
    match learner.game(&game).await {
        Err(cause @ Error::Refused(_)) => (&learner).closed(cause),
        stored => guess::answer(&&learner, stored?.key, form).await,
    }
}

impl Learner {
    async fn game(&self, id: &str) -> Result<StoredGame> {
        let stored = self
            .browser
            .app
            .service
            .games
            .get(game_key(id)?, &self.caller)
            .await?;
        match stored.practice() {
            Some(lesson) if self.list.as_ref().is_none_or(|list| list.id == lesson.list) => {
                Ok(stored)
            }
            _ => Err(Thing::Game.into()),
        }
    }

    async fn reloaded(mut self) -> Result<Self> {
        if let Some(list) = &mut self.list {
            *list = self
                .browser
                .app
                .service
                .practice
                .list(&self.caller, list.id)
                .await?;
        }
        Ok(self)
    }
}

impl<'a> GameScreen for &'a Learner {
    type Page = WordPage<'a>;

    fn browser(&self) -> &Browser {
        &self.browser
    }

    fn caller(&self) -> Caller {
        self.caller.clone()
    }

    fn path(&self, game: Uuid) -> String {
        self.address(&game_part(game, self.asked.left))
    }

    async fn page(&self, stored: &StoredGame) -> Result<WordPage<'a>> {
        let t = self.browser.messages;
        let board = BoardView::new(t, stored.game.board(), self.theme(), self.path(stored.key));
        Ok(WordPage {
            t,
            learner: self,
            board: BoardView {
                is_covered: self.asked.covered,
                is_gentle: true,
                ..board
            },
            game: stored.key,
            is_met: stored.is_met(),
            is_miswritten: stored.is_miswritten(),
        })
    }

    /// Back may lead to a word of the child who had the device before.
    fn closed(&self, _: Error) -> Result<Response> {
        Ok(self.browser.redirect(&self.address("")))
    }
}

impl AsMut<BoardView> for WordPage<'_> {
    fn as_mut(&mut self) -> &mut BoardView {
        &mut self.board
    }
}
