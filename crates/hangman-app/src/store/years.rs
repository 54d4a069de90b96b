//! Archiving a class, and moving a pupil to another.

use jiff::Timestamp;

use super::{Class, ClassId, Pupil, Purpose, Result, Store, Subject, Write, params};

impl Store {
    /// Its pupils and devices are signed out.
    pub async fn archive_class(&self, class: ClassId, now: Timestamp) -> Result<()> {
        let write = Write::default()
            .may("UPDATE classes SET archived_at = ?2 WHERE id = ?1 AND archived_at IS NULL", params![class, now])
            .may("DELETE FROM pupil_tokens WHERE pupil_id IN (SELECT id FROM pupils WHERE class_id = ?1)", params![class])
            .may("DELETE FROM devices WHERE class_id = ?1", params![class])
            .may("DELETE FROM links WHERE subject = ?1 AND purpose = ?2", params![class.to_bytes(), Purpose::Pairing.to_string()]);
        self.commit(write).await
    }

    pub async fn bring_class_back(&self, class: ClassId) -> Result<()> {
        self.execute(
            "UPDATE classes SET archived_at = NULL WHERE id = ?1",
            params![class],
        )
        .await
    }

    /// She keeps her card and her attempts, and brings the lists that they are marked by. A name in use is a conflict,
    /// and so is a class that has `most_pupils`.
    pub async fn move_pupil(&self, pupil: &Pupil, to: &Class, most_pupils: usize) -> Result<()> {
        let enrol = "UPDATE pupils SET class_id = ?3, group_name = NULL,
                     place = (SELECT COALESCE(MAX(place), 0) + 1 FROM pupils WHERE class_id = ?3)
                     WHERE id = ?1 AND class_id = ?2 AND (SELECT COUNT(*) FROM pupils WHERE class_id = ?3) < ?4";
        let lists = "INSERT INTO class_lists (class_id, list_id) SELECT ?3, list_id FROM class_lists
                     WHERE class_id = ?2 AND list_id IN (SELECT list_id FROM attempts WHERE player_id = ?1) ON CONFLICT DO NOTHING";
        let write = Write::locking(to.owner)
            .must(enrol, params![pupil.id, pupil.class, to.id, most_pupils])
            .may(lists, params![pupil.id, pupil.class, to.id])
            .may(
                "DELETE FROM former_groups WHERE pupil_id = ?1",
                params![pupil.id],
            )
            .may(
                "DELETE FROM pupil_tokens WHERE pupil_id = ?1 AND device_id IS NOT NULL",
                params![pupil.id],
            )
            .revising(pupil.id);
        self.commit(write).await
    }

    /// Those who have moved on keep their answers when their former class is erased.
    pub(super) async fn detach_former_pupils(&self, class: ClassId) -> Result<()> {
        let statements = [
            "UPDATE players SET revisions = revisions + 1 WHERE id IN (
                 SELECT player_id FROM attempts WHERE test_id IN (SELECT id FROM assignments WHERE class_id = ?1)
                 UNION SELECT player_id FROM attempts WHERE room_id IN (SELECT id FROM rooms WHERE class_id = ?1))",
            "UPDATE attempts SET test_id = NULL WHERE test_id IN (SELECT id FROM assignments WHERE class_id = ?1)",
            "UPDATE attempts SET room_id = NULL, round = NULL WHERE room_id IN (SELECT id FROM rooms WHERE class_id = ?1)",
        ];
        self.commit(statements.into_iter().fold(Write::default(), |write, sql| {
            write.may(sql, params![class])
        }))
        .await
    }
}
