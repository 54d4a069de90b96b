//! Groups, assignments and Today.

use serde_json::{Value, json};

use crate::support::school::{School, in_hours, last_segment, mirrored};
use crate::support::{Client, Home, column};

fn counts(learner: &Client) -> Value {
    let today = learner.get("/today").is(200);
    json!([
        today["new"],
        today["due"],
        today["learned"],
        today["streak"]
    ])
}

fn each_group_gets_its_own_words_and_never_its_name(home: &Home) {
    let school = School::new(home, &mirrored("otter heron"), &["Ada", "Bo", "Cy"]);
    for (index, group) in [(0, "Kestrels"), (1, "Wrens")] {
        assert_eq!(
            school
                .teacher
                .patch(&school.pupil_path(index), &json!({"group": group}))
                .is(200)["group"],
            group
        );
    }
    let other = school.teacher.save_list(&mirrored("badger"));
    school.assign(json!({"group": "kestrels", "test_opens": in_hours(48)}));
    school.assign(json!({"group": "Wrens", "list_id": last_segment(&other)}));
    let [ada, bo, cy] = [0, 1, 2].map(|index| school.pupil(index));
    assert_eq!(
        [ada.do_today(), bo.do_today(), cy.do_today()],
        [vec!["otter", "heron"], vec!["badger"], vec![]]
    );
    ada.get(&format!("{other}/practice"))
        .refuses(404, "not_found");
    ada.get(&format!("{}/assignments", school.class))
        .refuses(403, "forbidden");

    let progress = school.progress();
    assert_eq!(
        column(&progress, "group"),
        json!(["Kestrels", "Wrens", null])
    );
    let hers = &progress[0]["assignments"];
    assert_eq!(
        hers,
        &json!([{"id": hers[0]["id"], "learned": 2, "of": 2, "days": 1, "test": null}])
    );
    assert_eq!(progress[2]["assignments"], json!([]));
}

fn this_weeks_words_come_before_the_due_ones_of_earlier_weeks(home: &Home) {
    let school = School::new(
        home,
        "Word,Clue,Unit\notter,retto,One\nheron,noreh,Two\nstoat,taots,Three",
        &["Ada", "Bo"],
    );
    for (unit, week) in [("one", 0), ("two", 1), ("three", 2)] {
        school.assign(json!({"category": unit, "opens": in_hours(168 * week), "due": in_hours(168 * week + 120)}));
    }
    let [ada, bo] = [0, 1].map(|index| school.pupil(index));
    assert_eq!(
        ada.get(&format!("{}/practice", school.list)).is(200)["new"],
        1
    );
    assert_eq!(ada.do_today(), ["otter"]);
    home.pass_days(7);
    assert_eq!(counts(&ada), json!([1, 1, 1, 0]));
    assert_eq!(
        [ada.do_today(), bo.do_today()],
        [vec!["heron", "otter"], vec!["heron"]]
    );
}

fn a_pupil_who_changes_group_keeps_her_old_weeks(home: &Home) {
    let school = School::new(home, &mirrored("otter"), &["Ada"]);
    let move_to = |group| {
        school
            .teacher
            .patch(&school.pupil_path(0), &json!({"group": group}))
            .is(200)
    };
    move_to("Red");
    let old =
        ["Red", "Blue"].map(|group| school.assign(json!({"group": group, "due": in_hours(24)})));
    let new =
        ["Red", "Blue"].map(|group| school.assign(json!({"group": group, "due": in_hours(96)})));
    home.pass_days(2);
    move_to("Blue");
    assert_eq!(
        column(&school.progress()[0]["assignments"], "id"),
        json!([last_segment(&old[0]), last_segment(&new[1])])
    );
}

