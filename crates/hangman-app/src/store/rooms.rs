//! Rooms, read into and written from the library's `RoomState`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use hangman_core::Game;
use hangman_core::room::{BoardOwner, Change, Header, Member, Mode, RoomState, Seat, SeatId};
use jiff::Timestamp;
use tokio::sync::Notify;

use super::{Error, Result, RoomId, Row, Store, Write, params};
use crate::name::Name;
use crate::picture::Theme;
use crate::secret::Hash;

/// In `plays`, this stands for the board that everyone shares.
const SHARED_BOARD: SeatId = SeatId(0);
const ADD_TOKEN: &str =
    "INSERT INTO room_tokens (token_hash, room_id, seat_id) VALUES (?1, ?2, ?3)";

#[derive(Clone, Debug)]
pub struct StoredRoom {
    pub id: RoomId,
    pub code: String,
    pub theme: Theme,
    pub is_challenge: bool,
    pub header: Header,
    pub version: i64,
}

/// A room's state, without the rows that cannot be read.
pub struct LoadedRoom {
    pub state: RoomState,
    /// The round of each such row, and its owner if it is a board and not the round's word.
    damaged: Vec<(usize, Option<BoardOwner>, Error)>,
}

impl LoadedRoom {
    /// Fails if this member's current word or board is among the damaged rows.
    pub fn check(&self, member: Member) -> Result<()> {
        let header = self.state.header();
        for (round, owner, error) in &self.damaged {
            let seat = self
                .state
                .seats()
                .iter()
                .find(|seat| member == Member::Player(seat.id));
            let own_round = seat.map_or(header.round, |seat| header.round_of(seat));
            if *round == own_round && owner.is_none_or(|owner| owner == header.board_owner(member))
            {
                return Err(error.clone());
            }
        }
        Ok(())
    }
}

