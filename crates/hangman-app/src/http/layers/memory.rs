//! Bounds what all requests together hold in memory: large bodies as they arrive, and large lists
//! and files from the store until their answer has been sent.

use std::collections::HashMap;
use std::ffi::c_long;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};

use axum::body::{Body, Bytes, HttpBody};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use hyper::body::{Frame, SizeHint};

use super::limiter::Limiter;
use crate::limits::allowance::{Allowance, Bulk, Exceeded, LITTLE};
use crate::service::Error;
use hangman_import::{MIB, MOST_UPLOAD_BYTES};

/// Each byte that is counted has a few copies on its way.
const MOST_IN_ALL: usize = 52 * MIB;
/// Two uploads of the largest size. The rest is kept for others.
const MOST_FOR_AN_ADDRESS: usize = 2 * MOST_UPLOAD_BYTES + MIB;

const USUAL_PURGE_DELAY: c_long = 1000;

/// For how many milliseconds the allocator keeps freed memory. Keeping it is quicker, but amid large
/// requests it nearly doubles the peak.
fn set_purge_delay(delay: c_long) {
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, delay);
}

pub struct Memory {
    limiter: Option<Arc<Limiter>>,
    held: Mutex<HashMap<IpAddr, usize>>,
}

impl Memory {
    pub fn new(limiter: Option<Arc<Limiter>>) -> Self {
        Self {
            limiter,
            held: Mutex::default(),
        }
    }

    fn held(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What one request holds, until this is dropped.
pub struct Share {
    memory: Arc<Memory>,
    client: IpAddr,
    body: AtomicUsize,
    /// Its largest read. It lets go of the others as it goes along.
    read: AtomicUsize,
    is_body_refused: AtomicBool,
}

impl Share {
    pub fn new(memory: &Arc<Memory>, client: IpAddr) -> Arc<Self> {
        Arc::new(Self {
            client,
            memory: memory.clone(),
            body: AtomicUsize::new(0),
            read: AtomicUsize::new(0),
            is_body_refused: AtomicBool::new(false),
        })
    }

    /// The request's body, which draws on this share as it arrives.
    pub fn count(self: &Arc<Self>, body: Body) -> Body {
        if body
            .size_hint()
            .upper()
            .is_some_and(|most| most <= LITTLE as u64)
        {
            return body;
        }
        let share = self.clone();
        let mut received = 0;
        let count = move |bytes: usize| {
            received += bytes;
            // The rest of a body that is too large is dropped as it comes.
            let outcome = if received > LITTLE {
                share.raise(&share.body, received.min(2 * MOST_UPLOAD_BYTES))
            } else {
                Ok(())
            };
            outcome.inspect_err(|_| share.is_body_refused.store(true, Ordering::Relaxed))
        };
        Body::new(Counted { body, count })
    }

    /// The answer to send: a refusal if the body did not fit, and otherwise this one.
    pub fn settle(self: Arc<Self>, response: Response) -> Response {
        if self.is_body_refused.load(Ordering::Relaxed) {
            return Error::from(Exceeded::Memory).into_response();
        }
        if self.read.load(Ordering::Relaxed) == 0 {
            return response;
        }
        response.map(|body| until_sent(body, self))
    }

    /// Raises one of its two counts to that many bytes.
    fn raise(&self, count: &AtomicUsize, bytes: usize) -> Result<(), Exceeded> {
        let mut held = self.memory.held();
        let more = bytes.saturating_sub(count.load(Ordering::Relaxed));
        let own = held.get(&self.client).unwrap_or(&0) + more;
        if own > MOST_FOR_AN_ADDRESS || held.values().sum::<usize>() + more > MOST_IN_ALL {
            return Err(Exceeded::Memory);
        }
        if held.is_empty() {
            set_purge_delay(0);
        }
        held.insert(self.client, own);
        count.fetch_add(more, Ordering::Relaxed);
        Ok(())
    }

    fn bytes(&self) -> usize {
        self.body.load(Ordering::Relaxed) + self.read.load(Ordering::Relaxed)
    }
}

impl Allowance for Share {
    fn store(&self, kind: Bulk, bytes: usize) -> Result<(), Exceeded> {
        let limiter = self.memory.limiter.as_ref();
        limiter
            .map_or(Ok(()), |limiter| limiter.store(self.client, kind, bytes))
            .map_err(Exceeded::Disk)
    }

    fn hold(&self, bytes: usize) -> Result<(), Exceeded> {
        self.raise(&self.read, bytes.min(MOST_UPLOAD_BYTES))
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let bytes = self.bytes();
        if bytes == 0 {
            return;
        }
        let mut held = self.memory.held();
        if let Some(own) = held.remove(&self.client).filter(|&own| own > bytes) {
            held.insert(self.client, own - bytes);
        }
        if held.is_empty() {
            set_purge_delay(USUAL_PURGE_DELAY);
        }
    }
}

/// A body that fails once `count` does. Unlike a stream, it keeps its declared size.
struct Counted<F> {
    body: Body,
    count: F,
}

impl<F: FnMut(usize) -> Result<(), Exceeded> + Unpin> HttpBody for Counted<F> {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        Poll::Ready(frame.map(|frame| {
            let frame = frame?;
            (self.count)(frame.data_ref().map_or(0, Bytes::len)).map_err(axum::Error::new)?;
            Ok(frame)
        }))
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

/// The connection keeps each piece of the body until a slow client has read it, and so the share too.
fn until_sent(body: Body, share: Arc<Share>) -> Body {
    struct Piece {
        bytes: Bytes,
        _share: Arc<Share>,
    }

    impl AsRef<[u8]> for Piece {
        fn as_ref(&self) -> &[u8] {
            &self.bytes
        }
    }

    Body::new(body.map_frame(move |frame| {
        frame.map_data(|bytes| {
            Bytes::from_owner(Piece {
                bytes,
                _share: share.clone(),
            })
        })
    }))
}
