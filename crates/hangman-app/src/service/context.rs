//! What all the parts of the service share.

use std::sync::{Arc, OnceLock};

use jiff::tz::Offset;
use tokio::sync::mpsc;

use super::clock::Clock;
use super::derived::{IndexedList, ListCache, Record, RecordCache, Vocabulary};
use super::error::Result;
use super::pool::Pool;
use super::words::Words;
use crate::refusal::Refusal;
use crate::store::{AssignmentId, PlayerId, Revision, SavedList, Store};
use crate::values::address::Address;

/// What whoever runs the server has chosen.
#[derive(Clone, Copy, Default)]
pub struct Policy {
    pub allows_open_accounts: bool,
    /// Only teachers may make a class.
    pub invites_teachers: bool,
}

pub struct Context {
    pub store: Store,
    pub words: Arc<Words>,
    pub clock: Clock,
    pub pool: Pool,
    pub lists: ListCache,
    pub records: RecordCache,
    /// The queue of addresses that are to be asked to confirm. It is set if this node sends mail.
    pub new_addresses: OnceLock<mpsc::Sender<Address>>,
    pub policy: Policy,
}

impl Context {
    pub fn new(store: Store, words: Words, clock: Clock, policy: Policy) -> Self {
        Self {
            store,
            words: Arc::new(words),
            clock,
            pool: Pool::new(),
            lists: ListCache::default(),
            records: RecordCache::default(),
            new_addresses: OnceLock::new(),
            policy,
        }
    }

    pub async fn indexed(&self, list: &SavedList) -> Result<Arc<IndexedList>> {
        self.lists.get(&self.store, list).await
    }

    pub async fn record(
        &self,
        learner: (PlayerId, Option<Offset>),
        revision: Revision,
        vocabulary: &Vocabulary,
        open_tests: &[AssignmentId],
    ) -> Result<Arc<Record>> {
        self.records
            .get(
                (&self.store, &self.clock),
                learner,
                revision,
                vocabulary,
                open_tests,
            )
            .await
    }

    pub fn check_open_accounts(&self) -> Result<()> {
        if self.policy.allows_open_accounts {
            Ok(())
        } else {
            Err(Refusal::OpenAccountsOff.into())
        }
    }
}
