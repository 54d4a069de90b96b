use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;

use crate::http::app::App;
use crate::http::extract::Query;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::options::{Bank, Options, banks};
use crate::http::pages::kit::picture;
use crate::http::pages::kit::pupil_browser::is_in_class;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{Result, Unfinished};
use crate::values::picture::{Picture, Stage, Theme};

const WAITING_AT_HOME: usize = 3;
const WAITING_ON_A_PAGE: usize = 50;

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage<'a> {
    t: Messages,
    options: Options,
    theme: Theme,
    banks: Vec<Bank<'a>>,
    has_story: bool,
    /// One more than are shown, if there are more.
    waiting: Vec<Waiting>,
    streak: usize,
    /// They have a list, a room or a class.
    has_things: bool,
    /// A pupil has signed in here, or the device is a class's.
    is_in_class: bool,
}

impl HomePage<'_> {
    fn drawing(&self) -> &'static str {
        picture::svg(Picture::from(self.theme), Stage::Won)
    }
}

/// An unfinished game or run.
struct Waiting {
    link: String,
    about: String,
}

#[derive(Template)]
#[template(path = "waiting.html")]
struct WaitingPage {
    t: Messages,
    waiting: Vec<Waiting>,
    /// The next page, if there is one.
    older: Option<u8>,
}

#[derive(Deserialize)]
struct Showing {
    #[serde(default)]
    page: u8,
}

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesPage {
    t: Messages,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home))
        .route("/continue", get(all_waiting))
        .route("/rules", get(rules))
}

async fn home(visitor: Visitor) -> Result<Response> {
    let app = &visitor.app;
    let mut options = Options::remembered(&visitor);
    if options.own || options.first_words {
        options = Options::default();
    }
    let mut page = HomePage {
        t: visitor.messages,
        theme: options.theme(app),
        options,
        banks: banks(app),
        has_story: app.config.has_story,
        waiting: Vec::new(),

        streak: 0,
        has_things: false,
        is_in_class: is_in_class(&visitor),
    };
    if let Some(player) = visitor.player() {
        let records = &app.service.records;
        let today = visitor.today();
        page.has_things = app.service.players.owns_anything(player).await?;
        page.streak = records.stats(player.id, today).await?.daily_streak;
        page.waiting = waiting(&visitor, WAITING_AT_HOME + 1).await?;
    }
    Ok(visitor.show(&page))
}

async fn all_waiting(visitor: Visitor, Query(showing): Query<Showing>) -> Result<Response> {
    let skipped = usize::from(showing.page) * WAITING_ON_A_PAGE;
    let all = waiting(&visitor, skipped + WAITING_ON_A_PAGE + 1).await?;
    Ok(visitor.show(&WaitingPage {
        t: visitor.messages,
        older: showing
            .page
            .checked_add(1)
            .filter(|_| all.len() > skipped + WAITING_ON_A_PAGE),
        waiting: all
            .into_iter()
            .skip(skipped)
            .take(WAITING_ON_A_PAGE)
            .collect(),
    }))
}

async fn waiting(visitor: &Visitor, limit: usize) -> Result<Vec<Waiting>> {
    let Some(player) = visitor.player() else {
        return Ok(Vec::new());
    };
    let open = visitor
        .app
        .service
        .records
        .unfinished(Some(player.id), limit)
        .await?;
    let item = |open: &Unfinished| {
        let link = match open {
            Unfinished::Game(stored) => format!("/play/{}", stored.key),
            Unfinished::Run(stored) if stored.tale.is_some() && !visitor.app.config.has_story => {
                return None;
            }
            Unfinished::Run(stored) => format!("/runs/{}", stored.key),
        };
        Some(Waiting {
            link,
            about: visitor.messages.unfinished(open),
        })
    };
    Ok(open.iter().filter_map(item).collect())
}

async fn rules(browser: Browser) -> Response {
    browser.show(&RulesPage {
        t: browser.messages,
    })
}
