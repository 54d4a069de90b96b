//! Runs the store's statements on one connection.

use std::sync::Arc;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, params_from_iter};

use crate::store::{Error, Result, Row, Value, Write};

pub fn query(connection: &Connection, sql: &str, params: &[Value]) -> Result<Vec<Row>> {
    let mut statement = connection.prepare_cached(sql)?;
    let names: Arc<[_]> = statement.column_names().map(Box::from).collect();
    let rows = statement.query_map(params_from_iter(params), |row| {
        let values = (0..names.len()).map(|column| value(row, column).ok());
        Ok(Row::new(names.clone(), values.collect()))
    })?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

pub fn value(row: &rusqlite::Row<'_>, column: usize) -> rusqlite::Result<Value> {
    Ok(match row.get_ref(column)? {
        ValueRef::Text(_) => Value::Text(row.get(column)?),
        ValueRef::Blob(_) => Value::Blob(row.get(column)?),
        _ => Value::Int(row.get(column)?),
    })
}

/// A guard that changes no row is a conflict. The caller undoes what ran before it.
pub fn run(connection: &Connection, write: &Write) -> Result<()> {
    for statement in &write.statements {
        let mut prepared = connection.prepare_cached(statement.sql.text)?;
        if prepared.execute(params_from_iter(&statement.params))? == 0 && statement.is_guard {
            return Err(Error::Conflict);
        }
    }
    Ok(())
}
