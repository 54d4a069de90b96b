//! `hangman play` through pipes.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Home, Output, assert_has, column};

#[test]
fn json_gives_a_state_or_a_refusal_for_each_line() {
    let home = Home::new();
    home.write(
        "list",
        "word,clue,category\nBanana,A long yellow fruit,food",
    );
    let lines = home.json("play --words list", "a x A 7 ? ? BANANA z 7");
    let state = json!({
        "id": lines[0]["id"], "word": "_ A _ A _ A", "incorrect_guesses": ["X"], "remaining_attempts": 5, "status": "in progress",
        "progress": "_a_a_a", "guesses": ["A", "X"], "moves": 2, "clue": "A long yellow fruit", "category": "food", "answer": null, "picture": null,
    });
    assert_eq!(lines[2], state);
    let codes = json!([
        null,
        null,
        null,
        "already_guessed",
        "invalid_guess",
        null,
        "no_hint",
        null,
        "game_over",
        "game_over"
    ]);
    assert_eq!(column(&json!(lines), "code"), codes);
    assert_eq!(
        (&lines[7]["answer"], &lines[7]["guesses"]),
        (&json!("Banana"), &json!(["A", "X", "B", "BANANA"]))
    );
}

#[test]
fn the_last_letter_ends_the_game_at_once() {
    let text = Home::new().play("play --word cat", "c a t");
    assert_has(
        &text,
        &[
            "Word: _ _ _",
            "Read out: blank, blank, blank.",
            "Word: C A T",
            "You won with 6 lives left!",
            "Play again?",
        ],
    );
    assert!(!text.contains('\x1b'));
}

#[test]
fn a_wrong_word_costs_a_life_and_an_empty_line_or_part_of_the_word_scores_nothing() {
    let output = Home::new().run("play --word otter --lives 2", "\nott\nbadger\n");
    assert_has(
        &output.text,
        &[
            "The guess is empty.",
            "No, it is not OTT.",
            "Word: _ _ _ _ _",
            "1 life left",
            "You lost. The answer was “otter”.",
        ],
    );
    assert_eq!(output.status, 0);
}

#[test]
fn options_change_the_rules() {
    let home = Home::new();
    let last = |arguments, guesses| home.json(arguments, guesses).pop().unwrap();
    assert_eq!(
        last("play --word mère --strict-accents", "e")["progress"],
        "___e"
    );
    assert_eq!(
        last("play --word niño --language es", "n")["progress"],
        "n___"
    );
    assert_eq!(last("play --word Straße~7", "ß")["word"], "_ _ _ _ ß _   7");
    assert_eq!(last("play --ask", "secret e")["progress"], "_e__e_");
    assert_eq!(
        last("play --category ANIMALS --no-clue", "")["clue"],
        Value::Null
    );
    assert_eq!(
        last("play --language de --category tiere", "")["category"],
        "tiere"
    );
    assert_eq!(
        last("play --seed 7", "")["clue"],
        last("play --seed 7", "")["clue"]
    );
}

#[test]
fn no_word_comes_again_in_a_sitting() {
    let text = Home::new()
        .write("list", "ab\ncd\nef\ngh\n")
        .play("play --words list --lives 1", "z y z y z y z n");
    assert_eq!(
        text.lines()
            .filter(|line| line.starts_with("You lost"))
            .collect::<BTreeSet<_>>()
            .len(),
        4
    );
}

#[test]
fn the_picture_changes_with_every_miss_and_ends_at_the_last() {
    for (theme, lives, end) in [
        ("gallows", 6, "10 of 10"),
        ("balloons", 10, "no balloons"),
        ("snowman", 1, "a puddle"),
        ("balloons", 25, "no balloons"),
    ] {
        let misses: Vec<String> = ('b'..='z').take(lives).map(String::from).collect();
        let text = Home::new().play(
            &format!("play --word a --theme {theme} --lives {lives}"),
            &misses.join(" "),
        );
        let pictures: Vec<&str> = text
            .lines()
            .filter(|line| line.starts_with("Picture"))
            .collect();
        assert_eq!(
            pictures.iter().position(|line| line.contains(end)),
            Some(lives - 1)
        );
        assert!(lives > 10 || pictures.iter().collect::<BTreeSet<_>>().len() == lives);
        assert!(
            theme == "gallows"
                || !["hang", "rope", "gallows"]
                    .iter()
                    .any(|word| text.contains(word))
        );
    }
}

#[test]
fn odd_input_is_refused_and_the_game_goes_on() {
    let input = [&[b'a'; 5000][..], b"\n\xff\n\x1b[2J\nc"].concat();
    let output = Output::of(&mut Home::new().command("play --word cat"), &input);
    assert_has(
        &output.text,
        &[
            "longer than 4 KiB",
            "U+FFFD",
            "U+001B",
            "Word: C _ _",
            "6 lives left",
        ],
    );
    assert!(!output.text.contains('\x1b'));
}

#[test]
fn bad_arguments_give_status_2_and_the_cause() {
    let home = Home::new();
    home.fails("play --lives 27", 2, &["1 to 26"]);
    home.fails("play --word a_b", 2, &["'_'"]);
    home.fails(
        "play --category nope",
        2,
        &["no category “nope”", "animals"],
    );
    home.fails("play --language sv", 2, &["“sv” needs a list"]);
    home.fails("play --words -", 2, &["standard input"]);
    home.fails("play --word cat --evil", 2, &["--evil"]);
    home.fails("story --json", 2, &["no JSON form"]);
}

#[test]
fn an_evil_game_dodges_and_survives_a_restart() {
    let home = Home::new();
    home.write("list", "bat\ncat\nhat\n");
    assert_eq!(
        home.json("play --evil --words list", "b")[1]["incorrect_guesses"],
        json!(["B"])
    );
    let end = home.json("resume", "c h a t").pop().unwrap();
    assert_eq!(
        (&end["incorrect_guesses"], &end["answer"]),
        (&json!(["B", "C"]), &json!("hat"))
    );
}

#[test]
fn difficulty_takes_a_third_of_ones_own_list() {
    let home = Home::new();
    home.write("list", "tease\njazzy\neaten\n");
    assert_eq!(
        home.json("play --words list --difficulty hard", "jazzy")[1]["status"],
        "won"
    );
    assert_eq!(
        home.json("play --words list --difficulty easy", "jazzy")[1]["status"],
        "in progress"
    );
}

#[test]
fn a_review_follows_a_game() {
    let home = Home::new();
    home.write("list", "cat\nbat\nhat\ndog\n")
        .fails("review", 1, &["no finished game"]);
    assert_has(
        &home.play("play --word cat", "a z cat r n"),
        &[
            "You won",
            "Words that fitted",
            "Z",
            "miss",
            "Skill",
            "Luck",
            "Play again?",
        ],
    );
    assert_eq!(
        column(
            &home.json("review --words list", "")[0]["items"],
            "candidates"
        ),
        json!([4, 3, 3])
    );
}

#[test]
fn completions_and_the_man_page_know_the_commands() {
    let home = Home::new();
    assert_has(&home.play("completions bash", ""), &["--strict-accents"]);
    assert_has(&home.play("man", ""), &[".TH hangman 1", "serve"]);
    home.play("man --out-dir man/man1", "");
    assert_has(
        &std::fs::read_to_string(home.path("man/man1/hangman-serve.1")).unwrap(),
        &["HANGMAN_LISTEN"],
    );
    home.fails(
        "man --out-dir man/man1/hangman.1",
        1,
        &["cannot write the pages to man/man1/hangman.1"],
    );
}
