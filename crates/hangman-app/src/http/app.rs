//! What every handler shares.

use std::sync::Arc;

use axum::http::HeaderValue;
use axum::http::uri::Authority;
use ipnet::IpNet;
use tokio_util::sync::CancellationToken;

use super::metrics::Metrics;
use crate::service::{Backups, Service};
use crate::tls::Tls;
use crate::values::picture::Theme;

pub type App = Arc<Server>;

/// Where other devices find the server. The addresses are without a slash at the end.
#[derive(PartialEq, Eq)]
pub enum Reach {
    Public(String),
    /// On the local networks, the likeliest address first.
    Network(Vec<String>),
    /// Through a proxy or a container's port, whose address only a request can tell.
    Unknown,
    ThisComputer,
}

impl Reach {
    pub fn url(&self) -> Option<&str> {
        match self {
            Self::Network(urls) => urls.first().map(String::as_str),
            _ => self.public_url(),
        }
    }

    pub fn public_url(&self) -> Option<&str> {
        match self {
            Self::Public(url) => Some(url),
            _ => None,
        }
    }
}

pub struct Config {
    pub reach: Reach,
    /// Starting it signs the teacher in, so she need keep no link.
    pub signs_teacher_in: bool,
    pub most_connections: usize,
    pub rate_limit: u32,
    pub trusted_proxies: Vec<IpNet>,
    pub has_story: bool,
    pub theme: Theme,
    pub tls: Option<Tls>,
    /// An SQLite file has them.
    pub backups: Option<Backups>,
}

impl Config {
    /// Whether browsers reach it over HTTPS, its own or a proxy's.
    pub fn is_secure(&self) -> bool {
        self.tls.is_some()
            || self
                .reach
                .public_url()
                .is_some_and(|url| url.starts_with("https:"))
    }

    /// No proxy stands before it that could keep `/metrics` from the public, or from the class.
    pub fn keeps_metrics_private(&self) -> bool {
        self.tls.is_some() || self.signs_teacher_in
    }
}

pub struct Server {
    pub service: Service,
    pub config: Config,
    pub metrics: Metrics,
    pub stopping: CancellationToken,
}

impl Server {
    /// The server's address, as the sender of this `Host` header knows it.
    pub fn base_url(&self, host: Option<&HeaderValue>) -> String {
        let public_url = self.config.reach.public_url().map(String::from);
        let scheme = if self.config.is_secure() {
            "https"
        } else {
            "http"
        };
        public_url
            .or_else(|| Some(format!("{scheme}://{}", authority(host)?)))
            .unwrap_or_default()
    }

    /// The server's address, as other devices can use it.
    pub fn shared_url(&self, host: Option<&HeaderValue>) -> String {
        match self.config.reach.url() {
            Some(url) if is_loopback(host) => url.to_owned(),
            _ => self.base_url(host),
        }
    }

    /// Whether `shared_url` is one that works on this computer alone.
    pub fn has_no_shared_url(&self, host: Option<&HeaderValue>) -> bool {
        is_loopback(host) && self.config.reach.url().is_none()
    }
}

fn is_loopback(host: Option<&HeaderValue>) -> bool {
    authority(host)
        .is_none_or(|host| matches!(host.host(), "localhost" | "127.0.0.1" | "[::1]" | "0.0.0.0"))
}

fn authority(host: Option<&HeaderValue>) -> Option<Authority> {
    host?.as_bytes().try_into().ok()
}
