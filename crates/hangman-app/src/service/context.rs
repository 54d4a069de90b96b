//! What all the parts of the service share.

use std::sync::{Arc, OnceLock};

use tokio::sync::mpsc;

use super::clock::Clock;
use super::error::Result;
use super::lists::ListCache;
use super::pool::Pool;
use super::practice::RecordCache;
use super::words::Words;
use crate::refusal::Refusal;
use crate::store::Store;
use crate::values::address::Address;

pub struct Context {
    pub store: Store,
    pub words: Arc<Words>,
    pub clock: Clock,
    pub pool: Pool,
    pub lists: ListCache,
    pub records: RecordCache,
    /// The queue of addresses that are to be asked to confirm. It is set if this node sends mail.
    pub new_addresses: OnceLock<mpsc::Sender<Address>>,
    allows_open_accounts: bool,
}

impl Context {
    pub fn new(store: Store, words: Words, clock: Clock, allows_open_accounts: bool) -> Self {
        Self {
            store,
            words: Arc::new(words),
            clock,
            pool: Pool::new(),
            lists: ListCache::default(),
            records: RecordCache::default(),
            new_addresses: OnceLock::new(),
            allows_open_accounts,
        }
    }

    pub fn check_open_accounts(&self) -> Result<()> {
        if self.allows_open_accounts {
            Ok(())
        } else {
            Err(Refusal::OpenAccountsOff.into())
        }
    }
}
