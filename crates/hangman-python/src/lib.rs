//! The Python module `hangman.game`. It has no rules of its own: they are `hangman_core::simple`.

use hangman_core::{Status, simple};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyType;

mod exceptions {
    pyo3::import_exception!(hangman.exceptions, GameFinishedException);
    pyo3::import_exception!(hangman.exceptions, GameLostException);
    pyo3::import_exception!(hangman.exceptions, GameWonException);
    pyo3::import_exception!(hangman.exceptions, InvalidGuessAttempt);
    pyo3::import_exception!(hangman.exceptions, InvalidGuessedLetterException);
    pyo3::import_exception!(hangman.exceptions, InvalidListOfWordsException);
    pyo3::import_exception!(hangman.exceptions, InvalidWordException);
}

fn raise(error: simple::Error) -> PyErr {
    let message = error.to_string();
    match error {
        simple::Error::InvalidListOfWords => {
            exceptions::InvalidListOfWordsException::new_err(message)
        }
        simple::Error::InvalidWord => exceptions::InvalidWordException::new_err(message),
        simple::Error::InvalidGuessedLetter => {
            exceptions::InvalidGuessedLetterException::new_err(message)
        }
        simple::Error::GameFinished => exceptions::GameFinishedException::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

/// What came of guessing a letter: a hit or a miss.
#[pyclass(frozen, module = "hangman.game")]
struct GuessAttempt {
    /// The letter that was guessed.
    #[pyo3(get)]
    letter: String,
    hit: bool,
    miss: bool,
}

#[pymethods]
impl GuessAttempt {
    #[new]
    #[pyo3(signature = (letter, hit = None, miss = None))]
    fn new(letter: String, hit: Option<bool>, miss: Option<bool>) -> PyResult<Self> {
        let (hit, miss) = (hit == Some(true), miss == Some(true));
        if hit && miss {
            return Err(exceptions::InvalidGuessAttempt::new_err(
                "an attempt cannot be both a hit and a miss",
            ));
        }
        Ok(Self { letter, hit, miss })
    }

    /// Whether the letter is in the word.
    fn is_hit(&self) -> bool {
        self.hit
    }

    /// Whether the letter is not in the word.
    fn is_miss(&self) -> bool {
        self.miss
    }

    fn __repr__(&self) -> String {
        let outcome = match (self.hit, self.miss) {
            (true, _) => ", hit=True",
            (_, true) => ", miss=True",
            _ => "",
        };
        format!("GuessAttempt('{}'{outcome})", self.letter)
    }
}

impl GuessAttempt {
    fn of(letter: &str, attempt: simple::GuessAttempt) -> Self {
        Self {
            letter: letter.to_lowercase(),
            hit: attempt.is_hit(),
            miss: attempt.is_miss(),
        }
    }
}

/// A word that is uncovered letter by letter. It has no lives and never ends.
#[pyclass(module = "hangman.game")]
struct GuessWord(simple::GuessWord);

#[pymethods]
impl GuessWord {
    #[new]
    fn new(word: &str) -> PyResult<Self> {
        simple::GuessWord::new(word).map(Self).map_err(raise)
    }

    /// The word, in lower case.
    #[getter]
    fn answer(&self) -> &str {
        self.0.answer()
    }

    /// The word with `*` for each hidden letter.
    #[getter]
    fn masked(&self) -> String {
        self.0.masked()
    }

    /// Uncovers a letter wherever it stands.
    fn perform_attempt(&mut self, letter: &str) -> PyResult<GuessAttempt> {
        let attempt = self.0.perform_attempt(letter).map_err(raise)?;
        Ok(GuessAttempt::of(letter, attempt))
    }

    fn __repr__(&self) -> String {
        format!("<GuessWord {}>", self.0.masked())
    }
}

/// A game on a word drawn from `word_list`, which is lost at `number_of_guesses` misses.
///
/// Without words it draws from `WORD_LIST`.
#[pyclass(module = "hangman.game")]
struct HangmanGame(simple::HangmanGame);

#[pymethods]
impl HangmanGame {
    #[classattr]
    #[pyo3(name = "WORD_LIST")]
    fn word_list() -> Vec<&'static str> {
        simple::HangmanGame::WORD_LIST.to_vec()
    }

    #[new]
    #[classmethod]
    #[pyo3(signature = (word_list = None, number_of_guesses = 5))]
    fn new(
        class: &Bound<'_, PyType>,
        word_list: Option<Vec<String>>,
        number_of_guesses: i64,
    ) -> PyResult<Self> {
        let words = match word_list {
            Some(words) if !words.is_empty() => words,
            _ => class.getattr("WORD_LIST")?.extract()?,
        };
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let misses = usize::try_from(number_of_guesses).unwrap_or(0);
        simple::HangmanGame::new(&words, misses)
            .map(Self)
            .map_err(raise)
    }

    /// Picks one of the words, each as likely as the next.
    #[staticmethod]
    #[expect(clippy::needless_pass_by_value, reason = "Python hands over a copy")]
    fn select_random_word(list_of_words: Vec<String>) -> PyResult<String> {
        let words: Vec<&str> = list_of_words.iter().map(String::as_str).collect();
        simple::HangmanGame::select_random_word(&words)
            .map(String::from)
            .map_err(raise)
    }

    /// Guesses a letter. The guess that ends the game counts, and then raises `GameWonException`
    /// or `GameLostException`.
    fn guess(&mut self, letter: &str) -> PyResult<GuessAttempt> {
        let attempt = self.0.guess(letter).map_err(raise)?;
        let answer = self.0.word().answer();
        match attempt.status() {
            Status::InProgress => Ok(GuessAttempt::of(letter, attempt)),
            Status::Won => Err(exceptions::GameWonException::new_err(format!(
                "you won: the word was {answer}"
            ))),
            Status::Lost => Err(exceptions::GameLostException::new_err(format!(
                "you lost: the word was {answer}"
            ))),
        }
    }

    /// A copy of the word as it stands now.
    #[getter]
    fn word(&self) -> GuessWord {
        GuessWord(self.0.word().clone())
    }

    /// How many more misses lose the game.
    #[getter]
    fn remaining_misses(&self) -> usize {
        self.0.remaining_misses()
    }

    /// The hits and misses, in order and in lower case.
    #[getter]
    fn previous_guesses(&self) -> Vec<String> {
        self.0.previous_guesses()
    }

    /// Whether the game is won or lost.
    fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// Whether every letter was found.
    fn is_won(&self) -> bool {
        self.0.is_won()
    }

    /// Whether the misses ran out.
    fn is_lost(&self) -> bool {
        self.0.is_lost()
    }

    fn __repr__(&self) -> String {
        format!(
            "<HangmanGame {}, remaining_misses={}>",
            self.0.word().masked(),
            self.0.remaining_misses()
        )
    }
}

/// A game of Hangman, its word, and what comes of a guess.
#[pymodule]
mod game {
    #[pymodule_export]
    use super::{GuessAttempt, GuessWord, HangmanGame};
}
