//! Rooms' pages for those who are late, absent or out of time.

use jiff::{Timestamp, ToSpan};
use serde_json::json;

use crate::api::rooms::open;
use crate::room_pages::Lesson;
use crate::support::visitor::Visitor;
use crate::support::{Client, Home};

/// The path of a party that has begun, with Ada to set the word. She started it, and Bo and Cy are her guests.
fn party(server: &Client) -> (String, [Visitor; 3]) {
    let players = [(); 3].map(|()| Visitor::new(server));
    let room = players[0].post("/party", "name=Ada").path;
    players[1].post(&format!("{room}/join"), "name=Bo");
    players[2].post(&format!("{room}/join"), "name=Cy");
    players[0].post(&format!("{room}/party"), "action=next&round=0");
    (room, players)
}

#[test]
fn guests_finish_a_party_that_its_starter_has_left() {
    let home = Home::new();
    let server = home.serve("");
    let (room, [ada, bo, cy]) = party(&server);
    let at = |page: &str| format!("{room}/{page}");
    bo.get(&room).has(&["Leave the party"]).lacks("Skip turn");
    bo.post(&at("party"), "action=end").lacks("Well played!");
    ada.get(&at("report")).has(&[&format!("href=\"{room}\"")]);
    ada.get(&at("host")).has(&["Your own board"]);

    for _ in 0..2 {
        ada.post(&at("away"), "")
            .has(&["You have left", "Come back"]);
    }
    bo.post(&at("word"), "word=owl&round=1");
    cy.post(&room, "guess=x");
    cy.post(&room, "guess=owl").has(&["Next word"]);
    cy.post(&at("party"), "action=next&round=1")
        .has(&["Your turn to set the word"]);
    ada.post(&at("back"), "")
        .has(&["Cy", "is thinking of a word"]);
    cy.post(&at("word"), "word=fox&round=2");
    ada.post(&room, "guess=fox");
    bo.post(&room, "guess=fox").has(&["Well played!", "745"]);
    let report = ada
        .api("player")
        .get(&format!("{}/report", room.replace("/r/", "/rooms/")))
        .is(200);
    let totals: Vec<_> = report["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|own| &own["of"])
        .collect();
    assert_eq!(totals, [1, 1, 1]);
}

#[test]
fn the_starter_allows_the_very_word_that_the_filter_stopped() {
    let home = Home::new();
    let server = home.serve("");
    let (room, [ada, bo, cy]) = party(&server);
    let at = |page: &str| format!("{room}/{page}");
    let stopped =
        |page: &crate::support::visitor::Page| page.link("stopped-").replace("stopped-", "word=");
    let own = ada.post(&at("word"), "word=Niger&round=1");
    ada.post(&at("allow"), &stopped(&own))
        .has(&["The others are guessing"]);
    ada.post(&at("party"), "action=next&round=1");

    cy.post(&at("word"), "word=shit&round=2");
    ada.get(&room).lacks("The filter");
    bo.post(&at("word"), "word=blue+tit&round=2")
        .has(&["Whoever started the party can allow it"]);
    let first = stopped(
        ada.get(&room)
            .has(&["The filter has stopped the word from", "Bo"]),
    );
    bo.post(&at("word"), "word=Moby+Dick&round=2");
    let second = stopped(&ada.post(&at("allow"), &first));
    cy.get(&room).lacks("Moby").lacks("filter");
    assert_eq!(bo.post(&at("allow"), &second).status, 403);
    ada.post(&at("allow"), &second).lacks("Moby");
    cy.post(&room, "guess=Moby+Dick").has(&["650"]);
}

#[test]
fn a_latecomer_leaves_her_teams_score_as_it_was_and_the_report_has_the_teams() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[("teams", "2")]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| lesson.pupil(&server, name));
    lesson.press("action=next&round=0");
    ada.post(&lesson.room, "guess=otter");
    bo.post(&lesson.room, "guess=otter");
    let cy = lesson.pupil(&server, "Cy");
    lesson
        .press("action=next&round=1")
        .has(&["Foxes <b>650</b>", "Dolphins <b>645</b>"]);
    cy.post(&lesson.room, "guess=owl");
    lesson.press("action=next&round=2");
    lesson.press("action=end");
    let teacher = &lesson.teacher;
    teacher
        .get(&lesson.at("report"))
        .has(&["Foxes <b>975</b>", "Cy", "1 of 1"])
        .lacks(">fox<");
    teacher
        .get(&lesson.at("report.csv"))
        .has(&["team points", "650,Foxes,975"]);
    let report = teacher
        .api("player")
        .get(&lesson.at("report").replace("/r/", "/rooms/"))
        .is(200);
    assert_eq!(report["teams"][0], json!({"name": "Foxes", "points": 975}));
    assert_eq!(report["players"][0]["team"], "Foxes");
}

