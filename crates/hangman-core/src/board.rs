use unicode_segmentation::UnicodeSegmentation;

use crate::letter::BLANK;
use crate::marking::Mark;
use crate::solution::Places;
use crate::turn::misses_at_this_place;
use crate::words::Entry;
use crate::{
    Clue, Emoji, Exercise, Guess, GuessError, Language, Look, Outcome, Prompt, Rules, Solution,
    SolutionError, Turn,
};

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// There are letters to find and lives to lose.
    InProgress,
    /// Every letter shows.
    Won,
    /// No life is left.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    #[must_use]
    pub fn is_over(self) -> bool {
        self != Self::InProgress
    }

    pub(crate) fn of(all_shown: bool, lives_left: u8) -> Self {
        match (all_shown, lives_left) {
            (true, _) => Self::Won,
            (false, 0) => Self::Lost,
            (false, _) => Self::InProgress,
        }
    }
}

/// One place on a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell<'a> {
    /// A letter yet to be found.
    Hidden,
    /// A letter that shows, in the solution's own spelling.
    Letter(&'a str),
    /// A space, dash, digit or punctuation, which shows from the start.
    Sign(&'a str),
}

/// All that a player may see of a game. It holds the answer only once the game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) progress: String,
    /// The cells that are letters.
    pub(crate) letters: Places,
    /// The hidden cells of which some letters are found. A pattern cannot say, and has `None`.
    pub(crate) partly_found: Option<Vec<(usize, Vec<String>)>>,
    /// The keys that this word needs beyond those of the rules. `None` if it can have no keys.
    pub(crate) own_keys: Option<Vec<String>>,
    pub(crate) turns: Vec<Turn>,
    pub(crate) rules: Rules,
    pub(crate) lives_left: u8,
    pub(crate) prompt: Prompt,
    pub(crate) lives_until_clue: Option<u8>,
    pub(crate) answer: Option<Box<str>>,
    pub(crate) initial: Option<Box<str>>,
    pub(crate) study: Option<Box<Entry>>,
    pub(crate) mark: Option<Box<Mark>>,
}

