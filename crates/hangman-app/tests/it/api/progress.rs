//! A class's progress.

use serde_json::json;

use crate::support::school::{School, last_segment};
use crate::support::{Home, assert_has, column};

const LIST: &str = "otter - swims\nowl - hoots\nfox - is red";

fn done_partly_done_and_not_begun_differ(home: &Home) {
    let school = School::new(home, LIST, &["Ada", "=Bo", "Cy"]);
    let room = school.room(json!({"mode": "homework", "lives": 2}));
    school
        .pupil(0)
        .do_homework(&room, &["otter", "x y", "f o x"]);
    school.pupil(1).do_homework(&room, &["oter otter"]);
    let row = |played, solved, spelt| json!([{"code": last_segment(&room), "played": played, "solved": solved, "spelt": spelt, "of": 3}]);
    let progress = school.progress();
    assert_eq!(
        column(&progress, "rooms"),
        json!([row(3, 2, 1), row(1, 1, 0), row(0, 0, 0)])
    );
    assert_eq!(
        column(&progress, "weak_words"),
        json!([["owl"], ["otter"], []])
    );

    let file = |format: &str| {
        school
            .teacher
            .get(&format!("{}/progress?format={format}", school.class))
    };
    assert_has(
        &file("csv").text,
        &[
            "Ada,Week 1",
            ",done,3,2,1,3,owl",
            "'=Bo",
            "partly done",
            "Cy",
            "not begun",
        ],
    );
    assert_eq!(
        file("xlsx").sheet("Progress")[1..],
        ["=Bo||0|otter", "Ada||2|owl", "Cy|||"]
    );
    assert_eq!(
        file("xlsx").sheet("Hardest words")[1..],
        ["otter|1|oter (1)", "owl|1|"]
    );
}

fn a_race_counts_as_its_report_does(home: &Home) {
    let school = School::new(home, LIST, &["Ada", "Bo", "Cy"]);
    let room = school.room(json!({"mode": "race"}));
    let [ada, bo, cy] = [0, 1, 2].map(|index| school.pupil(index));
    let host = |action: &str| {
        school
            .teacher
            .post(&format!("{room}/{action}"), &json!({}))
            .is(200)
    };
    ada.get(&room).is(200);
    bo.get(&room).is(200);
    host("next");
    ada.guesses(&room, "otter");
    cy.get(&room).is(200);
    host("next");
    cy.guesses(&room, "o");
    host("end");
    let played: Vec<_> = (0..3)
        .map(|index| school.progress()[index]["rooms"][0]["played"].take())
        .collect();
    assert_eq!(played, [2, 2, 1]);
    assert_eq!(
        json!(played),
        column(
            &school.teacher.get(&format!("{room}/report")).json["players"],
            "played"
        )
    );
}

fn a_shared_board_proves_nobodys_spelling(home: &Home) {
    let school = School::new(home, LIST, &["Ada", "Bo"]);
    let room = school.room(json!({"mode": "together"}));
    let [ada, bo] = [0, 1].map(|index| school.pupil(index));
    ada.get(&room).is(200);
    bo.get(&room).is(200);
    school
        .teacher
        .post(&format!("{room}/next"), &json!({}))
        .is(200);
    ada.guesses(&room, "otter");
    let progress = school.progress();
    for (pupil, solved) in [(0, 1), (1, 0)] {
        let row = &progress[pupil]["rooms"][0];
        assert_eq!([&row["solved"], &row["spelt"]], [solved, 0]);
    }
}

fn a_weak_word_is_mended_by_spelling_it(home: &Home) {
    let school = School::new(home, "owl - hoots", &["Ada"]);
    let ada = school.pupil(0);
    for (guesses, weak) in [
        ("oul owl", json!(["owl"])),
        ("w l o", json!(["owl"])),
        ("owl", json!([])),
    ] {
        ada.do_homework(&school.room(json!({"mode": "homework"})), &[guesses]);
        assert_eq!(school.progress()[0]["weak_words"], weak, "{guesses}");
    }
}

fn a_pupil_who_was_right_is_cleared_when_the_typo_is_mended(home: &Home) {
    let school = School::new(home, "brigde - spans a river", &["Ada", "Bo"]);
    let room = school.room(json!({"mode": "homework", "lives": 1}));
    school.pupil(0).do_homework(&room, &["bridge"]);
    school.pupil(1).do_homework(&room, &["x"]);
    let entry = school.teacher.get(&school.list).json["entries"][0]["id"].take();
    school
        .teacher
        .patch(
            &format!("{}/entries/{}", school.list, entry.as_str().unwrap()),
            &json!({"word": "bridge"}),
        )
        .is(200);
    assert_eq!(
        column(&school.progress(), "weak_words"),
        json!([[], ["bridge"]])
    );
}

on_both_databases!(
    done_partly_done_and_not_begun_differ,
    a_race_counts_as_its_report_does,
    a_shared_board_proves_nobodys_spelling,
    a_weak_word_is_mended_by_spelling_it,
    a_pupil_who_was_right_is_cleared_when_the_typo_is_mended,
);
