//! Who has made what, for whoever runs the program.

use std::collections::HashMap;

use super::{PlayerId, Result, Row, Store, params};

/// A player, and what they own.
pub struct Holdings {
    pub id: PlayerId,
    pub name: Option<String>,
    /// Their names, oldest first.
    pub classes: Vec<String>,
    pub lists: usize,
    pub newest_list: Option<String>,
    /// Without parties and challenges, which anyone's phone starts.
    pub rooms: usize,
}

impl Store {
    /// Of each player who has a name or any of those things, oldest first.
    pub async fn holdings(&self) -> Result<Vec<Holdings>> {
        let sql = "SELECT owner_id, name FROM classes ORDER BY created_at, id";
        let read = |mut row: Row| Ok((row.take("classes.owner_id")?, row.take("classes.name")?));
        let mut classes: HashMap<PlayerId, Vec<String>> = HashMap::new();
        for (owner, name) in self.list(sql, params![], read).await? {
            classes.entry(owner).or_default().push(name);
        }
        let sql = "SELECT id, name,
                       (SELECT COUNT(*) FROM lists WHERE owner_id = players.id AND is_retired = 0) AS lists,
                       (SELECT title FROM lists WHERE owner_id = players.id AND is_retired = 0 ORDER BY created_at DESC LIMIT 1) AS title,
                       (SELECT COUNT(*) FROM rooms WHERE owner_id = players.id AND is_challenge = 0 AND mode <> 'party') AS rooms
                   FROM players WHERE id IN (
                       SELECT id FROM players WHERE name_key IS NOT NULL UNION SELECT owner_id FROM lists
                       UNION SELECT owner_id FROM classes
                       UNION SELECT owner_id FROM rooms WHERE owner_id IS NOT NULL AND is_challenge = 0 AND mode <> 'party'
                   ) ORDER BY created_at, id";
        let read = |mut row: Row| {
            let id = row.take("players.id")?;
            Ok(Holdings {
                id,
                name: row.take("players.name")?,
                classes: classes.get(&id).cloned().unwrap_or_default(),
                lists: row.take("players.lists")?,
                newest_list: row.take("lists.title")?,
                rooms: row.take("players.rooms")?,
            })
        };
        self.list(sql, params![], read).await
    }
}
