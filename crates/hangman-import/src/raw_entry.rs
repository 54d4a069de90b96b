//! Makes an entry of a word and the raw text of its clue.

use hangman_core::words::Entry;
use hangman_core::{Clue, Emoji, Language, PromptField, Solution};

use unicode_segmentation::UnicodeSegmentation;

use super::WarningKind;
use super::notes::Notes;
use hangman_core::text::printable;

pub struct RawEntry<'a> {
    pub line: usize,
    pub word: Solution,
    /// The other forms that the word's cell gave.
    pub also: Vec<String>,
    pub clue: String,
    pub picture: Option<Emoji>,
    /// The other fields that have columns.
    pub fields: Vec<(PromptField, &'a str)>,
}

impl RawEntry<'_> {
    pub fn finish(mut self, language: &Language, notes: &mut Notes) -> Entry {
        if let Some(emoji) = Emoji::new(&self.clue)
            && self.picture.as_ref().is_none_or(|own| *own == emoji)
        {
            self.picture = Some(emoji);
            self.clue.clear();
        }
        let clue = self.safe_clue(language, notes);
        let mut entry = Entry::from(self.word)
            .with_clue(clue)
            .with_picture(self.picture);
        for (field, text) in self.fields {
            // These are plain text, which is cut to its length and never refused.
            _ = entry.prompt_mut().set(field, text);
        }
        if self.also.is_empty() {
            entry
        } else {
            entry.with_also(self.also)
        }
    }

    /// The clue, no longer than it may be, with no control character and without the answer.
    fn safe_clue(&self, language: &Language, notes: &mut Notes) -> Option<Clue> {
        if self.clue.is_empty() {
            return None;
        }
        let shortened: String;
        let mut text = &self.clue;
        if text.len() > Clue::MAX_CHARS && text.chars().nth(Clue::MAX_CHARS).is_some() {
            notes.warn(self.line, WarningKind::ClueCut);
            shortened = text
                .chars()
                .take(Clue::MAX_CHARS - 1)
                .chain(['…'])
                .collect();
            text = &shortened;
        }
        let clue = Clue::new(text).or_else(|error| {
            notes.warn(self.line, WarningKind::ClueChanged(error));
            Clue::new(&printable(text))
        });
        let clue = clue.ok()?;
        let masked = clue.without_forms_of(&self.word, language);
        // A word that is spelt like its translation would be left with no clue at all.
        if masked != clue && !masked.as_str().contains(char::is_alphanumeric) {
            notes.warn(self.line, WarningKind::ClueIsTheWord);
            let letters: Vec<&str> = clue.as_str().graphemes(true).collect();
            return Clue::new(&format!(
                "{}…",
                letters[..letters.len().div_ceil(2)].concat()
            ))
            .ok();
        }
        if masked != clue {
            notes.warn(self.line, WarningKind::ClueMasked);
        }
        Some(masked)
    }
}
