//! Group commit: all the writes that are waiting share one transaction, and so one `fsync`.

use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;

use rusqlite::{Connection, params_from_iter};
use tokio::sync::oneshot;

use super::lock;
use crate::store::{Error, Result, Write};

const LARGEST_BATCH: usize = 512;

type Job = (Write, oneshot::Sender<Result<()>>);

/// Both are `None` only while it is dropped.
pub struct Writer {
    queue: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(connection: Arc<Mutex<Connection>>) -> Self {
        let (queue, jobs) = mpsc::channel::<Job>();
        let thread = std::thread::spawn(move || {
            while let Ok(first) = jobs.recv() {
                let (writes, replies): (Vec<_>, Vec<_>) = std::iter::once(first)
                    .chain(jobs.try_iter())
                    .take(LARGEST_BATCH)
                    .unzip();
                let outcomes = commit_each(&lock(&connection), &writes);
                for (reply, outcome) in replies.into_iter().zip(outcomes) {
                    _ = reply.send(outcome);
                }
            }
        });
        Self {
            queue: Some(queue),
            thread: Some(thread),
        }
    }

    pub async fn commit(&self, write: Write) -> Result<()> {
        let (reply, outcome) = oneshot::channel();
        if let Some(queue) = &self.queue {
            _ = queue.send((write, reply));
        }
        outcome
            .await
            .map_err(|_| Error::Unavailable("the database writer has stopped".into()))?
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Commits the writes together. If that fails, each gets a transaction of its own.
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
    let outcomes = writes.iter().map(|write| match apply(connection, write) {
        Err(error) if !matches!(error, Error::Conflict) => Err(error),
        outcome => Ok(outcome),
    });
    let outcomes = outcomes.collect::<Result<_>>()?;
    execute(connection, "COMMIT")?;
    Ok(outcomes)
}

fn apply(connection: &Connection, write: &Write) -> Result<()> {
    let run = || {
        write.statements.iter().try_for_each(|statement| {
            let changed = connection
                .prepare_cached(statement.sql.text)?
                .execute(params_from_iter(&statement.params))?;
            if statement.is_guard && changed == 0 {
                Err(Error::Conflict)
            } else {
                Ok(())
            }
        })
    };
    // A lone statement is all or nothing by itself.
    if write.statements.len() == 1 {
        return run();
    }
    execute(connection, "SAVEPOINT write")?;
    let outcome = run();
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
