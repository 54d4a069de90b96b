//! A new school year, and a teacher's move to another server.

use std::io::{Cursor, Read, Write};

use serde_json::{Value, json};

use super::staff::browser;
use crate::support::lists::tone;
use crate::support::school::{School, in_hours, last_segment, mirrored};
use crate::support::{Client, Home};

on_both_databases!(
    an_archived_class_has_no_cards_and_is_only_ever_asked_about,
    a_class_moves_up_and_its_year_is_copied,
    a_pupil_moves_with_her_work_and_outlasts_her_old_class,
    a_teachers_file_arrives_whole,
    two_colleagues_move_to_one_server,
    a_file_of_the_first_format_still_arrives,
    a_damaged_or_meddling_file_changes_nothing,
);

/// Ada has done homework, practice and a test, on a list with a recording.
fn school_with_work(home: &Home) -> School {
    let school = School::new(home, &mirrored("otter heron"), &["Ada", "Bo"]);
    let (ada, entry) = (school.pupil(0), school.teacher.entry(&school.list, 0));
    school
        .teacher
        .send("PUT", &format!("{entry}/sound"), tone(1, 440))
        .is(200);
    ada.do_homework(&school.room(json!({"mode": "homework"})), &["z o"]);
    let together = school.room(json!({"mode": "together"}));
    school
        .teacher
        .post(&format!("{together}/next"), &json!({}))
        .is(200);
    ada.guesses(&together, "e");
    for group in ["Red", "Blue"] {
        school
            .teacher
            .patch(&school.pupil_path(0), &json!({"group": group}))
            .is(200);
    }
    let week = school.assign(json!({"test_opens": in_hours(1), "test_closes": in_hours(2)}));
    ada.do_today();
    home.pass_hours(1);
    ada.sit_test(&week, &["otter", "hern"]);
    home.pass_hours(2);
    let (page, bo) = (
        format!("/my{}/weeks/{}", school.class, last_segment(&week)),
        school.pupil_path(1),
    );
    school.teachers_browser().get(&format!("{page}/home.html"));
    school.teachers_browser().post(
        &page,
        &format!(
            "action=save&test={}&mark-{}=2",
            last_segment(&week),
            last_segment(&bo)
        ),
    );
    school
}

fn new_class(school: &School, pupils: &[&str]) -> String {
    let class = school
        .teacher
        .post("/classes", &json!({"name": "New", "pupils": pupils}))
        .is(201);
    class["code"].as_str().unwrap().to_owned()
}

fn an_archived_class_has_no_cards_and_is_only_ever_asked_about(home: &Home) {
    let school = school_with_work(home);
    let (ada, tablet, teacher, before) = (
        school.pupil(0),
        school.tablet(),
        school.teachers_browser(),
        school.progress(),
    );
    let year = format!("/my{}/year", school.class);
    teacher
        .post(&year, "action=archive")
        .has(&["Archived classes"])
        .lacks("Do you still need");
    ada.get("/today").refuses(401, "unauthorized");
    let sign_in = || {
        school.server.post(
            &format!("{}/sessions", school.class),
            &json!({"card": school.card(0)}),
        )
    };
    sign_in().refuses(401, "unauthorized");
    tablet.get("/pupil").lacks("Ada");
    assert_eq!(school.progress(), before);

    home.pass_days(366);
    teacher
        .get("/teach")
        .has(&["Do you still need", "Erase the class"]);
    home.play("prune --older-than 1d", "");
    assert_eq!(
        school.progress()[0]["assignments"][0]["test"],
        before[0]["assignments"][0]["test"]
    );
    teacher.post(&year, "action=bring-back");
    sign_in().is(201);
}

