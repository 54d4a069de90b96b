//! The importer's findings, warnings and errors.

use hangman_core::Clue;

use super::catalog::Messages;
use hangman_import::language;
use hangman_import::{
    Column, Cut, Error, Finding, LanguageSource, MIB, OtherFile, PartName, Separator, Skip,
    Warning, WarningKind,
};

/// How the reader sets the importer's options.
#[derive(Clone, Copy)]
pub enum OptionStyle {
    /// On the command line.
    Flag,
    /// In a request, or a form that has no menus of columns.
    Field,
    /// On a list's page, where each column has a menu.
    Menus,
}

#[derive(Clone, Copy)]
enum ImportOption {
    Column,
    ClueColumn,
    Entries,
    NoHeader,
    Encoding,
    Sheet,
    Separator,
    Language,
}

impl Messages {
    /// All the findings as one sentence.
    pub fn findings(self, findings: &[Finding]) -> String {
        let phrases = findings.iter().map(|found| self.finding(found));
        let list = phrases.reduce(|list, next| self.import_found_and(list, next));
        self.import_found(list.unwrap_or_default())
    }

    pub fn column_role(self, role: Column) -> String {
        match role {
            Column::Word => self.export_word(),
            Column::Clue => self.export_clue(),
            Column::Sentence => self.export_sentence(),
            Column::Article => self.export_article(),
            Column::Category => self.export_category(),
            Column::Picture => self.export_picture(),
            Column::Also => self.export_also(),
            Column::Ignore => self.import_ignore(),
        }
    }

    pub fn part_name(self, name: &PartName) -> String {
        match name {
            PartName::Sheet(name) => self.import_found_sheet(self.quoted(name)),
            PartName::Tables => self.import_part_tables(),
            PartName::Whole | PartName::Prose => self.import_part_text(),
        }
    }

    pub fn finding(self, finding: &Finding) -> String {
        match finding {
            Finding::Encoding(encoding) => self.import_found_encoding(encoding.name()),
            Finding::Format(format) => self.import_found_format(<&str>::from(format)),
            Finding::Sheet(name) => self.import_found_sheet(self.quoted(name)),
            Finding::HiddenCells => self.import_found_hidden_cells(),
            Finding::Cut(cut) => self.cut(*cut),
            Finding::Header(line) => self.import_found_header(line),
            Finding::WordColumn(column) => self.import_found_word_column(column),
            Finding::ClueColumn(column) => self.import_found_clue_column(column),
            Finding::CategoryColumn(column) => self.import_found_category_column(column),
            Finding::Language(found, source) => {
                let source = match source {
                    LanguageSource::Chosen => "chosen",
                    LanguageSource::Header => "header",
                    LanguageSource::Locale => "locale",
                    LanguageSource::Words => "words",
                    LanguageSource::Default => "default",
                };
                self.import_found_language(language::name(found, self.locale()), source)
            }
            Finding::Shortened(count) => self.import_found_shortened(count),
        }
    }

    fn cut(self, cut: Cut) -> String {
        match cut {
            Cut::Whole => self.import_found_one_word_a_line(),
            Cut::Columns(sign) | Cut::Typed(sign) => {
                self.import_found_separator(self.separator(sign))
            }
            Cut::Pairs => self.import_found_two_lines(),
            Cut::Seams | Cut::Brackets => self.import_found_seams(),
            Cut::Words | Cut::TitledWords => self.import_found_words_between_spaces(),
            Cut::Run(sign, _) => self.import_found_one_line(self.separator(sign)),
            Cut::HeadedRun => self.import_found_one_line(self.separator(Separator::Comma)),
            Cut::NumberedRun => self.import_found_numbered_line(),
        }
    }

