//! A visitor's saved lists.

mod actions;

mod edits;
mod new_list;
mod page;
mod paper;
mod play;
mod recording;
mod settings;
mod shared;

use axum::Router;
use axum::routing::{get, post, put};

use crate::http::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/words", get(new_list::empty_form).post(new_list::submit))
        .route("/my/lists/{id}", get(actions::show).post(actions::submit))
        .route("/my/lists/{id}/words.csv", get(paper::file))
        .route("/my/lists/{id}/worksheet", get(paper::worksheet))
        .route("/my/lists/{id}/cover", get(paper::look_cover_write))
        .route("/my/lists/{id}/test", get(paper::test))
        .route("/my/lists/{id}/record", get(recording::show))
        .route(
            "/my/lists/{id}/record/{entry}",
            put(recording::keep).delete(recording::remove),
        )
        .route("/play/{id}/next", post(play::next))
        .route("/play/{id}/summary", get(play::summary))
        .route("/s/{secret}", get(shared::show).post(shared::submit))
}
