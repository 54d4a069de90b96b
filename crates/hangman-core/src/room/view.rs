//! What one member may see of a room.

use std::sync::Arc;

use super::member::{BoardOwner, Member, SeatId};
use super::rules::{Mode, RoomRefusal};
use super::standings::{Progress, Standing, Standings, Summary};
use super::state::{Header, Moment, RoomState, Seat};
use crate::{Board, Game};

/// All that one member may see of a room.
///
/// It holds no [`Game`], and nothing in it has an answer that is held back: not even the finished
/// [`Board`] of a player who is out of a race that the others are still playing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    header: Header,
    member: Member,
    round: usize,
    is_closed: bool,
    can_guess: bool,
    turn: Option<SeatId>,
    standings: Arc<Standings>,
    board: Option<Board>,
    answer: Option<Box<str>>,
    previous_answer: Option<Box<str>>,
}

impl View {
    /// Whose view it is.
    #[must_use]
    pub fn member(&self) -> Member {
        self.member
    }

    /// How the room is played.
    #[must_use]
    pub fn mode(&self) -> Mode {
        self.header.mode
    }

    /// The current word, from 1, and 0 before the start. In homework it is the member's own.
    #[must_use]
    pub fn round(&self) -> usize {
        self.round
    }

    /// How many words the room has.
    #[must_use]
    pub fn rounds(&self) -> usize {
        self.header.rounds
    }

    /// When the room closes by itself.
    #[must_use]
    pub fn deadline(&self) -> Option<Moment> {
        self.header.deadline
    }

    /// Whether the room takes no new player.
    #[must_use]
    pub fn is_locked(&self) -> bool {
        self.header.is_locked
    }

    /// Whether the host has ended the room, or its deadline has passed.
    #[must_use]
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Whether a player sees only their own row of the standings.
    #[must_use]
    pub fn hides_others(&self) -> bool {
        self.header.hides_others
    }

    /// Whether the member may guess now.
    #[must_use]
    pub fn can_guess(&self) -> bool {
        self.can_guess
    }

    /// The member's name. The host has none.
    #[must_use]
    pub fn you(&self) -> Option<&str> {
        match self.member {
            Member::Host => None,
            Member::Player(seat) => self.name_of(seat),
        }
    }

    /// The name of the player whose turn it is, when playing together.
    #[must_use]
    pub fn turn(&self) -> Option<&str> {
        self.name_of(self.turn?)
    }

    /// The players, in joining order.
    #[must_use]
    pub fn players(&self) -> &[Standing] {
        &self.standings.players
    }

    /// The players with the most points first, and among equals in joining order.
    pub fn ranking(&self) -> impl Iterator<Item = &Standing> {
        let Standings { players, ranking } = &*self.standings;
        ranking.iter().map(|&index| &players[index])
    }

    /// The member's board, once the room has started. The host of a race has the word untouched.
    #[must_use]
    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// The current word, once the member may know it.
    #[must_use]
    pub fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }

    /// The word that the whole room played before this one.
    #[must_use]
    pub fn previous_answer(&self) -> Option<&str> {
        self.previous_answer.as_deref()
    }

    fn name_of(&self, seat: SeatId) -> Option<&str> {
        let players = self.players();
        let index = players.binary_search_by_key(&seat, |player| player.seat);
        Some(&players[index.ok()?].name)
    }
}

impl RoomState {
    /// What this member may see.
    ///
    /// # Errors
    /// [`RoomRefusal::NoSeat`] if the member has been removed.
    pub fn view(&self, member: Member, now: Moment) -> Result<View, RoomRefusal> {
        let round = self.round_of(member)?;
        let summary = self.summary();
        let game = self.game_of(member, round);
        let game = game.as_ref();
        let is_closed = self.header.is_closed(now);
        let is_finished = game.is_some_and(|game| game.status().is_over());
        let is_race_over = self.header.mode == Mode::Race && summary.everyone_has_finished;

        let is_known = match self.header.mode {
            // A deadline can be moved, so passing it gives away the answer of no open board.
            _ if is_closed && !self.header.is_ended && !is_finished => false,
            Mode::Race => is_race_over || self.header.is_ended,
            Mode::Together | Mode::Homework => is_finished || self.header.is_ended,
        };
        let may_guess = self
            .rules_at(round, now)
            .check_guess(member.role(summary.turn), None)
            .is_ok();
        let previous_word = match self.header.mode {
            Mode::Race | Mode::Together => round.checked_sub(1).and_then(|round| self.word(round)),
            Mode::Homework => None,
        };
        let solution = |game: &Arc<Game>| game.solution().as_str().into();
        Ok(View {
            header: self.header.clone(),
            member,
            round,
            is_closed,
            can_guess: may_guess && !is_finished && !is_race_over,
            turn: summary.turn,
            standings: match member {
                Member::Host => standings(&self.seats, |seat| self.progress_of(seat)),
                Member::Player(id) if self.header.hides_others => {
                    standings(&self.seats[self.seat_index(id)?..][..1], |_| None)
                }
                Member::Player(_) => summary.standings.clone(),
            },
            board: game.map(|game| visible_board(game, is_known)),
            answer: game.filter(|_| is_known).map(solution),
            previous_answer: previous_word.map(solution),
        })
    }

    fn summary(&self) -> &Summary {
        let has_finished = |seat: &Seat| {
            self.board(self.header.round_of(seat), BoardOwner::Seat(seat.id))
                .is_some_and(|game| game.status().is_over())
        };
        self.summary.get_or_init(|| Summary {
            standings: standings(&self.seats, |_| None),
            turn: self.turn(),
            everyone_has_finished: !self.seats.is_empty() && self.seats.iter().all(has_finished),
        })
    }

    fn progress_of(&self, seat: &Seat) -> Option<Progress> {
        if self.header.mode == Mode::Together {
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
        progress: progress(seat),
    };
    Arc::new(Standings::new(seats.iter().map(standing).collect()))
}

fn visible_board(game: &Game, is_answer_known: bool) -> Board {
    let mut board = game.board();
    board.answer = board.answer.filter(|_| is_answer_known);
    board
}
