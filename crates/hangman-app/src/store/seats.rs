//! A room's seats and tokens.

use hangman_core::room::{Member, Moment, RoomState, SeatId};
use jiff::Timestamp;

use super::stored_room::{ADD_TOKEN, StoredRoom};
use super::{PlayerId, Result, RoomId, Store, Write, params};
use crate::values::name::Name;
use crate::values::secret::Hash;

/// What a new seat is found by.
#[derive(Clone, Copy)]
pub enum SeatHolder {
    Token(Hash),
    Pupil(PlayerId),
}

impl Store {
    pub async fn member(&self, room: RoomId, token: Hash) -> Result<Option<Member>> {
        let sql = "SELECT seat_id FROM room_tokens WHERE token_hash = ?1 AND room_id = ?2";
        let seat: Option<Option<SeatId>> = self
            .find_value(sql, params![token, room], "room_tokens.seat_id")
            .await?;
        Ok(seat.map(|seat| seat.map_or(Member::Host, Member::Player)))
    }

    pub async fn seat_of_pupil(&self, room: RoomId, pupil: PlayerId) -> Result<Option<SeatId>> {
        let sql = "SELECT id FROM seats WHERE pupil_id = ?1 AND room_id = ?2";
        self.find_value(sql, params![pupil, room], "seats.id").await
    }

    pub async fn seat_named(&self, room: RoomId, name: &Name) -> Result<Option<SeatId>> {
        let sql = "SELECT id FROM seats WHERE room_id = ?1 AND name_key = ?2";
        self.find_value(sql, params![room, name.key()], "seats.id")
            .await
    }

    pub async fn count_seats(&self, room: RoomId) -> Result<usize> {
        self.count(
            "SELECT COUNT(*) AS count FROM seats WHERE room_id = ?1",
            params![room],
        )
        .await
    }

    /// A taken name, a full room or a changed one is a conflict.
    pub async fn add_seat(
        &self,
        room: &StoredRoom,
        name: &Name,
        holder: SeatHolder,
        now: Timestamp,
    ) -> Result<()> {
        // The team is chosen here, so that those who join at the same moment are spread too.
        let seat = "INSERT INTO seats (room_id, name, name_key, round, pupil_id, is_late, team)
                    SELECT ?1, ?2, ?3, ?4, ?5, ?7, (
                        WITH teams (number) AS (VALUES (0), (1), (2), (3), (4), (5), (6), (7))
                        SELECT number FROM teams WHERE number < ?8
                        ORDER BY (SELECT COUNT(*) FROM seats WHERE room_id = ?1 AND team = number AND has_left = 0), number
                        LIMIT 1
                    ) WHERE (SELECT COUNT(*) FROM seats WHERE room_id = ?1) < ?6";
        let seat_token = "INSERT INTO room_tokens (token_hash, room_id, seat_id)
                          SELECT ?1, room_id, id FROM seats WHERE room_id = ?2 AND name_key = ?3";
        let (round, is_late) = room.header.last_dealt(Moment(now.as_millisecond()));
        let with_seat = |pupil: Option<PlayerId>| {
            let params = params![
                room.id,
                name.as_str(),
                name.key(),
                round,
                pupil,
                RoomState::MAX_PLAYERS,
                is_late,
                room.header.settings.teams
            ];
            Write::while_unchanged(room, now).must(seat, params)
        };
        let write = match holder {
            SeatHolder::Token(token) => {
                with_seat(None).must(seat_token, params![token, room.id, name.key()])
            }
            SeatHolder::Pupil(pupil) => with_seat(Some(pupil)),
        };
        self.commit(write).await
    }

    pub async fn mark_second_try(&self, room: RoomId, token: Hash) -> Result<()> {
        let sql = "UPDATE seats SET is_second_try = 1 WHERE id = (SELECT seat_id FROM room_tokens WHERE token_hash = ?1)";
        self.commit(Write::touching(room).may(sql, params![token]))
            .await
    }

    /// The names of their seats.
    pub async fn second_tries(&self, room: RoomId) -> Result<Vec<String>> {
        let sql = "SELECT name FROM seats WHERE room_id = ?1 AND is_second_try = 1";
        self.list(sql, params![room], |mut row| row.take("seats.name"))
            .await
    }

    /// Ends all the host's tokens but this new one.
    pub async fn replace_host_token(&self, room: RoomId, token: Hash) -> Result<()> {
        let end_others = "DELETE FROM room_tokens WHERE room_id = ?1 AND seat_id IS NULL";
        let write = Write::touching(room)
            .may(end_others, params![room])
            .must(ADD_TOKEN, params![token, room, None::<SeatId>]);
        self.commit(write).await
    }

    /// Another token for a seat, or without one for the host.
    pub async fn add_room_token(
        &self,
        room: RoomId,
        seat: Option<SeatId>,
        token: Hash,
    ) -> Result<()> {
        self.execute(ADD_TOKEN, params![token, room, seat]).await
    }
}
