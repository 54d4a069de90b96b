//! Chooses a list's language.

use hangman_core::Language;
use itertools::Itertools;

use super::Reading;
use super::names::named_language;
use crate::notes::Notes;
use crate::table::Row;
use crate::word::bare_word;
use crate::{Finding, LanguageSource, WarningKind, language};

impl Reading<'_> {
    /// The user's choice comes first, then the header, the file's locale, and the words themselves.
    pub fn language(&self, locale: Option<&Language>, notes: &mut Notes) -> Language {
        let layout = &self.layout;
        let cells = self.data().flat_map(|row| layout.words_of(row));
        let words = cells
            .map(|cell| bare_word(layout.unlabelled(cell)).0)
            .collect_vec();
        let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();

        let mut chosen = self.sample.options.language.clone();
        if let Some(unknown) = chosen.take_if(|chosen| !language::is_known(chosen)) {
            notes.warn(1, WarningKind::UnknownLanguage(unknown));
        }
        let is_chosen = chosen.is_some();
        let fits = |own: &Language| language::is_known(own) && language::is_written_in(&words, own);
        let (language, source) = chosen
            .map(|chosen| (chosen, LanguageSource::Chosen))
            .or_else(|| {
                Some((
                    self.named_above(layout.word).filter(fits)?,
                    LanguageSource::Header,
                ))
            })
            .or_else(|| Some((locale.cloned().filter(fits)?, LanguageSource::Locale)))
            .or_else(|| Some((self.language_of(&words)?, LanguageSource::Words)))
            .unwrap_or((Language::default(), LanguageSource::Default));
        if !is_chosen && language::have_foreign_letters(&words, &language) {
            let foreign = WarningKind::ForeignLetters(language.clone());
            notes.warn(layout.first_line, foreign);
        }
        notes.detect(Finding::Language(language.clone(), source));
        language
    }

    /// As the header names it.
    pub fn clue_language(&self) -> Option<Language> {
        self.named_above(self.layout.clue()?)
    }

    fn named_above(&self, column: usize) -> Option<Language> {
        named_language(self.layout.header.as_ref()?.cell(column))
    }

    /// Words in Chinese characters alone are Japanese if kana stand beside them.
    fn language_of(&self, words: &[&str]) -> Option<Language> {
        let found = language::of_words(words)?;
        let cells = self.sample.rows.iter().flat_map(Row::texts);
        let of_all = Language::of_script(&cells.filter(|cell| !cell.is_ascii()).join(""));
        let japanese = of_all.filter(|all| found.code() == "zh" && all.code() == "ja");
        japanese.or(Some(found))
    }
}
