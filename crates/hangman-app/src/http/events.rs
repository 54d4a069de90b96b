//! A room's changes as server-sent events.

use std::convert::Infallible;
use std::future::ready;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt};

use super::app::App;
use crate::refusal::Refusal;
use crate::service::Error;

/// Sends each of these texts as an event, unless it is the same as the last.
pub fn event_stream(app: &App, texts: impl Stream<Item = String> + Send + 'static) -> Response {
    // A quarter of the connections is kept for ordinary requests. A page then asks now and then instead.
    if app.service.rooms.open_streams() > app.config.most_connections / 4 * 3 {
        return Error::from(Refusal::Busy).into_response();
    }
    // The stream would otherwise hold up the server's shutdown.
    let shutdown = app.stopping.clone().cancelled_owned();
    let mut last = String::new();
    let events = texts.take_until(shutdown).filter_map(move |text| {
        let event = (text != last).then(|| Ok::<_, Infallible>(Event::default().data(&text)));
        last = text;
        ready(event)
    });
    // The header keeps nginx from holding events back.
    let headers = [("x-accel-buffering", "no")];
    (headers, Sse::new(events).keep_alive(KeepAlive::default())).into_response()
}
