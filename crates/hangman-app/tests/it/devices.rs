//! Pairing a device with a class, and revoking it.

use serde_json::json;

use crate::support::Home;
use crate::support::school::{School, last_segment};
use crate::support::visitor::Visitor;

fn a_code_pairs_one_device_within_ten_minutes(home: &Home) {
    let school = School::new(home, "otter", &["Ada"]);
    let (code, late) = (school.pairing_code(), school.pairing_code());
    let tablet = Visitor::new(&school.server);
    let question = tablet.get(&format!("/join?code={}", code.to_lowercase()));
    question
        .has(&["Share this device with 4B?", "Device 1"])
        .lacks("Ada");
    tablet
        .post(&question.path, "name=")
        .has(&["role=\"alert\"", "Yes, share it"]);
    for _double_tap in 0..2 {
        let yes = format!("name=Blue&token={}", question.field("token"));
        tablet
            .post(&question.path, &yes)
            .has(&["Tap your name", "Ada"]);
    }
    assert_eq!(tablet.get(&format!("/my{}", school.class)).status, 404);
    school
        .teachers_browser()
        .get(&format!("/my{}/pairing?code={code}", school.class))
        .has(&["has been used"]);
    Visitor::new(&school.server)
        .post(&question.path, "name=Red")
        .has(&["has been used"]);
    home.pass_seconds(601);
    Visitor::new(&school.server)
        .get(&format!("/d/{late}"))
        .has(&["too old"]);
    assert_eq!(home.count("devices"), 1);
}

fn revoking_a_device_ends_a_card_sign_in_on_it(home: &Home) {
    let school = School::new(home, "otter", &["Ada"]);
    let (tablet, phone) = (school.tablet(), school.pupil(0));
    let question = tablet.get(&format!("/c/{}", school.card(0)));
    tablet
        .post(
            &question.path,
            &format!("pupil={}", last_segment(&school.pupil_path(0))),
        )
        .has(&["Hello, Ada"]);
    school.room(json!({"mode": "homework"}));
    let (on_tablet, practice) = (tablet.api("pupil"), format!("{}/practice", school.list));
    on_tablet.get(&practice).is(200);
    school.revoke_device();
    on_tablet.get(&practice).refuses(401, "unauthorized");
    phone.get(&practice).is(200);
}

on_both_databases!(
    a_code_pairs_one_device_within_ten_minutes,
    revoking_a_device_ends_a_card_sign_in_on_it
);

#[test]
fn the_teachers_own_browser_is_not_paired_and_stays_signed_in() {
    let home = Home::new();
    let school = School::new(&home, "otter", &["Ada"]);
    let (teacher, path) = (
        school.teachers_browser(),
        format!("/d/{}", school.pairing_code()),
    );
    teacher.get(&path).has(&["is signed in on this browser"]);
    teacher
        .post(&path, "name=Mine")
        .has(&["is signed in on this browser"]);
    teacher.get("/my").has(&["4B"]);
    assert_eq!(home.count("devices"), 0);
}

#[test]
fn a_classs_device_refuses_every_private_link() {
    let home = Home::new();
    let school = School::new(&home, "otter", &["Ada"]);
    let room = school
        .teacher
        .post("/rooms", &json!({"mode": "race", "list": "otter"}))
        .is(201);
    let [code, key] = ["code", "host_token"].map(|field| room[field].as_str().unwrap());
    let once = home.play("users link Teacher", "");
    let tablet = school.tablet().with_cookie("host", key);
    for link in [
        format!("/me/{}", school.teacher.token()),
        format!("/in/{}", last_segment(once.trim())),
        format!("/r/{code}/host?key={key}"),
    ] {
        for page in [tablet.get(&link), tablet.post(&link, "")] {
            assert_eq!(page.has(&["shared by a class"]).status, 403);
        }
    }
    tablet
        .get(&format!("/r/{code}/report"))
        .has(&["shared by a class"]);
    tablet.get("/my").lacks("4B");
}

#[test]
fn wrong_pairing_codes_count_against_the_limit() {
    let home = Home::new();
    let server = home.serve("--rate-limit 200");
    assert!((0..200).any(|number| server.get(&format!("/d/AAAA{number:03}")).status == 429));
}
