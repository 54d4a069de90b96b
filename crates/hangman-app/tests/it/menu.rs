//! The menu, the daily word and statistics, in plain lines.

use jiff::ToSpan;
use jiff::tz::{Offset, offset};
use serde_json::{Value, json};

use crate::support::{Home, Output, assert_has};

fn date_in(zone: Offset) -> jiff::civil::Date {
    zone.to_datetime(jiff::Timestamp::now()).date()
}

#[test]
fn bad_input_gets_another_try_and_exit_asks_first() {
    let text = Home::new().play("", "0 x 5 7 maybe n 7 y");
    assert_has(
        &text,
        &[
            "1. Let's Play",
            "2. Daily word",
            "3. High Scores",
            "4. Statistics",
            "5. Rules",
            "6. Settings",
            "7. Exit",
        ],
    );
    assert_has(
        &text,
        &[
            "a number from 1 to 7",
            "a number from 1 to 7",
            "Guessing.",
            "want to exit?",
            "y or n.",
            "want to exit?",
            "Goodbye",
        ],
    );
}

#[test]
fn continue_shows_only_when_there_is_something_to_continue() {
    let home = Home::new();
    home.fails("resume", 1, &["no unfinished game"]);
    home.play("play --word cat", "c x");
    let text = home.play("", "3 a t");
    assert_has(
        &text,
        &[
            "3. Continue",
            "Word: C _ _",
            "5 lives left",
            "You won",
            "3. High Scores",
        ],
    );
    home.fails("resume", 1, &["no unfinished game"]);
}

#[test]
fn settings_are_remembered_and_used() {
    let home = Home::new();
    home.play("play --word cat", "cat");
    home.play("", "6 1 a/b Ada 2 3 3 4 4 2 5 4 6 4");
    assert_has(
        &home.play("", "6"),
        &[
            "Name: Ada",
            "snowman",
            "animals",
            "Clues: off",
            "instant",
            "Difficulty: hard",
        ],
    );
    let text = home.play("", "1 3 zzz");
    assert_has(&text, &["Category: animals", "Picture: the snowman"]);
    assert!(!text.contains("Clue:"));
    assert_eq!(
        [
            home.json("stats", "")[0]["games"].clone(),
            home.json("stats --name Bo", "")[0]["games"].clone()
        ],
        [1, 0]
    );
}

#[test]
fn statistics_count_games_streaks_and_misses() {
    let home = Home::new();
    for guesses in ["cat", "x cat", "b d e f g h", "x y cat", "c"] {
        home.play("play --word cat", guesses);
    }
    let stats = home.json("stats", "").remove(0);
    assert_eq!(
        ["games", "wins", "streak", "best_streak"].map(|figure| stats[figure].clone()),
        [4, 3, 1, 2]
    );
    assert_eq!(stats["wins_by_misses"], json!([1, 1, 1, 0, 0, 0, 0]));
    assert_has(
        &home.play("stats", ""),
        &["Win rate", "75%", "0:    1 ####", "lost:    1 ####"],
    );
}

#[test]
fn the_daily_word_has_one_try_a_streak_and_a_result_that_spoils_nothing() {
    let home = Home::new();
    home.play("daily", "zzz");
    let answer = home.answers("games").remove(0);
    let text = home.play("daily", &answer);
    assert_has(
        &text,
        &[
            "5 lives left",
            "You won",
            "Daily streak: 1 day.",
            "won with 5 lives left\n❌🟩\n",
        ],
    );
    assert!(!text.split_once("Daily streak").unwrap().1.contains(&answer));
    assert_has(&home.play("daily", ""), &["You have had your try"]);
    assert_eq!(home.json("daily", "e")[1]["code"], "game_over");
}

#[test]
fn a_date_has_the_same_word_in_every_zone() {
    let in_zone = |zone: &str, arguments: &str| {
        let output = Output::of(
            Home::new()
                .command(&format!("daily --json {arguments}"))
                .env("TZ", zone),
            b"",
        );
        serde_json::from_str::<Value>(&output.text).unwrap()["clue"].clone()
    };
    assert_eq!(
        in_zone("<+14>-14", ""),
        in_zone("<-12>12", &format!("--date {}", date_in(offset(14))))
    );
    assert_ne!(in_zone("<+14>-14", ""), in_zone("<-12>12", ""));
    assert_eq!(
        in_zone("CET-1CEST,M3.5.0,M10.5.0/3", "--date 2024-03-31"),
        in_zone("UTC", "--date 2024-03-31")
    );
    Home::new().fails(
        &format!("daily --date {}", date_in(offset(14)) + 2.days()),
        2,
        &["has not begun"],
    );
}

#[test]
fn a_game_counts_for_the_day_on_which_it_began() {
    // Between these zones midnight has always passed.
    let (home, [yesterday, today]) = (Home::new(), ["<-12>12", "<+12>-12"]);
    let run = |zone, arguments, input: &str| {
        Output::of(home.command(arguments).env("TZ", zone), input.as_bytes()).text
    };
    run(yesterday, "daily", "");
    assert_has(
        &run(today, "resume", &home.answers("games")[0]),
        &["You won", "Daily streak: 1 day."],
    );
    run(today, "daily", "");
    assert_has(
        &run(today, "daily", &home.answers("games")[0]),
        &["Daily streak: 2 days."],
    );

    let earlier = format!("daily --date {}", date_in(offset(-12)) - 1.day());
    run(today, &earlier, "");
    assert_has(
        &run(today, &earlier, &home.answers("games")[0]),
        &["You won", "Daily streak: 2 days."],
    );
}
