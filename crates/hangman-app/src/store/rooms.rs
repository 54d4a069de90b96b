//! Rooms, read into and written from the library's `RoomState`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use hangman_core::Game;
use hangman_core::room::{BoardOwner, Change, Header, Member, Mode, RoomState, Seat, SeatId};
use jiff::Timestamp;
use tokio::sync::Notify;

use super::pupils::read_help;
use super::stored_room::StoredRoom;
use super::{Error, Result, RoomId, Row, Store, Write, params};

/// In `plays`, this stands for the board that everyone shares.
const SHARED_BOARD: SeatId = SeatId(0);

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
        let words = self
            .room_words(room.id)
            .await?
            .into_iter()
            .map(|word| Arc::new(word.game));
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
        let sql = "SELECT seats.id, seats.name, seats.round, points, moves, state,
                   extra_lives, first_letter, free_hints FROM seats
                   LEFT JOIN pupils ON pupils.id = pupil_id
                   LEFT JOIN plays ON plays.room_id = ?1 AND seat_id = seats.id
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
            seat.help = read_help(&mut row)?;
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
            Write::while_unchanged(room, now)
        };
        for change in changes {
            write = with_change(write, room, change, now)?;
        }
        self.commit(write).await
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

fn with_change(write: Write, room: &StoredRoom, change: &Change, now: Timestamp) -> Result<Write> {
    Ok(match *change {
        Change::Finished {
            seat,
            round,
            ref game,
        } if room.class.is_some() => {
            write.with_room_attempt((seat, round), game, room.header.mode == Mode::Together, now)
        }
        Change::Header(_) | Change::Finished { .. } => write,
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
                params![room.id, round, seat, game.save(), game.turns().len()],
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
                params![room.id, seat],
            )
            .may("DELETE FROM seats WHERE id = ?1", params![seat]),
        _ => {
            return Err(Error::Rejected(
                "the store does not know this change".into(),
            ));
        }
    })
}

/// As `Write::while_unchanged`, but it stores a header and raises the room's version.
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
