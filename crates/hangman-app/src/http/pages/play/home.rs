//! Play: the home page, unfinished games, and the rules.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;

use crate::http::app::App;
use crate::http::extract::Query;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::options::{Bank, Options, banks};
use crate::http::pages::kit::picture;
use crate::http::pages::kit::seats;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{Error, Result, StoredRoom, Unfinished};
use crate::values::picture::{Picture, Stage, Theme};
use uuid::Uuid;

const WAITING_AT_HOME: usize = 2;
const WAITING_ON_A_PAGE: usize = 50;

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage<'a> {
    t: Messages,
    options: Options,
    theme: Theme,
    banks: Vec<Bank<'a>>,
    has_story: bool,
    waiting: Vec<Waiting>,
    streak: usize,
    /// Those in which this browser has a seat.
    rooms: Vec<StoredRoom>,
}

impl HomePage<'_> {
    fn drawing(&self) -> &'static str {
        picture::svg(Picture::from(self.theme), Stage::Won)
    }
}

/// An unfinished game or run.
struct Waiting {
    key: Uuid,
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

#[derive(Deserialize)]
struct Discarded {
    key: Uuid,
}

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesPage {
    t: Messages,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home))
        .route("/continue", get(all_waiting).post(discard))
        .route("/rules", get(rules))
}

async fn home(visitor: Visitor) -> Result<Response> {
    let app = &visitor.app;
    let mut options = Options::remembered(&visitor);
    if options.own || options.first_words {
        options = Options::at_first(&visitor);
    }
    let mut page = HomePage {
        t: visitor.messages,
        theme: options.theme(app),
        options,
        banks: banks(app),
        has_story: app.config.has_story,
        waiting: Vec::new(),

        streak: 0,
        rooms: seats::rooms(&visitor).await?,
    };
    if let Some(player) = visitor.player() {
        let records = &app.service.records;
        let today = visitor.today();
        page.streak = records.stats(player.id, today).await?.daily_streak;
        page.waiting = waiting(&visitor, WAITING_AT_HOME).await?;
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

async fn discard(visitor: Visitor, Form(Discarded { key }): Form<Discarded>) -> Result<Response> {
    let (service, caller) = (&visitor.app.service, &visitor.caller);
    // It is a game or a run, or after a double tap neither.
    for outcome in [
        service.games.delete(key, caller, true).await,
        service.runs.discard(key, caller).await,
    ] {
        if let Err(failure @ (Error::Store(_) | Error::Panic)) = outcome {
            return Err(failure);
        }
    }
    Ok(visitor.redirect("/continue"))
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
        let (part, key) = match open {
            Unfinished::Game(stored) | Unfinished::OnList(stored, _) => ("play", stored.key),
            Unfinished::Run(stored) if stored.tale.is_some() && !visitor.app.config.has_story => {
                return None;
            }
            Unfinished::Run(stored) => ("runs", stored.key),
        };
        Some(Waiting {
            key,
            link: format!("/{part}/{key}"),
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
