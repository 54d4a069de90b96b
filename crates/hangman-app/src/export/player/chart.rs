//! The library's chart of some words, as JSON.

use hangman_core::chart::{Chart, Marking, Tile, Word};
use hangman_core::marking::Slips;
use hangman_core::words::Entry;
use hangman_core::{Emoji, Game, Language, Look, Rules};
use serde_json::{Value, json};

use crate::messages::Messages;
use crate::values::notation;
use crate::values::voice::Voice;

/// Words of one list.
pub struct Words {
    /// At least one, all by the same rules.
    pub games: Vec<Game>,
    /// The rules by which they are written, if they are.
    pub writing: Option<Rules>,
    pub voice: Voice,
}

impl Words {
    pub fn rules(&self) -> &Rules {
        self.games[0].rules()
    }

    /// `sound_url` gives the address of the recording of that name.
    pub fn chart(&self, messages: Messages, sound_url: impl Fn(&str) -> Option<String>) -> Value {
        let (rules, language) = (self.rules(), self.rules().language());
        let chart = Chart::of(&self.games);
        let entries: Vec<Entry> = self.games.iter().map(Game::entry).collect();
        let marking = self
            .writing
            .as_ref()
            .map(|_| Marking::of(&entries, language));
        let word = |(index, entry): (usize, &Entry)| {
            let mut word = self.word(messages, &self.games[index], entry, &chart.words[index]);
            word["sound"] = entry.prompt().sound().and_then(&sound_url).into();
            if let Some(marking) = &marking {
                let answers = marking.answers[index]
                    .iter()
                    .map(|answer| json!([answer.shown, answer.plain, names(answer.slips)]));
                word["answers"] = answers.collect();
            }
            if let Value::Object(fields) = &mut word {
                fields.retain(|_, value| !matches!(value, Value::Null | Value::Bool(false)));
            }
            word
        };
        json!({
            "language": language.tag(),
            "direction": if language.is_right_to_left() { "rtl" } else { "ltr" },
            "lives": rules.lives(),
            "inOrder": rules.in_order(),
            "clueAfter": rules.clue_after(),
            "freeHints": rules.free_hints(),
            "capitals": chart.letters.iter().map(|letter| language.upper(letter)).collect::<Vec<_>>(),
            "letters": chart.letters,
            "keys": chart.keys,
            "plainForms": chart.plain_forms,
            "words": entries.iter().enumerate().map(word).collect::<Vec<_>>(),
            "writing": self.writing.as_ref().zip(marking.as_ref()).map(|(rules, marking)| writing(rules, marking)),
        })
    }

    fn word(&self, messages: Messages, game: &Game, entry: &Entry, word: &Word) -> Value {
        let board = game.board();
        let picture = game.picture().map(Emoji::as_str);
        let look = self.voice.look_at(entry);
        // Hangman can be played with no clue, though its player may hear the word if she likes.
        let is_to_be_spelt = self.writing.is_some() || game.rules().in_order();
        // An array is a quarter of an object's size.
        let tile = |tile: &Tile| {
            json!([
                game.rules().language().upper(&tile.text),
                tile.whole,
                tile.keystrokes,
                tile.is_given
            ])
        };
        json!({
            "tiles": word.tiles.iter().map(tile).collect::<Vec<_>>(),
            "answer": game.solution().as_str(),
            "spellings": word.spellings,
            "clue": game.clue().filter(|&clue| Some(clue) != picture),
            "clueLanguage": entry.clue_language().map(Language::tag),
            "picture": picture,
            "article": board.article(),
            "category": board.category().map(notation::category_label),
            "sentence": entry.prompt().sentence(),
            "gapped": board.prompt().sentence(),
            "length": messages.length(&board),
            "hasKeys": !board.keys().is_empty(),
            "width": notation::row_width(&board),
            "isSaid": self.voice.says(entry),
            "isDictated": look == Look::OnRequest,
            "looksFirst": look == Look::First && is_to_be_spelt,
        })
    }
}

fn writing(rules: &Rules, marking: &Marking) -> Value {
    json!({
        "keys": rules.keyboard(),
        "isWholeKeyboard": rules.has_whole_keyboard(),
        "forgiven": names(rules.forgiven()),
        "plainForms": marking.plain_forms,
        "tries": marking.tries.iter().copied().map(names).collect::<Vec<_>>(),
        "articles": marking.articles,
        "bareLetters": marking.bare_letters,
        "signs": marking.signs,
    })
}

fn names(slips: Slips) -> Vec<&'static str> {
    slips.iter().map(Into::into).collect()
}
