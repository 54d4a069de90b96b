use serde_json::json;

use crate::support::{Home, column};

const LOSE: &str = "a b c d f g";

fn names_are_checked_and_compared_after_folding(home: &Home) {
    let server = home.serve("");
    assert_eq!(
        server.post("/users", &json!({"name": " Straße "})).is(201)["name"],
        "Straße"
    );
    for taken in ["STRASSE", "ｓｔｒａｓｓｅ"] {
        server
            .post("/users", &json!({"name": taken}))
            .refuses(409, "name_taken");
    }
    for bad in [
        "",
        " ",
        "..",
        "a/b",
        "a\nb",
        "a\u{202e}b",
        "a\u{200b}",
        "\u{3164}",
        &"x".repeat(33),
    ] {
        server
            .post("/users", &json!({"name": bad}))
            .refuses(400, "invalid_request");
    }
    for bad in ["nobody", "a@b.org\r\nBcc: c@d.org", "A <a@b.org>"] {
        server
            .post("/users", &json!({"name": "Bo", "email": bad}))
            .refuses(400, "invalid_request");
    }
    server.register(&json!({"name": "'; DROP TABLE games--"}));
    assert_eq!(
        server.get("/users/strasse").is(200),
        json!({"name": "Straße", "wins": 0, "losses": 0})
    );
}

fn a_players_games_are_theirs_alone(home: &Home) {
    let server = home.serve("");
    let [ada, bo] = ["Ada", "Bo"]
        .map(|name| server.register(&json!({"name": name, "email": "secret@example.org"})));
    let game = ada.game(&json!({}));
    for (caller, status, code) in [
        (&*server, 401, "unauthorized"),
        (&server.with_token("made-up"), 401, "unauthorized"),
        (&bo, 403, "forbidden"),
    ] {
        for path in [
            &game,
            &format!("{game}/history"),
            &format!("{game}/review"),
            "/users/Ada/games",
            "/users/Ada/stats",
        ] {
            caller.get(path).refuses(status, code);
        }
        for path in [&format!("{game}/hints"), "/users/Ada/token"] {
            caller.send("POST", path, "").refuses(status, code);
        }
        caller.guess(&game, "e").refuses(status, code);
        caller.delete(&game).refuses(status, code);
        caller.delete("/users/Ada").refuses(status, code);
        caller
            .send("PATCH", "/users/Ada", "{}")
            .refuses(status, code);
    }
    server
        .with_token("made-up")
        .post("/games", &json!({}))
        .refuses(401, "unauthorized");
    assert_eq!(
        column(&ada.get("/users/ada/games").is(200)["items"], "id"),
        json!([game[7..]])
    );
    assert!(
        !(ada.get("/users/Ada").text + &ada.send("PATCH", "/users/Ada", "{}").text)
            .contains("secret")
    );

    let token = ada.send("POST", "/users/Ada/token", "").is(201)["token"]
        .as_str()
        .unwrap()
        .to_owned();
    ada.get(&game).refuses(401, "unauthorized");
    server.with_token(&token).get(&game).is(200);
}

fn rank_is_wins_less_losses_then_wins_then_name(home: &Home) {
    let server = home.write("list", "otter").serve("--words list");
    for (name, games) in [
        ("zed", &["otter"][..]),
        ("Émile", &["x otter"]),
        ("Bo", &["otter", "x y otter", LOSE]),
        ("al", &["otter"]),
        ("Cy", &[LOSE]),
        ("Di", &["t"]),
    ] {
        let player = server.register(&json!({"name": name}));
        for guesses in games {
            player.guesses(&player.game(&json!({})), guesses);
        }
    }
    let rankings = server.get("/rankings").is(200);
    assert_eq!(
        column(&rankings["items"], "name"),
        json!(["Bo", "al", "zed", "Émile", "Cy"])
    );
    assert_eq!(
        rankings["items"][0],
        json!({"name": "Bo", "score": 1, "wins": 2, "losses": 1})
    );
    let first = server.get("/scores?limit=3").is(200);
    assert_eq!(column(&first["items"], "name"), json!(["zed", "Bo", "al"]));
    assert_eq!(
        server.get(first["next"].as_str().unwrap()).is(200),
        json!({"items": [{"name": "Émile", "score": 5}, {"name": "Bo", "score": 4}], "next": null})
    );
    assert_eq!(
        column(&server.get("/users/Bo/scores").is(200)["items"], "score"),
        json!([6, 4])
    );
}

fn only_a_fair_game_counts_and_its_result_outlives_it(home: &Home) {
    let server = home.write("list", "otter").serve("--words list");
    let ada = server.register(&json!({"name": "Ada"}));
    for options in [
        json!({"word": "otter"}),
        json!({"seed": 1}),
        json!({"lives": 7}),
        json!({"difficulty": "easy"}),
        json!({"evil": true}),
    ] {
        ada.guesses(&ada.game(&options), "otter");
    }
    ada.guesses(
        &ada.game(&json!({"daily": "2024-01-01"})),
        "aa bb cc dd ee ff",
    );
    ada.delete(&ada.game(&json!({}))).is(204);
    assert_eq!(server.get("/rankings").is(200)["items"], json!([]));
    let game = ada.game(&json!({"difficulty": "hard", "lives": 6}));
    ada.guesses(&game, "otter");
    ada.delete(&game).is(204);
    assert_eq!(
        server.get("/users/Ada").is(200),
        json!({"name": "Ada", "wins": 1, "losses": 0})
    );
}

fn erasure_leaves_nothing(home: &Home) {
    let server = home.write("list", "otter").serve("--words list");
    let [ada, bo] =
        ["Ada", "Bo"].map(|name| server.register(&json!({"name": name, "email": "a@example.org"})));
    for player in [&ada, &bo] {
        player.guesses(&player.game(&json!({})), "otter");
        player.game(&json!({"daily": "2024-01-01"}));
    }
    ada.delete("/users/Ada").is(204);
    assert_eq!(home.play("users remove BO", ""), "Erased Bo.\n");
    home.fails("users remove Bo", 1, &["no such player"]);
    assert_eq!(
        ["players", "games", "results", "dailies"].map(|table| home.count(table)),
        [0; 4]
    );
    bo.post("/games", &json!({})).refuses(401, "unauthorized");
    server.register(&json!({"name": "Ada"}));
}

on_both_databases!(
    names_are_checked_and_compared_after_folding,
    a_players_games_are_theirs_alone,
    rank_is_wins_less_losses_then_wins_then_name,
    only_a_fair_game_counts_and_its_result_outlives_it,
    erasure_leaves_nothing,
);
