//! Group commit: all the writes that are waiting share one transaction, and so one `fsync`.

use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::{CachedStatement, Connection, params_from_iter};
use tokio::sync::oneshot;

use super::pace::Pace;
use super::{file, lock};
use crate::store::{Error, Result, Write};

const LARGEST_BATCH: usize = 512;
/// Erasures within this time share one emptying of the log.
const SCRUB_AFTER: Duration = Duration::from_millis(250);
const LAST_SCRUBS: usize = 4;
/// In bytes. A move is far smaller.
const SMALL_WRITE: usize = 4096;

type Job = (Write, oneshot::Sender<Result<()>>);

pub struct Writer {
    connection: Arc<Mutex<Connection>>,
    pace: Arc<Mutex<Pace>>,
    /// Started when it is first needed, which a terminal's first board need not wait for.
    thread: OnceLock<(mpsc::Sender<Job>, JoinHandle<()>)>,
}

impl Writer {
    pub fn new(connection: Arc<Mutex<Connection>>) -> Self {
        Self {
            connection,
            pace: Arc::default(),
            thread: OnceLock::new(),
        }
    }

    pub async fn commit(&self, write: Write) -> Result<()> {
        if let Some(outcome) = self.commit_in_place(&write) {
            return outcome;
        }
        let (reply, outcome) = oneshot::channel();
        _ = self.queue().send((write, reply));
        outcome
            .await
            .map_err(|_| Error::Unavailable("the database writer has stopped".into()))?
    }

    fn queue(&self) -> &mpsc::Sender<Job> {
        let (queue, _) = self.thread.get_or_init(|| {
            let (queue, jobs) = mpsc::channel();
            let (connection, pace) = (self.connection.clone(), self.pace.clone());
            (
                queue,
                std::thread::spawn(move || serve(&connection, &pace, &jobs)),
            )
        });
        queue
    }

    /// On an idle server, the hops to the writer's thread and back cost more than a small commit.
    /// Gives `None`, with nothing written, if the caller might have to wait for more than that.
    fn commit_in_place(&self, write: &Write) -> Option<Result<()>> {
        if !lock(&self.pace).is_idle() || write.erases || write.size() > SMALL_WRITE {
            return None;
        }
        let connection = self.connection.try_lock().ok()?;
        let began = Instant::now();
        file::waiting_at_most(&connection, Duration::ZERO, || {
            execute(&connection, "BEGIN IMMEDIATE")
        })
        .ok()?;
        let outcome = finish_each(&connection, std::slice::from_ref(write)).pop();
        lock(&self.pace).note_commit(began, 1);
        outcome
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((queue, thread)) = self.thread.take() {
            drop(queue);
            _ = thread.join();
        }
    }
}

fn serve(connection: &Mutex<Connection>, pace: &Mutex<Pace>, jobs: &mpsc::Receiver<Job>) {
    // When to empty the log, which still holds the old pages of something erased.
    let mut scrub_at: Option<Instant> = None;
    let scrub = || file::empty_log(&lock(connection)).unwrap_or(false);
    loop {
        let wait = scrub_at.map_or(Duration::MAX, |at| {
            at.saturating_duration_since(Instant::now())
        });
        match jobs.recv_timeout(wait) {
            Ok(first) => {
                let (writes, replies): (Vec<_>, Vec<_>) = std::iter::once(first)
                    .chain(jobs.try_iter())
                    .take(LARGEST_BATCH)
                    .unzip();
                let began = Instant::now();
                let outcomes = commit_each(&lock(connection), &writes);
                lock(pace).note_commit(began, writes.len());
                for (reply, outcome) in replies.into_iter().zip(outcomes) {
                    _ = reply.send(outcome);
                }
                if lock(pace).is_fold_due() {
                    _ = file::fold_log(&lock(connection));
                    lock(pace).note_fold();
                }
                if writes.iter().any(|write| write.erases) {
                    scrub_at.get_or_insert(Instant::now() + SCRUB_AFTER);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if scrub_at.is_some_and(|at| at <= Instant::now()) {
            scrub_at = (!scrub()).then(|| Instant::now() + SCRUB_AFTER);
        }
    }
    // A server may have the file open too, and then closing it leaves the log as it is.
    if scrub_at.is_some() {
        _ = (0..LAST_SCRUBS).any(|_| scrub());
    }
}

fn commit_each(connection: &Connection, writes: &[Write]) -> Vec<Result<()>> {
    if let Err(error) = execute(connection, "BEGIN IMMEDIATE") {
        return vec![Err(error); writes.len()];
    }
    finish_each(connection, writes)
}

/// Commits the writes in the open transaction. If that fails, each gets a transaction of its own.
fn finish_each(connection: &Connection, writes: &[Write]) -> Vec<Result<()>> {
    finish(connection, writes).unwrap_or_else(|error| {
        _ = execute(connection, "ROLLBACK");
        match writes {
            [_] => vec![Err(error)],
            _ => writes
                .chunks(1)
                .flat_map(|write| commit_each(connection, write))
                .collect(),
        }
    })
}

/// A conflict fails only its own write. Any other error may have ended the transaction, so it fails all.
fn finish(connection: &Connection, writes: &[Write]) -> Result<Vec<Result<()>>> {
    let mut runner = Runner {
        connection,
        last: None,
    };
    let outcomes = if let [write] = writes {
        vec![Ok(runner.run(write)?)]
    } else {
        let outcomes = writes.iter().map(|write| match runner.apply(write) {
            Err(error) if !matches!(error, Error::Conflict) => Err(error),
            outcome => Ok(outcome),
        });
        outcomes.collect::<Result<_>>()?
    };
    execute(connection, "COMMIT")?;
    Ok(outcomes)
}

/// Runs the writes of one transaction.
struct Runner<'a> {
    connection: &'a Connection,
    /// Most writes have the SQL of the one before, and are spared a search of the cache.
    last: Option<(&'static str, CachedStatement<'a>)>,
}

impl Runner<'_> {
    fn run(&mut self, write: &Write) -> Result<()> {
        for statement in &write.statements {
            let sql = statement.sql.text;
            let (_, prepared) = match &mut self.last {
                Some(last) if last.0 == sql => last,
                other => other.insert((sql, self.connection.prepare_cached(sql)?)),
            };
            let changed = prepared.execute(params_from_iter(&statement.params))?;
            if statement.is_guard && changed == 0 {
                return Err(Error::Conflict);
            }
        }
        Ok(())
    }

    /// As `run`, but a conflict undoes this write and leaves the others of its transaction.
    fn apply(&mut self, write: &Write) -> Result<()> {
        // A lone statement is all or nothing by itself.
        if write.statements.len() == 1 {
            return self.run(write);
        }
        execute(self.connection, "SAVEPOINT write")?;
        let outcome = self.run(write);
        if let Err(Error::Conflict) = outcome {
            execute(self.connection, "ROLLBACK TO write")?;
        } else {
            outcome.clone()?;
        }
        execute(self.connection, "RELEASE write")?;
        outcome
    }
}

fn execute(connection: &Connection, sql: &str) -> Result<()> {
    connection.prepare_cached(sql)?.execute([])?;
    Ok(())
}
