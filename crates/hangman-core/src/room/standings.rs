//! The players of a room as the others see them: never with a letter.

use std::cmp::Reverse;
use std::sync::Arc;

use super::member::SeatId;
use super::teams::Team;
use crate::{Game, Status, Turn};

/// One player's row in the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The player's seat.
    pub seat: SeatId,
    /// The player's name.
    pub name: Arc<str>,
    /// Their points.
    pub points: usize,
    /// Their place by points, from 1. Equal points share a place.
    pub place: usize,
    /// Their team, from 0.
    pub team: Option<u8>,
    /// They have left, and keep their points.
    pub has_left: bool,
    /// How their own board stands. Only the host sees it.
    pub progress: Option<Progress>,
}

/// How far a player has come with their current word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The word's round.
    pub round: usize,
    /// Whether their game goes on.
    pub status: Status,
    /// Their lives left.
    pub lives: u8,
    /// How many of the word's letters show.
    pub shown: usize,
    /// How many letters the word has.
    pub letters: usize,
}

impl Progress {
    pub(super) fn of(game: &Game, round: usize, lives: u8) -> Self {
        // Nothing may tell the length of a word that is to be written, so it counts as one letter.
        let letters = if game.rules().is_writing() {
            1
        } else {
            game.solution().letter_count()
        };
        // A first letter that was given is left out, since it may be one player's help.
        let found = game.turns().iter().map(Turn::uncovered).sum();
        Self {
            round,
            status: game.status(),
            lives,
            shown: if game.status() == Status::Won {
                letters
            } else {
                found
            },
            letters,
        }
    }
}

/// How those who have the current word are doing with it. In homework, with the whole list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Headcount {
    /// All of them.
    pub players: usize,
    /// Those who have finished, either way.
    pub finished: usize,
    /// Those who have solved it.
    pub solved: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Standings {
    /// In joining order.
    pub players: Vec<Standing>,
    /// Indexes into `players`, most points first.
    pub ranking: Vec<usize>,
}

impl Standings {
    /// Ranks the players, and fills in their places.
    pub fn new(mut players: Vec<Standing>) -> Self {
        let mut ranking: Vec<usize> = (0..players.len()).collect();
        ranking.sort_by_key(|&index| Reverse(players[index].points));
        for index in 0..players.len() {
            let points = players[index].points;
            let ahead = ranking.partition_point(|&other| players[other].points > points);
            players[index].place = ahead + 1;
        }
        Self { players, ranking }
    }
}

/// What is the same in every player's view.
#[derive(Clone, Debug)]
pub(super) struct Summary {
    pub standings: Arc<Standings>,
    pub turn: Option<SeatId>,
    pub teams: Arc<[Team]>,
    pub headcount: Headcount,
    pub rounds: usize,
    pub everyone_has_finished: bool,
    /// Changes with any seat's name, points, team or presence.
    pub digest: u64,
}
