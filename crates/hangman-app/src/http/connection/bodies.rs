//! The bodies of a request and its answer, which keep their connection informed.

use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};

use futures_util::FutureExt;
use http_body_util::BodyExt;
use hyper::body::{Body, Bytes, Frame, Incoming, SizeHint};

use super::crowd::{Activity, Exchange};

/// A larger answer may still be on its way to a slow client long after hyper has taken it.
const QUICKLY_SENT: u64 = 64 * 1024;

/// The route reads one copy, and the connection asks the other whether any is still to come.
#[derive(Clone)]
pub struct RequestBody {
    incoming: Arc<Mutex<Incoming>>,
    activity: Arc<Activity>,
}

impl RequestBody {
    pub fn new(incoming: Incoming, activity: Arc<Activity>) -> Self {
        Self {
            incoming: Arc::new(Mutex::new(incoming)),
            activity,
        }
    }

    /// Drops what has arrived and was not read, and says whether that was the end.
    pub fn skip_to_end(&self) -> bool {
        let mut incoming = self.incoming();
        while !incoming.is_end_stream() {
            match incoming.frame().now_or_never() {
                Some(Some(Ok(_))) => {}
                Some(None) => break,
                Some(Some(Err(_))) | None => return false,
            }
        }
        true
    }

    fn incoming(&self) -> MutexGuard<'_, Incoming> {
        self.incoming.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Body for RequestBody {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let frame = Pin::new(&mut *self.incoming()).poll_frame(context);
        if frame.is_pending() {
            self.activity.note_idle();
        } else {
            self.activity.note_busy();
        }
        frame
    }

    fn is_end_stream(&self) -> bool {
        self.incoming().is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.incoming().size_hint()
    }
}

/// Its connection is busy until it has been sent.
pub struct ResponseBody {
    body: axum::body::Body,
    exchange: Exchange,
    is_small: bool,
}

impl ResponseBody {
    pub fn new(body: axum::body::Body, exchange: Exchange) -> Self {
        Self {
            is_small: body.size_hint().lower() <= QUICKLY_SENT,
            exchange,
            body,
        }
    }
}

impl Drop for ResponseBody {
    fn drop(&mut self) {
        if self.is_small {
            self.exchange.0.note_idle();
        }
    }
}

impl Body for ResponseBody {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        Pin::new(&mut self.body).poll_frame(context)
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
