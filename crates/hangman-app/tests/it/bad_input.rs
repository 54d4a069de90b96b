//! Input that once gave a wrong result in place of a clear answer.

use std::io::Read;

use serde_json::json;

use crate::api::rooms::open;
use crate::support::Home;
use crate::support::school::{School, last_segment};
use crate::support::visitor::Visitor;

#[test]
fn a_body_that_is_not_understood_changes_nothing() {
    let home = Home::new();
    let server = home.serve("");
    let game = server.game(&json!({"word": "otter"}));
    let (room, host) = open(&server, &json!({"mode": "race", "list": "otter"}));
    for body in [r#"{"move": 5}"#, "moves=5", "[5]"] {
        server
            .send("POST", &format!("{game}/hints"), body)
            .refuses(400, "invalid_request");
        host.send("POST", &format!("{room}/end"), body)
            .refuses(400, "invalid_request");
    }
    assert_eq!(server.get(&game).is(200)["remaining_attempts"], 6);
    assert_eq!(host.get(&room).is(200)["closed"], false);
}

fn a_forms_token_that_another_room_has_is_replaced(home: &Home) {
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let (for_host, for_seat) = ("a".repeat(40), "b".repeat(40));
    for category in ["animals", "food"] {
        let screen = teacher.paste("/host", &[("category", category)]).path;
        let link = teacher
            .post(&format!("{screen}-link"), &format!("token={for_host}"))
            .link("?key=");
        assert_eq!(Visitor::new(&server).get(&link).path, screen);
        Visitor::new(&server)
            .post(
                &screen.replace("host", "join"),
                &format!("name=Ada&token={for_seat}"),
            )
            .has(&["Ada"])
            .lacks("role=\"alert\">");
    }
    assert_eq!(home.count("seats"), 2);
}

on_both_databases!(a_forms_token_that_another_room_has_is_replaced);

#[test]
fn no_xml_holds_a_character_that_it_may_not() {
    let home = Home::new();
    home.write("list.txt", "otter").play(
        "export list.txt --scorm --out game.zip --title A\u{ffff}\u{fffe}",
        "",
    );
    let school = School::new(&home, "otter", &["Ada\u{ffff}"]);
    let room = school.room(json!({"mode": "homework", "title": "A\u{ffff}"}));
    school.pupil(0).do_homework(&room, &["otter"]);
    let workbook = |path: String| school.teacher.get(&format!("{path}?format=xlsx")).bytes;
    for file in [
        std::fs::read(home.path("game.zip")).unwrap(),
        workbook(format!("{}/progress", school.class)),
        workbook(format!("/rooms/{}/report", last_segment(&room))),
    ] {
        let mut archive = zip::ZipArchive::new(std::io::Cursor::new(file)).unwrap();
        let mut xml = String::new();
        for index in 0..archive.len() {
            let mut part = archive.by_index(index).unwrap();
            if part.name().unwrap() != "index.html" {
                part.read_to_string(&mut xml).unwrap();
            }
        }
        assert!(xml.contains('\u{fffd}') && !xml.contains(['\u{fffe}', '\u{ffff}']));
    }
}

#[test]
fn a_bad_argument_is_not_echoed_to_the_terminal() {
    let home = Home::new();
    for option in ["--name ", "--lives ", "--locale ", "--"] {
        let output = home.run(&format!("play {option}a\x07\x08\u{9b}2J\u{202e}"), "");
        assert!(
            output.status == 2
                && !output
                    .errors
                    .contains(['\x07', '\x08', '\u{9b}', '\u{202e}']),
            "{output:?}"
        );
    }
}
