//! A visitor's name, devices, mail and things.

pub mod mail;
mod mine;
mod preferences;
mod profile;
mod sign_in;

use axum::Router;

use crate::http::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .merge(mine::routes())
        .merge(preferences::routes())
        .merge(profile::routes())
        .merge(sign_in::routes())
}
