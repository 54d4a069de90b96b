//! A board as HTML, for a single game, a run and a room alike.

use askama::Template;
use hangman_core::marking::{Stretch, difference, plain_form};
use hangman_core::words::Entry;
use hangman_core::{Board, Cell, Exercise, Look, Outcome, Status};

use super::picture;
use crate::messages::Messages;
use crate::service::Translation;
use crate::values::notation;
use crate::values::picture::{Picture, Stage, Theme};

#[derive(Template)]
#[template(path = "parts/board.html")]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each shows or hides a part of its own"
)]
pub struct BoardView {
    pub t: Messages,
    pub board: Board,
    pub picture: Picture,
    /// The board's own, unless it has been translated for this viewer.
    pub clue: Option<String>,
    /// Its tag, where that is known.
    pub clue_language: Option<String>,
    /// The word, if this device may read it aloud.
    pub word_to_say: Option<Entry>,
    /// A word that is to be looked at first has been, on the page before.
    pub is_covered: bool,
    /// The page has a form `onward`, which then waits until a wrong answer has been written correctly.
    pub wants_correction: bool,
    /// Where guesses go; `None` if this viewer cannot guess now.
    pub action: Option<String>,
    /// In a room or run.
    pub round: Option<usize>,
    pub has_hints: bool,
    /// A room may tell it although this board is unfinished.
    pub answer: Option<String>,
    pub taunt: Option<String>,
    pub refusal: Option<String>,
    /// Said after the last move's news.
    pub remark: Option<String>,
    /// The viewer only watches, so nothing is said of their lives.
    pub is_display: bool,
    /// It is for a pupil or a learner, who is never told that she has lost.
    pub is_gentle: bool,
}

struct Tile {
    text: String,
    class: &'static str,
    /// The next letter that is spelt goes here.
    is_next: bool,
}

struct Key {
    letter: String,
    shown: String,
    /// `None` until it is tried.
    mark: Option<Mark>,
}

#[derive(Clone, Copy)]
enum Mark {
    Hit,
    Miss,
}

impl Mark {
    fn class(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::Miss => "miss",
        }
    }
}

impl BoardView {
    pub fn new(t: Messages, board: Board, picture: impl Into<Picture>, action: String) -> Self {
        Self {
            t,
            action: (!board.status().is_over()).then_some(action),
            answer: board.answer().map(String::from),
            clue: notation::clue_beside_picture(&board).map(String::from),
            clue_language: board.clue_language().map(ToString::to_string),
            word_to_say: None,
            is_covered: false,
            wants_correction: true,
            board,
            picture: picture.into(),
            round: None,
            has_hints: true,
            taunt: None,
            refusal: None,
            remark: None,
            is_display: false,
            is_gentle: false,
        }
    }

    /// A class plays without gallows.
    pub fn in_room(
        t: Messages,
        board: Board,
        room: &crate::service::StoredRoom,
        action: String,
    ) -> Self {
        let is_gentle = room.class.is_some();
        let theme = if is_gentle && room.theme == Theme::Gallows {
            Theme::Balloons
        } else {
            room.theme
        };
        Self {
            is_gentle,
            ..Self::new(t, board, theme, action)
        }
    }

    /// A topic of the first words is named in the reader's language.
    fn category(&self) -> Option<(&str, &hangman_core::Language)> {
        let name = self.board.category()?;
        let topic = self
            .board
            .clue_language()
            .and_then(|_| hangman_core::words::first::category(name, self.t.language()));
        Some(topic.map_or_else(
            || {
                (
                    notation::category_label(name),
                    self.board.rules().language(),
                )
            },
            |topic| (topic, self.t.language()),
        ))
    }

    pub fn translated(self, translation: Option<Translation>) -> Self {
        match translation {
            Some(Translation { clue, language }) => Self {
                clue: clue.map(String::from),
                clue_language: Some(language.to_string()),
                ..self
            },
            None => self,
        }
    }

    pub fn saying(self, word_to_say: Option<Entry>) -> Self {
        Self {
            word_to_say,
            ..self
        }
    }

    /// A word with no clue is said, then its sentence, and then the word again.
    fn sentence_to_say(&self) -> Option<&str> {
        self.word_to_say
            .as_ref()
            .filter(|_| !self.board.has_clue())?
            .prompt()
            .sentence()
    }

    fn offers_look(&self) -> bool {
        self.board.rules().look() == Look::OnRequest
            && self.action.is_some()
            && self.board.study().is_none()
    }

    fn is_met(&self) -> bool {
        self.board.rules().exercise() == Exercise::Guessing
    }

    /// Her letters beside the right ones, after a wrong answer.
    fn stretches(&self) -> Vec<Stretch> {
        let wrong = self
            .board
            .mark()
            .filter(|mark| !mark.is_right)
            .zip(self.board.written());
        wrong
            .map(|(mark, written)| difference(written, &mark.expected))
            .unwrap_or_default()
    }

    fn word_to_show(&self) -> Option<&str> {
        self.board
            .mark()
            .map(|mark| mark.expected.as_str())
            .or(self.answer.as_deref())
            .or(self.board.written())
    }

