//! A request's body, of which the connection can ask afterwards whether any is still to come.

use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};

use futures_util::FutureExt;
use http_body_util::BodyExt;
use hyper::body::{Body, Bytes, Frame, Incoming, SizeHint};

#[derive(Clone)]
pub struct RequestBody {
    incoming: Arc<Mutex<Incoming>>,
}

impl RequestBody {
    pub fn new(incoming: Incoming) -> Self {
        Self {
            incoming: Arc::new(Mutex::new(incoming)),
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
        Pin::new(&mut *self.incoming()).poll_frame(context)
    }

    fn is_end_stream(&self) -> bool {
        self.incoming().is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.incoming().size_hint()
    }
}
