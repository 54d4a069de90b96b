//! A board as HTML, for a single game, a run and a room alike.

use askama::Template;
use hangman_core::{Board, Cell, Outcome, Status};
use serde::Deserialize;

use crate::picture::{Theme, parts_drawn};
use crate::wording;

/// The longest word picks the first of these widths, in letters, that holds it.
const WIDTHS: [usize; 6] = [7, 9, 11, 14, 17, 20];

/// What the board's forms send.
#[derive(Deserialize)]
pub struct Guessed {
    pub guess: String,
    pub round: Option<usize>,
}

#[derive(Template)]
#[template(path = "parts/board.html")]
pub struct BoardView {
    pub board: Board,
    pub theme: Theme,
    /// Where guesses go; `None` if this viewer cannot guess now.
    pub action: Option<String>,
    /// In a room, which has no hints.
    pub round: Option<usize>,
    /// Never taken from the board, since a race holds it back.
    pub answer: Option<String>,
    pub taunt: Option<String>,
    pub refusal: Option<String>,
    /// Said after the last move's news.
    pub remark: Option<String>,
    /// The viewer only watches, so nothing is said of their lives.
    pub is_display: bool,
}

struct Tile {
    text: String,
    class: &'static str,
}

struct Key {
    letter: String,
    shown: String,
    /// Empty until it is tried.
    outcome: &'static str,
}

/// The parts of a picture, as SVG.
pub fn picture(theme: Theme, parts: usize) -> String {
    let groups = match theme {
        Theme::Gallows => include_str!("../../../templates/pictures/gallows.svg"),
        Theme::Balloons => include_str!("../../../templates/pictures/balloons.svg"),
        Theme::Snowman => include_str!("../../../templates/pictures/snowman.svg"),
    };
    groups.lines().take(1 + parts).collect()
}

impl BoardView {
    pub fn new(board: Board, theme: Theme, action: String) -> Self {
        let (action, answer) = (
            (!board.status().is_over()).then_some(action),
            board.answer().map(String::from),
        );
        Self {
            board,
            theme,
            action,
            round: None,
            answer,
            taunt: None,
            refusal: None,
            remark: None,
            is_display: false,
        }
    }

    fn picture(&self) -> String {
        picture(self.theme, parts_drawn(&self.board))
    }

    /// The tiles, word by word. Once the answer is known, it fills the blanks.
    fn words(&self) -> Vec<Vec<Tile>> {
        let (rules, mut words) = (self.board.rules(), vec![Vec::new()]);
        let answer = self
            .answer
            .as_ref()
            .and_then(|answer| Board::from_pattern(answer, "", rules.clone()).ok());
        let mut answer = answer.iter().flat_map(Board::cells);
        for cell in self.board.cells() {
            let (text, class) = match (cell, answer.next()) {
                (Cell::Sign(" "), _) => {
                    words.push(Vec::new());
                    continue;
                }
                (Cell::Sign(sign), _) => (sign, "sign"),
                (Cell::Letter(letter), _) => (letter, "found"),
                (Cell::Hidden, Some(Cell::Letter(letter))) => (letter, "told"),
                (Cell::Hidden, _) => ("", "blank"),
            };
            if let Some(word) = words.last_mut() {
                word.push(Tile {
                    text: rules.language().upper(text),
                    class,
                });
            }
        }
        words
    }

    fn width(&self) -> usize {
        let longest = self.words().iter().map(Vec::len).max().unwrap_or(0);
        // A long phrase would take up too many rows in large tiles.
        let needed = longest.max((self.board.cells().count() / 2).min(14));
        WIDTHS
            .into_iter()
            .find(|&width| width >= needed)
            .unwrap_or(20)
    }

    /// The language's keys, whatever the word.
    fn keys(&self) -> Vec<Key> {
        let key = |letter: String| Key {
            shown: self.board.rules().language().upper(&letter),
            outcome: match self.board.outcome_of(&letter) {
                None => "",
                Some(Outcome::Miss) => "miss",
                Some(_) => "hit",
            },
            letter,
        };
        self.board.rules().keys().into_iter().map(key).collect()
    }

    /// A class for the last move. Two for a miss take turns, so that each one starts its animation.
    fn mood(&self) -> &'static str {
        match (self.board.status(), self.board.turns().last()) {
            (Status::Won, _) => "won",
            (Status::Lost, _) => "lost",
            (_, Some(turn)) if turn.outcome().is_wrong() => {
                ["missed", "missed again"][self.board.misses() % 2]
            }
            _ => "calm",
        }
    }

    fn news(&self) -> String {
        let answer = self.answer.as_deref();
        let told = answer.map(|answer| format!("The answer was “{answer}”."));
        let move_or_end = wording::ending(&self.board, answer)
            .or(told)
            .or_else(|| wording::last_move(&self.board));
        let news = self
            .refusal
            .clone()
            .filter(|_| !self.board.status().is_over())
            .or(move_or_end);
        let opening = self.action.is_some().then(|| "Pick a letter.".to_owned());
        [news.or(opening), self.remark.clone()]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }
}