    /// What a browser takes for the word as it is shown. So the correction needs neither a script nor a request.
    fn correction_pattern(&self) -> Option<String> {
        let mark = self
            .board
            .mark()
            .filter(|mark| !mark.is_right && self.wants_correction)?;
        let literal = |sign: char| format!("\\u{{{:x}}}", u32::from(sign));
        let either = |sign: char| match plain_form(sign, self.board.rules().language()) {
            _ if sign == ' ' => "\\s*".to_owned(),
            None if sign == '\'' => "['’‘ʼ`´]".to_owned(),
            None => literal(sign),
            Some("'") => "['’‘ʼ`´]".to_owned(),
            Some(" ") => format!("{}?\\s*", literal(sign)),
            Some(plain) => format!(
                "({}|{})",
                literal(sign),
                plain.chars().map(literal).collect::<String>()
            ),
        };
        Some(format!(
            "\\s*{}[\\s.!?]*",
            mark.expected.chars().map(either).collect::<String>()
        ))
    }

    fn picture_description(&self) -> String {
        match &self.answer {
            Some(answer) => self.t.word_picture_named(answer),
            None => self.t.word_picture_unnamed(),
        }
    }

    fn drawing(&self) -> &'static str {
        picture::svg(self.picture, Stage::of(&self.board))
    }

    /// The tiles, word by word. Once the answer is known, it fills the blanks.
    fn words(&self) -> Vec<Vec<Tile>> {
        let rules = self.board.rules();
        let mut words = vec![Vec::new()];
        let answer = self
            .answer
            .as_ref()
            .and_then(|answer| Board::from_pattern(answer, "", rules.clone()).ok());
        let mut answer = answer.iter().flat_map(Board::cells);
        let first_hidden = self.board.cells().position(|cell| cell == Cell::Hidden);
        let cursor = first_hidden.filter(|_| rules.in_order() && self.action.is_some());
        for (index, cell) in self.board.cells().enumerate() {
            let found = self.board.found_in(index).concat();
            let (text, class) = match (cell, answer.next()) {
                (Cell::Sign(" "), _) => {
                    words.push(Vec::new());
                    continue;
                }
                (Cell::Sign(sign), _) => (sign, "sign"),
                (Cell::Letter(letter), _) => (letter, "found"),
                (Cell::Hidden, Some(Cell::Letter(letter))) => (letter, "told"),
                (Cell::Hidden, _) if found.is_empty() => ("", "blank"),
                (Cell::Hidden, _) => (found.as_str(), "blank partly"),
            };
            if let Some(word) = words.last_mut() {
                word.push(Tile {
                    text: rules.language().upper(text),
                    class,
                    is_next: cursor == Some(index),
                });
            }
        }
        words
    }

    fn is_night(&self) -> bool {
        self.picture == Picture::Night
    }

    fn direction(&self) -> &'static str {
        if self.board.rules().language().is_right_to_left() {
            "rtl"
        } else {
            "ltr"
        }
    }

    fn keys(&self) -> Vec<Key> {
        let key = |letter: String| Key {
            shown: self.board.rules().language().upper(&letter),
            mark: self.board.outcome_of(&letter).map(|outcome| {
                if outcome == Outcome::Miss {
                    Mark::Miss
                } else {
                    Mark::Hit
                }
            }),
            letter,
        };
        self.board.keys().into_iter().map(key).collect()
    }

    /// A CSS class for the last move. Misses alternate between two, so that each restarts the animation.
    fn mood(&self) -> &'static str {
        match (self.board.status(), self.board.turns().last()) {
            (Status::Won, _) => "won",
            (Status::Lost, _) if self.board.rules().is_writing() => "corrected",
            (Status::Lost, _) => "lost",
            (_, Some(turn)) if turn.outcome().is_wrong() && self.answer.is_none() => {
                ["missed", "missed again"][self.board.misses() % 2]
            }
            _ => "calm",
        }
    }

    /// The clue, if the last move brought it. A screen reader would not notice it otherwise.
    fn new_clue(&self) -> Option<&str> {
        let rules = self.board.rules();
        let last = self.board.turns().last()?.outcome();
        let is_due =
            last.is_wrong() && rules.lives() - self.board.lives_left() == rules.clue_after();
        self.clue
            .as_deref()
            .filter(|_| is_due || last == Outcome::Clue)
    }

    /// The status line: a refusal, the end of the game or the last move, and then any remark.
    fn news(&self) -> String {
        let t = self.t;
        let news = t
            .ending(&self.board)
            .map(|ending| match &self.answer {
                _ if !self.is_gentle
                    || self.board.status() == Status::Won
                    || self.board.rules().is_writing() =>
                {
                    ending
                }
                Some(answer) => t.board_answer(answer),
                None => t.board_no_lives(),
            })
            .or_else(|| self.refusal.clone())
            .or_else(|| self.answer.as_ref().map(|answer| t.board_answer(answer)))
            .or_else(|| t.last_move(&self.board))
            .or_else(|| self.action.is_some().then(|| t.board_pick()));
        let sentences: Vec<String> = news.into_iter().chain(self.remark.clone()).collect();
        sentences.join(" ")
    }
}
