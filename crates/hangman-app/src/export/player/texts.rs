//! Every sentence that the player says. In a list of them, the index is the number that it is about.

use hangman_core::marking::Slip;
use hangman_core::{Rules, Status};
use serde_json::{Map, Value, json};

use crate::messages::Messages;
use crate::values::picture::{Picture, Stage};

/// Where the script puts a guess, an answer or a number.
pub const GAP: &str = "{}";
/// No letter is in a word more often than this, in practice.
const MOST_HITS: usize = 12;

/// Those of a game of Hangman by these rules.
pub fn of_hangman(t: Messages, rules: &Rules, picture: Picture) -> Value {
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
        "clueWait": up_to(if rules.clue_after() > 0 { lives } else { 0 }, &clue_wait),
        "hit": up_to(MOST_HITS, &hit),
        "start": start,
        "miss": miss,
        "hint": t.game_hint(GAP),
        "clue": t.game_clue_bought(),
        "wrong": t.game_wrong_word(GAP),
        "lost": t.board_answer(GAP),
        "repeat": t.sentence(&t.fault_already_guessed(GAP)),
        "hintWouldLose": t.sentence(&t.fault_hint_would_lose()),
        "hintWouldWin": t.sentence(&t.fault_hint_would_win()),
        "noKey": t.sentence(&t.offline_no_key(GAP)),
        "blank": t.game_spoken_blank(),
        "partly": t.game_spoken_partly(GAP),
        "space": t.game_spoken_space(),
        "clueCosts": t.game_clue_costs(),
        "pictureOf": t.word_picture_named(GAP),
        "hintButton": t.board_hint(),
        "clueButton": t.board_buy_clue(),
        "wonResult": t.result(Status::Won),
        "lostResult": t.result(Status::Lost),
        "pictures": pictures(t, picture, lives),
    })
}

pub fn of_writing(t: Messages) -> Value {
    let slips = Slip::ALL.iter().map(|&slip| {
        (
            slip.to_string(),
            json!([false, true].map(|is_unwanted| t.slip(slip, is_unwanted, GAP))),
        )
    });
    json!({
        "start": t.writing_start(),
        "startHeard": t.writing_start_heard(),
        "startLooked": t.writing_start_looked(),
        "beginsWith": t.writing_begins_with(GAP),
        "right": t.writing_right(),
        "rightBut": t.writing_right_but(GAP),
        "nearly": t.writing_nearly(GAP),
        "wrong": t.writing_wrong(GAP),
        "correctAgain": t.writing_correct_again(),
        "waits": t.sitting_waits(),
        "written": t.sitting_written(),
        "missed": t.learning_misspelt(),
        "slips": slips.collect::<Map<_, _>>(),
    })
}

/// A sentence about a count, for one number of each plural form. The script takes the one whose form its own number has.
pub fn by_count(sentence: impl Fn(usize) -> String) -> Value {
    let with_gap = |count: usize| {
        (
            count.to_string(),
            sentence(count).replace(&count.to_string(), GAP).into(),
        )
    };
    [1, 2, 3, 5, 11, 100]
        .into_iter()
        .map(with_gap)
        .collect::<Map<_, _>>()
        .into()
}

/// For each number of lives left, and then for a win.
fn pictures(t: Messages, picture: Picture, lives: usize) -> Vec<Value> {
    let stages = (0..=lives)
        .map(|left| Stage::with_lives(left, lives))
        .chain([Stage::Won]);
    let picture = |stage: Stage| {
        let layers = picture.drawing().enumerate();
        let shown: Vec<usize> = layers
            .filter(|(_, (stages, _))| stage.is_among(stages))
            .map(|(index, _)| index)
            .collect();
        json!({"layers": shown, "description": t.scene(picture, stage)})
    };
    stages.map(picture).collect()
}
