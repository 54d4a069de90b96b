//! The allowance of those who are seated in a room or signed in as pupils, beyond that of their
//! address. A whole school can share one.

use std::collections::HashSet;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{PoisonError, RwLock};

use governor::{DefaultKeyedRateLimiter, Quota};

use crate::values::secret::Hash;

const FOR_A_SEAT: NonZeroU32 = NonZeroU32::new(20).unwrap();
const FOR_AN_ADDRESS: NonZeroU32 = NonZeroU32::new(2000).unwrap();
const BURST_FOR_AN_ADDRESS: NonZeroU32 = NonZeroU32::new(20_000).unwrap();
const MOST_KNOWN: usize = 100_000;

pub struct Seats {
    /// The tokens that have been found good, which spares their requests a look into the store.
    known: RwLock<HashSet<Hash>>,
    by_token: DefaultKeyedRateLimiter<Hash>,
    by_address: DefaultKeyedRateLimiter<IpAddr>,
    /// Made-up tokens must use up neither the store's time nor the allowance of the real ones.
    lookups: DefaultKeyedRateLimiter<IpAddr>,
}

impl Seats {
    pub fn new() -> Self {
        let wide = Quota::per_second(FOR_AN_ADDRESS);
        Self {
            known: RwLock::default(),
            by_token: DefaultKeyedRateLimiter::keyed(Quota::per_second(FOR_A_SEAT)),
            by_address: DefaultKeyedRateLimiter::keyed(wide.allow_burst(BURST_FOR_AN_ADDRESS)),
            lookups: DefaultKeyedRateLimiter::keyed(wide),
        }
    }

    pub fn knows(&self, token: &Hash) -> bool {
        self.known
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .contains(token)
    }

    pub fn learn(&self, token: Hash) {
        let mut known = self.known.write().unwrap_or_else(PoisonError::into_inner);
        if known.len() >= MOST_KNOWN {
            known.clear();
        }
        known.insert(token);
    }

    pub fn may_look_up(&self, client: IpAddr) -> bool {
        self.lookups.check_key(&client).is_ok()
    }

    pub fn admit(&self, client: IpAddr, token: &Hash) -> bool {
        self.by_token.check_key(token).is_ok() && self.admit_any(client)
    }

    /// For a page's own files, a dozen of which each phone fetches before it has a seat.
    pub fn admit_any(&self, client: IpAddr) -> bool {
        self.by_address.check_key(&client).is_ok()
    }

    pub fn clean_up(&self) {
        self.by_token.retain_recent();
        self.by_address.retain_recent();
        self.lookups.retain_recent();
    }
}
