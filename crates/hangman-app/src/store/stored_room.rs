//! A room's own row and its words: making, finding, listing and deleting rooms.

use hangman_core::room::{Header, Mode, Moment, SeatId, TeamScores};
use hangman_core::{Game, Language};
use jiff::Timestamp;

use super::{
    ClassId, EntryId, FromValue, ListId, PartyRules, PlayerId, Result, RoomId, Row, Span, Store,
    Value, Write, params,
};
use crate::limits::allowance::Bulk;
use crate::values::picture::Theme;
use crate::values::secret::Hash;

pub(super) const ADD_TOKEN: &str =
    "INSERT INTO room_tokens (token_hash, room_id, seat_id) VALUES (?1, ?2, ?3)";

#[derive(Clone, Debug)]
pub struct StoredRoom {
    pub id: RoomId,
    pub code: String,
    pub title: Option<String>,
    pub theme: Theme,
    pub is_challenge: bool,
    /// The player whose token works as the host's.
    pub owner: Option<PlayerId>,
    /// The class whose pupils alone may play.
    pub class: Option<ClassId>,
    /// The saved list that its words came from. It may have been deleted since.
    pub list: Option<ListId>,
    /// The class cannot practise that list until the room closes.
    pub holds_practice: bool,
    /// Its words may be put on the players' devices, to be read aloud there.
    pub has_voice: bool,
    /// If it is on first words and shows clues: their language. A player may read them in another.
    pub clue_language: Option<Language>,
    /// For a challenge back: its sender's seat in the first challenge.
    pub sender: Option<SeatId>,
    pub header: Header,
    pub created_at: Timestamp,
    pub played_at: Timestamp,
    pub version: i64,
}

impl StoredRoom {
    pub fn holds_back_practice(&self, now: Moment) -> bool {
        self.holds_practice && !self.header.is_closed(now)
    }
}

/// A word of a room, as a game before its first move.
pub struct RoomWord {
    pub entry: EntryId,
    pub game: Game,
}

/// What a new room is played on.
pub enum RoomContent {
    Words(Vec<RoomWord>),
    Party(PartyRules),
}

macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT id, code, title, mode, theme, is_challenge, owner_id, class_id, list_id, holds_practice,
             rounds, deadline, round, last_turn, is_locked, is_ended, created_at, played_at, version,
             seconds, moves_on_alone, has_hints, teams, laps, hides_standings, started_at, settled_at,
             sender_seat_id, has_voice, clue_language, team_scores, turn_at",
            $rest
        )
    };
}

