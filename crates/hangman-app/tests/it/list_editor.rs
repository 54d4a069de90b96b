//! The preview settles doubts, and the editor loses nothing.

use serde_json::json;

use crate::support::Home;
use crate::support::visitor::{Page, Visitor};

fn preview(teacher: &Visitor, text: &str) -> Page {
    teacher.paste("/words", &[("text", text), ("preview", "true")])
}

#[test]
fn a_doubt_shows_both_readings_and_a_menu_settles_each_column() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let page = preview(&teacher, "perro,dog,Hund\ngato,cat,Katze");
    page.has(&[
        "Which is right?",
        "perro",
        "dog",
        "perro",
        "Hund",
        "Which language",
    ]);
    for _double_tap in 0..2 {
        teacher
            .submit(&page, &[], "action=other-reading")
            .lacks("Which is right?");
    }
    assert_eq!(
        home.sql("SELECT clue FROM entries ORDER BY place"),
        ["Hund", "Katze"]
    );
    teacher.submit(&teacher.get(&page.path), &[], "action=read&role-1=word");
    assert_eq!(
        home.sql("SELECT word || clue FROM entries ORDER BY place"),
        ["dogHund", "catKatze"]
    );

    let said = home
        .write("list", "perro,dog,Hund\ngato,cat,Katze")
        .run("words list", "")
        .errors;
    crate::support::assert_has(
        &said,
        &[
            "--roles word,clue,ignore",
            "perro → dog",
            "--roles word,ignore,clue",
            "perro → Hund",
        ],
    );
    assert_eq!(
        home.json("words list --roles word,ignore,clue", "")[0]["entries"][0]["clue"],
        "Hund"
    );
}

#[test]
fn a_download_comes_back_with_its_language_title_and_words_as_typed() {
    let home = Home::new();
    let server = home.serve("");
    let owner = server.register(&json!({"name": "Ada"}));
    let entries = json!([{"word": "-ing", "clue": "=suffix; -a"}, {"word": "(to) brush", "also": ["comb"], "sentence": "I brush."}]);
    let list = owner
        .post(
            "/lists",
            &json!({"title": "Año 1", "language": "es", "entries": entries}),
        )
        .is(201);
    let teacher = Visitor::new(&server).with_cookie("player", owner.token());
    let file = teacher.get(&format!(
        "/my/lists/{}/words.csv",
        list["id"].as_str().unwrap()
    ));
    Visitor::new(&server).upload(
        "/words",
        &[("preview", "true")],
        ("renamed.csv", file.text.as_bytes()),
    );
    let facts = "title || language || word || COALESCE(clue, also || sentence)";
    assert_eq!(home.count("lists"), 2);
    assert_eq!(
        home.sql(&format!(
            "SELECT DISTINCT {facts} FROM lists JOIN entries ON list_id = lists.id"
        ))
        .len(),
        2
    );
}

#[test]
fn an_older_tab_undoes_no_mend_and_brings_no_word_back() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let old = preview(&teacher, "oter - swims\nheron - wades");
    teacher.submit(
        &old,
        &[("oter", "otter"), ("heron", ""), ("wades", "")],
        "action=save",
    );
    teacher
        .submit(&old, &[("swims", "dives")], "action=save&write=true")
        .has(&["name=\"write\" value=\"true\" checked"]);
    assert_eq!(
        teacher
            .submit(&old, &[("wades", "fishes")], "action=save")
            .has(&["fishes"])
            .status,
        400
    );
    assert_eq!(home.sql("SELECT word || clue FROM entries"), ["otterdives"]);
}

#[test]
fn a_word_that_is_removed_during_a_pass_still_counts() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let list = preview(&teacher, "otter\nheron\nstoat");
    let game = teacher.submit(&list, &[], "action=play");
    let dealt = home.answers("games").remove(0);
    teacher.submit(&list, &[(&dealt, "")], "action=save");
    teacher.get(&game.path).has(&["1 of 3"]);
}

#[test]
fn a_refused_file_leaves_no_list_among_hers() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    teacher.upload(
        "/words",
        &[("preview", "true")],
        ("broken.txt", b"\0\x01\x02\x03\x04\0\0\0\x05"),
    );
    teacher.get("/learn").lacks("broken");
    preview(&teacher, "# Birds\nowl\nwren");
    assert_eq!(home.sql("SELECT title FROM lists"), ["Birds"]);
}
