use std::sync::Arc;

use strum::VariantArray;

use crate::clue::one_line;
use crate::spoilers::{Reach, mask_answer};
use crate::{Clue, ClueError, Emoji, Exercise, Language, LanguageError, Look, Rules, Solution};

/// All that is shown with a word. An entry of a list has one, and so have its game and its board.
///
/// ```
/// use hangman_core::{Prompt, PromptField};
///
/// let mut prompt = Prompt::default();
/// prompt.set(PromptField::Article, "der")?;
/// assert_eq!(prompt.article(), Some("der"));
/// assert!(prompt.set(PromptField::Picture, "a dog").is_err());
/// # Ok::<(), hangman_core::PromptError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompt {
    pub(crate) clue: Option<Clue>,
    pub(crate) category: Option<Arc<str>>,
    /// Boxed, since a list may have a million entries and few have these.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Extras {
    clue_language: Option<Language>,
    article: Option<Box<str>>,
    picture: Option<Emoji>,
    also: Option<Box<str>>,
    sentence: Option<Box<str>>,
    sound: Option<Box<str>>,
}

/// Stands between two of the other answers.
const BETWEEN_ANSWERS: &str = "; ";
const MOST_OTHER_ANSWERS: usize = 100;

/// One part of a [`Prompt`], for code that stores or copies them all as text. Its name is in snake case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum PromptField {
    /// One line of help.
    Clue,
    /// The tag of the clue's language.
    ClueLanguage,
    /// One line of at most 60 characters.
    Category,
    /// One emoji.
    Picture,
    /// A noun's article or gender, as one line of at most 12 characters.
    Article,
    /// Other right answers, with semicolons between them. No board shows them.
    Also,
    /// A sentence that uses the word, of at most 300 characters. A board shows it with a gap.
    Sentence,
    /// The name of a recording of the word. Whoever keeps the recordings chooses it.
    Sound,
}

