//! Live updates. One task reloads each watched room, and every stream reads the latest snapshot,
//! so a slow reader skips states and holds nothing up.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use futures_util::Stream;
use tokio::sync::{Notify, watch};

use super::{RoomView, Snapshot};
use crate::secret::{Hash, hash};
use crate::service::{Code, Error, Result, Service};
use crate::store::RoomId;

const STREAMS_FOR_A_TOKEN: usize = 4;
/// Changes within this time of the last reload are merged.
const MERGE_FOR: Duration = Duration::from_millis(50);
/// Finds what sends no signal: a deadline, or another process on the same file.
const RELOAD_EVERY: Duration = Duration::from_secs(2);

/// A snapshot, and when its loading began.
type Latest = Option<(Instant, Arc<Snapshot>)>;

#[derive(Default)]
pub struct Watchers {
    rooms: Mutex<HashMap<RoomId, watch::Sender<Latest>>>,
    streams: Mutex<HashMap<Hash, usize>>,
}

impl Watchers {
    /// The last snapshot of a watched room. It may be out of date.
    pub(super) fn latest(&self, room: RoomId) -> Option<Arc<Snapshot>> {
        lock(&self.rooms)
            .get(&room)?
            .borrow()
            .as_ref()
            .map(|(_, snapshot)| snapshot.clone())
    }
}

/// One of a token's streams, given back when dropped.
struct Place(Arc<Service>, Hash);

impl Place {
    fn take(service: &Arc<Service>, token: Hash) -> Result<Self> {
        let mut streams = lock(&service.watchers.streams);
        let count = streams.entry(token).or_default();
        if *count == STREAMS_FOR_A_TOKEN {
            return Err(Error::new(
                Code::RateLimited,
                format!("a token may have {STREAMS_FOR_A_TOKEN} event streams at a time"),
            ));
        }
        *count += 1;
        Ok(Self(service.clone(), token))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut streams = lock(&self.0.watchers.streams);
        if let Some(count) = streams.remove(&self.1).filter(|&count| count > 1) {
            streams.insert(self.1, count - 1);
        }
    }
}

impl Service {
    /// The member's view now, and then whenever it changes. It ends with their seat or the room.
    pub async fn watch_room(
        self: &Arc<Self>,
        code: &str,
        token: Option<&str>,
    ) -> Result<impl Stream<Item = RoomView> + use<>> {
        let (room, member) = self.room_member(code, token).await?;
        let place = Place::take(self, hash(token.unwrap_or_default()))?;
        let mut latest = self.subscribe(room.id, room.code);
        let first = self.room_view(code, token).await?;
        let first_loaded = Instant::now();
        // A change during that load may have gone into a snapshot that is now passed over.
        self.store.wake_room(room.id);
        latest.mark_changed();
        let later = futures_util::stream::unfold(
            (latest, first.clone(), place),
            move |(mut latest, last, place)| async move {
                loop {
                    latest.changed().await.ok()?;
                    let snapshot = latest
                        .borrow_and_update()
                        .clone()
                        .filter(|(began, _)| *began >= first_loaded);
                    if let Some((_, snapshot)) = snapshot {
                        let view = snapshot.view(member).ok()?;
                        if view != last {
                            return Some((view.clone(), (latest, view, place)));
                        }
                    }
                }
            },
        );
        Ok(futures_util::StreamExt::chain(
            futures_util::stream::iter([first]),
            later,
        ))
    }

    pub fn open_streams(&self) -> usize {
        lock(&self.watchers.streams).values().sum()
    }

    fn subscribe(self: &Arc<Self>, room: RoomId, code: String) -> watch::Receiver<Latest> {
        let start = || {
            let sender = watch::Sender::new(None);
            tokio::spawn(self.clone().reload(
                room,
                code,
                sender.clone(),
                self.store.room_changes(room),
            ));
            sender
        };
        lock(&self.watchers.rooms)
            .entry(room)
            .or_insert_with(start)
            .subscribe()
    }

    async fn reload(
        self: Arc<Self>,
        id: RoomId,
        code: String,
        sender: watch::Sender<Latest>,
        changes: Arc<Notify>,
    ) {
        loop {
            _ = tokio::time::timeout(RELOAD_EVERY, changes.notified()).await;
            let began = Instant::now();
            let loaded = async { self.snapshot(self.room(&code).await?).await }.await;
            {
                let mut rooms = lock(&self.watchers.rooms);
                if sender.is_closed()
                    || loaded
                        .as_ref()
                        .is_err_and(|error| error.code() == Code::NotFound)
                {
                    rooms.remove(&id);
                    return;
                }
            }
            // While the database is away the streams stay open, and the next reload catches up.
            if let Ok(snapshot) = loaded {
                sender.send_replace(Some((began, Arc::new(snapshot))));
            }
            tokio::time::sleep(MERGE_FOR).await;
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
