//! Counts, times and logs each request.

use std::time::Instant;

use axum::extract::Request;
use axum::http::Method;
use axum::response::Response;

use super::area::Area;
use crate::http::app::App;

pub struct Arrival {
    at: Instant,
    area: &'static str,
    method: Method,
}

impl Arrival {
    pub fn of(request: &Request, area: Area) -> Self {
        Self {
            at: Instant::now(),
            area: area.name(),
            method: request.method().clone(),
        }
    }

    pub fn record(self, app: &App, response: &Response) {
        let Self { at, area, method } = self;
        let status = response.status().as_u16();
        let time = at.elapsed();
        app.metrics.record(area, status, time);
        tracing::debug!(%method, area, status, ?time, "request");
    }
}
