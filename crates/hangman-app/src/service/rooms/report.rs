//! Which words were hard, and how each player did.

use std::collections::HashMap;

use hangman_core::room::{Mode, Room, Tally};
use hangman_core::{Board, Game, Status};

use super::snapshot::is_closed;
use crate::service::{Result, Service};
use crate::store::SHARED_BOARD;
use crate::text::Sheet;
use crate::wording;

pub struct Report {
    pub code: String,
    /// Hardest first.
    pub words: Vec<(String, Tally)>,
    /// Most points first.
    pub players: Vec<PlayerRow>,
    /// By player, and then in the order of the list.
    pub boards: Vec<BoardRow>,
}

pub struct PlayerRow {
    pub name: String,
    pub points: usize,
    pub tally: Tally,
}

pub struct BoardRow {
    pub player: String,
    pub word: String,
    pub board: Board,
}

impl BoardRow {
    pub fn result(&self) -> &'static str {
        match self.board.status() {
            Status::Won => "solved",
            Status::Lost => "lost",
            Status::InProgress => "unfinished",
        }
    }

    pub fn guesses(&self) -> String {
        self.board
            .turns()
            .iter()
            .map(|turn| wording::shown(&self.board, turn))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Report {
    /// The words that someone did not solve.
    pub fn missed(&self) -> impl Iterator<Item = &str> {
        self.words
            .iter()
            .filter(|(_, tally)| tally.solved() < tally.played())
            .map(|(word, _)| word.as_str())
    }

    pub fn to_csv(&self) -> String {
        let mut sheet = Sheet::new(&[
            "player",
            "word",
            "result",
            "misses",
            "wrong guesses",
            "all guesses",
        ]);
        for row in &self.boards {
            let (misses, wrong) = (
                row.board.misses().to_string(),
                wording::misses(&row.board).join(" "),
            );
            sheet.add(&[
                &row.player,
                &row.word,
                row.result(),
                &misses,
                &wrong,
                &row.guesses(),
            ]);
        }
        sheet.into_file()
    }
}

impl Service {
    /// Counts each board that is finished, or that the room has left behind.
    pub async fn report(&self, code: &str, token: Option<&str>) -> Result<Report> {
        let room = self.hosted(code, token).await?;
        let words = self.store.room_words(room.id, 1..=room.rounds).await?;
        let seats = self.store.seats(&room, &[]).await?;
        let plays: HashMap<_, Game> = self.store.plays(room.id).await?.into_iter().collect();
        self.in_pool(move || {
            // A latecomer may have had only a moment for the word at which they joined.
            let boards_of = |seat, joined: usize, current: usize| {
                let rules = Room::new(room.mode, room.rounds)
                    .at_round(current)
                    .closed(is_closed(&room));
                let board = |(round, word)| {
                    Some((
                        round,
                        plays
                            .get(&(round, seat))
                            .or((round > joined).then_some(word))?
                            .board(),
                    ))
                };
                let boards = (1..=current).zip(&words).filter_map(board);
                boards
                    .filter(|(round, board)| {
                        board.status().is_over() || rules.has_left_behind(*round)
                    })
                    .collect::<Vec<_>>()
            };
            let (mut by_word, mut boards, mut players) =
                (vec![Tally::default(); words.len()], Vec::new(), Vec::new());
            let mut record = |player: &str, own: &[(usize, Board)]| {
                for (round, board) in own {
                    by_word[round - 1].add(board);
                    boards.push(BoardRow {
                        player: player.to_owned(),
                        word: words[round - 1].solution().to_string(),
                        board: board.clone(),
                    });
                }
            };
            let shared =
                (room.mode == Mode::Together).then(|| boards_of(SHARED_BOARD, 0, room.round));
            record("Everyone", shared.as_deref().unwrap_or_default());
            for seat in seats {
                let (joined, current) = if room.mode == Mode::Homework {
                    (0, seat.round)
                } else {
                    (seat.round, room.round)
                };
                let own = if shared.is_some() {
                    Vec::new()
                } else {
                    boards_of(seat.id, joined, current)
                };
                record(&seat.name, &own);
                let mut tally = Tally::default();
                shared
                    .as_ref()
                    .unwrap_or(&own)
                    .iter()
                    .filter(|(round, _)| *round >= joined)
                    .for_each(|(_, board)| tally.add(board));
                players.push(PlayerRow {
                    name: seat.name,
                    points: seat.points,
                    tally,
                });
            }
            players.sort_by_key(|player| std::cmp::Reverse(player.points));
            let words = words
                .iter()
                .map(|word| word.solution().to_string())
                .zip(by_word);
            let mut words: Vec<_> = words.filter(|(_, tally)| tally.played() > 0).collect();
            words.sort_by(|(_, a), (_, b)| a.hardest_first(b));
            Ok(Report {
                code: room.code,
                words,
                players,
                boards,
            })
        })
        .await
    }
}
