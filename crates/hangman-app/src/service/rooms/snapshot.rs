//! A room at one moment, from which each member's view is made.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use hangman_core::room::{Mode, Role, Room, next_turn};
use hangman_core::{Game, Status};
use jiff::Timestamp;

use super::view::{Progress, RoomView, Standing, Standings};
use crate::service::{Error, Result};
use crate::store::{Member, SHARED_BOARD, Seat, SeatId, Store, StoredRoom};

pub struct Snapshot {
    pub room: StoredRoom,
    seats: Vec<Seat>,
    shared: Option<Arc<Game>>,
    /// The words of `rounds`, which anyone is at or has just left.
    words: Arc<[Arc<Game>]>,
    rounds: RangeInclusive<usize>,
    /// These two are worked out once for all the players who watch.
    standings: OnceLock<Arc<Standings>>,
    all_finished: OnceLock<bool>,
}

pub fn is_closed(room: &StoredRoom) -> bool {
    room.is_ended
        || room
            .deadline
            .is_some_and(|deadline| deadline <= Timestamp::now())
}

impl Snapshot {
    /// An earlier snapshot of the room lends the words and boards that have not changed since.
    pub async fn load(store: &Store, room: StoredRoom, earlier: Option<&Self>) -> Result<Self> {
        let earlier = earlier.filter(|earlier| earlier.room.round == room.round);
        let seats = store
            .seats(&room, earlier.map_or(&[], |earlier| &earlier.seats))
            .await?;
        let shared = if room.mode == Mode::Together {
            store.shared_board(&room).await?.map(Arc::new)
        } else {
            None
        };
        let (first, last) = match room.mode {
            Mode::Homework => seats.iter().fold((usize::MAX, 0), |(first, last), seat| {
                (first.min(seat.round), last.max(seat.round))
            }),
            _ => (room.round.saturating_sub(1), room.round),
        };
        let rounds = first.max(1)..=last;
        let words = match earlier {
            Some(earlier) if earlier.rounds == rounds => earlier.words.clone(),
            _ => store
                .room_words(room.id, rounds.clone())
                .await?
                .into_iter()
                .map(Arc::new)
                .collect(),
        };
        Ok(Self {
            room,
            seats,
            shared,
            words,
            rounds,
            standings: OnceLock::new(),
            all_finished: OnceLock::new(),
        })
    }

    /// A seat that has gone makes its token worthless.
    pub fn seat(&self, id: SeatId) -> Result<&Seat> {
        let index = self
            .seats
            .binary_search_by_key(&id, |seat| seat.id)
            .map_err(|_| Error::unauthorized())?;
        Ok(&self.seats[index])
    }

    pub fn round(&self, member: Member) -> usize {
        match member {
            Member::Player(id) if self.room.mode == Mode::Homework => {
                self.seat(id).map_or(0, |seat| seat.round)
            }
            _ => self.room.round,
        }
    }

    pub fn rules(&self, member: Member) -> Room {
        Room::new(self.room.mode, self.room.rounds)
            .at_round(self.round(member))
            .closed(is_closed(&self.room))
    }

    pub fn turn(&self) -> Option<SeatId> {
        let seats = (self.room.mode == Mode::Together && self.room.round > 0)
            .then(|| self.seats.iter().map(|seat| seat.id))?;
        next_turn(&seats.collect::<Vec<_>>(), self.room.last_turn)
    }

    pub fn role(&self, member: Member) -> Role {
        match member {
            Member::Host => Role::Host,
            Member::Player(id) if self.turn().is_some_and(|turn| turn != id) => Role::Waiting,
            Member::Player(_) => Role::Player,
        }
    }

    /// The member's game. The host of a race has the word untouched.
    pub fn game(&self, member: Member) -> Option<&Arc<Game>> {
        let own = match member {
            Member::Player(id) => self.seat(id).ok()?.game.as_ref(),
            Member::Host => None,
        };
        self.shared
            .as_ref()
            .or(own)
            .or(self.word(self.round(member)))
    }