    pub fn warning(self, warning: &Warning, style: OptionStyle) -> String {
        let first = self.warning_kind(&warning.kind, style);
        let others = &warning.others;
        if others.count == 0 {
            return first;
        }
        let mut lines: Vec<String> = others.lines.iter().map(usize::to_string).collect();
        lines.dedup();
        lines.extend((others.count > others.lines.len()).then(|| "…".to_owned()));
        let lines = lines
            .into_iter()
            .reduce(|list, next| self.import_found_and(list, next));
        self.import_and_others(others.count, first, lines.unwrap_or_default())
    }

    fn warning_kind(self, kind: &WarningKind, style: OptionStyle) -> String {
        use ImportOption::{ClueColumn, Column, Encoding, Entries, NoHeader, Separator, Sheet};
        if let (OptionStyle::Menus, Some(text)) = (style, self.warning_about_columns(kind)) {
            return text;
        }
        let name = |option| self.option(option, style);
        match kind {
            WarningKind::Skipped(skip) => self.skip(skip, style),
            WarningKind::ClueCut => self.import_clue_cut(Clue::MAX_CHARS),
            WarningKind::ClueChanged(error) => self.import_clue_changed(self.clue_fault(*error)),
            WarningKind::ClueMasked => self.import_clue_masked(),
            WarningKind::ClueIsTheWord => self.import_clue_is_the_word(),
            WarningKind::TruthValue => self.import_truth_value(),
            WarningKind::ManyWithoutClue(bare, words) => {
                self.import_many_without_clue(bare, name(ClueColumn), words)
            }
            WarningKind::ForeignLetters(own) => self.import_foreign_letters(
                language::name(own, self.locale()),
                name(ImportOption::Language),
            ),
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
            WarningKind::GuessedHyphenatedWords => {
                self.import_guessed_hyphenated_words(name(Separator))
            }
            WarningKind::GuessedNoHeadings => self.import_guessed_no_headings(name(Entries)),
            WarningKind::GuessedNoWordBank => self.import_guessed_no_word_bank(name(Entries)),
            WarningKind::RunsAcross => self.import_runs_across(),
            WarningKind::GuessedPairs => self.import_guessed_pairs(name(Entries)),
            WarningKind::GuessedSeams => self.import_guessed_seams(name(Entries)),
            WarningKind::GuessedPhrases => self.import_guessed_phrases(name(Entries)),
            WarningKind::GuessedSeparator(taken, other) => self.import_guessed_separator(
                name(Separator),
                self.separator(*other),
                self.separator(*taken),
            ),
            WarningKind::JoinedToClue => self.import_joined_to_clue(),
            WarningKind::OtherPart(PartName::Sheet(sheet), number) => {
                self.import_other_sheet(self.quoted(sheet), number, name(Sheet))
            }
            WarningKind::OtherPart(PartName::Tables, number) => {
                self.import_other_tables(number, name(Sheet))
            }
            WarningKind::OtherPart(PartName::Prose | PartName::Whole, number) => {
                self.import_other_text(number, name(Sheet))
            }
            WarningKind::MostRowsLost(kept, rows) => {
                self.import_most_rows_lost(kept, name(Column), rows)
            }
            WarningKind::UnknownLanguage(unknown) => self.import_unknown_language(unknown.tag()),
        }
    }

    /// The page has no option for a column's number, so these name its menus or its separator.
    fn warning_about_columns(self, kind: &WarningKind) -> Option<String> {
        let separator = self.option(ImportOption::Separator, OptionStyle::Menus);
        let doubt = match kind {
            WarningKind::ManyWithoutClue(bare, words) => self.import_page_without_clue(bare, words),
            WarningKind::MostRowsLost(kept, rows) => self.import_page_rows_lost(kept, rows),
            WarningKind::GuessedWordColumn(column) => self.import_page_word_column(column),
            WarningKind::GuessedIds(column) => self.import_page_ids(column),
            WarningKind::GuessedGrid => self.import_page_grid(),
            WarningKind::GuessedCommaInPhrase | WarningKind::GuessedTwoWords => {
                return Some(self.import_page_unsplit(separator, Separator::Comma.name()));
            }
            WarningKind::GuessedHeadingAndWords => {
                return Some(self.import_page_unsplit(separator, Separator::Colon.name()));
            }
            _ => return None,
        };
        Some(self.import_page_menus(doubt))
    }

