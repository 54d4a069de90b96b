//! Runs statements on pooled connections, within a time limit.

use std::time::Duration;

use bytes::BytesMut;
use deadpool_postgres::{Manager, Object, PoolError};
use futures_util::future::try_join_all;
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};

use super::connect::Target;
use super::listen::CHANNEL;
use crate::store::value::damaged;
use crate::store::{Error, Result, Row, Value, Write};

const CONNECTIONS: usize = 12;
/// After this long the database counts as away.
pub const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Clone)]
pub struct Pool(deadpool_postgres::Pool);

#[derive(Debug)]
pub enum Param<'a> {
    One(&'a Value),
    /// An array of values of one type. It is never empty.
    Many(Vec<&'a Value>),
}

/// Closes its connection unless the work came to an end, since it may be amid a transaction.
struct Lease(Option<Object>);

impl Drop for Lease {
    fn drop(&mut self) {
        drop(self.0.take().map(Object::take));
    }
}

impl Pool {
    pub fn new(target: &Target) -> Result<Self> {
        let manager = Manager::new(target.config.clone(), target.tls.clone());
        let pool = deadpool_postgres::Pool::builder(manager)
            .max_size(CONNECTIONS)
            .build();
        pool.map(Self)
            .map_err(|error| Error::Unavailable(error.to_string()))
    }

    pub async fn query(&self, sql: &'static str, params: Vec<Param<'_>>) -> Result<Vec<Row>> {
        in_time(async {
            let mut lease = Lease(None);
            let client = lease.0.insert(self.connection().await?);
            let statement = prepare(client, sql, &params).await?;
            let params: Vec<&(dyn ToSql + Sync)> = params.iter().map(|param| param as _).collect();
            let rows = client.query(&statement, &params).await;
            drop(lease.0.take());
            rows?.iter().map(read_row).collect()
        })
        .await
    }

    pub async fn commit(&self, write: Write) -> Result<()> {
        in_time(async {
            let mut lease = Lease(None);
            let client = lease.0.insert(self.connection().await?);
            let outcome = apply(client, &write).await;
            let end = match (&outcome, write.room) {
                (Ok(()), Some(room)) => format!("NOTIFY {CHANNEL}, '{room}'; COMMIT"),
                (Ok(()), None) => "COMMIT".to_owned(),
                (Err(_), _) => "ROLLBACK".to_owned(),
            };
            client.batch_execute(&end).await?;
            drop(lease.0.take());
            outcome
        })
        .await
    }

    async fn connection(&self) -> Result<Object> {
        self.0.get().await.map_err(|error| match error {
            PoolError::Backend(cause) => cause.into(),
            other => Error::Unavailable(other.to_string()),
        })
    }
}

pub async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(PATIENCE, work)
        .await
        .map_err(|_| Error::Unavailable("the database does not answer".into()))?
}

/// Opens a transaction, and sends it all its statements without waiting in between.
async fn apply(client: &Object, write: &Write) -> Result<()> {
    let mut prepared = Vec::new();
    for statement in &write.statements {
        let params: Vec<Param> = statement.params.iter().map(Param::One).collect();
        prepared.push((
            prepare(client, statement.sql.text, &params).await?,
            statement,
        ));
    }
    client.batch_execute("BEGIN").await?;
    // A statement is sent when it is first polled, and `try_join_all` keeps their order only for a few.
    for group in prepared.chunks(16) {
        let changes = group
            .iter()
            .map(|(prepared, statement)| client.execute_raw(prepared, &statement.params));
        let changes = try_join_all(changes).await?;
        if group
            .iter()
            .zip(changes)
            .any(|((_, statement), changed)| statement.is_guard && changed == 0)
        {
            return Err(Error::Conflict);
        }
    }
    Ok(())
}

async fn prepare(
    client: &Object,
    sql: &str,
    params: &[Param<'_>],
) -> Result<tokio_postgres::Statement> {
    let types = params.iter().map(|param| match param {
        Param::One(Value::Int(_)) => Type::INT8,
        Param::One(Value::Text(_)) => Type::TEXT,
        Param::One(Value::Blob(_)) => Type::BYTEA,
        Param::Many(values) => match values[0] {
            Value::Int(_) => Type::INT8_ARRAY,
            Value::Text(_) => Type::TEXT_ARRAY,
            Value::Blob(_) => Type::BYTEA_ARRAY,
        },
    });
    Ok(client
        .prepare_typed_cached(&sql.replace('?', "$"), &types.collect::<Vec<_>>())
        .await?)
}

fn read_row(row: &tokio_postgres::Row) -> Result<Row> {
    let values = row.columns().iter().enumerate().map(|(index, column)| {
        Ok(match *column.type_() {
            Type::INT8 => Value::Int(row.try_get(index)?),
            Type::INT4 => row.try_get::<_, Option<i32>>(index)?.into(),
            Type::TEXT => Value::Text(row.try_get(index)?),
            Type::BYTEA => Value::Blob(row.try_get(index)?),
            _ => return Err(damaged()),
        })
    });
    values.collect::<Result<_>>().map(Row::new)
}

type Encoded = std::result::Result<IsNull, Box<dyn std::error::Error + Sync + Send>>;

impl ToSql for Value {
    fn to_sql(&self, kind: &Type, out: &mut BytesMut) -> Encoded {
        match self {
            Self::Int(number) => number.to_sql(kind, out),
            Self::Text(text) => text.to_sql(kind, out),
            Self::Blob(bytes) => bytes.to_sql(kind, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

impl ToSql for Param<'_> {
    fn to_sql(&self, kind: &Type, out: &mut BytesMut) -> Encoded {
        match self {
            Self::One(value) => value.to_sql(kind, out),
            Self::Many(values) => values.to_sql(kind, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}
