//! Words to learn: the first words, the spelling lists, and practice.

pub mod first_words;
mod home;
mod learner;
pub mod practice;
mod sitting;
mod spelling;

use axum::Router;
use axum::routing::{get, post};

pub use learner::with_direction;

use crate::http::app::App;

/// Those that a pupil's browser is kept from.
pub fn front_routes() -> Router<App> {
    first_words::routes()
        .route("/learn", get(home::show))
        .route("/spelling", get(spelling::show).post(spelling::submit))
}

pub fn routes() -> Router<App> {
    let with_sitting = |router: Router<App>, path: &str| {
        router
            .route(path, get(sitting::show).post(practice::next))
            .route(&format!("{path}/words"), get(sitting::words))
            .route(
                &format!("{path}/{{game}}"),
                get(practice::word).post(practice::guess),
            )
    };
    let router = Router::new().route("/answers", post(sitting::take_answers));
    [
        "/practice/{id}",
        "/pupil/practice/{id}",
        "/learn/today",
        "/pupil/today",
    ]
    .into_iter()
    .fold(router, with_sitting)
}
