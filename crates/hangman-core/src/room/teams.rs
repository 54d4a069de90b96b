//! The teams' scores. For each word a team earns the mean of those of its players who had that word.

use super::header::{Seat, TeamScores};
use super::member::BoardOwner;
use super::rules::Mode;
use super::state::RoomState;

/// Means are kept in thousandths, so that rounding does not add up from word to word.
const PARTS: usize = 1000;

/// One team's row in the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Team {
    /// Its number, from 0.
    pub number: u8,
    /// How many of its players have not left.
    pub players: usize,
    /// For each word the mean of its players who had that word, summed and rounded. So neither a small
    /// team nor one with a latecomer is at a disadvantage.
    pub points: usize,
}

impl RoomState {
    pub(super) fn teams(&self) -> Vec<Team> {
        let scores = self.team_scores(|seat| seat.word_points);
        let team = |number| Team {
            number,
            players: self.members(number).filter(|seat| !seat.has_left()).count(),
            points: rounded_mean(scores[usize::from(number)], PARTS),
        };
        self.team_numbers().map(team).collect()
    }

    /// With the current word, for which each seat has earned its `word_points`.
    pub(super) fn team_scores(&self, word_points: impl Fn(&Seat) -> usize) -> TeamScores {
        let mut scores = self.header.team_scores;
        for team in self.team_numbers() {
            scores[usize::from(team)] += if self.header.mode == Mode::Homework {
                self.homework_score(team)
            } else {
                let line_up = || {
                    self.members(team)
                        .filter(|seat| self.current_claim(seat).is_in_line_up())
                };
                rounded_mean(
                    PARTS * line_up().map(&word_points).sum::<usize>(),
                    line_up().count(),
                )
            };
        }
        scores
    }

    /// Each goes at her own pace, so a word counts among those who have finished it, each with her mean for a word.
    fn homework_score(&self, team: u8) -> usize {
        let finished = |seat: &Seat| {
            let board = self.board(seat.round, BoardOwner::Seat(seat.id));
            let is_open = board.is_none_or(|game| !game.status().is_over());
            seat.round.saturating_sub(usize::from(is_open))
        };
        let mut players: Vec<_> = self
            .members(team)
            .map(|seat| (finished(seat), seat.points))
            .collect();
        players.retain(|&(words, _)| words > 0);
        players.sort_unstable();
        let mean = |&(words, points): &(usize, usize)| rounded_mean(PARTS * points, words);
        let mut total: usize = players.iter().map(mean).sum();
        let (mut score, mut counted) = (0, 0);
        for (index, player @ &(words, _)) in players.iter().enumerate() {
            score += (words - counted) * rounded_mean(total, players.len() - index);
            (total, counted) = (total - mean(player), words);
        }
        score
    }

    fn team_numbers(&self) -> impl Iterator<Item = u8> {
        (0..self.header.settings.teams).take(self.header.team_scores.len())
    }

    fn members(&self, team: u8) -> impl Iterator<Item = &Seat> {
        self.seats
            .iter()
            .filter(move |seat| seat.team == Some(team))
    }
}

pub(super) fn rounded_mean(total: usize, count: usize) -> usize {
    (total + count / 2) / count.max(1)
}
