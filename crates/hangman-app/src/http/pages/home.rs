use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;

use super::browser::Browser;
use super::options::{Bank, Options, banks};
use super::pupil_browser::is_in_class;
use super::visitor::Visitor;
use crate::http::app::App;
use crate::messages::Messages;
use crate::picture::Theme;
use crate::service::{Result, Unfinished};

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage<'a> {
    t: Messages,
    options: Options,
    theme: Theme,
    banks: Vec<Bank<'a>>,
    has_story: bool,
    waiting: Option<Waiting>,
    streak: usize,
    /// They have a list, a room or a class.
    has_things: bool,
    /// A pupil has signed in here, or the device is a class's.
    is_in_class: bool,
}

/// An unfinished game or run.
struct Waiting {
    link: String,
    about: String,
}

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesPage {
    t: Messages,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home))
        .route("/rules", get(rules))
}

async fn home(visitor: Visitor) -> Result<Response> {
    let app = &visitor.app;
    let mut options = Options::remembered(&visitor);
    if options.own {
        options = Options::default();
    }
    let mut page = HomePage {
        t: visitor.messages,
        theme: options.theme(app),
        options,
        banks: banks(app),
        has_story: app.config.has_story,
        waiting: None,
        streak: 0,
        has_things: false,
        is_in_class: is_in_class(&visitor),
    };
    if let Some(player) = visitor.player() {
        let records = &app.service.records;
        let today = app.service.clock().oldest_today();
        page.has_things = app.service.players.owns_anything(player).await?;
        page.streak = records.stats(player.id, today).await?.daily_streak;
        page.waiting = match records.last_unfinished(Some(player.id)).await? {
            Some(Unfinished::Game(stored)) => Some(Waiting {
                link: format!("/play/{}", stored.key),
                about: stored.game.board().progress().to_owned(),
            }),
            Some(Unfinished::Run(stored)) if stored.tale.is_none() || page.has_story => {
                Some(Waiting {
                    link: format!("/runs/{}", stored.key),
                    about: page.t.home_waiting_round(stored.run.round()),
                })
            }
            _ => None,
        };
    }
    Ok(visitor.show(&page))
}

async fn rules(browser: Browser) -> Response {
    browser.show(&RulesPage {
        t: browser.messages,
    })
}
