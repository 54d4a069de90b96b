//! A board in the solver's terms, with letters as numbers.

use crate::alphabet::{Alphabet, Tile};
use crate::solution::Places;
use crate::{Board, Cell, Outcome, Rules, Solution};

/// What an empty board shows: how many letters there are, and the signs among them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub letters: usize,
    /// Each sign, after how many letters it comes.
    signs: Vec<(usize, Box<str>)>,
}

impl Shape {
    pub fn of(word: &Solution, rules: &Rules) -> Self {
        let word = rules.adapt(word);
        if word.is_one_word() {
            return Self {
                letters: word.letter_count(),
                signs: Vec::new(),
            };
        }
        let mut shape = Self::default();
        word.cells()
            .for_each(|(cell, is_letter)| shape.push((!is_letter).then_some(cell)));
        shape
    }

    fn push(&mut self, sign: Option<&str>) {
        match sign {
            Some(sign) => self.signs.push((self.letters, sign.into())),
            None => self.letters += 1,
        }
    }

    /// Which of the letters belong to each word of a phrase.
    pub fn parts(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let ends = self.signs.iter().map(|&(end, _)| end).chain([self.letters]);
        ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end))
            .filter(|part| !part.is_empty())
    }
}

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub shape: Shape,
    /// The tiles alone, without the signs; `None` is hidden.
    pub tiles: Vec<Option<Tile>>,
    /// Each letter that is found in a hidden tile, after that tile's index. `None` if that is not known.
    partly_found: Option<Vec<(usize, usize)>>,
    pub tried: Vec<usize>,
    pub wrong_words: Vec<Vec<Tile>>,
    pub lives: u8,
}

impl Position {
    pub fn start(shape: Shape, lives: u8) -> Self {
        Self {
            tiles: vec![None; shape.letters],
            partly_found: Some(Vec::new()),
            shape,
            tried: Vec::new(),
            wrong_words: Vec::new(),
            lives,
        }
    }

    pub fn of(board: &Board, alphabet: &Alphabet) -> Self {
        let mut position = Self::start(Shape::default(), board.lives_left());
        let mut partly_found = Vec::new();
        for (index, cell) in board.cells().enumerate() {
            let found = board
                .found_in(index)
                .iter()
                .filter_map(|letter| alphabet.find_letter(letter));
            partly_found.extend(found.map(|letter| (position.tiles.len(), letter)));
            match cell {
                Cell::Hidden => position.tiles.push(None),
                Cell::Letter(tile) => position.tiles.push(Some(alphabet.find(tile))),
                Cell::Sign(_) => {}
            }
            position.shape.push(if let Cell::Sign(sign) = cell {
                Some(sign)
            } else {
                None
            });
        }
        position.partly_found = board.partly_found.is_some().then_some(partly_found);
        for turn in board.turns() {
            if turn.outcome().is_letter() {
                // A whole syllable says nothing of where else its letters stand.
                position.tried.extend(alphabet.find_letter(turn.text()));
            } else if let (Outcome::WrongWord, Ok(word)) =
                (turn.outcome(), Solution::lenient(turn.text()))
            {
                position.wrong_words.push(alphabet.spell(&word));
            }
        }
        position
    }

    /// All that a letter shows of a word: where it stands, and which tiles it completes.
    /// The second is left empty where it follows from the first.
    pub fn reply(&self, letter: usize, word: &[Tile]) -> (Places, Vec<Option<Tile>>) {
        let mut shown = Vec::new();
        if word
            .iter()
            .any(|tile| tile.is_several() && tile.holds(letter))
        {
            shown.extend(
                word.iter()
                    .map(|&tile| self.completes(letter, tile).then_some(tile)),
            );
        }
        (places_of(letter, word), shown)
    }

    /// The position after a letter is tried on this word.
    pub fn after(&self, letter: usize, word: &[Tile]) -> Self {
        let mut next = self.clone();
        next.tried.push(letter);
        next.lives -= u8::from(places_of(letter, word) == 0);
        for (index, &tile) in word.iter().enumerate() {
            if self.completes(letter, tile) {
                next.tiles[index] = Some(tile);
            } else if let Some(found) = next.partly_found.as_mut().filter(|_| tile.holds(letter)) {
                found.push((index, letter));
            }
        }
        next
    }

    fn completes(&self, letter: usize, tile: Tile) -> bool {
        tile.holds(letter)
            && tile
                .letters()
                .all(|own| own == letter || self.tried.contains(&own))
    }

    /// Where a tried letter is known to stand.
    pub fn places_of(&self, letter: usize) -> Places {
        let holds = |index: usize| {
            self.tiles[index].map_or_else(
                || self.is_found_in(index, letter),
                |tile| tile.holds(letter),
            )
        };
        (0..self.tiles.len())
            .rev()
            .fold(0, |places, index| places << 1 | Places::from(holds(index)))
    }

    /// Whether `places_of` gives all of a letter's places.
    pub fn knows_all_places(&self) -> bool {
        self.partly_found.is_some()
    }

    /// Whether this word could be the answer.
    pub fn fits(&self, word: &[Tile]) -> bool {
        let agrees = |(index, (&own, shown)): (usize, (&Tile, &Option<Tile>))| match *shown {
            Some(shown) => shown == own,
            None => self.could_be_hidden(index, own),
        };
        word.iter().zip(&self.tiles).enumerate().all(agrees)
            && !self.wrong_words.iter().any(|wrong| wrong == word)
    }

    fn could_be_hidden(&self, index: usize, tile: Tile) -> bool {
        let is_tried = |letter: &usize| self.tried.contains(letter);
        let Some(found) = &self.partly_found else {
            return !tile.letters().all(|letter| is_tried(&letter));
        };
        let mut found_here = found.iter().filter(|(own, _)| *own == index);
        found_here.all(|&(_, letter)| tile.holds(letter))
            && tile
                .letters()
                .filter(is_tried)
                .all(|letter| self.is_found_in(index, letter))
            && !tile.letters().all(|letter| is_tried(&letter))
    }

    fn is_found_in(&self, index: usize, letter: usize) -> bool {
        self.partly_found
            .iter()
            .flatten()
            .any(|&found| found == (index, letter))
    }

    pub fn is_solved(&self) -> bool {
        self.tiles.iter().all(Option::is_some)
    }

    /// Each unsolved word of a phrase, as a position of its own.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        let parts = self.shape.parts().map(|part| Self {
            shape: Shape {
                letters: part.len(),
                signs: Vec::new(),
            },
            partly_found: self.partly_found.as_ref().map(|found| {
                let within = found.iter().filter(|(index, _)| part.contains(index));
                within
                    .map(|&(index, letter)| (index - part.start, letter))
                    .collect()
            }),
            tiles: self.tiles[part].to_vec(),
            ..self.clone()
        });
        parts.filter(|part| !part.is_solved())
    }
}

/// Where a letter stands in a spelling.
pub(super) fn places_of(letter: usize, spelling: &[Tile]) -> Places {
    spelling.iter().rev().fold(0, |places, &own| {
        places << 1 | Places::from(own.holds(letter))
    })
}
