use serde_json::{Value, json};

use crate::support::{Client, Home, Reply, assert_has, column, in_parallel};

/// The room's path, and its host.
pub fn open(server: &Client, options: &Value) -> (String, Client) {
    hosting(server, &server.post("/rooms", options).is(201))
}

fn hosting(server: &Client, opened: &Value) -> (String, Client) {
    (
        format!("/rooms/{}", opened["code"].as_str().unwrap()),
        server.with_token(opened["host_token"].as_str().unwrap()),
    )
}

pub fn join(server: &Client, room: &str, name: &str) -> Client {
    server.with_token(
        server
            .post(&format!("{room}/players"), &json!({"name": name}))
            .is(201)["token"]
            .as_str()
            .unwrap(),
    )
}

pub fn next(member: &Client, room: &str) -> Reply {
    member.send("POST", &format!("{room}/next"), "")
}

fn a_race_scores_lives_and_speed_and_keeps_its_secret(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(
        &server,
        &json!({"mode": "race", "list": "otter - swims\nbadger - digs", "lives": 2}),
    );
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| join(&server, &room, name));
    let before = ada.get(&room).is(200);
    assert_eq!(
        ["round", "rounds", "game"].map(|field| before[field].clone()),
        [json!(0), json!(2), Value::Null]
    );
    ada.guess(&room, "o").refuses(409, "not_started");
    next(&host, &room).is(200);

    assert_eq!(ada.guesses(&room, "x otter")["answer"], Value::Null);
    let lost = bo.guesses(&room, "q z");
    assert_eq!(
        (&lost["status"], &lost["answer"]),
        (&json!("lost"), &Value::Null)
    );
    let seen = bo.get(&room).text + &cy.get(&room).text + &host.get(&room).text;
    assert!(
        !["otter", "badger", "digs", "\"X\""]
            .iter()
            .any(|secret| seen.contains(secret)),
        "{seen}"
    );
    server
        .get(&format!("/games/{}", lost["id"].as_str().unwrap()))
        .refuses(404, "not_found");
    assert_eq!(cy.guesses(&room, "otter")["answer"], "otter");
    assert_eq!(bo.get(&room).is(200)["game"]["answer"], "otter");
    assert_eq!(
        bo.get(&room).is(200)["players"],
        json!([{"name": "Ada", "points": 150}, {"name": "Bo", "points": 0}, {"name": "Cy", "points": 245}])
    );

    let statuses = in_parallel(5, |_| {
        host.post(&format!("{room}/next"), &json!({"round": 1}))
            .status
    });
    assert_eq!(statuses.iter().filter(|&&status| status == 200).count(), 1);
    ada.post(
        &format!("{room}/guesses"),
        &json!({"letter": "b", "round": 1}),
    )
    .refuses(409, "stale_round");
    assert_eq!(
        join(&server, &room, "Di").get(&room).is(200)["game"]["clue"],
        "digs"
    );
    next(&host, &room).refuses(409, "no_more_words");
}

