use serde_json::{Value, json};

use crate::support::{Client, Home, Reply, Server, assert_has, column};

fn call(client: &Client, request: &str) -> Reply {
    let mut parts = request.splitn(3, ' ');
    client.send(
        parts.next().unwrap(),
        &format!("/_ah/api/hangman/v1/{}", parts.next().unwrap()),
        parts.next().unwrap_or_default(),
    )
}

#[track_caller]
fn fails(client: &Client, request: &str, status: u16, reason: &str) -> String {
    let reply = call(client, request);
    let message = &reply.json["error"]["message"];
    let expected = json!({"error": {"code": status, "message": message, "errors": [{"domain": "global", "reason": reason, "message": message}]}});
    assert_eq!((reply.status, &reply.json), (status, &expected));
    message.as_str().unwrap().to_owned()
}

fn new_game(client: &Client, name: &str) -> String {
    call(client, &format!("POST game?user_name={name}")).is(200)["urlsafe_key"]
        .as_str()
        .unwrap()
        .to_owned()
}

fn a_user_is_made_once_and_has_no_game_yet(home: &Home) {
    let server = home.serve("");
    assert_has(
        &call(
            &server,
            r#"POST user?user_name=loser {"user_name": "Ada", "email_address": "a@example.org"}"#,
        )
        .text,
        &["message", "Ada"],
    );
    fails(&server, "POST user?user_name=ADA", 409, "conflict");
    assert_eq!(call(&server, "GET game/Ada").is(200), json!({}));
}

/// A server whose only word is "coca cola", and the key of Ada's game.
fn adas_game(home: &Home) -> (Server, String) {
    let server = home.write("list", "coca cola").serve("--words list");
    call(&server, "POST user?user_name=Ada").is(200);
    let key = new_game(&server, "Ada");
    (server, key)
}

fn a_game_in_the_old_form(home: &Home) {
    let (server, key) = adas_game(home);
    assert_eq!(
        call(&server, &format!("GET games/history/{key}")).is(200),
        json!({})
    );
    let forms = ["c", "X", "pepsi"]
        .map(|guess| call(&server, &format!("PUT game/{key}?guess={guess}")).is(200));
    let expected = json!({
        "urlsafe_key": key, "attempts_remaining": "5", "a_key": key, "b_status": "Keep guessing, you have 5 guesses left.",
        "c_spaces": "c_ c_   c_ _ _ ", "d_guesses": "Guessed: x ",
    });
    assert_eq!(forms[2], expected);
    for spelling in ["game", "games"] {
        assert_eq!(
            call(&server, &format!("GET {spelling}/Ada")).is(200),
            json!({"games": [expected]})
        );
        assert_eq!(
            column(
                &call(&server, &format!("GET {spelling}/history/{key}")).is(200)["history"],
                "guess"
            ),
            json!(["c", "X", "pepsi"])
        );
        assert!(
            call(
                &server,
                &format!("DELETE {spelling}/delete/{}", new_game(&server, "Ada"))
            )
            .is(200)["message"]
                .is_string()
        );
    }
}

