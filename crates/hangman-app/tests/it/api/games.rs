use serde_json::{Value, json};

use crate::support::{Home, column};

fn a_game_is_played_read_and_deleted(home: &Home) {
    let server = home.serve("");
    let created = server.send("POST", "/games/", "");
    assert_eq!(
        (created.status, created.header("location")),
        (
            201,
            format!("/games/{}", created.json.as_str().unwrap()).as_str()
        )
    );

    let game =
        server.game(&json!({"word": "Banana", "clue": "A banana is yellow", "category": "food"}));
    let state = server.guesses(&game, "a x");
    let expected = json!({
        "id": game[7..], "word": "_ A _ A _ A", "incorrect_guesses": ["X"], "remaining_attempts": 5, "status": "in progress",
        "progress": "_a_a_a", "guesses": ["A", "X"], "moves": 2, "clue": "A ___ is yellow", "category": "food", "answer": null, "picture": null,
    });
    assert_eq!(
        [state, server.get(&format!("{game}/")).is(200)],
        [expected.clone(), expected]
    );
    server.guess(&game, "A").refuses(409, "already_guessed");
    server
        .get(&format!("{game}/review"))
        .refuses(409, "game_not_over");
    assert_eq!(
        server.send("POST", &format!("{game}/hints"), "").is(201)["progress"],
        "Ba_a_a"
    );
    server
        .send("POST", &format!("{game}/hints"), "")
        .refuses(409, "no_hint");
    assert_eq!(server.guesses(&game, "BANANA")["answer"], "Banana");
    server.guess(&game, "z").refuses(409, "game_over");

    let history = server.get(&format!("{game}/history?limit=3")).is(200);
    assert_eq!(column(&history["items"], "guess"), json!(["A", "X", "B"]));
    assert_eq!(
        column(&column(&history["items"], "state"), "remaining_attempts"),
        json!([6, 5, 4])
    );
    let rest = server.get(history["next"].as_str().unwrap()).is(200);
    assert_eq!(
        (column(&rest["items"], "guess"), &rest["next"]),
        (json!(["BANANA"]), &Value::Null)
    );

    server.delete(&game).is(204);
    server.get(&game).refuses(404, "not_found");
}

fn options_choose_the_game(home: &Home) {
    let server = home.serve("");
    let start = |options: Value| server.get(&server.game(&options)).is(200);
    assert_eq!(
        start(json!({"seed": 3, "difficulty": "hard"}))["clue"],
        start(json!({"seed": 3, "difficulty": "hard"}))["clue"]
    );
    let state =
        start(json!({"language": "fr", "category": "animaux", "lives": 9, "show_clue": false}));
    assert_eq!(
        ["category", "remaining_attempts", "clue"].map(|field| state[field].clone()),
        [json!("animaux"), json!(9), Value::Null]
    );
    assert_eq!(
        server.guesses(
            &server.game(&json!({"word": "mère", "strict_accents": true})),
            "e"
        )["progress"],
        "___e"
    );
    let categories = server.get("/categories?language=de").is(200);
    assert_eq!(
        categories["items"][0],
        json!({"name": "essen", "words": 45})
    );
    server
        .get("/categories?language=sv")
        .refuses(400, "invalid_request");
}

fn an_evil_game_survives_a_restart_and_is_reviewed(home: &Home) {
    home.write("list", "bat\ncat\nhat\n");
    let server = home.serve("--words list");
    let game = server.game(&json!({"evil": true}));
    server.guesses(&game, "a b");
    drop(server);
    let server = home.serve("--words list");
    assert_eq!(server.guesses(&game, "c hat")["status"], "won");
    let review = server.get(&format!("{game}/review")).is(200);
    assert_eq!(column(&review["items"], "candidates"), json!([3, 3, 2, 1]));
    assert_eq!(
        (&review["items"][1]["guess"], &review["items"][1]["best"]),
        (&json!("B"), &json!("T"))
    );
}

fn the_daily_word_is_the_terminals_and_counts_once(home: &Home) {
    let server = home.serve("");
    let (ada, today) = (
        server.register(&json!({"name": "Ada"})),
        jiff::Timestamp::now().strftime("%F").to_string(),
    );
    let streak = || ada.get("/users/Ada/stats").is(200)["daily_streak"].clone();
    let game = ada.game(&json!({"daily": today}));
    let answer = home.answers("games").remove(0);
    assert_eq!(ada.game(&json!({"daily": today})), game);
    assert_eq!(
        ada.get(&game).is(200)["clue"],
        home.json(&format!("daily --date {today}"), "")[0]["clue"]
    );
    ada.guesses(&game, &answer);
    assert_eq!(
        ada.get(&format!("{game}/share")).is(200)["text"],
        format!("Hangman {today}: won with 6 lives left\n🟩\nWith the clue")
    );
    assert_eq!(streak(), 1);

    ada.delete(&game).is(204);
    ada.guesses(&ada.game(&json!({"daily": today})), "aa bb cc dd ee ff");
    assert_eq!(streak(), 1);
    ada.post("/games", &json!({"daily": "2999-01-01"}))
        .refuses(400, "invalid_request");
    ada.post("/games", &json!({"daily": today, "lives": 6}))
        .refuses(400, "invalid_request");
}

