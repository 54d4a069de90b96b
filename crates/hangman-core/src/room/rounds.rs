//! From one word to the next: by a command, and by the clock.

use super::command::Change;
use super::header::{Header, Moment, Seat};
use super::member::{BoardOwner, Member, SeatId};
use super::rules::{Mode, RoomRefusal};
use super::state::RoomState;

impl RoomState {
    /// Does what is due by this time: ends a word whose time is up, and moves on if the room does
    /// that by itself. It moves on by one word at most, so a room that nobody watches loses none.
    pub fn tick(&mut self, now: Moment) -> Vec<Change> {
        let mut changes = self.settle(now);
        let is_between_words = self.header.settled_at.is_some() || self.header.awaits_word();
        let is_due = is_between_words && self.header.next_tick().is_some_and(|due| due <= now);
        if is_due && !self.header.is_closed(now) {
            changes.extend(self.move_on(now));
        }
        changes
    }

    fn move_on(&mut self, now: Moment) -> Vec<Change> {
        let changes = match self.next(Member::Host, None, now) {
            Ok(changes) => changes,
            Err(RoomRefusal::TooFewPlayers) => Vec::new(),
            Err(_) => self.end(now),
        };
        self.record(&changes);
        changes
    }

    /// Ends the current word if everyone has finished or its time is up. A player who joins later cannot open it again.
    /// It also passes over a setter who has left.
    pub(super) fn settle(&mut self, now: Moment) -> Vec<Change> {
        let header = &self.header;
        let is_open = header.settled_at.is_none() && !header.is_closed(now);
        if is_open
            && header.awaits_word()
            && !self.present().any(|seat| header.setter() == Some(seat.id))
        {
            return self.move_on(now);
        }
        if !(is_open && (header.is_time_up(header.started_at, now) || self.has_everyone_finished()))
        {
            return Vec::new();
        }
        let settled_at = header
            .time_limit(header.started_at)
            .map_or(now, |limit| limit.min(now));
        let changes = self.settle_at(settled_at, now);
        self.record(&changes);
        changes
    }

    pub(super) fn reveal(
        &self,
        meant: Option<usize>,
        now: Moment,
    ) -> Result<Vec<Change>, RoomRefusal> {
        let round = self.header.round;
        self.check_round(Member::Host, meant, now)?;
        self.word(round).ok_or(RoomRefusal::NotStarted)?;
        Ok(self.settle_at(self.header.settled_at.unwrap_or(now), now))
    }

    /// Ends the current word. If it is a party's last, the room ends too.
    fn settle_at(&self, moment: Moment, now: Moment) -> Vec<Change> {
        let header = &self.header;
        self.leave_word(
            Header {
                settled_at: Some(moment),
                is_ended: header.mode == Mode::Party
                    && header.round == self.rounds()
                    && !self.lacks_players(),
                ..header.clone()
            },
            now,
        )
    }

    pub(super) fn has_everyone_finished(&self) -> bool {
        let is_over = |owner| {
            self.board(self.header.round, owner)
                .is_some_and(|game| game.status().is_over())
        };
        let players = || {
            self.seats
                .iter()
                .filter(|seat| self.current_claim(seat).is_playing())
        };
        let are_all_over = || players().all(|seat| is_over(BoardOwner::Seat(seat.id)));
        match self.header.mode {
            Mode::Homework => false,
            Mode::Together => is_over(BoardOwner::Everyone),
            // A race waits for its first player, but a party's word is over if its guessers have all gone.
            Mode::Race => players().next().is_some() && are_all_over(),
            Mode::Party => self.word(self.header.round).is_some() && are_all_over(),
        }
    }

    pub(super) fn next(
        &self,
        member: Member,
        meant: Option<usize>,
        now: Moment,
    ) -> Result<Vec<Change>, RoomRefusal> {
        let current = self.round_of(member)?;
        let seat = self.seat_of(member)?;
        match (self.header.mode == Mode::Homework, seat) {
            (true, None) => return Err(RoomRefusal::PlayerOnly),
            (false, Some(_)) => return Err(RoomRefusal::HostOnly),
            _ => self.check_round(member, meant, now)?,
        }
        if self.header.mode == Mode::Party {
            return self.next_setter(now);
        }
        let is_open = self
            .game_of(member, current)
            .is_none_or(|game| !game.status().is_over())
            && !self.header.is_time_up(self.started_at(seat), now);
        if seat.is_some() && current > 0 && is_open {
            return Err(RoomRefusal::WordUnfinished);
        }
        let round = current + 1;
        if round > self.header.rounds {
            return Err(RoomRefusal::NoMoreWords);
        }
        Ok(match seat {
            Some(seat) => self
                .unsolved(seat)
                .into_iter()
                .chain([Change::Advanced {
                    seat: seat.id,
                    round,
                    at: now,
                }])
                .collect(),
            None => self.leave_word(
                Header {
                    round,
                    started_at: Some(now),
                    settled_at: None,
                    ..self.header.clone()
                },
                now,
            ),
        })
    }

