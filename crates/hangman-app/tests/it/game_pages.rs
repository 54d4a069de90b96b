//! Quick games, runs and the daily word, in a browser without scripts.

use std::collections::BTreeSet;

use crate::support::Home;
use crate::support::visitor::{Page, Visitor};

fn answer(home: &Home) -> String {
    home.answers("games").remove(0)
}

fn win(home: &Home, visitor: &Visitor, page: &Page) -> Page {
    visitor.post(&page.path, &format!("guess={}", answer(home)))
}

#[test]
fn a_quick_game_holds_its_clue_back_unless_the_player_says_otherwise() {
    let home = Home::new();
    let server = home.serve("");
    let visitor = Visitor::new(&server);
    let game = visitor.post("/play", "category=animals");
    game.has(&["The clue comes after 3 more misses. A hint buys it now, for one life."]);
    let state = home.sql("SELECT state FROM games").remove(0);
    let clue = state
        .lines()
        .find_map(|line| line.strip_prefix("clue\t"))
        .unwrap();
    let has_clue = |page: &Page| html_escape::decode_html_entities(&page.text).contains(clue);
    assert!(!has_clue(&game) && !has_clue(&visitor.get("/")));
    assert!(has_clue(
        visitor
            .post(&game.path, "guess=%3F&moves=0")
            .has(&["5 lives"])
    ));
    visitor
        .post(&game.path, "guess=%3F&moves=0")
        .has(&["5 lives", "The board had moved on"]);
    win(&home, &visitor, &game);
    visitor.get(&format!("{}/review", game.path)).has(&[
        "<b>100</b> skill",
        "which you read from the clue",
        "no wrong move",
    ]);
    visitor
        .post("/play", "clue_at_start=true")
        .has(&["class=\"clue\""])
        .lacks("The clue comes");
    visitor.post("/runs", "name=Ada").has(&["class=\"clue\""]);
}

#[test]
fn a_picture_loses_something_at_a_miss_and_a_win_has_its_own() {
    let home = Home::new();
    let server = home.write("list", "owl").serve("--words list");
    let visitor = Visitor::new(&server);
    let game = visitor.post("/play", "theme=balloons");
    game.has(&["six balloons"]);
    visitor.post(&game.path, "guess=x").has(&["five balloons"]);
    visitor
        .post(&game.path, "guess=owl")
        .has(&["the beaming cat"]);
    visitor.post("/play", "theme=snowman");
    visitor.get("/").has(&["id=\"s-fir\""]);
}

#[test]
fn play_again_keeps_this_games_options_and_list_whatever_another_tab_began() {
    let home = Home::new();
    let server = home.serve("");
    let visitor = Visitor::new(&server);
    let german = visitor.post("/play", "category=tiere&theme=snowman");
    let again = win(&home, &visitor, &german).link("/again");
    let list = visitor
        .api("player")
        .post(
            "/lists",
            &serde_json::json!({"title": "Birds", "list": "owl\nemu"}),
        )
        .is(201);
    let own = visitor.post(
        "/play",
        &format!("own=true&list={}", list["id"].as_str().unwrap()),
    );
    let own_again = win(&home, &visitor, &own).link("/again");
    visitor.post("/play", "category=ecole").has(&["école"]);
    visitor.get("/").has(&[
        "value=\"fr\" lang=\"fr\" selected",
        "selected>École",
        "Vêtements",
    ]);
    visitor.post(&again, "").has(&["snowman", "tiere"]);
    visitor.post(&own_again, "").has(&["3 letters"]);
    assert!(["owl", "emu"].contains(&answer(&home).as_str()));
    for name in ["ecole", "École"] {
        server.game(&serde_json::json!({"language": "fr", "category": name}));
    }
}

