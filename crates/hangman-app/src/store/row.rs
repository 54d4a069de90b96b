//! A row of a query's result, read by column name.

use std::sync::Arc;

use super::error::{Error, Result};
use super::value::{FromValue, Value};

pub struct Row {
    /// Shared by all the rows of a result.
    names: Arc<[Box<str>]>,
    /// `None` is a value that has been taken, or is of no type that we store.
    values: Vec<Option<Value>>,
}

impl Row {
    pub fn new(names: Arc<[Box<str>]>, values: Vec<Option<Value>>) -> Self {
        Self { names, values }
    }

    pub fn size(&self) -> usize {
        self.values.iter().flatten().map(Value::size).sum()
    }

    /// Takes out the value of a `table.column`. The table is named only for the error.
    pub fn take<T: FromValue>(&mut self, column: &'static str) -> Result<T> {
        let name = column.split_once('.').map_or(column, |(_, name)| name);
        self.names
            .iter()
            .position(|known| **known == *name)
            .and_then(|index| self.values[index].take())
            .and_then(T::from_value)
            .ok_or(Error::Damaged(column))
    }
}