    pub(super) fn end(&self, now: Moment) -> Vec<Change> {
        let settled_at = self.header.settled_at.or(Some(now));
        self.leave_word(
            Header {
                is_ended: true,
                settled_at,
                ..self.header.clone()
            },
            now,
        )
    }

    /// Passes the turn on. `meant` is whose turn the host's screen showed, so a double tap skips only one player.
    pub(super) fn skip(
        &self,
        meant: Option<SeatId>,
        now: Moment,
    ) -> Result<Vec<Change>, RoomRefusal> {
        let header = &self.header;
        let turn = self.turn().or(header.setter());
        match header.mode {
            Mode::Race | Mode::Homework => Err(RoomRefusal::NoTurns),
            _ if header.is_closed(now) => Err(RoomRefusal::Closed),
            _ if header.round == 0 => Err(RoomRefusal::NotStarted),
            _ if meant.is_some() && meant != turn => Err(RoomRefusal::StaleRound),
            Mode::Together => Ok(vec![Change::Header(Header {
                last_turn: turn,
                ..header.clone()
            })]),
            Mode::Party if self.word(header.round).is_some() => Err(RoomRefusal::StaleRound),
            Mode::Party => Ok(self.next_setter(now).unwrap_or_else(|_| self.end(now))),
        }
    }

    /// Changes to the new `header`. If the current word is still open, its unsolved boards are
    /// recorded first, and a party's setter gets their points.
    pub(super) fn leave_word(&self, mut header: Header, now: Moment) -> Vec<Change> {
        let mut changes = Vec::new();
        let is_open = self.header.settled_at.is_none() && !self.header.is_ended;
        let setters_points = self.setters_points().filter(|_| is_open);
        if is_open && self.is_untried(now) {
            changes.push(Change::Skipped(self.header.round));
        } else if is_open {
            changes.extend(
                self.seats
                    .iter()
                    .filter_map(|seat| self.unsolved_unless_waiting(seat, now)),
            );
        }
        changes.extend(setters_points.map(|(seat, points)| Change::Points {
            seat,
            points,
            is_early: false,
        }));
        if header.round != self.header.round && header.settings.teams > 0 {
            header.team_scores = self.team_scores(|seat| match setters_points {
                Some((setter, points)) if setter == seat.id => seat.word_points + points,
                _ => seat.word_points,
            });
            changes.push(Change::TeamsScored);
        }
        changes.push(Change::Header(header));
        changes
    }

    /// Whether the room's word still has time, and nobody has made a move on it.
    fn is_untried(&self, now: Moment) -> bool {
        let round = self.header.round;
        self.word(round).is_some()
            && self.boards_of(round).next().is_none()
            && !self.header.is_time_up(self.header.started_at, now)
    }

    /// Homework that ends may have been waiting for days on a word that she never saw.
    fn unsolved_unless_waiting(&self, seat: &Seat, now: Moment) -> Option<Change> {
        let is_waiting = self.header.mode == Mode::Homework
            && self.board(seat.round, BoardOwner::Seat(seat.id)).is_none()
            && !self.has_run_out(seat, now);
        self.unsolved(seat).filter(|_| !is_waiting)
    }

    /// Whether the time for the seat's word was up while the room was still open.
    pub(super) fn has_run_out(&self, seat: &Seat, now: Moment) -> bool {
        let header = &self.header;
        let ended_at = header.settled_at.filter(|_| header.is_ended);
        let until = [header.deadline, ended_at]
            .into_iter()
            .flatten()
            .fold(now, Moment::min);
        header.is_time_up(self.started_at(Some(seat)), until)
    }

    /// Records the seat's board as unsolved, if the word was hers and is still open.
    fn unsolved(&self, seat: &Seat) -> Option<Change> {
        let round = self.header.round_of(seat);
        let game = self.game_of(Member::Player(seat.id), round)?;
        let has_shared_it =
            self.header.mode == Mode::Together && self.current_claim(seat).is_playing();
        let counts = (has_shared_it || self.was_hers(seat, round)) && !game.status().is_over();
        counts.then_some(Change::Finished {
            seat: seat.id,
            round,
            game,
        })
    }
}
