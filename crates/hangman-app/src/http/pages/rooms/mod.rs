//! Rooms, parties and challenges.

mod board;
mod challenge;
pub mod code;
mod host;
mod hosting;
mod joining;
mod manage;
mod new_room;
mod party;
mod player;
mod podium;
mod presence;
mod projector;
mod report;
mod seat;
mod second_try;
mod settings;

use axum::Router;
pub use settings::RoomSettings;

use crate::http::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .merge(code::routes())
        .merge(new_room::routes())
        .merge(challenge::routes())
        .merge(party::routes())
        .merge(joining::routes())
        .merge(player::routes())
        .merge(presence::routes())
        .merge(second_try::routes())
        .merge(host::routes())
        .merge(manage::routes())
        .merge(report::routes())
}
