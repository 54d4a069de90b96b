//! High scores, rankings and statistics.

use askama::Template;
use axum::Router;
use axum::extract::State;
use axum::routing::get;

use super::visitor::Visitor;
use super::{Answer, show};
use crate::http::{App, csv_download};
use crate::service::{HighScore, Ranking, Span, Stats, today_at_the_latest};
use crate::text::percent;

const RANKINGS_SHOWN: usize = 50;

#[derive(Template)]
#[template(path = "scores.html")]
struct ScoresPage {
    scores: Vec<HighScore>,
    rankings: Vec<Ranking>,
    you: Option<String>,
}

#[derive(Template)]
#[template(path = "stats.html")]
struct StatsPage {
    stats: Stats,
    /// Each bar's label, count and width in per cent.
    bars: Vec<(&'static str, usize, usize)>,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/leaders", get(scores))
        .route("/leaders.csv", get(scores_csv))
        .route("/stats", get(stats))
}

async fn scores(visitor: Visitor) -> Answer {
    let service = &visitor.app.service;
    let you = visitor.player().await?.and_then(|player| player.name);
    Ok(show(&ScoresPage {
        scores: service.high_scores().await?,
        rankings: service.rankings(Span::first(RANKINGS_SHOWN)).await?,
        you,
    }))
}

async fn scores_csv(State(app): State<App>) -> Answer {
    Ok(csv_download(
        "scores",
        HighScore::sheet(&app.service.high_scores().await?).into_file(),
    ))
}

async fn stats(visitor: Visitor) -> Answer {
    let stats = match visitor.player().await? {
        Some(player) => {
            visitor
                .app
                .service
                .stats(player.id, today_at_the_latest())
                .await?
        }
        None => Stats::default(),
    };
    let tallest = stats
        .bars()
        .iter()
        .map(|&(_, count)| count)
        .max()
        .unwrap_or(0);
    let bars = stats
        .bars()
        .into_iter()
        .map(|(label, count)| (label, count, percent(count, tallest)))
        .collect();
    Ok(show(&StatsPage { stats, bars }))
}