impl Store {
    /// A code in use is a conflict.
    pub async fn add_room(
        &self,
        room: &StoredRoom,
        words: &[Game],
        host: Hash,
        now: Timestamp,
    ) -> Result<()> {
        let add_room =
            "INSERT INTO rooms (id, code, mode, theme, is_challenge, rounds, deadline, played_at)
                        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)";
        let add_word = "INSERT INTO room_words (room_id, round, state) VALUES (?1, ?2, ?3)";
        let params = params![
            room.id,
            room.code.as_str(),
            room.header.mode.name(),
            room.theme.name(),
            room.is_challenge,
            room.header.rounds,
            room.header.deadline,
            now
        ];
        let mut write = Write::default()
            .must(add_room, params)
            .must(ADD_TOKEN, params![host, room.id, None::<SeatId>]);
        for (word, round) in words.iter().zip(1_i64..) {
            write = write.must(add_word, params![room.id, round, word.save()]);
        }
        self.commit(write).await
    }

    pub async fn room(&self, code: &str) -> Result<Option<StoredRoom>> {
        let sql = "SELECT id, code, mode, theme, is_challenge, rounds, deadline, round, last_turn,
                   is_locked, is_ended, version FROM rooms WHERE code = ?1";
        self.find(sql, params![code])
            .await?
            .map(read_room)
            .transpose()
    }

    pub async fn member(&self, room: RoomId, token: Hash) -> Result<Option<Member>> {
        let sql = "SELECT seat_id FROM room_tokens WHERE token_hash = ?1 AND room_id = ?2";
        let seat: Option<Option<SeatId>> = self
            .find_value(sql, params![token, room], "room_tokens.seat_id")
            .await?;
        Ok(seat.map(|seat| seat.map_or(Member::Host, Member::Player)))
    }

    /// The seats, the current boards and the words around them: all that a command or view needs.
    ///
    /// Words never change and boards only gain moves, so those that an `earlier` state of the room
    /// still has right are shared with it, and not parsed again.
    pub async fn current_room(
        &self,
        room: &StoredRoom,
        earlier: Option<&RoomState>,
    ) -> Result<LoadedRoom> {
        let header = &room.header;
        let (seats, board_rows) = self.seats_and_boards(room).await?;
        let mut damaged = Vec::new();

        let mut boards = Vec::new();
        for (round, owner, mut row) in board_rows {
            let Some(moves) = row.take::<Option<usize>>("plays.moves")? else {
                continue;
            };
            let known = earlier
                .and_then(|earlier| earlier.board(round, owner))
                .filter(|game| game.turns().len() == moves);
            match known.map_or_else(
                || row.take("plays.state").map(Arc::new),
                |game| Ok(game.clone()),
            ) {
                Ok(game) => boards.push(((round, owner), game)),
                Err(error) => damaged.push((round, Some(owner), error)),
            }
        }

        let rounds = rounds_in_play(header, &seats);
        let known = rounds
            .clone()
            .map(|round| Some((round, earlier?.word(round)?.clone())));
        let mut words = Vec::new();
        if let Some(known) = known.collect() {
            words = known;
        } else {
            for (round, word) in self.words(room.id, rounds).await? {
                match word {
                    Ok(word) => words.push((round, Arc::new(word))),
                    Err(error) => damaged.push((round, None, error)),
                }
            }
        }
        let state = RoomState::restore(header.clone(), seats, words, boards);
        Ok(LoadedRoom { state, damaged })
    }

    /// The room with every word and board, for its report.
    pub async fn whole_room(&self, room: &StoredRoom) -> Result<RoomState> {
        let (seats, _) = self.seats_and_boards(room).await?;
        let words = self.room_words(room).await?.into_iter().map(Arc::new);
        let sql = "SELECT round, seat_id, state FROM plays WHERE room_id = ?1";
        let mut boards = Vec::new();
        for mut row in self.backend.list(sql, params![room.id]).await? {
            let owner = match row.take("plays.seat_id")? {
                SHARED_BOARD => BoardOwner::Everyone,
                seat => BoardOwner::Seat(seat),
            };
            boards.push((
                (row.take("plays.round")?, owner),
                Arc::new(row.take("plays.state")?),
            ));
        }
        Ok(RoomState::restore(
            room.header.clone(),
            seats,
            (1..).zip(words),
            boards,
        ))
    }

    /// Every word of the room, as a game before its first move.
    pub async fn room_words(&self, room: &StoredRoom) -> Result<Vec<Game>> {
        let words = self.words(room.id, 1..=room.header.rounds).await?;
        words.into_iter().map(|(_, word)| word).collect()
    }

    async fn words(
        &self,
        room: RoomId,
        rounds: RangeInclusive<usize>,
    ) -> Result<Vec<(usize, Result<Game>)>> {
        let sql = "SELECT round, state FROM room_words
                   WHERE room_id = ?1 AND round BETWEEN ?2 AND ?3 ORDER BY round";
        let read = |mut row: Row| Ok((row.take("room_words.round")?, row.take("room_words.state")));
        self.list(sql, params![room, *rounds.start(), *rounds.end()], read)
            .await
    }

    /// The seats, and for each current board its round, its owner and its row of `plays`, unread.
    async fn seats_and_boards(
        &self,
        room: &StoredRoom,
    ) -> Result<(Vec<Seat>, Vec<(usize, BoardOwner, Row)>)> {
        let header = &room.header;
        let sql = "SELECT id, name, seats.round, points, moves, state FROM seats
                   LEFT JOIN plays ON plays.room_id = ?1 AND seat_id = id
                       AND plays.round = COALESCE(?2, seats.round)
                   WHERE seats.room_id = ?1";
        let shared_round = (header.mode != Mode::Homework).then_some(header.round);
        let mut seats = Vec::new();
        let mut boards = Vec::new();
        for mut row in self
            .backend
            .list_few(sql, params![room.id, shared_round])
            .await?
        {
            let name: String = row.take("seats.name")?;
            let mut seat = Seat::new(row.take("seats.id")?, &name);
            seat.round = row.take("seats.round")?;
            seat.points = row.take("seats.points")?;
            boards.push((header.round_of(&seat), BoardOwner::Seat(seat.id), row));
            seats.push(seat);
        }
        if header.mode == Mode::Together {
            let sql =
                "SELECT moves, state FROM plays WHERE room_id = ?1 AND round = ?2 AND seat_id = ?3";
            let shared = self
                .find(sql, params![room.id, header.round, SHARED_BOARD])
                .await?;
            boards.extend(shared.map(|row| (header.round, BoardOwner::Everyone, row)));
        }
        Ok((seats, boards))
    }

    pub async fn count_seats(&self, room: RoomId) -> Result<usize> {
        let sql = "SELECT COUNT(*) AS count FROM seats WHERE room_id = ?1";
        Ok(self
            .find_value(sql, params![room], "seats.count")
            .await?
            .unwrap_or(0))
    }

    /// A taken name, a full room or a changed one is a conflict.
    pub async fn add_seat(
        &self,
        room: &StoredRoom,
        name: &Name,
        token: Hash,
        now: Timestamp,
    ) -> Result<()> {
        let seat = "INSERT INTO seats (room_id, name, name_key, round)
                    SELECT ?1, ?2, ?3, ?4 WHERE (SELECT COUNT(*) FROM seats WHERE room_id = ?1) < ?5";
        let seat_token = "INSERT INTO room_tokens (token_hash, room_id, seat_id)
                          SELECT ?1, room_id, id FROM seats WHERE room_id = ?2 AND name_key = ?3";
        let params = params![
            room.id,
            name.as_str(),
            name.key(),
            room.header.round,
            RoomState::MAX_PLAYERS
        ];
        let write = while_unchanged(room, now)
            .must(seat, params)
            .must(seat_token, params![token, room.id, name.key()]);
        self.commit(write).await
    }

    pub async fn seat_named(&self, room: RoomId, name: &Name) -> Result<Option<SeatId>> {
        let sql = "SELECT id FROM seats WHERE room_id = ?1 AND name_key = ?2";
        self.find_value(sql, params![room, name.key()], "seats.id")
            .await
    }

    pub async fn add_seat_token(&self, room: RoomId, seat: SeatId, token: Hash) -> Result<()> {
        self.commit(Write::default().must(ADD_TOKEN, params![token, room, seat]))
            .await
    }

    /// Stores what commands have changed, and the `header` that they left. It is a conflict if the
    /// room, or a board or seat among the changes, is no longer as it was read.
    pub async fn save_changes(
        &self,
        room: &StoredRoom,
        header: &Header,
        changes: &[Change],
        now: Timestamp,
    ) -> Result<()> {
        // Early points depend on who solved first, so they too raise the room's version. Other
        // guesses leave it alone, and so never conflict with those of other players.
        let affects_others = |change: &Change| {
            matches!(
                change,
                Change::Header(_) | Change::Removed(_) | Change::Points { is_early: true, .. }
            )
        };
        let mut write = if changes.iter().any(affects_others) {
            update(room, header, now)
        } else {
            while_unchanged(room, now)
        };
        for change in changes {
            write = with_change(write, room.id, change)?;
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

/// The rounds that anyone is at, has just left, or can move on to.
fn rounds_in_play(header: &Header, seats: &[Seat]) -> RangeInclusive<usize> {
    let current = || seats.iter().map(|seat| header.round_of(seat));
    let first = current().min().unwrap_or(header.round);
    let last = current().max().unwrap_or(header.round);
    first.saturating_sub(1).max(1)..=header.rounds.min(last + 1)
}

fn with_change(write: Write, room: RoomId, change: &Change) -> Result<Write> {
    Ok(match *change {
        Change::Header(_) => write,
        Change::Board {
            round,
            owner,
            ref game,
        } => {
            let sql = "INSERT INTO plays (room_id, round, seat_id, state, moves) VALUES (?1, ?2, ?3, ?4, ?5)
                       ON CONFLICT (room_id, round, seat_id)
                       DO UPDATE SET state = ?4, moves = ?5 WHERE plays.moves = ?5 - 1";
            let seat = match owner {
                BoardOwner::Everyone => SHARED_BOARD,
                BoardOwner::Seat(seat) => seat,
            };
            write.must(
                sql,
                params![room, round, seat, game.save(), game.turns().len()],
            )
        }
        Change::Points { seat, points, .. } => {
            let sql = "UPDATE seats SET points = points + ?2 WHERE id = ?1";
            write.must(sql, params![seat, points])
        }
        Change::Advanced { seat, round } => {
            let sql = "UPDATE seats SET round = ?2 WHERE id = ?1 AND round = ?2 - 1";
            write.must(sql, params![seat, round])
        }
        Change::Removed(seat) => write
            .may(
                "DELETE FROM plays WHERE room_id = ?1 AND seat_id = ?2",
                params![room, seat],
            )
            .may("DELETE FROM seats WHERE id = ?1", params![seat]),
        _ => {
            return Err(Error::Rejected(
                "the store does not know this change".into(),
            ));
        }
    })
}

/// Begins a write that is a conflict unless the room is still as it was read.
fn while_unchanged(room: &StoredRoom, now: Timestamp) -> Write {
    let sql = "UPDATE rooms SET played_at = ?3 WHERE id = ?1 AND version = ?2";
    Write::to_room(room.id).must(sql, params![room.id, room.version, now])
}

/// As `while_unchanged`, but it stores a header and raises the room's version.
fn update(room: &StoredRoom, header: &Header, now: Timestamp) -> Write {
    let sql =
        "UPDATE rooms SET round = ?3, last_turn = ?4, is_locked = ?5, is_ended = ?6, deadline = ?7,
               played_at = ?8, version = version + 1 WHERE id = ?1 AND version = ?2";
    let params = params![
        room.id,
        room.version,
        header.round,
        header.last_turn,
        header.is_locked,
        header.is_ended,
        header.deadline,
        now
    ];
    Write::to_room(room.id).must(sql, params)
}

fn read_room(mut row: Row) -> Result<StoredRoom> {
    let mut header = Header::new(row.take("rooms.mode")?, row.take("rooms.rounds")?);
    header.round = row.take("rooms.round")?;
    header.last_turn = row.take("rooms.last_turn")?;
    header.is_locked = row.take("rooms.is_locked")?;
    header.is_ended = row.take("rooms.is_ended")?;
    header.deadline = row.take("rooms.deadline")?;
    Ok(StoredRoom {
        id: row.take("rooms.id")?,
        code: row.take("rooms.code")?,
        theme: row.take("rooms.theme")?,
        is_challenge: row.take("rooms.is_challenge")?,
        header,
        version: row.take("rooms.version")?,
    })
}
