//! A game as text: its setup, then each move with what came of it.

use std::fmt::Write;

use super::Game;
use crate::marking::Slips;
use crate::mask::Mask;
use crate::solution::Places;
use crate::{Exercise, FreeSlips, Look, Outcome, Prompt, PromptField, Rules, Solution, Turn};

const FORMAT: &str = "game1";
const OUTCOMES: [(Outcome, &str); 7] = [
    (Outcome::Look, "look"),
    (Outcome::Hit, "hit"),
    (Outcome::Miss, "miss"),
    (Outcome::RightWord, "right"),
    (Outcome::WrongWord, "wrong"),
    (Outcome::Hint, "hint"),
    (Outcome::Clue, "bought"),
];

/// The text is damaged, or was saved by a later release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved text is damaged, or comes from a later release")]
#[non_exhaustive]
pub struct RestoreError;

impl Game {
    /// The game as text that this and every later release can [restore](Game::restore).
    /// The text holds the solution.
    #[must_use]
    pub fn save(&self) -> String {
        let rules = &self.rules;
        let solution = &self.mask.solution;
        let flags = [
            (rules.strict_accents(), 'a'),
            (rules.free_wrong_words(), 'f'),
            (solution.is_strict(), 's'),
            (rules.free_hints(), 'h'),
            (rules.in_order(), 'o'),
            (rules.first_letter(), 'l'),
            (rules.is_writing(), 'w'),
            (rules.has_whole_keyboard(), 'b'),
            (rules.look() == Look::OnRequest, 'q'),
            (rules.look() == Look::First, 'k'),
            (rules.free_slips() == FreeSlips::Letters, 'x'),
            (rules.free_slips() == FreeSlips::All, 'y'),
        ];
        let mut text = String::with_capacity(256 + 16 * self.turns.len());
        let _ = write!(text, "{FORMAT}\t{}\t{}\t", rules.lives(), rules.language());
        text.extend(
            flags
                .iter()
                .filter(|(is_set, _)| *is_set)
                .map(|(_, flag)| flag),
        );
        for word in std::iter::once(solution).chain(&self.rivals) {
            text.extend(["\nword\t", &word.save()]);
        }
        for &field in PromptField::ALL {
            if let Some(value) = self.prompt.get(field) {
                text.extend(["\n", key_of(field), "\t", value]);
            }
        }
        if !rules.extra_keys.is_empty() {
            let _ = write!(text, "\nkeys\t{}", rules.extra_keys.join(" "));
        }
        if rules.forgiven() != Slips::USUALLY_FORGIVEN {
            let _ = write!(text, "\nforgive\t{}", rules.forgiven());
        }
        if rules.clue_after() > 0 {
            let _ = write!(text, "\nclue-after\t{}", rules.clue_after());
        }
        for turn in &self.turns {
            let key = OUTCOMES
                .iter()
                .find(|(outcome, _)| *outcome == turn.outcome)
                .map_or("", |(_, key)| key);
            let _ = write!(
                text,
                "\n{key}\t{}\t{:x}\t{}",
                turn.text, turn.places, turn.found
            );
        }
        text
    }

    /// Brings back a [saved](Game::save) game. Its moves are not judged again, so that new Unicode
    /// data never rewrites a history.
    ///
    /// # Errors
    /// If the text is not a saved game.
    pub fn restore(saved: &str) -> Result<Self, RestoreError> {
        read_game(saved).ok_or(RestoreError)
    }
}

fn key_of(field: PromptField) -> &'static str {
    match field {
        PromptField::ClueLanguage => "clue-language",
        _ => field.into(),
    }
}

fn read_game(saved: &str) -> Option<Game> {
    let mut records = saved.split('\n');
    let [FORMAT, lives, language, flags] = fields(records.next()?)? else {
        return None;
    };
    let rules = Rules::default()
        .with_lives(lives.parse().ok()?)
        .ok()?
        .with_language(language.parse().ok()?)
        .with_strict_accents(flags.contains('a'))
        .with_free_wrong_words(flags.contains('f'))
        .with_free_hints(flags.contains('h'))
        .with_exercise(match flags {
            _ if flags.contains('w') => Exercise::Writing,
            _ if flags.contains('o') => Exercise::Spelling,
            _ => Exercise::Guessing,
        })
        .with_whole_keyboard(flags.contains('b'))
        .with_look(match flags {
            _ if flags.contains('k') => Look::First,
            _ if flags.contains('q') => Look::OnRequest,
            _ => Look::Never,
        })
        .with_first_letter(flags.contains('l'))
        .with_free_slips(match flags {
            _ if flags.contains('y') => FreeSlips::All,
            _ if flags.contains('x') => FreeSlips::Letters,
            _ => FreeSlips::None,
        });
    let read_word = |saved| Solution::restore(saved, flags.contains('s'));
    let mask = Mask::at_start(read_word(records.next()?.strip_prefix("word\t")?)?, &rules);
    let mut game = Game {
        mask,
        rivals: Vec::new(),
        rules,
        prompt: Prompt::default(),
        turns: Vec::new(),
    };
    for line in records {
        match line.split_once('\t')? {
            ("word", word) => game.rivals.push(read_word(word)?),
            ("clue-after", lives) => game.rules = game.rules.with_clue_after(lives.parse().ok()?),
            ("forgive", slips) => game.rules = game.rules.with_forgiven(slips.parse().ok()?),
            ("keys", keys) => game.rules.extra_keys = keys.split(' ').map(String::from).collect(),
            (key, text) => match PromptField::ALL.iter().find(|&&field| key_of(field) == key) {
                // A picture or tag that newer Unicode data rejects is left out, and the game still opens.
                Some(&field) => _ = game.prompt.set_unchanged(field, text),
                None => _ = game.record(read_turn(line)?),
            },
        }
    }
    // The words of an evil game all fit one board.
    let letters = game.solution().letter_count();
    game.rivals
        .iter()
        .all(|rival| rival.letter_count() == letters)
        .then_some(game)
}

fn read_turn(line: &str) -> Option<Turn> {
    let [key, text, places, found] = fields(line)?;
    let &(outcome, _) = OUTCOMES.iter().find(|(_, known)| *known == key)?;
    let places = Places::from_str_radix(places, 16).ok()?;
    Some(Turn {
        text: text.into(),
        outcome,
        places,
        found: found.parse::<u8>().ok()?.into(),
    })
}

fn fields(line: &str) -> Option<[&str; 4]> {
    let mut fields = line.splitn(4, '\t');
    Some([
        fields.next()?,
        fields.next()?,
        fields.next()?,
        fields.next()?,
    ])
}
