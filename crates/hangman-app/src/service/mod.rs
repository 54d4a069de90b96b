//! What the program does, for every front end alike. It knows nothing of HTTP or terminals.

mod daily;
mod error;
mod games;
mod locks;
mod players;
mod reminders;
mod rooms;
mod runs;
mod state;
mod stats;
mod words;

use std::sync::{Arc, OnceLock};

pub use daily::{date_of, day_of, today, today_at_the_latest};
pub use error::{Code, Error, Result};
pub use games::{Move, Owner};
pub use reminders::{Post, Sent};
pub use rooms::{
    NewRoom, Report, RoomChange, RoomOptions, RoomView, RoomWords, Standing, Standings,
    suggest_nickname,
};
pub use runs::{RunOptions, Step, Unfinished};
pub use state::{Reviewed, State, StatusName};
pub use stats::Stats;
use tokio::sync::{Semaphore, mpsc};
pub use words::{Category, GameOptions, Level, WordList, Words};

use crate::mail::Address;
use crate::store::{self, Store};
pub use crate::store::{HighScore, Player, PlayerId, Ranking, Score, Span, StoredGame, StoredRun};

/// Each conflict means that another node made progress, so few requests need a second try.
const MOST_TRIES: usize = 64;
/// Reviews, evil games and imports that may run or wait at one time.
const POOL_PLACES: usize = 48;

/// Who makes a request.
#[derive(Clone, Copy, Debug)]
pub enum Caller<'a> {
    /// Someone over HTTP, perhaps with a player's token or one game's key.
    Web(Option<&'a str>),
    Terminal,
}

pub struct Service {
    store: Store,
    words: Arc<Words>,
    allows_open_accounts: bool,
    locks: locks::Locks,
    pool_places: Arc<Semaphore>,
    pool_threads: Arc<Semaphore>,
    watchers: rooms::Watchers,
    new_addresses: OnceLock<mpsc::Sender<Address>>,
}

impl Service {
    pub fn new(store: Store, words: Words, allows_open_accounts: bool) -> Self {
        // Half the cores stay free for ordinary requests.
        let threads =
            std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Self {
            store,
            words: Arc::new(words),
            allows_open_accounts,
            locks: locks::Locks::new(),
            pool_places: Arc::new(Semaphore::new(POOL_PLACES)),
            pool_threads: Arc::new(Semaphore::new(threads)),
            watchers: rooms::Watchers::default(),
            new_addresses: OnceLock::new(),
        }
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    pub async fn check(&self) -> Result<()> {
        Ok(self.store.check().await?)
    }

    /// Runs long work in the bounded pool, beside the threads that answer requests.
    async fn in_pool<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let place = self
            .pool_places
            .clone()
            .try_acquire_owned()
            .map_err(|_| Error::busy())?;
        let thread = self
            .pool_threads
            .clone()
            .acquire_owned()
            .await
            .map_err(|_| Error::busy())?;
        let done = tokio::task::spawn_blocking(move || {
            let _held = (place, thread);
            work()
        });
        done.await
            .unwrap_or_else(|failure| Err(store::Error::Unavailable(failure.to_string()).into()))
    }
}

/// Reads, checks and writes again for as long as someone else writes first.
async fn retrying<T, F: Future<Output = Result<T>>>(attempt: impl Fn() -> F) -> Result<T> {
    for _ in 1..MOST_TRIES {
        match attempt().await {
            Err(Error::Store(store::Error::Conflict)) => {}
            outcome => return outcome,
        }
    }
    attempt().await
}
