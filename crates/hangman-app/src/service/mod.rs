//! What the program does, for every front end alike. It knows no HTTP, JSON, flag or sentence.

mod caller;
mod clock;
mod context;
mod daily;
mod error;
mod games;
mod locks;
mod options;
mod players;
mod pool;
mod recent;
mod records;
mod reminders;
mod rooms;
mod runs;
mod uploads;
mod words;

use std::sync::Arc;

pub use caller::{Caller, Owner};
pub use clock::Clock;
use context::Context;
pub use error::{Error, Result};
use games::Games;
pub use options::GameOptions;
use players::Players;
use records::Records;
pub use records::{Stats, Unfinished};
use reminders::Reminders;
pub use reminders::{Post, Sent};
use rooms::Rooms;
pub use rooms::{Host, Membership, NewRoom, RoomOptions, RoomView, RoomWords, suggest_nickname};
use runs::Runs;
pub use runs::{RunOptions, Step};
use uploads::Uploads;
pub use words::{Category, WordList, Words};

use crate::store::Store;
pub use crate::store::{
    HighScore, Player, PlayerId, Ranking, Score, Span, StoredGame, StoredRoom, StoredRun,
};

/// One struct for each job, over one store and one clock.
pub struct Service {
    pub games: Games,
    pub runs: Runs,
    pub rooms: Rooms,
    pub players: Players,
    pub records: Records,
    pub uploads: Uploads,
    pub reminders: Reminders,
    context: Arc<Context>,
}

impl Service {
    pub fn new(store: Store, words: Words, clock: Clock, allows_open_accounts: bool) -> Self {
        let context = Arc::new(Context::new(store, words, clock, allows_open_accounts));
        Self {
            games: Games::new(context.clone()),
            runs: Runs::new(context.clone()),
            rooms: Rooms::new(context.clone()),
            players: Players::new(context.clone()),
            records: Records::new(context.clone()),
            uploads: Uploads::new(context.clone()),
            reminders: Reminders::new(context.clone()),
            context,
        }
    }

    pub fn words(&self) -> &Words {
        &self.context.words
    }

    pub fn clock(&self) -> &Clock {
        &self.context.clock
    }

    /// Checks that the database answers.
    pub async fn check(&self) -> Result<()> {
        Ok(self.context.store.check().await?)
    }
}
