//! A room at one moment, and one member's view of it.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use hangman_core::room::{Member, Moment, View};
use jiff::Timestamp;

use crate::secret::{hash, hex};
use crate::service::error::Result;
use crate::store::{LoadedRoom, StoredRoom};

pub struct Snapshot {
    pub room: Arc<StoredRoom>,
    pub loaded: LoadedRoom,
    /// Every view of it is taken at this time, so that they all agree.
    pub now: Moment,
    shared: Arc<SharedParts>,
}

type SharedParts = Mutex<Vec<(&'static str, Arc<dyn Any + Send + Sync>)>>;

impl Snapshot {
    pub fn new(room: StoredRoom, loaded: LoadedRoom, now: Moment) -> Self {
        Self {
            room: Arc::new(room),
            loaded,
            now,
            shared: Arc::default(),
        }
    }

    pub fn view(&self, member: Member) -> Result<RoomView> {
        self.loaded.check(member)?;
        Ok(RoomView {
            room: self.room.clone(),
            view: self.loaded.state.view(member, self.now)?,
            now: self.now,
            shared: self.shared.clone(),
        })
    }
}

#[derive(Clone)]
pub struct RoomView {
    pub room: Arc<StoredRoom>,
    pub view: View,
    pub now: Moment,
    shared: Arc<SharedParts>,
}

impl RoomView {
    /// Makes a `T` once for each `key` and all the views of this moment. A front end renders in this
    /// way what is the same for many members.
    pub fn shared<T: Any + Send + Sync>(
        &self,
        key: &'static str,
        make: impl FnOnce() -> T,
    ) -> Arc<T> {
        let mut parts = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let mut known = parts.iter().filter(|(own, _)| *own == key);
        if let Some(part) = known.find_map(|(_, part)| part.clone().downcast().ok()) {
            return part;
        }
        let part = Arc::new(make());
        parts.push((key, part.clone()));
        part
    }
}

impl StoredRoom {
    /// A secret in the room's QR code. Unlike the code, it is too long to guess.
    pub fn pass(&self) -> String {
        hex(&hash(&format!("pass {}", self.id))[..5])
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.header.deadline?.0).ok()
    }
}
