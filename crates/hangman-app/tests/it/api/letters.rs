//! Keys and languages, through the API.

use serde_json::json;

use crate::support::{Client, Home, column};

fn keys(client: &Client, game: &str) -> String {
    let page = client.get(&format!("{game}/keys")).is(200);
    assert_eq!(page["next"], json!(null));
    serde_json::from_value::<Vec<String>>(column(&page["items"], "letter"))
        .unwrap()
        .concat()
}

fn the_keys_follow_the_list_and_outlast_it(home: &Home) {
    let server = home.write("list", "cat\nþorn").serve("--words list");
    let games: Vec<String> = (0..8)
        .map(|seed| server.game(&json!({"seed": seed})))
        .collect();
    assert!(home.count("games WHERE state LIKE '%cat%'") > 0);
    let without_the_list = home.serve("");
    for game in games {
        assert_eq!(
            keys(&without_the_list, &game),
            "abcdefghijklmnopqrstuvwxyzþ"
        );
    }
}

fn a_held_letter_is_a_hit_in_games_and_rooms(home: &Home) {
    let server = home.serve("");
    let game = server.game(&json!({"word": "사과"}));
    let state = server.guesses(&game, "ㅅ ㅏ ㄱ");
    assert_eq!(
        (&state["progress"], &state["remaining_attempts"]),
        (&json!("사_"), &json!(6))
    );
    assert_eq!(server.guesses(&game, "ㅗ")["status"], "won");

    let (room, host) = super::rooms::open(&server, &json!({"mode": "together", "list": "किताब"}));
    super::rooms::next(&host, &room).is(200);
    assert_eq!(host.guesses(&room, "क त ब")["status"], "won");
}

on_both_databases!(
    the_keys_follow_the_list_and_outlast_it,
    a_held_letter_is_a_hit_in_games_and_rooms
);

#[test]
fn a_language_is_understood_by_its_name_or_its_words() {
    let home = Home::new();
    let server = home.serve("");
    for (options, key) in [
        (json!({"language": "Spanish"}), "ñ"),
        (json!({"language": "Français"}), "œ"),
        (json!({"language": "ALLEMAND", "word": "Tür"}), "ß"),
        (json!({"word": "ışık"}), "ğ"),
        (json!({"word": "γάτα", "language": "gr"}), "ω"),
        (json!({"word": "กิน"}), "ฮ"),
    ] {
        assert!(
            keys(&server, &server.game(&options)).contains(key),
            "{options}"
        );
    }
    assert_eq!(keys(&server, &server.game(&json!({"word": "猫"}))), "");
    assert_eq!(
        server.guesses(&server.game(&json!({"word": "Fuß"})), "f u s")["status"],
        "won"
    );
    server
        .post("/games", &json!({"language": "Gibberish"}))
        .refuses(400, "invalid_request");

    let output = home.run("play --word gato --language sp", "");
    assert!(
        output.status == 0 && output.errors.contains("“sp” names no language"),
        "{output:?}"
    );
}