fn an_assignment_is_changed_and_deleted_by_its_teacher_alone(home: &Home) {
    let school = School::new(home, &mirrored("otter"), &["Ada"]);
    let (all, ada) = (format!("{}/assignments", school.class), school.pupil(0));
    let set = school.assign(json!({"due": in_hours(24), "test_opens": in_hours(24)}));
    let changed = school
        .teacher
        .patch(&set, &json!({"title": "Mammals", "due": null}))
        .is(200);
    assert_eq!(
        [&changed["title"], &changed["due"]],
        [&json!("Mammals"), &Value::Null]
    );
    assert_eq!(school.teacher.get(&all).is(200)["items"], json!([changed]));
    for wrong in [
        json!({"due": in_hours(-1)}),
        json!({"test_closes": in_hours(1)}),
        json!({"title": " "}),
    ] {
        school
            .teacher
            .patch(&set, &wrong)
            .refuses(400, "invalid_request");
    }
    school
        .teacher
        .post(
            &all,
            &json!({"list_id": last_segment(&school.list), "category": "birds"}),
        )
        .refuses(400, "invalid_request");
    let stranger = school.server.register(&json!({"name": "Other"}));
    let foreign = stranger.save_list("fox");
    for refused in [
        stranger.get(&all),
        stranger.delete(&set),
        school
            .teacher
            .post(&all, &json!({"list_id": last_segment(&foreign)})),
    ] {
        refused.refuses(404, "not_found");
    }

    ada.do_today();
    home.pass_days(1);
    ada.sit_test(&set, &["oter"]);
    school.teacher.delete(&set).is(204);
    assert_eq!(home.count("attempts WHERE test_id IS NOT NULL"), 0);
    school.assign(json!({}));
    assert_eq!(counts(&ada)[2], 1);
}

fn a_learners_today_has_the_lists_that_she_has_begun(home: &Home) {
    let school = School::new(home, &mirrored("otter heron"), &[]);
    let learner = &school.teacher;
    learner.save_list(&mirrored("badger"));
    learner
        .post("/today", &json!({}))
        .refuses(409, "nothing_due");
    learner
        .post(
            &format!("{}/practice", school.list),
            &json!({"write": true}),
        )
        .is(201);
    assert_eq!(learner.do_today(), ["otter", "heron"]);
    home.pass_days(1);
    assert_eq!(counts(learner), json!([0, 2, 2, 1]));
    learner.do_today();
    assert_eq!(counts(learner), json!([0, 0, 2, 2]));
}

fn a_weekend_and_a_holiday_do_not_break_a_pupils_streak(home: &Home) {
    let monday = jiff::tz::TimeZone::system()
        .to_datetime(jiff::Timestamp::now())
        .date()
        .nth_weekday(1, jiff::civil::Weekday::Monday)
        .unwrap();
    let on = |days: i64, hour| {
        jiff::tz::TimeZone::system()
            .to_timestamp((monday + jiff::Span::new().days(days)).at(hour, 0, 0, 0))
            .unwrap()
    };
    let school = School::new(home, &mirrored("otter"), &["Ada"]);
    for start in [0, 14] {
        school.assign(json!({"opens": on(start, 2), "due": on(start + 7, 2)}));
    }
    let ada = school.pupil(0);
    home.pass_seconds(on(4, 12).as_second() - jiff::Timestamp::now().as_second());
    ada.do_today();
    home.pass_days(10);
    assert_eq!(counts(&ada)[3], 1);
    home.pass_days(1);
    assert_eq!(counts(&ada)[3], 0);
}

fn answers_from_a_device_are_taken_once_and_only_for_her_words(home: &Home) {
    let school = School::new(
        home,
        "Word,Clue,Unit\notter,retto,One\nheron,noreh,Two",
        &["Ada"],
    );
    school.assign(json!({"category": "One"}));
    let answer = |id: &str, index| {
        let entry = school.teacher.entry(&school.list, index);
        json!({"id": id, "list_id": last_segment(&school.list), "entry_id": last_segment(&entry), "at": in_hours(99), "written": "otter"})
    };
    let (ada, sent) = (
        school.pupil(0),
        json!({"answers": [answer("a", 0), answer("b", 1)]}),
    );
    assert_eq!(
        ada.post("/today/answers", &sent).is(201),
        json!({"taken": 1, "known": 0, "dropped": 1})
    );
    assert_eq!(
        ada.post("/today/answers", &sent).is(201),
        json!({"taken": 0, "known": 1, "dropped": 1})
    );
    assert_eq!(counts(&ada), json!([0, 0, 1, 1]));
}

on_both_databases!(
    each_group_gets_its_own_words_and_never_its_name,
    this_weeks_words_come_before_the_due_ones_of_earlier_weeks,
    a_pupil_who_changes_group_keeps_her_old_weeks,
    an_assignment_is_changed_and_deleted_by_its_teacher_alone,
    a_learners_today_has_the_lists_that_she_has_begun,
    a_weekend_and_a_holiday_do_not_break_a_pupils_streak,
    answers_from_a_device_are_taken_once_and_only_for_her_words,
);