fn a_class_moves_up_and_its_year_is_copied(home: &Home) {
    let school = School::new(home, &mirrored("otter"), &["Ada"]);
    school.assign(json!({"opens": "2020-09-07T02:00:00Z", "group": "Red"}));
    school.assign(json!({"opens": "2020-09-14T02:00:00Z", "test_opens": "2020-09-18T09:00:00Z", "test_closes": "2020-09-18T22:00:00Z"}));
    school.pupil(0).do_today();
    let (teacher, year, code) = (
        school.teachers_browser(),
        format!("/my{}/year", school.class),
        new_class(&school, &[]),
    );
    for _double_tap in 0..2 {
        teacher.post(&year, &format!("action=copy&to={code}&start=2021-09-08"));
    }
    let copies = school
        .teacher
        .get(&format!("/classes/{code}/assignments"))
        .json["items"]
        .take();
    let facts: Vec<_> = copies
        .as_array()
        .unwrap()
        .iter()
        .map(|own| json!([own["opens"], own["test_opens"], own["group"]]))
        .collect();
    assert_eq!(
        facts,
        [
            json!(["2021-09-06T02:00:00Z", null, "Red"]),
            json!(["2021-09-13T02:00:00Z", "2021-09-17T09:00:00Z", null])
        ]
    );

    school.assign(json!({}));
    school.pupil(0).do_today();
    let learned = school.pupil(0).get("/today").json["learned"].take();
    teacher.post(&year, "action=move-up&name=5B").has(&["5B"]);
    assert_eq!(school.pupil(0).get("/today").json["learned"], learned);
    assert_eq!(learned, 1);
}

fn a_pupil_moves_with_her_work_and_outlasts_her_old_class(home: &Home) {
    let school = school_with_work(home);
    let (teacher, ada, page) = (
        school.teachers_browser(),
        school.pupil(0),
        format!("/my{}", school.pupil_path(0)),
    );
    let answers = |page: &str| {
        let data: Value = serde_json::from_str(
            &teacher
                .get(&format!("{page}/data.json"))
                .lacks("\"Bo\"")
                .text,
        )
        .unwrap();
        crate::support::column(&data["attempts"], "written")
    };
    let (before, learned) = (answers(&page), ada.get("/today").json["learned"].take());
    assert!(before.to_string().contains("hern"));
    let [full, code] = [&["ada"], &["Cy"]].map(|pupils| new_class(&school, pupils));
    assert_eq!(
        teacher
            .post(&page, &format!("action=move&to={full}"))
            .status,
        409
    );
    teacher
        .post(&page, &format!("action=move&to={code}"))
        .has(&["Ada", "Cy"]);
    teacher.get(&format!("/my{}", school.class)).lacks("Ada");
    let set_again = json!({"list_id": last_segment(&school.list)});
    school
        .teacher
        .post(&format!("/classes/{code}/assignments"), &set_again)
        .is(201);
    assert_eq!(ada.get("/today").json["learned"], learned);

    school.teacher.delete(&school.class).is(204);
    let page = page.replace(last_segment(&school.class), &code);
    assert_eq!(answers(&page), before);
    teacher.get(&page).has(&["hern"]);
}

fn download(teacher: &Client) -> Vec<u8> {
    browser(teacher).client().get("/my/move/file.zip").bytes
}

fn members(file: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let read = |index| {
        let (mut member, mut content) = (zip.by_index(index).unwrap(), Vec::new());
        member.read_to_end(&mut content).unwrap();
        (
            member.enclosed_name().unwrap().display().to_string(),
            content,
        )
    };
    let count = zip::ZipArchive::new(Cursor::new(file)).unwrap().len();
    (0..count).map(read).collect()
}

