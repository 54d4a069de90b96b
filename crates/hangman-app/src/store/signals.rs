//! Wakes those who watch a room.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::Notify;

use super::ids::RoomId;

#[derive(Default)]
pub struct Signals(Mutex<HashMap<RoomId, Weak<Notify>>>);

impl Signals {
    /// A signal for the room's one watcher. It remembers a change that comes between two waits.
    pub fn subscribe(&self, room: RoomId) -> Arc<Notify> {
        let signal = Arc::new(Notify::new());
        let mut rooms = self.rooms();
        rooms.retain(|_, signal| signal.strong_count() > 0);
        rooms.insert(room, Arc::downgrade(&signal));
        signal
    }

    pub fn wake(&self, room: RoomId) {
        if let Some(signal) = self.rooms().get(&room).and_then(Weak::upgrade) {
            signal.notify_one();
        }
    }

    pub fn wake_all(&self) {
        self.rooms()
            .values()
            .filter_map(Weak::upgrade)
            .for_each(|signal| signal.notify_one());
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomId, Weak<Notify>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
