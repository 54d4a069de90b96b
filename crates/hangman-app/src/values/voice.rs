//! Which words a learner's device may say in a voice of its own. That puts them on the device.

use hangman_core::Look;
use hangman_core::words::Entry;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Voice {
    #[default]
    WithoutClue = 0,
    Always = 1,
    Never = 2,
}

impl Voice {
    pub fn says(self, entry: &Entry) -> bool {
        self == Self::Always || (self == Self::WithoutClue && entry.prompt().is_bare())
    }

    /// For a device that can play sound. A word with no clue is dictated, or else shown first.
    pub fn look_at(self, entry: &Entry) -> Look {
        match entry.prompt() {
            prompt if !prompt.is_bare() => Look::Never,
            prompt if self == Self::Never && prompt.sound().is_none() => Look::First,
            _ => Look::OnRequest,
        }
    }
}

/// The address of the recording of this name.
pub fn sound_path(name: &str) -> String {
    format!("/sounds/{name}")
}