#[test]
fn homework_that_closes_on_a_pupil_says_so_and_a_word_that_ran_out_was_reached() {
    let home = Home::new();
    let server = home.serve("");
    let deadline = Timestamp::now() + 2.hours();
    let options = json!({"mode": "homework", "list": "cat\nowl\nfox\nbat", "deadline": deadline, "seconds": 60});
    let (room, host) = open(&server, &options);
    let page = room.replace("/rooms/", "/r/");
    let [ada, bo] = [(); 2].map(|()| Visitor::new(&server));
    ada.post(&format!("{page}/join"), "name=Ada");
    ada.post(&page, "guess=cat");
    bo.post(&format!("{page}/join"), "name=Bo");
    home.pass_hours(3);
    ada.get(&page)
        .has(&["This homework has closed.", "1 of 4"])
        .lacks("no missed words")
        .lacks("owl");
    bo.get(&page)
        .has(&["This homework has closed.", "Your words to learn", "cat"]);
    let csv = host.get(&format!("{room}/report?format=csv")).text;
    crate::support::assert_has(&csv, &["Bo,cat,unfinished", "Bo,owl,not reached"]);
}

#[test]
fn the_teachers_list_marks_homework_whose_deadline_has_passed() {
    let home = Home::new();
    let server = home.serve("");
    let deadline = (Timestamp::now() + 2.hours())
        .strftime("%Y-%m-%dT%H:%M")
        .to_string();
    let lesson = Lesson::open(
        &server,
        &[
            ("mode", "homework"),
            ("deadline", &deadline),
            ("offset", "0"),
        ],
    );
    lesson.teacher.get("/teach").lacks("losed");
    home.pass_hours(3);
    lesson.teacher.get("/teach").has(&["Homework", "losed"]);
}

#[test]
fn joint_winners_share_one_step() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[("mode", "homework")]);
    for name in ["Ada", "Bo", "Cy", "Di", "Ed"] {
        lesson
            .pupil(&server, name)
            .post(&lesson.room, "guess=otter");
    }
    let screen = lesson.press("action=end");
    let podium = screen
        .text
        .split("id=\"podium\"")
        .nth(1)
        .unwrap()
        .split("</ol>")
        .next()
        .unwrap();
    assert_eq!(
        (
            podium.matches("<li").count(),
            podium.matches("<bdi>").count()
        ),
        (1, 5)
    );
}

#[test]
fn an_open_word_is_not_ended_unasked_nor_named_in_the_report() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| lesson.pupil(&server, name));
    lesson
        .press("action=next&round=0")
        .has(&["Not everyone has finished"])
        .lacks("id=\"next\"");
    ada.post(&lesson.room, "guess=otter");
    let report = |query: &str| lesson.teacher.get(&lesson.at(&format!("report{query}")));
    report("").has(&["are hidden"]).lacks("otter");
    report("?words").has(&["otter"]);
    bo.post(&lesson.at("leave"), "");
    report("").has(&["otter"]).lacks("are hidden");
    lesson
        .teacher
        .get(&lesson.at("host"))
        .has(&["id=\"next\""])
        .lacks("Not everyone");
}

