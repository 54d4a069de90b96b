//! A room's changes as server-sent events.

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;

use crate::http::App;
use crate::service::{Result, RoomView};

pub async fn event_stream(
    app: &App,
    code: &str,
    token: Option<&str>,
    data: fn(&RoomView) -> String,
) -> Result<Response> {
    let views = app.until_stopping(app.service.watch_room(code, token).await?);
    let events = views.map(move |view| Ok::<_, std::convert::Infallible>(Event::default().data(data(&view))));
    // The header keeps nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())).into_response())
}
