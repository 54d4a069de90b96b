//! Connections: accepting them, timing out slow ones, and letting them finish at the end.

mod request_body;

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::body::Body;
use axum::http::{HeaderValue, Request, header};
use axum::response::Response;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use request_body::RequestBody;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::layers::Layers;

/// For a request's headers, and for an idle connection.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
const LARGEST_HEAD: usize = 64 * 1024;
/// It leaves a second of the eight in which the process ends.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(7);
const LINGER: Duration = Duration::from_secs(2);

pub async fn accept(
    listener: TcpListener,
    layers: Arc<Layers>,
    most_connections: usize,
    is_stopping: watch::Receiver<bool>,
    stop: impl Future<Output = ()>,
) {
    let mut stop = pin!(stop);
    let mut connections = JoinSet::new();
    let crowded = Arc::new(Notify::new());
    loop {
        tokio::select! {
            () = &mut stop => break,
            Some(_) = connections.join_next() => {}
            accepted = listener.accept(), if connections.len() < most_connections => match accepted {
                Ok((stream, peer)) => {
                    let peer = peer.ip().to_canonical();
                    connections.spawn(serve(stream, peer, layers.clone(), is_stopping.clone(), crowded.clone()));
                    if connections.len() > most_connections / 8 * 7 {
                        crowded.notify_waiters();
                    }
                }
                Err(error) => {
                    // Out of file handles, most likely. Some will come free.
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            },
        }
    }
    drop(listener);
    _ = timeout(SHUTDOWN_TIMEOUT, async {
        while connections.join_next().await.is_some() {}
    })
    .await;
}

/// When the server is `crowded`, a connection that has had an answer makes room as soon as it is idle.
async fn serve(
    mut stream: TcpStream,
    peer: IpAddr,
    layers: Arc<Layers>,
    mut is_stopping: watch::Receiver<bool>,
    crowded: Arc<Notify>,
) {
    _ = stream.set_nodelay(true);
    // Drops a client that stops reading, or a phone that has gone to sleep amid an event stream.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(Duration::from_secs(30)));

    let has_asked = AtomicBool::new(false);
    let service = hyper::service::service_fn(|request: hyper::Request<_>| {
        has_asked.store(true, Ordering::Relaxed);
        answer(&layers, peer, request).map(Ok::<_, Infallible>)
    });
    let has_stopped = {
        let mut builder = http1::Builder::new();
        builder
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(LARGEST_HEAD);
        let mut connection = pin!(builder.serve_connection(TokioIo::new(&mut stream), service));
        let make_room = async {
            loop {
                crowded.notified().await;
                if has_asked.load(Ordering::Relaxed) {
                    break;
                }
            }
        };
        // In a set it is polled only when it is woken. Each poll takes locks that all connections share.
        let mut stop = FuturesUnordered::from_iter([async {
            tokio::select! {
                _ = is_stopping.wait_for(|&is_stopping| is_stopping) => {}
                () = make_room => {}
            }
        }]);
        let has_stopped = tokio::select! {
            biased;
            _ = &mut connection => false,
            _ = stop.next() => true,
        };
        if has_stopped {
            connection.as_mut().graceful_shutdown();
            _ = connection.await;
        }
        has_stopped
    };
    // Closing on unread data would reset the connection, and lose the refusal of a huge body.
    if !has_stopped {
        // The client must know at once, or it would send its next request into the void.
        _ = stream.shutdown().await;
        _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
    }
}

async fn answer(layers: &Layers, peer: IpAddr, request: Request<Incoming>) -> Response {
    let (parts, incoming) = request.into_parts();
    let body = RequestBody::new(incoming);
    let request = Request::from_parts(parts, Body::new(body.clone()));
    let mut response = layers.answer(peer, request).await;
    // hyper closes a connection whose body was left unread. The client must be told, or it would
    // send its next request there.
    if !body.skip_to_end() {
        response
            .headers_mut()
            .insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}
