//! Rooms. `hangman_core::room` decides what happens in one; here it is loaded and stored.

mod host;
mod mended;
mod nickname;
mod opening;
mod snapshot;
mod watch;

use std::sync::Arc;

use hangman_core::room::{Change, Command, Member, Mode, RoomRefusal, SeatId};
use hangman_core::{Game, Move};

pub use nickname::suggest_nickname;
pub use opening::{NewRoom, RoomOptions, RoomWords};
pub use snapshot::RoomView;
use snapshot::Snapshot;
use watch::Watchers;

use super::codes::plain_code;
use super::context::Context;
use super::error::{Result, retrying};
use super::locks::Locks;
use crate::name::Name;
use crate::refusal::{Refusal, Thing};
use crate::secret::{Hash, hash};
use crate::store::{Player, Pupil, SeatHolder, SignedIn, Span, StoredRoom};

/// Someone who has shown a room's token. A front end finds out once, by `Rooms::authenticate`.
#[derive(Clone)]
pub struct Membership {
    pub room: StoredRoom,
    member: Member,
    /// Stands for the token in this room. An owner's or a pupil's token serves in many.
    token: Hash,
}

/// A member who is the host.
#[derive(Clone)]
pub struct Host(Membership);

impl Membership {
    pub fn seat(&self) -> Option<SeatId> {
        match self.member {
            Member::Player(seat) => Some(seat),
            Member::Host => None,
        }
    }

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

    pub async fn find(&self, code: &str) -> Result<StoredRoom> {
        Ok(self
            .context
            .store
            .room(&plain_code(code))
            .await?
            .ok_or(Thing::Room)?)
    }

    /// Takes a token of the room, of its owner, or of a pupil of its class, who is seated now if need be.
    pub async fn authenticate(&self, room: StoredRoom, token: Option<&str>) -> Result<Membership> {
        let token = token.ok_or(Refusal::Unauthorized)?;
        let member = self.member(&room, hash(token)).await?;
        Ok(Membership {
            member: member.ok_or(Refusal::Unauthorized)?,
            token: hash(&format!("{} {token}", room.id)),
            room,
        })
    }

    /// Newest first, each with its word if it is a challenge.
    pub async fn all(&self, owner: &Player, span: Span) -> Result<Vec<(StoredRoom, Option<Game>)>> {
        Ok(self.context.store.rooms_of(owner.id, span).await?)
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
            if room.class.is_some() {
                return Err(Refusal::ClassOnly.into());
            }
            if store.member(room.id, token).await?.is_some() {
                return Ok(());
            }
            room.header
                .check_join(store.count_seats(room.id).await?, clock.moment())?;
            if store.seat_named(room.id, name).await?.is_some() {
                return Err(Refusal::NameTaken.into());
            }
            Ok(store
                .add_seat(&room, name, SeatHolder::Token(token), clock.now())
                .await?)
        })
        .await
    }

    /// Makes a move on the member's board, and gives their view once it is stored. It is refused
    /// unless the board is at that `round` and has had that many `moves`, where those are given.
    pub async fn play(
        &self,
        membership: &Membership,
        played: Move,
        round: Option<usize>,
        moves: Option<usize>,
    ) -> Result<RoomView> {
        // A move that waits for the lock, or is tried again, must not land on a later word.
        let header = &membership.room.header;
        let round = round.or((header.mode != Mode::Homework).then_some(header.round));
        let command = match played {
            Move::Guess(guess) => Command::Guess { guess, round },
            _ => Command::Hint { round },
        };
        self.apply_after(membership, &[command], moves).await
    }

    /// Carries out all of the commands or none, and gives the member's view once that is stored.
    pub async fn apply(&self, membership: &Membership, commands: &[Command]) -> Result<RoomView> {
        self.apply_after(membership, commands, None).await
    }

    async fn apply_after(
        &self,
        membership: &Membership,
        commands: &[Command],
        moves: Option<usize>,
    ) -> Result<RoomView> {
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
                if let Command::Guess { .. } | Command::Hint { .. } = command {
                    snapshot.loaded.check(*member)?;
                }
                changes.extend(
                    snapshot
                        .loaded
                        .state
                        .apply(*member, command, snapshot.now)?,
                );
            }
            let is_stale = |change: &Change| match (change, moves) {
                (Change::Board { game, .. }, Some(moves)) => moves + 1 != game.turns().len(),
                _ => false,
            };
            if changes.iter().any(is_stale) {
                return Err(Refusal::StaleMove.into());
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

    async fn member(&self, room: &StoredRoom, token: Hash) -> Result<Option<Member>> {
        let store = &self.context.store;
        if room.class.is_some()
            && let Some(SignedIn { pupil, .. }) = store.pupil_with_token(token).await?
        {
            if room.class != Some(pupil.class) {
                return Err(Refusal::ClassOnly.into());
            }
            return Ok(Some(Member::Player(self.seat_of(room, &pupil).await?)));
        }
        if let Some(member) = store.member(room.id, token).await? {
            return Ok(Some(member));
        }
        let player = store.player_with_token(token).await?;
        Ok(player
            .filter(|player| room.owner == Some(player.id))
            .map(|_| Member::Host))
    }

    /// A pupil has a seat from when she first opens the room.
    async fn seat_of(&self, room: &StoredRoom, pupil: &Pupil) -> Result<SeatId> {
        let Context { store, clock, .. } = &*self.context;
        retrying(|| async {
            if let Some(seat) = store.seat_of_pupil(room.id, pupil.id).await? {
                return Ok(seat);
            }
            let room = self.find(&room.code).await?;
            room.header
                .check_join(store.count_seats(room.id).await?, clock.moment())?;
            store
                .add_seat(&room, &pupil.name, SeatHolder::Pupil(pupil.id), clock.now())
                .await?;
            Ok(store
                .seat_of_pupil(room.id, pupil.id)
                .await?
                .ok_or(Refusal::Unauthorized)?)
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
