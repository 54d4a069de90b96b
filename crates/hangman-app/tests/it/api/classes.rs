//! Classes: cards, seats, help, privacy and erasing.

use serde_json::json;

use crate::support::school::{School, last_segment};
use crate::support::{Home, assert_has, column, in_parallel};

const LIST: &str = "otter - swims\nowl - hoots";

fn a_card_is_a_seat_on_any_device(home: &Home) {
    let school = School::new(home, LIST, &["Ada", "Bo"]);
    let room = school.room(json!({"mode": "race"}));
    let devices = in_parallel(3, |_| {
        let device = school.pupil(0);
        device.get(&room).is(200);
        device
    });
    school
        .teacher
        .post(&format!("{room}/next"), &json!({}))
        .is(200);
    devices[0].guesses(&room, "t");
    assert_eq!(devices[1].get(&room).json["game"]["progress"], "_tt__");
    // Bo has not opened the room, so nobody waits for him.
    devices[2].guesses(&room, "otter");
    let seen = school.teacher.get(&room).is(200);
    assert_eq!(
        (column(&seen["players"], "name"), &seen["answer"]),
        (json!(["Ada"]), &json!("otter"))
    );
}

fn nobody_else_gets_into_the_room_of_a_class(home: &Home) {
    let school = School::new(home, LIST, &["Ada"]);
    let room = school.room(json!({"mode": "race"}));
    let other = school
        .teacher
        .post("/classes", &json!({"name": "5C", "pupils": ["Cy"]}))
        .is(201);
    let session = school.server.post(
        &format!("/classes/{}/sessions", other["code"].as_str().unwrap()),
        &json!({"card": other["pupils"][0]["card"]}),
    );
    let cy = school
        .server
        .with_token(session.is(201)["token"].as_str().unwrap());
    for stranger in [&school.server.client, &cy, &school.teacher] {
        stranger
            .post(&format!("{room}/players"), &json!({"name": "Ada"}))
            .refuses(403, "forbidden");
    }
    cy.get(&room).refuses(403, "forbidden");
    assert_eq!(
        school
            .pupil(0)
            .post(&format!("{room}/players"), &json!({"name": "Zed"}))
            .is(201)["name"],
        "Ada"
    );
}

fn a_pupil_sees_nothing_of_anothers_and_a_code_shows_no_name(home: &Home) {
    let school = School::new(home, LIST, &["Ada", "Bo"]);
    let room = school.room(json!({"mode": "homework"}));
    let [ada, bo] = [0, 1].map(|index| school.pupil(index));
    let mut streams =
        [&ada, &bo].map(|pupil| pupil.events(&room).skip_while(|seen| seen["round"] == 0));
    ada.do_homework(&room, &["otter"]);
    bo.do_homework(&room, &["x"]);
    for (stream, name) in streams.iter_mut().zip(["Ada", "Bo"]) {
        assert_eq!(
            column(&stream.next().unwrap()["players"], "name"),
            json!([name])
        );
    }
    for path in [
        school.class.clone(),
        format!("{}/progress", school.class),
        school.list.clone(),
        format!("{room}/report"),
        "/rooms".into(),
    ] {
        bo.get(&path).refuses(403, "forbidden");
        school.server.get(&path).refuses(401, "unauthorized");
    }
    school
        .server
        .register(&json!({"name": "Other"}))
        .get(&school.class)
        .refuses(404, "not_found");
    let game = format!(
        "/games/{}",
        ada.send("POST", &format!("{}/practice", school.list), "")
            .is(201)
            .as_str()
            .unwrap()
    );
    bo.get(&game).refuses(403, "forbidden");
    assert_eq!(school.server.get("/rankings").json["items"], json!([]));
}

fn a_new_card_ends_the_old_one_and_its_tokens(home: &Home) {
    let school = School::new(home, LIST, &["Ada"]);
    let room = school.room(json!({"mode": "homework"}));
    let ada = school.pupil(0);
    ada.do_homework(&room, &["otter"]);
    let changed = school
        .teacher
        .patch(
            &school.pupil_path(0),
            &json!({"new_card": true, "name": "Ada L"}),
        )
        .is(200);
    ada.get(&room).refuses(401, "unauthorized");
    let sessions = format!("{}/sessions", school.class);
    school
        .server
        .post(&sessions, &json!({"card": school.card(0)}))
        .refuses(401, "unauthorized");
    let typed = changed["card"].as_str().unwrap().to_lowercase();
    let session = school
        .server
        .post(
            &sessions,
            &json!({"card": format!("{}-{}", &typed[..4], &typed[4..])}),
        )
        .is(201);
    let seen = school
        .server
        .with_token(session["token"].as_str().unwrap())
        .get(&room)
        .is(200);
    assert_eq!(seen["players"], json!([{"name": "Ada L", "points": 600}]));
}

#[test]
fn wrong_cards_are_limited() {
    let home = Home::new();
    let school = School::new(&home, LIST, &["Ada"]);
    let sessions = format!("{}/sessions", school.class);
    let limited = home.serve("--rate-limit 200");
    limited
        .post(&sessions, &json!({"card": school.card(0)}))
        .is(201);
    for number in 0..20 {
        limited
            .post(&sessions, &json!({"card": "AAAAAAAA"}))
            .refuses(401, "unauthorized");
        assert_eq!(limited.get(&format!("/c/AAAAAA{number}")).status, 404);
    }
    limited
        .post(&sessions, &json!({"card": school.card(0)}))
        .refuses(429, "rate_limited");
    assert_eq!(limited.get(&format!("/c/{}", school.card(0))).status, 429);
}

