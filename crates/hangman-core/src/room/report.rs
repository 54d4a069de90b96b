//! Which words were hard, and how each player did.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::claim::Claim;
use super::header::{Moment, Seat};
use super::member::BoardOwner;
use super::rules::Mode;
use super::state::RoomState;
use super::tally::{Tally, is_spelt};
use super::teams::Team;
use crate::{Board, Status};

/// The boards that are finished, or that the room has left behind. It names words, so it is for
/// the host alone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The words that anyone played, hardest first.
    pub words: Vec<WordReport>,
    /// How many words the room has.
    pub rounds: usize,
    /// The players, with the most points first.
    pub players: Vec<PlayerReport>,
    /// The teams, by their numbers.
    pub teams: Vec<Team>,
    /// The boards by player, and then in the order of the list. Those that everyone shared come
    /// first, and then each player's part in them.
    pub boards: Vec<BoardReport>,
}

/// How one word went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordReport {
    /// Its round.
    pub round: usize,
    /// The word.
    pub word: String,
    /// The sum of its boards.
    pub tally: Tally,
}

/// How one player did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerReport {
    /// Their name.
    pub name: Arc<str>,
    /// Their points.
    pub points: usize,
    /// Their team, from 0.
    pub team: Option<u8>,
    /// How many of the room's words were theirs to play, or are still to come.
    pub words: usize,
    /// The sum of their boards.
    pub tally: Tally,
}

/// One board of a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardReport {
    /// Its player's name, or `None` if everyone shared it.
    pub player: Option<Arc<str>>,
    /// Its round.
    pub round: usize,
    /// Its word.
    pub word: String,
    /// The board as it was left. A player's part in a shared one has only their own moves.
    pub board: Board,
    /// Whether it is in the tallies. The others are words of homework that are open or not reached, and parts with no guess.
    pub counts: bool,
    /// Whether it is one player's part in a shared board.
    pub is_part: bool,
}

impl BoardReport {
    /// Whether it counts as [spelt](Tally::spelt). A part in a shared board never does.
    #[must_use]
    pub fn is_spelt(&self) -> bool {
        !self.is_part && is_spelt(&self.board)
    }

    /// Whether it was won. A part in a shared board is only if one of its own guesses was right.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        let has_helped = || {
            self.board
                .turns()
                .iter()
                .any(|turn| turn.outcome().is_right())
        };
        self.board.status() == Status::Won && (!self.is_part || has_helped())
    }
}

impl Report {
    /// Adds the words and players of the [report on other seats](RoomState::report_on), and not its boards.
    pub fn merge(&mut self, other: Self) {
        let mut by_round: BTreeMap<usize, WordReport> = self
            .words
            .drain(..)
            .map(|word| (word.round, word))
            .collect();
        for word in other.words {
            match by_round.get_mut(&word.round) {
                Some(known) => known.tally.merge(word.tally),
                None => _ = by_round.insert(word.round, word),
            }
        }
        self.words = by_round.into_values().collect();
        self.words.sort_by(|a, b| a.tally.hardest_first(&b.tally));
        self.players.extend(other.players);
        self.players.sort_by_key(|player| Reverse(player.points));
    }

    /// The words that someone did not solve, hardest first.
    pub fn missed(&self) -> impl Iterator<Item = &WordReport> {
        self.words
            .iter()
            .filter(|word| word.tally.solved() < word.tally.played())
    }
}

impl RoomState {
    /// Sums up the room so far.
    #[must_use]
    pub fn report(&self, now: Moment) -> Report {
        self.report_on(0..self.seats.len(), now)
    }

    /// Sums up the [seats](RoomState::seats) of these indexes, so that a large room need not have all
    /// its boards in memory at once. The boards that everyone shared go with the first seat.
    #[must_use]
    pub fn report_on(&self, seats: Range<usize>, now: Moment) -> Report {
        let is_together = self.header.mode == Mode::Together;
        let shared = if is_together {
            self.rows(None, now)
        } else {
            Vec::new()
        };
        let own_shared = if seats.start == 0 { &shared[..] } else { &[] };
        let mut boards = own_shared.to_vec();
        let mut players = Vec::new();
        for seat in self.seats.iter().take(seats.end).skip(seats.start) {
            let rows = if is_together {
                self.parts_in(&shared, seat)
            } else {
                self.rows(Some(seat), now)
            };
            let mut tally = Tally::default();
            for row in rows.iter().filter(|row| row.counts) {
                if is_together {
                    tally.add_part(&row.board, row.is_solved());
                } else {
                    tally.add(&row.board);
                }
            }
            players.push(PlayerReport {
                name: seat.name.clone(),
                points: seat.points,
                team: seat.team,
                words: self.words_for(seat),
                tally,
            });
            boards.extend(rows);
        }
        players.sort_by_key(|player| Reverse(player.points));
        Report {
            words: hardest_first(if is_together { own_shared } else { &boards }),
            rounds: self.rounds() - usize::from(self.has_unset_word() && self.header.is_ended),
            teams: self.teams(),
            players,
            boards,
        }
    }

