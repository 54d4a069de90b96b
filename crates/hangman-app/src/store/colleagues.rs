//! The teachers of one class, and what stays with it when one of them leaves.

use super::staff::read_teacher;
use super::{
    Class, ClassId, ListId, PlayerId, Purpose, Result, Store, Subject, Teacher, Write, params,
};
use crate::values::secret::Hash;

impl Store {
    /// The owner first.
    pub async fn teachers_of(&self, class: &Class) -> Result<Vec<Teacher>> {
        let sql = "SELECT id, name, role FROM players
                   WHERE id IN (SELECT player_id FROM colleagues WHERE class_id = ?1 UNION SELECT owner_id FROM classes WHERE id = ?1)
                   ORDER BY id <> ?2, created_at, id";
        self.list_few(sql, params![class.id, class.owner], read_teacher)
            .await
    }

    pub async fn teaches(&self, player: PlayerId, class: ClassId) -> Result<bool> {
        let sql = "SELECT 1 AS found FROM classes WHERE id = ?1
                   AND (owner_id = ?2 OR EXISTS (SELECT 1 FROM colleagues WHERE class_id = ?1 AND player_id = ?2))";
        Ok(self.find(sql, params![class, player]).await?.is_some())
    }

    /// It is a conflict if the link has been used.
    pub async fn add_colleague(&self, class: ClassId, player: PlayerId, link: Hash) -> Result<()> {
        let sql =
            "INSERT INTO colleagues (class_id, player_id) VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        self.commit(Write::using_up_link(link).may(sql, params![class, player]))
            .await
    }

    pub async fn remove_colleague(&self, class: &Class, player: PlayerId) -> Result<()> {
        let write = Write::locking(class.owner).leaving(class.id, player, class.owner);
        self.commit(
            self.with_lists_kept(write, class.id, class.owner, player)
                .await?,
        )
        .await
    }

    /// Its owner until now loses it. It is a conflict if it has changed hands meanwhile.
    pub async fn give_class(&self, class: &Class, owner: PlayerId) -> Result<()> {
        let write = Write::locking(owner)
            .must(
                "UPDATE classes SET owner_id = ?2 WHERE id = ?1 AND owner_id = ?3",
                params![class.id, owner, class.owner],
            )
            .may(
                "DELETE FROM colleagues WHERE class_id = ?1 AND player_id = ?2",
                params![class.id, owner],
            )
            .leaving(class.id, class.owner, owner);
        self.commit(
            self.with_lists_kept(write, class.id, owner, class.owner)
                .await?,
        )
        .await
    }

    /// Gives the class its own copy of each of its lists whose owner is none of its teachers.
    pub async fn keep_lists(&self, class: &Class) -> Result<()> {
        let teachers = self.teachers_of(class).await?;
        let mut lists = self.lists_of_class(class.id).await?;
        lists.retain(|list| teachers.iter().all(|teacher| teacher.id != list.owner));
        let copy =
            |write: Write, list: &super::SavedList| write.with_copy(list.id, class.id, class.owner);
        self.commit(lists.iter().fold(Write::locking(class.owner), copy))
            .await
    }

    /// The list of the class's that has this entry.
    pub async fn class_list_with(
        &self,
        class: ClassId,
        entry: super::EntryId,
    ) -> Result<Option<ListId>> {
        let sql = "SELECT list_id FROM entries WHERE id = ?2 AND list_id IN (SELECT list_id FROM class_lists WHERE class_id = ?1) LIMIT 1";
        Ok(self
            .list(sql, params![class, entry], |mut row| {
                row.take("entries.list_id")
            })
            .await?
            .pop())
    }

    /// She keeps her lists, and can no longer change those of the class.
    async fn with_lists_kept(
        &self,
        write: Write,
        class: ClassId,
        owner: PlayerId,
        leaver: PlayerId,
    ) -> Result<Write> {
        let lists = self.lists_of_class(class).await?;
        let hers = lists.iter().filter(|list| list.owner == leaver);
        Ok(hers.fold(write, |write, list| write.with_copy(list.id, class, owner)))
    }
}

impl Write {
    /// Her rooms in the class pass to its owner, and the links that she may know end.
    fn leaving(self, class: ClassId, leaver: PlayerId, owner: PlayerId) -> Self {
        let host_links = "DELETE FROM room_tokens WHERE seat_id IS NULL AND room_id IN (SELECT id FROM rooms WHERE class_id = ?1)";
        let rooms = "UPDATE rooms SET owner_id = ?3, version = version + 1 WHERE class_id = ?1 AND owner_id = ?2";
        self.may(
            "DELETE FROM colleagues WHERE class_id = ?1 AND player_id = ?2",
            params![class, leaver],
        )
        .may(host_links, params![class])
        .may(rooms, params![class, leaver, owner])
        .may(
            "DELETE FROM links WHERE subject = ?1 AND purpose IN (?2, ?3)",
            params![
                class.to_bytes(),
                Purpose::Colleague.to_string(),
                Purpose::Pairing.to_string()
            ],
        )
    }

    /// All that the class has on a list moves to a copy. Its entries keep their ids, and so their histories.
    fn with_copy(self, list: ListId, class: ClassId, owner: PlayerId) -> Self {
        let copy = ListId::generate();
        let heading = "INSERT INTO lists (id, owner_id, title, language, clue_language, forgiven, words, voice, new_a_day, is_retired, created_at, version)
                       SELECT ?2, ?3, title, language, clue_language, forgiven, words, voice, new_a_day, is_retired, created_at, version
                       FROM lists WHERE id = ?1";
        let entries = "INSERT INTO entries (list_id, place, id, word, clue, clue_language, category, picture, article, also, sentence, sound)
                       SELECT ?2, place, id, word, clue, clue_language, category, picture, article, also, sentence, sound
                       FROM entries WHERE list_id = ?1";
        let moves = [
            "UPDATE class_lists SET list_id = ?2 WHERE list_id = ?1 AND class_id = ?3",
            "UPDATE assignments SET list_id = ?2 WHERE list_id = ?1 AND class_id = ?3",
            "UPDATE rooms SET list_id = ?2, version = version + 1 WHERE list_id = ?1 AND class_id = ?3",
            "UPDATE attempts SET list_id = ?2 WHERE list_id = ?1 AND player_id IN (SELECT id FROM pupils WHERE class_id = ?3)",
            "UPDATE games SET list_id = ?2, version = version + 1 WHERE list_id = ?1 AND player_id IN (SELECT id FROM pupils WHERE class_id = ?3)",
        ];
        let write = self
            .must(heading, params![list, copy, owner])
            .may(entries, params![list, copy]);
        moves
            .into_iter()
            .fold(write, |write, sql| write.may(sql, params![list, copy, class]))
            .may("UPDATE players SET revisions = revisions + 1 WHERE id IN (SELECT id FROM pupils WHERE class_id = ?1)", params![class])
            .without_unused_lists()
    }

    /// A list that its owner has deleted goes with the last class whose marks rest on it.
    pub(super) fn without_unused_lists(self) -> Self {
        let sql = "DELETE FROM lists WHERE is_retired = 1 AND NOT EXISTS (SELECT 1 FROM class_lists WHERE list_id = lists.id)";
        self.may(sql, params![])
    }
}
