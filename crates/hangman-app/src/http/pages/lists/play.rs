//! Playing through a list, and the summary at its end.

use askama::Template;
use axum::response::Response;

use crate::http::extract::{Path, game_key};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists::path_of;
use crate::http::pages::kit::visitor::Visitor;
use crate::http::pages::play::game;
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{Grade, Result, SavedList, StoredGame};

#[derive(Template)]
#[template(path = "lists/summary.html")]
struct SummaryPage {
    t: Messages,
    /// The list's title and page, if the player can still see it.
    list: Option<(String, String)>,
    /// Where its owner practises it.
    practice: Option<String>,
    results: Vec<Played>,
}

struct Played {
    word: String,
    grade: Grade,
    misses: usize,
}

/// Starts a pass through the list. An evil game has no word of its own, and a difficulty picks
/// among the words, so those two go on for as long as the player likes.
pub async fn start(
    visitor: &mut Visitor,
    list: &SavedList,
    mut options: Options,
) -> Result<Response> {
    let player = visitor.become_player().await?;
    let app = visitor.app.clone();
    options.theme = options.theme.or(Options::remembered(visitor).theme);
    options.own = list.owner == player.id;
    options.list = list.id.to_string();
    if options.evil || !options.difficulty.is_empty() {
        return game::start(visitor, &options, Some(list.clone())).await;
    }
    let stored = app
        .service
        .passes
        .start(&player, list, &options.game(visitor, None)?)
        .await?;
    options.remember(visitor);
    Ok(visitor.redirect(&game::path_of(&stored)))
}

pub async fn next(visitor: Visitor, Path(id): Path<String>) -> Result<Response> {
    let finished = open(&visitor, &id).await?;
    let setup = Options::of_game(&visitor, &finished).setup;
    let next = visitor
        .app
        .service
        .passes
        .next(visitor.owner(Thing::Game)?, &finished, &setup);
    Ok(visitor.redirect(&match next.await? {
        Some(next) => game::path_of(&next),
        None => game::path_of(&finished) + "/summary",
    }))
}

pub async fn summary(visitor: Visitor, Path(id): Path<String>) -> Result<Response> {
    let passes = &visitor.app.service.passes;
    let stored = open(&visitor, &id).await?;
    let boards = passes
        .games(&stored)
        .await?
        .into_iter()
        .map(|stored| stored.game.board());
    let results = boards.filter_map(|board| {
        Some(Played {
            word: board.answer()?.to_owned(),
            grade: Grade::of(&board),
            misses: board.misses(),
        })
    });
    let mut page = SummaryPage {
        t: visitor.messages,
        list: None,
        practice: None,
        results: results.collect(),
    };
    if let Some(list) = visitor.app.service.lists.of_game(&stored).await? {
        let is_own = stored.player == Some(list.owner);
        let shared = list
            .share
            .as_ref()
            .filter(|_| !is_own)
            .map(|secret| format!("/s/{secret}"));
        page.practice = is_own.then(|| format!("/practice/{}", list.id));
        page.list = Some((list.title.clone(), shared.unwrap_or_else(|| path_of(&list))));
    }
    Ok(visitor.show(&page))
}

async fn open(visitor: &Visitor, id: &str) -> Result<StoredGame> {
    game::open(visitor, game_key(id)?, &visitor.caller).await
}

impl SummaryPage {
    fn solved(&self) -> usize {
        self.results
            .iter()
            .filter(|played| played.grade > Grade::Lost)
            .count()
    }
}