/// Why a pattern and its missed letters are no [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// No solution could look like the pattern.
    #[error("that is no board: {0}")]
    Pattern(#[from] SolutionError),
    /// Something among the missed letters is no letter.
    #[error("among the missed letters, {0}")]
    Missed(#[from] GuessError),
    /// This letter is both shown and missed.
    #[error("{0} is on the board, so it cannot have been missed")]
    Contradiction(String),
}

impl Board {
    /// The board of a game played elsewhere, from a pattern such as `h_ll_` and the letters missed.
    ///
    /// # Errors
    /// If no game could show that pattern after those misses.
    pub fn from_pattern(pattern: &str, missed: &str, rules: Rules) -> Result<Self, BoardError> {
        // A letter that no alphabet uses holds the blanks' places while the pattern is checked.
        const STAND_IN: &str = "\u{1d465}";
        let checked = Solution::lenient(&pattern.replace(BLANK, STAND_IN))?;
        let checked = rules.adapt(&checked);
        let mut turns: Vec<Turn> = Vec::new();
        for (place, tile) in checked.letters().filter(|(_, tile)| *tile != STAND_IN) {
            for letter in rules.letters_in(tile) {
                match turns
                    .iter_mut()
                    .find(|turn| rules.same_letter(&turn.text, &letter))
                {
                    Some(turn) => turn.places |= place,
                    None => turns.push(Turn {
                        text: letter.into(),
                        outcome: Outcome::Hit,
                        places: place,
                        found: 1,
                    }),
                }
            }
        }
        let mut lives_left = rules.lives();
        for letter in missed
            .graphemes(true)
            .filter(|text| !matches!(text.trim(), "" | ","))
        {
            let letter = Guess::letter(letter)?;
            let text = letter.as_str();
            match turns
                .iter()
                .find(|turn| rules.same_letter(&turn.text, text))
                .map(Turn::outcome)
            {
                Some(Outcome::Hit) => return Err(BoardError::Contradiction(text.to_owned())),
                Some(_) => continue,
                None => turns.push(Turn {
                    text: text.into(),
                    outcome: Outcome::Miss,
                    places: 0,
                    found: 0,
                }),
            }
            lives_left = lives_left.saturating_sub(1);
        }
        let progress = checked.as_str().replace(STAND_IN, "_");
        Ok(Self {
            progress,
            letters: checked.letter_places(),
            partly_found: None,
            own_keys: Some(Vec::new()),
            turns,
            rules,
            lives_left,
            prompt: Prompt::default(),
            lives_until_clue: None,
            answer: None,
            initial: None,
            study: None,
            mark: None,
        })
    }

    /// The solution in its own spelling, with `_` for each hidden letter. It is empty while the word is to be written.
    #[must_use]
    pub fn progress(&self) -> &str {
        &self.progress
    }

    /// The places, from the first.
    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        let mut letters = self.letters;
        self.progress.graphemes(true).map(move |cell| {
            let is_letter = letters & 1 == 1;
            letters >>= 1;
            match cell {
                "_" => Cell::Hidden,
                _ if is_letter => Cell::Letter(cell),
                _ => Cell::Sign(cell),
            }
        })
    }

    /// The letters found so far in the hidden [cell](Board::cells) of this index, in typing order.
    /// Only a tile that [holds several](Rules::letters_in) can have any.
    ///
    /// ```
    /// use hangman_core::{Game, Rules, Solution};
    ///
    /// let mut game = Game::new(Solution::new("사과")?, Rules::default().with_language("ko".parse()?));
    /// game.guess("ㅅ")?;
    /// game.guess("ㅏ")?;
    /// assert_eq!(game.board().progress(), "사_");
    /// assert_eq!(game.board().found_in(1), ["ㅏ"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn found_in(&self, index: usize) -> &[String] {
        let mut cells = self.partly_found.iter().flatten();
        cells
            .find(|(own, _)| *own == index)
            .map_or(&[], |(_, letters)| letters)
    }

    /// Keys on which this word can be won without a miss: the rules' [keyboard](Rules::keyboard), and
    /// any letter of the word that it lacks. A word with Chinese characters has none.
    #[must_use]
    pub fn keys(&self) -> Vec<String> {
        let Some(own_keys) = &self.own_keys else {
            return Vec::new();
        };
        let mut keys = self.rules.keyboard();
        keys.extend_from_slice(own_keys);
        keys
    }

    /// Every accepted move, oldest first.
    #[must_use]
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// What came of this letter, if it or one that matches it has been played. When the word is
    /// spelt in order, only a miss at the current place counts.
    #[must_use]
    pub fn outcome_of(&self, letter: &str) -> Option<Outcome> {
        if self.rules.in_order() {
            let mut misses = misses_at_this_place(&self.turns);
            return misses
                .find(|miss| self.rules.same_letter(&miss.text, letter))
                .map(Turn::outcome);
        }
        let mut letters = self
            .turns
            .iter()
            .rev()
            .filter(|turn| turn.outcome.is_letter());
        letters
            .find(|turn| self.rules.same_letter(&turn.text, letter))
            .map(Turn::outcome)
    }

    /// The distinct letters that the player found. A right whole guess finds all that were hidden.
    #[must_use]
    pub fn found(&self) -> usize {
        self.turns.iter().map(|turn| turn.found).sum()
    }

    /// The wrong letters and wrong whole guesses.
    #[must_use]
    pub fn misses(&self) -> usize {
        self.turns
            .iter()
            .filter(|turn| turn.outcome.is_wrong())
            .count()
    }

    /// Whether the player has spelt the word: written it, typed it in order with no miss or hint, or given it
    /// whole as their first move. Finding its letters in any order is not that.
    #[must_use]
    pub fn is_spelt(&self) -> bool {
        let mut moves = self
            .turns
            .iter()
            .filter(|turn| turn.outcome != Outcome::Look);
        let is_proof = match self.rules.exercise() {
            Exercise::Guessing => moves
                .next()
                .is_some_and(|first| first.outcome == Outcome::RightWord),
            Exercise::Spelling | Exercise::Writing => moves.all(|turn| turn.outcome.is_right()),
        };
        self.status() == Status::Won && is_proof
    }

    /// Whether the word was shown before or during the game, which makes spelling it copying.
    #[must_use]
    pub fn was_looked_at(&self) -> bool {
        self.rules.look() == Look::First
            || self.turns.iter().any(|turn| turn.outcome == Outcome::Look)
    }

    /// The word with all that goes with it, while it is being [looked at](Look).
    #[must_use]
    pub fn study(&self) -> Option<&Entry> {
        self.study.as_deref()
    }

    /// What a written answer was worth, once the word may be known.
    #[must_use]
    pub fn mark(&self) -> Option<&Mark> {
        self.mark.as_deref()
    }

    /// The answer to a word that was to be written.
    #[must_use]
    pub fn written(&self) -> Option<&str> {
        let is_answer = |turn: &&Turn| self.rules.is_writing() && turn.outcome != Outcome::Look;
        self.turns.last().filter(is_answer).map(Turn::text)
    }

    /// The [first letter](Rules::with_first_letter) of a word that is to be written, if that is given.
    #[must_use]
    pub fn initial(&self) -> Option<&str> {
        self.initial.as_deref()
    }

    /// The wrong whole guesses as they were typed, oldest first.
    pub fn wrong_words(&self) -> impl Iterator<Item = &str> {
        let wrong = self
            .turns
            .iter()
            .filter(|turn| turn.outcome == Outcome::WrongWord);
        wrong.map(Turn::text)
    }

    /// The lives left.
    #[must_use]
    pub fn lives_left(&self) -> u8 {
        self.lives_left
    }

    /// Whether the game goes on.
    #[must_use]
    pub fn status(&self) -> Status {
        Status::of(
            !self.progress.is_empty() && !self.progress.contains(BLANK),
            self.lives_left,
        )
    }

    /// The lives left after a win, and otherwise nothing.
    #[must_use]
    pub fn score(&self) -> Option<u8> {
        (self.status() == Status::Won).then_some(self.lives_left)
    }

    /// The rules of the game.
    #[must_use]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// All that is shown with the word now.
    #[must_use]
    pub fn prompt(&self) -> &Prompt {
        &self.prompt
    }

    /// The clue, unless it is held back. It never holds the answer.
    #[must_use]
    pub fn clue(&self) -> Option<&str> {
        self.prompt.clue().map(Clue::as_str)
    }

    /// The language of the clue, where that is known.
    #[must_use]
    pub fn clue_language(&self) -> Option<&Language> {
        self.prompt.clue_language()
    }

    /// The word's picture, which is held back with the clue.
    #[must_use]
    pub fn picture(&self) -> Option<&Emoji> {
        self.prompt.picture()
    }

    /// Whether a clue or a picture shows.
    #[must_use]
    pub fn has_clue(&self) -> bool {
        self.prompt.has_help()
    }

    /// A noun's article or gender, which shows from the start unless the word is to be written.
    #[must_use]
    pub fn article(&self) -> Option<&str> {
        self.prompt.article()
    }

    /// While the clue is [held back](Rules::with_clue_after), how many more lives must go before it
    /// shows.
    #[must_use]
    pub fn lives_until_clue(&self) -> Option<u8> {
        self.lives_until_clue
    }

    /// The category, which never holds the answer.
    #[must_use]
    pub fn category(&self) -> Option<&str> {
        // One that is the word itself has been blanked, and says nothing.
        self.prompt
            .category()
            .filter(|name| name.contains(|sign| sign != '_'))
    }

    /// The solution, once the game is over.
    #[must_use]
    pub fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }
}
