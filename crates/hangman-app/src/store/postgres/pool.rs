//! Runs statements on pooled connections, within a time limit.

use std::sync::Arc;

use bytes::BytesMut;
use deadpool_postgres::{Hook, HookError, Manager, Object, PoolError};
use futures_util::future::try_join_all;
use tokio::runtime::Handle;
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};

use super::connect::Target;
use super::listen::CHANNEL;
use super::timeout::with_timeout;
use crate::store::{Error, Result, Row, Value, Write};

const CONNECTIONS: usize = 12;

#[derive(Clone)]
pub struct Pool(deadpool_postgres::Pool);

#[derive(Debug)]
pub enum Param<'a> {
    One(&'a Value),
    /// An array of values of one type. It is never empty.
    Many(Vec<&'a Value>),
}

/// They are no start-up options, which a pooler refuses. The guards of a `Write` rely on reading
/// what is committed. Every statement of ours is served by an index, but a plan made while a table
/// was still small would go on scanning it.
const SETTINGS: &str =
    "SET statement_timeout = '3500ms'; SET default_transaction_isolation = 'read committed';
                        SET enable_seqscan = off; SET jit = off";

/// A connection whose work may be dropped halfway, amid a statement or a transaction.
struct Lease(Option<Object>);

impl Drop for Lease {
    /// The server would run the statement on even if the connection closed. So it keeps its place in
    /// the pool until that has ended, and the node never has more than its number.
    fn drop(&mut self) {
        let (Some(client), Ok(runtime)) = (self.0.take(), Handle::try_current()) else {
            return;
        };
        runtime.spawn(async move {
            if with_timeout(async { Ok(client.batch_execute("ROLLBACK").await?) })
                .await
                .is_err()
            {
                drop(Object::take(client));
            }
        });
    }
}

impl Pool {
    pub fn new(target: &Target) -> Result<Self> {
        let manager = Manager::new(target.config.clone(), target.tls.clone());
        let set_up = Hook::async_fn(|client, _| {
            Box::pin(async {
                client
                    .batch_execute(SETTINGS)
                    .await
                    .map_err(HookError::Backend)
            })
        });
        let pool = deadpool_postgres::Pool::builder(manager)
            .post_create(set_up)
            .max_size(CONNECTIONS)
            .build();
        pool.map(Self)
            .map_err(|error| Error::Unavailable(error.to_string()))
    }

    pub async fn query(&self, sql: &'static str, params: Vec<Param<'_>>) -> Result<Vec<Row>> {
        with_timeout(async {
            let mut lease = Lease(None);
            let client = lease.0.insert(self.connection().await?);
            let statement = prepare(client, sql, &params).await?;
            let params: Vec<&(dyn ToSql + Sync)> = params.iter().map(|param| param as _).collect();
            let rows = client.query(&statement, &params).await;
            drop(lease.0.take());
            let names: Arc<[_]> = statement
                .columns()
                .iter()
                .map(|column| column.name().into())
                .collect();
            Ok(rows?
                .iter()
                .map(|row| Row::new(names.clone(), values(row)))
                .collect())
        })
        .await
    }

    pub async fn commit(&self, write: Write) -> Result<()> {
        with_timeout(async {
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
            PoolError::Backend(cause) | PoolError::PostCreateHook(HookError::Backend(cause)) => {
                cause.into()
            }
            other => Error::Unavailable(other.to_string()),
        })
    }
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

pub fn values(row: &tokio_postgres::Row) -> Vec<Option<Value>> {
    let value = |(index, column): (usize, &tokio_postgres::Column)| match *column.type_() {
        Type::INT8 => row.try_get(index).ok().map(Value::Int),
        Type::INT4 => row.try_get::<_, Option<i32>>(index).ok().map(Value::from),
        Type::TEXT => row.try_get(index).ok().map(Value::Text),
        Type::BYTEA => row.try_get(index).ok().map(Value::Blob),
        _ => None,
    };
    row.columns().iter().enumerate().map(value).collect()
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
