//! A room's report, as a page and as files.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use hangman_core::room::{Mode, Report, WordReport};
use serde::Deserialize;

use super::hosting::{Hosting, home_of, owns};
use crate::http::app::App;
use crate::http::download;
use crate::http::extract::Query;
use crate::messages::Messages;
use crate::service::{ListId, Result, likely_typo};

#[derive(Template)]
#[template(path = "rooms/report.html")]
struct ReportPage<'a> {
    t: Messages,
    code: &'a str,
    back: String,
    offers_missed: bool,
    /// How many words are left out.
    hidden: usize,
    title: Option<&'a str>,
    /// The list in which this host can mend a typo.
    list: Option<ListId>,
    /// The words that she has mended there.
    mended: Vec<String>,
    report: Report,
}

#[derive(Deserialize)]
struct Showing {
    /// The host has asked for the words that are still being played.
    words: Option<String>,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/r/{code}/report", get(report))
        .route("/r/{code}/report.csv", get(csv))
        .route("/r/{code}/report.xlsx", get(workbook))
}

async fn report(
    Hosting(visitor, host): Hosting,
    Query(showing): Query<Showing>,
) -> Result<Response> {
    let rooms = &visitor.app.service.rooms;
    let view = rooms.view(&host).await?.view;
    let mut report = rooms.report(&host).await?;
    let has_missed = report.missed().next().is_some();
    let all = report.words.len();
    if showing.words.is_none() && !view.is_closed() {
        // The report may be on the projector, while others have these words still to play.
        let is_out = |round| round < view.round() || (round == view.round() && view.is_word_over());
        report.words.retain(|word| is_out(word.round));
    }
    let missed = report.words.iter().map(|word| word.word.clone()).collect();
    Ok(visitor.show(&ReportPage {
        t: visitor.messages,
        code: &host.room.code,
        back: home_of(&host.room),
        offers_missed: has_missed && view.mode() != Mode::Party,
        hidden: all - report.words.len(),
        title: host.room.title.as_deref(),
        list: host.room.list.filter(|_| owns(&visitor, &host.room)),
        mended: rooms.mended_words(&host.room, missed).await?,
        report,
    }))
}

async fn csv(Hosting(visitor, host): Hosting) -> Result<Response> {
    download::report_csv(&visitor.app.service, &host, visitor.messages.unmarked()).await
}

async fn workbook(Hosting(visitor, host): Hosting) -> Result<Response> {
    download::report_xlsx(&visitor.app.service, &host, visitor.messages.unmarked()).await
}

fn written(word: &WordReport) -> Vec<(&str, usize)> {
    let counts = word.tally.wrong_words().into_iter();
    counts
        .map(|(answer, count)| (answer, count as usize))
        .collect()
}

impl ReportPage<'_> {
    fn typo<'a>(&self, word: &'a WordReport) -> Option<(&'a str, usize)> {
        likely_typo(&word.word, written(word), word.tally.spelt() > 0)
            .filter(|_| !self.mended.contains(&word.word))
    }
}
