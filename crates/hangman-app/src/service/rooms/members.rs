//! Who is in a room: joining it, and being known by a token.

use hangman_core::room::{Command, Member, Mode, RoomRefusal, SeatId};

use jiff::Timestamp;

use super::Rooms;
use crate::refusal::Refusal;
use crate::service::caller::Caller;
use crate::service::context::Context;
use crate::service::derived::Spelling;
use crate::service::error::{Result, retrying};
use crate::service::nickname;
use crate::service::practice::Plan;
use crate::store::{Pupil, SeatHolder, SignedIn, StoredRoom};
use crate::values::name::Name;
use crate::values::secret::{Hash, hash};
use crate::values::setup::Direction;
use rustc_hash::FxHashSet;

/// Someone who has shown a room's token. A front end finds out once, by `Rooms::authenticate`.
#[derive(Clone)]
pub struct Membership {
    pub room: StoredRoom,
    pub(super) member: Member,
    pub(super) token: Hash,
    /// The open page that they act from, if it has named itself.
    pub page: Option<PageId>,
    pub(super) tap: Option<Tap>,
}

/// A pupil's name was only tapped, which anyone at the device could have done.
#[derive(Clone, Copy)]
pub(super) struct Tap {
    pub at: Timestamp,
    /// The last round that she had finished by then, or 0. Nothing of those rounds is shown.
    pub last_earlier_round: usize,
}

