use tokio_postgres::{Client, Transaction};

use super::connect::Target;
use super::pool::values;
use super::timeout::with_timeout;
use crate::store::conversions::Conversion;
use crate::store::migrations::MIGRATIONS;
use crate::store::tables::TABLES;
use crate::store::{Error, Result, Row};

/// "Hang" in ASCII.
const LOCK: i64 = 0x4861_6e67;

/// A connection of its own, for work that may take long.
pub async fn connect(target: &Target) -> Result<Client> {
    with_timeout(async {
        let (client, connection) = target.config.connect(target.tls.clone()).await?;
        tokio::spawn(connection);
        client
            .batch_execute(
                "SET statement_timeout = 0; SET default_transaction_isolation = 'read committed'",
            )
            .await?;
        Ok(client)
    })
    .await
    .map_err(|error| target.explain(error))
}

pub async fn has_tables(url: &str) -> Result<bool> {
    let client = connect(&Target::parse(url)?).await?;
    Ok(client
        .query_one("SELECT to_regclass('hangman_format') IS NOT NULL", &[])
        .await?
        .try_get(0)?)
}

/// Of nodes that start together one migrates, and the others wait for it.
pub async fn connect_and_migrate(url: &str) -> Result<Client> {
    let mut client = connect(&Target::parse(url)?).await?;
    let transaction = client.transaction().await?;
    transaction
        .execute("SELECT pg_advisory_xact_lock($1)", &[&LOCK])
        .await?;
    transaction
        .batch_execute("CREATE TABLE IF NOT EXISTS hangman_format (version INTEGER PRIMARY KEY)")
        .await?;
    let version: i32 = transaction
        .query_one("SELECT COALESCE(MAX(version), 0) FROM hangman_format", &[])
        .await?
        .try_get(0)?;
    if version == 0 {
        let taken = "SELECT name FROM unnest($1::text[]) AS name WHERE to_regclass(name) IS NOT NULL LIMIT 1";
        if let Some(row) = transaction.query_opt(taken, &[&&TABLES[..]]).await? {
            let table: &str = row.try_get(0)?;
            return Err(Error::Foreign(format!(
                "the database belongs to another program: it has a table {table}"
            )));
        }
    }
    let done = usize::try_from(version).unwrap_or(usize::MAX);
    let missing = MIGRATIONS
        .get(done..)
        .ok_or_else(|| Error::too_new(done, MIGRATIONS.len()))?;
    for (migration, version) in missing.iter().zip(version + 1..) {
        for conversion in migration.conversions() {
            convert(&transaction, conversion).await?;
        }
        transaction.batch_execute(migration.postgres).await?;
        transaction
            .execute("INSERT INTO hangman_format VALUES ($1)", &[&version])
            .await?;
    }
    transaction.commit().await?;
    Ok(client)
}

async fn convert(transaction: &Transaction<'_>, conversion: &Conversion) -> Result<()> {
    for row in transaction.query(conversion.select, &[]).await? {
        let names = row.columns().iter().map(|column| column.name().into());
        for statement in (conversion.convert)(Row::new(names.collect(), values(&row)))?.statements {
            let sql = statement.sql.text.replace('?', "$");
            transaction.execute_raw(&sql, statement.params).await?;
        }
    }
    Ok(())
}
