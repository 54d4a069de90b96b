use crate::marking::with_articles;
use crate::{Clue, Emoji, Language, Prompt, PromptField, Solution};

/// A word of a list, with what is shown beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(crate) word: Solution,
    pub(crate) prompt: Prompt,
}

impl Entry {
    /// Changes the word, and keeps all the rest.
    #[must_use]
    pub fn with_word(self, word: Solution) -> Self {
        Self { word, ..self }
    }

    /// Sets or removes the clue.
    #[must_use]
    pub fn with_clue(mut self, clue: impl Into<Option<Clue>>) -> Self {
        self.prompt.clue = clue.into();
        self
    }

    /// Sets the category, as one line of at most 60 characters. An empty one is none.
    #[must_use]
    pub fn with_category(self, category: &str) -> Self {
        self.with_text(PromptField::Category, category)
    }

    /// Sets or removes the picture.
    #[must_use]
    pub fn with_picture(mut self, picture: impl Into<Option<Emoji>>) -> Self {
        self.prompt.set_picture(picture.into());
        self
    }

    /// Sets a noun's article or gender, as one line of at most 12 characters. An empty one is none.
    #[must_use]
    pub fn with_article(self, article: &str) -> Self {
        self.with_text(PromptField::Article, article)
    }

    /// Says which language the clue is in, or that it is not known.
    #[must_use]
    pub fn with_clue_language(mut self, language: impl Into<Option<Language>>) -> Self {
        self.prompt.set_clue_language(language.into());
        self
    }

    /// Sets a sentence that uses the word, as one line of at most 300 characters. An empty one is none.
    #[must_use]
    pub fn with_sentence(self, sentence: &str) -> Self {
        self.with_text(PromptField::Sentence, sentence)
    }

    /// Adds other right answers.
    #[must_use]
    pub fn with_also(mut self, answers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let known: Vec<String> = self.also().map(String::from).collect();
        self.prompt
            .set_also(known.into_iter().chain(answers.into_iter().map(Into::into)));
        self
    }

    /// Removes the clue, the picture, the sentence and the recording.
    #[must_use]
    pub fn without_help(self) -> Self {
        Self {
            prompt: self.prompt.without_help(),
            ..self
        }
    }

    fn with_text(mut self, field: PromptField, text: &str) -> Self {
        self.prompt
            .set(field, text)
            .expect("a field of plain text takes any");
        self
    }

    /// All that is shown with the word.
    #[must_use]
    pub fn prompt(&self) -> &Prompt {
        &self.prompt
    }

    /// The prompt, to change it.
    pub fn prompt_mut(&mut self) -> &mut Prompt {
        &mut self.prompt
    }

    /// The word or phrase.
    #[must_use]
    pub fn word(&self) -> &Solution {
        &self.word
    }

    /// The clue.
    #[must_use]
    pub fn clue(&self) -> Option<&Clue> {
        self.prompt.clue()
    }

    /// The language of the clue, where that is known.
    #[must_use]
    pub fn clue_language(&self) -> Option<&Language> {
        self.prompt.clue_language()
    }

    /// The category.
    #[must_use]
    pub fn category(&self) -> Option<&str> {
        self.prompt.category()
    }

    /// The picture. In a game, a clue that is one emoji serves as one too.
    #[must_use]
    pub fn picture(&self) -> Option<&Emoji> {
        self.prompt.picture()
    }

    /// A noun's article or gender, which is shown and not guessed.
    #[must_use]
    pub fn article(&self) -> Option<&str> {
        self.prompt.article()
    }

    /// The other right answers.
    pub fn also(&self) -> impl Iterator<Item = &str> {
        self.prompt.also()
    }

    /// The word after its article, if it has one.
    #[must_use]
    pub fn with_its_article(&self) -> String {
        let word = self.word.as_str();
        with_articles(self.article(), word)
            .next()
            .unwrap_or_else(|| word.to_owned())
    }
}

impl From<Solution> for Entry {
    fn from(word: Solution) -> Self {
        Self {
            word,
            prompt: Prompt::default(),
        }
    }
}
