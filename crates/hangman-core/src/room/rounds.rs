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
        let is_due = self.header.settled_at.is_some()
            && self.header.next_tick().is_some_and(|due| due <= now);
        if is_due && !self.header.is_closed(now) {
            let next = self
                .next(Member::Host, None, now)
                .unwrap_or_else(|_| self.end(now));
            self.record(&next);
            changes.extend(next);
        }
        changes
    }

    /// Ends the current word if everyone has finished or its time is up. A player who joins later cannot open it again.
    pub(super) fn settle(&mut self, now: Moment) -> Vec<Change> {
        let header = &self.header;
        let is_open = header.settled_at.is_none() && !header.is_closed(now);
        if !(is_open && (header.is_time_up(header.started_at, now) || self.has_everyone_finished()))
        {
            return Vec::new();
        }
        let settled_at = header
            .time_limit(header.started_at)
            .map_or(now, |limit| limit.min(now));
        let changes = self.settle_at(settled_at);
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
        Ok(self.settle_at(self.header.settled_at.unwrap_or(now)))
    }

    /// Ends the current word. If it is a party's last, the room ends too.
    fn settle_at(&self, moment: Moment) -> Vec<Change> {
        let header = &self.header;
        self.leave_word(Header {
            settled_at: Some(moment),
            is_ended: header.mode == Mode::Party && header.round == self.rounds(),
            ..header.clone()
        })
    }

    pub(super) fn has_everyone_finished(&self) -> bool {
        let is_over = |owner| {
            self.board(self.header.round, owner)
                .is_some_and(|game| game.status().is_over())
        };
        let mut players = self
            .seats
            .iter()
            .filter(|seat| self.header.is_played_by(seat))
            .peekable();
        match self.header.mode {
            Mode::Homework => false,
            Mode::Together => is_over(BoardOwner::Everyone),
            Mode::Race | Mode::Party => {
                players.peek().is_some() && players.all(|seat| is_over(BoardOwner::Seat(seat.id)))
            }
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
            return self.next_setter();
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
                .unsolved(seat, false)
                .into_iter()
                .chain([Change::Advanced {
                    seat: seat.id,
                    round,
                    at: now,
                }])
                .collect(),
            None => self.leave_word(Header {
                round,
                started_at: Some(now),
                settled_at: None,
                ..self.header.clone()
            }),
        })
    }

    pub(super) fn end(&self, now: Moment) -> Vec<Change> {
        let settled_at = self.header.settled_at.or(Some(now));
        self.leave_word(Header {
            is_ended: true,
            settled_at,
            ..self.header.clone()
        })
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
            Mode::Party => Ok(self.next_setter().unwrap_or_else(|_| self.end(now))),
        }
    }

    /// Changes to the new `header`. If the current word is still open, its unsolved boards are
    /// recorded first, and a party's setter gets their points.
    pub(super) fn leave_word(&self, header: Header) -> Vec<Change> {
        let mut changes = Vec::new();
        if self.header.settled_at.is_none() && !self.header.is_ended {
            let players = self
                .seats
                .iter()
                .filter(|seat| self.header.is_played_by(seat));
            // A board with no move counts as unsolved, unless its player joined during this word.
            changes.extend(
                players.filter_map(|seat| self.unsolved(seat, self.header.round > seat.round)),
            );
            changes.extend(self.setters_points());
        }
        changes.push(Change::Header(header));
        changes
    }

    /// Records the seat's board as unsolved, if it is still open. Without `counts_untouched` it must have a move.
    fn unsolved(&self, seat: &Seat, counts_untouched: bool) -> Option<Change> {
        let round = self.header.round_of(seat);
        let game = self.game_of(Member::Player(seat.id), round)?;
        let counts = (counts_untouched || !game.turns().is_empty()) && !game.status().is_over();
        counts.then_some(Change::Finished {
            seat: seat.id,
            round,
            game,
        })
    }
}
