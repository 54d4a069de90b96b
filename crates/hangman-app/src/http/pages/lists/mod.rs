//! A visitor's saved lists.

mod actions;

mod edits;
mod new_list;
mod page;
mod paper;
mod play;
mod shared;

use axum::Router;
use axum::routing::{get, post};

use crate::http::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/words", get(new_list::empty_form).post(new_list::submit))
        .route("/my/lists/{id}", get(actions::show).post(actions::submit))
        .route("/my/lists/{id}/words.csv", get(paper::file))
        .route("/my/lists/{id}/worksheet", get(paper::worksheet))
        .route("/play/{id}/next", post(play::next))
        .route("/play/{id}/summary", get(play::summary))
        .route("/s/{secret}", get(shared::show).post(shared::submit))
}
