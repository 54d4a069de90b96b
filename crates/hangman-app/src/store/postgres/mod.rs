//! The database that several nodes share.

mod batch;
mod connect;
mod listen;
mod migrate;
mod pool;
mod timeout;

use std::sync::Arc;

use batch::Batcher;
use connect::Target;
pub use connect::describe;
pub use migrate::{connect_and_migrate, has_tables};
use pool::Pool;

use super::{Backend, Error, Result, Row, Signals, Sql, Value, Write};

pub struct Postgres {
    target: Target,
    pool: Pool,
    batcher: Batcher,
}

impl Postgres {
    pub async fn open(url: &str) -> Result<Self> {
        connect_and_migrate(url).await?;
        let target = Target::parse(url)?;
        let pool = Pool::new(&target)?;
        Ok(Self {
            batcher: Batcher::new(pool.clone()),
            target,
            pool,
        })
    }
}

#[async_trait::async_trait]
impl Backend for Postgres {
    async fn find(&self, sql: Sql, params: Vec<Value>) -> Result<Option<Row>> {
        match sql.batched {
            Some(batched) => self.batcher.call(batched, params).await,
            None => Ok(self.list(sql.text, params).await?.pop()),
        }
    }

    async fn list(&self, sql: &'static str, params: Vec<Value>) -> Result<Vec<Row>> {
        self.pool
            .query(sql, params.iter().map(pool::Param::One).collect())
            .await
    }

    async fn commit(&self, mut write: Write) -> Result<()> {
        if let ([statement], None) = (&mut write.statements[..], write.room)
            && let Some(batched) = statement.sql.batched
        {
            let changed = self
                .batcher
                .call(batched, std::mem::take(&mut statement.params))
                .await?;
            return changed.map(drop).ok_or(Error::Conflict);
        }
        self.pool.commit(write).await
    }

    async fn give_space_back(&self) -> Result<()> {
        // `VACUUM FULL` would lock each table against a running server.
        Ok(migrate::connect(&self.target)
            .await?
            .batch_execute("VACUUM")
            .await?)
    }

    fn listen(&self, signals: Arc<Signals>) {
        tokio::spawn(listen::forward_changes(self.target.clone(), signals));
    }
}

impl From<tokio_postgres::Error> for Error {
    fn from(error: tokio_postgres::Error) -> Self {
        use tokio_postgres::error::{Severity, SqlState};
        const CONFLICTS: [SqlState; 3] = [
            SqlState::UNIQUE_VIOLATION,
            SqlState::FOREIGN_KEY_VIOLATION,
            SqlState::T_R_DEADLOCK_DETECTED,
        ];
        match error.as_db_error() {
            Some(cause) if CONFLICTS.contains(cause.code()) => Self::Conflict,
            // Trying each call of a batch again would only take as long again.
            Some(cause) if *cause.code() == SqlState::QUERY_CANCELED => {
                Self::Unavailable(cause.message().into())
            }
            // The message alone: the detail can quote a row, and so an answer.
            Some(cause) if cause.parsed_severity() == Some(Severity::Error) => {
                Self::Rejected(cause.message().into())
            }
            Some(cause) => Self::Unavailable(cause.message().into()),
            None => Self::Unavailable(format!("{:#}", anyhow::Error::new(error))),
        }
    }
}
