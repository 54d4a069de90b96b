//! The JSON API. Each route is declared together with its OpenAPI entry.

mod class_shapes;
mod classes;
mod format;
mod game_options;
mod games;
mod hosting;
mod list_shapes;
mod lists;
mod new_rooms;
mod operations;
mod paging;
mod players;
mod reports;
mod room_shapes;
mod rooms;
mod spec;

use std::time::Duration;

use axum::Router;
use axum::http::header;

use tower_http::cors::{Any, CorsLayer};
use utoipa_axum::router::OpenApiRouter;

use super::app::App;
use super::problem;

/// The API, and a description of it that also covers the `other_paths`.
pub fn routes(other_paths: utoipa::openapi::OpenApi) -> Router<App> {
    let routes = OpenApiRouter::new()
        .merge(games::routes())
        .merge(players::routes())
        .merge(new_rooms::routes())
        .merge(rooms::routes())
        .merge(hosting::routes())
        .merge(reports::routes())
        .merge(lists::routes())
        .merge(classes::routes())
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
        .merge(spec::routes(paths.merge_from(other_paths)))
        .method_not_allowed_fallback(problem::wrong_method)
        .layer(cors)
}
