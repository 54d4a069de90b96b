//! Rooms in a browser without scripts.

use serde_json::json;

use crate::api::rooms::join;
use crate::support::visitor::{Page, Visitor};
use crate::support::{Client, Home};

/// A teacher's room, by the path of its players' page.
pub struct Lesson {
    pub teacher: Visitor,
    pub room: String,
}

impl Lesson {
    pub fn open(server: &Client, fields: &[(&str, &str)]) -> Self {
        let teacher = Visitor::new(server);
        let words = [("text", "otter - swims\nowl - hoots\nfox - is red")];
        let screen = teacher.paste("/host", &[&words, fields].concat());
        Self {
            room: screen.path.replace("/host", ""),
            teacher,
        }
    }

    pub fn pupil(&self, server: &Client, name: &str) -> Visitor {
        let pupil = Visitor::new(server);
        pupil.post(&self.at("join"), &format!("name={name}"));
        pupil
    }

    pub fn at(&self, page: &str) -> String {
        format!("{}/{page}", self.room)
    }

    pub fn press(&self, form: &str) -> Page {
        self.teacher.post(&self.at("host"), form)
    }

    pub fn manage(&self, form: &str) -> Page {
        self.teacher.post(&self.at("manage"), form)
    }
}

#[test]
fn a_race_has_a_reveal_standings_and_a_podium_unless_they_are_hidden() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[("lives", "1")]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| lesson.pupil(&server, name));
    let qr_code = lesson.teacher.get(&lesson.at("host")).link("qr.svg");
    ada.get(&qr_code).has(&["<svg"]);
    assert_eq!(ada.get(&lesson.at("qr.svg")).status, 404);
    lesson.press("action=next&round=0");
    bo.post(&lesson.room, "guess=z");
    lesson
        .teacher
        .get(&lesson.at("host"))
        .has(&["Bo", "\"out\""])
        .lacks("otter");
    lesson
        .press("action=hide")
        .has(&["Bo", "\"finished\""])
        .lacks("\"out\"");
    ada.post(&lesson.room, "guess=otter")
        .has(&["1 of 2 solved it!"])
        .lacks(">Bo<");

    lesson
        .press("action=show")
        .has(&["reveal cheering", "1 of 2 solved it!", "Ada", "150"]);
    lesson
        .press("action=end")
        .has(&["Well played!", "podium", "Ada", "150 points", "Bo"]);
    bo.get(&lesson.room).has(&["podium", "Ada"]);
    lesson
        .press("action=hide")
        .lacks("podium")
        .lacks("150 points");
}

#[test]
fn a_large_room_gets_a_summary() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[]);
    let room = lesson.room.replace("/r/", "/rooms/");
    let pupils: Vec<_> = (0..40)
        .map(|index| join(&server, &room, &format!("Pupil {index}")))
        .collect();
    lesson
        .teacher
        .get(&lesson.at("host"))
        .has(&["Pupil 39", "and 4 more"]);
    lesson.press("action=next");
    pupils[39].guesses(&room, "otter");
    lesson
        .teacher
        .get(&lesson.at("host"))
        .has(&["1 solved · 39 playing · 0 out"]);
    lesson
        .press("action=reveal")
        .has(&["Pupil 39", "and 30 more"]);
}

#[test]
fn homework_ends_with_her_own_words_and_a_second_try_that_the_report_leaves_out() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[("mode", "homework"), ("lives", "1")]);
    let ada = lesson.pupil(&server, "Ada");
    ada.post(&lesson.room, "guess=z").lacks("words to learn");
    for (round, guess) in [(1, "owl"), (2, "z")] {
        ada.post(&lesson.at("next"), &format!("round={round}"));
        ada.post(&lesson.room, &format!("guess={guess}"));
    }
    ada.get(&lesson.room)
        .has(&["Your words to learn", "otter", "fox"])
        .lacks("hoots");

    let again = ada.post(&lesson.at("again"), "after=0");
    ada.post(&again.has(&["swims"]).path, "guess=otter")
        .has(&["You won"]);
    ada.post(&lesson.at("again"), "after=1").has(&["is red"]);
    assert_eq!(ada.post(&lesson.at("again"), "after=3").path, lesson.room);
    lesson
        .teacher
        .get(&lesson.at("report"))
        .has(&["Ada", "1 of 3"]);
}

#[test]
fn the_hosts_link_is_hidden_until_asked_for_and_can_be_replaced() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[]);
    let link = lesson.manage("action=guest").link("?key=");
    let old_token = link.split_once("key=").unwrap().1;
    let colleague = || Visitor::new(&server).with_cookie("host", old_token);
    colleague().get(&lesson.at("host")).lacks(old_token);
    colleague().get(&lesson.at("manage")).lacks(old_token);

    for _double_click in 0..2 {
        let colleague = colleague();
        colleague
            .post(
                &lesson.at("host-link"),
                &format!("token={}", "7".repeat(40)),
            )
            .has(&["no longer work"]);
        assert_eq!(colleague.get(&lesson.at("host")).status, 200);
    }
    assert_eq!(colleague().get(&lesson.at("host")).status, 403);
    assert_eq!(lesson.teacher.get(&lesson.at("host")).status, 200);
}

