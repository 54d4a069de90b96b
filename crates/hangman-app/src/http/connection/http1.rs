//! A connection in HTTP/1.1.

use std::convert::Infallible;
use std::pin::pin;
use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;

use super::Connection;
use super::crowd::GRACE;

/// For a request's headers, and for an idle connection.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
const LARGEST_HEAD: usize = 64 * 1024;
const LINGER: Duration = Duration::from_secs(2);

/// Why a connection ends.
enum Ending {
    ByItself,
    Shutdown,
    Eviction,
}

pub async fn serve(mut stream: impl AsyncRead + AsyncWrite + Unpin, connection: &Connection) {
    let Connection {
        activity, stopping, ..
    } = connection;
    let service =
        hyper::service::service_fn(|request| connection.answer(request).map(Ok::<_, Infallible>));
    {
        let mut builder = http1::Builder::new();
        builder
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(LARGEST_HEAD);
        let mut serving = pin!(builder.serve_connection(TokioIo::new(&mut stream), service));
        // In a set it is polled only when it is woken. Each poll takes a lock that all connections share.
        let mut told_to_end = FuturesUnordered::from_iter([async {
            tokio::select! {
                () = stopping.cancelled() => Ending::Shutdown,
                () = activity.eviction.notified() => Ending::Eviction,
            }
        }]);
        let ending = tokio::select! {
            biased;
            _ = &mut serving => Ending::ByItself,
            Some(ending) = told_to_end.next() => ending,
        };
        match ending {
            Ending::ByItself => {}
            Ending::Shutdown => {
                serving.as_mut().graceful_shutdown();
                _ = serving.await;
                return;
            }
            Ending::Eviction => {
                // A request that has come meanwhile is answered, but half of one is not waited for.
                serving.as_mut().graceful_shutdown();
                while timeout(GRACE, &mut serving).await.is_err() && !activity.is_idle() {}
                return;
            }
        }
    }
    // The client must know at once, or it would send its next request into the void.
    _ = timeout(LINGER, stream.shutdown()).await;
    // Closing on unread data would reset the connection, and lose the refusal of a huge body.
    _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}
