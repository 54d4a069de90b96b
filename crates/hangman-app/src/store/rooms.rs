use std::sync::Arc;

use hangman_core::Game;
use hangman_core::room::Mode;
use jiff::Timestamp;
use tokio::sync::Notify;

use super::value::damaged;
use super::{Result, Row, Store, Write, now, params};
use crate::name::Name;
use crate::picture::Theme;
use crate::secret::Hash;

pub type RoomId = i64;
pub type SeatId = i64;

/// Stands for a seat as the owner of the board that everyone plays together.
pub const SHARED_BOARD: SeatId = 0;

#[derive(Clone, Debug)]
pub struct StoredRoom {
    pub id: RoomId,
    pub code: String,
    pub mode: Mode,
    pub theme: Theme,
    pub is_challenge: bool,
    pub rounds: usize,
    pub deadline: Option<Timestamp>,
    pub round: usize,
    pub last_turn: Option<SeatId>,
    pub is_locked: bool,
    pub is_ended: bool,
    pub version: i64,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub id: SeatId,
    pub name: String,
    /// In homework, the player's own round. Otherwise the round in which they joined.
    pub round: usize,
    pub points: usize,
    /// Their own board of their current round, once it has a move.
    pub game: Option<Arc<Game>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Member {
    Host,
    Player(SeatId),
}

/// A guess in a room.
pub struct RoomMove<'a> {
    pub round: usize,
    pub board: SeatId,
    /// The game with the guess made.
    pub game: &'a Game,
    /// The player who made it, and what it earned them.
    pub by: Option<(SeatId, usize)>,
    /// It depends on what the others have done, so no other may come between.
    pub is_in_turn: bool,
}

fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Together => "together",
        Mode::Homework => "homework",
        _ => "race",
    }
}

const ADD_TOKEN: &str =
    "INSERT INTO room_tokens (token_hash, room_id, seat_id) VALUES (?1, ?2, ?3)";

impl Store {
    /// A code in use is a conflict.
    pub async fn add_room(&self, room: &StoredRoom, words: &[Game], host: Hash) -> Result<()> {
        let sql =
            "INSERT INTO rooms (id, code, mode, theme, is_challenge, rounds, deadline, played_at)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)";
        let StoredRoom {
            id,
            ref code,
            mode,
            theme,
            is_challenge,
            rounds,
            deadline,
            ..
        } = *room;
        let params = params![
            id,
            code.as_str(),
            mode_name(mode),
            theme.name(),
            is_challenge,
            rounds,
            deadline,
            now()
        ];
        let mut write = Write::default()
            .must(sql, params)
            .must(ADD_TOKEN, params![host, id, None::<SeatId>]);
        for (word, round) in words.iter().zip(1_i64..) {
            write = write.must(
                "INSERT INTO room_words (room_id, round, state) VALUES (?1, ?2, ?3)",
                params![id, round, word.save()],
            );
        }
        self.commit(write).await
    }

    pub async fn room(&self, code: &str) -> Result<Option<StoredRoom>> {
        let sql = "SELECT id, code, mode, theme, is_challenge, rounds, deadline, round, last_turn, is_locked, is_ended, version
                   FROM rooms WHERE code = ?1";
        self.find(sql, params![code])
            .await?
            .map(read_room)
            .transpose()
    }

    pub async fn member(&self, room: RoomId, token: Hash) -> Result<Option<Member>> {
        let sql = "SELECT seat_id FROM room_tokens WHERE token_hash = ?1 AND room_id = ?2";
        let seat: Option<Option<SeatId>> = self
            .find(sql, params![token, room])
            .await?
            .map(Row::only)
            .transpose()?;
        Ok(seat.map(|seat| seat.map_or(Member::Host, Member::Player)))
    }

