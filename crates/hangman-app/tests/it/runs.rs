//! The story and Plain Hangman, in plain lines.

use serde_json::{Value, json};

use crate::support::{Home, assert_has, column};

const LOSE: &str = "a b c d f g h";

fn otters(home: &Home, arguments: &str, inputs: &str) -> String {
    home.write("list", "otter - It swims")
        .play(&format!("story --words list {arguments}"), inputs)
}

fn scores(home: &Home) -> Value {
    home.json("scores", "")[0]["items"].clone()
}

fn a_third_win_frees_the_player_and_is_saved(home: &Home) {
    let text = otters(home, "", "Ada 1 4 y x otter y otter y otter");
    assert_has(
        &text,
        &[
            "15+",
            "Your name",
            "You wake",
            "coats",
            "“Ada,”",
            "Mr Ansell",
            "One dies only once",
        ],
    );
    assert_has(
        &text,
        &[
            "Round 1: 4 hits, 1 miss, 6 lives left: 675 points.",
            "Total: 2175",
            "Total: 4425",
            "The end: Claimed",
            "Ada",
        ],
    );
    assert_eq!(
        scores(home),
        json!([{"name": "Ada", "points": 4425, "rounds": 3}])
    );
    home.fails("resume", 1, &["no unfinished"]);
}

fn death_halves_escape_keeps_and_refusal_stores_nothing(home: &Home) {
    assert_has(&otters(home, "--name Cy", "4 n"), &["The end: Unclaimed"]);
    assert_eq!(home.count("runs"), 0);
    assert_has(
        &otters(home, "--name Al", &format!("4 y otter y {LOSE}")),
        &["halved for the loss: 375", "The end: Put Away"],
    );
    assert_has(
        &otters(home, "--name Bo", "4 y otter n"),
        &["The end: On Loan"],
    );
    assert_eq!(
        scores(home),
        json!([{"name": "Bo", "points": 750, "rounds": 1}, {"name": "Al", "points": 375, "rounds": 2}])
    );
}

fn high_scores_are_the_best_five_and_the_earlier_wins_a_tie(home: &Home) {
    for (name, inputs) in [
        ("a", LOSE),
        ("z", "otter n"),
        ("=1+1", "otter n"),
        ("d", "x otter n"),
        ("e", "otter y otter n"),
        ("f,\"g", "x y otter n"),
    ] {
        otters(home, &format!("--skip-story --name {name}"), inputs);
    }
    assert_eq!(
        column(&scores(home), "name"),
        json!(["e", "z", "=1+1", "d", "f,\"g"])
    );
    assert_has(
        &home.play("scores --csv", ""),
        &[
            "name,points,rounds\r\n",
            "\n'=1+1,750,1\r\n",
            "\"f,\"\"g\",600,1",
        ],
    );
}

fn a_run_resumes_at_any_step(home: &Home) {
    otters(home, "--name Ada", "3");
    assert_has(
        &home.play("resume", "4 y t"),
        &["door key will not dry", "one key short"],
    );
    assert_eq!(home.json("resume", "otter")[0]["progress"], "_tt__");
    assert_has(
        &home.play("resume", "n"),
        &["risk a second round?", "Total: 750"],
    );
}

on_both_databases!(
    a_third_win_frees_the_player_and_is_saved,
    death_halves_escape_keeps_and_refusal_stores_nothing,
    high_scores_are_the_best_five_and_the_earlier_wins_a_tie,
    a_run_resumes_at_any_step,
);

#[test]
fn the_stranger_taunts_where_there_is_no_clue() {
    let text = Home::new()
        .write("list", "otter")
        .play("story --words list --name Ada", "4 y");
    assert_has(&text, &["Round 1 of 3, 0 points\n“", "It has 5 letters."]);
}

#[test]
fn plain_hangman_takes_a_category_and_tells_no_tale() {
    let home = Home::new();
    let text = home.play("", "1 2 4 Ada");
    assert_has(
        &text,
        &[
            "4. animals",
            "Your name",
            "Category: animals",
            "Clue: ",
            "It has 5 letters.",
            "7 lives left",
        ],
    );
    assert!(!text.contains("You wake"));
    home.fails("story --category nope", 2, &["no category"]);
}
