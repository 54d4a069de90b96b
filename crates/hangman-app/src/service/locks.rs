//! Lines up this node's changes to one thing, which would otherwise conflict and start again.
//! The locks only save work: it is the stored versions that make a change safe.

use std::hash::{BuildHasher, Hash, RandomState};

use tokio::sync::{Mutex, MutexGuard};

const STRIPES: u16 = 4096;

/// A fixed number of locks, each with a `T` in it. Things that hash alike share one.
pub struct Locks<T = ()> {
    stripes: Box<[Mutex<T>]>,
    hasher: RandomState,
}

impl<T: Default> Locks<T> {
    pub fn new() -> Self {
        Self {
            stripes: (0..STRIPES).map(|_| Mutex::default()).collect(),
            hasher: RandomState::new(),
        }
    }

    pub async fn lock(&self, thing: impl Hash) -> MutexGuard<'_, T> {
        self.stripe(thing).lock().await
    }

    pub fn try_lock(&self, thing: impl Hash) -> Option<MutexGuard<'_, T>> {
        self.stripe(thing).try_lock().ok()
    }

    fn stripe(&self, thing: impl Hash) -> &Mutex<T> {
        let index = self.hasher.hash_one(thing) % u64::from(STRIPES);
        &self.stripes[usize::try_from(index).unwrap_or(0)]
    }
}
