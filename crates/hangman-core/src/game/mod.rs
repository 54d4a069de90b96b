mod evil;
mod save;
mod slips;
mod spelling;
mod writing;

pub use save::RestoreError;

use crate::letter::{BLANK, has_han};
use crate::marking::with_articles;
use crate::mask::{Mask, shown_at_start};
use crate::words::Entry;
use crate::{
    Board, Clue, Emoji, Exercise, Guess, GuessError, Move, Outcome, Prompt, Refusal, Rules,
    Solution, Status, Turn,
};

const MOST_FREE_WORDS: usize = 100;

/// One game of Hangman. All the rules are here.
///
/// ```
/// use hangman_core::{Game, Outcome, Refusal, Rules, Solution, Status};
///
/// let mut game = Game::new(Solution::new("Hello world")?, Rules::default());
/// assert_eq!(game.board().progress(), "_____ _____");
///
/// assert_eq!(game.guess("L")?, Outcome::Hit);
/// assert_eq!(game.guess("l"), Err(Refusal::AlreadyGuessed("L".into())));
/// assert_eq!(game.guess("helloworld")?, Outcome::RightWord);
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    mask: Mask,
    /// In an evil game, the other words that fit every answer given so far.
    rivals: Vec<Solution>,
    rules: Rules,
    prompt: Prompt,
    turns: Vec<Turn>,
}

impl Game {
    /// Starts a game on a [`Solution`], or on an [`Entry`] with its [`Prompt`].
    #[must_use]
    pub fn new(entry: impl Into<Entry>, rules: Rules) -> Self {
        let Entry { word, prompt } = entry.into();
        let rules = rules.for_game();
        Self {
            prompt: prompt.for_game(&word, rules.language()),
            mask: Mask::at_start(rules.adapt(&word).into_owned(), &rules),
            rivals: Vec::new(),
            rules,
            turns: Vec::new(),
        }
    }

    /// Reads a text as a letter or a whole guess, and plays it.
    ///
    /// # Errors
    /// As [`Game::play`], and if the text is no [`Guess`].
    pub fn guess(&mut self, text: &str) -> Result<Outcome, Refusal> {
        self.ensure_in_progress()?;
        self.play(&text.parse()?)
    }

    /// Plays a guess.
    ///
    /// # Errors
    /// If the game is over, the guess was tried before, or a whole guess could not be the solution.
    pub fn play(&mut self, guess: &Guess) -> Result<Outcome, Refusal> {
        self.ensure_in_progress()?;
        self.check_for_slip(guess)?;
        let turn = match self.rules.exercise() {
            Exercise::Writing => self.judge_writing(guess)?,
            _ if !guess.is_letter() => self.judge_word(&guess.text)?,
            Exercise::Guessing => self.judge_letter(guess.as_str())?,
            Exercise::Spelling => self.spell_letter(guess.as_str())?,
        };
        Ok(self.record(turn))
    }

    /// Makes any move.
    ///
    /// # Errors
    /// As [`Game::play`], [`Game::hint`] or [`Game::look`].
    pub fn make(&mut self, played: &Move) -> Result<Outcome, Refusal> {
        match played {
            Move::Guess(guess) => self.play(guess),
            Move::Hint => self.hint(),
            Move::Look => self.look(),
        }
    }

    /// Makes a move that was chosen when the game had had this many `moves`, if that is known. A hint
    /// that is sent twice would otherwise cost two lives.
    ///
    /// # Errors
    /// [`Refusal::Stale`] if the game has had another number of moves, and otherwise as [`Game::make`].
    pub fn make_after(&mut self, moves: Option<usize>, played: &Move) -> Result<Outcome, Refusal> {
        if moves.is_some_and(|moves| moves != self.turns.len()) {
            return Err(Refusal::Stale);
        }
        self.make(played)
    }

    /// Uncovers the first hidden tile for one life: everywhere, unless the word is spelt in order.
    /// While the clue is [held back](Rules::with_clue_after), it gives that instead.
    ///
    /// # Errors
    /// If the game is over, the word is to be written, or the hint would end it either way.
    pub fn hint(&mut self) -> Result<Outcome, Refusal> {
        self.ensure_in_progress()?;
        if self.rules.is_writing() {
            return Err(Refusal::NoHintInWriting);
        }
        if self.lives_left() == 1 && !self.rules.free_hints() {
            return Err(Refusal::HintWouldLose);
        }
        if self.lives_until_clue(&self.turns).is_some() {
            return Ok(self.record(Turn {
                text: "".into(),
                outcome: Outcome::Clue,
                places: 0,
                found: 0,
            }));
        }
        let (place, tile) = self.mask.hidden_tiles().next().ok_or(Refusal::GameOver)?;
        let text: Box<str> = tile.into();
        let places = match self.rules.exercise() {
            Exercise::Guessing => self.mask.reply(&text, &self.found(), &self.rules).uncovered,
            Exercise::Spelling | Exercise::Writing => place,
        };
        if places == self.mask.hidden() {
            return Err(Refusal::HintWouldWin);
        }
        self.keep_rivals_that_agree_on(&text);
        Ok(self.record(Turn {
            text,
            outcome: Outcome::Hint,
            places,
            found: 0,
        }))
    }

