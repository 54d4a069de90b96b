use tokio_postgres::Client;

use super::connect::Target;
use super::timeout::with_timeout;
use crate::store::{Error, Result};

/// Released migrations never change. The table `hangman_format` counts those that have run.
const MIGRATIONS: [&str; 5] = [
    include_str!("../../../migrations/postgres/0001.sql"),
    include_str!("../../../migrations/postgres/0002.sql"),
    include_str!("../../../migrations/postgres/0003.sql"),
    include_str!("../../../migrations/postgres/0004.sql"),
    include_str!("../../../migrations/postgres/0005.sql"),
];
/// "Hang" in ASCII.
const LOCK: i64 = 0x4861_6e67;

/// Of nodes that start together one migrates, and the others wait for it.
pub async fn connect_and_migrate(url: &str) -> Result<Client> {
    let Target { config, tls } = Target::parse(url)?;
    let (mut client, connection) = with_timeout(async { Ok(config.connect(tls).await?) }).await?;
    tokio::spawn(connection);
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
    let done = usize::try_from(version).unwrap_or(usize::MAX);
    let missing = MIGRATIONS
        .get(done..)
        .ok_or_else(|| Error::too_new(done, MIGRATIONS.len()))?;
    for (migration, version) in missing.iter().zip(version + 1..) {
        transaction.batch_execute(migration).await?;
        transaction
            .execute("INSERT INTO hangman_format VALUES ($1)", &[&version])
            .await?;
    }
    transaction.commit().await?;
    Ok(client)
}
