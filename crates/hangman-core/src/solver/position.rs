//! A board in the solver's terms, with letters as numbers.

use crate::alphabet::Alphabet;
use crate::solution::Places;
use crate::{Board, Cell, Outcome, Solution};

/// Stands for any letter that the list never uses.
pub(super) const FOREIGN: usize = usize::MAX;

/// What an empty board shows: how many letters there are, and the signs among them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub letters: usize,
    /// Each sign, after how many letters it comes.
    signs: Vec<(usize, Box<str>)>,
}

impl Shape {
    pub fn of(word: &Solution) -> Self {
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
    /// The letters alone, without the signs; `None` is hidden.
    pub letters: Vec<Option<usize>>,
    pub tried: Vec<usize>,
    pub wrong_words: Vec<Vec<usize>>,
    pub lives: u8,
}

impl Position {
    pub fn start(shape: Shape, lives: u8) -> Self {
        Self {
            letters: vec![None; shape.letters],
            shape,
            tried: Vec::new(),
            wrong_words: Vec::new(),
            lives,
        }
    }

    pub fn of(board: &Board, alphabet: &Alphabet) -> Self {
        let number = |letter: &str| alphabet.find(letter).unwrap_or(FOREIGN);
        let mut position = Self::start(Shape::default(), board.lives_left());
        for cell in board.cells() {
            match cell {
                Cell::Hidden => position.letters.push(None),
                Cell::Letter(letter) => position.letters.push(Some(number(letter))),
                Cell::Sign(_) => {}
            }
            position.shape.push(if let Cell::Sign(sign) = cell {
                Some(sign)
            } else {
                None
            });
        }
        for turn in board.turns() {
            if turn.outcome().is_letter() {
                position.tried.push(number(turn.text()));
            } else if let (Outcome::WrongWord, Ok(word)) =
                (turn.outcome(), Solution::lenient(turn.text()))
            {
                position.wrong_words.push(spell(&word, alphabet).collect());
            }
        }
        position
    }

    /// The position after a letter turns out to be at these places, or at none.
    pub fn after(&self, letter: usize, places: Places) -> Self {
        let mut next = self.clone();
        next.tried.push(letter);
        next.lives -= u8::from(places == 0);
        for (index, place) in next.letters.iter_mut().enumerate() {
            if places >> index & 1 == 1 {
                *place = Some(letter);
            }
        }
        next
    }

    pub fn is_solved(&self) -> bool {
        self.letters.iter().all(Option::is_some)
    }

    /// Each unsolved word of a phrase, as a position of its own.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        let parts = self.shape.parts().map(|part| Self {
            shape: Shape {
                letters: part.len(),
                signs: Vec::new(),
            },
            letters: self.letters[part].to_vec(),
            ..self.clone()
        });
        parts.filter(|part| !part.is_solved())
    }
}

pub(super) fn spell<'a>(
    word: &'a Solution,
    alphabet: &'a Alphabet,
) -> impl Iterator<Item = usize> + 'a {
    word.letters()
        .map(|(_, letter)| alphabet.find(letter).unwrap_or(FOREIGN))
}

/// Where a letter stands in a spelling.
pub(super) fn places_of(letter: usize, spelling: &[usize]) -> Places {
    spelling
        .iter()
        .rev()
        .fold(0, |places, &own| places << 1 | Places::from(own == letter))
}
