//! What was taken away stays away, on every path.

use serde_json::{Value, json};

use crate::support::Home;
use crate::support::school::{School, last_segment};
use crate::support::visitor::Visitor;

fn page_of(room: &str) -> String {
    format!("/r/{}", last_segment(room))
}

fn a_stream_ends_with_its_token_and_tells_nothing_more(home: &Home) {
    let school = School::new(home, "otter", &["Ada", "Bob", "Cy"]);
    let room = school.room(json!({"mode": "race"}));
    let tablet = school.tablet();
    school.tap(&tablet, 1);
    let mut streams: Vec<Box<dyn Iterator<Item = String>>> = vec![
        Box::new(school.pupil(0).event_lines(&format!("{room}/events"))),
        Box::new(tablet.api("pupil").event_lines(&format!("{room}/events"))),
        Box::new(
            tablet
                .client()
                .event_lines(&format!("{}/ticks", page_of(&room))),
        ),
        Box::new(school.teacher.event_lines(&format!("{room}/events"))),
    ];
    for stream in &mut streams {
        stream.next().unwrap();
    }
    school
        .teacher
        .patch(&school.pupil_path(0), &json!({"new_card": true}))
        .is(200);
    school.revoke_device();
    let token = school
        .teacher
        .post("/users/Teacher/token", &json!({}))
        .is(201);
    let teacher = school.server.with_token(token["token"].as_str().unwrap());
    for step in ["next", "reveal"] {
        teacher.post(&format!("{room}/{step}"), &json!({})).is(200);
    }
    for stream in streams {
        assert!(!stream.collect::<String>().contains("otter"));
    }
}

fn a_stream_ends_with_its_token_although_nothing_happens(home: &Home) {
    let school = School::new(home, "otter", &["Ada"]);
    let events = school
        .pupil(0)
        .events(&school.room(json!({"mode": "race"})));
    school
        .teacher
        .patch(&school.pupil_path(0), &json!({"new_card": true}))
        .is(200);
    assert_eq!(events.count(), 1);
}

fn a_second_try_is_its_seats_alone_and_goes_with_the_class(home: &Home) {
    let school = School::new(home, "otter", &["Ada", "Bob"]);
    let room = page_of(&school.room(json!({"mode": "homework", "lives": 2})));
    let tablet = school.tablet();
    school.tap(&tablet, 0);
    tablet.get(&room);
    tablet.post(&room, "guess=x");
    tablet.post(&room, "guess=z").has(&["otter"]);
    let second_try = tablet.post(&format!("{room}/again"), "after=0").path;
    tablet
        .post(&second_try, "guess=t")
        .has(&["A second try", "2 lives left"]);

    tablet.post("/pupil/leave", "");
    for next_child in [None, Some(1), Some(0)] {
        next_child.map(|index| school.tap(&tablet, index));
        tablet.get(&second_try).lacks("A second try");
        tablet.post(&second_try, "guess=q").lacks("A second try");
    }
    let game = last_segment(&second_try);
    school
        .server
        .get(&format!("/games/{game}"))
        .refuses(401, "unauthorized");
    assert_eq!(tablet.get(&format!("/play/{game}")).status, 403);
    assert_eq!(home.sql("SELECT CAST(version AS TEXT) FROM games"), ["1"]);
    school.teacher.delete(&school.class).is(204);
    assert_eq!(home.count("games"), 0);
}

fn a_tapped_name_gets_nothing_that_she_did_before(home: &Home) {
    let school = School::new(home, "otter\nheron", &["Ada"]);
    let room = school.room(json!({"mode": "homework", "lives": 1}));
    let ada = school.pupil(0);
    ada.do_homework(&room, &["oter", "hern"]);
    let practice = ada
        .post(&format!("{}/practice", school.list), &json!({}))
        .is(201);
    let practice = format!("/games/{}", practice.as_str().unwrap());
    ada.guesses(&practice, "x otter");

    let tablet = school.tablet();
    school.tap(&tablet, 0);
    for page in [
        tablet.get(&page_of(&room)),
        tablet.post(&format!("{}/again", page_of(&room)), "after=0"),
    ] {
        page.has(&["You have done this word", "your card"])
            .lacks("HERN")
            .lacks("You lost")
            .lacks("A second try");
    }
    let tapped = tablet.api("pupil");
    for view in [
        tapped.get(&room).is(200),
        tapped.events(&room).next().unwrap(),
    ] {
        assert_eq!(
            [&view["game"], &view["players"]],
            [&Value::Null, &json!([])]
        );
    }
    tapped.get(&practice).refuses(403, "forbidden");
    assert_eq!(
        ada.get(&room).is(200)["game"]["incorrect_guesses"],
        json!(["HERN"])
    );
}

fn an_earlier_visitor_does_not_get_a_lists_new_link(home: &Home) {
    let school = School::new(home, "otter\nheron", &[]);
    let sharing = format!("{}/share", school.list);
    let share = || {
        last_segment(
            school.teacher.post(&sharing, &json!({})).is(201)["url"]
                .as_str()
                .unwrap(),
        )
        .to_owned()
    };
    let (visitor, old) = (Visitor::new(&school.server), share());
    let game = visitor.post(&format!("/s/{old}"), "").path;
    visitor.post(&game, "guess=otter");
    visitor.post(&game, "guess=heron");
    let alike = visitor.post(&format!("{game}/again"), "").path;
    visitor.get(&format!("{game}/summary")).has(&[&old]);

    school.teacher.delete(&sharing).is(204);
    let new = share();
    visitor
        .get(&format!("{game}/summary"))
        .lacks(&new)
        .lacks("Week 1");
    assert_eq!(
        visitor.post(&format!("{game}/next"), "").path,
        format!("{game}/summary")
    );
    for game in [game, alike] {
        assert_eq!(visitor.post(&format!("{game}/again"), "").status, 404);
    }
}

fn practice_is_held_by_a_copy_too_and_for_a_game_already_begun(home: &Home) {
    let school = School::new(home, "otter", &["Ada"]);
    let (ada, practice) = (school.pupil(0), format!("{}/practice", school.list));
    let end = |room: &str| {
        school
            .teacher
            .post(&format!("{room}/end"), &json!({}))
            .is(200)
    };
    end(&school.room(json!({"mode": "homework"})));
    let game = format!(
        "/games/{}",
        ada.post(&practice, &json!({})).is(201).as_str().unwrap()
    );
    ada.guesses(&game, "o");

    let test = school.room(json!({"mode": "homework", "hold_practice": true}));
    let copy = school
        .teacher
        .post(&format!("{test}/copies"), &json!({}))
        .is(201);
    end(&test);
    for refused in [
        ada.post(&practice, &json!({})),
        ada.guess(&game, "t"),
        ada.get(&game),
        ada.post(&format!("{game}/hints"), &json!({})),
    ] {
        refused.refuses(409, "nothing_due");
    }
    end(&format!("/rooms/{}", copy["code"].as_str().unwrap()));
    ada.guesses(&game, "t");
}

on_both_databases!(
    a_stream_ends_with_its_token_and_tells_nothing_more,
    a_stream_ends_with_its_token_although_nothing_happens,
    a_second_try_is_its_seats_alone_and_goes_with_the_class,
    a_tapped_name_gets_nothing_that_she_did_before,
    an_earlier_visitor_does_not_get_a_lists_new_link,
    practice_is_held_by_a_copy_too_and_for_a_game_already_begun,
);
