//! What the installed app keeps on a device.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};

use crate::support::Home;
use crate::support::school::{School, in_hours, last_segment, mirrored};
use crate::support::visitor::Visitor;

#[test]
fn the_manifest_and_the_worker_name_files_that_are_served() {
    let server = Home::new().serve("");
    let manifest = server.get("/manifest.webmanifest").json;
    for icon in manifest["icons"].as_array().unwrap() {
        assert!(
            server
                .get(icon["src"].as_str().unwrap())
                .bytes
                .starts_with(b"\x89PNG")
        );
    }
    let worker = server.get("/worker.js").text;
    let files: Vec<&str> = worker
        .split('"')
        .filter(|part| part.starts_with("/assets/"))
        .collect();
    assert!(files.len() > 20);
    for file in files.iter().filter(|file| file.contains('.')) {
        assert_eq!(server.get(file).status, 200, "{file}");
    }
}

#[test]
fn each_language_has_500_words_with_clues_and_never_the_daily_word() {
    let home = Home::new();
    let server = home.serve("");
    for locale in ["en", "de", "es", "fr", "it", "pt", "uk"] {
        let visitor = Visitor::new(&server).with_cookie("locale", locale);
        let pack: Value = serde_json::from_str(&visitor.get("/app/games").text).unwrap();
        let words = pack["chart"]["words"].as_array().unwrap();
        assert!(words.len() >= 500, "{locale} has {}", words.len());
        assert!(
            words
                .iter()
                .all(|word| word["clue"].is_string() || word["picture"].is_string()),
            "{locale}"
        );

        let game = visitor.post("/daily", "");
        let daily = home.answers("games").pop().unwrap();
        assert!(
            words.iter().all(|word| word["answer"] != daily),
            "{}",
            game.text
        );
    }
}

#[test]
fn the_words_of_a_list_of_600_take_at_most_100_kb() {
    let home = Home::new();
    let bank = home.json("words", "")[0]["entries"].take();
    let rows = bank.as_array().unwrap().iter().take(600).map(|entry| {
        format!(
            "{}\t{}\n",
            entry["word"].as_str().unwrap(),
            entry["clue"].as_str().unwrap()
        )
    });
    let school = School::new(
        &home,
        &rows.fold("Word\tClue\n".to_owned(), |list, row| list + &row),
        &[],
    );
    let pack = school
        .teachers_browser()
        .get(&format!("/practice/{}/words", last_segment(&school.list)))
        .text;
    assert!(pack.contains("\"cards\""), "{pack}");
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(pack.as_bytes()).unwrap();
    assert!(packed.finish().unwrap().len() <= 100_000);
}

#[test]
fn a_device_is_told_when_a_test_takes_its_words_and_gets_none_while_it_is_open() {
    let home = Home::new();
    let school = School::new(&home, &mirrored("otter"), &["Ada"]);
    school.assign(json!({"test_opens": in_hours(2)}));
    let ada = Visitor::new(&school.server).with_cookie("pupil", school.pupil(0).token());
    let pack: Value = serde_json::from_str(&ada.get("/pupil/today/words").text).unwrap();
    assert!(pack["cards"][0]["heldFrom"].as_i64() > pack["now"].as_i64());
    home.pass_hours(3);
    ada.get("/pupil/today/words")
        .has(&["\"cards\":[]"])
        .lacks("otter");
}
