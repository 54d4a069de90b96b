//! What every handler shares.

use std::sync::Arc;

use axum::http::HeaderValue;
use axum::http::uri::Authority;
use ipnet::IpNet;
use tokio::sync::watch;

use super::metrics::Metrics;
use crate::picture::Theme;
use crate::service::Service;

pub type App = Arc<Server>;

pub struct Config {
    /// All these addresses are without a slash at the end.
    pub public_url: Option<String>,
    /// Where other devices on the network find the server, the likeliest first.
    pub network_urls: Vec<String>,
    /// No other device can reach the server.
    pub is_private: bool,
    pub most_connections: usize,
    pub rate_limit: u32,
    pub trusted_proxies: Vec<IpNet>,
    pub has_story: bool,
    pub theme: Theme,
}

pub struct Server {
    pub service: Service,
    pub config: Config,
    pub metrics: Metrics,
    pub is_stopping: watch::Receiver<bool>,
}

impl Server {
    /// The server's address, as the sender of this `Host` header knows it.
    pub fn base_url(&self, host: Option<&HeaderValue>) -> String {
        self.config.public_url.clone().unwrap_or_else(|| {
            authority(host)
                .map(|host| format!("http://{host}"))
                .unwrap_or_default()
        })
    }

    /// The server's address, as other devices can use it.
    pub fn shared_url(&self, host: Option<&HeaderValue>) -> String {
        let is_loopback = authority(host).is_none_or(|host| {
            matches!(host.host(), "localhost" | "127.0.0.1" | "[::1]" | "0.0.0.0")
        });
        let network_url = self
            .config
            .network_urls
            .first()
            .cloned()
            .filter(|_| is_loopback && self.config.public_url.is_none());
        network_url.unwrap_or_else(|| self.base_url(host))
    }
}

fn authority(host: Option<&HeaderValue>) -> Option<Authority> {
    host?.as_bytes().try_into().ok()
}
