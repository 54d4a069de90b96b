//! A connection in HTTP/2, which carries many requests at once.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderValue, Request, Uri, header};
use hyper::body::Incoming;
use hyper::server::conn::http2;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_rustls::server::TlsStream;

use super::Connection;
use super::crowd::{Activity, GRACE};

const LARGEST_HEAD: u32 = 64 * 1024;
const LONGEST_UNUSED: Duration = Duration::from_secs(30);
/// What a client that is told to go has for reading its last answers.
const LAST_ANSWERS: Duration = Duration::from_mins(1);

pub async fn serve(stream: TlsStream<TcpStream>, connection: Connection) {
    let connection = Arc::new(connection);
    let shared = connection.clone();
    let service = hyper::service::service_fn(move |request| {
        let connection = shared.clone();
        async move {
            let mut response = connection.answer(with_host(request)).await;
            response.headers_mut().remove(header::CONNECTION);
            Ok::<_, Infallible>(response)
        }
    });
    let mut serving = pin!(
        http2::Builder::new(TokioExecutor::new())
            .timer(TokioTimer::new())
            .max_header_list_size(LARGEST_HEAD)
            .serve_connection(TokioIo::new(stream), service)
    );
    let Connection {
        activity, stopping, ..
    } = &*connection;
    let patience = tokio::select! {
        _ = &mut serving => return,
        () = stopping.cancelled() => GRACE,
        () = activity.eviction.notified() => GRACE,
        () = falls_out_of_use(activity) => LAST_ANSWERS,
    };
    serving.as_mut().graceful_shutdown();
    while timeout(patience, &mut serving).await.is_err()
        && activity.open_requests() > 0
        && !activity.is_idle()
    {}
}

async fn falls_out_of_use(activity: &Activity) {
    loop {
        let before = activity.requests();
        sleep(LONGEST_UNUSED).await;
        if activity.requests() == before && activity.open_requests() == 0 {
            return;
        }
    }
}

/// As it would have come in HTTP/1.1, with the server's name in a header and not in its address.
fn with_host(mut request: Request<Incoming>) -> Request<Incoming> {
    let uri = request.uri().clone();
    if let Some(Ok(host)) = uri
        .authority()
        .map(|own| HeaderValue::from_str(own.as_str()))
    {
        request.headers_mut().insert(header::HOST, host);
    }
    *request.uri_mut() = uri
        .path_and_query()
        .cloned()
        .map(Uri::from)
        .unwrap_or_default();
    request
}
