//! The server: the JSON API, the Cloud Endpoints routes and the browser game.

mod api;
mod app;
mod connection;
mod download;
mod endpoints;
mod events;
mod extract;
mod layers;
mod metrics;
mod pages;
mod problem;

use std::sync::Arc;

use app::Server;
pub use app::{Config, Reach};
use axum::Router;
pub use connection::{Listener, Protocol};
use layers::Layers;
use metrics::Metrics;
use tokio_util::sync::CancellationToken;

use crate::service::Service;

/// Serves until `stop`, and then finishes the requests that have begun.
pub async fn serve(
    listeners: Vec<Listener>,
    service: Service,
    config: Config,
    stop: impl Future<Output = ()>,
) {
    let stopping = CancellationToken::new();
    let app = Arc::new(Server {
        service,
        config,
        metrics: Metrics::new(),
        stopping: stopping.clone(),
    });
    let router = Router::new()
        .merge(api::routes(endpoints::paths()))
        .merge(endpoints::routes())
        .merge(pages::routes(&app))
        .method_not_allowed_fallback(problem::wrong_method)
        .fallback(problem::nothing_here)
        .with_state(app.clone());
    let stop = async {
        stop.await;
        stopping.cancel();
    };
    connection::accept(
        listeners,
        Arc::new(Layers::around(router, &app)),
        app.config.most_connections,
        &stopping,
        stop,
    )
    .await;
}
