//! The JSON API. Each route is declared together with its OpenAPI entry.

mod assignments;
mod class_shapes;
mod classes;
mod explorer;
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
mod practice;
mod reports;
mod room_shapes;
mod rooms;
mod sounds;
mod spec;
mod teachers;
mod tests;

use axum::Router;
use utoipa_axum::router::OpenApiRouter;

use super::app::App;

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
        .merge(sounds::routes())
        .merge(practice::routes())
        .merge(classes::routes())
        .merge(teachers::routes())
        .merge(assignments::routes())
        .merge(tests::routes())
        .merge(operations::routes());
    let (routes, paths) = routes.split_for_parts();
    routes.merge(spec::routes(paths.merge_from(other_paths)))
}
