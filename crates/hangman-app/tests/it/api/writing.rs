//! Words that are written, in games, rooms and practice.

use serde_json::{Value, json};

use crate::support::lists::tone;
use crate::support::school::{School, last_segment};
use crate::support::{Client, Home, column};

fn game_on(teacher: &Client, list: &str, direction: &str) -> String {
    teacher.game(&json!({"list_id": last_segment(list), "write": true, "direction": direction}))
}

#[test]
fn a_written_game_tells_nothing_until_its_one_answer() {
    let home = Home::new();
    let server = home.serve("");
    let game = server.game(&json!({"word": "père", "language": "fr", "write": true}));
    let start = server.get(&game).json;
    assert_eq!(
        json!([start["word"], start["progress"], start["slips"]]),
        json!(["", "", []])
    );
    for refused in [json!({"letter": "p"}), json!({"word": " "})] {
        server
            .post(&format!("{game}/guesses"), &refused)
            .refuses(400, "invalid_guess");
    }
    for help in ["hints", "looks"] {
        server
            .post(&format!("{game}/{help}"), &json!({}))
            .refuses(409, "no_hint");
    }
    let end = server.write(&game, "Pere");
    assert_eq!(
        json!([end["status"], end["answer"], end["slips"]]),
        json!(["lost", "père", ["accent", "capital"]])
    );
    for options in [
        json!({"write": true, "evil": true}),
        json!({"write": true, "in_order": true}),
        json!({"direction": "reverse"}),
    ] {
        server
            .post("/games", &options)
            .refuses(400, "invalid_request");
    }
}

fn every_form_that_a_list_gave_is_right(home: &Home) {
    let server = home.serve("");
    let teacher = &server.register(&json!({"name": "T"}));
    for (language, rows, direction, written, status) in [
        ("en", "mother / mum\tla mère", "forward", "mum", "won"),
        (
            "en",
            "(to) look (at)\tregarder",
            "forward",
            "to look at",
            "won",
        ),
        ("fr", "la mère\tmother / mum", "reverse", "mum", "won"),
        ("fr", "courir\tto run", "reverse", "run", "won"),
        (
            "fr",
            "le vélo\tbike\nla bicyclette\tBike",
            "forward",
            "le vélo",
            "won",
        ),
        ("fr", "la mère\tmother", "reverse", "la mère", "lost"),
    ] {
        let list = teacher
            .post(
                "/lists",
                &json!({"title": "L", "language": language, "list": format!("Word\tClue\n{rows}")}),
            )
            .is(201);
        let game = game_on(teacher, list["id"].as_str().unwrap(), direction);
        assert_eq!(teacher.write(&game, written)["status"], status, "{rows}");
    }
}

fn a_list_keeps_its_other_answers_sentences_and_what_it_forgives(home: &Home) {
    let school = School::new(
        home,
        "French\tGerman\tExample\nle père / papa\tder Vater\tMon papa chante.",
        &[],
    );
    let (teacher, list) = (&school.teacher, &school.list);
    let saved = teacher.get(list).json;
    let entry = &saved["entries"][0];
    assert_eq!(
        json!([
            saved["clue_language"],
            saved["forgive"],
            entry["also"],
            entry["sentence"],
            entry["sound"]
        ]),
        json!(["de", ["capital"], ["papa"], "Mon papa chante.", null])
    );
    assert_eq!(
        teacher.get(&game_on(teacher, list, "forward")).json["sentence"],
        "Mon ___ chante."
    );
    teacher.patch(list, &json!({"forgive": ["accent"]})).is(200);
    teacher
        .patch(&teacher.entry(list, 0), &json!({"also": ["le daron"]}))
        .is(200);
    let status =
        |written| teacher.write(&game_on(teacher, list, "forward"), written)["status"].take();
    assert_eq!(
        ["le pere", "Le père", "le daron", "papa"].map(status),
        ["won", "lost", "won", "lost"]
    );
}

