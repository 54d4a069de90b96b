//! All that a database must do for the store.

use std::sync::Arc;

use super::error::Result;
use super::ids::{PlayerId, RoomId};
use super::row::Row;
use super::signals::Signals;
use super::value::Value;
use crate::limits::allowance::Bulk;

#[async_trait::async_trait]
pub trait Backend: Send + Sync {
    /// At most one row, found through an index.
    async fn find(&self, sql: Sql, params: Vec<Value>) -> Result<Option<Row>>;

    /// Any number of rows, without holding up other tasks.
    async fn list(&self, sql: &'static str, params: Vec<Value>) -> Result<Vec<Row>>;

    /// A few hundred rows at most, found through an index.
    async fn list_few(&self, sql: &'static str, params: Vec<Value>) -> Result<Vec<Row>> {
        self.list(sql, params).await
    }

    /// Applies all of a write or none of it, and returns once it is durable.
    /// A failed guard or a broken constraint is [`Error::Conflict`](super::Error::Conflict).
    async fn commit(&self, write: Write) -> Result<()>;

    /// Lets go of the room that deleted rows took.
    async fn give_space_back(&self) -> Result<()>;

    /// Passes on the room changes of other nodes, if the database can tell of them.
    fn listen(&self, _signals: Arc<Signals>) {}
}

/// SQL that both databases accept, with parameters `?1`, `?2` and so on.
#[derive(Clone, Copy, Debug)]
pub struct Sql {
    pub text: &'static str,
    /// PostgreSQL's form for many calls at once. Each parameter is an array, and the column `n`
    /// of each row that it returns numbers the call, from 1.
    pub batched: Option<&'static str>,
}

impl From<&'static str> for Sql {
    fn from(text: &'static str) -> Self {
        Self {
            text,
            batched: None,
        }
    }
}

pub struct Statement {
    pub sql: Sql,
    pub params: Vec<Value>,
    /// Whether the write is a conflict unless this changes a row.
    pub is_guard: bool,
}

/// One transaction.
#[derive(Default)]
pub struct Write {
    pub statements: Vec<Statement>,
    /// The room whose watchers to wake afterwards.
    pub room: Option<RoomId>,
    /// What it counts as, against the allowance of its request.
    pub bulk: Option<Bulk>,
    /// It deletes or replaces what someone may not want kept, so no log may keep that either.
    pub erases: bool,
}

impl Write {
    pub fn to_room(room: RoomId) -> Self {
        Self {
            room: Some(room),
            ..Self::default()
        }
    }

    /// Begins by locking a player's row, so that what they own can be counted. It is a conflict if
    /// they have been erased.
    pub fn locking(player: PlayerId) -> Self {
        Self::default().must(
            "UPDATE players SET wins = wins WHERE id = ?1",
            vec![player.into()],
        )
    }

    /// Adds a statement that must change a row.
    pub fn must(self, sql: impl Into<Sql>, params: Vec<Value>) -> Self {
        self.with(Statement {
            sql: sql.into(),
            params,
            is_guard: true,
        })
    }

    /// Adds a statement that may change nothing.
    pub fn may(self, sql: &'static str, params: Vec<Value>) -> Self {
        self.with(Statement {
            sql: sql.into(),
            params,
            is_guard: false,
        })
    }

    pub fn in_bulk(self, kind: Option<Bulk>) -> Self {
        Self { bulk: kind, ..self }
    }

    pub fn erasing(self) -> Self {
        Self {
            erases: true,
            ..self
        }
    }

    /// Roughly the bytes that it stores.
    pub fn size(&self) -> usize {
        self.statements
            .iter()
            .flat_map(|statement| &statement.params)
            .map(Value::size)
            .sum()
    }

    fn with(mut self, statement: Statement) -> Self {
        self.statements.push(statement);
        self
    }
}
