//! Connections: accepting them, timing out slow ones, and letting them finish at the end.

mod bodies;
mod crowd;

use std::collections::HashMap;
use std::convert::Infallible;
use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use axum::body::Body;
use axum::http::{HeaderValue, Request, Response, header};
use bodies::{RequestBody, ResponseBody};
use crowd::{Activity, GRACE};
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::layers::Layers;

/// For a request's headers, and for an idle connection.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
const LARGEST_HEAD: usize = 64 * 1024;
/// It leaves a second of the eight in which the process ends.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(7);
const LINGER: Duration = Duration::from_secs(2);
const EVICT_EVERY: Duration = Duration::from_millis(50);

pub async fn accept(
    listeners: Vec<TcpListener>,
    layers: Arc<Layers>,
    most_connections: usize,
    stopping: &CancellationToken,
    stop: impl Future<Output = ()>,
) {
    let mut stop = pin!(stop);
    let mut tasks = JoinSet::new();
    let mut activities = HashMap::new();
    let mut evictions = interval(EVICT_EVERY);
    evictions.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            () = &mut stop => break,
            Some(ended) = tasks.join_next_with_id() => {
                activities.remove(&ended.map_or_else(|panic| panic.id(), |(id, ())| id));
            }
            _ = evictions.tick(), if tasks.len() > most_connections / 8 * 7 => {
                crowd::evict(activities.values(), tasks.len() - most_connections / 2);
            }
            accepted = next_connection(&listeners), if tasks.len() < most_connections => match accepted {
                Ok((stream, peer)) => {
                    let activity = Activity::new(peer.ip().to_canonical());
                    let serving = serve(stream, activity.clone(), layers.clone(), stopping.clone());
                    activities.insert(tasks.spawn(serving).id(), activity);
                }
                Err(error) => {
                    // Out of file handles, most likely. Some will come free.
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            },
        }
    }
    drop(listeners);
    _ = timeout(SHUTDOWN_TIMEOUT, async {
        while tasks.join_next().await.is_some() {}
    })
    .await;
}

async fn next_connection(listeners: &[TcpListener]) -> io::Result<(TcpStream, SocketAddr)> {
    poll_fn(|context| {
        let mut polls = listeners
            .iter()
            .map(|listener| listener.poll_accept(context));
        polls.find(Poll::is_ready).unwrap_or(Poll::Pending)
    })
    .await
}

/// Why a connection ends.
enum Ending {
    ByItself,
    Shutdown,
    Eviction,
}

async fn serve(
    mut stream: TcpStream,
    activity: Arc<Activity>,
    layers: Arc<Layers>,
    stopping: CancellationToken,
) {
    _ = stream.set_nodelay(true);
    // Drops a client that stops reading, or a phone that has gone to sleep amid an event stream.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(Duration::from_secs(30)));
    let service = hyper::service::service_fn(|request| {
        answer(&layers, &activity, request).map(Ok::<_, Infallible>)
    });
    {
        let mut builder = http1::Builder::new();
        builder
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(LARGEST_HEAD);
        let mut connection = pin!(builder.serve_connection(TokioIo::new(&mut stream), service));
        // In a set it is polled only when it is woken. Each poll takes a lock that all connections share.
        let mut told_to_end = FuturesUnordered::from_iter([async {
            tokio::select! {
                () = stopping.cancelled() => Ending::Shutdown,
                () = activity.eviction.notified() => Ending::Eviction,
            }
        }]);
        let ending = tokio::select! {
            biased;
            _ = &mut connection => Ending::ByItself,
            Some(ending) = told_to_end.next() => ending,
        };
        match ending {
            Ending::ByItself => {}
            Ending::Shutdown => {
                connection.as_mut().graceful_shutdown();
                _ = connection.await;
                return;
            }
            Ending::Eviction => {
                // A request that has come meanwhile is answered, but half of one is not waited for.
                connection.as_mut().graceful_shutdown();
                while timeout(GRACE, &mut connection).await.is_err() && !activity.is_idle() {}
                return;
            }
        }
    }
    // The client must know at once, or it would send its next request into the void.
    _ = stream.shutdown().await;
    // Closing on unread data would reset the connection, and lose the refusal of a huge body.
    _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}

async fn answer(
    layers: &Layers,
    activity: &Arc<Activity>,
    request: Request<Incoming>,
) -> Response<ResponseBody> {
    activity.note_busy();
    let (parts, incoming) = request.into_parts();
    let body = RequestBody::new(incoming, activity.clone());
    let request = Request::from_parts(parts, Body::new(body.clone()));
    let mut response = layers.answer(activity.peer, request).await;
    // hyper closes a connection whose body was left unread. The client must be told, or it would
    // send its next request there.
    if !body.skip_to_end() {
        response
            .headers_mut()
            .insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response.map(|body| ResponseBody::new(body, activity.clone()))
}
