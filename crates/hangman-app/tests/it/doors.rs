//! Play, Learn and Teach, and a pupil's own world.

use serde_json::json;

use crate::api::rooms::open;
use crate::support::Home;
use crate::support::school::{School, in_hours, last_segment, mirrored};
use crate::support::visitor::Visitor;

#[test]
fn the_header_has_four_doors_and_an_empty_teach_leads_to_a_class() {
    let home = Home::new();
    let server = home.serve("");
    let visitor = Visitor::new(&server);
    visitor.get("/").has(&[
        "aria-current=\"true\">Play",
        ">Learn",
        ">Teach",
        ">You",
        "Daily word",
        "/story",
        "/friends",
        "/join",
        "/leaders",
    ]);
    visitor.get("/learn").has(&[
        "aria-current=\"true\">Learn",
        "/words",
        "/first-words",
        "/spelling",
    ]);
    let teach = visitor.get("/my");
    assert_eq!(
        teach
            .has(&[
                "Your first class",
                "first names",
                "cards",
                "words",
                "/my/classes",
                "/host"
            ])
            .path,
        "/teach"
    );
}

fn learn_opens_on_todays_words_and_teach_on_this_week(home: &Home) {
    let school = School::new(home, &mirrored("otter heron"), &["Ada", "Bo"]);
    school.assign(json!({"test_opens": in_hours(72)}));
    school.pupil(0).do_today();
    school
        .teacher
        .post(
            &format!("{}/practice", school.list),
            &json!({"write": true}),
        )
        .is(201);
    school.teacher.do_today();
    home.pass_days(1);
    let teacher = school.teachers_browser();
    teacher.get("/learn").has(&[
        "2 words today",
        "/learn/today",
        "1 day in a row",
        "Week 1",
        "2 words today",
    ]);
    teacher.get("/teach").has(&[
        "This week",
        "4B",
        "Week 1",
        "Practised: 1 of 2",
        "Test on",
        "Play now with the class",
    ]);
    teacher
        .get(&format!("/my{}?preview=true", school.list))
        .has(&["Practise", "value=\"otter\""]);
}

fn a_pupil_has_only_her_own_world(home: &Home) {
    let school = School::new(home, &mirrored("otter heron"), &["Ada"]);
    school.assign(json!({}));
    let ada = school.pupil(0);
    let browser = Visitor::new(&school.server).with_cookie("pupil", ada.token());
    browser
        .get("/")
        .has(&["Hello, Ada", "Today", "makes your garden grow"]);
    ada.do_today();
    for path in [
        "/", "/story", "/runs", "/leaders", "/stats", "/daily", "/friends", "/learn",
    ] {
        let page = browser.get(path);
        page.has(&["2 words learned", "1 day in a row"])
            .lacks("/docs")
            .lacks("/teach")
            .lacks("/story");
        assert_eq!(page.path, "/pupil");
    }
    let room = school.room(json!({"mode": "homework", "lives": 1, "theme": "gallows"}));
    let page = format!("/r/{}", last_segment(&room));
    browser.get(&page);
    browser
        .post(&page, "guess=z&round=1")
        .has(&["balloon", "otter"])
        .lacks("You lost")
        .lacks("gallows");
}

#[test]
fn a_room_with_a_seat_is_found_again_from_the_home_page() {
    let home = Home::new();
    let server = home.serve("");
    let (room, _) = open(&server, &json!({"mode": "race", "list": "owl"}));
    let (visitor, page) = (Visitor::new(&server), format!("/r/{}", last_segment(&room)));
    visitor.post(&format!("{page}/join"), "name=Ada");
    visitor
        .get(&visitor.get("/").has(&["Back to room"]).link(&page))
        .has(&["Ada"]);
    visitor.post(&format!("{page}/leave"), "");
    visitor.get("/").lacks("Back to room");
    Visitor::new(&server)
        .with_cookie("seats", &format!("{}-0", last_segment(&room)))
        .get("/")
        .lacks("Back to room");
}

#[test]
fn a_shared_link_has_a_picture_and_no_word() {
    let home = Home::new();
    let school = School::new(&home, "otter", &[]);
    school
        .teacher
        .patch(&school.list, &json!({"title": "otter"}))
        .is(200);
    let list = school
        .teacher
        .post(&format!("{}/share", school.list), &json!({}))
        .is(201)["url"]
        .take();
    let challenge = Visitor::new(&school.server)
        .post("/challenge", "word=otter&clue=an+otter")
        .path;
    for path in [
        "/daily".to_owned(),
        format!("/s/{}", last_segment(list.as_str().unwrap())),
        challenge.replace("/host", ""),
    ] {
        let page = Visitor::new(&school.server).get(&path).text;
        let tags: Vec<&str> = page
            .lines()
            .filter(|line| line.contains("property=\"og:"))
            .collect();
        assert!(
            tags.len() == 3 && !tags.concat().contains("otter"),
            "{path}: {tags:?}"
        );
        let picture = tags[2].split('"').nth(3).unwrap();
        assert_eq!(
            school
                .server
                .get(&picture[picture.find("/assets").unwrap()..])
                .header("content-type"),
            "image/png"
        );
    }
}

on_both_databases!(
    learn_opens_on_todays_words_and_teach_on_this_week,
    a_pupil_has_only_her_own_world
);