#[test]
fn a_list_that_is_used_up_comes_again_in_a_new_order() {
    let home = Home::new();
    let server = home
        .write("list", "owl\nemu\nant\nbee\ncat\ndog")
        .serve("--words list");
    let visitor = Visitor::new(&server);
    let deal = |_| {
        visitor.post("/play", "");
        answer(&home)
    };
    let dealt: Vec<String> = (0..30).map(deal).collect();
    assert!(
        dealt
            .chunks(6)
            .all(|lap| BTreeSet::from_iter(lap).len() == 6)
    );
    assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(dealt.chunks(6).collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn continue_lists_all_that_is_open() {
    let home = Home::new();
    let server = home.serve("");
    let visitor = Visitor::new(&server);
    let story = visitor.post("/story", "name=Ada").path;
    visitor.post("/play", "");
    visitor.get("/").has(&["Quick game", &story, "The story"]);
    for _ in 0..3 {
        visitor.post("/play", "");
    }
    visitor
        .get(&visitor.get("/").link("/continue"))
        .has(&["Quick game", &story]);
}

#[test]
fn a_guess_in_a_runs_old_tab_does_not_land_on_the_next_word() {
    let home = Home::new();
    let server = home.serve("");
    let visitor = Visitor::new(&server);
    let run = visitor.post("/runs", "name=Ada").path;
    visitor.post(
        &run,
        &format!("guess={}&round=1&moves=0", home.answers("runs")[0]),
    );
    visitor.post(&run, "option=0&version=1").has(&["Round 2"]);
    visitor
        .post(&run, "guess=q&round=1&moves=0")
        .has(&["7 lives", "The board had moved on"]);
}

#[test]
fn the_ending_of_a_refused_story_outlasts_a_reload() {
    let home = Home::new();
    let server = home.serve("");
    let visitor = Visitor::new(&server);
    let mut page = visitor.post("/story", "name=Ada");
    for version in 0..30 {
        if page.text.contains("The end:") {
            break;
        }
        // The fourth way leads straight to the offer.
        let option = if page.text.matches("name=\"option\"").count() == 4 {
            3
        } else {
            u8::from(page.text.contains(">No</button>"))
        };
        page = visitor.post(&page.path, &format!("option={option}&version={version}"));
    }
    assert_eq!(visitor.get(&page.path).has(&["The end:"]).text, page.text);
    assert_eq!(home.count("runs"), 0);
}

#[test]
fn the_daily_word_follows_the_players_own_date() {
    let home = Home::new();
    // It is 16:00 in London, and one in the morning of the next day in Tokyo.
    home.pass_seconds(40 * 3600 - jiff::Timestamp::now().as_second() % 86_400);
    let server = home.serve("");
    let tokyo = Visitor::new(&server).with_cookie("offset", "540");
    let won = win(&home, &tokyo, &tokyo.post("/daily", ""));
    won.has(&[
        "Without the clue",
        &format!("{}/daily", server.url),
        "<b>1</b> day streak",
        "1 player has finished it here, and 100% won.",
        "data-countdown=\"82",
    ]);
    home.pass_days(1);
    tokyo.get("/").has(&["Your streak: 1 day."]);
    home.pass_days(1);
    tokyo.get("/").lacks("Your streak");

    // Yesterday is still today in London, and mends no streak in Tokyo.
    let earlier = tokyo.get("/daily");
    earlier.has(&["Earlier days", "<small>solved</small>"]);
    let yesterday = &earlier.text.split_once("name=\"date\" value=\"").unwrap().1[..10];
    let late = win(
        &home,
        &tokyo,
        &tokyo.post("/daily", &format!("date={yesterday}")),
    );
    late.has(&[&format!("/daily?date={yesterday}"), "<b>0</b> day streak"]);
}

#[test]
fn easy_reading_is_remembered_on_every_page() {
    let home = Home::new();
    let server = home.serve("");
    let visitor = Visitor::new(&server);
    visitor.post("/preferences", "easy=true");
    for path in ["/", "/nowhere"] {
        visitor.get(path).has(&["class=\"easy\""]);
    }
    visitor
        .post("/preferences", "easy=false")
        .lacks("class=\"easy\"");
}
