//! A thin layer over [`Game`] for people learning to program: one letter at a time, and `*` for
//! a hidden one.
//!
//! ```
//! use hangman_core::{Status, simple::{Error, HangmanGame}};
//!
//! let mut game = HangmanGame::new(&["abc"], 5)?;
//! assert!(game.guess("a")?.is_hit());
//! assert!(game.guess("X")?.is_miss());
//! assert_eq!(game.remaining_misses(), 4);
//! assert_eq!(game.word().masked(), "a**");
//!
//! game.guess("c")?;
//! assert_eq!(game.guess("b")?.status(), Status::Won);
//! assert_eq!(game.guess("z"), Err(Error::GameFinished));
//! # Ok::<(), Error>(())
//! ```

use crate::mask::Mask;
use crate::words::Dealer;
use crate::{Game, Guess, Refusal, Rules, Solution, Status};

/// What can go wrong. Winning and losing are not errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The list of words is empty.
    #[error("the list of words is empty")]
    InvalidListOfWords,
    /// A word has no letter, or something other than letters, spaces and dashes.
    #[error("a word needs a letter, and may hold only letters, spaces and dashes")]
    InvalidWord,
    /// The guess is not one letter, or was made before.
    #[error("a guess is one letter that has not been tried yet")]
    InvalidGuessedLetter,
    /// The number of misses is not from 1 to 26.
    #[error("a game allows 1 to 26 misses")]
    InvalidNumberOfMisses,
    /// The game is already won or lost.
    #[error("the game is over")]
    GameFinished,
}

/// What came of a guess. Only a guess can make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuessAttempt {
    is_hit: bool,
    status: Status,
}

impl GuessAttempt {
    /// Whether the letter is in the word.
    #[must_use]
    pub fn is_hit(&self) -> bool {
        self.is_hit
    }

    /// Whether the letter is not in the word.
    #[must_use]
    pub fn is_miss(&self) -> bool {
        !self.is_hit
    }

    /// How the game stood after the guess. A lone [`GuessWord`] is always in progress.
    #[must_use]
    pub fn status(&self) -> Status {
        self.status
    }
}

/// A word that is uncovered letter by letter. It has no lives and never ends.
///
/// ```
/// use hangman_core::simple::{Error, GuessWord};
///
/// let mut word = GuessWord::new("Xyz")?;
/// assert!(word.perform_attempt("x")?.is_hit());
/// assert_eq!((word.answer(), word.masked().as_str()), ("xyz", "x**"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuessWord {
    mask: Mask,
    found: Vec<String>,
}

impl GuessWord {
    /// Hides a word.
    ///
    /// # Errors
    /// [`Error::InvalidWord`] if it is not a strict [`Solution`].
    pub fn new(word: &str) -> Result<Self, Error> {
        let solution = Solution::new(&word.to_lowercase()).map_err(|_| Error::InvalidWord)?;
        let mask = Mask::new(Rules::default().adapt(&solution).into_owned());
        Ok(Self {
            mask,
            found: Vec::new(),
        })
    }

    /// The word, in lower case.
    #[must_use]
    pub fn answer(&self) -> &str {
        self.mask.solution.as_str()
    }

    /// The word with `*` for each hidden letter.
    #[must_use]
    pub fn masked(&self) -> String {
        self.mask.text('*')
    }

    /// Uncovers a letter wherever it stands.
    ///
    /// # Errors
    /// [`Error::InvalidGuessedLetter`] if the text is not one letter.
    pub fn perform_attempt(&mut self, letter: &str) -> Result<GuessAttempt, Error> {
        let letter = Guess::letter(letter).map_err(|_| Error::InvalidGuessedLetter)?;
        let found: Vec<&str> = self.found.iter().map(String::as_str).collect();
        let reply = self.mask.reply(letter.as_str(), &found, &Rules::default());
        let is_hit = reply.holding != 0;
        if is_hit && !found.contains(&letter.as_str()) {
            self.found.push(letter.as_str().to_owned());
        }
        self.mask.uncover(reply.uncovered);
        Ok(GuessAttempt {
            is_hit,
            status: Status::InProgress,
        })
    }
}

/// A game on a word drawn from a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HangmanGame {
    game: Game,
    word: GuessWord,
}

impl HangmanGame {
    /// The words that [`HangmanGame::default`] draws from.
    pub const WORD_LIST: [&'static str; 3] = ["rmotr", "python", "awesome"];

    /// Starts a game on one of the words, which is lost at that many misses.
    ///
    /// # Errors
    /// If the list is empty, any of its words is bad, or `misses` is not from 1 to 26.
    pub fn new(words: &[&str], misses: usize) -> Result<Self, Error> {
        for word in words {
            GuessWord::new(word)?;
        }
        let word = GuessWord::new(Self::select_random_word(words)?)?;
        let rules = u8::try_from(misses)
            .ok()
            .and_then(|lives| Rules::default().with_lives(lives).ok());
        let game = Game::new(
            word.mask.solution.clone(),
            rules.ok_or(Error::InvalidNumberOfMisses)?,
        );
        Ok(Self { game, word })
    }

    /// Picks one of the words, each as likely as the next.
    ///
    /// # Errors
    /// [`Error::InvalidListOfWords`] if there is none.
    pub fn select_random_word<'a>(words: &[&'a str]) -> Result<&'a str, Error> {
        Dealer::new()
            .pick(words)
            .copied()
            .ok_or(Error::InvalidListOfWords)
    }

    /// Guesses a letter.
    ///
    /// # Errors
    /// If the game is over, or the text is not one new letter.
    pub fn guess(&mut self, letter: &str) -> Result<GuessAttempt, Error> {
        let played = Guess::letter(letter)
            .map_err(Refusal::from)
            .and_then(|letter| self.game.play(&letter));
        match played {
            Ok(outcome) => {
                self.word = GuessWord {
                    mask: self.game.mask().clone(),
                    found: self.game.found().into_iter().map(String::from).collect(),
                };
                Ok(GuessAttempt {
                    is_hit: outcome.is_right(),
                    status: self.game.status(),
                })
            }
            Err(_) if self.is_finished() => Err(Error::GameFinished),
            Err(_) => Err(Error::InvalidGuessedLetter),
        }
    }

    /// The word being guessed. It stays masked after a loss.
    #[must_use]
    pub fn word(&self) -> &GuessWord {
        &self.word
    }

    /// How many more misses lose the game.
    #[must_use]
    pub fn remaining_misses(&self) -> usize {
        self.game.lives_left().into()
    }

    /// The hits and misses, in order and in lower case.
    #[must_use]
    pub fn previous_guesses(&self) -> Vec<String> {
        self.game
            .turns()
            .iter()
            .map(|turn| turn.text().to_lowercase())
            .collect()
    }

    /// Whether the game is won or lost.
    #[must_use]
    pub fn is_finished(&self) -> bool {
        self.game.status().is_over()
    }

    /// Whether every letter was found.
    #[must_use]
    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// Whether the misses ran out.
    #[must_use]
    pub fn is_lost(&self) -> bool {
        self.game.status() == Status::Lost
    }
}

impl Default for HangmanGame {
    /// A game on one of [`HangmanGame::WORD_LIST`], with 5 misses.
    fn default() -> Self {
        Self::new(&Self::WORD_LIST, 5).expect("the default words are valid")
    }
}
