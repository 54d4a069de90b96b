//! The interface in each of its languages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use serde_json::json;

use crate::support::lists::{brief, read};
use crate::support::smtp::Smtp;
use crate::support::terminal::Terminal;
use crate::support::visitor::Visitor;
use crate::support::{Home, assert_has};

pub const LOCALES: [&str; 8] = ["en", "de", "fr", "es", "it", "pt", "uk", "ar"];

/// Each message's variables, and the tags of one that has markup.
fn shapes(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let mut shapes = BTreeMap::new();
    for file in fs::read_dir(folder).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
            if let Entry::Message(message) = entry {
                let key = message.id.name;
                let mut parts = BTreeSet::new();
                collect(&message.value.unwrap(), key.ends_with("-html"), &mut parts);
                assert_eq!(shapes.insert(key.to_owned(), parts), None, "{key} twice");
            }
        }
    }
    shapes
}

fn collect(pattern: &Pattern<&str>, has_markup: bool, parts: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { value } => {
                let tags = value.split('<').skip(1).filter(|_| has_markup);
                parts.extend(tags.map(|tag| format!("<{}", tag.split('>').next().unwrap())));
                continue;
            }
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            },
        };
        if let InlineExpression::VariableReference { id } = inline {
            parts.insert(id.name.to_owned());
        }
        for variant in variants {
            collect(&variant.value, has_markup, parts);
        }
    }
}

#[test]
fn every_language_has_every_key_with_the_same_variables() {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let english = shapes(&locales.join("en"));
    assert!(english.len() > 1000);
    assert!(LOCALES.iter().all(|tag| locales.join(tag).is_dir()));
    for folder in fs::read_dir(&locales).unwrap() {
        let folder = folder.unwrap().path();
        let own = shapes(&folder);
        for key in english.keys().chain(own.keys()) {
            assert_eq!(own.get(key), english.get(key), "{key} in {folder:?}");
        }
    }
}

