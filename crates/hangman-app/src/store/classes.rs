//! Classes, and the devices that they share.

use jiff::Timestamp;

use super::pupils::Pupil;
use super::{ClassId, DeviceId, PlayerId, Result, Row, Store, Write, params};
use crate::values::secret::Hash;
use crate::values::week::Habits;

#[derive(Clone, Debug)]
pub struct Class {
    pub id: ClassId,
    pub owner: PlayerId,
    pub code: String,
    pub name: String,
    pub created_at: Timestamp,
    /// The server's address on the sheet of cards that was made last.
    pub cards_site: Option<String>,
    /// Its pupils write on our keys, and not on their devices' own.
    pub has_keyboard: bool,
    /// What its teacher chose when she last set a week.
    pub habits: Habits,
    /// Its cards then sign nobody in.
    pub archived_at: Option<Timestamp>,
}

/// A device on which a class's pupils tap their names.
#[derive(Clone, Debug)]
pub struct Device {
    pub id: DeviceId,
    pub class: ClassId,
    pub name: String,
    pub marked_at: Timestamp,
}

macro_rules! select {
    (classes $rest:literal) => {
        concat!(
            "SELECT id, owner_id, code, name, created_at, cards_site, has_keyboard, habits, archived_at FROM classes ",
            $rest
        )
    };
    (devices $rest:literal) => {
        concat!("SELECT id, class_id, name, marked_at FROM devices ", $rest)
    };
}

impl Store {
    pub async fn class(&self, id: ClassId) -> Result<Option<Class>> {
        self.find_one(select!(classes "WHERE id = ?1"), params![id], read_class)
            .await
    }

    pub async fn class_with_code(&self, code: &str) -> Result<Option<Class>> {
        self.find_one(
            select!(classes "WHERE code = ?1"),
            params![code],
            read_class,
        )
        .await
    }

    /// Her own and those that are shared with her, oldest first.
    pub async fn classes_taught_by(&self, teacher: PlayerId) -> Result<Vec<Class>> {
        let sql = select!(classes "WHERE id IN (SELECT id FROM classes WHERE owner_id = ?1
                                   UNION SELECT class_id FROM colleagues WHERE player_id = ?1) ORDER BY created_at, id");
        self.list(sql, params![teacher], read_class).await
    }

    /// Oldest first.
    pub async fn classes_of(&self, owner: PlayerId) -> Result<Vec<Class>> {
        let sql = select!(classes "WHERE owner_id = ?1 ORDER BY created_at, id");
        self.list(sql, params![owner], read_class).await
    }

    /// A code or card in use is a conflict, and so is an owner who has `most_classes` already.
    pub async fn add_class(
        &self,
        class: &Class,
        pupils: &[Pupil],
        most_classes: usize,
    ) -> Result<()> {
        let sql =
            "INSERT INTO classes (id, owner_id, code, name, created_at) SELECT ?1, ?2, ?3, ?4, ?5
                   WHERE (SELECT COUNT(*) FROM classes WHERE owner_id = ?2) < ?6";
        let params = params![
            class.id,
            class.owner,
            class.code.as_str(),
            class.name.as_str(),
            class.created_at,
            most_classes
        ];
        let write = Write::locking(class.owner).must(sql, params);
        self.commit(write.with_pupils(pupils, pupils.len())).await
    }

    pub async fn rename_class(&self, class: ClassId, name: &str) -> Result<()> {
        self.execute(
            "UPDATE classes SET name = ?2 WHERE id = ?1",
            params![class, name],
        )
        .await
    }

    pub async fn set_keyboard(&self, class: ClassId, has_keyboard: bool) -> Result<()> {
        self.execute(
            "UPDATE classes SET has_keyboard = ?2 WHERE id = ?1",
            params![class, has_keyboard],
        )
        .await
    }

    pub async fn set_habits(&self, class: ClassId, habits: &Habits) -> Result<()> {
        let json = serde_json::to_string(habits).ok();
        self.execute(
            "UPDATE classes SET habits = ?2 WHERE id = ?1",
            params![class, json],
        )
        .await
    }

