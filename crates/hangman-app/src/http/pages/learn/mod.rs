//! Words to learn: the first words, and practice.

pub mod first_words;
pub mod practice;

use axum::Router;

use crate::http::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .merge(first_words::routes())
        .merge(practice::routes())
}
