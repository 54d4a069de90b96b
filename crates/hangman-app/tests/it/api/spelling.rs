//! Spelling in order and the first letter, in games and rooms.

use serde_json::json;

use crate::support::{Home, assert_has, column};

#[test]
fn letters_in_the_wrong_order_do_not_spell_a_word() {
    let home = Home::new();
    let server = home.serve("");
    let game = server.game(&json!({"word": "bridge", "in_order": true}));
    let state = server.guesses(&game, "b r i g d e");
    assert_eq!(
        [&state["progress"], &state["remaining_attempts"]],
        [&json!("brid__"), &json!(4)]
    );
    server.guess(&game, "e").refuses(409, "already_guessed");
    assert_eq!(server.guesses(&game, "g e")["status"], "won");
    server
        .get(&format!("{game}/review"))
        .refuses(409, "wrong_mode");
}

#[test]
fn neither_option_is_ranked_or_evil() {
    let home = Home::new();
    let server = home.write("list", "otter").serve("--words list");
    let ada = server.register(&json!({"name": "Ada"}));
    for option in ["in_order", "first_letter"] {
        ada.post("/games", &json!({option: true, "evil": true}))
            .refuses(400, "invalid_request");
        ada.guesses(&ada.game(&json!({option: true})), "otter");
    }
    assert_eq!(server.get("/scores").json["items"], json!([]));
    assert_eq!(
        ada.get(&ada.game(&json!({"first_letter": true}))).json["progress"],
        "o____"
    );
}

#[test]
fn a_report_tells_spelling_from_trying_letters_and_says_what_was_written() {
    let home = Home::new();
    let server = home.serve("");
    let opened = server
        .post(
            "/rooms",
            &json!({"mode": "homework", "list": "le collège", "title": "Unit 2"}),
        )
        .is(201);
    let room = format!("/rooms/{}", opened["code"].as_str().unwrap());
    for (name, guesses) in [
        ("=1+1", "lecollege"),
        ("Bo", "l e c o g"),
        ("Cy", "Lacollège lecollège"),
        ("Di", "lacollège lecollège"),
    ] {
        let seat = server
            .post(&format!("{room}/players"), &json!({"name": name}))
            .is(201);
        server
            .with_token(seat["token"].as_str().unwrap())
            .do_homework(&room, &[guesses]);
    }
    let host = server.with_token(opened["host_token"].as_str().unwrap());
    assert_eq!(host.get(&room).json["title"], "Unit 2");
    let report = host.get(&format!("{room}/report")).is(200);
    let word = &report["words"][0];
    assert_eq!(
        [&word["solved"], &word["spelt"], &word["wrong_words"]],
        [
            &json!(4),
            &json!(1),
            &json!([{"word": "lacollège", "count": 2}])
        ]
    );
    assert_eq!(column(&report["players"], "spelt"), json!([1, 0, 0, 0]));
    assert_has(
        &host.get(&format!("{room}/report?format=csv")).text,
        &["spelt", "'=1+1", "yes", "Bo", "no"],
    );
    let workbook = host.get(&format!("{room}/report?format=xlsx"));
    assert_eq!(workbook.sheet("Words")[1], "le collège|4|4|1|lacollège (2)");
    assert_eq!(workbook.sheet("Players")[1], "=1+1|1|1|1|600|1");
}