    fn has_unset_word(&self) -> bool {
        let header = &self.header;
        header.mode == Mode::Party && header.round > 0 && self.word(header.round).is_none()
    }

    fn words_for(&self, seat: &Seat) -> usize {
        let header = &self.header;
        if header.mode == Mode::Homework {
            return header.rounds;
        }
        let has_guessed = |round| {
            let mut moves = self.movers.range((round, 0)..(round + 1, 0));
            moves.any(|(_, &mover)| mover == seat.id)
        };
        let is_hers = |&round: &usize| {
            let is_set = self.word(round).is_some() || !header.is_ended;
            is_set && (self.was_hers(seat, round) || has_guessed(round))
        };
        let to_come = if header.is_ended || seat.has_left() {
            0
        } else {
            self.rounds() - header.round - self.turns_left(seat)
        };
        (1..=header.round).filter(is_hers).count() + to_come
    }

    /// A seat's boards, or without one those that everyone shared. Homework has a row for every word.
    fn rows(&self, seat: Option<&Seat>, now: Moment) -> Vec<BoardReport> {
        let header = &self.header;
        let is_homework = header.mode == Mode::Homework;
        let owner = seat.map_or(BoardOwner::Everyone, |seat| BoardOwner::Seat(seat.id));
        let current = seat.map_or(header.round, |seat| header.round_of(seat));
        let is_current_over =
            header.settled_at.is_some() || header.is_time_up(self.started_at(seat), now);
        let row = |round: usize| {
            let is_left =
                round < current || (round == current && (is_current_over || header.is_closed(now)));
            // The host of a party plays too, and must not learn the open word here.
            if header.mode == Mode::Party && round == current && !is_current_over {
                return None;
            }
            let was_hers = || match seat {
                // An untouched word of homework counts only if its time ran out.
                Some(seat) if is_homework => round < current || self.has_run_out(seat, now),
                Some(seat) => self.was_hers(seat, round),
                None => !self.skipped.contains(&round),
            };
            let (game, counts) = match self.board(round, owner) {
                Some(game) => (game, is_left || game.status().is_over()),
                None => (self.word(round)?, is_left && was_hers()),
            };
            (counts || is_homework).then(|| BoardReport {
                player: seat.map(|seat| seat.name.clone()),
                round,
                word: game.solution().to_string(),
                board: game.board(),
                counts,
                is_part: false,
            })
        };
        (1..=if is_homework { header.rounds } else { current })
            .filter_map(row)
            .collect()
    }

    /// The shared boards that a player was there for, each with their own moves alone.
    fn parts_in(&self, shared: &[BoardReport], seat: &Seat) -> Vec<BoardReport> {
        // A room of format 1 has points but no record of who guessed, so each player gets the whole board.
        let is_known = !self.movers.is_empty() || self.seats.iter().all(|seat| seat.points == 0);
        let part = |row: &BoardReport| {
            let mut row = BoardReport {
                player: Some(seat.name.clone()),
                is_part: true,
                ..row.clone()
            };
            if !is_known {
                return row;
            }
            let mut indexes = 0..;
            row.board.turns.retain(|_| {
                indexes
                    .next()
                    .and_then(|index| self.movers.get(&(row.round, index)))
                    == Some(&seat.id)
            });
            row.counts = !row.board.turns.is_empty();
            row
        };
        let was_there = |row: &BoardReport| {
            self.claim(seat, row.round) != Claim::Absent || (is_known && row.counts)
        };
        shared.iter().map(part).filter(was_there).collect()
    }
}

fn hardest_first(boards: &[BoardReport]) -> Vec<WordReport> {
    let mut by_round = BTreeMap::new();
    for row in boards.iter().filter(|row| row.counts) {
        let word = by_round.entry(row.round).or_insert_with(|| WordReport {
            round: row.round,
            word: row.word.clone(),
            tally: Tally::default(),
        });
        word.tally.add(&row.board);
    }
    let mut words: Vec<WordReport> = by_round.into_values().collect();
    words.sort_by(|a, b| a.tally.hardest_first(&b.tally));
    words
}
