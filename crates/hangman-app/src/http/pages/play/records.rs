//! High scores, rankings and statistics.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;

use crate::export;
use crate::http::app::App;
use crate::http::download;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{HighScore, Ranking, Result, Span, Stats};
use crate::values::text::percent;

const RANKINGS_SHOWN: usize = 50;

#[derive(Template)]
#[template(path = "scores.html")]
struct ScoresPage {
    t: Messages,
    scores: Vec<HighScore>,
    rankings: Vec<Ranking>,
    you: Option<String>,
}

#[derive(Template)]
#[template(path = "stats.html")]
struct StatsPage {
    t: Messages,
    stats: Stats,
    /// Each bar's label, count and width in per cent.
    bars: Vec<(String, usize, usize)>,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/leaders", get(scores))
        .route("/leaders.csv", get(scores_csv))
        .route("/stats", get(stats))
}

async fn scores(visitor: Visitor) -> Result<Response> {
    let records = &visitor.app.service.records;
    Ok(visitor.show(&ScoresPage {
        t: visitor.messages,
        scores: records.high_scores().await?,
        rankings: records.rankings(Span::first(RANKINGS_SHOWN)).await?,
        you: visitor.player().and_then(|player| player.name.clone()),
    }))
}

async fn scores_csv(browser: Browser) -> Result<Response> {
    let scores = browser.app.service.records.high_scores().await?;
    Ok(download::csv(
        "scores",
        export::high_scores(browser.messages, &scores),
    ))
}

async fn stats(visitor: Visitor) -> Result<Response> {
    let t = visitor.messages;
    let service = &visitor.app.service;
    let today = visitor.today();
    let stats = match visitor.player() {
        Some(player) => service.records.stats(player.id, today).await?,
        None => Stats::default(),
    };
    let tallest = stats.chart().max().unwrap_or(0);
    let bars = t
        .chart_labels()
        .into_iter()
        .zip(stats.chart())
        .map(|(label, count)| (label, count, percent(count, tallest)))
        .collect();
    Ok(visitor.show(&StatsPage { t, stats, bars }))
}
