//! What the request in hand may store, and hold in memory.
//!
//! Only the server knows who is asking, and only the store knows how large a thing is. So the
//! server puts an allowance around the request's task, and the store draws on it. Outside a request
//! everything is allowed.

use std::sync::Arc;

/// Less than this is never worth counting as held.
pub const LITTLE: usize = 32 * 1024;

/// What can be stored in bulk. Each kind has an allowance of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bulk {
    /// Lists, rooms and classes.
    Lists,
    /// Each holds thousands of words until it ends.
    EvilGames,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Exceeded {
    /// There is room again after this long.
    #[error("too much has been stored")]
    Disk(std::time::Duration),
    #[error("too much is held in memory")]
    Memory,
}

pub trait Allowance: Send + Sync {
    fn store(&self, kind: Bulk, bytes: usize) -> Result<(), Exceeded>;

    /// Until the answer has been sent.
    fn hold(&self, bytes: usize) -> Result<(), Exceeded>;
}

tokio::task_local! {
    static CURRENT: Arc<dyn Allowance>;
}

pub fn around<F: Future>(
    allowance: Arc<dyn Allowance>,
    request: F,
) -> impl Future<Output = F::Output> {
    CURRENT.scope(allowance, request)
}

pub fn store(kind: Bulk, bytes: usize) -> Result<(), Exceeded> {
    CURRENT
        .try_with(|allowance| allowance.store(kind, bytes))
        .unwrap_or(Ok(()))
}

pub fn hold(bytes: usize) -> Result<(), Exceeded> {
    if bytes < LITTLE {
        return Ok(());
    }
    CURRENT
        .try_with(|allowance| allowance.hold(bytes))
        .unwrap_or(Ok(()))
}