fn a_repeated_guess_and_a_finished_game_are_refused(home: &Home) {
    let (server, key) = adas_game(home);
    call(&server, &format!("PUT game/{key}?guess=c")).is(200);
    fails(
        &server,
        &format!("PUT game/{key}?guess=c"),
        400,
        "badRequest",
    );
    assert_eq!(
        call(
            &server,
            &format!(r#"PUT game/{key} {{"guess": "Coca Cola"}}"#)
        )
        .is(200)["b_status"],
        "Game over, you win!"
    );
    fails(
        &server,
        &format!("PUT game/{key}?guess=z"),
        400,
        "badRequest",
    );
    fails(
        &server,
        &format!("DELETE game/delete/{key}"),
        403,
        "forbidden",
    );
    assert_eq!(
        server.get(&format!("/games/{key}")).is(200)["status"],
        "won"
    );
}

fn scores_rankings_and_errors(home: &Home) {
    let server = home.write("list", "otter").serve("--words list");
    assert_eq!(call(&server, "GET rankings").is(200), json!({}));
    for (name, guesses) in [("Ada", "x otter"), ("Bo", "a b c d f g")] {
        call(&server, &format!("POST user?user_name={name}")).is(200);
        server.guesses(&format!("/games/{}", new_game(&server, name)), guesses);
    }
    let both =
        json!({"items": [{"user_name": "Ada", "score": "1"}, {"user_name": "Bo", "score": "-1"}]});
    assert_eq!(
        [
            "GET rankings",
            "GET scores",
            "GET scores?number_of_results=0"
        ]
        .map(|request| call(&server, request).json),
        [(); 3].map(|()| both.clone())
    );
    assert_eq!(
        call(&server, "GET scores?number_of_results=1").json["items"],
        json!([both["items"][0]])
    );
    assert_eq!(
        call(&server, "GET scores/Ada").json,
        json!({"items": [{"user_name": "Ada", "score": "5"}]})
    );
    for request in [
        "GET scores?number_of_results=-1",
        "POST user",
        "POST user {",
        "PUT game/7?guess=a",
    ] {
        fails(&server, request, 400, "badRequest");
    }
    let unknown = format!("PUT game/{}?guess=a", uuid::Uuid::nil());
    for request in [
        "POST game?user_name=Cy",
        "GET game/Cy",
        "GET game/%ff",
        "GET scores/Cy",
        "GET game/history/7",
        "GET nope",
        &unknown,
    ] {
        fails(&server, request, 404, "notFound");
    }
    assert_eq!(server.get("/_ah/api/explorer").header("location"), "/docs");
}

fn token_holders_need_their_token_and_open_accounts_can_be_off(home: &Home) {
    let server = home.serve("");
    let ada = server.register(&json!({"name": "Ada"}));
    let key = new_game(&ada, "Ada");
    for request in [
        "POST game?user_name=Ada",
        "GET game/Ada",
        &format!("PUT game/{key}?guess=a"),
        &format!("GET game/history/{key}"),
    ] {
        fails(&server, request, 401, "unauthorized");
    }
    assert_eq!(
        call(&server, "GET scores/Ada").is(200),
        Value::Object(serde_json::Map::new())
    );
    let elsewhere = server.with_header("origin", "https://example.org");
    assert_eq!(
        call(&elsewhere, "GET rankings").header("access-control-allow-origin"),
        ""
    );
    fails(&elsewhere, "POST user?user_name=Bo", 403, "forbidden");

    call(&server, "POST user?user_name=Bo").is(200);
    let open = new_game(&server, "Bo");
    for options in [
        "--open-accounts off",
        "--public-url https://hangman.example.org",
    ] {
        let server = home.serve(options);
        for request in [
            "POST user?user_name=Cy",
            "POST game?user_name=Bo",
            &format!("PUT game/{open}?guess=a"),
        ] {
            assert_has(
                &fails(&server, request, 403, "forbidden"),
                &["--open-accounts"],
            );
        }
        server
            .guess(&format!("/games/{open}"), "a")
            .refuses(403, "forbidden");
        new_game(&ada.at(&server), "Ada");
    }
}

#[test]
fn a_gzipped_body_is_read_within_the_limit() {
    use std::io::Write;
    let home = Home::new();
    let server = home.serve("");
    let send = |body: &str| {
        let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        packed.write_all(body.as_bytes()).unwrap();
        server
            .with_header("content-encoding", "gzip")
            .send("POST", "/_ah/api/hangman/v1/user", packed.finish().unwrap())
            .status
    };
    assert_eq!(send(r#"{"user_name": "Ada"}"#), 200);
    assert_eq!(
        send(&format!(
            r#"{{"user_name": "Bo"{}}}"#,
            " ".repeat(1_000_000)
        )),
        413
    );
}

#[test]
#[ignore = "needs Python with google-api-python-client"]
fn googles_client_plays_from_the_discovery_document() {
    let home = Home::new();
    let server = home.write("list", "abc").serve("--words list");
    let script = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/clients/google_client.py"
    );
    let played = std::process::Command::new("python3")
        .args([script, &server.url])
        .output()
        .unwrap();
    assert!(
        played.status.success(),
        "{}",
        String::from_utf8_lossy(&played.stderr)
    );
}

on_both_databases!(
    a_user_is_made_once_and_has_no_game_yet,
    a_game_in_the_old_form,
    a_repeated_guess_and_a_finished_game_are_refused,
    scores_rankings_and_errors,
    token_holders_need_their_token_and_open_accounts_can_be_off
);
