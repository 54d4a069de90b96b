//! Help for one player, which the others must not be able to tell.

use crate::Rules;

/// What makes one player's games easier than those of the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Help {
    /// Lives beyond those of the room. They earn no points, and the host's view leaves them out.
    pub extra_lives: u8,
    /// The first tile shows from the start.
    pub first_letter: bool,
    /// The player may ask for hints, which cost nothing.
    pub free_hints: bool,
    /// A word is written on [keys for every letter](Rules::with_whole_keyboard).
    pub whole_keyboard: bool,
}

impl Help {
    /// These rules, with the help added.
    #[must_use]
    pub fn added_to(self, rules: &Rules) -> Rules {
        rules
            .clone()
            .with_nearest_lives(rules.lives().saturating_add(self.extra_lives))
            .with_first_letter(rules.first_letter() || self.first_letter)
            .with_free_hints(rules.free_hints() || self.free_hints)
            .with_whole_keyboard(rules.has_whole_keyboard() || self.whole_keyboard)
    }
}