    /// What the player may see.
    #[must_use]
    pub fn board(&self) -> Board {
        self.board_after(self.turns.len())
    }

    /// The board as it stood after that many moves.
    #[must_use]
    pub fn board_after(&self, moves: usize) -> Board {
        let turns = &self.turns[..moves.min(self.turns.len())];
        let solution = &self.mask.solution;
        let given = shown_at_start(solution, &self.rules);
        let shown = turns.iter().fold(given, |shown, turn| shown | turn.places);
        let is_over = turns.len() == self.turns.len() && self.status().is_over();
        let lives_until_clue = self.lives_until_clue(turns).filter(|_| !is_over);
        let is_writing = self.rules.is_writing();
        let hides_length = is_writing && !is_over;
        let study = (!is_over && self.is_studied_after(turns)).then(|| self.entry());
        let initial = solution
            .letters()
            .find(|(place, _)| is_writing && given & place != 0);
        let mut board = Board {
            progress: if hides_length {
                String::new()
            } else {
                solution.masked(shown, BLANK)
            },
            letters: if hides_length {
                0
            } else {
                solution.letter_places()
            },
            partly_found: Some(Vec::new()),
            own_keys: match self.rules.exercise() {
                Exercise::Writing => Some(Vec::new()),
                _ => (!has_han(solution.as_str())).then(|| self.rules.missing_keys([solution])),
            },
            turns: turns.to_vec(),
            rules: self.rules.clone(),
            lives_left: self.lives_after(turns),
            prompt: match lives_until_clue {
                Some(_) => self
                    .prompt
                    .clone()
                    .without_help()
                    .for_open_board(solution, &self.rules),
                None if is_over => self.prompt.clone(),
                None => self.prompt.clone().for_open_board(solution, &self.rules),
            },
            lives_until_clue,
            answer: is_over.then(|| solution.as_str().into()),
            initial: initial.map(|(_, tile)| tile.into()),
            study: study.map(Box::new),
            mark: self.mark_after(turns).map(Box::new),
        };
        board.partly_found = Some(match self.rules.exercise() {
            Exercise::Writing => Vec::new(),
            Exercise::Spelling => Vec::from_iter(self.partly_spelt(shown, turns)),
            // An ASCII tile holds only itself.
            Exercise::Guessing if solution.as_str().is_ascii() => Vec::new(),
            Exercise::Guessing => {
                let mask = Mask {
                    solution: solution.clone(),
                    shown,
                };
                mask.partly_found(&found_by(turns), &self.rules)
            }
        });
        board
    }

    /// Whether the game goes on.
    #[must_use]
    pub fn status(&self) -> Status {
        Status::of(self.mask.hidden() == 0, self.lives_left())
    }

    /// The lives left.
    #[must_use]
    pub fn lives_left(&self) -> u8 {
        self.lives_after(&self.turns)
    }

    /// Every accepted move, oldest first.
    #[must_use]
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The rules of the game.
    #[must_use]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The secret, for whoever runs the game; show players the [`Board`].
    /// In an unfinished evil game it is one of the words that still fit.
    #[must_use]
    pub fn solution(&self) -> &Solution {
        &self.mask.solution
    }

    /// The clue, for whoever runs the game, even while it is held back from the [`Board`].
    #[must_use]
    pub fn clue(&self) -> Option<&str> {
        self.prompt.clue().map(Clue::as_str)
    }

    /// The picture, for whoever runs the game, even while it is held back from the [`Board`].
    #[must_use]
    pub fn picture(&self) -> Option<&Emoji> {
        self.prompt.picture()
    }

    /// The same word, before any move, by other rules of the same language.
    pub(crate) fn restarted(&self, rules: Rules) -> Self {
        let rules = rules.for_game();
        Self {
            mask: Mask::at_start(self.mask.solution.clone(), &rules),
            rules,
            turns: Vec::new(),
            ..self.clone()
        }
    }

    /// The board once the answer is out, although this game may be unfinished.
    pub(crate) fn board_with_clue(&self) -> Board {
        Board {
            prompt: self.prompt.clone(),
            lives_until_clue: None,
            ..self.board()
        }
    }

    /// The board while the answer is held back, although this game may be over.
    pub(crate) fn board_without_answer(&self) -> Board {
        let mut board = self.board();
        if board.answer.take().is_some() {
            board.prompt = board.prompt.for_open_board(self.solution(), &self.rules);
            board.mark = None;
        }
        board
    }

