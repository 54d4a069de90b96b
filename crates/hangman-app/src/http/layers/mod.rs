//! What every request passes through, from the outside in.

mod area;
mod limiter;
mod limits;
mod memory;
mod observe;
mod refusals;
mod seats;

use std::sync::Arc;

use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::response::IntoResponse;
use limiter::Limiter;
use memory::Memory;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::normalize_path::NormalizePathLayer;

use super::app::App;
use super::connection::Handler;
use crate::service::Error;

pub fn around(router: Router, app: &App) -> Handler {
    let limiter = Limiter::new(app.config.rate_limit).map(Arc::new);
    let memory = Arc::new(Memory::new(app.clone(), limiter.clone()));
    let limits = limiter.map(|limiter| from_fn_with_state((app.clone(), limiter), limits::enforce));
    let layers = ServiceBuilder::new()
        .layer(from_fn(refusals::refuse_doubled_slash))
        .layer(NormalizePathLayer::trim_trailing_slash())
        .layer(from_fn_with_state(app.clone(), observe::record))
        .layer(from_fn(refusals::word))
        .map_response(IntoResponse::into_response)
        .layer(CatchPanicLayer::custom(|_| Error::Panic.into_response()))
        .option_layer(limits)
        .layer(from_fn_with_state(memory, memory::share_out));
    Handler::new(layers.service(router))
}
