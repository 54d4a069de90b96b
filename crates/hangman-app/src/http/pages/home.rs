use askama::Template;
use axum::Router;
use axum::routing::get;

use super::options::{Bank, Options, banks};
use super::visitor::Visitor;
use super::{Answer, show};
use crate::http::App;
use crate::picture::Theme;
use crate::service::{Unfinished, today_at_the_latest};

#[derive(Template)]
#[template(path = "home.html")]
struct Home {
    options: Options,
    theme: Theme,
    banks: Vec<Bank>,
    has_story: bool,
    /// The link to an unfinished game or run, and a word about it.
    waiting: Option<(String, String)>,
    streak: usize,
}

#[derive(Template)]
#[template(path = "rules.html")]
struct Rules;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home))
        .route("/rules", get(async || show(&Rules)))
}

async fn home(visitor: Visitor) -> Answer {
    let app = &visitor.app;
    let options = Some(visitor.options())
        .filter(|options| !options.own)
        .unwrap_or_default();
    let mut home = Home {
        theme: options.theme(app),
        options,
        banks: banks(app),
        has_story: app.config.has_story,
        waiting: None,
        streak: 0,
    };
    if let Some(player) = visitor.player().await? {
        home.streak = app
            .service
            .stats(player.id, today_at_the_latest())
            .await?
            .daily_streak;
        home.waiting = match app.service.last_unfinished(Some(player.id)).await? {
            Some(Unfinished::Game(stored)) => Some((
                format!("/play/{}", stored.key),
                stored.game.board().progress().to_owned(),
            )),
            Some(Unfinished::Run(stored)) if stored.tale.is_none() || home.has_story => Some((
                format!("/runs/{}", stored.key),
                format!("round {}", stored.run.round()),
            )),
            _ => None,
        };
    }
    Ok(show(&home))
}
