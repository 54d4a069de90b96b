//! Which connections give way when the server has too many.
//!
//! Only one that waits for its client does, so no stream or request is cut. Those of the address
//! with the most such connections go first, which is not a busy school's.

use std::collections::{BinaryHeap, HashMap};
use std::net::IpAddr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Notify;

use crate::http::layers::subscriber;

/// The time that a client has to send its request before its connection may give way.
pub const GRACE: Duration = Duration::from_millis(250);

/// What one connection is doing.
pub struct Activity {
    pub peer: IpAddr,
    idle_since: Mutex<Option<Instant>>,
    pub eviction: Notify,
    begun: AtomicUsize,
    ended: AtomicUsize,
}

/// A request, until its answer has been sent or given up.
pub struct Exchange(pub Arc<Activity>);

impl Drop for Exchange {
    fn drop(&mut self) {
        self.0.ended.fetch_add(1, Ordering::SeqCst);
    }
}

impl Activity {
    pub fn new(peer: IpAddr) -> Arc<Self> {
        Arc::new(Self {
            peer,
            idle_since: Mutex::new(Some(Instant::now())),
            eviction: Notify::new(),
            begun: AtomicUsize::new(0),
            ended: AtomicUsize::new(0),
        })
    }

    pub fn begin(self: &Arc<Self>) -> Exchange {
        self.begun.fetch_add(1, Ordering::SeqCst);
        self.note_busy();
        Exchange(self.clone())
    }

    pub fn requests(&self) -> usize {
        self.begun.load(Ordering::SeqCst)
    }

    pub fn open_requests(&self) -> usize {
        let ended = self.ended.load(Ordering::SeqCst);
        self.requests() - ended
    }

    /// A request waits for its client to send something. In HTTP/2 another may still keep the connection busy.
    pub fn note_idle(&self) {
        if self.open_requests() <= 1 {
            self.idle_since().get_or_insert_with(Instant::now);
        }
    }

    pub fn note_busy(&self) {
        *self.idle_since() = None;
    }

    pub fn is_idle(&self) -> bool {
        self.idle_since().is_some()
    }

    fn idle_since(&self) -> MutexGuard<'_, Option<Instant>> {
        self.idle_since
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// Tells up to `count` idle connections to end.
pub fn evict<'a>(connections: impl Iterator<Item = &'a Arc<Activity>>, count: usize) {
    let mut idle: HashMap<IpAddr, Vec<(Duration, &Activity)>> = HashMap::new();
    for connection in connections {
        if let Some(since) = *connection.idle_since() {
            idle.entry(subscriber(connection.peer))
                .or_default()
                .push((since.elapsed(), connection));
        }
    }
    let mut addresses: Vec<_> = idle.into_values().collect();
    for own in &mut addresses {
        own.sort_by_key(|&(waited, _)| waited);
    }
    let mut busiest: BinaryHeap<(usize, usize)> = addresses.iter().map(Vec::len).zip(0..).collect();
    for _ in 0..count {
        let Some((left, index)) = busiest.pop().filter(|&(left, _)| left > 0) else {
            return;
        };
        let (waited, longest_idle) = addresses[index][left - 1];
        // The other addresses are spared while the busiest one's grace runs out.
        if waited < GRACE {
            return;
        }
        longest_idle.eviction.notify_one();
        busiest.push((left - 1, index));
    }
}
