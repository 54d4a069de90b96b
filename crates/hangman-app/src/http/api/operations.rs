//! For whoever runs the server.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::app::App;
use crate::service::Result;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(health))
        .routes(routes!(metrics))
}

#[derive(Serialize, utoipa::ToSchema)]
struct Health {
    status: &'static str,
}

/// Check the server, and that its database takes writes
#[utoipa::path(
    get, path = "/healthz", tag = "operations",
    responses((status = 200, description = "Both work", body = Health)),
)]
async fn health(State(app): State<App>) -> Result<Json<Health>> {
    app.service.check().await?;
    Ok(Json(Health { status: "ok" }))
}

/// Read this node's metrics
#[utoipa::path(
    get, path = "/metrics", tag = "operations",
    responses(
        (status = 200, description = "For Prometheus", body = String, content_type = "text/plain"),
    ),
)]
async fn metrics(State(app): State<App>) -> impl IntoResponse {
    (
        [(
            header::CONTENT_TYPE,
            "text/plain; version=0.0.4; charset=utf-8",
        )],
        app.metrics.text(app.service.rooms.open_streams()),
    )
}