/// Why a text cannot be that part of a [`Prompt`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PromptError {
    /// It is no clue.
    #[error(transparent)]
    Clue(#[from] ClueError),
    /// It is no language's tag.
    #[error(transparent)]
    Language(#[from] LanguageError),
    /// It is no emoji.
    #[error("a picture is one emoji")]
    NotAPicture,
}

impl PromptField {
    /// Every field.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether a game has no use for the answer in it.
    fn is_masked_for_good(self) -> bool {
        matches!(self, Self::Clue | Self::Category | Self::Article)
    }
}

impl Prompt {
    /// The clue.
    #[must_use]
    pub fn clue(&self) -> Option<&Clue> {
        self.clue.as_ref()
    }

    /// The language of the clue, where that is known.
    #[must_use]
    pub fn clue_language(&self) -> Option<&Language> {
        self.extras.as_ref()?.clue_language.as_ref()
    }

    /// The category.
    #[must_use]
    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    /// The picture.
    #[must_use]
    pub fn picture(&self) -> Option<&Emoji> {
        self.extras.as_ref()?.picture.as_ref()
    }

    /// A noun's article or gender, which is shown and not guessed.
    #[must_use]
    pub fn article(&self) -> Option<&str> {
        self.extras.as_ref()?.article.as_deref()
    }

    /// The other right answers.
    pub fn also(&self) -> impl Iterator<Item = &str> {
        self.get(PromptField::Also)
            .into_iter()
            .flat_map(|all| all.split(BETWEEN_ANSWERS))
    }

    /// A sentence that uses the word.
    #[must_use]
    pub fn sentence(&self) -> Option<&str> {
        self.get(PromptField::Sentence)
    }

    /// The name of the word's recording.
    #[must_use]
    pub fn sound(&self) -> Option<&str> {
        self.get(PromptField::Sound)
    }

    /// Sets the other right answers, each once, and 100 at most.
    pub fn set_also(&mut self, answers: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut kept: Vec<String> = Vec::new();
        for answer in answers {
            let answer: String = one_line(answer.as_ref())
                .replace(';', ",")
                .chars()
                .take(Solution::MAX_CHARS)
                .collect();
            if !answer.is_empty() && !kept.contains(&answer) && kept.len() < MOST_OTHER_ANSWERS {
                kept.push(answer);
            }
        }
        self.change_extras(|extras| {
            extras.also = (!kept.is_empty()).then(|| kept.join(BETWEEN_ANSWERS).into());
        });
    }

    /// Whether only hearing or seeing the word can tell what is asked for: it has no picture, and no
    /// clue but for blanks.
    #[must_use]
    pub fn is_bare(&self) -> bool {
        let says_something = |clue: &Clue| {
            clue.as_str()
                .contains(|sign: char| sign != '_' && !sign.is_whitespace())
        };
        self.picture().is_none() && !self.clue().is_some_and(says_something)
    }

    /// Whether it has a clue or a picture.
    #[must_use]
    pub fn has_help(&self) -> bool {
        self.clue.is_some() || self.picture().is_some()
    }

    /// A field as text.
    #[must_use]
    pub fn get(&self, field: PromptField) -> Option<&str> {
        match field {
            PromptField::Clue => self.clue().map(Clue::as_str),
            PromptField::ClueLanguage => self.clue_language().map(Language::tag),
            PromptField::Category => self.category(),
            PromptField::Picture => self.picture().map(Emoji::as_str),
            PromptField::Article => self.article(),
            PromptField::Also => self.extras.as_ref()?.also.as_deref(),
            PromptField::Sentence => self.extras.as_ref()?.sentence.as_deref(),
            PromptField::Sound => self.extras.as_ref()?.sound.as_deref(),
        }
    }

    /// Sets a field from text. A blank text removes it, and a category, article or sentence is cut to its length.
    ///
    /// # Errors
    /// If the field cannot hold that text. The prompt is then as it was.
    pub fn set(&mut self, field: PromptField, text: &str) -> Result<(), PromptError> {
        let line_of = |most| one_line(text).chars().take(most).collect::<String>();
        let text = match field {
            _ if text.trim().is_empty() => String::new(),
            PromptField::Clue => Clue::new(text)?.to_string(),
            PromptField::Category => line_of(60),
            PromptField::Article => line_of(12),
            PromptField::Sentence | PromptField::Sound => line_of(Clue::MAX_CHARS),
            PromptField::Also => {
                self.set_also(text.split(';'));
                return Ok(());
            }
            PromptField::ClueLanguage | PromptField::Picture => text.to_owned(),
        };
        self.set_unchanged(field, &text)
    }

    /// As `set`, for text that was checked before. Masking may have made it longer than its limit since.
    pub(crate) fn set_unchanged(
        &mut self,
        field: PromptField,
        text: &str,
    ) -> Result<(), PromptError> {
        let text = Some(text).filter(|text| !text.is_empty());
        match field {
            PromptField::Clue => self.clue = text.map(|text| Clue(text.into())),
            PromptField::ClueLanguage => self.set_clue_language(text.map(str::parse).transpose()?),
            PromptField::Category => self.category = text.map(Into::into),
            PromptField::Picture => {
                let picture = text.map(|text| Emoji::new(text).ok_or(PromptError::NotAPicture));
                self.set_picture(picture.transpose()?);
            }
            PromptField::Article => {
                self.change_extras(|extras| extras.article = text.map(Into::into));
            }
            PromptField::Also => self.change_extras(|extras| extras.also = text.map(Into::into)),
            PromptField::Sentence => {
                self.change_extras(|extras| extras.sentence = text.map(Into::into));
            }
            PromptField::Sound => self.change_extras(|extras| extras.sound = text.map(Into::into)),
        }
        Ok(())
    }

    pub(crate) fn set_picture(&mut self, picture: Option<Emoji>) {
        self.change_extras(|extras| extras.picture = picture);
    }

    pub(crate) fn set_clue_language(&mut self, language: Option<Language>) {
        self.change_extras(|extras| extras.clue_language = language);
    }

    pub(crate) fn without_help(mut self) -> Self {
        self.clue = None;
        self.change_extras(|extras| {
            (extras.picture, extras.sentence, extras.sound) = (None, None, None);
        });
        self
    }

    /// A game's prompt while its word is a secret.
    pub(crate) fn for_open_board(mut self, answer: &Solution, rules: &Rules) -> Self {
        let others = self
            .also()
            .filter_map(|other| Solution::lenient(other).ok());
        let with_gaps = self.sentence().map(|sentence| {
            let mask = |text: String, word: Solution| {
                mask_answer(&text, &word, rules.language(), Reach::Forms)
            };
            std::iter::once(answer.clone())
                .chain(others)
                .fold(sentence.to_owned(), mask)
        });
        if self.extras.is_some() {
            self.change_extras(|extras| {
                extras.sentence = with_gaps.map(Into::into);
                extras.also = None;
                match rules.exercise() {
                    // A wrong article is marked, so it is part of what is asked.
                    Exercise::Writing => extras.article = None,
                    Exercise::Guessing if rules.look() == Look::Never => extras.sound = None,
                    Exercise::Guessing | Exercise::Spelling => {}
                }
            });
        }
        self
    }

    /// As a game shows it: with `___` in place of the answer, and with a clue that is one emoji as the picture.
    pub(crate) fn for_game(mut self, answer: &Solution, language: &Language) -> Self {
        if self.picture().is_none() {
            self.set_picture(self.clue().and_then(|clue| Emoji::new(clue.as_str())));
        }
        for &field in PromptField::ALL
            .iter()
            .filter(|field| field.is_masked_for_good())
        {
            if let Some(text) = self.get(field) {
                let masked = mask_answer(text, answer, language, Reach::WholeWords);
                self.set_unchanged(field, &masked)
                    .expect("a text field takes any text");
            }
        }
        self
    }

    fn change_extras(&mut self, change: impl FnOnce(&mut Extras)) {
        let mut extras = self.extras.take().map(|extras| *extras).unwrap_or_default();
        change(&mut extras);
        self.extras = (extras != Extras::default()).then(|| Box::new(extras));
    }
}
