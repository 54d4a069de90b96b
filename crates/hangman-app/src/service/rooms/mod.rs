//! Rooms. `hangman_core::room` decides what happens in one; here it is loaded and stored.

mod host;
mod nickname;
mod snapshot;
mod watch;

use std::sync::Arc;

use hangman_core::Guess;
use hangman_core::room::{Command, Member, Mode, RoomRefusal};
pub use host::{NewRoom, RoomOptions, RoomWords};
pub use nickname::suggest_nickname;
pub use snapshot::RoomView;
use snapshot::Snapshot;
use watch::Watchers;

use super::context::Context;
use super::error::{Result, retrying};
use super::locks::Locks;
use crate::name::Name;
use crate::refusal::{Refusal, Thing};
use crate::secret::{Hash, hash};
use crate::store::StoredRoom;

/// Someone who has shown a room's token. A front end finds out once, by `Rooms::authenticate`.
#[derive(Clone)]
pub struct Membership {
    pub room: StoredRoom,
    member: Member,
    token: Hash,
}

/// A member who is the host.
#[derive(Clone)]
pub struct Host(Membership);

impl Membership {
    pub fn into_host(self) -> Result<Host> {
        match self.member {
            Member::Host => Ok(Host(self)),
            Member::Player(_) => Err(RoomRefusal::HostOnly.into()),
        }
    }
}

impl std::ops::Deref for Host {
    type Target = Membership;

    fn deref(&self) -> &Membership {
        &self.0
    }
}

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

    /// People type codes from a projector, so case, spaces and dashes do not matter.
    pub async fn find(&self, code: &str) -> Result<StoredRoom> {
        let code: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
        let room = self.context.store.room(&code.to_ascii_uppercase()).await?;
        Ok(room.ok_or(Thing::Room)?)
    }

    pub async fn authenticate(&self, room: StoredRoom, token: Option<&str>) -> Result<Membership> {
        let token = hash(token.ok_or(Refusal::Unauthorized)?);
        let member = self.context.store.member(room.id, token).await?;
        Ok(Membership {
            member: member.ok_or(Refusal::Unauthorized)?,
            room,
            token,
        })
    }

    /// Whether a secret shows that its holder knows the room: it is a member's token, or the pass.
    pub async fn is_known_by(&self, code: &str, secret: &str) -> bool {
        let Ok(room) = self.find(code).await else {
            return false;
        };
        room.pass() == secret || self.authenticate(room, Some(secret)).await.is_ok()
    }

    pub async fn view(&self, membership: &Membership) -> Result<RoomView> {
        self.load(membership.room.clone())
            .await?
            .view(membership.member)
    }

    /// As `view`, after a command: the room may have changed since the member was authenticated.
    pub async fn view_afresh(&self, membership: &Membership) -> Result<RoomView> {
        let room = self.find(&membership.room.code).await?;
        self.load(room).await?.view(membership.member)
    }

    /// Takes a seat for a new token. Asking again with the same token changes nothing.
    pub async fn join(&self, code: &str, name: &Name, token: &str) -> Result<()> {
        let Context { store, clock, .. } = &*self.context;
        nickname::check(name)?;
        let token = hash(token);
        retrying(|| async {
            let room = self.find(code).await?;
            if store.member(room.id, token).await?.is_some() {
                return Ok(());
            }
            room.header
                .check_join(store.count_seats(room.id).await?, clock.moment())?;
            if store.seat_named(room.id, name).await?.is_some() {
                return Err(Refusal::NameTaken.into());
            }
            Ok(store.add_seat(&room, name, token, clock.now()).await?)
        })
        .await
    }

    /// Plays a guess on the member's board, and gives their view once it is stored.
    pub async fn guess(
        &self,
        membership: &Membership,
        guess: Guess,
        round: Option<usize>,
    ) -> Result<RoomView> {
        // A guess that waits for the lock, or is tried again, must not land on a later word.
        let header = &membership.room.header;
        let round = round.or((header.mode != Mode::Homework).then_some(header.round));
        self.apply(membership, &[Command::Guess { guess, round }])
            .await
    }

    /// Carries out all of the commands or none, and gives the member's view once that is stored.
    pub async fn apply(&self, membership: &Membership, commands: &[Command]) -> Result<RoomView> {
        let Context { store, clock, .. } = &*self.context;
        let Membership { room, member, .. } = membership;
        let _lock = self
            .locks
            .lock((room.id, room.header.board_owner(*member)))
            .await;
        retrying(|| async {
            let mut snapshot = self.load(self.find(&room.code).await?).await?;
            let mut changes = Vec::new();
            for command in commands {
                if let Command::Guess { .. } = command {
                    snapshot.loaded.check(*member)?;
                }
                changes.extend(
                    snapshot
                        .loaded
                        .state
                        .apply(*member, command, snapshot.now)?,
                );
            }
            let header = snapshot.loaded.state.header();
            store
                .save_changes(&snapshot.room, header, &changes, clock.now())
                .await?;
            Arc::make_mut(&mut snapshot.room).header = header.clone();
            snapshot.view(*member)
        })
        .await
    }

    async fn load(&self, room: StoredRoom) -> Result<Snapshot> {
        let earlier = self.watchers.latest(room.id);
        let earlier = earlier.as_ref().map(|snapshot| &snapshot.loaded.state);
        let loaded = self.context.store.current_room(&room, earlier).await?;
        Ok(Snapshot::new(room, loaded, self.context.clock.moment()))
    }
}