#[test]
fn pages_follow_the_browser_until_a_language_is_chosen() {
    let home = Home::new();
    let server = home.serve("");
    for (accepted, start) in [
        ("de-AT,de;q=0.9,en;q=0.8", r#"lang="de" dir="ltr""#),
        ("ja,en;q=0.3,uk;q=0.7", r#"lang="uk" dir="ltr""#),
        ("ar-EG", r#"lang="ar" dir="rtl""#),
        ("PT-br", r#"lang="pt""#),
        ("fr;q=0,ja", r#"lang="en""#),
        ("*;;q=,,", r#"lang="en""#),
    ] {
        let visitor = Visitor::new(&server.with_header("accept-language", accepted));
        for path in ["/", "/no/such/page"] {
            visitor.get(path).has(&[&format!("<html {start}")]);
        }
    }

    let german = server.with_header("accept-language", "de");
    let visitor = Visitor::new(&german);
    visitor
        .get("/")
        .has(&[">English<", ">العربية<", ">Français<", ">Українська<"]);
    visitor.post("/preferences", "locale=fr");
    visitor.post("/preferences", "locale=xx");
    visitor.get("/rules").has(&[r#"<html lang="fr""#]);
    // The words have a language of their own, and programs read English.
    visitor
        .post("/play", "")
        .has(&[r#"class="keys""#, r#"lang="en""#]);
    let refusal = german.post("/games", &json!({"lives": 99})).is(400);
    assert_eq!(refusal["detail"], "a game has 1 to 26 lives");
}

#[test]
fn plurals_numbers_and_dates_follow_the_locale() {
    let home = Home::new();
    for (lives, words) in [
        (1, "1 життя"),
        (3, "3 життя"),
        (5, "5 життів"),
        (21, "21 життя"),
    ] {
        let game = home.play(&format!("play --locale uk --word cat --lives {lives}"), "");
        assert_has(&game, &[words]);
    }
    assert_has(
        &home.play("daily --date 2025-03-04 --locale de", ""),
        &["04.03.2025"],
    );
    assert_has(&home.play("daily --date 2025-03-04", ""), &["2025-03-04"]);
    home.play("play --word cat", "z c a t");
    let luck = |locale| {
        let review = home.play(&format!("review --locale {locale}"), "");
        let mut numbers = review.split_whitespace();
        let luck = numbers.find(|word| word.starts_with(['+', '-'])).unwrap();
        luck.trim_end_matches('.').to_owned()
    };
    assert!(luck("en").contains('.'));
    assert_eq!(luck("de"), luck("en").replace('.', ","));
}

#[test]
fn a_terminal_follows_the_system_and_a_pipe_does_not() {
    let home = Home::new();
    let mut command = home.command("play --word cat");
    command.env("LANG", "de_DE.UTF-8");
    let piped = crate::support::Output::of(&mut command, b"");
    assert_has(&piped.text, &["6 lives"]);
    Terminal::start(&command)
        .shows(&["6 Leben"])
        .press("cat")
        .shows(&["(j/n)"])
        .press("j")
        .shows(&["6 Leben", "_ _"]);

    assert_has(
        &home.play("play --word cat --locale Deutsch", "c a t ja"),
        &["Leben", "_ _"],
    );
    assert_has(&home.play("--locale de --help", ""), &["Play one game"]);
    home.fails("play --locale ja", 2, &["ja", "de, es, fr"]);
    home.fails(
        "play --locale de --category none",
        2,
        &["Kategorie", "„none“"],
    );
}

#[test]
fn a_suggested_nickname_is_accepted_in_every_language() {
    let home = Home::new();
    let server = home.serve("");
    let mut refused = Vec::new();
    for locale in LOCALES {
        let room = server
            .post("/rooms", &json!({"mode": "race", "list": "otter"}))
            .is(201);
        let path = format!("/rooms/{}/players", room["code"].as_str().unwrap());
        let file =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("locales/{locale}/language.ftl"));
        let source = fs::read_to_string(file).unwrap();
        let (_, lists) = source.split_once("nickname-qualities =").unwrap();
        let words: BTreeSet<&str> = lists
            .split_whitespace()
            .filter(|word| !word.contains(['-', '=']))
            .collect();
        assert!(words.len() >= 55, "{locale}");
        let is_refused = |word: &&str| server.post(&path, &json!({"name": word})).status != 201;
        refused.extend(words.into_iter().filter(is_refused).map(String::from));

        let pupil = Visitor::new(&server).with_cookie("locale", locale);
        let path = format!("/r/{}", room["code"].as_str().unwrap());
        let page = pupil.get(&path);
        let (_, rest) = page.text.split_once(r#"name="suggested" value=""#).unwrap();
        let name = rest.split('"').next().unwrap();
        assert!(name.split(' ').all(|word| lists.contains(word)), "{name}");
        pupil
            .post(&format!("{path}/join"), &format!("suggested={name}"))
            .has(&[name])
            .lacks(r#"name="suggested""#);
    }
    assert_eq!(refused, [""; 0]);
}

#[test]
fn a_downloaded_list_is_read_back_whatever_the_language_of_its_header() {
    let home = Home::new();
    let server = home.serve("");
    for locale in LOCALES {
        let teacher = Visitor::new(&server).with_cookie("locale", locale);
        let text = "word,clue,category,picture\nHund,dog,Tiere,🐶\nKatze,cat,Tiere,🐱\nBrot,bread,Essen,🍞";
        let list = teacher.paste("/words", &[("text", text), ("preview", "true")]);
        let read = read(teacher.get(&format!("{}/words.csv", list.path)).text, "");
        assert_eq!(
            brief(&read),
            "Hund=dog / Katze=cat / Brot=bread",
            "{locale}"
        );
        let bread = &read["entries"][2];
        assert_eq!(
            (&bread["category"], &bread["picture"]),
            (&json!("Essen"), &json!("🍞")),
            "{locale}"
        );
    }
}

#[test]
fn text_of_the_other_direction_is_isolated_but_never_in_a_tag_or_a_title() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server).with_cookie("locale", "ar");
    let list = teacher.paste("/words", &[("text", "otter - swims"), ("preview", "true")]);
    let title = teacher.api("player").get("/lists").is(200)["items"][0]["title"].clone();
    assert!(!title.as_str().unwrap().contains('\u{2068}'));
    let game = teacher.submit(&list, &[], "action=play");
    teacher
        .post(&game.path, "guess=z")
        .has(&["\u{2068}Z\u{2069}", r#"lang="en""#])
        .lacks("lang=\"\u{2068}");
    teacher
        .post(&game.path, "guess=otter")
        .has(&["\u{2068}otter\u{2069}"]);
}

fn mail_follows_the_players_language(home: &Home) {
    let server = home.serve("");
    let smtp = Smtp::start();
    let remind = || {
        let (smtp_address, url) = (&smtp.address, &server.url);
        home.play(&format!("remind --smtp-url smtp://{smtp_address} --public-url {url} --mail-from a@example.org --remind-after 0s"), "");
        smtp.take().remove(0)
    };
    let player = Visitor::new(&server.with_header("accept-language", "de"));
    player.post("/me", "action=name&name=Ada");
    player.post("/me", "action=email&email=ada@example.org");
    let confirmation = remind();
    assert_has(&confirmation.body, &["Erinnerungen"]);
    server.send("POST", confirmation.links()[0], "");

    player.post("/play", "");
    player.post("/preferences", "locale=fr");
    assert_has(&remind().body, &["Bonjour Ada", "6 vies"]);
}

on_both_databases!(mail_follows_the_players_language);
