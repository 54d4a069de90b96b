//! The story and Plain Hangman.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use cookie::time::Duration;
use hangman_core::run::{Run, Stage};
use hangman_core::story::{Cue, Passage, Tale};
use hangman_core::words::Dealer;
use serde::Deserialize;
use uuid::Uuid;

use super::game::{caller_for, keep_key, show_review};
use crate::http::app::App;
use crate::http::extract::{Path, Query};
use crate::http::pages::kit::board::BoardView;
use crate::http::pages::kit::form::{Form, Link, as_query};
use crate::http::pages::kit::options::{Bank, Options, banks};
use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::visitor::{RUN_COOKIE, Visitor};
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{Caller, Error, HighScore, Meant, Owner, Result, RunOptions, Step, StoredRun};
use crate::values::picture::Picture;

/// Declining the stranger's offer stores nothing, so the browser keeps the ending, for that run's path.
const ENDING_COOKIE: &str = "ending";
const COOKIE_LIFE: Duration = Duration::days(30);

#[derive(Template)]
#[template(path = "run_start.html")]
struct StartPage<'a> {
    t: Messages,
    has_story: bool,
    name: String,
    options: Options,
    banks: Vec<Bank<'a>>,
    has_own_list: bool,
    offers_story: bool,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "run.html")]
struct RunPage {
    t: Messages,
    path: String,
    stored: StoredRun,
    passage: Option<Passage>,
    board: Option<BoardView>,
    /// Once the run is over.
    scores: Option<Vec<HighScore>>,
}

#[derive(Template)]
#[template(path = "story_declined.html")]
struct DeclinedPage {
    t: Messages,
    passage: Passage,
}

#[derive(Default, serde::Serialize, Deserialize)]
#[serde(default)]
struct StartForm {
    name: String,
    category: String,
    language: String,
    own: bool,
}

#[derive(Deserialize)]
struct StepForm {
    #[serde(default)]
    guess: String,
    option: Option<usize>,
    #[serde(default)]
    version: i64,
    round: Option<usize>,
    moves: Option<usize>,
}

#[derive(Deserialize)]
struct Showing {
    /// The board, in place of the scene that comes before or after it.
    board: Option<String>,
    /// From a reminder.
    key: Option<String>,
}

pub fn routes() -> Router<App> {
    let start_at = |has_story| {
        get(async move |visitor| start_form(&visitor, has_story))
            .post(move |visitor, Form(form): Form<StartForm>| submit(visitor, has_story, form))
    };
    Router::new()
        .route("/story", start_at(true))
        .route("/runs", start_at(false))
        .route("/runs/{id}", get(run).post(step))
        .route("/runs/{id}/review", get(review))
}

impl<'a> StartPage<'a> {
    fn new(visitor: &'a Visitor, has_story: bool) -> Self {
        let name = visitor.player().and_then(|player| player.name.clone());
        let last = visitor
            .cookie(RUN_COOKIE)
            .and_then(|form| serde_urlencoded::from_str(&form).ok());
        let last = last.unwrap_or_else(|| StartForm {
            language: Options::at_first(visitor).language,
            ..StartForm::default()
        });
        Self {
            t: visitor.messages,
            has_story,
            offers_story: visitor.app.config.has_story,
            name: Some(last.name)
                .filter(|name| !name.is_empty())
                .or(name)
                .unwrap_or_default(),
            options: Options {
                category: last.category,
                language: last.language,
                own: last.own,
                ..Options::default()
            },
            banks: banks(&visitor.app),
            has_own_list: Options::remembered(visitor).own,
            refusal: None,
        }
    }
}

fn is_hidden(app: &App, has_story: bool) -> bool {
    has_story && !app.config.has_story
}

fn start_form(visitor: &Visitor, has_story: bool) -> Result<Response> {
    if is_hidden(&visitor.app, has_story) {
        return Err(Thing::Page.into());
    }
    Ok(visitor.show(&StartPage::new(visitor, has_story)))
}

async fn submit(mut visitor: Visitor, has_story: bool, form: StartForm) -> Result<Response> {
    if is_hidden(&visitor.app, has_story) {
        return Err(Thing::Page.into());
    }
    let chosen = as_query(&form);
    let options = if form.own {
        let mut options = Options::remembered(&visitor);
        (options.setup.in_order, options.setup.first_letter) = (false, false);
        Options {
            own: true,
            ..options
        }
    } else {
        Options {
            category: form.category,
            language: form.language,
            ..Options::default()
        }
    };
    let started = async {
        let player = visitor.become_player().await?;
        let list = own_lists::chosen(&visitor, &options).await?;
        if let Some(empty) = list.as_ref().filter(|list| list.words == 0) {
            return Ok(visitor.redirect(&own_lists::path_of(empty)));
        }
        let run = RunOptions {
            name: form.name.parse()?,
            has_story,
            words: options.game(&visitor, list)?,
        };
        let runs = &visitor.app.service.runs;
        let stored = runs
            .start(Owner::Player(&player), &run, &mut Dealer::new())
            .await?;
        visitor.set_cookie(RUN_COOKIE, &chosen, "/", COOKIE_LIFE);
        Ok(visitor.redirect(&path_of(&stored)))
    };
    started.await.or_else(|error| {
        visitor.show_refusal(error, |refusal| StartPage {
            name: form.name,
            options,
            refusal: Some(refusal),
            ..StartPage::new(&visitor, has_story)
        })
    })
}

