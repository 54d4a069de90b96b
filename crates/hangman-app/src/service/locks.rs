//! Lines up this node's changes to one thing, which would otherwise conflict and start again.
//! The locks only save work: it is the stored versions that make a change safe.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::OnceLock;

use tokio::sync::{Mutex, MutexGuard};

const STRIPES: u16 = 4096;

/// A fixed number of locks, each with a `T` in it. Things that hash alike share one.
pub struct Locks<T = ()> {
    /// Made at the first change, which spares a terminal's start-up their pages.
    stripes: OnceLock<Box<[Mutex<T>]>>,
    hasher: RandomState,
}

impl<T: Default> Locks<T> {
    pub fn new() -> Self {
        Self {
            stripes: OnceLock::new(),
            hasher: RandomState::new(),
        }
    }

    pub async fn lock(&self, thing: impl Hash) -> MutexGuard<'_, T> {
        let stripes = self
            .stripes
            .get_or_init(|| (0..STRIPES).map(|_| Mutex::default()).collect());
        stripes[self.index_of(thing)].lock().await
    }

    /// `None` if it is taken, or if nothing has been locked yet.
    pub fn try_lock(&self, thing: impl Hash) -> Option<MutexGuard<'_, T>> {
        self.stripes.get()?[self.index_of(thing)].try_lock().ok()
    }

    fn index_of(&self, thing: impl Hash) -> usize {
        let index = self.hasher.hash_one(thing) % u64::from(STRIPES);
        usize::try_from(index).unwrap_or(0)
    }
}
