//! A class's tests.

use serde_json::{Value, json};

use crate::support::school::{School, in_hours, last_segment, mirrored};
use crate::support::visitor::Visitor;
use crate::support::{Home, column};

fn sheet_of(assignment: &str) -> String {
    format!("/tests/{}", last_segment(assignment))
}

fn a_sheet_is_changed_freely_and_marked_only_when_it_closes(home: &Home) {
    let list =
        "Word\tClue\tSentence\npère\tfather\tMon père aime ma mère.\nmère\tmother\t\nlit\tbed\t";
    let school = School::new(home, list, &["Ada", "Bo"]);
    let set = school.assign(json!({"test_opens": in_hours(1), "test_closes": in_hours(3)}));
    let (ada, test) = (school.pupil(0), sheet_of(&set));
    ada.get(&test).refuses(404, "not_found");
    assert_eq!(ada.get("/tests").is(200)["items"], json!([]));

    home.pass_hours(2);
    ada.sit_test(&set, &["x", "mére", "lit"]);
    ada.sit_test(&set, &["pere", "mère", " "]);
    let restarted = home.serve("");
    let open = ada.at(&restarted).get(&test).is(200);
    assert_eq!(
        column(&open["questions"], "written"),
        json!(["pere", "mère", null])
    );
    assert_eq!(open["questions"][0]["sentence"], "Mon ___ aime ma ….");
    assert_eq!(
        [&open["right"], &open["questions"][0]["is_right"]],
        [&Value::Null; 2]
    );
    assert_eq!(ada.get("/today").is(200)["learned"], 0);

    home.pass_hours(2);
    let question = format!(
        "{test}/answers/{}",
        open["questions"][2]["id"].as_str().unwrap()
    );
    ada.send("PUT", &question, r#"{"written": "lit"}"#)
        .refuses(409, "test_closed");
    let closed = ada.get(&test).is(200);
    assert_eq!(
        json!([
            closed["right"],
            closed["of"],
            closed["questions"][0]["slips"]
        ]),
        json!([1, 3, ["accent"]])
    );
    assert_eq!(
        column(&closed["questions"], "answer"),
        json!(["père", "mère", "lit"])
    );
    let marks = || [0, 1].map(|index| school.progress()[index]["assignments"][0]["test"].take());
    assert_eq!(marks(), [json!({"right": 1, "of": 3}), Value::Null]);
    assert_eq!(school.progress()[0]["weak_words"], json!(["père"]));

    school
        .teacher
        .patch(
            &school.teacher.entry(&school.list, 0),
            &json!({"also": ["pere"]}),
        )
        .is(200);
    assert_eq!(
        [&ada.get(&test).json["right"], &marks()[0]["right"]],
        [2, 2]
    );
    assert_eq!(school.progress()[0]["weak_words"], json!([]));
}

fn the_words_of_an_open_test_are_in_no_reply(home: &Home) {
    let school = School::new(home, &mirrored("otter"), &["Ada"]);
    let older = school.teacher.save_list(&mirrored("Otter badger"));
    let retest = school.assign(json!({"list_id": last_segment(&older), "test_opens": in_hours(-2), "test_closes": in_hours(-1), "due": in_hours(9)}));
    let set = school.assign(json!({"test_opens": in_hours(1)}));
    let (ada, room) = (school.pupil(0), school.room(json!({"mode": "homework"})));
    ada.do_homework(&room, &["otter"]);
    home.pass_days(400);
    school
        .teacher
        .patch(&set, &json!({"test_opens": in_hours(400 * 24 + 1)}))
        .is(200);
    let (game, _) = ada.next_game("/today", &json!({})).unwrap();

    home.pass_hours(2);
    for refused in [
        ada.get(&game),
        ada.guess(&game, "otter"),
        ada.get(&room),
        ada.post("/today", &json!({})),
    ] {
        refused.refuses(409, "nothing_due");
    }
    let browser = Visitor::new(&school.server).with_cookie("pupil", ada.token());
    let mut paths = vec![
        "/pupil".to_owned(),
        "/pupil/today".to_owned(),
        "/pupil/today/words".to_owned(),
    ];
    paths.extend([&set, &retest].map(|own| format!("/pupil{}", sheet_of(own))));
    for list in [&school.list, &older] {
        paths.extend(
            ["", "?direction=reverse"]
                .map(|query| format!("/pupil/practice/{}/words{query}", last_segment(list))),
        );
    }
    for path in paths {
        let page = browser.get(&path);
        assert!(
            page.status == 200 && !page.text.to_lowercase().contains("otter"),
            "{path}: {}",
            page.text
        );
    }
    assert_eq!(
        column(&ada.get(&sheet_of(&retest)).json["questions"], "answer"),
        json!([null, "badger"])
    );
}

fn a_tapped_name_sees_only_what_was_written_since(home: &Home) {
    let school = School::new(home, &mirrored("otter heron"), &["Ada"]);
    let set = school.assign(json!({"test_opens": in_hours(0), "test_closes": in_hours(2)}));
    school.pupil(0).sit_test(&set, &["oter"]);
    home.pass_hours(1);
    let tablet = school.tablet();
    school.tap(&tablet, 0);
    let tapped = tablet.api("pupil");
    tapped.sit_test(&set, &["", "hern"]);
    assert_eq!(
        column(&tapped.get(&sheet_of(&set)).json["questions"], "written"),
        json!([null, "hern"])
    );
    home.pass_hours(2);
    tapped.get(&sheet_of(&set)).refuses(403, "forbidden");
}

#[test]
fn a_test_has_two_hundred_words_at_most() {
    let home = Home::new();
    let letter = |number: u32| char::from_u32(0x61 + number % 26).unwrap();
    let words: Vec<String> = (0..201)
        .map(|n| format!("wo{}{}", letter(n), letter(n / 26)))
        .collect();
    let school = School::new(&home, &words.join("\n"), &[]);
    let set = school.assign(json!({}));
    school
        .teacher
        .patch(&set, &json!({"test_opens": in_hours(0)}))
        .refuses(413, "too_large");
}

on_both_databases!(
    a_sheet_is_changed_freely_and_marked_only_when_it_closes,
    the_words_of_an_open_test_are_in_no_reply,
    a_tapped_name_sees_only_what_was_written_since,
);
