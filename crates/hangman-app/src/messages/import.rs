//! The importer's findings, warnings and errors.

use hangman_core::Clue;

use super::catalog::Messages;
use crate::import::{Error, Finding, MIB, OtherFile, Separator, Skip, Warning, WarningKind};
use crate::text::quoted;

/// How the reader sets the importer's options.
#[derive(Clone, Copy)]
pub enum OptionStyle {
    /// On the command line.
    Flag,
    /// In a form or a request.
    Field,
}

#[derive(Clone, Copy)]
enum ImportOption {
    Column,
    ClueColumn,
    Entries,
    NoHeader,
    Encoding,
}

impl Messages {
    pub fn findings(self, findings: &[Finding]) -> String {
        let phrases: Vec<String> = findings.iter().map(|found| self.finding(found)).collect();
        phrases.join(", ")
    }

    pub fn finding(self, finding: &Finding) -> String {
        match finding {
            Finding::Encoding(encoding) => self.import_found_encoding(encoding.name()),
            Finding::Kvtml => self.import_found_kvtml(),
            Finding::Sheet { format, name } => self.import_found_sheet(format, quoted(name)),
            Finding::OneWordALine => self.import_found_one_word_a_line(),
            Finding::Separator(sign) => self.import_found_separator(self.separator(*sign)),
            Finding::OneLine(sign) => self.import_found_one_line(self.separator(*sign)),
            Finding::Header { line } => self.import_found_header(line),
            Finding::WordColumn(column) => self.import_found_word_column(column),
            Finding::ClueColumn(column) => self.import_found_clue_column(column),
            Finding::CategoryColumn(column) => self.import_found_category_column(column),
            Finding::Language(language) => self.import_found_language(language.tag()),
            Finding::Shortened(count) => self.import_found_shortened(count),
        }
    }

    pub fn warning(self, warning: &Warning, style: OptionStyle) -> String {
        use ImportOption::{ClueColumn, Column, Encoding, Entries, NoHeader};
        let name = |option| self.option(option, style);
        match &warning.kind {
            WarningKind::Skipped(skip) => self.skip(skip, style),
            WarningKind::ClueCut => self.import_clue_cut(Clue::MAX_CHARS),
            WarningKind::ClueChanged(error) => self.import_clue_changed(self.clue_fault(*error)),
            WarningKind::ClueMasked => self.import_clue_masked(),
            WarningKind::GuessedEncoding(encoding) => {
                self.import_guessed_encoding(encoding.name(), name(Encoding))
            }
            WarningKind::GuessedHeader => self.import_guessed_header(name(NoHeader)),
            WarningKind::GuessedGrid => self.import_guessed_grid(name(ClueColumn)),
            WarningKind::GuessedWordColumn(column) => self.import_guessed_word_column(
                name(ClueColumn),
                column,
                name(Column),
                name(Entries),
            ),
            WarningKind::GuessedIds(column) => {
                self.import_guessed_ids(name(ClueColumn), column, name(Column))
            }
            WarningKind::GuessedNoTitle => self.import_guessed_no_title(),
            WarningKind::GuessedCommaInPhrase => {
                self.import_guessed_comma_in_phrase(name(ClueColumn))
            }
            WarningKind::GuessedClue(sign) => {
                self.import_guessed_clue(name(Entries), self.separator(*sign))
            }
            WarningKind::GuessedTwoWords => self.import_guessed_two_words(name(ClueColumn)),
            WarningKind::GuessedHeadingAndWords => {
                self.import_guessed_heading_and_words(name(ClueColumn))
            }
            WarningKind::OpenQuote => self.import_open_quote(),
            WarningKind::OtherSheet(sheet) => self.import_other_sheet(quoted(sheet)),
        }
    }

    pub fn import_error(self, error: &Error, style: OptionStyle) -> String {
        let encoding_option = self.option(ImportOption::Encoding, style);
        match error {
            Error::Empty => self.import_empty(),
            Error::NoEntry { line, skip } => self.import_no_entry(line, self.skip(skip, style)),
            Error::Misread(encoding) => self.import_misread(encoding.name(), encoding_option),
            Error::Binary => self.import_binary(encoding_option),
            Error::NotAList(kind) => self.import_not_a_list(match kind {
                OtherFile::Pdf => "pdf",
                OtherFile::RichText => "rich-text",
                OtherFile::OldOffice => "old-office",
                OtherFile::Picture => "picture",
                OtherFile::Compressed => "compressed",
                OtherFile::Markup => "markup",
                OtherFile::Archive => "archive",
            }),
            Error::Damaged { line: None, cause } => self.import_damaged(cause),
            Error::Damaged {
                line: Some(line),
                cause,
            } => self.import_damaged_at(cause, line),
            Error::CutOff { line } => self.import_cut_off(line),
            Error::NoColumn(column) => self.import_no_column(column.get()),
            Error::TooLarge(bytes) => self.import_too_large(bytes / MIB),
            Error::TooMany => self.import_too_many(),
        }
    }

    fn skip(self, skip: &Skip, style: OptionStyle) -> String {
        let no_header = || self.option(ImportOption::NoHeader, style);
        match skip {
            Skip::Title => self.import_skipped_title(no_header()),
            Skip::Heading => self.import_skipped_heading(no_header()),
            Skip::HeadingBeforeWords(text) => {
                self.import_skipped_heading_before_words(quoted(text))
            }
            Skip::RepeatedHeader => self.import_skipped_header(),
            Skip::Comment => self.import_skipped_comment(),
            Skip::EmptyColumn(column) => self.import_skipped_empty_column(column),
            Skip::NoWord => self.import_skipped_no_word(),
            Skip::Unplayable { cell, error } => {
                self.import_skipped_unplayable(quoted(cell), self.word_fault(*error))
            }
            Skip::Duplicate { line } => self.import_skipped_duplicate(line),
            Skip::RepeatedRows(rows) => self.import_skipped_repeated_rows(rows),
        }
    }

    fn separator(self, separator: Separator) -> String {
        match separator {
            Separator::Tab => self.import_tab(),
            Separator::Pipe => self.import_pipe(),
            Separator::Semicolon => self.import_semicolon(),
            Separator::Dash | Separator::Hyphen => self.import_dash(),
            Separator::Equals => self.import_equals(),
            Separator::Colon => self.import_colon(),
            Separator::Comma => self.import_comma(),
        }
    }

    fn option(self, option: ImportOption, style: OptionStyle) -> String {
        let (flag, label) = match option {
            ImportOption::Column => ("--column", self.import_option_column()),
            ImportOption::ClueColumn => ("--clue-column", self.import_option_clue_column()),
            ImportOption::Entries => ("--entries", self.import_option_entries()),
            ImportOption::NoHeader => ("--no-header", self.import_option_no_header()),
            ImportOption::Encoding => ("--encoding", self.import_option_encoding()),
        };
        match style {
            OptionStyle::Flag => flag.to_owned(),
            OptionStyle::Field => self.import_option(label),
        }
    }
}
