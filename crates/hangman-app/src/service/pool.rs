//! Runs long work, such as reviews, evil games and imports, beside the threads that answer requests.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::error::{Error, Result};
use crate::refusal::Refusal;

/// The jobs that may run or wait at one time.
const MOST_JOBS: usize = 48;

pub struct Pool {
    jobs: Arc<Semaphore>,
    threads: Arc<Semaphore>,
}

impl Pool {
    pub fn new() -> Self {
        // Half the cores stay free for ordinary requests.
        let threads =
            std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Self {
            jobs: Arc::new(Semaphore::new(MOST_JOBS)),
            threads: Arc::new(Semaphore::new(threads)),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let job = self
            .jobs
            .clone()
            .try_acquire_owned()
            .map_err(|_| Refusal::Busy)?;
        let thread = self
            .threads
            .clone()
            .acquire_owned()
            .await
            .map_err(|_| Refusal::Busy)?;
        let done = tokio::task::spawn_blocking(move || {
            // The permits go with the work, which runs on even if its request is dropped.
            let _permits = (job, thread);
            work()
        });
        done.await.unwrap_or(Err(Error::Panic))
    }
}
