//! The open streams of each room. A change wakes only the streams whose view it alters.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use hangman_core::Game;
use hangman_core::room::{BoardOwner, Glance, Member, Mode, Moment, SeatId, View};
use tokio::sync::{Notify, watch};

use super::Membership;
use super::members::PageId;
use super::snapshot::Snapshot;
use crate::refusal::Refusal;
use crate::service::error::Result;
use crate::store::{LoadedRoom, RoomId, StoredRoom};
use crate::values::secret::Hash;

const STREAMS_FOR_A_TOKEN: usize = 4;

#[derive(Default)]
pub struct Watchers {
    /// Keyed by the room's code.
    rooms: Mutex<HashMap<String, Arc<WatchedRoom>>>,
    /// How many streams each token has open. The key has the room too, since one token may serve in many.
    streams: Mutex<HashMap<(RoomId, Hash), usize>>,
}

impl Watchers {
    pub(super) fn of(&self, code: &str) -> Option<Arc<WatchedRoom>> {
        lock(&self.rooms).get(code).cloned()
    }

    /// Returns the room if this is its first watcher, so that the caller starts the task that follows it.
    pub(super) fn add(&self, code: &str, watcher: Watcher) -> Option<Arc<WatchedRoom>> {
        let mut rooms = lock(&self.rooms);
        let is_first = !rooms.contains_key(code);
        let entry = rooms.entry(code.to_owned()).or_default();
        lock(&entry.state).watchers.push(watcher);
        is_first.then(|| entry.clone())
    }

    /// Ends the room's streams.
    pub(super) fn remove(&self, code: &str) {
        lock(&self.rooms).remove(code);
    }

    /// Returns whether the room was removed.
    pub(super) fn remove_if_unwatched(&self, code: &str) -> bool {
        let mut rooms = lock(&self.rooms);
        let is_watched = |watched: &Arc<WatchedRoom>| {
            let watchers = &lock(&watched.state).watchers;
            watchers.iter().any(|watcher| !watcher.sender.is_closed())
        };
        !rooms.get(code).is_some_and(is_watched) && rooms.remove(code).is_some()
    }

    pub(super) fn open_streams(&self) -> usize {
        lock(&self.streams).values().sum()
    }
}

/// Counts one open stream against its token, until it is dropped.
pub(super) struct StreamSlot {
    watchers: Arc<Watchers>,
    token: (RoomId, Hash),
}

