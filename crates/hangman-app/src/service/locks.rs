//! Lines up this node's changes to one thing, which would otherwise conflict and start again.
//! Nothing here makes a change safe: only the stored versions do.

use std::hash::{BuildHasher, Hash, RandomState};

use tokio::sync::{Mutex, MutexGuard};
use uuid::Uuid;

use super::StoredGame;

const STRIPES: u16 = 4096;

pub struct Locks {
    stripes: Box<[Mutex<LastGame>]>,
    hasher: RandomState,
}

/// What a lock remembers of the last game that it guarded, to spare the next move a read.
#[derive(Default)]
pub enum LastGame {
    #[default]
    Nothing,
    Stored(Box<StoredGame>),
    /// Other nodes play this game too, so a copy of it would mostly be stale.
    Shared(Uuid),
}

impl Locks {
    pub fn new() -> Self {
        Self {
            stripes: (0..STRIPES).map(|_| Mutex::default()).collect(),
            hasher: RandomState::new(),
        }
    }

    pub async fn lock(&self, thing: impl Hash) -> MutexGuard<'_, LastGame> {
        self.stripe(thing).lock().await
    }

    /// Remembers a new game, unless that means waiting.
    pub fn offer(&self, stored: &StoredGame) {
        if let Ok(mut last) = self.stripe(stored.key).try_lock() {
            last.remember(stored);
        }
    }

    fn stripe(&self, thing: impl Hash) -> &Mutex<LastGame> {
        &self.stripes
            [usize::try_from(self.hasher.hash_one(thing) % u64::from(STRIPES)).unwrap_or(0)]
    }
}

impl LastGame {
    pub fn take(&mut self, key: Uuid) -> Option<StoredGame> {
        match std::mem::take(self) {
            Self::Stored(stored) if stored.key == key => return Some(*stored),
            other => *self = other,
        }
        None
    }

    /// An evil game is too large to keep.
    pub fn remember(&mut self, stored: &StoredGame) {
        if !(stored.is_evil
            || stored.game.status().is_over()
            || matches!(self, Self::Shared(key) if *key == stored.key))
        {
            *self = Self::Stored(Box::new(stored.clone()));
        }
    }
}
