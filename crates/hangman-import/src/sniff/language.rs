//! Chooses a list's language.

use hangman_core::Language;

use super::Sample;
use super::layout::Layout;
use super::names::named_language;
use crate::language;
use crate::notes::Notes;
use crate::word::bare_word;
use crate::{Finding, LanguageSource, WarningKind};

/// The user's choice comes first, then the header, the file's locale, and the words themselves.
pub fn choose(
    sample: &Sample<'_>,
    layout: &Layout,
    locale: Option<&Language>,
    notes: &mut Notes,
) -> Language {
    let rows = sample
        .rows
        .iter()
        .filter(|row| row.line >= layout.first_line);
    let cells = rows.flat_map(|row| {
        row.filled()
            .filter(|&(column, _)| layout.is_grid || column == layout.word)
    });
    let words: Vec<_> = cells
        .map(|(_, cell)| bare_word(layout.unlabelled(cell)).0)
        .collect();
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();

    let mut chosen = sample.options.language.clone();
    if let Some(unknown) = chosen.take_if(|chosen| !language::is_known(chosen)) {
        notes.warn(1, WarningKind::UnknownLanguage(unknown));
    }
    let believed = |declared: Option<Language>, source| {
        let fits = |declared: &Language| {
            language::is_known(declared) && language::is_written_in(&words, declared)
        };
        Some((declared.filter(fits)?, source))
    };
    let header = layout
        .header
        .as_ref()
        .map(|header| header.cell(layout.word));
    let (language, source) = chosen
        .map(|chosen| (chosen, LanguageSource::Chosen))
        .or_else(|| believed(header.and_then(named_language), LanguageSource::Header))
        .or_else(|| believed(locale.cloned(), LanguageSource::Locale))
        .or_else(|| Some((of_words(&words, sample)?, LanguageSource::Words)))
        .unwrap_or((Language::default(), LanguageSource::Default));
    let lacks_letters = |word: &&str| language::has_foreign_letters(word, &language);
    if matches!(source, LanguageSource::Default) && words.iter().any(lacks_letters) {
        notes.warn(
            layout.first_line,
            WarningKind::ForeignLetters(language.clone()),
        );
    }
    notes.detect(Finding::Language(language.clone(), source));
    language
}

/// Words in Chinese characters alone are Japanese if kana stand beside them.
fn of_words(words: &[&str], sample: &Sample<'_>) -> Option<Language> {
    let found = language::of_words(words)?;
    let cells = sample
        .rows
        .iter()
        .flat_map(|row| row.filled().map(|(_, cell)| cell));
    let of_all = (found.code() == "zh")
        .then(|| Language::of_script(&cells.filter(|cell| !cell.is_ascii()).collect::<String>()));
    of_all
        .flatten()
        .filter(|all| all.code() == "ja")
        .or(Some(found))
}
