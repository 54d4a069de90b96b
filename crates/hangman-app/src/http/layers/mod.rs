//! What every request passes through.
//!
//! Each layer is a step before the route, after it, or both. As tower layers they would clone and
//! box all that is inside them for each request, which cost the API a tenth of its speed.

mod area;
mod cors;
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

use area::Area;
use axum::Router;
use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use cors::Cors;
use futures_util::FutureExt;
pub use limiter::subscriber;
use limiter::{Limiter, client_address};
use memory::{Memory, Share};
use observe::Arrival;
use refusals::Wording;
use tower::{Service, service_fn};
use tower_http::normalize_path::NormalizePath;

use super::app::App;
use crate::limits::allowance;
use crate::refusal::RequestFault;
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
        let observed = service_fn(|request| self.observed(peer, request).map(Ok::<_, Infallible>));
        let Ok(response) = NormalizePath::trim_trailing_slash(observed)
            .call(request)
            .await;
        response
    }

    async fn observed(&self, peer: IpAddr, request: Request) -> Response {
        let area = Area::of(request.uri());
        let arrival = Arrival::of(&request, area);
        let wording = Wording::of(&request, area);
        let cors = Cors::of(&request, area);

        let outcome = AssertUnwindSafe(self.within_limits(peer, request))
            .catch_unwind()
            .await;

        let response = outcome.unwrap_or_else(|_| Error::Panic.into_response());
        let response = cors.apply(wording.apply(response));
        arrival.record(&self.app, &response);
        response
    }

    async fn within_limits(&self, peer: IpAddr, request: Request) -> Response {
        let client = client_address(peer, request.headers(), &self.app.config.trusted_proxies);
        let (parts, body) = request.into_parts();
        if parts.uri.path() == "/metrics"
            && self.app.config.keeps_metrics_private()
            && !client.is_loopback()
        {
            return Error::from(RequestFault::NothingHere).into_response();
        }
        let attempt = match &self.limiter {
            Some(limiter) => match limits::check(&self.app, limiter, client, &parts).await {
                Ok(attempt) => Some(attempt),
                Err(refusal) => return refusal.into_response(),
            },
            None => None,
        };
        let share = Share::new(&self.memory, client);
        let request = Request::from_parts(parts, share.count(body));
        let Ok(response) =
            allowance::around(share.clone(), self.router.clone().call(request)).await;
        let response = share.settle(response);
        if let Some(attempt) = attempt {
            attempt.note(&response);
        }
        response
    }
}
