//! Works out each member's view.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHasher;

use super::claim::Claim;
use super::header::{Header, Moment, Seat};
use super::member::{BoardOwner, Member, SeatId};
use super::rules::{Mode, RoomRefusal};
use super::standings::{Headcount, Progress, Standing, Standings, Summary};
use super::state::RoomState;
use super::view::View;
use crate::{Board, Game, Status};

/// A digest of a player's [`View`], which is quick to make and compare in a room of any size. If two
/// are equal, so are their views, apart from the [headcount](View::headcount).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glance {
    header: Header,
    round: usize,
    moves: Option<usize>,
    is_closed: bool,
    is_word_over: bool,
    turn: Option<SeatId>,
    seats: u64,
}

impl Glance {
    /// For a screen that shows the other players only before the start and after a word, or in
    /// homework after the last.
    #[must_use]
    pub fn without_others_at_play(mut self) -> Self {
        let is_at_a_stop = self.is_word_over
            && (self.header.mode != Mode::Homework || self.round == self.header.rounds);
        if self.moves.is_some() && !is_at_a_stop && !self.is_closed {
            self.seats = 0;
        }
        self
    }
}

impl RoomState {
    /// What this member may see.
    ///
    /// # Errors
    /// [`RoomRefusal::NoSeat`] if the member has been removed.
    pub fn view(&self, member: Member, now: Moment) -> Result<View, RoomRefusal> {
        let header = &self.header;
        let round = self.round_of(member)?;
        let seat = self.seat_of(member)?;
        let summary = self.summary();
        let game = self.game_of(member, round);
        let game = game.as_deref();
        let is_word_over = self.is_word_over(seat, game, now);
        let is_setter = seat.is_some_and(|seat| header.setter() == Some(seat.id));
        let is_finished = game.is_some_and(|game| game.status().is_over());
        let is_known = is_word_over || is_setter;
        let is_time_up = header.is_time_up(self.started_at(seat), now);
        let previous_word = round
            .checked_sub(1)
            .filter(|_| header.mode != Mode::Homework)
            .and_then(|round| self.word(round));
        let ended_in_time = match header.settled_at {
            Some(settled) => !header.is_time_up(header.started_at, settled),
            None => is_word_over && (!is_time_up || (header.mode == Mode::Homework && is_finished)),
        };
        Ok(View {
            header: header.clone(),
            member,
            round,
            rounds: summary.rounds,
            is_closed: header.is_closed(now),
            is_word_over,
            is_late: seat.is_some_and(|seat| {
                header.mode != Mode::Homework
                    && !seat.has_left()
                    && self.current_claim(seat) == Claim::Absent
            }),
            can_go_on: self.may_go_on(member, now),
            can_guess: game.is_some()
                && !is_finished
                && !is_word_over
                && self.check_move(member, summary.turn, None, now).is_ok(),
            ends_at: header
                .time_limit(self.started_at(seat))
                .filter(|_| !ended_in_time),
            turn: summary.turn,
            standings: match seat {
                None => standings(&self.seats, |seat| self.progress_of(seat)),
                Some(seat) if header.hides_others => {
                    standings(std::slice::from_ref(seat), |_| None)
                }
                Some(_) => summary.standings.clone(),
            },
            teams: summary.teams.clone(),
            headcount: summary.headcount,
            board: game.map(|game| visible_board(game, is_known)),
            answer: game
                .filter(|_| is_known)
                .map(|game| game.solution().as_str().into()),
            previous_answer: previous_word.map(|game| game.solution().as_str().into()),
        })
    }

    /// A cheap way to tell whether a player's view has changed. The host's changes more often.
    ///
    /// # Errors
    /// As [`RoomState::view`].
    pub fn glance(&self, member: Member, now: Moment) -> Result<Glance, RoomRefusal> {
        let round = self.round_of(member)?;
        let game = self
            .board(round, self.header.board_owner(member))
            .or(self.word(round));
        Ok(Glance {
            header: self.header.clone(),
            round,
            moves: game.map(|game| game.turns().len()),
            is_closed: self.header.is_closed(now),
            is_word_over: self.is_word_over(self.seat_of(member)?, game.map(AsRef::as_ref), now),
            turn: self.summary().turn,
            seats: self.summary().digest,
        })
    }

    /// A deadline can be moved, so passing it ends no word, and gives away the answer of no open board.
    fn is_word_over(&self, seat: Option<&Seat>, game: Option<&Game>, now: Moment) -> bool {
        let header = &self.header;
        game.is_some_and(|game| {
            header.is_ended
                || header.settled_at.is_some()
                || header.is_time_up(self.started_at(seat), now)
                || self.summary().everyone_has_finished
                || (header.mode == Mode::Homework && game.status().is_over())
        })
    }

    fn summary(&self) -> &Summary {
        self.summary.get_or_init(|| {
            let mut digest = FxHasher::default();
            for seat in &self.seats {
                (seat.id, &seat.name, seat.points, seat.team, seat.has_left()).hash(&mut digest);
            }
            Summary {
                standings: standings(&self.seats, |_| None),
                teams: self.teams().into(),
                turn: self.turn(),
                headcount: self.headcount(),
                rounds: self.rounds(),
                everyone_has_finished: self.has_everyone_finished(),
                digest: digest.finish(),
            }
        })
    }

    fn headcount(&self) -> Headcount {
        let header = &self.header;
        let round = if header.mode == Mode::Homework {
            header.rounds
        } else {
            header.round
        };
        let mut count = Headcount::default();
        for seat in self.seats.iter().filter(|seat| self.is_in_headcount(seat)) {
            let status = self
                .board(round, BoardOwner::Seat(seat.id))
                .map(|game| game.status());
            count.players += 1;
            count.finished += usize::from(status.is_some_and(Status::is_over));
            count.solved += usize::from(status == Some(Status::Won));
        }
        count
    }

    /// One who finished the word and then left still counts.
    fn is_in_headcount(&self, seat: &Seat) -> bool {
        let board = self.board(self.header.round, BoardOwner::Seat(seat.id));
        self.current_claim(seat).is_playing() || board.is_some_and(|game| game.status().is_over())
    }

    fn progress_of(&self, seat: &Seat) -> Option<Progress> {
        if self.header.mode == Mode::Together || !self.is_in_headcount(seat) {
            return None;
        }
        let round = self.header.round_of(seat);
        let game = self.game_of(Member::Player(seat.id), round)?;
        Some(Progress::of(
            &game,
            round,
            self.lives_without_help(&game, round),
        ))
    }
}

fn standings(seats: &[Seat], progress: impl Fn(&Seat) -> Option<Progress>) -> Arc<Standings> {
    let standing = |seat: &Seat| Standing {
        seat: seat.id,
        name: seat.name.clone(),
        points: seat.points,
        place: 1,
        team: seat.team,
        has_left: seat.has_left(),
        progress: progress(seat),
    };
    Arc::new(Standings::new(seats.iter().map(standing).collect()))
}

fn visible_board(game: &Game, is_answer_known: bool) -> Board {
    if is_answer_known {
        game.board_with_clue()
    } else {
        game.board_without_answer()
    }
}
