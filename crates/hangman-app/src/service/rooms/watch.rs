//! Live updates. One task follows each watched room, and every stream reads only the latest
//! snapshot, so a slow reader skips states and holds nothing up.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{Stream, StreamExt, stream};
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use super::snapshot::{RoomView, Snapshot};
use super::watchers::{StreamKind, StreamSlot, WatchedRoom, Watcher};
use super::{Membership, Rooms};
use crate::refusal::Code;
use crate::service::error::Result;

/// Changes within this time of the last snapshot are merged.
const MERGE_FOR: Duration = Duration::from_millis(50);
/// How often a projector redraws the lives and bars of those still playing. Nobody waits for those.
const PROJECTOR_PACE: Duration = Duration::from_millis(200);
/// Finds what sends no signal: a deadline, or another process on the same file.
const RELOAD_EVERY: Duration = Duration::from_secs(2);

/// The receiving end of one member's stream.
struct Subscription {
    rooms: Rooms,
    membership: Membership,
    snapshots: watch::Receiver<Arc<Snapshot>>,
    _slot: StreamSlot,
}

impl Subscription {
    /// `None` once the seat, the room or the token has gone.
    async fn next(mut self) -> Option<(RoomView, Self)> {
        loop {
            if let Ok(changed) = timeout(RELOAD_EVERY, self.snapshots.changed()).await {
                break changed.ok()?;
            }
            // A token can end with no change to the room, as when a card is replaced.
            if let Ok(false) = self.rooms.is_still_member(&self.membership).await {
                return None;
            }
        }
        let snapshot = self.snapshots.borrow_and_update().clone();
        if !self.rooms.is_still_member(&self.membership).await.ok()? {
            return None;
        }
        Some((snapshot.view(&self.membership).ok()?, self))
    }
}

impl Rooms {
    /// The member's view now, and then whenever it changes. It ends with their seat or token, or the room.
    pub async fn watch(
        &self,
        membership: &Membership,
        kind: StreamKind,
    ) -> Result<impl Stream<Item = RoomView> + use<>> {
        let Membership { room, token, .. } = membership;
        let store = &self.context.store;
        let slot = StreamSlot::take(&self.watchers, (room.id, *token))?;
        let snapshot = self.load(self.find(&room.code).await?).await?;
        let first = snapshot.view(membership)?;
        let (sender, snapshots) = watch::channel(Arc::new(snapshot));
        let watcher = Watcher::new(membership, kind, sender)?;
        if let Some(watched) = self.watchers.add(&room.code, watcher) {
            let (code, changes) = (room.code.clone(), store.room_changes(room.id));
            tokio::spawn(self.clone().follow(code, watched, changes));
        }
        // The room may have changed since that load.
        store.wake_room(room.id);
        let subscription = Subscription {
            rooms: self.clone(),
            membership: membership.clone(),
            snapshots,
            _slot: slot,
        };
        Ok(stream::iter([first]).chain(stream::unfold(subscription, Subscription::next)))
    }

    pub fn open_streams(&self) -> usize {
        self.watchers.open_streams()
    }

    async fn follow(self, code: String, room: Arc<WatchedRoom>, changes: Arc<Notify>) {
        let mut wait = RELOAD_EVERY;
        loop {
            tokio::select! {
                biased;
                _ = timeout(wait, changes.notified()) => {}
                () = self.pass_moves_on(&room, &room.has_awaited_moves, MERGE_FOR) => {}
                () = self.pass_moves_on(&room, &room.has_moves, PROJECTOR_PACE) => {}
            }
            if self.watchers.remove_if_unwatched(&code) {
                return;
            }
            let began = Instant::now();
            wait = RELOAD_EVERY;
            match async { self.load(self.find(&code).await?).await }.await {
                Ok(snapshot) => {
                    wait = wait.min(snapshot.time_to_tick().saturating_sub(MERGE_FOR));
                    room.publish(began, snapshot);
                }
                Err(error) if error.code() == Code::NotFound => return self.watchers.remove(&code),
                // While the database is away the streams stay open, and the next reload catches up.
                Err(_) => {}
            }
            sleep(MERGE_FOR).await;
        }
    }

    /// Most changes are this node's lone moves, which need no reload. It never returns.
    async fn pass_moves_on(&self, room: &WatchedRoom, signal: &Notify, pause: Duration) {
        loop {
            signal.notified().await;
            room.publish_moves(self.context.clock.moment());
            sleep(pause).await;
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
