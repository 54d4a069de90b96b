//! Classes in a browser without scripts.

use serde_json::json;

use crate::support::school::{School, last_segment};
use crate::support::visitor::Visitor;
use crate::support::{Home, column};

fn page_of(room: &str) -> String {
    format!("/r/{}", last_segment(room))
}

#[test]
fn names_are_read_as_they_are_pasted() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    for (name, pupils) in [
        ("A", "Ada, Bo L"),
        ("B", "1. Ada%0D%0A%0D%0A2) Bo L,"),
        ("C", "1%09Name%0A1%09Ada%0A2%09Bo L%09Red"),
        ("C", "Ada;Bo L"),
    ] {
        teacher.post("/my/classes", &format!("name={name}&pupils={pupils}"));
    }
    let classes = teacher.api("player").get("/classes").is(200);
    let rolls: Vec<_> = classes["items"]
        .as_array()
        .unwrap()
        .iter()
        .map(|class| column(&class["pupils"], "name"))
        .collect();
    assert_eq!(rolls, vec![json!(["Ada", "Bo L"]); 3]);
    teacher
        .post("/my/classes", "name=D&pupils=Ava%0AAva")
        .has(&["add an initial", "value=\"D\"", "Ava\nAva"]);
}

fn a_returning_child_comes_back_to_her_seat(home: &Home) {
    let school = School::new(home, "otter\nowl", &["Ada", "Bob"]);
    let room = page_of(&school.room(json!({"mode": "homework"})));
    let phone = Visitor::new(&school.server);
    phone
        .get(&room)
        .has(&["Your card", last_segment(&room)])
        .lacks("Ada");
    phone.get("/join?code=aaaa-aaaa").has(&["no such card"]);
    let card = phone.get(&format!("/join?code={}", school.card(0).to_lowercase()));
    card.has(&["Are you Ada?"]);
    let yes = format!("pupil={}", last_segment(&school.pupil_path(0)));
    phone
        .post(&format!("{}?room={}", card.path, last_segment(&room)), &yes)
        .has(&["Ada · word 1 of 2"]);
    phone.post(&room, "guess=otter&round=1");

    let tablet = Visitor::new(&school.server);
    tablet.get(&format!("/c/{}", school.card(0)));
    tablet
        .post(&card.path, &yes)
        .has(&["Hello, Ada", "Week 1", "1 of 2"])
        .lacks("Bob");
    tablet.get(&room).has(&["You won"]);
}

fn a_device_of_the_class_offers_names_and_no_record(home: &Home) {
    let school = School::new(home, "otter\nowl", &["Ada", "Bob"]);
    let room = school.room(json!({"mode": "homework"}));
    school.pupil(0).do_homework(&room, &["otter"]);
    let roll = format!("/my{}/pupils", school.class);
    let tablet = school.tablet();
    let tap = |index| school.tap(&tablet, index);
    tap(0)
        .has(&["Hello, Ada", "Week 1", "Not Ada?"])
        .lacks("1 of 2");
    let adas_tab = tablet.get(&page_of(&room));
    let adas_next = adas_tab
        .has(&["You have done this word"])
        .lacks("600")
        .link("/next");
    tablet
        .get(&format!("/pupil/practice/{}", last_segment(&school.list)))
        .lacks("have learned");
    tablet
        .get(&format!(
            "/pupil/practice/{}/words",
            last_segment(&school.list)
        ))
        .has(&["owl"])
        .lacks("have learned");
    let ada = tablet.api("pupil");
    ada.get(&format!("{}/practice", school.list))
        .refuses(403, "forbidden");
    tablet.post("/pupil/leave", "").has(&["Tap your name"]);
    ada.get(&room).refuses(401, "unauthorized");
    tap(1).has(&["Hello, Bob"]);
    tablet
        .post(&adas_next.replace("/next", ""), "guess=z&round=1")
        .has(&["Bob · word 1", "6 lives left"]);

    let device = home.sql("SELECT CAST(id AS TEXT) FROM devices").concat();
    school.teachers_browser().get(&roll).has(&["Blue tablet"]);
    school
        .teachers_browser()
        .post(&roll, &format!("action=revoke&device={device}"))
        .lacks("Blue tablet");
    tablet
        .post(&page_of(&room), "guess=o&round=1")
        .has(&["Your card"]);
    tablet.get("/pupil").has(&["Your card"]).lacks("Bob");
}

/// Homework with a typo in its list, which Ada has finished and Bob has begun.
fn homework_with_a_typo(home: &Home) -> (School, String) {
    let school = School::new(home, "brigde\nowl", &["Ada", "Bob", "Cy", "<Di>"]);
    let room = school.room(json!({"mode": "homework", "lives": 1}));
    school.pupil(0).do_homework(&room, &["bridge", "owl"]);
    school.pupil(1).do_homework(&room, &["bridge"]);
    (school, room)
}

