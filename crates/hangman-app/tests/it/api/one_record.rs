//! Every figure of a class follows from what its pupils did, and from its lists as they are now.

use serde_json::{Value, json};

use crate::support::school::{School, in_hours, last_segment};
use crate::support::{Home, column};

fn retype(school: &School, index: usize, word: &str) {
    school
        .teacher
        .patch(
            &school.teacher.entry(&school.list, index),
            &json!({"word": word}),
        )
        .is(200);
}

fn begin(pupil: &crate::support::Client, room: &str, guess: &str) -> Value {
    pupil.post(&format!("{room}/next"), &json!({})).is(200);
    pupil.guesses(room, guess)
}

fn weak(school: &School) -> Value {
    school.progress()[0]["weak_words"].take()
}

fn hardest(school: &School) -> Vec<String> {
    school
        .teacher
        .get(&format!("{}/progress?format=xlsx", school.class))
        .sheet("Hardest words")[1..]
        .to_vec()
}

fn a_word_is_the_same_word_in_every_week(home: &Home) {
    let mut school = School::new(home, "island", &["Ada", "Bo"]);
    school.pupil(0).do_homework(
        &school.room(json!({"mode": "homework", "write": true})),
        &["iland"],
    );
    school.list = school.teacher.save_list("Island\nowl");
    let second = school.room(json!({"mode": "homework", "write": true}));
    school.pupil(0).do_homework(&second, &["Island"]);
    school.pupil(1).do_homework(&second, &["iland"]);
    assert_eq!(weak(&school), json!([]));
    assert_eq!(hardest(&school), ["island|2|iland (2)"]);
}

fn a_mended_typo_is_gone_for_good(home: &Home) {
    let school = School::new(home, "brigde - spans a river", &["Ada", "Bo"]);
    let room = school.room(json!({"mode": "homework", "in_order": true, "lives": 1}));
    school.pupil(0).do_homework(&room, &["b r i d"]);
    assert_eq!(weak(&school), json!(["brigde"]));
    retype(&school, 0, "bridge");
    assert_eq!(weak(&school), json!([]));

    assert_eq!(begin(&school.pupil(1), &room, "bridge")["status"], "won");
    for missed_only in [false, true] {
        let copy = school
            .teacher
            .post(
                &format!("{room}/copies"),
                &json!({"missed_only": missed_only}),
            )
            .is(201);
        let copy = format!("/rooms/{}", copy["code"].as_str().unwrap());
        assert_eq!(begin(&school.pupil(0), &copy, "bridge")["status"], "won");
    }
}

fn deleting_a_list_changes_no_mark_and_its_words_go_with_the_class(home: &Home) {
    let school = School::new(home, "brigde - spans a river", &["Ada"]);
    let set = school.assign(json!({"test_opens": in_hours(0), "test_closes": in_hours(1)}));
    school.pupil(0).sit_test(&set, &["bridge"]);
    home.pass_hours(2);
    retype(&school, 0, "bridge");
    let before = school.progress();
    assert_eq!(before[0]["assignments"][0]["test"]["right"], 1);
    school.teacher.delete(&school.list).is(204);
    school.teacher.get(&school.list).refuses(404, "not_found");
    assert_eq!(school.progress(), before);
    school.teacher.delete(&school.class).is(204);
    assert_eq!(
        ["lists", "entries", "attempts", "assignments"].map(|table| home.count(table)),
        [0; 4]
    );
}

fn a_word_that_is_typed_over_or_removed_takes_its_faults_with_it(home: &Home) {
    let school = School::new(home, "island\nheron\nowl", &["Ada"]);
    school.pupil(0).do_homework(
        &school.room(json!({"mode": "homework", "write": true})),
        &["iland", "hern", "oul"],
    );
    retype(&school, 0, "volcano");
    school
        .teacher
        .delete(&school.teacher.entry(&school.list, 1))
        .is(204);
    assert_eq!(weak(&school), json!(["owl"]));
    assert_eq!(hardest(&school), ["owl|1|oul (1)"]);
}

fn a_pupil_who_is_removed_from_a_room_begins_it_afresh(home: &Home) {
    let school = School::new(home, "otter", &["Ada"]);
    let (room, ada) = (
        school.room(json!({"mode": "homework", "write": true})),
        school.pupil(0),
    );
    ada.do_homework(&room, &["oter"]);
    let tally = || column(&school.progress()[0]["rooms"], "spelt");
    school
        .teacher
        .delete(&format!("{room}/players/Ada"))
        .is(204);
    assert_eq!(school.progress()[0]["rooms"][0]["played"], 0);
    ada.do_homework(&room, &["otter"]);
    assert_eq!([tally(), weak(&school)], [json!([1]), json!([])]);
}

fn a_word_left_open_at_the_deadline_was_played(home: &Home) {
    let school = School::new(home, "otter\nowl", &["Ada"]);
    let room = school.room(json!({"mode": "homework", "deadline": in_hours(1)}));
    begin(&school.pupil(0), &room, "o");
    home.pass_hours(2);
    assert_eq!(school.progress()[0]["rooms"][0]["played"], 1);
    school
        .teachers_browser()
        .get(&format!("/my{}", school.class))
        .has(&["partly done"]);
}

fn rooms_on_one_list_can_be_told_apart(home: &Home) {
    let school = School::new(home, "otter", &["Ada"]);
    let codes = [(); 2].map(|()| {
        format!(
            "Homework {}",
            last_segment(&school.room(json!({"mode": "homework"})))
        )
    });
    school
        .teachers_browser()
        .get(&format!("/my{}", school.class))
        .has(&[&codes[1], &codes[0]]);
    let [older, newer] = codes.map(|code| code.replace(' ', " · "));
    crate::support::visitor::Visitor::new(&school.server)
        .with_cookie("pupil", school.pupil(0).token())
        .get("/pupil")
        .has(&[&newer, &older]);
}

on_both_databases!(
    a_word_is_the_same_word_in_every_week,
    a_mended_typo_is_gone_for_good,
    deleting_a_list_changes_no_mark_and_its_words_go_with_the_class,
    a_word_that_is_typed_over_or_removed_takes_its_faults_with_it,
    a_pupil_who_is_removed_from_a_room_begins_it_afresh,
    a_word_left_open_at_the_deadline_was_played,
    rooms_on_one_list_can_be_told_apart,
);
