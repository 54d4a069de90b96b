//! Deletes what is old and belongs to no named player and no class. No saved list is ever old.

use jiff::Timestamp;

use super::{Error, Result, Store, Write, params};

#[derive(Clone, Copy, Debug)]
pub struct Pruned {
    pub games: usize,
    pub rooms: usize,
    /// The files that lists were read from. The lists themselves stay.
    pub uploads: usize,
}

/// How to count a table's old rows, and how to delete a few. Small steps keep a server running.
struct Old {
    count: &'static str,
    delete_some: &'static str,
}

macro_rules! old {
    ($table:literal, $key:literal, $step:literal, $condition:literal) => {
        Old {
            count: concat!(
                "SELECT COUNT(*) AS count FROM ",
                $table,
                " WHERE ",
                $condition
            ),
            delete_some: concat!(
                "DELETE FROM ",
                $table,
                " WHERE ",
                $condition,
                " AND ",
                $key,
                " IN ",
                "(SELECT ",
                $key,
                " FROM ",
                $table,
                " WHERE ",
                $condition,
                " LIMIT ",
                $step,
                ")"
            ),
        }
    };
}

const GAMES: Old = old!(
    "games",
    "id",
    "2000",
    "played_at < ?1 AND access <> 3
     AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = player_id AND name IS NOT NULL)"
);
const ROOMS: Old = old!(
    "rooms",
    "id",
    "20",
    "played_at < ?1 AND (deadline IS NULL OR deadline < ?1) AND class_id IS NULL"
);
const UPLOADS: Old = old!("uploads", "player_id", "20", "uploaded_at < ?1");
const SOURCES: Old = old!("sources", "list_id", "5", "saved_at < ?1");
const LINKS: Old = old!("links", "token_hash", "2000", "expires_at < ?1");

impl Store {
    pub async fn prunable(&self, before: Timestamp) -> Result<Pruned> {
        let count = async |old: Old| {
            let read = |mut row: super::Row| row.take::<usize>("count");
            let counts = self.list(old.count, params![before], read).await?;
            Ok::<usize, Error>(counts.into_iter().sum())
        };
        Ok(Pruned {
            games: count(GAMES).await?,
            rooms: count(ROOMS).await?,
            uploads: count(UPLOADS).await? + count(SOURCES).await?,
        })
    }

    pub async fn prune(&self, before: Timestamp, now: Timestamp) -> Result<()> {
        for (old, before) in [
            (GAMES, before),
            (ROOMS, before),
            (UPLOADS, before),
            (SOURCES, before),
            (LINKS, now),
        ] {
            loop {
                match self
                    .commit(Write::default().must(old.delete_some, params![before]))
                    .await
                {
                    Err(Error::Conflict) => break,
                    step => step?,
                }
            }
        }
        Ok(())
    }
}
