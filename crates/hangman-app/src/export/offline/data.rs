//! All that the page's script looks up: the library's chart of the words, and every sentence.

use hangman_core::chart::{Chart, Tile, Word};
use hangman_core::{Emoji, Game, Language, Status};
use serde_json::{Value, json};

use super::Offline;
use crate::values::notation;
use crate::values::picture::Stage;
use crate::values::secret::{hash, hex, new_token};

/// Where the script puts a guess or the answer.
const GAP: &str = "{}";

impl Offline<'_> {
    /// Changes with any word or rule, so that progress in one list is never read as another's.
    pub(super) fn id(&self) -> String {
        let saved: String = self.games.iter().map(Game::save).collect();
        hex(&hash(&saved)[..6])
    }

    pub(super) fn data(&self) -> Value {
        let rules = self.games[0].rules();
        let language = rules.language();
        let chart = Chart::of(self.games);
        let words: Vec<Value> = self
            .games
            .iter()
            .zip(&chart.words)
            .map(|(game, word)| self.word(game, word))
            .collect();
        let capitals: Vec<String> = chart
            .letters
            .iter()
            .map(|letter| language.upper(letter))
            .collect();
        let most_tiles = chart.words.iter().map(|word| word.tiles.len()).max();
        json!({
            "chart": {
                "id": self.id(),
                // A retest on the same words must not open where the last one ended.
                "fileId": new_token(),
                "language": language.tag(),
                "lives": rules.lives(),
                "inOrder": rules.in_order(),
                "clueAfter": rules.clue_after(),
                "hasVoice": self.has_voice,
                "letters": chart.letters,
                "capitals": capitals,
                "keys": chart.keys,
                "plainForms": chart.plain_forms,
                "words": words,
            },
            "words": self.sentences(most_tiles.unwrap_or(0)),
        })
    }

    fn word(&self, game: &Game, word: &Word) -> Value {
        let board = game.board();
        let picture = game.picture().map(Emoji::as_str);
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
            "clueLanguage": board.clue_language().map(Language::tag),
            "picture": picture,
            "article": board.article(),
            "category": board.category().map(notation::category_label),
            "length": self.messages.length(&board),
            "hasKeys": !board.keys().is_empty(),
            "width": notation::row_width(&board),
        })
    }

    fn sentences(&self, most_tiles: usize) -> Value {
        let t = self.messages;
        let rules = self.games[0].rules();
        let words = self.games.len();
        let lives = usize::from(rules.lives());
        let up_to = |last: usize, sentence: &dyn Fn(usize) -> String| -> Vec<String> {
            (0..=last).map(sentence).collect()
        };
        let hit = |times| {
            if rules.in_order() {
                t.game_spelling_hit(GAP)
            } else {
                t.game_hit(GAP, times)
            }
        };
        let (start, miss) = if rules.in_order() {
            (t.game_spelling_start(), t.game_spelling_miss(GAP))
        } else {
            (t.board_pick(), t.game_miss(GAP))
        };
        let clue_wait = |misses| match misses {
            0 => t.game_clue_at_the_end(),
            _ => t.game_clue_comes(misses),
        };
        json!({
            "lives": up_to(lives, &|left| t.game_lives(left)),
            "livesLeft": up_to(lives, &|left| t.game_lives_left(left)),
            "won": up_to(lives, &|left| t.game_won_with_answer(GAP, left)),
            "clueWait": up_to(lives, &clue_wait),
            "hit": up_to(most_tiles, &hit),
            "place": up_to(words - 1, &|done| t.offline_place(done + 1, words)),
            "solvedOf": up_to(words, &|solved| t.offline_solved(solved, words)),
            "start": start,
            "miss": miss,
            "hint": t.game_hint(GAP),
            "clue": t.game_clue_bought(),
            "wrong": t.game_wrong_word(GAP),
            "lost": t.game_lost_with_answer(GAP),
            "repeat": t.sentence(&t.fault_already_guessed(GAP)),
            "hintWouldLose": t.sentence(&t.fault_hint_would_lose()),
            "hintWouldWin": t.sentence(&t.fault_hint_would_win()),
            "noKey": t.sentence(&t.offline_no_key(GAP)),
            "blank": t.game_spoken_blank(),
            "partly": t.game_spoken_partly(GAP),
            "space": t.game_spoken_space(),
            "clueCosts": t.game_clue_costs(),
            "again": t.offline_again(),
            "pictureOf": t.word_picture_named(GAP),
            "hintButton": t.board_hint(),
            "clueButton": t.board_buy_clue(),
            "wonResult": t.result(Status::Won),
            "lostResult": t.result(Status::Lost),
            "pictures": self.pictures(lives),
        })
    }

    /// For each number of lives left, and then for a win.
    fn pictures(&self, lives: usize) -> Vec<Value> {
        let stages = (0..=lives)
            .map(|left| Stage::with_lives(left, lives))
            .chain([Stage::Won]);
        let picture = |stage: Stage| {
            let layers = self.picture.drawing().enumerate();
            let shown: Vec<usize> = layers
                .filter(|(_, (stages, _))| stage.is_among(stages))
                .map(|(index, _)| index)
                .collect();
            json!({"layers": shown, "description": self.messages.scene(self.picture, stage)})
        };
        stages.map(picture).collect()
    }
}
