//! A room's changes as server-sent events.

use std::future::ready;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;

use crate::http::App;
use crate::service::{Result, RoomView};

/// An event goes only when its data differs from the last.
pub async fn event_stream(
    app: &App,
    code: &str,
    token: Option<&str>,
    data: impl Fn(&RoomView) -> String + Send + 'static,
) -> Result<Response> {
    let views = app.until_stopping(app.service.watch_room(code, token).await?);
    let mut last = None;
    let changes = views.filter_map(move |view| {
        ready(Some(data(&view)).filter(|data| last.replace(data.clone()).as_ref() != Some(data)))
    });
    let events = changes.map(|data| Ok::<_, std::convert::Infallible>(Event::default().data(data)));
    // The header keeps nginx from holding events back.
    Ok((
        [("x-accel-buffering", "no")],
        Sse::new(events).keep_alive(KeepAlive::default()),
    )
        .into_response())
}
