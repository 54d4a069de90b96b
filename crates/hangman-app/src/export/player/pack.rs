//! A learner's coming words, with all that her device needs to practise them without the server.

use std::collections::BTreeMap;

use hangman_core::{Exercise, Game, Rules};
use jiff::Timestamp;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::chart::Words;
use super::texts::{self, by_count};
use crate::messages::Messages;
use crate::service::{Coming, MOST_LOSSES, Result, Schedule, WORDS_BETWEEN_STEPS, Work};
use crate::values::picture::Picture;

const MOST_WORDS: usize = 1000;
/// A sitting takes about ten minutes.
const SITTING_SECONDS: u32 = 600;
const SECONDS_FOR_A_NEW_WORD: u32 = 45;
const SECONDS_FOR_A_DUE_WORD: u32 = 20;

/// It names the days by their number since 1970.
pub fn pack(
    t: Messages,
    picture: Picture,
    work: &Work,
    schedule: &Schedule,
    now: Timestamp,
    sound_url: impl Fn(&str) -> Option<String>,
) -> Result<Value> {
    let course = &work.course;
    let mut games: BTreeMap<usize, (Rules, Vec<Game>)> = BTreeMap::new();
    let mut cards = Vec::new();
    for word in schedule.coming.iter().take(MOST_WORDS) {
        let part = word.place.part;
        if let std::collections::btree_map::Entry::Vacant(slot) = games.entry(part) {
            slot.insert((work.rules(part, Exercise::Guessing)?, Vec::new()));
        }
        games.entry(part).and_modify(|(rules, own)| {
            cards.push(card(work, word, own.len()));
            own.push(Game::new(
                course.entry(word.place).entry.clone(),
                rules.clone(),
            ));
        });
    }
    let hangman = games
        .values()
        .next()
        .map(|(rules, _)| texts::of_hangman(t, rules, picture));
    let mut charts = BTreeMap::new();
    for (part, (_, games)) in games {
        let words = Words {
            games,
            writing: Some(work.rules(part, Exercise::Writing)?),
            voice: course.parts[part].voice,
        };
        charts.insert(part, words.chart(t, &sound_url));
    }
    Ok(json!({
        "now": now.as_millisecond(),
        "drawing": drawing(picture),
    "charts": charts,
        "cards": cards,
        "comeBack": schedule.come_back.map(day_number),
        "plan": plan(),
        "texts": {
            "hangman": hangman,
            "writing": texts::of_writing(t),
            "sitting": of_sitting(t),
        },
    }))
}

/// Games of Hangman, one after another.
pub fn games(t: Messages, picture: Picture, games: Vec<Game>) -> Value {
    let words = Words {
        games,
        writing: None,
        voice: crate::values::voice::Voice::Never,
    };
    json!({
        "drawing": drawing(picture),
        "chart": words.chart(t, |_| None),
        "texts": {"hangman": texts::of_hangman(t, words.rules(), picture), "heading": t.offline_game()},
    })
}

/// The texts name its layers by their numbers, and the page that a device has kept may have another picture.
fn drawing(picture: Picture) -> String {
    picture.drawing().map(|(_, shapes)| shapes).collect()
}

/// How a sitting goes.
pub fn plan() -> Value {
    json!({"gap": WORDS_BETWEEN_STEPS, "mostLosses": MOST_LOSSES, "seconds": SITTING_SECONDS})
}

fn card(work: &Work, coming: &Coming, index: usize) -> Value {
    let lesson = work.course.lesson(coming.place);
    let is_new = coming.memory.is_none();
    json!({
        "list": lesson.list.to_string(),
        "entry": lesson.entry.to_string(),
        "chart": coming.place.part,
        "index": index,
        "steps": if is_new { &["meet", "play", "write"][..] } else { &["write"] },
        "seconds": if is_new { SECONDS_FOR_A_NEW_WORD } else { SECONDS_FOR_A_DUE_WORD },
        "due": day_number(coming.day),
        "intervals": coming.intervals_if_right(),
        "losses": coming.losses(),
        "heldFrom": work.course.held_from.get(&work.course.spelling(coming.place)).map(|moment| moment.as_millisecond()),
    })
}

fn of_sitting(t: Messages) -> Value {
    json!({
        "progress": t.sitting_progress("{done}", "{words}"),
        "wellDone": t.sitting_done(),
        "allDone": t.learning_all_done(),
        "more": by_count(|count| t.sitting_more(count)),
        "unsent": by_count(|count| t.sitting_unsent(count)),
        "tomorrow": t.learning_come_back_tomorrow(),
        "later": by_count(|days| t.learning_come_back_later("{date}", days)),
        "notKept": t.sitting_not_kept(),
        "offline": t.offline_title(),
    })
}

fn day_number(day: Date) -> i32 {
    (day - Date::constant(1970, 1, 1)).get_days()
}
