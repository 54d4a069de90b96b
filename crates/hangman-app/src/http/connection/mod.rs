//! Connections: accepting them, timing out slow ones, and letting them finish at the end.

mod bodies;
mod crowd;
mod http1;
mod http2;

use std::collections::HashMap;
use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use axum::body::Body;
use axum::http::{HeaderValue, Request, Response, header};
use axum::response::{IntoResponse, Redirect};
use bodies::{RequestBody, ResponseBody};
use crowd::Activity;
use hyper::body::Incoming;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::layers::Layers;
use crate::tls::{HTTP_2, Tls};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(15);
/// It leaves a second of the eight in which the process ends.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(7);
const EVICT_EVERY: Duration = Duration::from_millis(50);

pub struct Listener {
    pub socket: TcpListener,
    pub protocol: Protocol,
}

#[derive(Clone)]
pub enum Protocol {
    Http,
    Https(Tls),
    /// Plain HTTP, in which each request is sent on to the same path of this site.
    RedirectTo(Arc<str>),
}

struct Connection {
    protocol: Protocol,
    activity: Arc<Activity>,
    layers: Arc<Layers>,
    stopping: CancellationToken,
}

pub async fn accept(
    listeners: Vec<Listener>,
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
                Ok((stream, peer, protocol)) => {
                    let activity = Activity::new(peer.ip().to_canonical());
                    let connection = Connection {
                        protocol,
                        activity: activity.clone(),
                        layers: layers.clone(),
                        stopping: stopping.clone(),
                    };
                    activities.insert(tasks.spawn(connection.serve(stream)).id(), activity);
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

async fn next_connection(listeners: &[Listener]) -> io::Result<(TcpStream, SocketAddr, Protocol)> {
    poll_fn(|context| {
        let mut polls = listeners.iter().map(|Listener { socket, protocol }| {
            socket
                .poll_accept(context)
                .map_ok(|(stream, peer)| (stream, peer, protocol.clone()))
        });
        polls.find(Poll::is_ready).unwrap_or(Poll::Pending)
    })
    .await
}

impl Connection {
    async fn serve(self, stream: TcpStream) {
        _ = stream.set_nodelay(true);
        // Drops a client that stops reading, or a phone that has gone to sleep amid an event stream.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(Duration::from_secs(30)));
        match self.protocol.clone() {
            // It is boxed so that a plain connection needs no room for it.
            Protocol::Https(tls) => Box::pin(self.serve_securely(&tls, stream)).await,
            Protocol::Http | Protocol::RedirectTo(_) => http1::serve(stream, &self).await,
        }
    }

    async fn serve_securely(self, tls: &Tls, stream: TcpStream) {
        let handshake = tokio::select! {
            handshake = timeout(HANDSHAKE_TIMEOUT, tls.acceptor.accept(stream)) => handshake,
            () = self.stopping.cancelled() => return,
            () = self.activity.eviction.notified() => return,
        };
        let Ok(Ok(stream)) = handshake else { return };
        if stream.get_ref().1.alpn_protocol() == Some(HTTP_2) {
            http2::serve(stream, self).await;
        } else {
            http1::serve(stream, &self).await;
        }
    }

    async fn answer(&self, request: Request<Incoming>) -> Response<ResponseBody> {
        let exchange = self.activity.begin();
        let (parts, incoming) = request.into_parts();
        let body = RequestBody::new(incoming, self.activity.clone());
        let mut response = if let Protocol::RedirectTo(site) = &self.protocol {
            let path = parts.uri.path_and_query().map_or("", |path| path.as_str());
            Redirect::permanent(&format!("{site}/{}", path.trim_start_matches('/'))).into_response()
        } else {
            let request = Request::from_parts(parts, Body::new(body.clone()));
            self.layers.answer(self.activity.peer, request).await
        };
        // hyper closes a connection whose body was left unread. The client must be told, or it would
        // send its next request there.
        if !body.skip_to_end() {
            response
                .headers_mut()
                .insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        response.map(|body| ResponseBody::new(body, exchange))
    }
}