fn a_bad_guess_is_refused_and_changes_nothing(home: &Home) {
    let server = home.serve("");
    let guesses = server.game(&json!({"word": "cat"})) + "/guesses";
    for body in [
        "{",
        "[]",
        "7",
        "null",
        "{\"letter\": 7}",
        "{}",
        "{\"letter\":\"a\",\"word\":\"ab\"}",
        "{\"leter\":\"a\"}",
        "{\"letter\":\"\\ud800\"}",
    ] {
        server
            .send("POST", &guesses, body)
            .refuses(400, "invalid_request");
    }
    for guess in [
        json!({"letter": ""}),
        json!({"letter": "ab"}),
        json!({"letter": "7"}),
        json!({"word": "a\0b"}),
        json!({"word": "a".repeat(121)}),
    ] {
        server.post(&guesses, &guess).refuses(400, "invalid_guess");
    }
    server
        .send("POST", &guesses, b"\xff\xfe")
        .refuses(400, "invalid_request");
    for size in [17 << 10, 4 << 20] {
        let reply = server.send("POST", &guesses, vec![b' '; size]);
        reply.refuses(413, "too_large");
        assert_eq!(reply.header("connection"), "close");
    }
    assert_eq!(
        server.get(guesses.trim_end_matches("/guesses")).is(200)["guesses"],
        json!([])
    );
}

#[test]
fn a_misspelt_or_mistyped_option_is_named() {
    let home = Home::new();
    let server = home.serve("");
    for (body, named) in [
        (json!({"livs": 3}), ["`livs`", "`word`", "`lives`"]),
        (
            json!({"no_clue": true}),
            ["`no_clue`", "`show_clue`", "`in_order`"],
        ),
        (json!({"in_order": "yes"}), ["in_order: ", "yes", "boolean"]),
        (json!({"seed": "one"}), ["seed: ", "one", "u64"]),
    ] {
        let reply = server.post("/games", &body);
        reply.refuses(400, "invalid_request");
        crate::support::assert_has(&reply.text, &named);
    }
    server
        .post("/games", &json!({"in_order": null, "lives": null}))
        .is(201);
}

fn bad_options_are_refused(home: &Home) {
    let server = home.serve("");
    for options in [
        json!({"lives": 0}),
        json!({"lives": 300}),
        json!({"lives": "6"}),
        json!({"word": "1"}),
        json!({"category": "\0"}),
        json!({"seed": -1}),
        json!({"language": "?"}),
        json!({"clue": "alone"}),
        json!({"word": "a", "evil": true}),
        json!({"difficulty": "evil"}),
        json!({"daily": "today"}),
    ] {
        server
            .post("/games", &options)
            .refuses(400, "invalid_request");
    }
}

fn a_bad_path_query_or_method_is_refused(home: &Home) {
    let server = home.serve("");
    for path in [
        "/games/7",
        "/games/%00",
        "/games/%ff",
        "/games/00000000-0000-0000-0000-000000000000",
        "/users/%00",
        "/rooms/%00",
        "/nope",
    ] {
        server.get(path).refuses(404, "not_found");
    }
    for path in [
        "/scores?limit=0",
        "/scores?limit=501",
        "/rankings?limit=x",
        "/scores?offset=-1",
    ] {
        server.get(path).refuses(400, "invalid_request");
    }
    server
        .send("PUT", "/games", "")
        .refuses(405, "method_not_allowed");
}

fn nothing_shows_an_unfinished_answer_or_a_terminals_game(home: &Home) {
    let server = home
        .write(
            "list",
            "word,clue,category\nwalrus,A walrus has tusks,Walrus",
        )
        .serve("--words list");
    let ada = server.register(&json!({"name": "Ada"}));
    let game = ada.game(&json!({}));
    let mut said = ada.guess(&game, "a").text + &ada.guess(&game, "a").text;
    let id = &game[7..];
    for path in [
        &game,
        &format!("{game}/history"),
        &format!("{game}/review"),
        &format!("{game}/share"),
        "/users/Ada/games",
        "/metrics",
    ] {
        said += &ada.get(path).text;
    }
    said += &ada
        .get(&format!("/_ah/api/hangman/v1/game/history/{id}"))
        .text;
    assert!(
        said.contains("has tusks") && !said.to_lowercase().contains("walrus"),
        "{said}"
    );

    let id = home.json("play --name Ada", "")[0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    ada.get(&format!("/games/{id}")).refuses(404, "not_found");
    assert_eq!(ada.get(&format!("/play/{id}")).status, 404);
    assert_eq!(
        ada.get("/users/Ada/games").is(200)["items"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

fn pruning_takes_only_what_is_old_and_anonymous(home: &Home) {
    let server = home.serve("");
    let ada = server.register(&json!({"name": "Ada"}));
    let (old, owned) = (server.game(&json!({})), ada.game(&json!({})));
    home.play("play", "");
    super::rooms::open(&server, &json!({"mode": "race", "list": "owl"}));
    home.pass_days(31);
    let (new, (room, host)) = (
        server.game(&json!({})),
        super::rooms::open(&server, &json!({"mode": "race", "list": "owl"})),
    );
    assert_eq!(
        home.play("prune --older-than 30d --dry-run", ""),
        "Would delete 1 anonymous game, 1 room and 0 uploaded lists.\n"
    );
    server.get(&old).is(200);
    home.play("prune --older-than 30d", "");
    assert_eq!(
        [
            server.get(&old),
            server.get(&new),
            ada.get(&owned),
            host.get(&room)
        ]
        .map(|reply| reply.status),
        [404, 200, 200, 200]
    );
    assert_eq!(
        [
            home.count("games"),
            home.count("rooms"),
            home.count("room_words")
        ],
        [3, 1, 1]
    );
    home.fails("prune", 2, &["--older-than"]);
}

on_both_databases!(
    a_game_is_played_read_and_deleted,
    options_choose_the_game,
    an_evil_game_survives_a_restart_and_is_reviewed,
    the_daily_word_is_the_terminals_and_counts_once,
    a_bad_guess_is_refused_and_changes_nothing,
    bad_options_are_refused,
    a_bad_path_query_or_method_is_refused,
    nothing_shows_an_unfinished_answer_or_a_terminals_game,
    pruning_takes_only_what_is_old_and_anonymous,
);
