//! Rooms, read into the library's `RoomState`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use hangman_core::Game;
use hangman_core::room::{BoardOwner, Header, Member, Mode, RoomState, Seat, SeatId, Stage};

use super::pupils::read_help;
use super::stored_room::StoredRoom;
use super::{Error, FromValue, Result, RoomId, Row, Store, Value, params};

/// In `plays`, this stands for the board that everyone shares.
pub(super) const SHARED_BOARD: SeatId = SeatId(0);

/// A room's state, without the rows that cannot be read.
#[derive(Clone)]
pub struct LoadedRoom {
    pub state: RoomState,
    /// The round of each such row, and its owner if it is a board and not the round's word.
    damaged: Vec<(usize, Option<BoardOwner>, Error)>,
}

impl LoadedRoom {
    /// What loading `only` this seat would give, if it is here.
    pub fn only(&self, seat: SeatId) -> Option<Self> {
        let (state, header) = (&self.state, self.state.header());
        let seats = vec![state.seats().iter().find(|own| own.id == seat)?.clone()];
        let words = rounds_in_play(header, &seats)
            .filter_map(|round| Some((round, state.word(round)?.clone())));
        let (round, owner) = (header.round_of(&seats[0]), BoardOwner::Seat(seat));
        let board = state
            .board(round, owner)
            .map(|game| ((round, owner), game.clone()));
        Some(Self {
            state: RoomState::restore(header.clone(), seats, words, board),
            damaged: self.damaged.clone(),
        })
    }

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

impl FromValue for Vec<Stage> {
    fn from_value(value: Value) -> Option<Self> {
        let stages: Vec<usize> = serde_json::from_str(&String::from_value(value)?).ok()?;
        Some(stages.into_iter().map(Stage).collect())
    }
}

/// A seat's row, with its board in the round `?2` or else in its own round.
macro_rules! select_seats {
    ($rest:literal) => {
        concat!(
            "SELECT seats.id, seats.name, seats.round, points, team, is_late, started_at, turns, absences, word_points,
             moves, state, extra_lives, first_letter, free_hints,
             (SELECT has_keyboard FROM classes WHERE id = class_id) AS has_keyboard FROM seats
             LEFT JOIN pupils ON pupils.id = pupil_id
             LEFT JOIN plays ON plays.room_id = ?1 AND seat_id = seats.id
                 AND plays.round = COALESCE(?2, seats.round)
             WHERE seats.room_id = ?1",
            $rest
        )
    };
}

impl Store {
    /// The seats, the current boards and the words around them: all that a command or view needs.
    /// With `only` one seat, it leaves the others out.
    ///
    /// Words change only with the room's version, and boards only gain moves. So those that an `earlier` state
    /// and version of the room still has right are shared with it, and not parsed again.
    pub async fn current_room(
        &self,
        room: &StoredRoom,
        only: Option<SeatId>,
        earlier: Option<(&RoomState, i64)>,
    ) -> Result<LoadedRoom> {
        let header = &room.header;
        let (seats, board_rows) = self.seats_and_boards(room, only).await?;
        let mut damaged = Vec::new();

        let mut boards = Vec::new();
        for (round, owner, mut row) in board_rows {
            let Some(moves) = row.take::<Option<usize>>("plays.moves")? else {
                continue;
            };
            let known = earlier
                .and_then(|(earlier, _)| earlier.board(round, owner))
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
        let earlier = earlier.filter(|&(_, version)| version == room.version);
        let known = rounds
            .clone()
            .map(|round| Some((round, earlier?.0.word(round)?.clone())));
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
    pub(super) async fn seats_and_boards(
        &self,
        room: &StoredRoom,
        only: Option<SeatId>,
    ) -> Result<(Vec<Seat>, Vec<(usize, BoardOwner, Row)>)> {
        let header = &room.header;
        let shared_round = (header.mode != Mode::Homework).then_some(header.round);
        let mut seats = Vec::new();
        let mut boards = Vec::new();
        let rows = match only {
            None => self
                .backend
                .list_few(select_seats!(""), params![room.id, shared_round]),
            Some(seat) => self.backend.list_few(
                select_seats!(" AND seats.id = ?3"),
                params![room.id, shared_round, seat],
            ),
        };
        for mut row in rows.await? {
            let name: String = row.take("seats.name")?;
            let mut seat = Seat::new(row.take("seats.id")?, &name);
            seat.round = row.take("seats.round")?;
            seat.points = row.take("seats.points")?;
            seat.team = row.take("seats.team")?;
            seat.is_late = row.take("seats.is_late")?;
            seat.started_at = row.take("seats.started_at")?;
            seat.turns = row.take("seats.turns")?;
            seat.absences = row.take::<Option<_>>("seats.absences")?.unwrap_or_default();
            seat.word_points = row.take("seats.word_points")?;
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
}

/// The rounds that anyone is at, has just left, or can move on to.
fn rounds_in_play(header: &Header, seats: &[Seat]) -> RangeInclusive<usize> {
    let current = || seats.iter().map(|seat| header.round_of(seat));
    let first = current().min().unwrap_or(header.round);
    let last = current().max().unwrap_or(header.round);
    first.saturating_sub(1).max(1)..=header.rounds.min(last + 1)
}
