//! The facts about a room as a whole, and about each of its seats.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::help::Help;
use super::member::{BoardOwner, Member, SeatId};
use super::rules::{Mode, RoomRefusal};

/// The most players that a room takes.
pub(super) const MAX_PLAYERS: usize = 500;

/// A point in time, in milliseconds since 1970. The library reads no clock, so callers pass it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moment(pub i64);

impl Moment {
    pub(super) fn after(self, seconds: u16) -> Self {
        Self(self.0.saturating_add(1000 * i64::from(seconds)))
    }
}

/// How far a room has come: twice a word's round before it is dealt, and one more while it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stage(pub usize);

impl Stage {
    pub(super) fn before(round: usize) -> Self {
        Self(2 * round)
    }

    pub(super) fn during(round: usize) -> Self {
        Self(2 * round + 1)
    }

    pub(super) fn of(round: usize, is_over: bool) -> Self {
        if is_over || round == 0 {
            Self::before(round + 1)
        } else {
            Self::during(round)
        }
    }
}

/// Each team's score, in thousandths of a point.
pub type TeamScores = [usize; *Settings::TEAMS.end() as usize];

/// What the host chooses as the room is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The time for each word. When it is up, open boards count as unsolved.
    pub seconds: Option<u16>,
    /// The room moves on by itself, five seconds after a word is over. Homework never does.
    pub moves_on_alone: bool,
    /// Anyone may buy a hint for a life.
    pub has_hints: bool,
    /// How many teams there are, or 0.
    pub teams: u8,
    /// In a party, how many words each player sets.
    pub laps: u8,
}

impl Settings {
    /// How long an answer shows before the room moves on by itself.
    pub const REVEAL_SECONDS: u16 = 5;
    /// How long a party's setter has, in a room that moves on by itself.
    pub const SETTER_SECONDS: u16 = 90;
    /// How long a party waits for its host, before any player may show the answer or skip the setter.
    pub const PATIENCE_SECONDS: u16 = 60;
    /// How long it waits for its host to start it.
    pub const LOBBY_SECONDS: u16 = 300;
    /// The times that a word can have.
    pub const SECONDS: RangeInclusive<u16> = 5..=600;
    /// The numbers of teams that a room can have, if it has any.
    pub const TEAMS: RangeInclusive<u8> = 2..=8;
    /// The numbers of laps that a party can have.
    pub const LAPS: RangeInclusive<u8> = 1..=10;
}

impl Default for Settings {
    /// No timer, hints or teams, and one lap.
    fn default() -> Self {
        Self {
            seconds: None,
            moves_on_alone: false,
            has_hints: false,
            teams: 0,
            laps: 1,
        }
    }
}

/// The facts about a room as a whole: all but its words, seats and boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Header {
    /// How the room is played.
    pub mode: Mode,
    /// What the host has chosen.
    pub settings: Settings,
    /// How many words it has. In a party, how many rounds have begun.
    pub rounds: usize,
    /// The current word, from 1. It is 0 before the start, and always in homework.
    pub round: usize,
    /// When the current word was dealt or set.
    pub started_at: Option<Moment>,
    /// When the current word was over for everyone, and its answer showed.
    pub settled_at: Option<Moment>,
    /// Who last had a turn, when playing together. In a party, who sets the current word.
    pub last_turn: Option<SeatId>,
    /// In a party, when it became the setter's turn, or before the start when it was opened.
    pub turn_at: Option<Moment>,
    /// What the teams earned before the current word.
    pub team_scores: TeamScores,
    /// A locked room takes no new player.
    pub is_locked: bool,
    /// The host has ended the room, for good.
    pub is_ended: bool,
    /// When the room closes by itself. The host can move it, which opens the room again.
    pub deadline: Option<Moment>,
    /// Each player sees only their own row of the standings.
    pub hides_others: bool,
    /// The host has asked that no screen show places, points or who is out.
    pub hides_standings: bool,
}

impl Header {
    /// An open room of that many words, before the first.
    #[must_use]
    pub fn new(mode: Mode, rounds: usize) -> Self {
        Self {
            mode,
            rounds,
            round: 0,
            last_turn: None,
            turn_at: None,
            team_scores: TeamScores::default(),
            is_locked: false,
            is_ended: false,
            deadline: None,
            hides_others: false,
            hides_standings: false,
            settings: Settings::default(),
            started_at: None,
            settled_at: None,
        }
    }

    /// Whether the host has ended the room, or its deadline has passed.
    #[must_use]
    pub fn is_closed(&self, now: Moment) -> bool {
        self.is_ended || self.deadline.is_some_and(|deadline| deadline <= now)
    }

