//! Whether the database takes writes.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{Error, Result, Store, Write, params};
use crate::values::secret::new_token;

/// A disk that is nearly full may take the small write of a check, and none of the real ones.
const FAILURE_COUNTS_FOR: Duration = Duration::from_secs(5);

/// The last write, if it failed.
#[derive(Default)]
pub struct Health(Mutex<Option<(Instant, Error)>>);

impl Health {
    pub fn note(&self, outcome: &Result<()>) {
        let failure = match outcome {
            Ok(()) => None,
            Err(Error::Conflict) => return,
            Err(error) => Some((Instant::now(), error.clone())),
        };
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = failure;
    }

    fn check(&self) -> Result<()> {
        match &*self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            Some((at, error)) if at.elapsed() < FAILURE_COUNTS_FOR => Err(error.clone()),
            _ => Ok(()),
        }
    }
}

impl Store {
    /// Writes something, and leaves nothing of it.
    pub async fn check(&self) -> Result<()> {
        self.health.check()?;
        let key = new_token();
        let write = Write::default()
            .must(
                "INSERT INTO settings (key, value) VALUES (?1, '')",
                params![key.as_str()],
            )
            .must("DELETE FROM settings WHERE key = ?1", params![key]);
        self.backend.commit(write).await
    }
}
