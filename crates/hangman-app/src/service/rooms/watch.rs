//! Live updates. One task reloads each watched room, and every stream reads the latest snapshot,
//! so a slow reader skips states and holds nothing up.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use futures_util::{Stream, StreamExt, stream};
use hangman_core::room::{Glance, Member, Mode, View};
use tokio::sync::{Notify, watch};

use super::snapshot::{RoomView, Snapshot};
use super::{Membership, Rooms};
use crate::refusal::{Code, Refusal};
use crate::secret::Hash;
use crate::service::error::Result;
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
    /// An owner's or a pupil's token serves in many rooms.
    streams: Mutex<HashMap<(RoomId, Hash), usize>>,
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

/// Counts one open stream against its token, until it is dropped.
struct StreamSlot {
    watchers: Arc<Watchers>,
    token: (RoomId, Hash),
}

impl StreamSlot {
    fn take(watchers: &Arc<Watchers>, token: (RoomId, Hash)) -> Result<Self> {
        let mut streams = lock(&watchers.streams);
        let count = streams.entry(token).or_default();
        if *count == STREAMS_FOR_A_TOKEN {
            return Err(Refusal::TooManyStreams {
                most: STREAMS_FOR_A_TOKEN,
            }
            .into());
        }
        *count += 1;
        Ok(Self {
            watchers: watchers.clone(),
            token,
        })
    }
}

impl Drop for StreamSlot {
    fn drop(&mut self) {
        let mut streams = lock(&self.watchers.streams);
        if let Some(count) = streams.remove(&self.token).filter(|&count| count > 1) {
            streams.insert(self.token, count - 1);
        }
    }
}

/// What a stream's reader shows, and so which changes are worth an event.
#[derive(Clone, Copy)]
pub enum Interest {
    Everything,
    /// It shows the other players only between words.
    OwnBoard,
}

/// Stands for what a stream has last sent.
#[derive(PartialEq)]
enum Mark {
    /// With the room's version, which also follows what is in no view.
    Whole(Box<View>, i64),
    /// Making every player's view at every change would cost a large room dearly.
    Glance(Glance),
}

impl Mark {
    fn of(snapshot: &Snapshot, member: Member, interest: Interest) -> Result<Self> {
        let Snapshot {
            room, loaded, now, ..
        } = snapshot;
        if member == Member::Host || room.header.mode == Mode::Party {
            return Ok(Self::Whole(
                Box::new(snapshot.view(member)?.view),
                room.version,
            ));
        }
        let glance = loaded.state.glance(member, *now)?;
        Ok(Self::Glance(match interest {
            Interest::Everything => glance,
            Interest::OwnBoard => glance.without_others_at_play(),
        }))
    }
}

/// One member's stream.
struct Subscription {
    rooms: Rooms,
    member: Member,
    token: Hash,
    interest: Interest,
    latest: watch::Receiver<Latest>,
    last_sent: Mark,
    /// The room's version when the host's token was last found good.
    checked_version: i64,
    /// A snapshot that began loading before this may be older than the stream's first view.
    first_loaded: Instant,
    _slot: StreamSlot,
}

impl Subscription {
    /// The next view that differs from the last. `None` once the seat, the room or the host's token has gone.
    async fn next(mut self) -> Option<(RoomView, Self)> {
        loop {
            self.latest.changed().await.ok()?;
            let latest = self.latest.borrow_and_update().clone();
            let Some((_, snapshot)) = latest.filter(|(began, _)| *began >= self.first_loaded)
            else {
                continue;
            };
            if self.member == Member::Host && self.checked_version != snapshot.room.version {
                self.rooms.member(&snapshot.room, self.token).await.ok()??;
                self.checked_version = snapshot.room.version;
            }
            let mark = Mark::of(&snapshot, self.member, self.interest).ok()?;
            if mark != self.last_sent {
                self.last_sent = mark;
                return Some((snapshot.view(self.member).ok()?, self));
            }
        }
    }
}

impl Rooms {
    /// The member's view now, and then whenever it changes. It ends with their seat or the room.
    pub async fn watch(
        &self,
        membership: &Membership,
        interest: Interest,
    ) -> Result<impl Stream<Item = RoomView> + use<>> {
        let Membership {
            room,
            member,
            token,
        } = membership;
        let slot = StreamSlot::take(&self.watchers, (room.id, *token))?;
        let mut latest = self.subscribe(room.id, room.code.clone());
        let snapshot = self.load(self.find(&room.code).await?).await?;
        let first = snapshot.view(*member)?;
        let first_loaded = Instant::now();
        // A change made during that load may be only in a snapshot that the stream will skip, so
        // ask for a new one.
        self.context.store.wake_room(room.id);
        latest.mark_changed();
        let subscription = Subscription {
            rooms: self.clone(),
            member: *member,
            token: *token,
            interest,
            latest,
            last_sent: Mark::of(&snapshot, *member, interest)?,
            checked_version: room.version,
            first_loaded,
            _slot: slot,
        };
        Ok(stream::iter([first]).chain(stream::unfold(subscription, Subscription::next)))
    }

    pub fn open_streams(&self) -> usize {
        lock(&self.watchers.streams).values().sum()
    }

    fn subscribe(&self, room: RoomId, code: String) -> watch::Receiver<Latest> {
        let start = || {
            let sender = watch::Sender::new(None);
            let changes = self.context.store.room_changes(room);
            tokio::spawn(self.clone().reload(room, code, sender.clone(), changes));
            sender
        };
        lock(&self.watchers.rooms)
            .entry(room)
            .or_insert_with(start)
            .subscribe()
    }

    async fn reload(
        self,
        id: RoomId,
        code: String,
        sender: watch::Sender<Latest>,
        changes: Arc<Notify>,
    ) {
        let mut wait = RELOAD_EVERY;
        loop {
            _ = tokio::time::timeout(wait, changes.notified()).await;
            let began = Instant::now();
            let loaded = async { self.load(self.find(&code).await?).await }.await;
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
            wait = RELOAD_EVERY;
            if let Ok(snapshot) = loaded {
                wait = wait.min(snapshot.time_to_tick().saturating_sub(MERGE_FOR));
                sender.send_replace(Some((began, Arc::new(snapshot))));
            }
            tokio::time::sleep(MERGE_FOR).await;
        }
    }
}

impl Snapshot {
    /// How long it is until the room changes by itself.
    fn time_to_tick(&self) -> Duration {
        let due = self.room.header.next_tick();
        let left = due.and_then(|due| u64::try_from(due.0 - self.now.0).ok());
        left.map_or(Duration::MAX, Duration::from_millis)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
