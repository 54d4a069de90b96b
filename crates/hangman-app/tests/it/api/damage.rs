//! A damaged row names its table and column, and fails only what needs it.

use serde_json::json;

use super::rooms::{join, next, open};
use crate::support::{Home, assert_has, column};

fn a_damaged_game_fails_alone(home: &Home) {
    let server = home.serve("");
    let ada = server.register(&json!({"name": "Ada"}));
    let sound = ada.game(&json!({"word": "otter"}));
    let damaged = ada.game(&json!({"word": "walrus"}));
    home.sql("UPDATE games SET state = 'rubbish' WHERE state LIKE '%walrus%'");

    let reply = ada.get(&damaged);
    reply.refuses(500, "internal");
    assert_has(&reply.text, &["games.state"]);
    assert_has(&server.log(), &["games.state"]);
    assert!(!server.log().contains("the database failed"));

    let listed = ada.get("/users/Ada/games").is(200);
    assert_eq!(column(&listed["items"], "progress"), json!(["_____"]));
    ada.guesses(&sound, "t");
    let browser = server.with_header("cookie", &format!("player={}", ada.token()));
    assert_eq!(browser.get("/").status, 200);
    assert_eq!(browser.send("POST", "/play", "").status, 303);
}

fn a_damaged_board_fails_only_its_player(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(&server, &json!({"mode": "race", "list": "owl\nfox"}));
    let ada = join(&server, &room, "Ada");
    let bo = join(&server, &room, "Bo");
    next(&host, &room).is(200);
    ada.guesses(&room, "o");
    home.sql("UPDATE plays SET state = 'rubbish'");

    assert_has(&ada.get(&room).text, &["plays.state"]);
    ada.guess(&room, "w").refuses(500, "internal");
    assert_eq!(bo.guesses(&room, "owl")["status"], "won");
    next(&host, &room).is(200);
    assert_eq!(ada.guesses(&room, "fox")["status"], "won");
}

on_both_databases!(
    a_damaged_game_fails_alone,
    a_damaged_board_fails_only_its_player
);
