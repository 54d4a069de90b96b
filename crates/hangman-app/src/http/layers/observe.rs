//! Counts, times and logs each request.

use std::time::Instant;

use axum::extract::Request;

use axum::response::Response;

use super::area::Area;
use crate::http::app::App;

pub async fn record<F: Future<Output = Response>>(
    app: &App,
    request: Request,
    next: impl FnOnce(Request) -> F,
) -> Response {
    let start = Instant::now();
    let area = Area::of(request.uri()).name();
    let method = request.method().clone();
    let response = next(request).await;
    let status = response.status().as_u16();
    let time = start.elapsed();
    app.metrics.record(area, status, time);
    tracing::debug!(%method, area, status, ?time, "request");
    response
}
