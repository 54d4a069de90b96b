//! What a key does, for the line of help.

use crate::messages::Messages;

#[derive(Clone, Copy)]
pub enum Action {
    Guess,
    Hint,
    WholeWord,
    BackToLetters,
    Number,
    Choose,
    Back,
    Leave,
    Yes,
    No,
    Done,
    GoOn,
    Scroll,
    FinishText,
    Review,
    Export,
    Check,
    Known,
    Undo,
}

impl Action {
    pub fn label(self, messages: Messages, is_short: bool) -> String {
        let form = if is_short { "short" } else { "long" };
        match self {
            Self::Guess => messages.terminal_action_guess(),
            Self::Hint => messages.terminal_action_hint(),
            Self::WholeWord => messages.terminal_action_whole_word(form),
            Self::BackToLetters => messages.terminal_action_letters(form),
            Self::Number => messages.terminal_action_number(form),
            Self::Choose => messages.terminal_action_choose(),
            Self::Back => messages.terminal_action_back(),
            Self::Leave => messages.terminal_action_leave(),
            Self::Yes => messages.terminal_action_yes(),
            Self::No => messages.terminal_action_no(),
            Self::Done => messages.terminal_action_done(),
            Self::GoOn => messages.terminal_action_go_on(form),
            Self::Scroll => messages.terminal_action_scroll(),
            Self::FinishText => messages.terminal_action_finish_text(form),
            Self::Review => messages.terminal_action_review(form),
            Self::Check => messages.writing_check(),
            Self::Known => messages.meet_known(),
            Self::Undo => messages.sitting_undo(),
            Self::Export => messages.terminal_action_export(form),
        }
    }
}
