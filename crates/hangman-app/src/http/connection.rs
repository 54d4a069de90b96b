//! Connections: accepting them, timing out slow ones, and letting them finish at the end.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::{App, gate};

/// For a request's headers, and for an idle connection.
const HEADER_TIME: Duration = Duration::from_secs(15);
const LARGEST_HEAD: usize = 64 * 1024;
const TIME_TO_FINISH: Duration = Duration::from_secs(8);
const LINGER: Duration = Duration::from_secs(2);

pub async fn accept(
    listener: TcpListener,
    app: App,
    router: Router,
    stop: impl Future<Output = ()>,
) {
    let mut stop = pin!(stop);
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            () = &mut stop => break,
            Some(_) = connections.join_next() => {}
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => _ = connections.spawn(converse(stream, peer.ip().to_canonical(), app.clone(), router.clone())),
                Err(error) => {
                    // Out of file handles, most likely. Some will come free.
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            },
        }
    }
    drop(listener);
    _ = timeout(TIME_TO_FINISH, async {
        while connections.join_next().await.is_some() {}
    })
    .await;
}

async fn converse(mut stream: TcpStream, peer: IpAddr, app: App, router: Router) {
    _ = stream.set_nodelay(true);
    // Drops a client that stops reading, or a phone that has gone to sleep amid an event stream.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(Duration::from_secs(30)));

    let service = hyper::service::service_fn(|request: hyper::Request<_>| {
        let answer = gate::answer(&app, router.clone(), request.map(Body::new), peer);
        async { Ok::<_, Infallible>(answer.await) }
    });
    let mut is_stopping = app.is_stopping.clone();
    let has_stopped = {
        let mut builder = http1::Builder::new();
        builder
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIME)
            .max_buf_size(LARGEST_HEAD);
        let mut connection = pin!(builder.serve_connection(TokioIo::new(&mut stream), service));
        let has_stopped = tokio::select! {
            biased;
            _ = &mut connection => false,
            _ = is_stopping.wait_for(|&is_stopping| is_stopping) => true,
        };
        if has_stopped {
            connection.as_mut().graceful_shutdown();
            _ = connection.await;
        }
        has_stopped
    };
    // Closing on unread data would reset the connection, and lose the refusal of a huge body.
    if !has_stopped {
        _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
    }
}
