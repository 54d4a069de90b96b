//! The timer, teams, parties, and a report that credits each player with their own.

use serde_json::{Value, json};

use super::rooms::{join, next, open};
use crate::support::school::School;
use crate::support::{Client, Home, Reply, assert_has, column, in_parallel};

fn set_word(setter: &Client, room: &str, word: &str) -> Reply {
    setter.post(&format!("{room}/word"), &json!({"word": word}))
}

fn the_timer_holds_across_a_restart_and_on_two_servers(home: &Home) {
    let server = home.serve("");
    let options = json!({"mode": "race", "list": "otter\nowl", "seconds": 600});
    let (room, host) = open(&server, &options);
    let [ada, bo] = ["Ada", "Bo"].map(|name| join(&server, &room, name));
    assert_eq!(ada.get(&room).is(200)["ends_at"], Value::Null);
    let ends_at = next(&host, &room).is(200)["ends_at"].take();
    drop(server);

    let [first, second] = [home.serve(""), home.serve("")];
    home.pass_seconds(300);
    assert_eq!(bo.at(&second).get(&room).is(200)["ends_at"], ends_at);
    ada.at(&first).guesses(&room, "otter");
    bo.at(&second).guesses(&room, "o");
    home.pass_seconds(300);
    bo.at(&first).guess(&room, "t").refuses(409, "game_over");
    assert_eq!(bo.at(&second).get(&room).is(200)["answer"], "otter");
    let report = host.at(&first).get(&format!("{room}/report")).is(200);
    assert_eq!(
        [&report["words"][0]["played"], &report["words"][0]["solved"]],
        [2, 1]
    );
}

fn a_room_moves_on_by_itself_and_its_streams_say_so(home: &Home) {
    let server = home.serve("");
    let options =
        json!({"mode": "together", "list": "otter\nowl", "seconds": 600, "auto_next": true});
    let (room, host) = open(&server, &options);
    let mut events = join(&server, &room, "Ada").events(&room);
    next(&host, &room).is(200);
    home.pass_seconds(610);
    assert!(events.any(|view| view["round"] == 2));
    host.guesses(&room, "owl");
    home.pass_seconds(5);
    assert!(events.any(|view| view["closed"] == true));
}

fn whoever_joins_after_the_answer_waits_for_the_next_word(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(&server, &json!({"mode": "race", "list": "otter\nowl\nfox"}));
    let ada = join(&server, &room, "Ada");
    next(&host, &room).is(200);
    ada.guesses(&room, "otter");
    let bo = join(&server, &room, "Bo");
    bo.guess(&room, "otter").refuses(409, "game_over");
    next(&host, &room).is(200);
    assert_eq!(bo.guesses(&room, "owl")["status"], "won");

    assert_eq!(
        host.post(&format!("{room}/reveal"), &json!({})).is(200)["answer"],
        "owl"
    );
    ada.guess(&room, "o").refuses(409, "game_over");
}

fn teams_fill_evenly_and_change_only_before_the_start(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(
        &server,
        &json!({"mode": "race", "list": "owl", "teams": 2, "hints": true}),
    );
    let players = in_parallel(8, |index| join(&server, &room, &format!("P{index}")));
    let foxes = |view: &Value| {
        column(&view["players"], "team")
            .to_string()
            .matches("Foxes")
            .count()
    };
    assert_eq!(foxes(&host.get(&room).is(200)), 4);
    let move_to = |name: &str, team: &str| {
        host.patch(&format!("{room}/players/{name}"), &json!({"team": team}))
    };
    move_to("P0", "Lions").refuses(400, "invalid_request");
    for index in 0..8 {
        move_to(
            &format!("P{index}"),
            if index < 2 { "Foxes" } else { "Dolphins" },
        )
        .is(200);
    }
    next(&host, &room).is(200);
    move_to("P0", "Dolphins").refuses(409, "stale_round");

    let hinted = players[0]
        .post(&format!("{room}/hints"), &json!({}))
        .is(201);
    assert_eq!(hinted["remaining_attempts"], 5);
    players[0].guesses(&room, "owl");
    assert_eq!(
        players[7].get(&room).is(200)["teams"],
        json!([{"name": "Foxes", "points": 275}, {"name": "Dolphins", "points": 0}])
    );
}

fn a_party_is_played_in_turns_and_its_host_learns_no_word(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(&server, &json!({"mode": "party", "lives": 3}));
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| join(&server, &room, name));
    assert_eq!(next(&host, &room).is(200)["setter"], "Ada");
    set_word(&bo, &room, "otter").refuses(409, "not_your_turn");
    set_word(&ada, &room, "shit").refuses(400, "invalid_request");
    set_word(&ada, &room, "ice cream").is(201);
    ada.guess(&room, "i").refuses(409, "not_your_turn");
    bo.guesses(&room, "x i c e r a m");
    for path in ["", "/report", "/report?format=csv"] {
        let seen = host.get(&format!("{room}{path}")).text;
        assert!(!seen.contains("cream"), "{seen}");
    }
    cy.guesses(&room, "x y z");
    assert_eq!(
        column(&host.get(&room).is(200)["players"], "points"),
        json!([200, 250, 0])
    );

    assert_eq!(next(&host, &room).is(200)["setter"], "Bo");
    assert_eq!(
        host.post(&format!("{room}/skip"), &json!({})).is(200)["setter"],
        "Cy"
    );
    set_word(&cy, &room, "owl").is(201);
    ada.guesses(&room, "owl");
    bo.guesses(&room, "owl");
    assert_eq!(cy.get(&room).is(200)["closed"], true);
    let report = host.get(&format!("{room}/report")).is(200);
    assert_eq!(
        column(&report["words"], "word"),
        json!(["ice cream", "owl"])
    );
}

