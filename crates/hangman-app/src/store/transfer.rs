//! Copies an SQLite database into an empty PostgreSQL one.

use std::path::Path;
use std::pin::pin;

use tokio_postgres::Transaction;
use tokio_postgres::binary_copy::BinaryCopyInWriter;

use super::tables::TABLES;
use super::{Error, Result, postgres, sqlite};

const COUNTERS: [(&str, &str); 4] = [
    ("games", "SELECT MAX(id) FROM games"),
    ("results", "SELECT MAX(id) FROM results"),
    ("runs", "SELECT MAX(id) FROM runs"),
    (
        "seats",
        "SELECT MAX(seq) FROM sqlite_sequence WHERE name = 'seats'",
    ),
];

/// Copies one moment of the file in one transaction, and gives each table's rows as counted on
/// both sides. `progress` hears the rows copied and their total.
pub async fn transfer(
    file: &Path,
    url: &str,
    now: jiff::Timestamp,
    progress: impl Fn(u64, u64),
) -> Result<Vec<(&'static str, u64)>> {
    // Opening it for writing brings it to this release's format.
    let mut source = sqlite::open_for_writing(Some(file), now)?;
    // What a running server wrote from now on would stay behind.
    sqlite::lock_out_others(&source)?;
    let source = source.transaction()?;
    let count = |table| {
        Ok((
            table,
            source
                .query_row(&format!("SELECT COUNT(*) FROM {table}"), [], |row| {
                    row.get::<_, i64>(0)
                })?
                .unsigned_abs(),
        ))
    };
    let counts: Vec<(&str, u64)> = TABLES.into_iter().map(count).collect::<Result<_>>()?;
    let total = counts.iter().map(|(_, rows)| rows).sum();

    let mut client = postgres::connect_and_migrate(url).await?;
    let target = client.transaction().await?;
    target
        .batch_execute(&format!("LOCK {} IN EXCLUSIVE MODE", TABLES.join(", ")))
        .await?;
    for table in TABLES {
        if rows_in(&target, table).await? > 0 {
            return Err(Error::Foreign(format!(
                "the PostgreSQL database is not empty: it has {table}"
            )));
        }
    }
    let mut copied = 0;
    for &(table, rows) in &counts {
        copy_table(&source, &target, table, || {
            copied += 1;
            progress(copied, total);
        })
        .await?;
        let arrived = rows_in(&target, table).await?;
        if arrived != rows {
            return Err(Error::Rejected(format!(
                "{arrived} of {rows} {table} arrived, so nothing was kept"
            )));
        }
    }
    for (table, sql) in COUNTERS {
        let last: Option<i64> = source.query_row(sql, [], |row| row.get(0))?;
        target
            .execute(
                "SELECT setval(pg_get_serial_sequence($1, 'id'), $2)",
                &[&table, &last],
            )
            .await?;
    }
    target.commit().await?;
    Ok(counts)
}

async fn copy_table(
    source: &rusqlite::Connection,
    target: &Transaction<'_>,
    table: &str,
    mut step: impl FnMut(),
) -> Result<()> {
    let mut select = source.prepare(&format!("SELECT * FROM {table}"))?;
    let columns = select.column_names().collect::<Vec<_>>().join(", ");
    let described = target
        .prepare(&format!("SELECT {columns} FROM {table}"))
        .await?;
    let types: Vec<_> = described
        .columns()
        .iter()
        .map(|column| column.type_().clone())
        .collect();
    let sink = target
        .copy_in(&format!("COPY {table} ({columns}) FROM STDIN BINARY"))
        .await?;
    let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
    let values = |row: &rusqlite::Row| {
        let columns = (0..types.len()).map(|column| sqlite::value(row, column));
        columns.collect::<rusqlite::Result<Vec<_>>>()
    };
    for row in select.query_map([], values)? {
        writer.as_mut().write_raw(row?).await?;
        step();
    }
    writer.finish().await?;
    Ok(())
}

async fn rows_in(target: &Transaction<'_>, table: &str) -> Result<u64> {
    Ok(target
        .query_one(&format!("SELECT COUNT(*) FROM {table}"), &[])
        .await?
        .try_get::<_, i64>(0)?
        .unsigned_abs())
}
