//! The program's refusals.

use std::fmt;

use hangman_core::words::first;

use super::catalog::Messages;
use super::import::OptionStyle;
use crate::refusal::{Field, Refusal, RequestFault, RoomNumber, Thing};
use crate::service::bank_languages;
use crate::values::name::{Name, NameError};
use crate::values::text::{capitalised, describe};
use crate::values::title::{Title, TitleError};

impl Messages {
    /// A clause, such as a refusal's, as a sentence of its own.
    pub fn sentence(self, clause: &str) -> String {
        self.refusal_sentence(capitalised(clause))
    }

    /// A refusal as a sentence, for a person.
    pub fn explain(self, refusal: &Refusal) -> String {
        self.sentence(&self.refusal(refusal))
    }

    /// A refusal as a clause.
    pub fn refusal(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Game(refusal) => self.move_fault(refusal),
            Refusal::Room(refusal) => self.room_fault(*refusal),
            Refusal::Word(error) => self.refusal_word(self.word_fault(*error)),
            Refusal::Clue(error) => self.refusal_clue(self.clue_fault(*error)),
            Refusal::Board(error) => self.board_fault(error),
            Refusal::Lives(_) => self.lives_fault(),
            Refusal::Name(error) => self.name_fault(*error),
            Refusal::Import(error) => {
                self.refusal_list(self.import_error(error, OptionStyle::Field))
            }
            Refusal::Request(fault) => self.request_fault(fault),
            Refusal::School(fault) => self.school_fault(*fault),
            Refusal::NotFound(thing) => self.not_found(*thing),
            Refusal::DayNotBegun(date) => self.refusal_day_not_begun(self.short_date(*date)),
            Refusal::NoCategory { asked, known } if known.is_empty() => {
                self.refusal_no_categories(self.quoted(asked))
            }
            Refusal::NoCategory { asked, known } => {
                self.refusal_no_category(self.quoted(asked), known.join(", "))
            }
            Refusal::NoBank(language) => {
                let known: Vec<&str> = bank_languages().collect();
                self.refusal_no_bank(known.join(", "), language.tag())
            }
            Refusal::NoFirstWords(language) => {
                let known: Vec<&str> = first::languages().collect();
                self.first_words_missing(language.tag(), known.join(", "))
            }
            Refusal::FirstWordsWithOthers => self.first_words_with_other_words(),
            Refusal::ClueLanguageAlone => self.first_words_not_chosen(),
            Refusal::RoomTooLarge { most_words, words } => {
                self.refusal_room_too_large(most_words, words)
            }
            Refusal::TooManyStreams { most } => self.refusal_too_many_streams(most),
            Refusal::Unauthorized => self.refusal_unauthorized(),
            Refusal::NameTaken => self.refusal_name_taken(),
            Refusal::RudeNickname => self.refusal_rude_nickname(),
            Refusal::Busy => self.refusal_busy(),
            Refusal::OthersGame => self.refusal_others_game(),
            Refusal::OthersToken => self.refusal_others_token(),
            Refusal::OpenAccountsOff => self.refusal_open_accounts_off(),
            Refusal::CannotSignIn => self.refusal_cannot_sign_in(),
            Refusal::CancelFinished => self.refusal_cancel_finished(),
            Refusal::ReviewTooEarly => self.refusal_review_too_early(),
            Refusal::NoReview => self.refusal_no_review(),
            Refusal::EvilHasNoSpelling => self.refusal_evil_has_no_spelling(),
            Refusal::ClueWithoutWord => self.refusal_clue_without_word(),
            Refusal::OwnWordIsNotDealt => self.refusal_own_word_is_not_dealt(),
            Refusal::EmptyList => self.refusal_empty_list(),
            Refusal::RoundNotBegun => self.refusal_round_not_begun(),
            Refusal::NoSuchChoice => self.refusal_no_such_choice(),
            Refusal::OwnWordIsNotListed => self.refusal_own_word_is_not_listed(),
            Refusal::NotForPupils => self.refusal_not_for_pupils(),
            Refusal::TappedName => self.refusal_tapped_name(),
            Refusal::ClassOnly => self.refusal_class_only(),
            Refusal::SeatIsACard => self.refusal_seat_is_a_card(),
            Refusal::WrongCard => self.refusal_wrong_card(),
            Refusal::NothingDue => self.refusal_nothing_due(),
            Refusal::PracticeIsHeld => self.refusal_practice_is_held(),
            Refusal::SourceIsGone => self.refusal_source_is_gone(),
            Refusal::SameWord(word) => self.refusal_same_word(self.quoted(word)),
            Refusal::CannotSwap(word) => self.refusal_cannot_swap(self.quoted(word)),
            Refusal::SamePupilName(name) => self.refusal_same_pupil_name(self.quoted(name)),
            Refusal::TooManyLists(most) => self.refusal_too_many_lists(most),
            Refusal::TooManyClasses(most) => self.refusal_too_many_classes(most),
            Refusal::TooManyPupils(most) => self.refusal_too_many_pupils(most),
            Refusal::TooManyExtraLives(most) => self.refusal_too_many_extra_lives(most),
            Refusal::ListTooLong { most, words } => self.refusal_list_too_long(most, words),
            Refusal::NotAPicture => self.refusal_not_a_picture(),
            Refusal::Title(TitleError::Length) => self.refusal_title_length(Title::MAX_CHARS),
            Refusal::Title(TitleError::Control(character)) => {
                self.refusal_title_control(describe(*character))
            }
            Refusal::InRow { row, cause } => self.refusal_in_row(self.refusal(cause), row),
            Refusal::AlreadyNamed(name) => self.refusal_already_named(name),
            Refusal::AddressIsGone => self.refusal_address_is_gone(),
            Refusal::FileTooLong { most, words } => self.refusal_file_too_long(most, words),
            Refusal::TookTooLong => self.refusal_took_too_long(),
            Refusal::StoredTooMuch(_) => self.refusal_stored_too_much(),
            Refusal::RudeWord => self.refusal_rude_word(),
            Refusal::OutOfRange {
                number,
                least,
                most,
            } => self.out_of_range(*number, *least, *most),
            Refusal::WritingIsNotInOrder => self.writing_is_not_in_order(),
            Refusal::DirectionNeedsList => self.direction_needs_list(),
            Refusal::SwapLosesSounds => self.swap_loses_sounds(),
            Refusal::NotASound => self.sound_is_none(),
            Refusal::SoundTooLong(seconds) => self.sound_too_long(i64::from(*seconds)),
            Refusal::TooManySounds(most) => self.sound_too_many(most),
            Refusal::FileHasTooManySounds(most) => self.sound_too_many_for_file(most),
            Refusal::TooManyNewWords(most) => self.practice_too_many_new(most),
            Refusal::TooManyAnswers(most) => self.practice_too_many_answers(most),
            Refusal::NobodyMissed => self.refusal_nobody_missed(),
        }
    }

    pub fn name_fault(self, error: NameError) -> String {
        match error {
            NameError::Length => self.fault_name_length(Name::MAX_CHARS),
            NameError::Dots => self.fault_name_dots(),
            NameError::Slash => self.fault_name_slash(),
            NameError::Invisible(character) => self.fault_name_invisible(describe(character)),
        }
    }

    fn out_of_range(self, number: RoomNumber, least: u16, most: u16) -> String {
        match number {
            RoomNumber::Seconds => self.refusal_seconds(least, most),
            RoomNumber::Teams => self.refusal_teams(least, most),
            RoomNumber::Laps => self.refusal_laps(least, most),
        }
    }

    fn not_found(self, thing: Thing) -> String {
        match thing {
            Thing::Game => self.refusal_no_game(),
            Thing::Run => self.refusal_no_run(),
            Thing::Player => self.refusal_no_player(),
            Thing::Room => self.refusal_no_room(),
            Thing::SignInLink => self.refusal_no_sign_in_link(),
            Thing::PairingCode => self.refusal_no_pairing_code(),
            Thing::Seat => self.refusal_no_seat(),
            Thing::List => self.refusal_no_such_list(),
            Thing::SharedList => self.refusal_no_shared_list(),
            Thing::Entry => self.refusal_no_entry(),
            Thing::Class => self.refusal_no_class(),
            Thing::Pupil => self.refusal_no_pupil(),
            Thing::Card => self.refusal_no_card(),
            Thing::Assignment => self.week_not_found(),
            Thing::Test => self.test_not_found(),
            Thing::Page => self.refusal_no_page(),
            Thing::File => self.refusal_no_file(),
            Thing::MailLink => self.refusal_no_mail_link(),
            Thing::PrivateLink => self.refusal_no_private_link(),
        }
    }

    fn request_fault(self, fault: &RequestFault) -> String {
        match fault {
            RequestFault::Field(field, text) => self.field_fault(*field, &self.quoted(text)),
            RequestFault::Missing(parameter) => self.refusal_missing(parameter),
            RequestFault::InvalidJson(cause) => self.refusal_invalid_json(cause),
            RequestFault::InvalidForm(cause) => cause.clone(),
            RequestFault::BodyTooLarge { most_bytes } => {
                self.refusal_body_too_large(most_bytes / 1024)
            }
            RequestFault::PageOutOfRange {
                most_items,
                most_offset,
            } => self.refusal_page_out_of_range(most_items, most_offset),
            RequestFault::NothingHere => self.refusal_nothing_here(),
            RequestFault::WrongMethod => self.refusal_wrong_method(),
            RequestFault::TooManyRequests => self.refusal_too_many_requests(),
            RequestFault::TooManyWrongCodes(seconds) => self.refusal_too_many_wrong_codes(*seconds),
            RequestFault::BodyBrokeOff => self.refusal_body_broke_off(),
            RequestFault::BodyTooSlow => self.refusal_body_too_slow(),
            RequestFault::CrossSiteForm => self.refusal_cross_site_form(),
            RequestFault::NotAnAnswer => self.practice_not_an_answer(),
            RequestFault::UnknownAction => self.refusal_unknown_action(),
            RequestFault::ClosedGameLink => self.refusal_closed_game_link(),
            RequestFault::DeviceIsShared => self.refusal_device_is_shared(),
            RequestFault::BrowserIsSomeones => self.refusal_browser_is_someones(),
            RequestFault::HostsPage => self.refusal_hosts_page(),
            RequestFault::SignedOut => self.refusal_signed_out(),
            RequestFault::OtherPlayer => self.refusal_other_player(),
            RequestFault::NoList => self.refusal_no_list(),
            RequestFault::NoListOrCategory => self.refusal_no_list_or_category(),
            RequestFault::TwoLists => self.refusal_two_lists(),
            RequestFault::ListChanged => self.refusal_list_changed(),
            RequestFault::ListAndCategory => self.refusal_list_and_category(),
            RequestFault::EmptyFile(name) => self.refusal_empty_file(self.quoted(name)),
            RequestFault::PastDeadline => self.refusal_past_deadline(),
            RequestFault::LineTooLong => self.refusal_line_too_long(),
            RequestFault::BoardIsSolved => self.refusal_board_is_solved(),
            RequestFault::BoardIsLost => self.refusal_board_is_lost(),
            RequestFault::NoLetterLeft => self.refusal_no_letter_left(),
            RequestFault::NotAnObject => self.refusal_not_an_object(),
            RequestFault::LetterOrWord => self.refusal_letter_or_word(),
            RequestFault::ListOrCategory => self.refusal_list_or_category(),
            RequestFault::ListOrEntries => self.refusal_list_or_entries(),
            RequestFault::DailyTakesNoOption => self.refusal_daily_takes_no_option(),
            RequestFault::NotADailyWord => self.refusal_not_a_daily_word(),
            RequestFault::NoResultYet => self.refusal_no_result_yet(),
            RequestFault::NotAGameKey => self.refusal_not_a_game_key(),
            RequestFault::NumberOfResults => self.refusal_number_of_results(),
            RequestFault::CrossSiteCall => self.refusal_cross_site_call(),
        }
    }

    fn field_fault(self, field: Field, text: &str) -> String {
        match field {
            Field::Email => self.refusal_field_email(),
            Field::Lives => self.lives_fault(),
            Field::Language => self.refusal_field_language(text),
            Field::Date => self.refusal_field_date(text),
            Field::Column => self.refusal_field_column(text),
            Field::Separator => self.refusal_field_separator(text),
            Field::Encoding => self.refusal_field_encoding(text),
            Field::Number => self.refusal_field_number(text),
            Field::WordCount => self.refusal_field_word_count(text),
            Field::Deadline => self.refusal_field_deadline(text),
        }
    }
}

/// In English, for logs.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Messages::english().refusal(self))
    }
}
