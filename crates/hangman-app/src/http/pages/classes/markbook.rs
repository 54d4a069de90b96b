//! A class's own page: who has done what, and which words are hard.

use askama::Template;
use axum::response::Response;

use super::own::{WithClass, path_of};
use crate::export;
use crate::http::download;
use crate::messages::Messages;
use crate::service::{HardWord, OwnedClass, Progress, Result};

#[derive(Template)]
#[template(path = "classes/progress.html")]
struct ProgressPage {
    t: Messages,
    class: OwnedClass,
    path: String,
    progress: Progress,
    hardest: Vec<HardWord>,
    /// The day on which each room was opened.
    dates: Vec<String>,
    link_to_keep: Option<String>,
    /// Says that the server's address has changed since the cards were made.
    outdated_cards: Option<String>,
}

pub async fn show(WithClass(visitor, class): WithClass) -> Result<Response> {
    let progress = visitor.app.service.classes.progress(&class).await?;
    let site = visitor.site();
    let old_site = class
        .cards_site
        .as_ref()
        .filter(|&old| *old != site && visitor.site_warning().is_none());
    Ok(visitor.show(&ProgressPage {
        outdated_cards: old_site
            .map(|old| visitor.messages.cards_outdated(&class.name, &site, old)),
        t: visitor.messages,
        path: path_of(&class),
        dates: progress
            .rooms
            .iter()
            .map(|room| visitor.date(room.created_at))
            .collect(),
        link_to_keep: visitor.link_to_keep(),
        hardest: progress.hardest(),
        class,
        progress,
    }))
}

pub async fn csv(WithClass(visitor, class): WithClass) -> Result<Response> {
    let service = &visitor.app.service;
    let progress = service.classes.progress(&class).await?;
    Ok(download::csv(
        &class.name,
        export::progress(visitor.messages.unmarked(), &visitor.zone(), &progress),
    ))
}

pub async fn workbook(WithClass(visitor, class): WithClass) -> Result<Response> {
    let service = &visitor.app.service;
    let progress = service.classes.progress(&class).await?;
    let (t, zone) = (visitor.messages.unmarked(), visitor.zone());
    Ok(download::xlsx(
        &class.name,
        service
            .work(move || export::progress_workbook(t, &zone, &progress))
            .await?,
    ))
}