    /// In joining order. A board only ever gains moves, so one that has as many as in `earlier`,
    /// the seats as they were in the room's present round, is shared rather than parsed again.
    pub async fn seats(&self, room: &StoredRoom, earlier: &[Seat]) -> Result<Vec<Seat>> {
        let sql = "SELECT id, name, seats.round, points, moves, state FROM seats
                   LEFT JOIN plays ON plays.room_id = ?1 AND plays.round = COALESCE(?2, seats.round) AND seat_id = id
                   WHERE seats.room_id = ?1";
        let read = |mut row: Row| {
            let (id, name, round, points) = (row.take()?, row.take()?, row.take()?, row.take()?);
            let moves: Option<usize> = row.take()?;
            let known = earlier
                .binary_search_by_key(&(id, round), |seat| (seat.id, seat.round))
                .ok();
            let game = match known.and_then(|index| earlier[index].game.as_ref()) {
                Some(game) if moves == Some(game.turns().len()) => Some(game.clone()),
                _ => row
                    .take::<Option<String>>()?
                    .as_deref()
                    .map(Game::restore)
                    .transpose()?
                    .map(Arc::new),
            };
            Ok(Seat {
                id,
                name,
                round,
                points,
                game,
            })
        };
        let round = (room.mode != Mode::Homework).then_some(room.round);
        let rows = self.backend.list_few(sql, params![room.id, round]).await?;
        let mut seats = rows.into_iter().map(read).collect::<Result<Vec<_>>>()?;
        // Sorting in SQL would copy every board.
        seats.sort_unstable_by_key(|seat| seat.id);
        Ok(seats)
    }

    /// The words of these rounds, each as a game before its first move.
    pub async fn room_words(
        &self,
        room: RoomId,
        rounds: std::ops::RangeInclusive<usize>,
    ) -> Result<Vec<Game>> {
        let sql = "SELECT state FROM room_words WHERE room_id = ?1 AND round BETWEEN ?2 AND ?3 ORDER BY round";
        self.list(
            sql,
            params![room, *rounds.start(), *rounds.end()],
            read_game,
        )
        .await
    }

    pub async fn shared_board(&self, room: &StoredRoom) -> Result<Option<Game>> {
        let sql = "SELECT state FROM plays WHERE room_id = ?1 AND round = ?2 AND seat_id = ?3";
        self.find(sql, params![room.id, room.round, SHARED_BOARD])
            .await?
            .map(read_game)
            .transpose()
    }

    /// Every board with a move, by its round and seat.
    pub async fn plays(&self, room: RoomId) -> Result<Vec<((usize, SeatId), Game)>> {
        let sql = "SELECT round, seat_id, state FROM plays WHERE room_id = ?1";
        self.list(sql, params![room], |mut row| {
            Ok(((row.take()?, row.take()?), read_game(row)?))
        })
        .await
    }

    /// A taken name, a full room or a changed one is a conflict.
    pub async fn add_seat(
        &self,
        room: &StoredRoom,
        name: &Name,
        token: Hash,
        most_seats: usize,
    ) -> Result<()> {
        let seat = "INSERT INTO seats (room_id, name, name_key, round)
                    SELECT ?1, ?2, ?3, ?4 WHERE (SELECT COUNT(*) FROM seats WHERE room_id = ?1) < ?5";
        let seat_token = "INSERT INTO room_tokens (token_hash, room_id, seat_id)
                          SELECT ?1, room_id, id FROM seats WHERE room_id = ?2 AND name_key = ?3";
        let write = while_unchanged(room)
            .must(
                seat,
                params![room.id, name.as_str(), name.key(), room.round, most_seats],
            )
            .must(seat_token, params![token, room.id, name.key()]);
        self.commit(write).await
    }

    pub async fn seat_named(&self, room: RoomId, name: &Name) -> Result<Option<SeatId>> {
        let sql = "SELECT id FROM seats WHERE room_id = ?1 AND name_key = ?2";
        self.find(sql, params![room, name.key()])
            .await?
            .map(Row::only)
            .transpose()
    }

    pub async fn add_seat_token(&self, room: RoomId, seat: SeatId, token: Hash) -> Result<()> {
        self.commit(Write::default().must(ADD_TOKEN, params![token, room, seat]))
            .await
    }

    pub async fn delete_seat(&self, room: RoomId, seat: SeatId) -> Result<()> {
        let write = Write::to_room(room)
            .may(
                "UPDATE rooms SET version = version + 1 WHERE id = ?1",
                params![room],
            )
            .may(
                "DELETE FROM plays WHERE room_id = ?1 AND seat_id = ?2",
                params![room, seat],
            )
            .may("DELETE FROM seats WHERE id = ?1", params![seat]);
        self.commit(write).await
    }