    /// Checks that one more player may join, when `players` have seats already.
    ///
    /// # Errors
    /// If the room is locked, closed or full.
    pub fn check_join(&self, players: usize, now: Moment) -> Result<(), RoomRefusal> {
        if self.is_locked {
            Err(RoomRefusal::Locked)
        } else if self.is_closed(now) {
            Err(RoomRefusal::Closed)
        } else if players >= MAX_PLAYERS {
            Err(RoomRefusal::Full)
        } else {
            Ok(())
        }
    }

    /// Whether a player who joins now must wait for the next word, since this one's answer has shown.
    #[must_use]
    pub fn is_too_late(&self, now: Moment) -> bool {
        self.settled_at.is_some() || self.is_time_up(self.started_at, now)
    }

    /// The last round whose word has been dealt, and whether that word is over. A seat keeps these from when it joined.
    #[must_use]
    pub fn last_dealt(&self, now: Moment) -> (usize, bool) {
        if self.awaits_word() {
            (self.round - 1, true)
        } else {
            (self.round, self.is_too_late(now))
        }
    }

    /// When the room next changes by itself, so that [`tick`](super::RoomState::tick) has work to do.
    #[must_use]
    pub fn next_tick(&self) -> Option<Moment> {
        match self.settled_at {
            _ if self.is_ended => None,
            Some(settled) => self
                .settings
                .moves_on_alone
                .then(|| settled.after(Settings::REVEAL_SECONDS)),
            None if self.awaits_word() => self
                .turn_at
                .filter(|_| self.settings.moves_on_alone)
                .map(|began| began.after(Settings::SETTER_SECONDS)),
            None => self.time_limit(self.started_at),
        }
    }

    /// When the time for a word is up, if it was `started` and there is a timer.
    pub(super) fn time_limit(&self, started: Option<Moment>) -> Option<Moment> {
        Some(started?.after(self.settings.seconds?))
    }

    pub(super) fn is_time_up(&self, started: Option<Moment>, now: Moment) -> bool {
        self.time_limit(started).is_some_and(|limit| limit <= now)
    }

    /// Who sets the current word of a party.
    pub(super) fn setter(&self) -> Option<SeatId> {
        self.last_turn.filter(|_| self.mode == Mode::Party)
    }

    /// Whether a party waits for its setter.
    pub(super) fn awaits_word(&self) -> bool {
        self.mode == Mode::Party && self.round > 0 && self.started_at.is_none() && !self.is_ended
    }

    /// The round that this seat is playing.
    #[must_use]
    pub fn round_of(&self, seat: &Seat) -> usize {
        match self.mode {
            Mode::Race | Mode::Together | Mode::Party => self.round,
            Mode::Homework => seat.round,
        }
    }

    /// The board that this member plays or watches. The host of a race has none of their own.
    #[must_use]
    pub fn board_owner(&self, member: Member) -> BoardOwner {
        match (self.mode, member) {
            (Mode::Race | Mode::Homework | Mode::Party, Member::Player(seat)) => {
                BoardOwner::Seat(seat)
            }
            (Mode::Together, _) | (_, Member::Host) => BoardOwner::Everyone,
        }
    }
}

/// A player's place in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seat {
    /// Its id.
    pub id: SeatId,
    /// The player's name.
    pub name: Arc<str>,
    /// In homework, the player's own round. Otherwise the round in which they joined.
    pub round: usize,
    /// They joined after that round's answer had shown.
    pub is_late: bool,
    /// When they left, came back, left again and so on.
    pub absences: Vec<Stage>,
    /// In homework, when their current word was dealt.
    pub started_at: Option<Moment>,
    /// Their team, from 0.
    pub team: Option<u8>,
    /// In a party, how often it has been their turn to set the word.
    pub turns: u8,
    /// Their points so far.
    pub points: usize,
    /// Those of them that came since the room's current word was dealt. Only a room with teams keeps count.
    pub word_points: usize,
    /// Their help, on each board of their own that they begin.
    pub help: Help,
}

impl Seat {
    /// Whether they have left, and not come back.
    #[must_use]
    pub fn has_left(&self) -> bool {
        self.absences.len() % 2 == 1
    }

    /// Whether they were in the room as that stage ended.
    pub(super) fn was_there_at(&self, stage: Stage) -> bool {
        let joined = Stage::of(self.round, self.is_late);
        joined <= stage
            && self
                .absences
                .partition_point(|&own| own <= stage)
                .is_multiple_of(2)
    }

    /// A seat at round 0, with no points.
    #[must_use]
    pub fn new(id: SeatId, name: &str) -> Self {
        Self {
            id,
            name: name.into(),
            round: 0,
            points: 0,
            word_points: 0,
            absences: Vec::new(),
            is_late: false,
            started_at: None,
            team: None,
            turns: 0,
            help: Help::default(),
        }
    }
}