impl Store {
    /// A code in use is a conflict.
    pub async fn add_room(
        &self,
        room: &StoredRoom,
        content: &RoomContent,
        host: Hash,
    ) -> Result<()> {
        let add_room =
            "INSERT INTO rooms (id, code, title, mode, theme, is_challenge, owner_id, class_id,
                        list_id, holds_practice, rounds, deadline, created_at, played_at, seconds,
                        moves_on_alone, has_hints, teams, laps, hides_standings, sender_seat_id,
                        has_voice, clue_language)
                        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?13, ?14, ?15,
                        ?16, ?17, ?18, ?19, ?20, ?21, ?22)";
        let settings = room.header.settings;
        let params = params![
            room.id,
            room.code.as_str(),
            room.title.as_deref(),
            room.header.mode.to_string(),
            room.theme.to_string(),
            room.is_challenge,
            room.owner,
            room.class,
            room.list,
            room.holds_practice,
            room.header.rounds,
            room.header.deadline,
            room.created_at,
            settings.seconds,
            settings.moves_on_alone,
            settings.has_hints,
            settings.teams,
            settings.laps,
            room.header.hides_standings,
            room.sender,
            room.has_voice,
            room.clue_language.as_ref().map(Language::tag)
        ];
        let mut write = Write::default()
            .must(add_room, params)
            .must(ADD_TOKEN, params![host, room.id, None::<SeatId>]);
        if let Some((class, list)) = room.class.zip(room.list) {
            write = write.with_class_list(class, list);
        }
        match content {
            RoomContent::Party(rules) => write = write.with_party(room.id, rules),
            RoomContent::Words(words) => {
                for (word, round) in words.iter().zip(1..) {
                    write = write.with_word((room.id, round), word.entry, &word.game, None);
                }
            }
        }
        self.commit(write.in_bulk(Some(Bulk::Lists))).await
    }

    /// Raises the room's version, so that the host's page is sent again.
    pub async fn touch_room(&self, room: RoomId) -> Result<()> {
        self.commit(Write::touching(room)).await
    }

    /// The challenges that a challenge's players have sent back, oldest first: each sender and code.
    pub async fn challenges_back(&self, room: RoomId) -> Result<Vec<(String, String)>> {
        let sql = "SELECT name, code FROM seats JOIN rooms ON sender_seat_id = seats.id
                   WHERE seats.room_id = ?1 ORDER BY created_at";
        let read = |mut row: Row| Ok((row.take("seats.name")?, row.take("rooms.code")?));
        self.list(sql, params![room], read).await
    }

    pub async fn room(&self, code: &str) -> Result<Option<StoredRoom>> {
        self.find_one(
            select!(" FROM rooms WHERE code = ?1"),
            params![code],
            read_room,
        )
        .await
    }

    pub async fn room_with_token(&self, token: Hash) -> Result<Option<StoredRoom>> {
        let sql = select!(
            " FROM rooms WHERE id = (SELECT room_id FROM room_tokens WHERE token_hash = ?1)"
        );
        self.find_one(sql, params![token], read_room).await
    }

    /// Newest first, each with its word if it is a challenge.
    pub async fn rooms_of(
        &self,
        owner: PlayerId,
        span: Span,
    ) -> Result<Vec<(StoredRoom, Option<Game>)>> {
        let sql = select!(
            ", (SELECT state FROM room_words WHERE room_id = id AND room_words.round = 1 AND is_challenge = 1) AS state
             FROM rooms WHERE owner_id = ?1 ORDER BY created_at DESC, id LIMIT ?2 OFFSET ?3"
        );
        let read = |mut row: Row| {
            let word = row.take("room_words.state")?;
            Ok((read_room(row)?, word))
        };
        self.list(sql, params![owner, span.limit, span.offset], read)
            .await
    }

    /// Oldest first.
    pub async fn rooms_of_class(&self, class: ClassId) -> Result<Vec<StoredRoom>> {
        let sql = select!(" FROM rooms WHERE class_id = ?1 ORDER BY created_at, id");
        self.list(sql, params![class], read_room).await
    }

    /// Oldest first.
    pub async fn rooms_dealt_from(&self, owner: PlayerId, list: ListId) -> Result<Vec<StoredRoom>> {
        let sql =
            select!(" FROM rooms WHERE owner_id = ?1 AND list_id = ?2 ORDER BY created_at, id");
        self.list(sql, params![owner, list], read_room).await
    }

    /// The rooms by which a list is set for a class.
    pub async fn rooms_on_list(&self, class: ClassId, list: ListId) -> Result<Vec<StoredRoom>> {
        let sql = select!(" FROM rooms WHERE class_id = ?1 AND list_id = ?2");
        self.list(sql, params![class, list], read_room).await
    }

    pub async fn room_words(&self, room: RoomId) -> Result<Vec<RoomWord>> {
        let sql = "SELECT entry_id, state FROM room_words WHERE room_id = ?1 ORDER BY round";
        let read = |mut row: Row| {
            Ok(RoomWord {
                entry: row.take("room_words.entry_id")?,
                game: row.take("room_words.state")?,
            })
        };
        self.list_and_hold(sql, params![room])
            .await?
            .into_iter()
            .map(read)
            .collect()
    }

    pub async fn room_word(&self, room: RoomId, round: usize) -> Result<Option<Game>> {
        let sql = "SELECT state FROM room_words WHERE room_id = ?1 AND round = ?2";
        self.find_value(sql, params![room, round], "room_words.state")
            .await
    }

    /// Puts other words in the place of those of these rounds.
    pub async fn replace_room_words(&self, room: RoomId, words: &[(usize, Game)]) -> Result<()> {
        let sql = "UPDATE room_words SET state = ?3 WHERE room_id = ?1 AND round = ?2";
        let replace = |write: Write, (round, game): &(usize, Game)| {
            write.may(sql, params![room, *round, game.save()])
        };
        self.commit(words.iter().fold(Write::touching(room), replace))
            .await
    }

    pub async fn delete_room(&self, room: RoomId) -> Result<()> {
        self.commit(
            Write::to_room(room)
                .revising_attempts_in(room)
                .may("DELETE FROM rooms WHERE id = ?1", params![room])
                .erasing(),
        )
        .await
    }
}

