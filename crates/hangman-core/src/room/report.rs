//! Which words were hard, and how each player did.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::member::BoardOwner;
use super::rules::Mode;
use super::state::{Moment, RoomState};
use super::tally::Tally;
use crate::Board;

/// The boards that are finished, or that the room has left behind. It names words, so it is for
/// the host alone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The words that anyone played, hardest first.
    pub words: Vec<WordReport>,
    /// The players, with the most points first.
    pub players: Vec<PlayerReport>,
    /// Every board, by player and then in the order of the list.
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
    /// The board as it was left.
    pub board: Board,
}

impl Report {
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
        let mode = self.header.mode;
        let shared = match mode {
            Mode::Together => self.counted_boards(BoardOwner::Everyone, 0, self.header.round, now),
            Mode::Race | Mode::Homework => Vec::new(),
        };
        let mut boards = shared.clone();
        let mut players = Vec::new();
        for seat in &self.seats {
            let joined = if mode == Mode::Homework {
                0
            } else {
                seat.round
            };
            let mut tally = Tally::default();
            if mode == Mode::Together {
                for row in shared.iter().filter(|row| row.round >= joined) {
                    tally.add(&row.board);
                }
            } else {
                let current = self.header.round_of(seat);
                for mut row in self.counted_boards(BoardOwner::Seat(seat.id), joined, current, now)
                {
                    tally.add(&row.board);
                    row.player = Some(seat.name.clone());
                    boards.push(row);
                }
            }
            players.push(PlayerReport {
                name: seat.name.clone(),
                points: seat.points,
                tally,
            });
        }
        players.sort_by_key(|player| Reverse(player.points));
        Report {
            words: hardest_first(&boards),
            players,
            boards,
        }
    }

    /// An owner's boards that count, up to their `current` round.
    fn counted_boards(
        &self,
        owner: BoardOwner,
        joined: usize,
        current: usize,
        now: Moment,
    ) -> Vec<BoardReport> {
        let rules = self.rules_at(current, now);
        let counted = |round: usize| {
            // A latecomer may have had only a moment for the word at which they joined, so that
            // one counts only if they guessed.
            let untouched = self.word(round).filter(|_| round > joined);
            let game = self.board(round, owner).or(untouched)?;
            (game.status().is_over() || rules.has_left_behind(round)).then(|| BoardReport {
                player: None,
                round,
                word: game.solution().to_string(),
                board: game.board(),
            })
        };
        (1..=current).filter_map(counted).collect()
    }
}

fn hardest_first(boards: &[BoardReport]) -> Vec<WordReport> {
    let mut by_round = BTreeMap::new();
    for row in boards {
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
