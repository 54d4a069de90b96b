//! The time limit on everything that is asked of PostgreSQL.

use std::time::Duration;

use crate::store::{Error, Result};

/// After this long the database counts as unavailable.
pub const TIMEOUT: Duration = Duration::from_secs(4);

pub async fn with_timeout<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(TIMEOUT, work)
        .await
        .map_err(|_| Error::Unavailable("the database does not answer".into()))?
}
