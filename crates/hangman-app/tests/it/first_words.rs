//! The first words, pictures and the voice, without a browser's scripts.

use serde_json::{Value, json};

use crate::locales::LOCALES;
use crate::support::lists::{brief, read};
use crate::support::school::{School, last_segment};
use crate::support::visitor::{Page, Visitor};
use crate::support::{Client, Home, assert_has};

fn entry<'a>(list: &'a Value, word: &str) -> &'a Value {
    let mut entries = list["entries"].as_array().unwrap().iter();
    entries.find(|entry| entry["word"] == word).unwrap()
}

fn seat(server: &Client, room: &str, locale: &str) -> Visitor {
    let pupil = Visitor::new(server).with_cookie("locale", locale);
    pupil.post(&format!("{room}/join"), &format!("name=Pupil+{locale}"));
    pupil
}

fn clue(page: &Page) -> Option<&str> {
    let (_, rest) = page.text.split_once(r#"<p class="clue" dir="auto""#)?;
    rest.split(['>', '<']).nth(1)
}

#[test]
fn any_language_is_the_word_and_any_other_the_clue() {
    let home = Home::new();
    let list = |options: &str| {
        home.json(&format!("words --first-words {options}"), "")
            .remove(0)
    };
    assert_eq!(
        entry(&list("--language de --clue-language uk"), "Hund"),
        &json!({"word": "Hund", "clue": "собака", "category": "Tiere", "article": "der", "picture": "🐕"})
    );
    assert_eq!(entry(&list("--language fr"), "chien")["clue"], "dog");
    assert_eq!(
        entry(&list("--language fr --locale es"), "chien")["clue"],
        "perro"
    );
    assert_eq!(
        entry(&list("--language en-US --clue-language de"), "gray")["clue"],
        "grau"
    );
    assert_eq!(
        entry(&list("--language de --clue-language en-GB"), "grau")["clue"],
        "grey"
    );
    home.fails(
        "words --first-words --language ja",
        2,
        &["no first words in ja", "uk"],
    );
    home.fails(
        "play --first-words --clue-language ja",
        2,
        &["no first words in ja"],
    );
    home.fails("play --clue-language de", 2, &["only the first words"]);
    home.fails("play --first-words --word cat", 2, &["cannot be mixed"]);
}

#[test]
fn the_article_shows_and_the_picture_waits_with_the_clue() {
    let home = Home::new();
    let server = home.serve("");
    let ada = server.register(&json!({"name": "Ada"}));
    let options = json!({"first_words": true, "language": "de", "clue_language": "fr", "category": "animals", "seed": 1, "clue_after": 1});
    let game = ada.game(&options);
    let before = ada.get(&game).is(200);
    assert_eq!([&before["clue"], &before["picture"]], [&Value::Null; 2]);
    assert!(["der", "die", "das"].contains(&before["article"].as_str().unwrap()));
    let after = ada.guesses(&game, "x");
    let word = &home.answers("games")[0];
    let list = home
        .json("words --first-words --language de --clue-language fr", "")
        .remove(0);
    for field in ["clue", "picture", "article", "category"] {
        assert_eq!(after[field], entry(&list, word)[field]);
    }
    assert_eq!(ada.guesses(&game, word)["status"], "won");
    assert_eq!(home.count("games WHERE is_ranked = 1"), 0);

    let hidden = server.game(&json!({"language": "uk", "category": "тварини", "show_clue": false}));
    assert_eq!(server.get(&hidden).is(200)["picture"], Value::Null);
    for language in ["it", "pt-BR", "uk", "ar"] {
        let categories = server
            .get(&format!("/categories?language={language}&limit=50"))
            .is(200);
        assert!(categories["items"].as_array().unwrap().len() >= 20);
        server.game(&json!({"language": language, "evil": true}));
    }
}

fn each_pupil_gets_the_clue_in_her_own_language(home: &Home) {
    let server = home.serve("");
    for mode in ["race", "together"] {
        let options = json!({"mode": mode, "first_words": true, "language": "de", "clue_language": "es", "category": "colours"});
        let opened = server.post("/rooms", &options).is(201);
        let code = opened["code"].as_str().unwrap();
        let room = format!("/r/{code}");
        let pupils = ["fr", "uk", "ar", "de"].map(|locale| seat(&server, &room, locale));
        let host = server.with_token(opened["host_token"].as_str().unwrap());
        host.send("POST", &format!("/rooms/{code}/next"), "")
            .is(200);
        for (pupil, wanted) in pupils.iter().zip(["rouge", "червоний", "أحمر", "rojo"])
        {
            let page = pupil.get(&room);
            assert_eq!(clue(&page), Some(wanted));
            page.has(&["🔴"]).lacks("data-say").lacks(">rot<");
        }
    }

    let options =
        json!({"mode": "homework", "first_words": true, "language": "de", "category": "colours"});
    for (field, value) in [("show_clue", json!(false)), ("clue_after", json!(2))] {
        let mut options = options.clone();
        options[field] = value;
        let room = format!(
            "/r/{}",
            server.post("/rooms", &options).is(201)["code"]
                .as_str()
                .unwrap()
        );
        seat(&server, &room, "fr")
            .get(&room)
            .has(&["id=\"keys\""])
            .lacks("rouge")
            .lacks("🔴");
    }
}

fn a_topic_is_copied_once_and_practised(home: &Home) {
    let server = home.serve("");
    let learner = Visitor::new(&server);
    learner.get("/first-words").has(&["українська", "Animals"]);
    let form = "language=de&clue_language=uk&category=animals";
    let list = learner.post("/first-words", &format!("{form}&action=copy"));
    list.has(&[
        "Animals (German – Ukrainian)",
        r#"value="der""#,
        r#"value="Hund""#,
        r#"value="🐕""#,
    ]);
    learner
        .post("/first-words", &format!("{form}&action=practise"))
        .has(&[
            r#"class="article""#,
            r#"class="emoji""#,
            r#"class="clue" dir="auto" lang="uk""#,
        ]);
    assert_eq!(home.count("lists"), 1);

    learner.submit(&list, &[("собака", "пес")], "action=save");
    let saved = learner
        .api("player")
        .get(&format!("/lists/{}", last_segment(&list.path)))
        .is(200);
    let dog = entry(&saved, "Hund");
    assert_eq!(
        [&dog["clue"], &dog["article"], &dog["picture"]],
        ["пес", "der", "🐕"]
    );
}

#[test]
fn a_topics_download_reads_back_whole_in_every_locale() {
    let home = Home::new();
    let server = home.serve("");
    let form = "language=de&clue_language=uk&category=animals";
    for locale in LOCALES {
        let reader = Visitor::new(&server).with_cookie("locale", locale);
        let copy = reader.post("/first-words", &format!("{form}&action=copy"));
        let file = reader.get(&format!("/my/lists/{}/words.csv", last_segment(&copy.path)));
        let list = read(&file.text, "");
        let dog = entry(&list, "Hund");
        assert_eq!(
            [&dog["clue"], &dog["article"], &dog["picture"]],
            ["собака", "der", "🐕"],
            "{locale}"
        );
    }
}

#[test]
fn a_topic_can_be_hosted() {
    let home = Home::new();
    let server = home.serve("");
    let learner = Visitor::new(&server);
    let form = "language=de&clue_language=uk&category=animals";
    let host = learner.post("/first-words", &format!("{form}&action=host"));
    host.has(&["Animals (German – Ukrainian)", r#"name="first_words""#]);
    let fields = [
        ("first_words", "true"),
        ("language", "de"),
        ("clue_language", "uk"),
        ("category", ""),
    ];
    learner
        .paste("/host", &fields)
        .has(&["First words (German – Ukrainian)"]);
}

#[test]
fn an_emoji_in_a_list_is_its_picture() {
    for (text, entries) in [
        ("dog - 🐶\ncat - 🐱\nowl - 🦉", "dog / cat / owl"),
        ("🐶,dog\n🐱,cat\n🦉,owl", "dog / cat / owl"),
        ("dog 🐶\ncat 🐱\nowl", "dog / cat / owl"),
        ("🐶 dog\n🐱cat\n☀️ sun", "dog / cat / sun"),
        ("dog (🐶)\ncat (🐱)", "dog / cat"),
        (
            "🐶 dog - Hund\n🐱 cat - Katze\n🦉 owl - Eule",
            "dog=Hund / cat=Katze / owl=Eule",
        ),
        (
            "dog,🐶\ncow,it moos\ncat,🐱\nowl,🦉",
            "dog / cow=it moos / cat / owl",
        ),
        ("word,clue\ndog,🐶\ncat,🐱", "dog / cat"),
        ("كلمة,صورة\ndog,🐶\ncat,🐱", "dog / cat"),
        (
            "🐶\tdog\tbarks\n🐱\tcat\tpurrs\n\towl\thoots",
            "dog=barks / cat=purrs / owl=hoots",
        ),
        (
            "word;emoji;clue\ndog;🐶;barks\ncat;🐱;purrs",
            "dog=barks / cat=purrs",
        ),
    ] {
        let list = read(text, "");
        assert_eq!(
            (brief(&list).as_str(), &list["warnings"]),
            (entries, &json!([])),
            "{text}"
        );
        assert_eq!(entry(&list, "cat")["picture"], "🐱");
    }
    for header in ["Tier,Foto", "animal,photo"] {
        let list = read(format!("{header}\ndog,🐶\ncat,🐱"), "");
        assert_eq!(
            (brief(&list).as_str(), &entry(&list, "cat")["picture"]),
            ("dog / cat", &json!("🐱"))
        );
    }
    assert_eq!(
        entry(&read("☀️ sun - Sonne\n⚽ ball - Ball", ""), "sun")["picture"],
        "☀️"
    );
}

#[test]
fn an_emoji_that_only_marks_a_row_is_no_picture() {
    for marked in [
        "dog,barks,✅\ncat,purrs,✅\nowl,hoots,✅",
        "👉 dog\n👉 cat",
        "dog\ncat ⭐",
        "1️⃣ dog\n2️⃣ cat",
    ] {
        assert_eq!(
            entry(&read(marked, ""), "cat")["picture"],
            Value::Null,
            "{marked}"
        );
    }
}

#[test]
fn a_picture_shows_in_every_front_end() {
    let home = Home::new();
    let server = home.serve("");
    let state = server
        .get(&server.game(&json!({"word": "family", "clue": "👨‍👩‍👧"})))
        .is(200);
    assert_eq!([&state["clue"], &state["picture"]], ["👨‍👩‍👧"; 2]);
    let teacher = Visitor::new(&server);
    let game = teacher.submit(
        &teacher.paste("/words", &[("text", "dog - 🐶"), ("preview", "true")]),
        &[],
        "action=play",
    );
    game.has(&[r#"aria-label="A picture of the answer">🐶"#])
        .lacks("dog");
    teacher
        .post(&game.path, "guess=dog")
        .has(&["A picture: dog"]);
    assert_has(
        &home.write("list", "dog - 🐶").play("play --words list", ""),
        &["Clue: 🐶"],
    );
}

fn the_word_reaches_a_device_only_where_its_owner_allows(home: &Home) {
    let school = School::new(home, "otter - it swims", &["Ada"]);
    let pupil = Visitor::new(&school.server).with_cookie("pupil", school.pupil(0).token());
    let teacher = Visitor::new(&school.server).with_cookie("player", school.teacher.token());
    let first_word = |mode: &str| {
        let room = school.room(json!({"mode": mode}));
        let page = format!("/r/{}", last_segment(&room));
        pupil.get(&page);
        school.teacher.send("POST", &format!("{room}/next"), "");
        teacher.get(&format!("{page}/host")).lacks("data-say");
        let page = pupil.get(&page);
        page.has(&["id=\"keys\""]);
        page
    };
    let list = format!("/my/lists/{}", last_segment(&school.list));
    let practice = format!("/pupil/practice/{}", last_segment(&school.list));
    first_word("homework").lacks("otter");
    let says = || {
        pupil
            .get(&format!("{practice}/words"))
            .text
            .contains(r#""isSaid":true"#)
    };
    assert!(!says());

    let page = teacher.submit(
        &teacher.get(&list),
        &[],
        "voice=always&action=save-settings",
    );
    page.has(&["never for a race"]);
    first_word("homework").has(&[r#"data-say="otter""#]);
    assert!(says());
    first_word("race").lacks("otter");
    first_word("together").lacks("otter");
    teacher.submit(&page, &[], "action=play").lacks("otter");

    // A second try's address takes the id of any game that is nobody's.
    let room = first_word("homework").path;
    let other = school.server.game(&json!({"word": "secret"}));
    pupil
        .get(&format!("{room}/again/1/{}", last_segment(&other)))
        .lacks("secret");
    assert_eq!(
        school
            .teacher
            .patch(&school.list, &json!({"voice": false}))
            .is(200)["voice"],
        false
    );
    assert!(!says());
}

on_both_databases!(
    each_pupil_gets_the_clue_in_her_own_language,
    a_topic_is_copied_once_and_practised,
    the_word_reaches_a_device_only_where_its_owner_allows,
);
