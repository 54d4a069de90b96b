//! What `/metrics` reports.

use std::time::Duration;

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    area: &'static str,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels, Counter>,
    seconds: Histogram,
    streams: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let requests = Family::default();
        let seconds = Histogram::new(exponential_buckets(0.001, 2.5, 10));
        let streams = Gauge::default();
        let mut registry = Registry::with_prefix("hangman");
        registry.register("http_requests", "Requests answered", requests.clone());
        registry.register(
            "http_request_duration_seconds",
            "Time until an answer began",
            seconds.clone(),
        );
        registry.register(
            "event_streams",
            "Open event streams of rooms",
            streams.clone(),
        );
        Self {
            registry,
            requests,
            seconds,
            streams,
        }
    }

    pub fn record(&self, area: &'static str, status: u16, time: Duration) {
        self.requests.get_or_create(&Labels { area, status }).inc();
        self.seconds.observe(time.as_secs_f64());
    }

    pub fn text(&self, open_streams: usize) -> String {
        self.streams
            .set(open_streams.try_into().unwrap_or(i64::MAX));
        let mut text = String::new();
        _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        // The library writes OpenMetrics, where a counter is described without its `_total`.
        text.replace(" hangman_http_requests ", " hangman_http_requests_total ")
    }
}