#[test]
fn a_seat_link_asks_before_it_replaces_another_pupil() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| lesson.pupil(&server, name));
    let link = lesson.manage("action=seat&name=Bo").link("?key=");
    let link = &link[link.find("/r/").unwrap()..];
    bo.get(link).has(&["You are in", "Bo"]);
    let question = ada.get(link);
    question.has(&["Ada", "is playing on this device"]);
    ada.get(&lesson.room).has(&["You are in", "Ada"]);
    for _ in 0..2 {
        ada.post(
            &lesson.at("seat"),
            &format!("key={}", question.field("key")),
        )
        .has(&["You are in", "Bo"])
        .lacks("Ada");
    }
}

#[test]
fn a_second_try_at_a_challenge_from_one_device_is_marked() {
    let home = Home::new();
    let server = home.serve("");
    let [sender, ada, bo] = [(); 3].map(|()| Visitor::new(&server));
    let screen = sender.post("/challenge", "word=%CF%80+day").path;
    let room = screen.replace("/host", "");
    bo.post(&format!("{room}/join"), "name=Bo")
        .has(&["value=\"π\"", "value=\"ω\""]);
    ada.post(&format!("{room}/join"), "name=Ada");
    sender.get(&screen).lacks("second try");
    ada.post(&format!("{room}/leave"), "");
    ada.post(&format!("{room}/join"), "name=Ace");
    ada.post(&room, "guess=%CF%80+day");
    sender
        .get(&screen)
        .has(&["Ace", "A second try from the same device"])
        .lacks("tag solved");
}

#[test]
fn teams_that_play_together_download_and_an_abandoned_seat_is_filled() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[("mode", "together"), ("teams", "2")]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| lesson.pupil(&server, name));
    bo.post(&lesson.at("leave"), "");
    bo.post(&lesson.at("join"), "name=Bob").has(&["Dolphins"]);
    lesson.press("action=next&round=0").has(&["2 players"]);
    ada.post(&lesson.room, "guess=otter");
    lesson.teacher.get(&lesson.at("report.csv")).has(&[
        "Everyone",
        "Foxes,100",
        "Bob,otter,no guess",
    ]);
}

#[test]
fn a_guest_can_start_a_party_whose_starter_never_does() {
    let home = Home::new();
    let server = home.serve("");
    let [ada, bo] = [(); 2].map(|()| Visitor::new(&server));
    let room = ada.post("/party", "name=Ada").path;
    bo.post(&format!("{room}/join"), "name=Bo")
        .lacks("id=\"next\"");
    home.pass_seconds(301);
    bo.get(&room).has(&["id=\"next\""]);
    bo.post(&format!("{room}/party"), "action=next&round=0")
        .has(&["is thinking of a word"]);
}

#[test]
fn a_race_does_not_wait_for_a_pupil_who_has_signed_out_and_she_can_play_on() {
    let home = Home::new();
    let school = crate::support::school::School::new(&home, "otter\nowl", &["Ada", "Bo"]);
    let room = school.room(json!({"mode": "race"}));
    let page = room.replace("/rooms/", "/r/");
    let (ada, teacher) = (school.pupil(0), school.teachers_browser());
    let browser =
        || Visitor::new(&ada.with_token("")).with_cookie("pupil", school.pupil(1).token());
    let bo = browser();
    ada.get(&room).is(200);
    bo.get(&page);
    teacher.post(&format!("{page}/host"), "action=next&round=0");
    ada.guess(&room, "otter").is(201);
    bo.post("/pupil/leave", "");
    assert_eq!(ada.get(&room).json["answer"], "otter");
    teacher.post(&format!("{page}/host"), "action=next&round=1");
    school.pupil(1).guess(&room, "o").is(201);
}