    /// Stores the room's new round, turn and settings, unless it changed since it was read.
    pub async fn save_room(&self, room: &StoredRoom) -> Result<()> {
        self.commit(update(room)).await
    }

    /// Moves a player on in homework, unless they have moved on already.
    pub async fn advance_seat(&self, room: &StoredRoom, seat: &Seat) -> Result<()> {
        let sql = "UPDATE seats SET round = round + 1 WHERE id = ?1 AND round = ?2";
        self.commit(while_unchanged(room).must(sql, params![seat.id, seat.round]))
            .await
    }

    /// Stores a guess, unless the room or the board changed since they were read.
    /// One that is in turn also stores the room's turn.
    pub async fn save_room_move(&self, room: &StoredRoom, played: RoomMove<'_>) -> Result<()> {
        let sql = "INSERT INTO plays (room_id, round, seat_id, state, moves) VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT (room_id, round, seat_id) DO UPDATE SET state = ?4, moves = ?5 WHERE plays.moves = ?5 - 1";
        let mut write = if played.is_in_turn {
            update(room)
        } else {
            while_unchanged(room)
        };
        write = write.must(
            sql,
            params![
                room.id,
                played.round,
                played.board,
                played.game.save(),
                played.game.turns().len()
            ],
        );
        if let Some((seat, points)) = played.by.filter(|&(_, points)| points > 0) {
            write = write.must(
                "UPDATE seats SET points = points + ?2 WHERE id = ?1",
                params![seat, points],
            );
        }
        self.commit(write).await
    }

    pub async fn delete_room(&self, room: RoomId) -> Result<()> {
        self.commit(Write::to_room(room).may("DELETE FROM rooms WHERE id = ?1", params![room]))
            .await
    }

    /// A signal that follows each committed change to the room.
    pub fn room_changes(&self, room: RoomId) -> Arc<Notify> {
        self.signals.subscribe(room)
    }

    /// Gives this node's signal although nothing has changed.
    pub fn wake_room(&self, room: RoomId) {
        self.signals.wake(room);
    }
}

/// Begins a write that holds the room as it was read.
fn while_unchanged(room: &StoredRoom) -> Write {
    let sql = "UPDATE rooms SET played_at = ?3 WHERE id = ?1 AND version = ?2";
    Write::to_room(room.id).must(sql, params![room.id, room.version, now()])
}

fn update(room: &StoredRoom) -> Write {
    let sql =
        "UPDATE rooms SET round = ?3, last_turn = ?4, is_locked = ?5, is_ended = ?6, deadline = ?7, played_at = ?8,
               version = version + 1 WHERE id = ?1 AND version = ?2";
    let StoredRoom {
        id,
        version,
        round,
        last_turn,
        is_locked,
        is_ended,
        deadline,
        ..
    } = *room;
    Write::to_room(id).must(
        sql,
        params![
            id,
            version,
            round,
            last_turn,
            is_locked,
            is_ended,
            deadline,
            now()
        ],
    )
}

fn read_game(row: Row) -> Result<Game> {
    Ok(Game::restore(&row.only::<String>()?)?)
}

fn read_room(mut row: Row) -> Result<StoredRoom> {
    let (id, code, mode, theme): (_, _, String, String) =
        (row.take()?, row.take()?, row.take()?, row.take()?);
    let modes = [Mode::Race, Mode::Together, Mode::Homework];
    Ok(StoredRoom {
        id,
        code,
        mode: modes
            .into_iter()
            .find(|&known| mode_name(known) == mode)
            .ok_or_else(damaged)?,
        theme: Theme::ALL
            .into_iter()
            .find(|known| known.name() == theme)
            .ok_or_else(damaged)?,
        is_challenge: row.take()?,
        rounds: row.take()?,
        deadline: row.take()?,
        round: row.take()?,
        last_turn: row.take()?,
        is_locked: row.take()?,
        is_ended: row.take()?,
        version: row.take()?,
    })
}
