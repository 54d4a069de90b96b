//! Games for one player, and their records.

mod daily;
pub mod game;
mod home;
mod records;
mod run;

use axum::Router;

use crate::http::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .merge(daily::routes())
        .merge(game::routes())
        .merge(home::routes())
        .merge(records::routes())
        .merge(run::routes())
}
