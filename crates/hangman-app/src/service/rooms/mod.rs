//! Rooms. `hangman_core::room` decides what happens in one; here it is loaded and stored.

mod commands;
mod homework;
mod host;
mod members;
mod mended;
mod opening;
mod party;
mod report;
mod settings;
mod snapshot;
mod watch;
mod watchers;

use std::sync::Arc;

use hangman_core::Game;
use hangman_core::room::{Change, SeatId};

pub use members::{Host, Membership, PageId};

pub use opening::{NewRoom, RoomOptions};
pub use party::StoppedWord;
pub use settings::RoomRules;
use snapshot::Snapshot;
pub use snapshot::{RoomView, Translation};
pub use watchers::StreamKind;
use watchers::Watchers;

use super::codes::plain_code;
use super::context::Context;
use super::error::{Error, Result, retrying};
use super::locks::Locks;
use crate::refusal::Thing;
use crate::store::{self, Player, Span, StoredRoom};
use crate::values::secret::{hash, new_token};

#[derive(Clone)]
pub struct Rooms {
    context: Arc<Context>,
    locks: Arc<Locks>,
    watchers: Arc<Watchers>,
}

impl Rooms {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self {
            context,
            locks: Arc::new(Locks::new()),
            watchers: Arc::default(),
        }
    }

    pub async fn find(&self, code: &str) -> Result<StoredRoom> {
        Ok(self
            .context
            .store
            .room(&plain_code(code))
            .await?
            .ok_or(Thing::Room)?)
    }

    /// The room that a seat's or a host's token is for.
    pub async fn with_token(&self, token: &str) -> Result<Option<StoredRoom>> {
        Ok(self.context.store.room_with_token(hash(token)).await?)
    }

    /// The token that came with a form, unless it is already one of another room's.
    pub async fn token_for(&self, room: &StoredRoom, sent: String) -> Result<String> {
        let is_taken = self
            .with_token(&sent)
            .await?
            .is_some_and(|other| other.id != room.id);
        Ok(if is_taken { new_token() } else { sent })
    }

    /// Newest first, each with its word if it is a challenge.
    pub async fn all(&self, owner: &Player, span: Span) -> Result<Vec<(StoredRoom, Option<Game>)>> {
        Ok(self.context.store.rooms_of(owner.id, span).await?)
    }

    pub async fn view(&self, membership: &Membership) -> Result<RoomView> {
        self.load(membership.room.clone()).await?.view(membership)
    }

    /// As `view`, after a command: the room may have changed since the member was authenticated.
    pub async fn view_afresh(&self, membership: &Membership) -> Result<RoomView> {
        let room = self.find(&membership.room.code).await?;
        self.load(room).await?.view(membership)
    }

    /// The room as it stands, after all that its clock asks for has been done and stored.
    async fn load(&self, room: StoredRoom) -> Result<Snapshot> {
        match self.read_and_tick(room.clone()).await {
            Err(Error::Store(store::Error::Conflict)) => {
                retrying(|| async { self.read_and_tick(self.find(&room.code).await?).await }).await
            }
            loaded => loaded,
        }
    }

    async fn read_and_tick(&self, room: StoredRoom) -> Result<Snapshot> {
        let mut snapshot = self.read(room, None).await?;
        let changes = snapshot.loaded.state.tick(snapshot.now);
        if !changes.is_empty() {
            self.save(&mut snapshot, &changes).await?;
        }
        Ok(snapshot)
    }

    async fn read(&self, room: StoredRoom, only: Option<SeatId>) -> Result<Snapshot> {
        let earlier = self.watchers.of(&room.code).and_then(|room| room.latest());
        let earlier = earlier
            .as_ref()
            .map(|snapshot| (&snapshot.loaded.state, snapshot.room.version));
        let loaded = self
            .context
            .store
            .current_room(&room, only, earlier)
            .await?;
        Ok(Snapshot::new(
            Arc::new(room),
            loaded,
            self.context.clock.moment(),
        ))
    }

    async fn save(&self, snapshot: &mut Snapshot, changes: &[Change]) -> Result<()> {
        let Context { store, clock, .. } = &*self.context;
        let room = Arc::make_mut(&mut snapshot.room);
        let header = snapshot.loaded.state.header();
        Ok(store
            .save_changes(room, header, changes, clock.now())
            .await?)
    }
}
