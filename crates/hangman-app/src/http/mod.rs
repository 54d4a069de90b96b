//! The server: the JSON API, the Cloud Endpoints routes and the browser game.

mod api;
mod connection;
mod endpoints;
mod extract;
mod gate;
mod limits;
mod metrics;
mod pages;
mod problem;

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderMap, header, uri::Authority};
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt};
use ipnet::IpNet;
use limits::Limits;
use metrics::Metrics;
use tokio::net::TcpListener;
use tokio::sync::watch;

use crate::picture::Theme;
use crate::service::{Code, Error, Service};

pub struct Config {
    /// Both addresses are without a slash at the end.
    pub public_url: Option<String>,
    /// Where other devices on the network find the server.
    pub network_url: Option<String>,
    /// No other device can reach the server.
    pub is_private: bool,
    pub rate_limit: u32,
    pub trusted_proxies: Vec<IpNet>,
    pub has_story: bool,
    pub theme: Theme,
}

struct Server {
    service: Arc<Service>,
    config: Config,
    /// `None` if the operator turned them off.
    limits: Option<Limits>,
    metrics: Metrics,
    is_stopping: watch::Receiver<bool>,
}

type App = Arc<Server>;

/// Serves until `stop`, and then finishes the requests that have begun.
pub async fn serve(
    listener: TcpListener,
    service: Arc<Service>,
    config: Config,
    stop: impl Future<Output = ()>,
) {
    let (stopping, is_stopping) = watch::channel(false);
    let app = Arc::new(Server {
        service,
        limits: Limits::new(config.rate_limit),
        config,
        metrics: Metrics::new(),
        is_stopping,
    });

    let router = Router::new()
        .merge(api::routes())
        .merge(endpoints::routes())
        .merge(pages::routes(&app))
        .fallback(async |request: Request| {
            gate::refuse(
                &request,
                Error::new(Code::NotFound, "there is nothing at this address"),
            )
        })
        .with_state(app.clone());
    let stop = async {
        stop.await;
        stopping.send_replace(true);
    };
    connection::accept(listener, app, router, stop).await;
}

impl Server {
    /// The server's address, as this request's sender knows it.
    fn base_url(&self, headers: &HeaderMap) -> String {
        self.config.public_url.clone().unwrap_or_else(|| {
            host(headers)
                .map(|host| format!("http://{host}"))
                .unwrap_or_default()
        })
    }

    /// The server's address, as other devices can use it.
    fn shared_url(&self, headers: &HeaderMap) -> String {
        let is_loopback = host(headers).is_none_or(|host| {
            matches!(host.host(), "localhost" | "127.0.0.1" | "[::1]" | "0.0.0.0")
        });
        let network_url = self
            .config
            .network_url
            .clone()
            .filter(|_| is_loopback && self.config.public_url.is_none());
        network_url.unwrap_or_else(|| self.base_url(headers))
    }

    /// An event stream would otherwise hold up the shutdown for ever.
    fn until_stopping<S: Stream>(&self, stream: S) -> impl Stream<Item = S::Item> + use<S> {
        let mut is_stopping = self.is_stopping.clone();
        stream.take_until(async move { _ = is_stopping.wait_for(|&is_stopping| is_stopping).await })
    }
}

fn csv_download(name: &str, csv: String) -> Response {
    let disposition = format!("attachment; filename=\"hangman-{name}.csv\"");
    (
        [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
            (header::CONTENT_DISPOSITION, disposition),
        ],
        csv,
    )
        .into_response()
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(header::HOST)?.as_bytes().try_into().ok()
}