fn the_teacher_sees_who_did_what(home: &Home) {
    let (school, _) = homework_with_a_typo(home);
    school
        .teachers_browser()
        .get(&format!("/my{}", school.class))
        .has(&[
            "Ada",
            "1/2",
            ">done",
            "Bob",
            "partly done",
            "Cy",
            "not begun",
            "2 wrote",
        ])
        .lacks("typo")
        .lacks("<Di>");
}

fn the_teacher_is_asked_about_her_typo_until_she_mends_it(home: &Home) {
    let (school, room) = homework_with_a_typo(home);
    let (teacher, class) = (school.teachers_browser(), format!("/my{}", school.class));
    school.pupil(2).do_homework(&room, &["Bridge"]);
    for page in [class.clone(), page_of(&room) + "/report?words"] {
        let mend = teacher
            .get(&page)
            .has(&["3 wrote", "Is “brigde” your typo for “bridge”?"])
            .link("?find=");
        teacher.get(&mend).has(&["value=\"brigde\"", "autofocus"]);
    }
    home.pass_days(14);
    school
        .pupil(0)
        .do_homework(&school.room(json!({"mode": "homework"})), &["b r i g d e"]);
    teacher.get(&format!("/my{}", school.pupil_path(0))).has(&[
        "<rect",
        "3 weeks",
        "Weak words",
        "brigde",
        "bridge",
    ]);

    teacher
        .submit(
            &teacher.get(&format!("/my{}", school.list)),
            &[("brigde", "bridge")],
            "action=save",
        )
        .has(&["Saved"]);
    teacher.get(&class).lacks("typo");
    teacher
        .get(&(page_of(&room) + "/report?words"))
        .has(&["brigde"])
        .lacks("typo");
    let counts = school
        .pupil(0)
        .get(&format!("{}/practice", school.list))
        .is(200);
    assert_eq!(counts["learned"], 1, "only owl");
}

on_both_databases!(
    a_returning_child_comes_back_to_her_seat,
    a_device_of_the_class_offers_names_and_no_record,
    the_teacher_sees_who_did_what,
    the_teacher_is_asked_about_her_typo_until_she_mends_it,
);

#[test]
fn back_does_not_offer_the_card_of_the_child_before() {
    let home = Home::new();
    let school = School::new(&home, "otter", &["Ada", "Bob"]);
    let tablet = Visitor::new(&school.server);
    let question = tablet.get(&format!("/join?code={}", school.card(1)));
    assert!(!question.lacks(school.card(1)).path.contains(school.card(1)));
    let yes = format!("pupil={}", last_segment(&school.pupil_path(1)));
    tablet.post(&question.path, &yes).has(&["Hello, Bob"]);
    tablet.post("/pupil/leave", "");

    tablet.get(&question.path).lacks("Bob");
    tablet.post(&question.path, &yes).lacks("Bob");
    let guesser =
        Visitor::new(&school.server).with_cookie("card", &format!("{}-0", school.card(1)));
    guesser.get(&question.path).lacks("Bob");
}

#[test]
fn a_letter_that_is_sent_twice_is_spelt_once() {
    let home = Home::new();
    let school = School::new(&home, "otter", &["Ada"]);
    let room = page_of(&school.room(json!({"mode": "homework", "in_order": true})));
    let ada = Visitor::new(&school.server).with_cookie("pupil", school.pupil(0).token());
    let game = school
        .server
        .game(&json!({"word": "otter", "in_order": true}))
        .replace("games", "play");
    for page in [room, game] {
        ada.get(&page).has(&["name=\"moves\" value=\"0\""]);
        ada.post(&page, "guess=o&moves=0");
        ada.post(&page, "guess=o&moves=0")
            .has(&["had moved on", "6 lives left"]);
    }
}

#[test]
fn a_pupil_is_removed_by_a_double_tap_too() {
    let home = Home::new();
    let school = School::new(&home, "otter", &["Ada", "Bob"]);
    for _double_tap in 0..2 {
        let roll = school
            .teachers_browser()
            .post(&format!("/my{}", school.pupil_path(0)), "action=remove");
        roll.has(&["Bob"]).lacks("Ada<");
    }
}

#[test]
fn several_names_on_one_of_several_lines_are_several_pupils() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    teacher.post("/my/classes", "name=A&pupils=Ada, Bob, Cy%0ADi");
    let classes = teacher.api("player").get("/classes").is(200);
    assert_eq!(
        column(&classes["items"][0]["pupils"], "name"),
        json!(["Ada", "Bob", "Cy", "Di"])
    );
}