    pub async fn set_cards_site(&self, class: ClassId, site: &str) -> Result<()> {
        self.execute(
            "UPDATE classes SET cards_site = ?2 WHERE id = ?1",
            params![class, site],
        )
        .await
    }

    /// The name of each class that has cards, and the address on them.
    pub async fn cards_sites(&self) -> Result<Vec<(String, String)>> {
        let sql = "SELECT name, cards_site FROM classes WHERE cards_site IS NOT NULL AND archived_at IS NULL ORDER BY created_at, id";
        let read = |mut row: Row| Ok((row.take("classes.name")?, row.take("classes.cards_site")?));
        self.list(sql, params![], read).await
    }

    /// Erases a class with its pupils, its rooms and all that they did. A year's work is a great many rows,
    /// so it goes a room or a pupil at a time, and other writes come in between.
    pub async fn delete_class(&self, class: &Class) -> Result<()> {
        for pupil in self.pupils(class.id).await? {
            self.execute("DELETE FROM players WHERE id = ?1", params![pupil.id])
                .await?;
        }
        self.detach_former_pupils(class.id).await?;
        for room in self.rooms_of_class(class.id).await? {
            self.commit(
                Write::to_room(room.id).may("DELETE FROM rooms WHERE id = ?1", params![room.id]),
            )
            .await?;
        }
        let late_pupils =
            "DELETE FROM players WHERE id IN (SELECT id FROM pupils WHERE class_id = ?1)";
        let write = Write::locking(class.owner)
            .may(late_pupils, params![class.id])
            .may("DELETE FROM classes WHERE id = ?1", params![class.id])
            .without_unused_lists();
        self.commit(write.erasing()).await
    }

    /// Trades a pairing code for a device. It is a conflict if the code has been used.
    pub async fn add_device(&self, device: &Device, code: Hash, token: Hash) -> Result<()> {
        let sql = "INSERT INTO devices (id, class_id, token_hash, name, marked_at) VALUES (?1, ?2, ?3, ?4, ?5)";
        let params = params![
            device.id,
            device.class,
            token,
            device.name.as_str(),
            device.marked_at
        ];
        self.commit(Write::using_up_link(code).must(sql, params))
            .await
    }

    pub async fn device_with_token(&self, token: Hash) -> Result<Option<Device>> {
        self.find_one(
            select!(devices "WHERE token_hash = ?1"),
            params![token],
            read_device,
        )
        .await
    }

    /// Oldest first.
    pub async fn devices(&self, class: ClassId) -> Result<Vec<Device>> {
        let sql = select!(devices "WHERE class_id = ?1 ORDER BY marked_at, id");
        self.list(sql, params![class], read_device).await
    }

    /// Whoever has signed in on it is signed out too.
    pub async fn delete_device(&self, class: ClassId, device: DeviceId) -> Result<()> {
        self.execute(
            "DELETE FROM devices WHERE id = ?1 AND class_id = ?2",
            params![device, class],
        )
        .await
    }
}

fn read_class(mut row: Row) -> Result<Class> {
    Ok(Class {
        id: row.take("classes.id")?,
        owner: row.take("classes.owner_id")?,
        code: row.take("classes.code")?,
        name: row.take("classes.name")?,
        created_at: row.take("classes.created_at")?,
        cards_site: row.take("classes.cards_site")?,
        has_keyboard: row.take("classes.has_keyboard")?,
        archived_at: row.take("classes.archived_at")?,
        habits: row
            .take::<Option<Habits>>("classes.habits")?
            .unwrap_or_default(),
    })
}

fn read_device(mut row: Row) -> Result<Device> {
    Ok(Device {
        id: row.take("devices.id")?,
        class: row.take("devices.class_id")?,
        name: row.take("devices.name")?,
        marked_at: row.take("devices.marked_at")?,
    })
}
