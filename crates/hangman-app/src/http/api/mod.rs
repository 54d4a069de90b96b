//! The JSON API. Each route is declared together with its OpenAPI entry.

mod events;
mod games;
mod list;
mod operations;
mod players;
mod room_shapes;
mod rooms;
mod spec;

use std::time::Duration;

use axum::Router;
use axum::http::header;
pub(super) use events::event_stream;
pub(super) use games::{read_clue, read_word};
pub(super) use room_shapes::ModeName;
use tower_http::cors::{Any, CorsLayer};
use utoipa_axum::router::OpenApiRouter;

use super::{App, endpoints, gate};

pub fn routes() -> Router<App> {
    let routes = OpenApiRouter::new()
        .merge(games::routes())
        .merge(players::routes())
        .merge(rooms::routes())
        .merge(operations::routes());
    let (routes, paths) = routes.split_for_parts();
    // No route here heeds a cookie, so any site may call them.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods(Any)
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::LOCATION, header::RETRY_AFTER])
        .max_age(Duration::from_hours(2));
    routes
        .merge(spec::routes(paths.merge_from(endpoints::paths())))
        .method_not_allowed_fallback(gate::wrong_method)
        .layer(cors)
}
