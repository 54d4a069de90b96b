//! All that has been played in a room, read a few seats at a time.

use std::ops::Range;
use std::sync::Arc;

use hangman_core::Game;
use hangman_core::room::{BoardOwner, Mode, RoomState, Seat, SeatId};

use super::rooms::SHARED_BOARD;
use super::stored_room::StoredRoom;
use super::{Result, RoomId, Row, Store, params};

/// A room with everything but its boards.
pub struct History {
    room: StoredRoom,
    /// In joining order.
    pub seats: Vec<Seat>,
    words: Vec<Arc<Game>>,
    movers: Vec<((usize, usize), SeatId)>,
    setters: Vec<(usize, SeatId)>,
    skipped: Vec<usize>,
}

impl Store {
    /// With `only` one seat, it leaves the others out.
    pub async fn history(&self, room: &StoredRoom, only: Option<SeatId>) -> Result<History> {
        let (mut seats, _) = self.seats_and_boards(room, only).await?;
        seats.sort_by_key(|seat| seat.id);
        let words = self.room_words(room.id).await?.into_iter();
        let mode = room.header.mode;
        Ok(History {
            room: room.clone(),
            seats,
            words: words.map(|word| Arc::new(word.game)).collect(),
            skipped: self.skipped(room.id).await?,
            movers: if mode == Mode::Together {
                self.movers(room.id).await?
            } else {
                Vec::new()
            },
            setters: if mode == Mode::Party {
                self.setters(room.id).await?
            } else {
                Vec::new()
            },
        })
    }

    /// The room with the boards of the seats at these indexes, or with those that everyone shared.
    pub async fn with_boards(&self, history: &History, seats: Range<usize>) -> Result<RoomState> {
        let History { room, .. } = history;
        let (first, last) = match &history.seats[seats] {
            own @ [first, ..] if room.header.mode != Mode::Together => {
                (first.id, own[own.len() - 1].id)
            }
            _ => (SHARED_BOARD, SHARED_BOARD),
        };
        // Naming the rounds lets the table's key skip the other seats.
        let sql = "SELECT round, seat_id, state FROM plays WHERE room_id = ?1 AND seat_id BETWEEN ?2 AND ?3
                   AND round IN (SELECT round FROM room_words WHERE room_id = ?1)";
        let mut boards = Vec::new();
        for mut row in self
            .backend
            .list(sql, params![room.id, first, last])
            .await?
        {
            let owner = match row.take("plays.seat_id")? {
                SHARED_BOARD => BoardOwner::Everyone,
                seat => BoardOwner::Seat(seat),
            };
            boards.push((
                (row.take("plays.round")?, owner),
                Arc::new(row.take("plays.state")?),
            ));
        }
        let words = (1..).zip(history.words.iter().cloned());
        let state = RoomState::restore(room.header.clone(), history.seats.clone(), words, boards);
        Ok(state
            .with_skipped(history.skipped.iter().copied())
            .with_history(
                history.movers.iter().copied(),
                history.setters.iter().copied(),
            ))
    }

    async fn skipped(&self, room: RoomId) -> Result<Vec<usize>> {
        let sql = "SELECT round FROM room_words WHERE room_id = ?1 AND is_skipped = 1";
        self.list(sql, params![room], |mut row| row.take("room_words.round"))
            .await
    }

    async fn movers(&self, room: RoomId) -> Result<Vec<((usize, usize), SeatId)>> {
        let sql = "SELECT round, number, seat_id FROM movers WHERE room_id = ?1";
        let read = |mut row: Row| {
            let place = (row.take("movers.round")?, row.take("movers.number")?);
            Ok((place, row.take("movers.seat_id")?))
        };
        self.list(sql, params![room], read).await
    }

    async fn setters(&self, room: RoomId) -> Result<Vec<(usize, SeatId)>> {
        let sql = "SELECT round, setter_id FROM room_words WHERE room_id = ?1";
        let read = |mut row: Row| {
            Ok((
                row.take("room_words.round")?,
                row.take("room_words.setter_id")?,
            ))
        };
        self.list(sql, params![room], read).await
    }
}
