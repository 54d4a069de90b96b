//! Games for one player, and their records.

mod daily;
mod friends;
pub mod game;
mod home;
mod records;
mod run;

use axum::Router;

use crate::http::app::App;

/// All but those of a single game. A pupil's browser is kept from them.
pub fn front_routes() -> Router<App> {
    Router::new()
        .merge(daily::routes())
        .merge(friends::routes())
        .merge(home::routes())
        .merge(records::routes())
        .merge(run::routes())
}
