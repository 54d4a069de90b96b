//! Deletes what is old and belongs to no named player and no class. No saved list is ever old.

use jiff::Timestamp;

use super::{Error, Result, Store, Write, params};

#[derive(Clone, Copy, Debug)]
pub struct Pruned {
    pub games: usize,
    pub rooms: usize,
    /// The files that lists were read from. The lists themselves stay.
    pub uploads: usize,
    pub visitors: usize,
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
const SOURCES: Old = old!("sources", "list_id", "5", "saved_at < ?1");
/// It holds for the same visitors before and after the rest is pruned, so that they can be counted.
const VISITORS: Old = old!("players", "id", "200",
    "name IS NULL AND token_hash IS NOT NULL AND created_at < ?1
     AND NOT EXISTS (SELECT 1 FROM games WHERE player_id = players.id AND played_at >= ?1)
     AND NOT EXISTS (SELECT 1 FROM runs WHERE player_id = players.id AND played_at >= ?1)
     AND NOT EXISTS (SELECT 1 FROM rooms WHERE owner_id = players.id AND (played_at >= ?1 OR deadline >= ?1))
     AND NOT EXISTS (SELECT 1 FROM lists WHERE owner_id = players.id)
     AND NOT EXISTS (SELECT 1 FROM classes WHERE owner_id = players.id)
     AND role = 0 AND NOT EXISTS (SELECT 1 FROM colleagues WHERE player_id = players.id)
     AND NOT EXISTS (SELECT 1 FROM attempts WHERE player_id = players.id)
     AND id NOT IN (SELECT player_id FROM runs WHERE points IS NOT NULL AND is_listed = 1
                    ORDER BY points DESC, played_at, id LIMIT 5)");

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
            uploads: count(SOURCES).await?,
            visitors: count(VISITORS).await?,
        })
    }

    pub async fn prune(&self, before: Timestamp) -> Result<()> {
        for old in [GAMES, ROOMS, SOURCES, VISITORS] {
            loop {
                match self
                    .commit(
                        Write::default()
                            .must(old.delete_some, params![before])
                            .erasing(),
                    )
                    .await
                {
                    Err(Error::Conflict) => break,
                    step => step?,
                }
            }
        }
        Ok(())
    }

    pub async fn give_space_back(&self) -> Result<()> {
        self.backend.give_space_back().await
    }
}