/// Tells one open page from the member's others. The page makes it up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PageId(pub u32);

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

    /// The caller for games that belong to this seat, such as a second try.
    pub fn as_caller(&self) -> Caller {
        self.seat().map_or(Caller::Anonymous, |seat| Caller::Seat {
            seat,
            tapped_at: self.tap.map(|tap| tap.at),
        })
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

impl Rooms {
    /// Takes a token of the room, of its owner, or of a pupil of its class, who is seated now if need be.
    pub async fn authenticate(&self, room: StoredRoom, token: Option<&str>) -> Result<Membership> {
        let token = hash(token.ok_or(Refusal::Unauthorized)?);
        let store = &self.context.store;
        let pupil = match room.class {
            Some(_) => store.pupil_with_token(token).await?,
            None => None,
        };
        let mut tap = None;
        let member = if let Some(SignedIn { pupil, tapped_at }) = pupil {
            if room.class != Some(pupil.class) {
                return Err(Refusal::ClassOnly.into());
            }
            if let Some(list) = room.list {
                let has_held_word = |plan: &Plan, held: &FxHashSet<Spelling>| {
                    let side = plan
                        .vocabulary
                        .list(list)
                        .map(|list| list.side(Direction::Forward));
                    side.is_some_and(|side| side.spellings.iter().any(|word| held.contains(word)))
                };
                Box::pin(self.context.check_is_in_no_test(&pupil, has_held_word)).await?;
            }
            if let Some(at) = tapped_at {
                let last_earlier_round = store.last_round_before(room.id, pupil.id, at).await?;
                tap = Some(Tap {
                    at,
                    last_earlier_round,
                });
            }
            Member::Player(self.seat_of(&room, &pupil).await?)
        } else {
            self.member(&room, token)
                .await?
                .ok_or(Refusal::Unauthorized)?
        };
        Ok(Membership {
            member,
            tap,
            token,
            room,
            page: None,
        })
    }

    /// As `authenticate` from memory, for a racer who has a stream open on this node. The room in it
    /// may be out of date, so it serves only to `play`, which finds that out.
    pub fn watching_racer(&self, code: &str, token: &str) -> Option<Membership> {
        self.watchers.of(code)?.racer(hash(token))
    }

    /// Whether a secret shows that its holder knows the room: it is a member's token, or the pass.
    pub async fn is_known_by(&self, code: &str, secret: &str) -> bool {
        let Ok(room) = self.find(code).await else {
            return false;
        };
        room.pass() == secret || self.authenticate(room, Some(secret)).await.is_ok()
    }

    /// Whether it is the token of a member of any room, or of a pupil.
    pub async fn is_seat_or_pupil(&self, token: &str) -> bool {
        let (store, token) = (&self.context.store, hash(token));
        matches!(store.room_with_token(token).await, Ok(Some(_)))
            || matches!(store.pupil_with_token(token).await, Ok(Some(_)))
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
            let room = self.open_to_join(code).await?;
            if store.seat_named(room.id, name).await?.is_some() {
                return Err(Refusal::NameTaken.into());
            }
            Ok(store
                .add_seat(&room, name, SeatHolder::Token(token), clock.now())
                .await?)
        })
        .await
    }

    /// As a pupil signs out: her class's live rooms no longer wait for her. They still do after a tapped
    /// name, since pupils take turns at a class's device.
    pub async fn leave_class_rooms(&self, token: &str) -> Result<()> {
        let Context { store, clock, .. } = &*self.context;
        let token = hash(token);
        let Some(SignedIn {
            pupil,
            tapped_at: None,
        }) = store.pupil_with_token(token).await?
        else {
            return Ok(());
        };
        for room in store.rooms_of_class(pupil.class).await? {
            let is_live =
                room.header.mode != Mode::Homework && !room.header.is_closed(clock.moment());
            if is_live && let Some(seat) = store.seat_of_pupil(room.id, pupil.id).await? {
                let member = Membership {
                    room,
                    member: Member::Player(seat),
                    token,
                    page: None,
                    tap: None,
                };
                self.apply(&member, &[Command::Leave]).await?;
            }
        }
        Ok(())
    }

    /// Notes that the device with this seat's token had tried the challenge before.
    pub async fn mark_second_try(&self, room: &StoredRoom, token: &str) -> Result<()> {
        Ok(self
            .context
            .store
            .mark_second_try(room.id, hash(token))
            .await?)
    }

    /// Whether the member's token still works. Outside a class a seat's token lasts as long as the seat,
    /// so it needs no query.
    pub(super) async fn is_still_member(&self, membership: &Membership) -> Result<bool> {
        let Membership {
            room,
            member,
            token,
            ..
        } = membership;
        Ok(match (member, room.class) {
            (Member::Host, _) => self.member(room, *token).await?.is_some(),
            (Member::Player(_), Some(_)) => {
                self.context.store.pupil_with_token(*token).await?.is_some()
            }
            (Member::Player(_), None) => true,
        })
    }

    /// The holder of one of the room's tokens, or of its owner's or any teacher's of its class.
    async fn member(&self, room: &StoredRoom, token: Hash) -> Result<Option<Member>> {
        let store = &self.context.store;
        if let Some(member) = store.member(room.id, token).await? {
            return Ok(Some(member));
        }
        let is_host = match (store.player_with_token(token).await?, room.class) {
            (Some(player), Some(class)) => store.teaches(player.id, class).await?,
            (Some(player), None) => room.owner == Some(player.id),
            (None, _) => false,
        };
        Ok(is_host.then_some(Member::Host))
    }

    /// A pupil has a seat from when she first opens the room.
    async fn seat_of(&self, room: &StoredRoom, pupil: &Pupil) -> Result<SeatId> {
        let Context { store, clock, .. } = &*self.context;
        retrying(|| async {
            if let Some(seat) = store.seat_of_pupil(room.id, pupil.id).await? {
                return Ok(seat);
            }
            let room = self.open_to_join(&room.code).await?;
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

    /// The room, once it is known to take another player.
    pub async fn open_to_join(&self, code: &str) -> Result<StoredRoom> {
        let Context { store, clock, .. } = &*self.context;
        let mut room = self.find(code).await?;
        if room.header.round > 0 && room.header.settled_at.is_none() {
            // Loading ends a word that everyone has finished, and a newcomer then waits for the next.
            room = StoredRoom::clone(&self.load(room).await?.room);
        }
        room.header
            .check_join(store.count_seats(room.id).await?, clock.moment())?;
        Ok(room)
    }
}
