//! A clue that is held back, free slips, and the guard on moves.

use serde_json::json;

use crate::support::{Home, assert_has, column};

fn a_held_clue_is_in_no_state_or_history_before_its_time(home: &Home) {
    let server = home.serve("");
    let game = server.game(&json!({"word": "cat", "clue": "It purrs", "clue_after": 3}));
    assert_eq!(server.guesses(&game, "x a")["clue"], json!(null));
    let bought = server.send("POST", &format!("{game}/hints"), "").is(201);
    assert_eq!(
        json!([
            bought["clue"],
            bought["moves"],
            bought["guesses"],
            bought["remaining_attempts"]
        ]),
        json!(["It purrs", 3, ["X", "A"], 4])
    );
    server.guesses(&game, "cat");
    let history = server.get(&format!("{game}/history")).is(200);
    assert_eq!(
        column(&column(&history["items"], "state"), "clue"),
        json!([null, null, "It purrs"])
    );
    let review = server.get(&format!("{game}/review")).is(200);
    assert_eq!(
        column(&review["items"], "had_clue"),
        json!([false, false, true])
    );
    assert_has(
        review["summary"].as_str().unwrap(),
        &["best move was CAT", "worst was X"],
    );
}

fn a_move_for_an_older_board_changes_nothing(home: &Home) {
    let server = home.serve("");
    let game = server.game(&json!({"word": "otter", "free_slips": true}));
    let hint = || server.post(&format!("{game}/hints"), &json!({"moves": 0}));
    hint().is(201);
    hint().refuses(409, "stale_move");
    server
        .post(
            &format!("{game}/guesses"),
            &json!({"letter": "o", "moves": 0}),
        )
        .refuses(409, "stale_move");
    server.guess(&game, "ж").refuses(400, "invalid_guess");
    server.guess(&game, "otters").refuses(400, "invalid_guess");
    assert_eq!(server.get(&game).json["remaining_attempts"], 5);
}

fn a_room_holds_its_clue_back_and_counts_a_misspelling(home: &Home) {
    let server = home.serve("");
    let new = json!({"list": "otter\tIt swims", "mode": "race", "clue_after": 2, "free_slips": true, "hints": true});
    let opened = server.post("/rooms", &new).is(201);
    let room = format!("/rooms/{}", opened["code"].as_str().unwrap());
    let host = server.with_token(opened["host_token"].as_str().unwrap());
    let seat = server
        .post(&format!("{room}/players"), &json!({"name": "Ada"}))
        .is(201);
    let ada = server.with_token(seat["token"].as_str().unwrap());
    host.post(&format!("{room}/next"), &json!({})).is(200);
    ada.guess(&room, "ж").refuses(400, "invalid_guess");
    assert_eq!(ada.guesses(&room, "oter")["remaining_attempts"], 5);
    for member in [&ada, &host] {
        assert!(
            !member
                .events(&room)
                .next()
                .unwrap()
                .to_string()
                .contains("swims")
        );
    }
    ada.post(
        &format!("{room}/guesses"),
        &json!({"word": "oter", "moves": 0}),
    )
    .refuses(409, "stale_move");
    ada.post(&format!("{room}/hints"), &json!({"moves": 0}))
        .refuses(409, "stale_move");
    assert!(
        host.post(&format!("{room}/reveal"), &json!({}))
            .text
            .contains("It swims")
    );
}

fn a_deleted_daily_word_is_dealt_again_once(home: &Home) {
    let server = home.serve("");
    let ada = server.register(&json!({"name": "Ada"}));
    let daily = json!({"daily": "2026-01-05", "clue_after": 3});
    let first = ada.game(&daily);
    ada.delete(&first).is(204);
    let second = ada.game(&daily);
    assert!(second != first && second == ada.game(&daily));
    ada.guesses(&second, &home.answers("games")[0]);
    assert!(
        ada.get(&format!("{second}/share"))
            .text
            .contains("Without the clue")
    );
}

fn a_name_may_have_an_emoji_or_a_half_space(home: &Home) {
    let server = home.serve("");
    let register = |name: &str| server.post("/users", &json!({"name": name}));
    for name in ["Mia ❤\u{fe0f}", "علی\u{200c}رضا", "Al ❤\u{fe0f}\u{200d}🔥"] {
        assert_eq!(register(name).is(201)["name"], name);
    }
    register("Mia ❤").refuses(409, "name_taken");
    for name in ["\u{200d}Mia", "Mia \u{200c}", "Mi\u{200c}\u{200c}a"] {
        register(name).refuses(400, "invalid_request");
    }
}

on_both_databases!(
    a_held_clue_is_in_no_state_or_history_before_its_time,
    a_move_for_an_older_board_changes_nothing,
    a_room_holds_its_clue_back_and_counts_a_misspelling,
    a_deleted_daily_word_is_dealt_again_once,
    a_name_may_have_an_emoji_or_a_half_space,
);
