mod letters;

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::keyboard::keys_to_write;
use crate::marking::Slips;
use crate::{Language, Solution};

/// What differs between one kind of game and another.
///
/// ```
/// use hangman_core::Rules;
///
/// let rules = Rules::default().with_lives(8)?.with_language("fr".parse()?);
/// assert!(rules.same_letter("e", "È"));
/// assert!(!rules.with_strict_accents(true).same_letter("e", "È"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are independent options"
)]
pub struct Rules {
    lives: u8,
    language: Language,
    strict_accents: bool,
    free_wrong_words: bool,
    free_hints: bool,
    exercise: Exercise,
    first_letter: bool,
    clue_after: u8,
    free_slips: FreeSlips,
    forgiven: Slips,
    look: Look,
    whole_keyboard: bool,
    /// The letters of the game's list that the language's own keys cannot uncover.
    pub(crate) extra_keys: Arc<[String]>,
}

/// What the player does to find the word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exercise {
    /// Hangman: a letter shows wherever it stands.
    #[default]
    Guessing,
    /// The letters are typed [in order](Rules::with_in_order).
    Spelling,
    /// The word is written whole, once, and [marked](crate::marking::mark). Nothing tells its length.
    ///
    /// ```
    /// use hangman_core::marking::Slip;
    /// use hangman_core::{Exercise, Game, Rules, Solution, Status};
    ///
    /// let mut game = Game::new(Solution::new("café")?, Rules::default().with_exercise(Exercise::Writing));
    /// assert_eq!(game.board().progress(), "");
    /// game.guess("cafe")?;
    /// assert_eq!(game.status(), Status::Lost);
    /// assert!(game.board().mark().is_some_and(|mark| mark.slips.has(Slip::Accent)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Writing,
}

/// When a learner may see the word before she plays it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// Never.
    #[default]
    Never,
    /// When she [asks](crate::Move::Look), since she cannot hear it.
    OnRequest,
    /// It shows until her first move.
    First,
}

/// Which slips of the hand a game refuses at no cost, in place of counting them as misses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FreeSlips {
    /// None: every wrong guess counts.
    #[default]
    None,
    /// A letter of a script that the list does not use, as from the wrong keyboard.
    Letters,
    /// That, and a wrong whole guess with another number of letters, unless the word is spelt in
    /// order.
    All,
}

/// The number of lives is outside [`Rules::LIVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game has 1 to 26 lives")]
#[non_exhaustive]
pub struct LivesError;

impl Default for Rules {
    /// Six lives, English, accents ignored, and a wrong word costs a life.
    fn default() -> Self {
        Self {
            lives: 6,
            language: Language::default(),
            strict_accents: false,
            free_wrong_words: false,
            free_hints: false,
            exercise: Exercise::Guessing,
            first_letter: false,
            clue_after: 0,
            free_slips: FreeSlips::None,
            forgiven: Slips::USUALLY_FORGIVEN,
            look: Look::Never,
            whole_keyboard: false,
            extra_keys: Arc::default(),
        }
    }
}

impl Rules {
    /// The numbers of lives that a game can have.
    pub const LIVES: RangeInclusive<u8> = 1..=26;

    /// Sets the lives at the start.
    ///
    /// # Errors
    /// If the number is outside [`Rules::LIVES`].
    pub fn with_lives(self, lives: u8) -> Result<Self, LivesError> {
        if Self::LIVES.contains(&lives) {
            Ok(self.with_nearest_lives(lives))
        } else {
            Err(LivesError)
        }
    }

    pub(crate) fn with_nearest_lives(self, lives: u8) -> Self {
        Self {
            lives: lives.clamp(*Self::LIVES.start(), *Self::LIVES.end()),
            ..self
        }
    }

    /// Sets the language.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// With strict accents, `e` does not uncover `é`.
    #[must_use]
    pub fn with_strict_accents(self, strict_accents: bool) -> Self {
        Self {
            strict_accents,
            ..self
        }
    }

    /// Makes a wrong whole guess cost nothing. A game takes 100 of them and refuses more.
    #[must_use]
    pub fn with_free_wrong_words(self, free_wrong_words: bool) -> Self {
        Self {
            free_wrong_words,
            ..self
        }
    }

    /// Makes a hint cost nothing.
    #[must_use]
    pub fn with_free_hints(self, free_hints: bool) -> Self {
        Self { free_hints, ..self }
    }

