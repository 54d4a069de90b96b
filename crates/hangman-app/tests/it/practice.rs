//! Spelling and practice in the terminal.

use crate::support::{Home, assert_has};

#[test]
fn a_word_is_spelt_in_order_or_has_its_first_letter() {
    let home = Home::new();
    assert_has(
        &home.play("play --word bridge --in-order", "b r i g d g e"),
        &[
            "Spelling",
            "from its first letter",
            "No, G does not come next.",
            "Yes, G comes next.",
            "You won",
        ],
    );
    assert_eq!(
        home.json("play --word owl --first-letter", "")[0]["progress"],
        "o__"
    );
    home.fails("play --evil --in-order", 2, &["--in-order"]);
}

#[test]
fn practice_goes_from_hangman_to_spelling_and_follows_an_edited_file() {
    let home = Home::new();
    home.write("list", "owl - hoots\nfox");
    assert_has(
        &home.play("practice list", "l w o x o f"),
        &[
            "2 to go",
            "hoots",
            "1 to go",
            "learned 0 of 2 words. Come back tomorrow.",
            "owl",
            "solved",
        ],
    );
    assert_has(&home.play("practice list", ""), &["That is all for today."]);

    home.pass_days(1);
    home.write("edited", "hen - clucks\nfox\nOwl - hunts at night");
    assert_has(
        &home
            .run("practice edited", "\nf\no\nx\nw\no\nw\nl\nhen\n")
            .text,
        &[
            "Look at this word",
            "fox",
            "hide it",
            "Tomorrow you will write it without looking",
            "hunts at night",
            "does not come next",
            "Nearly",
            "clucks",
            "learned 2 of 3",
        ],
    );
}

#[test]
fn practice_in_json_ends_with_its_counts() {
    let home = Home::new();
    let lines = home
        .write("list", "owl\nfox")
        .json("practice list", "owl 7 fox");
    assert_eq!(
        [
            &lines[1]["status"],
            &lines[2]["progress"],
            &lines[3]["code"]
        ],
        ["won", "___", "invalid_guess"]
    );
    assert_eq!([&lines[5]["new"], &lines[5]["learned"]], [0, 2]);
    assert_eq!(
        home.json("practice list --name Bo", "")[0]["progress"],
        "___"
    );
}

fn a_learners_day_follows_her_own_clock(home: &Home) {
    // 20:00 on the server's clock, and 09:00 the next day on hers.
    let now = jiff::Timestamp::now().as_second();
    home.pass_seconds(20 * 3600 - now % 86_400);
    let school = crate::support::school::School::new(home, "otter - it swims", &["Ada"]);
    school.room(serde_json::json!({"mode": "homework"}));
    let practice = format!("{}/practice", school.list);
    let page = practice
        .replace("/practice", "")
        .replace("/lists", "/practice");
    let learners = [
        ("player", school.teacher.clone(), page.clone()),
        ("pupil", school.pupil(0), format!("/pupil{page}")),
    ];
    for (cookie, learner, page) in &learners {
        let browser = crate::support::visitor::Visitor::new(&school.server)
            .with_cookie(cookie, learner.token())
            .with_cookie("offset", "780");
        for _played_and_then_written in 0..2 {
            browser.post(&browser.post(page, "").path, "guess=otter");
        }
        browser.get(page).has(&["Come back tomorrow"]);
    }
    for (hours, due) in [(5, 0), (11, 1)] {
        home.pass_hours(hours);
        for (_, learner, _) in &learners {
            assert_eq!(learner.get(&practice).is(200)["due"], due);
        }
    }
}

on_both_databases!(a_learners_day_follows_her_own_clock);
