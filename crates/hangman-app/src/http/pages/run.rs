//! The story and Plain Hangman.

use askama::Template;
use axum::Router;
use axum::routing::get;
use hangman_core::run::{Run, Stage};
use hangman_core::story::{Passage, Prompt, Tale};
use hangman_core::words::Dealer;
use serde::Deserialize;
use uuid::Uuid;

use super::board::BoardView;
use super::game::review_page;
use super::options::{Bank, Options, banks};
use super::visitor::Visitor;
use super::{Answer, Form, go_to, show, show_refusal};
use crate::http::App;
use crate::http::extract::{Path, Query};
use crate::service::{Caller, Error, HighScore, Move, Owner, Result, RunOptions, Step, StoredRun};

#[derive(Template)]
#[template(path = "run_start.html")]
struct StartPage {
    has_story: bool,
    name: String,
    options: Options,
    banks: Vec<Bank>,
    has_own_list: bool,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "run.html")]
struct RunPage {
    path: String,
    stored: StoredRun,
    passage: Option<Passage>,
    board: Option<BoardView>,
    /// Once the run is over.
    scores: Option<Vec<HighScore>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Start {
    name: String,
    category: String,
    language: String,
    own: bool,
}

pub fn routes() -> Router<App> {
    let start_at = |has_story| {
        get(move |visitor| start_page(visitor, has_story))
            .post(move |visitor, Form(form)| start(visitor, has_story, form))
    };
    Router::new()
        .route("/story", start_at(true))
        .route("/runs", start_at(false))
        .route("/runs/{id}", get(run).post(step))
        .route("/runs/{id}/review", get(review))
}

async fn start_form(visitor: &Visitor, has_story: bool) -> Result<StartPage> {
    if has_story && !visitor.app.config.has_story {
        return Err(Error::not_found("page"));
    }
    let name = visitor
        .player()
        .await?
        .and_then(|player| player.name)
        .unwrap_or_default();
    let (options, banks) = (Options::default(), banks(&visitor.app));
    Ok(StartPage {
        has_story,
        name,
        options,
        banks,
        has_own_list: visitor.options().own,
        refusal: None,
    })
}

async fn start_page(visitor: Visitor, has_story: bool) -> Answer {
    Ok(show(&start_form(&visitor, has_story).await?))
}

async fn start(mut visitor: Visitor, has_story: bool, form: Start) -> Answer {
    let page = start_form(&visitor, has_story).await?;
    let player = visitor.become_player().await?;
    let options = if form.own {
        visitor.options()
    } else {
        Options {
            category: form.category,
            language: form.language,
            ..Options::default()
        }
    };
    let service = &visitor.app.service;
    let started = async {
        let upload = if form.own {
            Some(service.uploaded_list(player.id, options.reading()?).await?)
        } else {
            None
        };
        let run = RunOptions {
            name: form.name.parse()?,
            has_story,
            words: options.game(&visitor.app)?,
            upload,
        };
        service
            .start_run(Owner::Player(&player), &run, &mut Dealer::new())
            .await
    };
    let response = match started.await {
        Ok(stored) => go_to(&format!("/runs/{}", stored.key)),
        Err(error) => show_refusal(error, |refusal| {
            show(&StartPage {
                name: form.name,
                options,
                refusal: Some(refusal),
                ..page
            })
        })?,
    };
    Ok(visitor.answer(response))
}

async fn open(visitor: &Visitor, id: &str) -> Result<StoredRun> {
    let key = Uuid::try_parse(id)
        .ok()
        .filter(|_| visitor.token().is_some())
        .ok_or_else(|| Error::not_found("run"))?;
    let stored = visitor
        .app
        .service
        .run(key, Caller::Web(visitor.token()))
        .await?;
    if stored.tale.is_some() && !visitor.app.config.has_story {
        Err(Error::not_found("run"))
    } else {
        Ok(stored)
    }
}

#[derive(Deserialize)]
struct Showing {
    /// The board, in place of the scene that comes before or after it.
    board: Option<String>,
}

async fn run(visitor: Visitor, Path(id): Path<String>, Query(showing): Query<Showing>) -> Answer {
    Ok(show(
        &page(
            &visitor,
            open(&visitor, &id).await?,
            showing.board.is_some(),
        )
        .await?,
    ))
}

async fn page(visitor: &Visitor, stored: StoredRun, wants_board: bool) -> Result<RunPage> {
    let (path, run) = (format!("/runs/{}", stored.key), &stored.run);
    let passage = stored.tale.as_ref().map(|tale| tale.passage(&stored.name));
    let shows_board = match &passage {
        None => true,
        Some(Passage {
            prompt: Prompt::Round,
            ..
        }) => wants_board || !run.game().turns().is_empty(),
        Some(_) => wants_board && run.stage() != Stage::Playing,
    };
    let board = shows_board.then(|| {
        let board = run.game().board();
        let taunt =
            (passage.is_some() && board.clue().is_none()).then(|| Tale::taunt(run, &stored.name));
        BoardView {
            taunt,
            ..BoardView::new(board, visitor.options().theme(&visitor.app), path.clone())
        }
    });
    let is_last_page = run.stage().is_over() && (passage.is_none() || !shows_board);
    let scores = if is_last_page {
        Some(visitor.app.service.high_scores().await?)
    } else {
        None
    };
    Ok(RunPage {
        path,
        passage: passage.filter(|_| !shows_board),
        board,
        scores,
        stored,
    })
}

#[derive(Deserialize)]
struct Stepped {
    guess: Option<String>,
    option: Option<usize>,
    #[serde(default)]
    version: i64,
}

async fn step(visitor: Visitor, Path(id): Path<String>, Form(form): Form<Stepped>) -> Answer {
    let stored = open(&visitor, &id).await?;
    let stepped = async {
        let step = form.option.map_or_else(
            || Move::typed(form.guess.as_deref().unwrap_or_default()).map(Step::Move),
            |option| Ok(Step::Choose(option)),
        );
        visitor
            .app
            .service
            .step(
                stored.key,
                Caller::Web(visitor.token()),
                &step?,
                form.version,
            )
            .await
    };
    match stepped.await {
        // A refusal of the stranger's offer stores nothing, so there is nothing to go to.
        Ok(stored) if stored.is_declined() => Ok(show(&page(&visitor, stored, false).await?)),
        Ok(stored) => Ok(go_to(&format!(
            "/runs/{}{}",
            stored.key,
            if form.option.is_none() { "?board" } else { "" }
        ))),
        Err(error) => {
            let mut page = page(&visitor, stored, true).await?;
            show_refusal(error, |refusal| {
                page.board
                    .iter_mut()
                    .for_each(|board| board.refusal = Some(refusal.clone()));
                show(&page)
            })
        }
    }
}

async fn review(visitor: Visitor, Path(id): Path<String>) -> Answer {
    let stored = open(&visitor, &id).await?;
    Ok(review_page(
        &visitor,
        stored.run.game(),
        format!("/runs/{}?board", stored.key),
    )
    .await?)
}