    /// Makes the game one of spelling: a letter is tried against the first hidden tile alone, and
    /// uncovers only that. A wrong letter is a repeat only at the same place, and any wrong whole
    /// guess costs a life.
    ///
    /// ```
    /// use hangman_core::{Game, Outcome, Rules, Solution};
    ///
    /// let mut game = Game::new(Solution::new("bridge")?, Rules::default().with_in_order(true));
    /// for letter in ["b", "r", "i"] {
    ///     game.guess(letter)?;
    /// }
    /// assert_eq!(game.guess("g")?, Outcome::Miss);
    /// assert_eq!(game.guess("d")?, Outcome::Hit);
    /// assert_eq!(game.guess("g")?, Outcome::Hit);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_in_order(self, in_order: bool) -> Self {
        self.with_exercise(if in_order {
            Exercise::Spelling
        } else {
            Exercise::Guessing
        })
    }

    /// Sets what the player does.
    #[must_use]
    pub fn with_exercise(self, exercise: Exercise) -> Self {
        Self { exercise, ..self }
    }

    /// Shows the first tile from the start, unless it is the only one.
    #[must_use]
    pub fn with_first_letter(self, first_letter: bool) -> Self {
        Self {
            first_letter,
            ..self
        }
    }

    /// Holds the clue back until this many lives are gone. Until then a hint gives the clue, in place
    /// of a letter.
    ///
    /// ```
    /// use hangman_core::words::Entry;
    /// use hangman_core::{Clue, Game, Outcome, Rules, Solution};
    ///
    /// let owl = Entry::from(Solution::new("owl")?).with_clue(Clue::new("It hoots")?);
    /// let mut game = Game::new(owl, Rules::default().with_clue_after(3));
    /// game.guess("e")?;
    /// assert_eq!((game.board().clue(), game.board().lives_until_clue()), (None, Some(2)));
    /// assert_eq!(game.hint()?, Outcome::Clue);
    /// assert_eq!(game.board().clue(), Some("It hoots"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_clue_after(self, clue_after: u8) -> Self {
        Self { clue_after, ..self }
    }

    /// Sets which slips are refused at no cost.
    #[must_use]
    pub fn with_free_slips(self, free_slips: FreeSlips) -> Self {
        Self { free_slips, ..self }
    }

    /// Sets the slips with which a written answer is still right.
    #[must_use]
    pub fn with_forgiven(self, forgiven: Slips) -> Self {
        Self { forgiven, ..self }
    }

    /// Sets when the word may be looked at.
    #[must_use]
    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Offers a key for every letter when a word is written, for a device with no keyboard of its own.
    #[must_use]
    pub fn with_whole_keyboard(self, whole_keyboard: bool) -> Self {
        Self {
            whole_keyboard,
            ..self
        }
    }

    /// As a game keeps them. A word that is written has one try, with its clue from the start.
    pub(crate) fn for_game(self) -> Self {
        match self.exercise {
            Exercise::Writing => Self {
                lives: 1,
                clue_after: 0,
                free_hints: false,
                ..self
            },
            Exercise::Guessing | Exercise::Spelling => self,
        }
    }

    /// Adds a key for each letter of these words that the language's own keys lack. Give it the whole
    /// list, so that the keys say nothing of the word that is dealt, and set the language, the accents
    /// and the exercise first.
    #[must_use]
    pub fn with_keys_for<'a>(self, words: impl IntoIterator<Item = &'a Solution>) -> Self {
        let missing = match self.exercise {
            Exercise::Writing => keys_to_write(&self, words),
            Exercise::Guessing | Exercise::Spelling => {
                self.missing_keys(words.into_iter().map(|word| self.adapt(word)))
            }
        };
        let extra_keys = self.extra_keys.iter().cloned().chain(missing).collect();
        Self { extra_keys, ..self }
    }

    /// As [`Rules::with_keys_for`], for a word that is on no list. A key of its own would give a letter
    /// away, so each stands among others of its script.
    #[must_use]
    pub fn with_keys_that_hide(self, word: &Solution) -> Self {
        const LATIN: &str = "àáâäåæçðèéêëíîïłñóôöøœßþùúûü";
        let own = self.clone().with_keys_for([word]).extra_keys;
        let others =
            own.iter()
                .skip(self.extra_keys.len())
                .flat_map(|key| match Language::of_script(key) {
                    Some(language) => language.alphabet(),
                    None => LATIN.chars().map(String::from).collect(),
                });
        let others: Vec<Solution> = others
            .filter_map(|letter| Solution::lenient(&letter).ok())
            .collect();
        self.with_keys_for(others.iter().chain([word]))
    }

    /// The lives at the start.
    #[must_use]
    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// The language.
    #[must_use]
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// Whether accents always tell letters apart.
    #[must_use]
    pub fn strict_accents(&self) -> bool {
        self.strict_accents
    }

    /// Whether a wrong whole guess costs nothing.
    #[must_use]
    pub fn free_wrong_words(&self) -> bool {
        self.free_wrong_words
    }

    /// Whether a hint costs nothing.
    #[must_use]
    pub fn free_hints(&self) -> bool {
        self.free_hints
    }

    /// Whether the word is [spelt in order](Rules::with_in_order).
    #[must_use]
    pub fn in_order(&self) -> bool {
        self.exercise == Exercise::Spelling
    }

    /// What the player does.
    #[must_use]
    pub fn exercise(&self) -> Exercise {
        self.exercise
    }

    /// Whether the first tile shows from the start.
    #[must_use]
    pub fn first_letter(&self) -> bool {
        self.first_letter
    }

    /// How many lives must be gone before the clue shows.
    #[must_use]
    pub fn clue_after(&self) -> u8 {
        self.clue_after
    }

    /// Which slips are refused at no cost.
    #[must_use]
    pub fn free_slips(&self) -> FreeSlips {
        self.free_slips
    }

    /// Whether the word is [written](Exercise::Writing).
    #[must_use]
    pub fn is_writing(&self) -> bool {
        self.exercise == Exercise::Writing
    }

    /// The slips with which a written answer is still right.
    #[must_use]
    pub fn forgiven(&self) -> Slips {
        self.forgiven
    }

    /// When the word may be looked at.
    #[must_use]
    pub fn look(&self) -> Look {
        self.look
    }

    /// Whether a word is written on [keys for every letter](Rules::with_whole_keyboard).
    #[must_use]
    pub fn has_whole_keyboard(&self) -> bool {
        self.whole_keyboard
    }
}