impl StreamSlot {
    pub fn take(watchers: &Arc<Watchers>, token: (RoomId, Hash)) -> Result<Self> {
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

/// A stored move that changed its own board and nothing else.
pub(super) struct LoneMove {
    pub round: usize,
    pub owner: BoardOwner,
    pub game: Arc<Game>,
}

impl LoneMove {
    /// Adds the move, unless the room was loaded after it and so has it already.
    fn add_to(&self, mut loaded: LoadedRoom) -> LoadedRoom {
        let Self { round, owner, game } = self;
        let known = loaded.state.board(*round, *owner);
        if known.is_none_or(|known| known.turns().len() < game.turns().len()) {
            loaded.state = loaded.state.with_board(*round, *owner, game.clone());
        }
        loaded
    }
}

#[derive(Default)]
pub(super) struct WatchedRoom {
    state: Mutex<State>,
    /// Notified after a lone move that must show at once: on its player's other streams, or the host's API stream.
    pub has_awaited_moves: Notify,
    /// Notified after any other lone move. Only the projector shows it, and that can wait.
    pub has_moves: Notify,
}

#[derive(Default)]
struct State {
    /// A snapshot, and when its loading began.
    latest: Option<(Instant, Arc<Snapshot>)>,
    /// The lone moves that have not been added to `latest` yet.
    moves: Vec<LoneMove>,
    watchers: Vec<Watcher>,
}

impl WatchedRoom {
    /// The last snapshot that was published. The store may have changed since.
    pub fn latest(&self) -> Option<Arc<Snapshot>> {
        let state = lock(&self.state);
        state.latest.as_ref().map(|(_, latest)| latest.clone())
    }

    /// The racer whose stream was opened with this token, in the room as it was last seen.
    pub fn racer(&self, token: Hash) -> Option<Membership> {
        let state = lock(&self.state);
        let watcher = state
            .watchers
            .iter()
            .find(|watcher| watcher.token == token)?;
        Some(Membership {
            room: StoredRoom::clone(&state.latest_race()?.room),
            member: watcher.member,
            token,
            page: None,
            tap: None,
        })
        .filter(|racer| racer.member != Member::Host)
    }

    /// One racer's part of the room, as it was last seen. With `racer` it spares a guess its reads,
    /// which are a fifth of what it would cost in a race.
    pub fn racer_alone(&self, seat: SeatId, now: Moment) -> Option<Snapshot> {
        let state = lock(&self.state);
        let latest = state.latest_race()?;
        let own = state
            .moves
            .iter()
            .filter(|played| played.owner == BoardOwner::Seat(seat));
        let loaded = own.fold(latest.loaded.only(seat)?, |loaded, played| {
            played.add_to(loaded)
        });
        Some(Snapshot::new(latest.room.clone(), loaded, now))
    }

    pub fn publish(&self, began: Instant, snapshot: Snapshot) {
        lock(&self.state).publish(began, snapshot, |_| true);
    }

    pub fn add_move(&self, played: LoneMove, mover: &Membership) {
        let awaits = |watcher: &Watcher| match watcher.member {
            Member::Host => watcher.kind != StreamKind::Projector,
            Member::Player(_) => watcher.member == mover.member && !watcher.is_page_of(mover),
        };
        let mut state = lock(&self.state);
        state.moves.push(played);
        if state.watchers.iter().any(awaits) {
            self.has_awaited_moves.notify_one();
        } else {
            self.has_moves.notify_one();
        }
    }

    /// Publishes the latest snapshot again, with the moves made since.
    pub fn publish_moves(&self, now: Moment) {
        let mut state = lock(&self.state);
        let moves = std::mem::take(&mut state.moves);
        let Some((began, latest)) = state.latest.clone() else {
            return;
        };
        let loaded = moves.iter().fold(latest.loaded.clone(), |loaded, played| {
            played.add_to(loaded)
        });
        let is_concerned = |member| match member {
            Member::Host => true,
            Member::Player(seat) => moves
                .iter()
                .any(|played| played.owner == BoardOwner::Seat(seat)),
        };
        state.publish(
            began,
            Snapshot::new(latest.room.clone(), loaded, now),
            is_concerned,
        );
    }

    /// A page that gets this snapshot in answer to its move needs no event for it.
    pub fn count_as_sent(&self, mover: &Membership, snapshot: &Snapshot) {
        for watcher in &mut lock(&self.state).watchers {
            if watcher.is_page_of(mover)
                && let Ok(mark) = Mark::of(snapshot, mover.member, watcher.kind)
            {
                watcher.last_sent = mark;
            }
        }
    }
}

impl State {
    /// Only a race without a class may be played from memory. There, a snapshot that is out of date
    /// makes the write a conflict, and the move is made afresh. A pupil's token, help or place in her
    /// homework can change with no such conflict.
    fn latest_race(&self) -> Option<&Snapshot> {
        let (_, latest) = self.latest.as_ref()?;
        (latest.room.header.mode == Mode::Race && latest.room.class.is_none()).then_some(latest)
    }

    fn publish(
        &mut self,
        began: Instant,
        snapshot: Snapshot,
        is_concerned: impl Fn(Member) -> bool,
    ) {
        let snapshot = Arc::new(snapshot);
        self.watchers.retain_mut(|watcher| {
            // A snapshot whose loading began before the stream opened could show it an older state.
            let is_due = began >= watcher.since && is_concerned(watcher.member);
            !is_due || (!watcher.sender.is_closed() && watcher.offer(&snapshot).is_ok())
        });
        self.latest = Some((began, snapshot));
    }
}

/// What a stream's reader shows, and so which changes are worth an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StreamKind {
    Everything,
    /// As `Everything`, but a move that does not end its board may show a little later.
    Projector,
    /// A player's page, which shows the other players only between words.
    OwnBoard,
}

/// The sending end of one member's stream.
pub(super) struct Watcher {
    member: Member,
    token: Hash,
    page: Option<PageId>,
    kind: StreamKind,
    /// When its first snapshot had been loaded.
    since: Instant,
    last_sent: Mark,
    sender: watch::Sender<Arc<Snapshot>>,
}

impl Watcher {
    /// The snapshot in the channel counts as sent, since the stream begins with it.
    pub fn new(
        membership: &Membership,
        kind: StreamKind,
        sender: watch::Sender<Arc<Snapshot>>,
    ) -> Result<Self> {
        let last_sent = Mark::of(&sender.borrow(), membership.member, kind)?;
        Ok(Self {
            member: membership.member,
            token: membership.token,
            page: membership.page,
            kind,
            since: Instant::now(),
            last_sent,
            sender,
        })
    }

    fn is_page_of(&self, mover: &Membership) -> bool {
        self.member == mover.member && self.page.is_some() && self.page == mover.page
    }

    /// Sends a snapshot if it looks different to the member. Fails once their seat has gone.
    fn offer(&mut self, snapshot: &Arc<Snapshot>) -> Result<()> {
        let mark = Mark::of(snapshot, self.member, self.kind)?;
        if mark != self.last_sent {
            self.last_sent = mark;
            self.sender.send_replace(snapshot.clone());
        }
        Ok(())
    }
}

/// What a stream last sent, in a form that can be compared with the next snapshot.
#[derive(PartialEq)]
enum Mark {
    /// The whole view. The room's version covers what no view has, such as a challenge sent back.
    Whole(Box<View>, i64),
    /// A digest of a player's view. Making 500 whole views at each change would be slow.
    Glance(Box<Glance>),
}

impl Mark {
    fn of(snapshot: &Snapshot, member: Member, kind: StreamKind) -> Result<Self> {
        let Snapshot {
            room, loaded, now, ..
        } = snapshot;
        if member == Member::Host || room.header.mode == Mode::Party {
            return Ok(Self::Whole(
                Box::new(snapshot.view_of(member)?),
                room.version,
            ));
        }
        let glance = loaded.state.glance(member, *now)?;
        Ok(Self::Glance(Box::new(match kind {
            StreamKind::Everything | StreamKind::Projector => glance,
            StreamKind::OwnBoard => glance.without_others_at_play(),
        })))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
