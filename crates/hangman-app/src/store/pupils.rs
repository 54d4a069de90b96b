//! The pupils of a class, and their tokens.

use hangman_core::room::Help;
use jiff::Timestamp;
use jiff::tz::Offset;

use super::{ClassId, DeviceId, PlayerId, Result, Row, Store, Write, params};
use crate::limits::allowance::Bulk;
use crate::values::name::Name;
use crate::values::secret::Hash;

#[derive(Clone, Debug)]
pub struct Pupil {
    pub id: PlayerId,
    pub class: ClassId,
    pub name: Name,
    pub card: String,
    pub help: Help,
    pub group: Option<String>,
    /// The tag of her family's language, for her reports.
    pub locale: Option<String>,
    /// That of her device's clock, as last known.
    pub offset: Option<Offset>,
}

#[derive(Clone, Debug)]
pub struct FormerGroup {
    pub pupil: PlayerId,
    pub name: String,
    pub left_at: Timestamp,
}

/// A pupil who has shown a token.
#[derive(Clone, Debug)]
pub struct SignedIn {
    pub pupil: Pupil,
    /// When her name was tapped on a class's device, if she showed no card. Anyone there could have
    /// done that, so nothing that she did before is shown.
    pub tapped_at: Option<Timestamp>,
}

impl SignedIn {
    pub fn is_tapped(&self) -> bool {
        self.tapped_at.is_some()
    }
}

macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT id, class_id, name, card, extra_lives, first_letter, free_hints, group_name, locale,
             (SELECT has_keyboard FROM classes WHERE classes.id = class_id) AS has_keyboard,
             (SELECT utc_offset FROM players WHERE players.id = pupils.id) AS utc_offset",
            $rest
        )
    };
}

impl Store {
    /// In the order in which they were added.
    pub async fn pupils(&self, class: ClassId) -> Result<Vec<Pupil>> {
        let sql = select!(" FROM pupils WHERE class_id = ?1 ORDER BY place");
        self.list(sql, params![class], read_pupil).await
    }

    pub async fn pupil(&self, class: ClassId, id: PlayerId) -> Result<Option<Pupil>> {
        let sql = select!(" FROM pupils WHERE id = ?1 AND class_id = ?2");
        self.find_one(sql, params![id, class], read_pupil).await
    }

    /// Oldest first.
    pub async fn former_groups(&self, class: ClassId) -> Result<Vec<FormerGroup>> {
        let sql = "SELECT pupil_id, former_groups.group_name, left_at FROM pupils JOIN former_groups ON pupil_id = id
                   WHERE class_id = ?1 ORDER BY left_at";
        let read = |mut row: Row| {
            Ok(FormerGroup {
                pupil: row.take("former_groups.pupil_id")?,
                name: row.take("former_groups.group_name")?,
                left_at: row.take("former_groups.left_at")?,
            })
        };
        self.list_few(sql, params![class], read).await
    }

    pub async fn pupil_with_card(&self, card: &str) -> Result<Option<Pupil>> {
        self.find_one(
            select!(" FROM pupils WHERE card = ?1 AND (SELECT archived_at FROM classes WHERE classes.id = class_id) IS NULL"),
            params![card],
            read_pupil,
        )
        .await
    }

    pub async fn pupil_with_token(&self, token: Hash) -> Result<Option<SignedIn>> {
        let sql = select!(
            ", tapped_at FROM pupil_tokens JOIN pupils ON id = pupil_id WHERE token_hash = ?1"
        );
        let read = |mut row: Row| {
            Ok(SignedIn {
                tapped_at: row.take("pupil_tokens.tapped_at")?,
                pupil: read_pupil(row)?,
            })
        };
        self.find_one(sql, params![token], read).await
    }

    /// A name or card in use is a conflict, and so is a class that would have more than `most_pupils`.
    pub async fn add_pupils(
        &self,
        owner: PlayerId,
        pupils: &[Pupil],
        most_pupils: usize,
    ) -> Result<()> {
        self.commit(Write::locking(owner).with_pupils(pupils, most_pupils))
            .await
    }