fn a_new_word_is_met_played_and_written_and_each_direction_has_its_schedule(home: &Home) {
    let school = School::new(home, "le chien - dog", &[]);
    let (learner, practice) = (&school.teacher, format!("{}/practice", school.list));
    let next = |direction: &str| {
        learner.next_game(&practice, &json!({"write": true, "direction": direction}))
    };
    let counts = |direction: &str| {
        let counts = learner
            .get(&format!("{practice}?direction={direction}"))
            .json;
        json!([counts["new"], counts["due"], counts["learned"]])
    };
    let (game, state) = next("forward").unwrap();
    assert_eq!(
        [&state["study"], &state["progress"]],
        ["le chien", "__ _____"]
    );
    learner.write(&game, "le chien");
    assert_eq!(counts("forward"), json!([0, 1, 0]));
    let (game, state) = next("forward").unwrap();
    assert_eq!(
        json!([state["study"], state["progress"]]),
        json!([null, ""])
    );
    learner.write(&game, "le chien");
    assert_eq!(
        [counts("forward"), counts("reverse")],
        [json!([0, 0, 1]), json!([1, 0, 0])]
    );
    assert_eq!(next("reverse").unwrap().1["clue"], "le chien");
}

/// Writes every word of a sitting so, and gives the states in which they were asked.
fn sit(school: &School, written: &str) -> Vec<Value> {
    let next = || {
        school.teacher.next_game(
            &format!("{}/practice", school.list),
            &json!({"write": true}),
        )
    };
    let answer = |(game, state): (String, Value)| {
        school.teacher.write(
            &game,
            state["study"]
                .as_str()
                .filter(|_| state["progress"] != "")
                .unwrap_or(written),
        );
        state
    };
    std::iter::from_fn(next).map(answer).collect()
}

fn copying_never_earns_more_than_a_day_and_dictation_does(home: &Home) {
    let school = School::new(home, "because", &[]);
    for _ in 0..8 {
        assert_eq!(sit(&school, "because").last().unwrap()["study"], "because");
        home.pass_days(1);
    }
    school
        .teacher
        .send(
            "PUT",
            &format!("{}/sound", school.teacher.entry(&school.list, 0)),
            tone(1, 400),
        )
        .is(200);
    let heard = sit(&school, "because").remove(0);
    assert!(
        heard["study"].is_null()
            && heard["sound"].is_string()
            && !heard.to_string().contains("because")
    );
    home.pass_days(1);
    assert_eq!(sit(&school, "because").len(), 0);
}

fn a_word_missed_three_times_waits_for_tomorrow(home: &Home) {
    let school = School::new(home, "owl - hoots", &[]);
    assert_eq!(sit(&school, "oul").len(), 1 + 3);
    home.pass_days(1);
    assert_eq!(sit(&school, "owl").len(), 1);
}

fn a_learner_sets_her_own_pace_and_a_word_aside(home: &Home) {
    let school = School::new(home, "owl - hoots\nfox - is red\nhen - clucks", &[]);
    school
        .teacher
        .patch(&school.list, &json!({"new_a_day": 1}))
        .is(200);
    school
        .teacher
        .patch(
            &school.teacher.entry(&school.list, 0),
            &json!({"aside": true}),
        )
        .is(200);
    assert_eq!(
        column(&json!(sit(&school, "fox")), "clue"),
        json!(["is red", "is red"])
    );
}

fn a_spelling_bee_holds_the_word_back_until_all_have_written(home: &Home) {
    let school = School::new(home, "café - serves coffee", &["Ada", "Bo"]);
    let room = school.room(json!({"mode": "race", "write": true}));
    let [ada, bo] = [0, 1].map(|index| school.pupil(index));
    for pupil in [&ada, &bo] {
        pupil.get(&room).is(200);
    }
    school
        .teacher
        .post(&format!("{room}/next"), &json!({}))
        .is(200);
    let early = ada.write(&room, "cafe");
    assert_eq!(
        json!([early["status"], early["answer"], early["slips"]]),
        json!(["lost", null, []])
    );
    assert!(!ada.get(&room).text.contains("café"));
    assert_eq!(bo.write(&room, "café")["status"], "won");
    assert!(ada.get(&room).text.contains("accent"));
    assert_eq!(
        column(&school.progress(), "weak_words"),
        json!([["café"], []])
    );
}

