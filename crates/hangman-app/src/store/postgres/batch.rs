//! Runs all the waiting calls of one statement as a single statement over arrays.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use futures_util::future::join_all;
use tokio::sync::{mpsc, oneshot};

use super::pool::{Param, Pool};
use super::timeout::with_timeout;
use crate::store::{Error, Result, Row, Value};

const LARGEST_BATCH: usize = 256;

type Call = (Vec<Value>, oneshot::Sender<Result<Option<Row>>>);

pub struct Batcher {
    pool: Pool,
    queues: Mutex<HashMap<&'static str, mpsc::UnboundedSender<Call>>>,
}

impl Batcher {
    pub fn new(pool: Pool) -> Self {
        Self {
            pool,
            queues: Mutex::default(),
        }
    }

    /// The row that the statement returned for these parameters, if any.
    pub async fn call(&self, sql: &'static str, params: Vec<Value>) -> Result<Option<Row>> {
        let (reply, outcome) = oneshot::channel();
        let start = || {
            let (queue, calls) = mpsc::unbounded_channel();
            tokio::spawn(serve(self.pool.clone(), sql, calls));
            queue
        };
        _ = self
            .queues
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(sql)
            .or_insert_with(start)
            .send((params, reply));
        with_timeout(async {
            outcome
                .await
                .map_err(|_| Error::Unavailable("the database writer has stopped".into()))?
        })
        .await
    }
}

async fn serve(pool: Pool, sql: &'static str, mut queue: mpsc::UnboundedReceiver<Call>) {
    let mut calls = Vec::new();
    while queue.recv_many(&mut calls, LARGEST_BATCH).await > 0 {
        // A caller that has timed out was answered with an error, so its call is better not run.
        let (params, replies): (Vec<_>, Vec<_>) = calls
            .drain(..)
            .filter(|(_, reply)| !reply.is_closed())
            .unzip();
        for (reply, outcome) in replies.into_iter().zip(run_each(&pool, sql, &params).await) {
            _ = reply.send(outcome);
        }
    }
}

/// Runs the calls together. If the server refuses that, each runs alone, so that one fails no other.
async fn run_each(
    pool: &Pool,
    sql: &'static str,
    calls: &[Vec<Value>],
) -> Vec<Result<Option<Row>>> {
    match run(pool, sql, calls).await {
        Ok(rows) => rows.into_iter().map(Ok).collect(),
        Err(Error::Conflict | Error::Rejected(_)) if calls.len() > 1 => {
            join_all(
                calls
                    .chunks(1)
                    .map(async |call| Ok(run(pool, sql, call).await?.pop().flatten())),
            )
            .await
        }
        Err(error) => calls.iter().map(|_| Err(error.clone())).collect(),
    }
}

async fn run(pool: &Pool, sql: &'static str, calls: &[Vec<Value>]) -> Result<Vec<Option<Row>>> {
    let Some(first) = calls.first() else {
        return Ok(Vec::new());
    };
    let columns = (0..first.len())
        .map(|column| Param::Many(calls.iter().map(|call| &call[column]).collect()));
    let mut rows: Vec<Option<Row>> = calls.iter().map(|_| None).collect();
    for mut row in pool.query(sql, columns.collect()).await? {
        let call = row.take::<usize>("n")? - 1;
        rows[call] = Some(row);
    }
    Ok(rows)
}