    /// A name or card in use is a conflict. A card that differs from `before` ends all her tokens.
    pub async fn save_pupil(&self, before: &Pupil, pupil: &Pupil, now: Timestamp) -> Result<()> {
        let Pupil {
            id,
            name,
            card,
            help,
            ..
        } = pupil;
        let sql = "UPDATE pupils SET name = ?2, name_key = ?3, card = ?4, extra_lives = ?5,
                   first_letter = ?6, free_hints = ?7, group_name = ?9, locale = ?10 WHERE id = ?1 AND card = ?8";
        let params = params![
            *id,
            name.as_str(),
            name.key(),
            card.as_str(),
            help.extra_lives,
            help.first_letter,
            help.free_hints,
            before.card.as_str(),
            pupil.group.as_deref(),
            pupil.locale.as_deref()
        ];
        let mut write = Write::default().must(sql, params).may(
            "UPDATE seats SET name = ?2, name_key = ?3 WHERE pupil_id = ?1",
            params![*id, name.as_str(), name.key()],
        );
        if let Some(group) = before
            .group
            .as_deref()
            .filter(|_| before.group != pupil.group)
        {
            let sql = "INSERT INTO former_groups (pupil_id, left_at, group_name) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING";
            write = write.may(sql, params![*id, now, group]);
        }
        if *card != before.card {
            write = write.may("DELETE FROM pupil_tokens WHERE pupil_id = ?1", params![*id]);
        }
        self.commit(write.erasing()).await
    }

    /// Erases a pupil with her seats, boards, games and attempts.
    pub async fn delete_pupil(&self, pupil: PlayerId) -> Result<()> {
        // Raising the rooms' versions keeps a move that is under way from storing a board again.
        let rooms = "UPDATE rooms SET version = version + 1 WHERE id IN (SELECT room_id FROM seats WHERE pupil_id = ?1)";
        let boards = "DELETE FROM plays WHERE (room_id, seat_id) IN (SELECT room_id, id FROM seats WHERE pupil_id = ?1)";
        let write = Write::default()
            .may(rooms, params![pupil])
            .may(boards, params![pupil])
            .may("DELETE FROM players WHERE id = ?1", params![pupil]);
        self.commit(write.erasing()).await
    }

    /// A device's earlier token ends. It is a conflict if the pupil's card has been replaced.
    pub async fn add_pupil_token(
        &self,
        pupil: &Pupil,
        device: Option<DeviceId>,
        tapped_at: Option<Timestamp>,
        token: Hash,
    ) -> Result<()> {
        let sql = "INSERT INTO pupil_tokens (token_hash, pupil_id, device_id, tapped_at)
                   SELECT ?1, id, ?2, ?5 FROM pupils WHERE id = ?3 AND card = ?4
                   AND (SELECT archived_at FROM classes WHERE classes.id = class_id) IS NULL";
        let write = Write::default()
            .may(
                "DELETE FROM pupil_tokens WHERE device_id = ?1",
                params![device],
            )
            .must(
                sql,
                params![token, device, pupil.id, pupil.card.as_str(), tapped_at],
            );
        self.commit(write).await
    }

    pub async fn delete_pupil_token(&self, token: Hash) -> Result<()> {
        self.execute(
            "DELETE FROM pupil_tokens WHERE token_hash = ?1",
            params![token],
        )
        .await
    }
}

impl Write {
    pub(super) fn with_pupils(self, pupils: &[Pupil], most_pupils: usize) -> Self {
        let sql = "INSERT INTO pupils (id, class_id, place, name, name_key, card, group_name)
                   SELECT ?1, ?2, COALESCE(MAX(place), 0) + 1, ?3, ?4, ?5, ?7 FROM pupils
                   WHERE class_id = ?2 HAVING COUNT(*) < ?6";
        let add = |write: Self, pupil: &Pupil| {
            let Pupil {
                id,
                class,
                name,
                card,
                group,
                ..
            } = pupil;
            write
                .must("INSERT INTO players (id) VALUES (?1)", params![*id])
                .must(
                    sql,
                    params![
                        *id,
                        *class,
                        name.as_str(),
                        name.key(),
                        card.as_str(),
                        most_pupils,
                        group.as_deref()
                    ],
                )
        };
        pupils.iter().fold(self.in_bulk(Some(Bulk::Lists)), add)
    }
}

fn read_pupil(mut row: Row) -> Result<Pupil> {
    Ok(Pupil {
        id: row.take("pupils.id")?,
        class: row.take("pupils.class_id")?,
        name: row.take("pupils.name")?,
        card: row.take("pupils.card")?,
        help: read_help(&mut row)?,
        group: row.take("pupils.group_name")?,
        locale: row.take("pupils.locale")?,
        offset: row.take("players.utc_offset")?,
    })
}

/// The columns are null for a seat that is no pupil's.
pub(super) fn read_help(row: &mut Row) -> Result<Help> {
    let mut help = Help::default();
    if let Some(lives) = row.take("pupils.extra_lives")? {
        help.extra_lives = lives;
        help.first_letter = row.take("pupils.first_letter")?;
        help.free_hints = row.take("pupils.free_hints")?;
        help.whole_keyboard = row.take("classes.has_keyboard")?;
    }
    Ok(help)
}