    pub(crate) fn mask(&self) -> &Mask {
        &self.mask
    }

    /// The letters that have been found.
    pub(crate) fn found(&self) -> Vec<&str> {
        found_by(&self.turns)
    }

    fn lives_after(&self, turns: &[Turn]) -> u8 {
        let costly = turns
            .iter()
            .filter(|turn| turn.outcome.costs_life(&self.rules));
        costly.fold(self.rules.lives(), |lives, _| lives.saturating_sub(1))
    }

    /// `None` unless a clue is still held back after these turns.
    fn lives_until_clue(&self, turns: &[Turn]) -> Option<u8> {
        let gone = self.rules.lives() - self.lives_after(turns);
        let to_go = self.rules.clue_after().saturating_sub(gone);
        let is_bought = || turns.iter().any(|turn| turn.outcome == Outcome::Clue);
        (self.prompt.has_help() && to_go > 0 && !is_bought()).then_some(to_go)
    }

    fn ensure_in_progress(&self) -> Result<(), Refusal> {
        if self.status().is_over() {
            Err(Refusal::GameOver)
        } else {
            Ok(())
        }
    }

    fn judge_letter(&mut self, letter: &str) -> Result<Turn, Refusal> {
        let mut tried = self.turns.iter().filter(|turn| turn.outcome.is_letter());
        if tried.any(|turn| self.rules.same_letter(&turn.text, letter)) {
            return Err(self.already_guessed(letter));
        }
        if let Some(sign) = letter.chars().next()
            && self.rules.is_sign(letter)
            && self.mask.reply(letter, &[], &self.rules).holding == 0
        {
            return Err(GuessError::NotALetter(sign).into());
        }
        self.dodge_letter(letter);
        let reply = self.mask.reply(letter, &self.found(), &self.rules);
        Ok(Turn {
            text: letter.into(),
            outcome: if reply.holding == 0 {
                Outcome::Miss
            } else {
                Outcome::Hit
            },
            places: reply.uncovered,
            found: usize::from(reply.holding & self.mask.hidden() != 0),
        })
    }

    fn judge_word(&mut self, word: &Solution) -> Result<Turn, Refusal> {
        if self.mask.solution.is_strict() && self.prompt.article().is_none() {
            Solution::new(word.as_str()).map_err(GuessError::NotAWord)?;
        }
        let letters = self.bare(word);
        let wrong_words: Vec<_> = self
            .turns
            .iter()
            .filter(|turn| turn.outcome == Outcome::WrongWord)
            .collect();
        let mut tried = wrong_words
            .iter()
            .filter_map(|turn| Solution::lenient(&turn.text).ok());
        if tried.any(|tried| self.rules.same_word(&self.bare(&tried), &letters)) {
            return Err(self.already_guessed(word.as_str()));
        }
        // A right guess is refused too. Otherwise a refusal would tell, for free, that it was wrong.
        if wrong_words.len() >= MOST_FREE_WORDS {
            return Err(Refusal::TooManyWords);
        }
        self.dodge_word(&letters);
        let text = word.as_str().into();
        Ok(if self.is_answer(word) {
            let found = self.mask.count_unfound(&self.found(), &self.rules);
            Turn {
                text,
                outcome: Outcome::RightWord,
                places: self.mask.hidden(),
                found,
            }
        } else {
            Turn {
                text,
                outcome: Outcome::WrongWord,
                places: 0,
                found: 0,
            }
        })
    }

    /// Whether a whole guess is the word, with its article or without.
    fn is_answer(&self, guess: &Solution) -> bool {
        let solution = &self.mask.solution;
        let letters = self.bare(guess);
        let with_article = with_articles(self.prompt.article(), solution.as_str());
        let is_guess = |right: &Solution| self.rules.same_word(&self.bare(right), &letters);
        is_guess(solution)
            || with_article
                .filter_map(|text| Solution::lenient(&text).ok())
                .any(|right| is_guess(&right))
    }

    /// A word as whole guesses are compared.
    fn bare(&self, word: &Solution) -> String {
        self.rules.adapt(word).bare()
    }

    fn already_guessed(&self, text: &str) -> Refusal {
        Refusal::AlreadyGuessed(self.rules.language().upper(text))
    }

    fn record(&mut self, turn: Turn) -> Outcome {
        let outcome = turn.outcome;
        self.mask.uncover(turn.places);
        self.turns.push(turn);
        if self.status().is_over() {
            self.rivals = Vec::new();
        }
        outcome
    }
}

fn found_by(turns: &[Turn]) -> Vec<&str> {
    let finds = turns
        .iter()
        .filter(|turn| matches!(turn.outcome, Outcome::Hit | Outcome::Hint));
    finds.map(Turn::text).collect()
}