fn help_is_for_one_pupil_and_unseen(home: &Home) {
    let school = School::new(home, LIST, &["Ada", "Bo"]);
    school
        .teacher
        .patch(
            &school.pupil_path(0),
            &json!({"extra_lives": 3, "first_letter": true, "free_hints": true}),
        )
        .is(200);
    let room = school.room(json!({"mode": "race"}));
    let [ada, bo] = [0, 1].map(|index| school.pupil(index));
    school
        .teacher
        .post(&format!("{room}/next"), &json!({}))
        .is(200);
    let hinted = ada.send("POST", &format!("{room}/hints"), "").is(201);
    assert_eq!(
        [&hinted["progress"], &hinted["remaining_attempts"]],
        [&json!("ott__"), &json!(9)]
    );
    bo.send("POST", &format!("{room}/hints"), "")
        .refuses(409, "no_hint");
    assert_eq!(
        school.teacher.get(&room).json["players"][0]["progress"]["remaining_attempts"],
        5
    );
    ada.guesses(&room, "otter");
    assert_eq!(
        column(&bo.get(&room).json["players"], "points"),
        json!([550, 0])
    );

    let game = format!(
        "/games/{}",
        ada.send("POST", &format!("{}/practice", school.list), "")
            .is(201)
            .as_str()
            .unwrap()
    );
    assert_eq!(
        ada.send("POST", &format!("{game}/hints"), "").is(201)["remaining_attempts"],
        9
    );
}

fn names_differ_and_classes_have_limits(home: &Home) {
    let school = School::new(home, LIST, &["Ada", "Bo"]);
    let teacher = &school.teacher;
    let twins = teacher.post("/classes", &json!({"name": "5C", "pupils": ["Ava", "AVA"]}));
    twins.refuses(409, "name_taken");
    assert_has(&twins.text, &["AVA", "initial"]);
    teacher
        .patch(&school.pupil_path(1), &json!({"name": "ada"}))
        .refuses(409, "name_taken");
    let names: Vec<String> = (0..200).map(|number| format!("Pupil {number}")).collect();
    let full = teacher
        .post("/classes", &json!({"name": "Full", "pupils": names}))
        .is(201);
    teacher
        .post(
            &format!("/classes/{}/pupils", full["code"].as_str().unwrap()),
            &json!({"name": "Cy"}),
        )
        .refuses(413, "too_large");
    for _ in 2..50 {
        teacher.post("/classes", &json!({"name": "More"})).is(201);
    }
    teacher
        .post("/classes", &json!({"name": "More"}))
        .refuses(409, "limit_reached");
}

/// A class whose two pupils have each played a room and begun to practise.
fn busy_school(home: &Home) -> (School, String) {
    let school = School::new(home, LIST, &["Ada", "Bo"]);
    let room = school.room(json!({"mode": "homework"}));
    for pupil in [0, 1].map(|index| school.pupil(index)) {
        pupil.do_homework(&room, &["oter otter"]);
        pupil
            .send("POST", &format!("{}/practice", school.list), "")
            .is(201);
    }
    (school, room)
}

fn rows_about_pupils(home: &Home) -> [usize; 6] {
    [
        "pupils",
        "pupil_tokens",
        "seats",
        "plays",
        "attempts",
        "games",
    ]
    .map(|table| home.count(table))
}

fn removing_a_pupil_or_a_class_erases_all_of_it(home: &Home) {
    let (school, room) = busy_school(home);
    assert_eq!(rows_about_pupils(home), [2; 6]);
    school.teacher.delete(&school.pupil_path(0)).is(204);
    assert_eq!(rows_about_pupils(home), [1; 6]);
    assert_eq!(
        column(
            &school.teacher.get(&format!("{room}/report")).json["players"],
            "name"
        ),
        json!(["Bo"])
    );
    school.teacher.delete(&school.class).is(204);
    assert_eq!(rows_about_pupils(home), [0; 6]);
    assert_eq!(
        ["players", "rooms", "lists"].map(|table| home.count(table)),
        [1, 0, 1]
    );
}

fn erasing_a_teacher_erases_her_classes(home: &Home) {
    let (school, _) = busy_school(home);
    school.teacher.delete("/users/Teacher").is(204);
    assert_eq!(rows_about_pupils(home), [0; 6]);
    assert_eq!(
        ["players", "rooms", "lists", "classes"].map(|table| home.count(table)),
        [0; 4]
    );
}

fn prune_takes_nothing_of_a_list_or_a_class(home: &Home) {
    let (school, room) = busy_school(home);
    school
        .teacher
        .post(
            "/rooms",
            &json!({"mode": "race", "list_id": last_segment(&school.list)}),
        )
        .is(201);
    let before = school.progress();
    home.pass_days(400);
    assert_has(&home.play("prune --older-than 30d", ""), &["1 room"]);
    assert_eq!(school.progress(), before);
    assert_eq!(school.teacher.get(&school.list).json["words"], 2);
    school.pupil(0).get(&room).is(200);
}

on_both_databases!(
    a_card_is_a_seat_on_any_device,
    nobody_else_gets_into_the_room_of_a_class,
    a_pupil_sees_nothing_of_anothers_and_a_code_shows_no_name,
    a_new_card_ends_the_old_one_and_its_tokens,
    help_is_for_one_pupil_and_unseen,
    names_differ_and_classes_have_limits,
    removing_a_pupil_or_a_class_erases_all_of_it,
    erasing_a_teacher_erases_her_classes,
    prune_takes_nothing_of_a_list_or_a_class,
);
