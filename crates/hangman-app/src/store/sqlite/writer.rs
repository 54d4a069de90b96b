//! Group commit: all the writes that are waiting share one transaction, and so one `fsync`.

use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::lock;
use super::log::Log;
use super::statements::run;
use crate::store::{Error, Result, Write};

const LARGEST_BATCH: usize = 512;

type Job = (Write, oneshot::Sender<Result<()>>);

/// The queue and the thread that serves it, until this is dropped.
pub struct Writer(Option<(mpsc::Sender<Job>, JoinHandle<()>)>);

impl Writer {
    pub fn new(connection: Arc<Mutex<Connection>>) -> Self {
        let (queue, jobs) = mpsc::channel();
        Self(Some((
            queue,
            std::thread::spawn(move || serve(&connection, &jobs)),
        )))
    }

    pub async fn commit(&self, write: Write) -> Result<()> {
        let (reply, outcome) = oneshot::channel();
        if let Some((queue, _)) = &self.0 {
            _ = queue.send((write, reply));
        }
        outcome
            .await
            .map_err(|_| Error::Unavailable("the database writer has stopped".into()))?
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((queue, thread)) = self.0.take() {
            drop(queue);
            _ = thread.join();
        }
    }
}

fn serve(connection: &Mutex<Connection>, jobs: &mpsc::Receiver<Job>) {
    let mut log = Log::default();
    loop {
        match jobs.recv_timeout(log.time_to_fold()) {
            Ok(first) => {
                let (writes, replies): (Vec<_>, Vec<_>) = std::iter::once(first)
                    .chain(jobs.try_iter())
                    .take(LARGEST_BATCH)
                    .unzip();
                let outcomes = commit_each(&lock(connection), &writes);
                for (reply, outcome) in replies.into_iter().zip(outcomes) {
                    _ = reply.send(outcome);
                }
                log.note_commit(&writes);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return log.close(&lock(connection)),
        }
        log.fold_if_due(&lock(connection));
    }
}

/// Commits the writes in one transaction. If that fails, each gets a transaction of its own.
fn commit_each(connection: &Connection, writes: &[Write]) -> Vec<Result<()>> {
    if let Err(error) = execute(connection, "BEGIN IMMEDIATE") {
        return vec![Err(error); writes.len()];
    }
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
    let outcomes = if let [write] = writes {
        vec![Ok(run(connection, write)?)]
    } else {
        let outcomes = writes
            .iter()
            .map(|write| match run_apart(connection, write) {
                Err(error) if !matches!(error, Error::Conflict) => Err(error),
                outcome => Ok(outcome),
            });
        outcomes.collect::<Result<_>>()?
    };
    execute(connection, "COMMIT")?;
    Ok(outcomes)
}

/// As `run`, but a conflict undoes this write and leaves the others of its transaction.
fn run_apart(connection: &Connection, write: &Write) -> Result<()> {
    // A lone statement is all or nothing by itself.
    if write.statements.len() == 1 {
        return run(connection, write);
    }
    execute(connection, "SAVEPOINT write")?;
    let outcome = run(connection, write);
    if let Err(Error::Conflict) = outcome {
        execute(connection, "ROLLBACK TO write")?;
    } else {
        outcome.clone()?;
    }
    execute(connection, "RELEASE write")?;
    outcome
}

fn execute(connection: &Connection, sql: &str) -> Result<()> {
    connection.prepare_cached(sql)?.execute([])?;
    Ok(())
}