#[test]
fn a_removal_is_confirmed_by_name_and_takes_one_pupil() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[]);
    let [ada, _] = ["Ada", "Bo"].map(|name| lesson.pupil(&server, name));
    let question = lesson.teacher.get(&lesson.at("manage")).link("?remove=");
    lesson.teacher.get(&question).has(&["Remove Ada?"]);
    assert_eq!(home.count("seats"), 2);
    for _double_click in 0..2 {
        let seat = question.rsplit('=').next().unwrap();
        lesson
            .manage(&format!("action=remove&seat={seat}"))
            .has(&["1 player", "Bo"]);
    }
    ada.post(&lesson.room, "guess=a")
        .has(&["removed your seat"]);
}

#[test]
fn the_deadlines_form_shows_it_and_asks_before_it_closes_the_room() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[("deadline", "2999-01-02T03:04")]);
    let deadline = || home.sql("SELECT CAST(deadline AS TEXT) FROM rooms");
    let first = deadline();
    lesson
        .teacher
        .get(&lesson.at("manage"))
        .has(&["value=\"2999-01-02T03:04\""]);
    lesson
        .manage("action=deadline&deadline=2999-01-02T03:04")
        .has(&["Saved"]);
    lesson
        .manage("action=deadline&deadline=2001-01-01T00:00")
        .has(&["Close the room now?"]);
    assert_eq!(deadline(), first);
    lesson.manage("action=close&deadline=2001-01-01T00:00");
    Visitor::new(&server)
        .get(&lesson.room)
        .has(&["room is closed"])
        .lacks("Nickname");
}

#[test]
fn a_skip_that_is_sent_three_times_skips_one_turn() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[("mode", "together")]);
    for name in ["Ada", "Bo", "Cy", "Di"] {
        lesson.pupil(&server, name);
    }

    let screen = lesson.press("action=next");
    let seat = screen.text.split("name=\"seat\" value=\"").nth(1).unwrap();
    let form = format!("action=skip&seat={}", seat.split('"').next().unwrap());
    for _ in 0..3 {
        lesson.press(&form).has(&["It is Bo’s turn"]);
    }
}

#[test]
fn the_host_comes_to_her_room_and_others_are_told_at_once_why_they_cannot() {
    let home = Home::new();
    let server = home.serve("");
    let lesson = Lesson::open(&server, &[]);
    let typed = format!("/join?code={}", &lesson.room[3..].to_lowercase());
    assert_eq!(lesson.teacher.get(&typed).path, lesson.at("host"));
    lesson
        .teacher
        .get(&format!("{}?join", lesson.room))
        .has(&["Nickname"]);

    lesson.pupil(&server, "Ada");
    let phone = Visitor::new(&server);
    phone
        .post(&lesson.at("join"), "name=Ada")
        .has(&["taken", "seat link", "value=\"Ada\""]);
    lesson.manage("action=lock");
    phone
        .get(&typed)
        .has(&["locked", "seat link"])
        .lacks("Nickname");
}

#[test]
fn a_challenge_shows_its_word_and_marks_and_a_challenge_back_arrives() {
    let home = Home::new();
    let server = home.serve("");
    let [ada, bo] = [Visitor::new(&server), Visitor::new(&server)];
    let screen = ada.post("/challenge", "word=owl").path;
    let room = screen.replace("/host", "");
    assert_eq!(ada.get(&room).path, screen);
    bo.post(&format!("{room}/join"), "name=Bo");
    bo.post(&room, "guess=x");
    let back = bo.post(&room, "guess=owl").link("/challenge");
    let reply = bo.post(&back, "word=heron").path.replace("/host", "");
    ada.get(&screen)
        .has(&[
            "<b>owl</b>",
            "Bo has challenged you back",
            &reply,
            "miss\">X",
            "hit\">OWL",
        ])
        .lacks("heron");
}

#[test]
fn a_party_is_started_once_and_a_refused_word_is_kept() {
    let home = Home::new();
    let server = home.serve("");
    let ada = Visitor::new(&server);
    let form = format!("name=Ada&token={}", "7".repeat(40));
    let room = ada.post("/party", &form).path;
    assert_eq!(Visitor::new(&server).post("/party", &form).path, room);
    let bo = join(&server, &room.replace("/r/", "/rooms/"), "Bo");
    ada.post(&format!("{room}/party"), "action=next&round=0")
        .has(&["Your turn to set"]);
    ada.post(&format!("{room}/word"), "word=123&clue=digits")
        .has(&["cannot be played", "value=\"123\"", "value=\"digits\""]);
    assert_eq!(
        bo.get(&room.replace("/r/", "/rooms/")).is(200)["game"],
        json!(null)
    );
}
