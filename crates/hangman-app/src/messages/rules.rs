//! The faults that the rules library finds. One that has no message here keeps the library's English.

use hangman_core::room::RoomRefusal;
use hangman_core::{
    BoardError, Clue, ClueError, GuessError, PromptField, Refusal, Rules, Solution, SolutionError,
};

use super::catalog::Messages;
use crate::values::text::describe;

impl Messages {
    /// The fields that a table of entries can show, in its order, each with its heading.
    pub fn prompt_columns(self) -> Vec<(PromptField, String)> {
        vec![
            (PromptField::Clue, self.export_clue()),
            (PromptField::Category, self.export_category()),
            (PromptField::Article, self.export_article()),
            (PromptField::Picture, self.export_picture()),
            (PromptField::Also, self.export_also()),
            (PromptField::Sentence, self.export_sentence()),
        ]
    }

    pub fn word_fault(self, error: SolutionError) -> String {
        match error {
            SolutionError::NoLetter => self.fault_word_no_letter(),
            SolutionError::TooLong => self.fault_too_long(Solution::MAX_CHARS),
            SolutionError::Character(character) => self.fault_word_character(describe(character)),
            other => other.to_string(),
        }
    }

    pub(super) fn lives_fault(self) -> String {
        self.fault_lives(Rules::LIVES.start(), Rules::LIVES.end())
    }

    fn guess_fault(self, error: GuessError) -> String {
        match error {
            GuessError::Empty => self.fault_guess_empty(),
            GuessError::NotALetter(character) => self.fault_guess_not_a_letter(describe(character)),
            GuessError::OtherScript(letter) => self.fault_guess_other_script(letter.to_string()),
            GuessError::OtherLength(letters) => self.fault_guess_other_length(letters),
            GuessError::NotOneLetter => self.fault_guess_not_one_letter(),
            GuessError::NotAWord(error) => self.fault_guess_not_a_word(self.word_fault(error)),
            other => other.to_string(),
        }
    }

    pub(super) fn move_fault(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Invalid(error) => self.guess_fault(*error),
            Refusal::AlreadyGuessed(guess) => self.fault_already_guessed(guess),
            Refusal::TooManyWords => self.fault_too_many_words(),
            Refusal::HintWouldLose => self.fault_hint_would_lose(),
            Refusal::HintWouldWin => self.fault_hint_would_win(),
            Refusal::WholeWordWanted => self.writing_wants_word(),
            Refusal::NoHintInWriting => self.writing_has_no_hints(),
            Refusal::NoLook => self.writing_has_no_look(),
            Refusal::GameOver => self.fault_game_over(),
            Refusal::Stale => self.refusal_stale_move(),
            other => other.to_string(),
        }
    }

    pub(super) fn room_fault(self, refusal: RoomRefusal) -> String {
        match refusal {
            RoomRefusal::HostOnly => self.fault_room_host_only(),
            RoomRefusal::PlayerOnly => self.fault_room_player_only(),
            RoomRefusal::NotYourTurn => self.fault_room_not_your_turn(),
            RoomRefusal::NotStarted => self.fault_room_not_started(),
            RoomRefusal::StaleRound => self.fault_room_stale_round(),
            RoomRefusal::WordUnfinished => self.fault_room_word_unfinished(),
            RoomRefusal::NoMoreWords => self.fault_room_no_more_words(),
            RoomRefusal::Closed => self.fault_room_closed(),
            RoomRefusal::Locked => self.fault_room_locked(),
            RoomRefusal::Full => self.fault_room_full(),
            RoomRefusal::NoHints => self.fault_room_no_hints(),
            RoomRefusal::NoTurns => self.fault_room_no_turns(),
            RoomRefusal::TimeIsUp => self.fault_room_time_is_up(),
            RoomRefusal::WordIsOver => self.fault_room_word_is_over(),
            RoomRefusal::HasLeft => self.fault_room_has_left(),
            RoomRefusal::OwnWord => self.fault_room_own_word(),
            RoomRefusal::NoWordWanted => self.fault_room_no_word_wanted(),
            RoomRefusal::TooFewPlayers => self.fault_room_too_few_players(),
            RoomRefusal::NoTeam => self.fault_room_no_team(),
            RoomRefusal::TeamsAreFixed => self.fault_room_teams_are_fixed(),
            RoomRefusal::NoSeat => self.refusal_unauthorized(),
            other => other.to_string(),
        }
    }

    pub(super) fn board_fault(self, error: &BoardError) -> String {
        match error {
            BoardError::Pattern(error) => self.fault_board_pattern(self.word_fault(*error)),
            BoardError::Missed(error) => self.fault_board_missed(self.guess_fault(*error)),
            BoardError::Contradiction(letter) => self.fault_board_contradiction(letter),
            other => other.to_string(),
        }
    }

    pub fn clue_fault(self, error: ClueError) -> String {
        match error {
            ClueError::Empty => self.fault_clue_empty(),
            ClueError::TooLong => self.fault_too_long(Clue::MAX_CHARS),
            ClueError::Character(character) => self.fault_clue_character(describe(character)),
            other => other.to_string(),
        }
    }
}