fn homework_on_a_bare_word_allows_a_look_which_is_no_proof(home: &Home) {
    let school = School::new(home, "because", &["Ada"]);
    let (room, ada) = (
        school.room(json!({"mode": "homework", "write": true})),
        school.pupil(0),
    );
    assert!(
        !ada.post(&format!("{room}/next"), &json!({}))
            .text
            .contains("because")
    );
    assert_eq!(
        ada.post(&format!("{room}/looks"), &json!({})).is(201)["study"],
        "because"
    );
    ada.write(&room, "because");
    let tally = &school.progress()[0]["rooms"][0];
    assert_eq!([&tally["solved"], &tally["spelt"]], [1, 0]);
}

fn a_recording_is_kept_once_and_goes_with_its_last_entry(home: &Home) {
    let school = School::new(home, "owl\nfox", &[]);
    let teacher = &school.teacher;
    let [owl, fox] = [0, 1].map(|index| format!("{}/sound", teacher.entry(&school.list, index)));
    let url = teacher.send("PUT", &owl, tone(1, 400)).is(200)["sound"].take();
    assert_eq!(teacher.send("PUT", &fox, tone(1, 400)).json["sound"], url);
    assert_eq!(home.count("sounds"), 1);

    teacher
        .send("PUT", &owl, "no sound")
        .refuses(400, "invalid_request");
    teacher
        .send("PUT", &owl, &tone(1, 500)[..4000])
        .refuses(400, "invalid_request");
    teacher
        .send("PUT", &owl, tone(16, 500))
        .refuses(413, "too_large");
    school
        .server
        .register(&json!({"name": "Other"}))
        .send("PUT", &owl, tone(1, 500))
        .refuses(404, "not_found");
    assert_eq!(teacher.get(&school.list).json["entries"][0]["sound"], url);
    assert_eq!(school.server.get(url.as_str().unwrap()).bytes, tone(1, 400));

    let browser = school.teachers_browser();
    browser.submit(
        &browser.get(&format!("/my{}", school.list)),
        &[],
        "action=copy",
    );
    teacher.delete(&school.list).is(204);
    assert_eq!(
        (
            home.count("sounds"),
            home.count("entries WHERE sound IS NOT NULL")
        ),
        (1, 2)
    );
    teacher.delete("/users/Teacher").is(204);
    assert_eq!(home.count("sounds"), 0);
}

fn a_different_word_typed_over_one_drops_its_recording_and_a_mend_does_not(home: &Home) {
    let school = School::new(home, "iland", &[]);
    let entry = school.teacher.entry(&school.list, 0);
    school
        .teacher
        .send("PUT", &format!("{entry}/sound"), tone(1, 400))
        .is(200);
    let has_sound =
        |word| school.teacher.patch(&entry, &json!({"word": word})).is(200)["sound"].is_string();
    assert_eq!(["island", "volcano"].map(has_sound), [true, false]);
    assert_eq!(home.count("sounds"), 0);
}

on_both_databases!(
    every_form_that_a_list_gave_is_right,
    a_list_keeps_its_other_answers_sentences_and_what_it_forgives,
    a_new_word_is_met_played_and_written_and_each_direction_has_its_schedule,
    copying_never_earns_more_than_a_day_and_dictation_does,
    a_word_missed_three_times_waits_for_tomorrow,
    a_learner_sets_her_own_pace_and_a_word_aside,
    a_spelling_bee_holds_the_word_back_until_all_have_written,
    homework_on_a_bare_word_allows_a_look_which_is_no_proof,
    a_recording_is_kept_once_and_goes_with_its_last_entry,
    a_different_word_typed_over_one_drops_its_recording_and_a_mend_does_not,
);
