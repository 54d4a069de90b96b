//! Runs long work, such as reviews, evil games and imports, beside the threads that answer requests.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::error::{Error, Result};
use crate::refusal::Refusal;
use hangman_import as import;

/// The jobs that may run or wait at one time.
const MOST_JOBS: usize = 48;
/// For a job's wait and its work together.
const DEADLINE: Duration = Duration::from_secs(45);

pub struct Pool {
    jobs: Arc<Semaphore>,
    /// Counting the cores reads several files, which a terminal's start-up would notice.
    threads: LazyLock<Arc<Semaphore>>,
    /// An import can take a hundred megabytes, so one runs at a time, however many cores there are.
    imports: Arc<Semaphore>,
}

impl Pool {
    pub fn new() -> Self {
        Self {
            jobs: Arc::new(Semaphore::new(MOST_JOBS)),
            threads: LazyLock::new(|| Arc::new(Semaphore::new(half_the_cores()))),
            imports: Arc::new(Semaphore::new(1)),
        }
    }

    /// Work that has not begun by the deadline, or when its request is dropped, never does.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run_in_turn(&[&self.threads], work).await
    }

    /// As `run`, and the work is told when nobody waits for it any more.
    pub async fn import<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Fn() -> bool) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let token = CancellationToken::new();
        let _cancels_when_dropped = token.clone().drop_guard();
        let work = move || {
            tracing::debug!("import begun");
            let outcome = work(&|| token.is_cancelled());
            if let Err(Error::Refused(Refusal::Import(import::Error::Cancelled))) = outcome {
                tracing::debug!("import cancelled");
            }
            outcome
        };
        self.run_in_turn(&[&self.imports, &self.threads], work)
            .await
    }

    async fn run_in_turn<T: Send + 'static>(
        &self,
        queues: &[&Arc<Semaphore>],
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut permits = vec![
            self.jobs
                .clone()
                .try_acquire_owned()
                .map_err(|_| Refusal::Busy)?,
        ];
        let done = async {
            for &queue in queues {
                permits.extend(queue.clone().acquire_owned().await);
            }
            let running = tokio::task::spawn_blocking(move || {
                // The permits go with the work, which may go on after its request has been dropped.
                let _permits = permits;
                work()
            });
            running.await.unwrap_or(Err(Error::Panic))
        };
        tokio::time::timeout(DEADLINE, done)
            .await
            .unwrap_or(Err(Refusal::TookTooLong.into()))
    }
}

/// The others stay free for ordinary requests.
fn half_the_cores() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2))
}