fn the_report_has_every_word_of_homework(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(
        &server,
        &json!({"mode": "homework", "list": "otter\nowl\nfox"}),
    );
    join(&server, &room, "x;=1+1;").do_homework(&room, &["otter"]);
    next(&join(&server, &room, "Bo"), &room).is(200);
    host.post(&format!("{room}/end"), &json!({})).is(200);
    let players = host.get(&format!("{room}/report")).is(200)["players"].take();
    assert_eq!(
        ["solved", "played", "of"].map(|field| column(&players, field)),
        [json!([1, 0]), json!([1, 0]), json!([3, 3])]
    );
    let csv = host.get(&format!("{room}/report?format=csv")).text;
    assert_has(
        &csv,
        &[
            "x;'=1+1;,otter,solved",
            "owl,not reached",
            "fox,not reached",
            "Bo,otter,not reached",
        ],
    );
}

fn together_each_pupil_has_only_her_own_guesses(home: &Home) {
    let school = School::new(home, "owl", &["Ada", "Bo", "Cy"]);
    let room = school.room(json!({"mode": "together"}));
    let pupils = [0, 1, 2].map(|index| school.pupil(index));
    for pupil in &pupils {
        pupil.get(&room).is(200);
    }
    next(&school.teacher, &room).is(200);
    pupils[0].guesses(&room, "o");
    pupils[1].guesses(&room, "x");
    school.teacher.guesses(&room, "owl");
    let report = school.teacher.get(&format!("{room}/report")).is(200);
    assert_eq!(column(&report["players"], "solved"), json!([1, 0, 0]));
    assert_has(
        &school
            .teacher
            .get(&format!("{room}/report?format=csv"))
            .text,
        &[
            "Everyone,owl,solved,1,X,O X OWL",
            "Ada,owl,solved,0,,O,no,100",
            "Bo,owl,solved by others,1,X,X,no,0",
            "Cy,owl,no guess",
        ],
    );
    assert_eq!(school.progress()[2]["rooms"][0]["solved"], 0);
}

fn a_new_host_token_ends_the_old_one_and_its_stream(home: &Home) {
    let server = home.serve("");
    let (room, host) = open(&server, &json!({"mode": "race", "list": "owl"}));
    let events = host.events(&room);
    let new = host.post(&format!("{room}/host-token"), &json!({})).is(201);
    host.get(&room).refuses(401, "unauthorized");
    server
        .with_token(new["token"].as_str().unwrap())
        .get(&room)
        .is(200);
    assert_eq!(events.count(), 1);
}

on_both_databases!(
    the_timer_holds_across_a_restart_and_on_two_servers,
    a_room_moves_on_by_itself_and_its_streams_say_so,
    whoever_joins_after_the_answer_waits_for_the_next_word,
    teams_fill_evenly_and_change_only_before_the_start,
    a_party_is_played_in_turns_and_its_host_learns_no_word,
    the_report_has_every_word_of_homework,
    together_each_pupil_has_only_her_own_guesses,
    a_new_host_token_ends_the_old_one_and_its_stream,
);

#[test]
fn settings_out_of_range_are_refused_by_name() {
    let home = Home::new();
    let server = home.serve("");
    for (field, value, cause) in [
        ("seconds", 4, "5 to 600 seconds"),
        ("seconds", 601, "5 to 600 seconds"),
        ("teams", 1, "2 to 8 teams"),
        ("laps", 0, "1 to 10 words"),
        ("lives", 0, "lives"),
    ] {
        let reply = server.post("/rooms", &json!({"mode": "party", field: value}));
        reply.refuses(400, "invalid_request");
        assert_has(&reply.text, &[cause]);
    }
}

#[test]
fn a_partys_filter_passes_plain_talk_and_can_be_turned_off() {
    let home = Home::new();
    let server = home.serve("");
    let plain = json!({"word": "class", "clue": "Has sheep in it, as her pen is"});
    for (allows_rude_words, word) in [(false, plain), (true, json!({"word": "shit"}))] {
        let (room, host) = open(
            &server,
            &json!({"mode": "party", "allow_rude_words": allows_rude_words}),
        );
        let [ada, _] = ["Ada", "Bo"].map(|name| join(&server, &room, name));
        next(&host, &room).is(200);
        ada.post(&format!("{room}/word"), &word).is(201);
    }
}
