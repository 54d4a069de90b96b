//! How a game is played. These options stand once, for the command line, the API, the pages and the store.

use hangman_core::words::Entry;
use hangman_core::{Exercise, FreeSlips, Game, Language, LivesError, Look, Rules};
use serde::{Deserialize, Serialize};

use super::voice::Voice;

/// A riddle gives its word away, so it waits until this many lives are gone.
const RIDDLE_AFTER: u8 = 3;

// The default is the preset for programs: the API, JSON and plain lines. A doc comment here would
// replace the help of each command that takes these options.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::Args, utoipa::ToSchema,
)]
#[serde(default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are independent options"
)]
pub struct Setup {
    /// From 1 to 26. It is 6 unless set, and an evil game then picks its own
    #[arg(long, value_name = "N", value_parser = parse_lives)]
    #[schema(minimum = 1, maximum = 26)]
    pub lives: Option<u8>,
    /// Count é and e as different letters
    #[arg(long)]
    pub strict_accents: bool,
    /// Hide the clue
    // The API calls its opposite `show_clue`.
    #[arg(long)]
    #[schema(ignore)]
    pub no_clue: bool,
    /// Spell the word from its first letter to its last
    #[arg(long)]
    pub in_order: bool,
    /// Write the whole word, with one try and no boxes
    #[arg(long, conflicts_with = "in_order")]
    pub write: bool,
    /// In reverse, a list's clue is the answer
    #[arg(long, value_enum, default_value_t)]
    #[serde(skip_serializing_if = "Direction::is_forward")]
    pub direction: Direction,
    /// Show the first letter from the start, unless it is the only one
    #[arg(long)]
    pub first_letter: bool,
    /// Holds the clue back until this many lives are gone. Until then a hint gives the clue in place of a letter
    #[arg(long, value_name = "N", help = CLUE_AFTER_HELP)]
    #[schema(maximum = 255)]
    pub clue_after: Option<u8>,
    /// Refuses at no cost a letter of a script that the list does not use and, outside a room, a wrong whole guess with another number of letters
    #[arg(long, help = FREE_SLIPS_HELP)]
    pub free_slips: bool,
    /// As the Cloud Endpoints routes play.
    #[arg(skip)]
    #[serde(skip)]
    pub free_wrong_words: bool,
}

/// Which side of a list's entry is asked for.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    utoipa::ToSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    #[default]
    Forward,
    Reverse,
}

impl Direction {
    #[expect(
        clippy::trivially_copy_pass_by_ref,
        reason = "serde passes a reference"
    )]
    pub fn is_forward(&self) -> bool {
        *self == Self::Forward
    }
}

pub const CLUE_AFTER_HELP: &str = "Hold the clue back until N lives are gone [default: 3 for the built-in riddles on the full screen, else 0]";
pub const FREE_SLIPS_HELP: &str = "A letter of another alphabet, or a whole guess of another length, costs nothing [default: on the full screen]";

impl Setup {
    /// The preset for people: the pages and the full screen. Slips cost nothing, and a riddle waits
    /// if `holds_riddle`.
    pub fn for_people(self, holds_riddle: bool) -> Self {
        // A word to be spelt needs its clue, and with few lives the clue must still come in time.
        let wait = self
            .lives
            .map_or(RIDDLE_AFTER, |lives| RIDDLE_AFTER.min(lives / 2));
        let waits = holds_riddle && self.exercise() == Exercise::Guessing;
        Self {
            free_slips: true,
            clue_after: self.clue_after.or(waits.then_some(wait)),
            ..self
        }
    }

    /// The options that a daily word takes, which is the same game for everyone.
    pub fn for_daily(&self) -> Self {
        Self {
            clue_after: self.clue_after,
            free_slips: self.free_slips,
            ..Self::default()
        }
    }

    pub fn exercise(&self) -> Exercise {
        if self.write {
            Exercise::Writing
        } else if self.in_order {
            Exercise::Spelling
        } else {
            Exercise::Guessing
        }
    }

    /// Any other game is not ranked, and cannot be evil.
    pub fn is_plain_hangman(&self) -> bool {
        self.exercise() == Exercise::Guessing && !self.first_letter
    }

    pub fn rules(&self, language: Language) -> Result<Rules, LivesError> {
        let rules = Rules::default()
            .with_language(language)
            .with_strict_accents(self.strict_accents)
            .with_free_wrong_words(self.free_wrong_words)
            .with_exercise(self.exercise())
            .with_first_letter(self.first_letter)
            .with_clue_after(self.clue_after.unwrap_or(0))
            .with_free_slips(if self.free_slips {
                FreeSlips::All
            } else {
                FreeSlips::None
            });
        match self.lives {
            Some(lives) => rules.with_lives(lives),
            None => Ok(rules),
        }
    }

    /// The entry as it is asked. A word that is written without its clue can still be dictated.
    pub fn shown(&self, entry: Entry) -> Entry {
        match (self.no_clue, self.write) {
            (false, _) => entry,
            (true, true) => entry.with_clue(None).with_picture(None),
            (true, false) => entry.without_help(),
        }
    }

    /// A game for one who plays alone. If she is to write a word that has no clue, she may look at it.
    pub fn start(&self, entry: Entry, rules: Rules) -> Game {
        let entry = self.shown(entry);
        let look = if self.write {
            Voice::default().look_at(&entry)
        } else {
            Look::Never
        };
        Game::new(entry, rules.with_look(look))
    }
}

/// Rooms and practice are there to see misspellings, so there a whole guess is never a free slip.
pub fn for_a_lesson(rules: Rules) -> Rules {
    let free_slips = rules.free_slips().min(FreeSlips::Letters);
    rules.with_free_slips(free_slips)
}

pub fn parse_lives(text: &str) -> Result<u8, LivesError> {
    let lives = text.parse().unwrap_or(0);
    Rules::default().with_lives(lives).map(|_| lives)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_riddle_waits_for_half_the_lives_and_three_at_most() {
        let wait = |lives| {
            Setup {
                lives,
                ..Setup::default()
            }
            .for_people(true)
            .clue_after
        };
        assert_eq!(
            [None, Some(1), Some(4), Some(26)].map(wait),
            [3, 0, 2, 3].map(Some)
        );
    }

    #[test]
    fn a_word_to_be_spelt_has_its_clue_from_the_start() {
        let spelling = Setup {
            in_order: true,
            ..Setup::default()
        };
        assert_eq!(spelling.for_people(true).clue_after, None);
    }

    #[test]
    fn a_chosen_wait_outranks_the_preset() {
        let chosen = Setup {
            clue_after: Some(0),
            ..Setup::default()
        };
        assert_eq!(chosen.for_people(true).clue_after, Some(0));
    }
}