impl Write {
    pub(super) fn touching(room: RoomId) -> Self {
        Self::to_room(room).may(
            "UPDATE rooms SET version = version + 1 WHERE id = ?1",
            params![room],
        )
    }

    pub(super) fn with_word(
        self,
        (room, round): (RoomId, usize),
        entry: EntryId,
        game: &Game,
        setter: Option<SeatId>,
    ) -> Self {
        let sql = "INSERT INTO room_words (room_id, round, entry_id, state, setter_id)
                   VALUES (?1, ?2, ?3, ?4, ?5)";
        self.must(sql, params![room, round, entry, game.save(), setter])
    }

    /// Begins a write that is a conflict unless the room is still as it was read.
    pub(super) fn while_unchanged(room: &StoredRoom, now: Timestamp) -> Self {
        // In whole seconds, so that most moves of a busy room leave its page unwritten.
        let sql = "UPDATE rooms SET played_at = ?3 / 1000 * 1000 WHERE id = ?1 AND version = ?2";
        Self::to_room(room.id).must(sql, params![room.id, room.version, now])
    }
}

impl FromValue for TeamScores {
    fn from_value(value: Value) -> Option<Self> {
        serde_json::from_str(&String::from_value(value)?).ok()
    }
}

fn read_room(mut row: Row) -> Result<StoredRoom> {
    let class: Option<ClassId> = row.take("rooms.class_id")?;
    let mut header = Header::new(row.take("rooms.mode")?, row.take("rooms.rounds")?);
    header.round = row.take("rooms.round")?;
    header.last_turn = row.take("rooms.last_turn")?;
    header.is_locked = row.take("rooms.is_locked")?;
    header.is_ended = row.take("rooms.is_ended")?;
    header.deadline = row.take("rooms.deadline")?;
    header.settings.seconds = row.take("rooms.seconds")?;
    header.settings.moves_on_alone = row.take("rooms.moves_on_alone")?;
    header.settings.has_hints = row.take("rooms.has_hints")?;
    header.settings.teams = row.take("rooms.teams")?;
    header.settings.laps = row.take("rooms.laps")?;
    header.hides_standings = row.take("rooms.hides_standings")?;
    header.started_at = row.take("rooms.started_at")?;
    header.settled_at = row.take("rooms.settled_at")?;
    let created_at: Timestamp = row.take("rooms.created_at")?;
    let opened = Moment(created_at.as_millisecond());
    header.turn_at = row
        .take::<Option<_>>("rooms.turn_at")?
        .or((header.round == 0).then_some(opened));
    header.team_scores = row
        .take::<Option<_>>("rooms.team_scores")?
        .unwrap_or_default();
    header.hides_others = class.is_some() && header.mode == Mode::Homework;
    Ok(StoredRoom {
        id: row.take("rooms.id")?,
        code: row.take("rooms.code")?,
        title: row.take("rooms.title")?,
        theme: row.take("rooms.theme")?,
        is_challenge: row.take("rooms.is_challenge")?,
        owner: row.take("rooms.owner_id")?,
        class,
        list: row.take("rooms.list_id")?,
        holds_practice: row.take("rooms.holds_practice")?,
        has_voice: row.take("rooms.has_voice")?,
        clue_language: row.take("rooms.clue_language")?,
        sender: row.take("rooms.sender_seat_id")?,
        header,
        created_at,
        played_at: row.take("rooms.played_at")?,
        version: row.take("rooms.version")?,
    })
}