    pub fn solvers(&self) -> usize {
        self.seats
            .iter()
            .filter(|seat| {
                seat.game
                    .as_ref()
                    .is_some_and(|game| game.status() == Status::Won)
            })
            .count()
    }

    /// Applies a guess as the store will.
    pub fn record(&mut self, board: SeatId, game: Game, by: Option<(SeatId, usize)>) {
        let seat = by.and_then(|(id, points)| {
            Some((self.seats.iter_mut().find(|seat| seat.id == id)?, points))
        });
        let own = seat.map(|(seat, points)| {
            seat.points += points;
            &mut seat.game
        });
        match own {
            Some(own) if board != SHARED_BOARD => *own = Some(Arc::new(game)),
            _ => {
                self.shared = Some(Arc::new(game));
                // The host's guess for the class takes nobody's turn.
                self.room.last_turn = by.map(|(seat, _)| seat).or(self.room.last_turn);
            }
        }
    }

    pub fn view(&self, member: Member) -> Result<RoomView> {
        let (room, round, rules) = (&self.room, self.round(member), self.rules(member));
        let (you, players, board_owner) = match member {
            Member::Host => (None, self.standings(true), SHARED_BOARD),
            Member::Player(id) => (
                Some(self.seat(id)?.name.clone()),
                self.standings.get_or_init(|| self.standings(false)).clone(),
                id,
            ),
        };
        let game = self.game(member);
        let has_finished = |seat: &Seat| {
            seat.game
                .as_ref()
                .is_some_and(|game| game.status().is_over())
        };
        let all_finished = *self
            .all_finished
            .get_or_init(|| !self.seats.is_empty() && self.seats.iter().all(has_finished));
        let is_done = game.is_some_and(|game| game.status().is_over())
            || is_closed(room)
            || (room.mode == Mode::Race && all_finished);
        let answer = |game: &Arc<Game>| game.solution().to_string();
        Ok(RoomView {
            code: room.code.clone(),
            mode: room.mode,
            theme: room.theme,
            is_challenge: room.is_challenge,
            is_locked: room.is_locked,
            is_closed: is_closed(room),
            deadline: room.deadline,
            round,
            rounds: room.rounds,
            you,
            players,
            turn: self
                .turn()
                .and_then(|turn| self.seat(turn).ok())
                .map(|seat| seat.name.clone()),
            can_guess: !is_done && rules.check_guess(self.role(member), None).is_ok(),
            game: game.cloned(),
            board_id: (
                room.id,
                if room.mode == Mode::Together {
                    SHARED_BOARD
                } else {
                    board_owner
                },
            ),
            answer: game
                .filter(|_| {
                    is_done
                        && rules.closed(room.is_ended).shows_answer(all_finished)
                        && !self.may_reopen(game)
                })
                .map(answer),
            previous_answer: round
                .checked_sub(1)
                .and_then(|round| self.word(round))
                .filter(|_| room.mode != Mode::Homework)
                .map(answer),
        })
    }

    /// A deadline can be moved, so passing it gives no open board's answer away.
    fn may_reopen(&self, game: Option<&Arc<Game>>) -> bool {
        is_closed(&self.room)
            && !self.room.is_ended
            && game.is_some_and(|game| !game.status().is_over())
    }

    fn word(&self, round: usize) -> Option<&Arc<Game>> {
        self.words.get(round.checked_sub(*self.rounds.start())?)
    }

    fn standings(&self, shows_progress: bool) -> Arc<Standings> {
        let progress = |seat: &Seat| {
            let member = Member::Player(seat.id);
            let game = self
                .game(member)
                .filter(|_| shows_progress && self.room.mode != Mode::Together)?;
            let shown = game.turns().iter().map(hangman_core::Turn::uncovered).sum();
            Some(Progress {
                round: self.round(member),
                status: game.status(),
                lives: game.lives_left(),
                shown,
                letters: game.solution().letter_count(),
            })
        };
        let standing = |seat: &Seat| Standing {
            name: seat.name.clone(),
            points: seat.points,
            progress: progress(seat),
        };
        Arc::new(Standings::new(self.seats.iter().map(standing).collect()))
    }
}
