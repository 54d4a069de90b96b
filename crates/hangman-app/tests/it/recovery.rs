//! The way back in for someone whose browser has forgotten her.

use serde_json::json;

use crate::support::school::School;
use crate::support::visitor::Visitor;
use crate::support::{Home, assert_has, column};

fn link(home: &Home, whose: &str) -> String {
    let url = home.json(&format!("users link {whose}"), "").remove(0)["url"].take();
    url.as_str()
        .unwrap()
        .strip_prefix("http://127.0.0.1:4567")
        .unwrap()
        .to_owned()
}

fn players_are_listed_with_what_they_own(home: &Home) {
    let school = School::new(home, "otter", &["Ada"]);
    Visitor::new(&school.server).post("/my/classes", "name=5C&pupils=Bo");
    Visitor::new(&school.server).post("/play", "");
    let items = home.json("users list", "").remove(0)["items"].take();
    assert_eq!(
        ["name", "classes", "lists"].map(|field| column(&items, field)),
        [
            json!(["Teacher", null]),
            json!([["4B"], ["5C"]]),
            json!([1, 0])
        ]
    );
    let id = items[1]["id"].as_str().unwrap();
    assert_has(&home.play("users list", ""), &["Teacher", "4B", id, "5C"]);
    Visitor::new(&school.server)
        .post(&link(home, &format!("--id {id}")), "")
        .has(&["5C"]);
}

fn a_link_signs_in_once_within_a_day_and_signs_nobody_out(home: &Home) {
    let school = School::new(home, "otter", &["Ada"]);
    let (first, late) = (link(home, "teacher"), link(home, "teacher"));
    let phone = Visitor::new(&school.server);
    phone.get(&first);
    let asked = phone.get(&first);
    let token = asked.has(&["Carry on as Teacher?"]).field("token");
    for _double_tap in 0..2 {
        phone.post(&first, &format!("token={token}")).has(&["4B"]);
    }
    Visitor::new(&school.server)
        .post(&first, "")
        .has(&["has been used"]);
    school.teacher.get(&school.class).is(200);
    home.pass_hours(25);
    Visitor::new(&school.server)
        .post(&late, "")
        .has(&["too old"]);

    let unused = link(home, "teacher");
    school
        .teacher
        .post("/users/Teacher/token", &json!({}))
        .is(201);
    phone.get("/my").lacks("4B");
    phone.post(&unused, "").lacks("4B");
}

on_both_databases!(
    players_are_listed_with_what_they_own,
    a_link_signs_in_once_within_a_day_and_signs_nobody_out
);

#[test]
fn a_link_is_made_only_for_someone_who_can_sign_in() {
    let home = Home::new();
    let school = School::new(&home, "otter", &["Ada"]);
    let pupil = school.pupil_path(0);
    home.fails("users link Nobody", 1, &["no such player"]);
    home.fails(
        &format!("users link --id {}", pupil.rsplit('/').next().unwrap()),
        1,
        &["has no sign-in"],
    );
    assert!(
        home.play("users link Teacher --public-url https://a.example.org", "")
            .starts_with("https://a.example.org/in/")
    );
}

#[test]
fn a_server_behind_a_proxy_has_no_open_accounts() {
    let home = Home::new();
    let reply = home
        .serve("--trusted-proxy 127.0.0.1")
        .post("/_ah/api/hangman/v1/user", &json!({"user_name": "Ada"}));
    assert_eq!(reply.status, 403);
}