fn edited(file: &[u8], name: &str, edit: impl Fn(String) -> String) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (own, content) in members(file) {
        zip.start_file(&own, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(&if own == name {
            edit(String::from_utf8(content).unwrap()).into_bytes()
        } else {
            content
        })
        .unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn a_teachers_file_arrives_whole(home: &Home) {
    let laptop = Home::new();
    let old = school_with_work(&laptop);
    let file = download(&old.teacher);
    assert!(
        members(&file)
            .iter()
            .all(|(_, content)| !content.is_empty()),
        "each table has a row"
    );
    if let Ok(path) = std::env::var("HANGMAN_SAVE_TEACHERS_FILE") {
        std::fs::write(path, &file).unwrap();
    }
    let (progress, list) = (old.progress(), old.teacher.get(&old.list).json);

    home.pass_hours(3);
    let server = home.serve("");
    let teacher = server.register(&json!({"name": "Tess"}));
    let upload = || browser(&teacher).upload("/my/move", &[], ("hangman.zip", &file));
    upload().has(&["Classes: 1. Lists: 1."]);
    upload().has(&["on this server already"]);
    let new = School {
        server,
        teacher,
        ..old
    };
    assert_eq!(new.progress(), progress);
    assert_eq!(new.teacher.get(&new.list).json, list);
    assert_eq!(
        new.server
            .get(list["entries"][0]["sound"].as_str().unwrap())
            .bytes,
        tone(1, 440)
    );
    let lines = |file: &[u8]| {
        let mut all: Vec<String> = members(file)
            .iter()
            .flat_map(|(_, own)| own.split(|&byte| byte == b'\n'))
            .map(|line| format!("{line:?}"))
            .collect();
        all.sort();
        all
    };
    assert_eq!(lines(&download(&new.teacher)), lines(&file));
    home.pass_days(30);
    assert_eq!(new.pupil(0).do_today().len(), 2);
}

fn two_colleagues_move_to_one_server(home: &Home) {
    let laptop = Home::new();
    let old = School::new(&laptop, "owl", &["Ada"]);
    let (colleague, _) = super::staff::colleague(&old, "Col");
    let set = json!({"list_id": last_segment(&colleague.save_list(&mirrored("otter")))});
    colleague
        .post(&format!("{}/assignments", old.class), &set)
        .is(201);
    old.pupil(0).do_today();
    let (files, progress) = ([&colleague, &old.teacher].map(download), old.progress());

    let server = home.serve("");
    let [colleague, teacher] = ["Col", "Tess"].map(|name| server.register(&json!({"name": name})));
    for (own, file) in [&colleague, &teacher].into_iter().zip(files) {
        browser(own)
            .upload("/my/move", &[], ("hangman.zip", &file))
            .has(&["It has all arrived"]);
    }
    assert_eq!(
        School {
            server,
            teacher,
            ..old
        }
        .progress(),
        progress
    );
}

fn a_file_of_the_first_format_still_arrives(home: &Home) {
    let server = home.serve("");
    let teacher = server.register(&json!({"name": "Tess"}));
    let file = include_bytes!("../../fixtures/teachers-file-1.zip");
    browser(&teacher)
        .upload("/my/move", &[], ("hangman.zip", file))
        .has(&["Classes: 1. Lists: 1."]);
    assert_eq!(
        home.count("attempts WHERE written = 'hern' AND test_id IS NOT NULL"),
        1
    );
    assert_eq!(
        [
            home.count("pupils"),
            home.count("sounds"),
            home.count("movers")
        ],
        [2, 1, 1]
    );
}

fn a_damaged_or_meddling_file_changes_nothing(home: &Home) {
    let file = download(&school_with_work(&Home::new()).teacher);
    let other = School::new(home, "owl", &["Zed"]);
    let teacher = browser(&other.server.register(&json!({"name": "Tess"})));
    let with_id = |name: &str, column: &'static str, id: String| {
        edited(&file, name, |text| {
            let change = |line| {
                let mut record: Value = serde_json::from_str(line).unwrap();
                record[column] = id.parse::<i64>().unwrap().into();
                format!("{record}\n")
            };
            text.lines().map(change).collect()
        })
    };
    let mut flipped = file.clone();
    let mut zip = zip::ZipArchive::new(Cursor::new(&file)).unwrap();
    let start = zip.by_name("attempts.jsonl").unwrap().data_start().unwrap();
    flipped[usize::try_from(start).unwrap() + 100] ^= 1;
    for (bad, message) in [
        (file[..file.len() / 2].to_vec(), "is damaged"),
        (flipped, "is damaged"),
        (b"owl".to_vec(), "is damaged"),
        (edited(&file, "format", |_| "2".into()), "newer release"),
        (
            edited(&file, "lists.jsonl", |text| text.replace("\"en\"", "\"!\"")),
            "is damaged",
        ),
        (
            edited(&file, "attempts.jsonl", |text| text.repeat(2)),
            "is damaged",
        ),
        (
            edited(&file, "attempts.jsonl", |_| "{}\n".repeat(800_000)),
            "more than one teacher can have",
        ),
        (
            with_id(
                "pupils.jsonl",
                "class_id",
                home.sql("SELECT id FROM classes").remove(0),
            ),
            "is damaged",
        ),
        (
            with_id(
                "class_lists.jsonl",
                "list_id",
                last_segment(&other.list).into(),
            ),
            "is damaged",
        ),
        (
            with_id(
                "attempts.jsonl",
                "player_id",
                last_segment(&other.pupil_path(0)).into(),
            ),
            "is damaged",
        ),
    ] {
        teacher
            .upload("/my/move", &[], ("hangman.zip", &bad))
            .has(&[message]);
        assert_eq!(
            ["lists", "classes", "pupils", "sounds", "attempts"].map(|table| home.count(table)),
            [1, 1, 1, 0, 0]
        );
    }
}
