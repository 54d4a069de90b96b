//! Other languages, pictures and the voice, in Chromium.

use serde_json::json;

use crate::locales::LOCALES;
use crate::support::Home;
use crate::support::browser::{Browser, ENTER};

/// Headless Chromium has no voices. This gives it an English one of its own, and a German one that
/// would send its text away, and keeps what it is asked to say.
const VOICES: &str = "
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{lang: 'de-DE', localService: false}, {lang: 'en_GB', localService: true}];
    speechSynthesis.speak = ({text, voice}) => said.push(`${voice.lang}: ${text}`);";

pub fn with_voices(url: &str) -> Browser {
    let browser = Browser::open("about:blank");
    browser
        .devtools(
            "Page.addScriptToEvaluateOnNewDocument",
            &json!({"source": VOICES}),
        )
        .go(url);
    browser
}

fn is_shown(browser: &Browser, selector: &str) -> bool {
    browser.script(&format!(
        "return !!document.querySelector('{selector}')?.offsetParent"
    )) == true
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_newcomer_changes_the_language_and_finishes_a_room() {
    let home = Home::new();
    let server = home.serve("");
    let options =
        json!({"mode": "homework", "first_words": true, "language": "de", "category": "colours"});
    let room = server.post("/rooms", &options).is(201);
    let child = Browser::open(&format!(
        "{}/r/{}",
        server.url,
        room["code"].as_str().unwrap()
    ));
    child
        .resize(320)
        .fill("[name=name]", "ليلى")
        .tap(".languages summary")
        .is_accessible()
        .tap("[name=locale][value=ar]")
        .until("return document.dir === 'rtl' && document.querySelector('[name=name]').value === 'ليلى'")
        .is_accessible()
        .tap("main button.primary")
        .shows(".clue", "أحمر")
        .is_accessible()
        .type_anywhere("rot")
        .until("return !!document.querySelector('.board.won')");
    let lefts = child.script("return [...document.querySelectorAll('.tile')].map((tile) => tile.getBoundingClientRect().left)");
    assert!(
        lefts[0].as_f64() < lefts[2].as_f64(),
        "German runs from the left"
    );
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn no_language_overflows_a_small_phone() {
    let home = Home::new();
    let server = home.serve("");
    let browser = Browser::open(&server.url);
    browser.resize(320);
    for locale in LOCALES {
        browser.script(&format!("document.cookie = 'locale={locale}; path=/'"));
        for path in [
            "/",
            "/host",
            "/first-words",
            "/words",
            "/me",
            "/stats",
            "/leaders",
        ] {
            let width = browser
                .go(&format!("{}{path}", server.url))
                .script("return document.documentElement.scrollWidth");
            assert!(
                width.as_u64() <= Some(320),
                "{path} in {locale} is {width} wide"
            );
        }
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn only_a_voice_on_the_device_says_the_word() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = with_voices(&format!("{}/words", server.url));
    teacher
        .fill("[name=text]", "otter - swims in the cold river")
        .click("Preview")
        .click("Practice and marking");
    assert!(!is_shown(&teacher, "[data-without-voice]"));
    teacher
        .click("every word")
        .tap("[value=save-settings]")
        .shows("main", "Saved")
        .click("Practise")
        .click("Play it")
        .until("return  !!document.querySelector('#keys')")
        .script("said.length = 0");
    teacher.click("Say the word").tap(".speaker");
    teacher.until("return said.length === 2").is_accessible();
    assert_eq!(
        teacher.script("return said"),
        json!(["en_GB: otter", "en_GB: swims in the cold river"])
    );
    teacher.type_anywhere("z").shows("#misses", "Z");
    assert!(is_shown(&teacher, ".say"));

    teacher
        .go(&format!("{}/words", server.url))
        .fill(
            "[name=text]",
            "Deutsch,English\nStraße,street\nMädchen,girl",
        )
        .click("Preview")
        .click("Practice and marking")
        .shows("#settings", "no voice of its own for German")
        .click("every word")
        .tap("[value=save-settings]")
        .shows("main", "Saved")
        .click("Practise")
        .click("Play it")
        .shows("#keys", "A");
    assert!(!is_shown(&teacher, ".say"));
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn an_exported_game_has_its_language_pictures_and_voice() {
    let home = Home::new();
    home.write("list", "word,picture\notter,\ndog,🐶\ncat,🐱");
    home.play(
        "export list --out game.html --voice --in-order --locale de",
        "",
    );
    let url = format!("file://{}", home.path("game.html").display());
    Browser::open(&url)
        .click("Ich höre nichts")
        .shows(".study", "otter");
    let child = with_voices(&url);
    child
        .shows(".lives", "6 Leben")
        .tap(".say")
        .until("return said[0] === 'en_GB: otter'");
    child
        .type_anywhere("otter")
        .tap("[data-next]")
        .shows(".emoji", "🐶")
        .is_accessible();
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn the_clues_follow_the_interface_unless_their_language_was_chosen() {
    let home = Home::new();
    let server = home.serve("");
    let browser = Browser::open(&format!("{}/first-words", server.url));
    let switch_to = |locale: &str| {
        browser
            .fill(".languages summary", ENTER)
            .fill(&format!("[name=locale][value={locale}]"), ENTER)
            .until(&format!(
                "return document.documentElement.lang === '{locale}' && !sessionStorage.typed"
            ))
            .script("return document.querySelector('[name=clue_language]').value")
    };
    assert_eq!(switch_to("uk"), "uk");
    browser.script("document.querySelector('[name=clue_language]').value = 'fr'");
    assert_eq!(switch_to("de"), "fr");
}
