//! What every request passes through.
//!
//! Each layer is a function that calls the next. As tower layers they would clone and box all
//! that is inside them for each request, which cost the API a tenth of its speed.

mod area;
mod limiter;
mod limits;
mod memory;
mod observe;
mod refusals;
mod seats;

use std::convert::Infallible;
use std::net::IpAddr;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use limiter::{Limiter, client_address};
use memory::Memory;
use tower::{ServiceExt, service_fn};
use tower_http::normalize_path::NormalizePath;

use super::app::App;
use crate::service::Error;

pub struct Layers {
    app: App,
    router: Router,
    limiter: Option<Arc<Limiter>>,
    memory: Arc<Memory>,
}

impl Layers {
    pub fn around(router: Router, app: &App) -> Self {
        let limiter = Limiter::new(app.config.rate_limit).map(Arc::new);
        Self {
            app: app.clone(),
            router,
            memory: Arc::new(Memory::new(limiter.clone())),
            limiter,
        }
    }

    /// `peer` is the other end of the connection, which may be a proxy.
    pub async fn answer(&self, peer: IpAddr, request: Request) -> Response {
        if let Some(refusal) = refusals::of_doubled_slash(&request) {
            return refusal;
        }
        let client = client_address(peer, request.headers(), &self.app.config.trusted_proxies);
        let routed = |request| {
            self.router
                .clone()
                .oneshot(request)
                .map(|Ok(response)| response)
        };
        let held = |request| memory::share_out(&self.memory, client, request, routed);
        let limited =
            |request| limits::enforce(&self.app, self.limiter.as_deref(), client, request, held);
        let guarded = |request| {
            let outcome = AssertUnwindSafe(limited(request)).catch_unwind();
            outcome.map(|outcome| outcome.unwrap_or_else(|_| Error::Panic.into_response()))
        };
        let worded = |request| refusals::word(request, guarded);
        let recorded =
            |request| observe::record(&self.app, request, worded).map(Ok::<_, Infallible>);
        let Ok(response) = NormalizePath::trim_trailing_slash(service_fn(recorded))
            .oneshot(request)
            .await;
        response
    }
}