    pub fn import_error(self, error: &Error, style: OptionStyle) -> String {
        let encoding_option = self.option(ImportOption::Encoding, style);
        match error {
            Error::Empty => self.import_empty(),
            Error::NoEntry { line, skip } => self.import_no_entry(line, self.skip(skip, style)),
            Error::Misread(encoding) => self.import_misread(encoding.name(), encoding_option),
            Error::Binary => self.import_binary(encoding_option),
            Error::NotAList(OtherFile::Gift) => self.import_gift(),
            Error::NotAList(kind) => self.import_not_a_list(match kind {
                OtherFile::Pdf => "pdf",
                OtherFile::RichText => "rich-text",
                OtherFile::OldOffice => "old-office",
                OtherFile::Picture => "picture",
                OtherFile::Compressed => "compressed",
                OtherFile::Markup | OtherFile::Gift => "markup",
                OtherFile::Archive => "archive",
            }),
            Error::SplitBySpaces => {
                self.import_split_by_spaces(self.option(ImportOption::Entries, style))
            }
            Error::Broken => self.import_broken(),
            Error::Damaged(line) => self.import_damaged(line),
            Error::NoSheet(sheet) => self.import_no_sheet(sheet.get()),
            Error::TooManyCells => self.import_too_many_cells(),
            Error::TooManySheets(most) => self.import_too_many_sheets(most),
            Error::Cancelled => self.refusal_took_too_long(),
            Error::CutOff(line) => self.import_cut_off(line),
            Error::NoColumn(column) => self.import_no_column(column.get()),
            Error::TooLarge(bytes) => self.import_too_large(bytes / MIB),
            Error::TooMany(most) => self.import_too_many(self.number(*most)),
        }
    }

    fn skip(self, skip: &Skip, style: OptionStyle) -> String {
        let no_header = || self.option(ImportOption::NoHeader, style);
        match skip {
            Skip::Instruction => self.import_skipped_instruction(no_header()),
            Skip::Title => self.import_skipped_title(no_header()),
            Skip::Heading => self.import_skipped_heading(no_header()),
            Skip::HeadingBeforeWords(text) => {
                self.import_skipped_heading_before_words(self.quoted(text))
            }
            Skip::RepeatedHeader => self.import_skipped_header(),
            Skip::Comment => self.import_skipped_comment(),
            Skip::EmptyColumn(column) => self.import_skipped_empty_column(column),
            Skip::ImageOcclusion => self.import_skipped_occlusion(),
            Skip::NoWord => self.import_skipped_no_word(),
            Skip::Unplayable(cell, error) => {
                self.import_skipped_unplayable(self.quoted(cell), self.word_fault(*error))
            }
            Skip::Duplicate(line) => self.import_skipped_duplicate(line),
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
            Separator::Custom(signs) if signs.trim().is_empty() => self.import_spaces(),
            Separator::Custom(signs) => self.quoted(&signs),
        }
    }

    fn option(self, option: ImportOption, style: OptionStyle) -> String {
        let (flag, label) = match option {
            ImportOption::Column => ("--column", self.import_option_column()),
            ImportOption::ClueColumn => ("--clue-column", self.import_option_clue_column()),
            ImportOption::Entries => ("--entries", self.import_option_entries()),
            ImportOption::NoHeader => ("--no-header", self.import_option_no_header()),
            ImportOption::Language => ("--language", self.field_language()),
            ImportOption::Sheet => ("--sheet", self.import_option_sheet()),
            ImportOption::Separator => ("--separator", self.import_option_separator()),
            ImportOption::Encoding => ("--encoding", self.import_option_encoding()),
        };
        match style {
            OptionStyle::Flag => flag.to_owned(),
            OptionStyle::Field | OptionStyle::Menus => self.import_option(label),
        }
    }
}
