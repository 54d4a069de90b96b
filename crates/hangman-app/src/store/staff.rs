//! Who teaches on this server, and who runs it.

use jiff::Timestamp;

use super::{PlayerId, Purpose, Result, Row, Store, Write, params};
use crate::values::secret::Hash;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Player,
    Teacher,
    Administrator,
}

pub struct Teacher {
    pub id: PlayerId,
    pub name: Option<String>,
    pub role: Role,
}

/// What an administrator sees of a class.
pub struct ClassOverview {
    pub code: String,
    pub name: String,
    pub owner: PlayerId,
    pub pupils: usize,
    pub is_archived: bool,
}

impl Store {
    /// Whoever has a class is a teacher.
    pub async fn role(&self, player: PlayerId) -> Result<Role> {
        let sql = "SELECT id, name, role FROM players WHERE id = ?1 AND (role > 0
                   OR EXISTS (SELECT 1 FROM classes WHERE owner_id = ?1) OR EXISTS (SELECT 1 FROM colleagues WHERE player_id = ?1))";
        let teacher = self.find_one(sql, params![player], read_teacher).await?;
        Ok(teacher.map_or(Role::Player, |teacher| teacher.role))
    }

    /// Oldest first.
    pub async fn teachers(&self) -> Result<Vec<Teacher>> {
        let sql = "SELECT id, name, role FROM players WHERE id IN (
                       SELECT id FROM players WHERE role > 0 UNION SELECT owner_id FROM classes UNION SELECT player_id FROM colleagues
                   ) ORDER BY created_at, id";
        self.list(sql, params![], read_teacher).await
    }

    /// Oldest first.
    pub async fn class_overviews(&self) -> Result<Vec<ClassOverview>> {
        let sql = "SELECT code, name, owner_id, archived_at, (SELECT COUNT(*) FROM pupils WHERE class_id = classes.id) AS pupils
                   FROM classes ORDER BY created_at, id";
        let read = |mut row: Row| {
            Ok(ClassOverview {
                code: row.take("classes.code")?,
                name: row.take("classes.name")?,
                owner: row.take("classes.owner_id")?,
                pupils: row.take("classes.pupils")?,
                is_archived: row
                    .take::<Option<Timestamp>>("classes.archived_at")?
                    .is_some(),
            })
        };
        self.list(sql, params![], read).await
    }

    /// Trades an invitation for a role, unless hers is higher. It is a conflict if the link has been used.
    pub async fn promote(&self, player: PlayerId, role: Role, link: Hash) -> Result<()> {
        let sql =
            "UPDATE players SET role = CASE WHEN role < ?2 THEN ?2 ELSE role END WHERE id = ?1";
        self.commit(Write::using_up_link(link).must(sql, params![player, role as i64]))
            .await
    }

    pub async fn withdraw_links(&self, purpose: Purpose) -> Result<()> {
        self.execute(
            "DELETE FROM links WHERE purpose = ?1",
            params![purpose.to_string()],
        )
        .await
    }

    /// It is a conflict if she owns a class.
    pub async fn demote(&self, player: PlayerId) -> Result<()> {
        let sql = "UPDATE players SET role = 0 WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM classes WHERE owner_id = ?1)";
        // An administrator may have kept any of the links that she has made.
        let links = "DELETE FROM links WHERE purpose IN (?2, ?3, ?4) AND EXISTS (SELECT 1 FROM players WHERE id = ?1 AND role = 2)";
        let [teacher, administrator, sign_in] =
            [Purpose::Teacher, Purpose::Administrator, Purpose::SignIn].map(|own| own.to_string());
        let write = Write::default().may(links, params![player, teacher, administrator, sign_in]);
        self.commit(write.must(sql, params![player])).await
    }
}

pub(super) fn read_teacher(mut row: Row) -> Result<Teacher> {
    let is_administrator = row.take::<i64>("players.role")? == Role::Administrator as i64;
    Ok(Teacher {
        id: row.take("players.id")?,
        name: row.take("players.name")?,
        role: if is_administrator {
            Role::Administrator
        } else {
            Role::Teacher
        },
    })
}