async fn run(
    mut visitor: Visitor,
    Path(id): Path<String>,
    Query(showing): Query<Showing>,
) -> Result<Response> {
    let (stored, caller) = match open(&visitor, &id, showing.key.as_deref()).await {
        Err(Error::Refused(_)) if let Some(page) = declined(&visitor) => {
            return Ok(visitor.show(&page));
        }
        opened => opened?,
    };
    keep_key(
        &mut visitor,
        &caller,
        Link { key: showing.key },
        &path_of(&stored),
    );
    let page = RunPage::new(&visitor, stored, showing.board.is_some()).await?;
    Ok(visitor.show(&page))
}

fn declined(visitor: &Visitor) -> Option<DeclinedPage> {
    let kept = visitor
        .cookie(ENDING_COOKIE)
        .filter(|_| visitor.app.config.has_story)?;
    let (name, tale) = url::form_urlencoded::parse(kept.as_bytes()).next()?;
    Some(DeclinedPage {
        t: visitor.messages,
        passage: Tale::restore(&tale).ok()?.passage(&name),
    })
}

fn keep_ending(visitor: &mut Visitor, stored: &StoredRun) {
    let pair = [(&stored.name, stored.tale.as_ref().map(Tale::save))];
    let kept = serde_urlencoded::to_string(pair).unwrap_or_default();
    visitor.set_cookie(ENDING_COOKIE, &kept, &path_of(stored), COOKIE_LIFE);
}

async fn step(
    mut visitor: Visitor,
    Path(id): Path<String>,
    Form(form): Form<StepForm>,
) -> Result<Response> {
    let (before, caller) = match open(&visitor, &id, None).await {
        Err(Error::Refused(_)) if let Some(page) = declined(&visitor) => {
            return Ok(visitor.show(&page));
        }
        opened => opened?,
    };
    let stepped = async {
        let step = match form.option {
            Some(option) => Step::Choose(option),
            None => Step::Move(
                form.guess.parse()?,
                Meant {
                    round: form.round,
                    moves: form.moves,
                },
            ),
        };
        visitor
            .app
            .service
            .runs
            .step(before.key, &caller, &step, form.version)
            .await
    };
    match stepped.await {
        Ok(stored) if stored.is_declined() => {
            keep_ending(&mut visitor, &stored);
            Ok(visitor.redirect(&path_of(&stored)))
        }
        Ok(stored) => {
            let is_move = form.option.is_none();
            let path = path_of(&stored) + if is_move { "?board" } else { "" };
            visitor
                .show_changed(&path, RunPage::new(&visitor, stored, is_move))
                .await
        }
        Err(error) => {
            let mut page = RunPage::new(&visitor, before, true).await?;
            visitor.show_refusal(error, |refusal| {
                if let Some(board) = &mut page.board {
                    board.refusal = Some(refusal);
                }
                page
            })
        }
    }
}

async fn review(visitor: Visitor, Path(id): Path<String>) -> Result<Response> {
    let (stored, _) = open(&visitor, &id, None).await?;
    let list = own_lists::chosen(&visitor, &Options::remembered(&visitor))
        .await
        .unwrap_or_default();
    show_review(
        &visitor,
        stored.run.game(),
        list,
        path_of(&stored) + "?board",
    )
    .await
}

async fn open(
    visitor: &Visitor,
    id: &str,
    key_in_link: Option<&str>,
) -> Result<(StoredRun, Caller)> {
    let id = Uuid::try_parse(id).map_err(|_| Thing::Run)?;
    let caller = caller_for(visitor, id, key_in_link).await?;
    if matches!(caller, Caller::Anonymous) {
        return Err(Thing::Run.into());
    }
    let stored = visitor.app.service.runs.get(id, &caller).await?;
    if is_hidden(&visitor.app, stored.tale.is_some()) {
        return Err(Thing::Run.into());
    }
    Ok((stored, caller))
}

fn path_of(stored: &StoredRun) -> String {
    format!("/runs/{}", stored.key)
}

impl RunPage {
    async fn new(visitor: &Visitor, stored: StoredRun, wants_board: bool) -> Result<Self> {
        let t = visitor.messages;
        let path = path_of(&stored);
        let run = &stored.run;
        let passage = stored.tale.as_ref().map(|tale| tale.passage(&stored.name));
        let shows_board = match passage.as_ref().map(|passage| &passage.cue) {
            None => true,
            Some(Cue::Round) => wants_board || !run.game().turns().is_empty(),
            Some(_) => wants_board && run.stage() != Stage::Playing,
        };
        let board = shows_board.then(|| {
            let theme = Options::remembered(visitor).theme(&visitor.app);
            let mut view = BoardView::new(
                t,
                run.game().board(),
                Picture::of_run(theme, passage.is_some()),
                path.clone(),
            );
            view.round = Some(run.round());
            if passage.is_some() && !view.board.has_clue() {
                view.taunt = Some(Tale::taunt(run, &stored.name));
            }
            view
        });
        let is_last_page = run.stage().is_over() && (passage.is_none() || !shows_board);
        let scores = if is_last_page {
            Some(visitor.app.service.records.high_scores().await?)
        } else {
            None
        };
        Ok(Self {
            t,
            path,
            passage: passage.filter(|_| !shows_board),
            board,
            scores,
            stored,
        })
    }
}