fn each_early_solver_gets_a_bonus_of_their_own(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(&server, &json!({"mode": "race", "list": "otter\nfox"}));
    let players: Vec<Client> = (0..13)
        .map(|number| join(&server, &room, &format!("Pupil {number}")))
        .collect();
    next(&host, &room).is(200);
    in_parallel(12, |index| players[index].guesses(&room, "otter"));
    let mut points: Vec<u64> =
        serde_json::from_value(column(&host.get(&room).json["players"], "points")).unwrap();
    points.sort_unstable();
    assert_eq!(
        points,
        [
            0, 600, 600, 605, 610, 615, 620, 625, 630, 635, 640, 645, 650
        ]
    );

    // A deadline can be moved, so it tells nobody the answer.
    assert_eq!(
        host.send("PATCH", &room, r#"{"deadline": "2020-01-01T00:00:00Z"}"#)
            .is(200)["answer"],
        Value::Null
    );
    assert_eq!(players[0].get(&room).json["game"]["answer"], Value::Null);
    host.send("PATCH", &room, r#"{"deadline": null}"#).is(200);
    join(&server, &room, "Late");
    next(&host, &room).is(200);
    assert_eq!(
        host.get(&format!("{room}/report")).is(200)["words"][0]["played"],
        13
    );
}

fn together_takes_turns_that_the_host_can_fill_or_skip(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(
        &server,
        &json!({"mode": "together", "list": "otter\nbadger"}),
    );
    next(&host, &room).is(200);
    assert_eq!(host.guesses(&room, "t")["progress"], "_tt__");
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| join(&server, &room, name));
    let turn = || cy.get(&room).is(200)["turn"].clone();
    bo.guess(&room, "o").refuses(409, "not_your_turn");
    ada.guess(&room, "t").refuses(409, "already_guessed");
    assert_eq!(
        in_parallel(3, |index| ada.guess(&room, ["x", "y", "z"][index]).status)
            .iter()
            .filter(|&&status| status == 201)
            .count(),
        1
    );
    assert_eq!(turn(), "Bo");
    assert_eq!(
        host.send("POST", &format!("{room}/skip"), "").is(200)["turn"],
        "Cy"
    );
    cy.guesses(&room, "o");
    host.delete(&format!("{room}/players/ada")).is(204);
    assert_eq!(turn(), "Bo");
    assert_eq!(bo.guesses(&room, "otter")["answer"], "otter");
    assert_eq!(
        column(&host.get(&room).is(200)["players"], "points"),
        json!([100, 100])
    );
}

fn homework_goes_at_each_players_pace_until_the_deadline(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(
        &server,
        &json!({"mode": "homework", "list": "otter\nbadger", "deadline": "2999-01-01T00:00:00Z"}),
    );
    let [ada, bo] = ["Ada", "Bo"].map(|name| join(&server, &room, name));
    next(&host, &room).refuses(403, "forbidden");
    next(&ada, &room).is(200);
    next(&ada, &room).refuses(409, "game_not_over");
    assert_eq!(ada.guesses(&room, "otter")["answer"], "otter");
    assert_eq!(
        [
            next(&ada, &room).is(200)["round"].clone(),
            next(&bo, &room).is(200)["round"].clone()
        ],
        [2, 1]
    );

    host.send(
        "PATCH",
        &room,
        r#"{"deadline": "2020-01-01T00:00:00+01:00"}"#,
    )
    .is(200);
    bo.guess(&room, "o").refuses(409, "room_closed");
    assert!(!bo.get(&room).text.contains("otter"));
    server
        .post(&format!("{room}/players"), &json!({"name": "Cy"}))
        .refuses(409, "room_closed");
    host.send("PATCH", &room, r#"{"deadline": null}"#).is(200);
    bo.guesses(&room, "o");
}

fn the_report_puts_the_hardest_words_first(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(
        &server,
        &json!({"mode": "race", "list": "owl\nfox\nhen\nyak\nelk"}),
    );
    let [ada, cmd] = ["Ada", "=cmd"].map(|name| join(&server, &room, name));
    for (first, second) in [("owl", "owl"), ("z fox", "z a fox"), ("hen", "z")] {
        next(&host, &room).is(200);
        ada.guesses(&room, first);
        cmd.guesses(&room, second);
    }
    next(&host, &room).is(200);
    join(&server, &room, "Late").guesses(&room, "y");
    let report = host.get(&format!("{room}/report")).is(200);
    assert_eq!(
        column(&report["words"], "word"),
        json!(["hen", "fox", "owl"])
    );
    assert_eq!(
        report["words"][1],
        json!({"word": "fox", "played": 2, "solved": 2, "mean_misses": 1.5, "wrong_letters": ["Z", "A"],
               "spelt": 0, "wrong_words": []})
    );
    assert_eq!(column(&report["players"], "solved"), json!([3, 2, 0]));
    let csv = host.get(&format!("{room}/report?format=csv"));
    assert_has(
        &csv.text,
        &[
            "\u{feff}player,word,result",
            "Ada,fox,solved,1,Z,Z FOX,no,1850\r\n",
            "\n'=cmd,hen,unfinished,1,Z,Z,no,1090\r\n",
        ],
    );

    let copy = |body: Value| {
        let (copy, host) = hosting(
            &server,
            &host.post(&format!("{room}/copies"), &body).is(201),
        );
        host.get(&copy).is(200)["rounds"].clone()
    };
    assert_eq!(
        [copy(json!({})), copy(json!({"missed_only": true}))],
        [5, 1]
    );
    host.send("POST", &format!("{room}/end"), "").is(200);
    assert_eq!(
        host.get(&format!("{room}/report")).is(200)["words"][0]["word"],
        "yak"
    );
}

fn only_the_host_manages_the_room(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(
        &server,
        &json!({"mode": "race", "category": "animals", "shuffle": true}),
    );
    let (_, stranger) = open(&server, &json!({"mode": "race", "list": "owl"}));
    let ada = join(&server, &room.to_lowercase(), "Ada");
    for (caller, status, code) in [
        (&*server, 401, "unauthorized"),
        (&stranger, 401, "unauthorized"),
        (&ada, 403, "forbidden"),
    ] {
        for (method, path) in [
            ("POST", "/next"),
            ("POST", "/skip"),
            ("POST", "/end"),
            ("POST", "/copies"),
            ("POST", "/players/Ada/token"),
            ("GET", "/report"),
            ("PATCH", ""),
            ("DELETE", "/players/Ada"),
            ("DELETE", ""),
        ] {
            caller
                .send(method, &format!("{room}{path}"), "")
                .refuses(status, code);
        }
    }
    host.guess(&room, "a").refuses(403, "forbidden");
}

fn a_room_takes_no_twin_no_rude_name_and_nobody_once_it_is_locked(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(&server, &json!({"mode": "race", "list": "owl"}));
    let try_joining = |name: &str| server.post(&format!("{room}/players"), &json!({"name": name}));
    try_joining("Ada").is(201);
    try_joining("ADA").refuses(409, "name_taken");
    try_joining("sh1thead").refuses(400, "invalid_request");
    host.send("PATCH", &room, r#"{"locked": true}"#).is(200);
    try_joining("Bo").refuses(403, "forbidden");
}

fn a_seats_second_token_plays_the_same_board(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(&server, &json!({"mode": "race", "list": "otter"}));
    let ada = join(&server, &room, "Ada");
    let twin = server.with_token(
        host.send("POST", &format!("{room}/players/Ada/token"), "")
            .is(201)["token"]
            .as_str()
            .unwrap(),
    );
    next(&host, &room).is(200);
    assert_eq!(twin.guesses(&room, "e"), ada.get(&room).is(200)["game"]);
}

fn a_deleted_room_leaves_no_row_of_its_own(home: &Home) {
    let server = home.serve("");
    let [(room, host), _other] =
        [(); 2].map(|()| open(&server, &json!({"mode": "race", "list": "otter"})));
    let ada = join(&server, &room, "Ada");
    next(&host, &room).is(200);
    ada.guesses(&room, "e");
    host.delete(&room).is(204);
    ada.get(&room).refuses(404, "not_found");
    assert_eq!(
        ["seats", "plays", "room_words", "room_tokens"].map(|table| home.count(table)),
        [0, 0, 1, 1]
    );
}

fn lists_and_rooms_have_limits(home: &Home) {
    let server = home.serve("");
    let words: Vec<String> = ('a'..='z')
        .flat_map(|first| ('a'..='z').map(move |second| format!("x{first}{second}\n")))
        .collect();
    let make = |list: String| server.post("/rooms", &json!({"mode": "race", "list": list}));
    make(words[..501].concat()).refuses(413, "too_large");
    make(" ".repeat(1 << 20)).refuses(413, "too_large");
    make("123".into()).refuses(400, "invalid_request");
    let opened = make(words[..500].concat() + "XAA\n").is(201);
    assert_eq!(
        (&opened["warnings"][0]["line"], &opened["join_url"]),
        (
            &json!(501),
            &json!(format!(
                "{}/r/{}",
                server.url,
                opened["code"].as_str().unwrap()
            ))
        )
    );

    let (room, _) = hosting(&server, &opened);
    home.sql(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 495)
              INSERT INTO seats (room_id, name, name_key, round) SELECT id, 'p' || i, 'p' || i, 0 FROM n, rooms",
    );
    let mut statuses = in_parallel(10, |index| {
        server
            .post(
                &format!("{room}/players"),
                &json!({"name": format!("Pupil {index}")}),
            )
            .status
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [[201; 5], [409; 5]].concat());
}

fn events_follow_the_room_and_a_restart_keeps_the_seat(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(&server, &json!({"mode": "race", "list": "otter"}));
    let ada = join(&server, &room, "Ada");
    let (mut events, mut projector) = (ada.events(&room), host.events(&room));
    assert_eq!(events.next().unwrap(), ada.get(&room).is(200));
    next(&host, &room).is(200);
    assert_eq!(events.next().unwrap()["round"], 1);
    let state = ada.guesses(&room, "t");
    assert_eq!(events.next().unwrap()["game"], state);
    assert!(projector.any(|view| view["players"][0]["progress"]["shown"] == 2));
    let _three_more = [(); 3].map(|()| ada.events(&room));
    ada.get(&format!("{room}/events"))
        .refuses(429, "rate_limited");

    drop(server);
    let server = home.serve("");
    let mut events = ada.at(&server).events(&room);
    assert_eq!(events.next().unwrap()["game"], state);
    host.at(&server)
        .delete(&format!("{room}/players/Ada"))
        .is(204);
    assert_eq!(events.next(), None);
}

fn a_watched_room_never_shows_the_last_words_board(home: &Home) {
    let server = home.serve("");
    for mode in ["race", "homework"] {
        let (room, host) = open(&server, &json!({"mode": mode, "list": "ox\nbadger"}));
        let ada = join(&server, &room, "Ada");
        let leader = if mode == "race" { &host } else { &ada };
        let mut events = ada.events(&room);
        next(leader, &room).is(200);
        ada.guesses(&room, "o x");
        assert!(events.any(|view| view["game"]["status"] == "won"));
        assert_eq!(next(leader, &room).is(200)["game"]["progress"], "______");
        ada.guesses(&room, "b a");
        assert_eq!(ada.get(&room).is(200)["game"]["progress"], "ba____");
        assert!(events.any(|view| view["game"]["progress"] == "ba____"));
    }
}

on_both_databases!(
    a_watched_room_never_shows_the_last_words_board,
    a_race_scores_lives_and_speed_and_keeps_its_secret,
    each_early_solver_gets_a_bonus_of_their_own,
    together_takes_turns_that_the_host_can_fill_or_skip,
    homework_goes_at_each_players_pace_until_the_deadline,
    the_report_puts_the_hardest_words_first,
    only_the_host_manages_the_room,
    a_room_takes_no_twin_no_rude_name_and_nobody_once_it_is_locked,
    a_seats_second_token_plays_the_same_board,
    a_deleted_room_leaves_no_row_of_its_own,
    lists_and_rooms_have_limits,
    events_follow_the_room_and_a_restart_keeps_the_seat,
);
