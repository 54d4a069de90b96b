//! One player's games in the pages: her first ones, her name, the daily word, and what she leaves unfinished.

use serde_json::json;

use crate::support::Home;
use crate::support::visitor::{Page, Visitor};

fn tiles(page: &Page) -> usize {
    page.text.matches("class=\"tile blank").count()
}

/// Wins a round of Plain Hangman on "otter", and leaves with the points.
fn set_high_score(visitor: &Visitor, name: &str) -> Page {
    let run = visitor.post("/runs", &format!("name={name}")).path;
    let version = visitor.post(&run, "guess=otter").field("version");
    visitor.post(&run, &format!("option=1&version={version}"))
}

#[test]
fn a_newcomers_first_words_are_long_and_in_her_language() {
    let home = Home::new();
    let server = home.serve("");
    for _newcomer in 0..20 {
        let visitor = Visitor::new(&server);
        assert!((0..3).all(|_| tiles(&visitor.post("/play", "category=animals")) >= 5));
    }
    let reader = |locale| Visitor::new(&server).with_cookie("locale", locale);
    reader("de")
        .get("/")
        .has(&["value=\"de\" lang=\"de\" selected"]);
    for (locale, language) in [("de", "de"), ("it", "en")] {
        reader(locale)
            .post("/play", "")
            .has(&["class=\"keys\"", &format!("lang=\"{language}\"")]);
    }
}

#[test]
fn a_chosen_language_is_not_overruled_by_a_category() {
    let home = Home::new();
    let server = home.serve("");
    assert_eq!(
        Visitor::new(&server)
            .post("/play", "language=de&category=animals")
            .has(&["tiere"])
            .status,
        400
    );
    Visitor::new(&server)
        .post("/play", "language=en&category=tiere")
        .has(&["lang=\"de\""]);
}

fn a_public_name_is_neither_rude_nor_a_high_scorers(home: &Home) {
    let server = home.write("list", "otter").serve("--words list");
    server
        .post("/users", &json!({"name": "Fuckface"}))
        .refuses(400, "invalid_request");
    let [ada, stranger] = [(); 2].map(|()| Visitor::new(&server));
    for (path, form) in [
        ("/me", "action=name&name=Fuckface"),
        ("/runs", "name=sh1thead"),
    ] {
        assert_eq!(stranger.post(path, form).status, 400);
    }
    set_high_score(&ada, "Ada").has(&["The run is over", "Ada"]);
    assert_eq!(stranger.post("/me", "action=name&name=ADA").status, 409);
    server
        .post("/users", &json!({"name": "ada"}))
        .refuses(409, "name_taken");
    assert_eq!(ada.post("/me", "action=name&name=Ada").status, 200);
    home.sql("UPDATE runs SET name = 'Fuckface'");
    stranger.get("/leaders").has(&["***"]).lacks("Fuckface");
}

#[test]
fn the_daily_word_follows_the_ticked_option_and_cannot_be_opened_early() {
    let home = Home::new();
    let server = home.serve("");
    let visitor = Visitor::new(&server).with_cookie("offset", "-720");
    let tomorrow = jiff::tz::offset(-12)
        .to_datetime(jiff::Timestamp::now())
        .date()
        .tomorrow()
        .unwrap();
    visitor
        .get(&format!("/daily?date={tomorrow}"))
        .lacks("Play the word of");
    assert_eq!(
        visitor.post("/daily", &format!("date={tomorrow}")).status,
        400
    );

    let game = visitor.post("/daily", "options=true&clue_at_start=true");
    game.has(&["class=\"clue\" dir"]);
    let pages = "z q x j k w v y f b g h m p d c u"
        .split(' ')
        .map(|guess| visitor.post(&game.path, &format!("guess={guess}")));
    pages.last().unwrap().has(&["With the clue"]);
}

#[test]
fn an_evil_game_shows_its_category_and_is_reviewed_by_it() {
    let home = Home::new();
    let server = home.serve("");
    let game = server.game(&json!({"evil": true, "category": "birds", "lives": 1}));
    assert_eq!(server.get(&game).json["category"], "birds");
    let letters = "z q x j v k w y f b g h m p d u c l n t o i r a s e".split(' ');
    let _end = letters
        .map(|letter| server.guess(&game, letter))
        .find(|reply| reply.json["status"] != "in_progress");
    let review = server.get(&format!("{game}/review")).is(200).to_string();
    let most = review
        .split(|sign: char| !sign.is_ascii_digit() && sign != '.')
        .filter_map(|number| number.parse::<u32>().ok())
        .max();
    assert!(most <= Some(100), "{review}");
}

#[test]
fn a_quick_game_is_a_plain_one_and_a_run_begins_again_as_it_began() {
    let home = Home::new();
    let server = home.serve("");
    let visitor = Visitor::new(&server);
    visitor.post("/play", "evil=true").has(&["Evil"]);
    visitor
        .post("/again", "")
        .has(&["Quick game"])
        .lacks("Evil");
    visitor.post("/runs", "name=Ada&language=de&category=tiere");
    visitor.get("/runs").has(&[
        "value=\"Ada\"",
        "value=\"de\" lang=\"de\" selected",
        "value=\"tiere\" selected",
    ]);
}

fn unfinished_games_are_named_and_can_be_discarded(home: &Home) {
    let server = home.serve("");
    let visitor = Visitor::new(&server);
    visitor.submit(
        &visitor.paste(
            "/words",
            &[("text", "otter"), ("title", "Rivers"), ("preview", "true")],
        ),
        &[],
        "action=play",
    );
    visitor.post("/runs", "name=Ada");
    visitor
        .get("/continue")
        .has(&["Rivers"])
        .lacks("Quick game");
    for _each in 0..2 {
        let form = format!("key={}", visitor.get("/continue").field("key"));
        Visitor::new(&server).post("/continue", &form);
        visitor.get("/continue").has(&[&form[4..]]);
        visitor.post("/continue", &form);
    }
    visitor.get("/continue").has(&["no unfinished game"]);
}

#[test]
fn a_topic_of_first_words_has_her_name_for_it_and_an_end() {
    let home = Home::new();
    let server = home.serve("");
    let visitor = Visitor::new(&server);
    visitor
        .post(
            "/first-words",
            "language=de&clue_language=en-GB&category=family",
        )
        .has(&["1 of", ">family</b>"]);
    let owner = server.register(&json!({"name": "Ada"}));
    let game = owner.game(&json!({"list_id": crate::support::school::last_segment(&owner.save_list("word,category\nfamily,Family"))}));
    assert_eq!(owner.get(&game).json["category"], json!(null));
}

#[test]
fn a_sign_on_its_own_is_no_word_of_a_phrase() {
    let home = Home::new();
    home.write("list", "Tu aimes faire ?");
    assert!(
        home.play("play --words list --language fr", "")
            .contains("(2, 5, 5)")
    );
}

on_both_databases!(
    a_public_name_is_neither_rude_nor_a_high_scorers,
    unfinished_games_are_named_and_can_be_discarded
);
