//! Moves in Chromium, on a small screen and a bad line.

use serde_json::json;

use crate::support::Home;
use crate::support::browser::{Browser, ENTER};

const KEYS_TOP: &str = "return document.querySelector('#keys').getBoundingClientRect().top";

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_failed_request_moves_no_key_and_keeps_what_was_typed() {
    let home = Home::new();
    let server = home.write("list", "otter").serve("--words list");
    let browser = Browser::open(&server.url);
    let top = browser.click("Play").shows("#keys", "Q").script(KEYS_TOP);
    browser
        .set_network(false, 0)
        .press("x")
        .shows("#trouble", "cannot be reached");
    assert_eq!(browser.script(KEYS_TOP), top);
    browser
        .fill("#whole", &format!("other{ENTER}"))
        .until("return document.querySelector('#whole').value === 'other'");
    browser
        .set_network(true, 300)
        .until("return document.querySelector('#trouble').hidden");
    browser.script("const hint = document.querySelector('[value=\"?\"]'); hint.click(); hint.click(); hint.focus()");
    browser
        .press("t")
        .shows("#news", "T is there twice")
        .shows("#news", "5 lives left");
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn enter_after_the_answer_leaves_the_result_on_show() {
    let home = Home::new();
    let server = home.write("list", "owl").serve("--words list");
    let browser = Browser::open(&server.url);
    browser.click("Play").press("owl").shows("#news", "You won");
    std::thread::sleep(std::time::Duration::from_millis(500));
    browser
        .type_anywhere(ENTER)
        .until("return document.activeElement.textContent === 'Play again'");
    assert_eq!(home.count("games"), 1);
    browser.type_anywhere(ENTER).shows("#keys", "Q");
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn back_keeps_the_language_and_the_category() {
    let home = Home::new();
    let server = home.serve("");
    let browser = Browser::open(&server.url);
    browser
        .click("Options")
        .click("Deutsch")
        .click("Tiere")
        .tap("nav [href='/learn']")
        .click("Your own words")
        .shows("h1", "words")
        .script("history.go(-2)");
    browser
        .until("return document.querySelector('[name=category]')?.value === 'tiere'")
        .click("Play")
        .shows(".about", "tiere");
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn the_keys_and_the_field_fit_a_small_phone_either_way_up() {
    let home = Home::new();
    let server = home.serve("");
    let browser = Browser::open(&server.url);
    let clue = "A long clue that runs over two lines or more on the screen of a small phone";
    for (word, language) in [
        ("a bird in the hand is worth two", "en"),
        ("Schmetterling", "de"),
        ("їжак", "uk"),
    ] {
        let game = server.game(&json!({"word": word, "clue": clue, "language": language}));
        browser.go(&(server.url.clone() + &game.replace("games", "play")));
        for (width, height) in [(390, 660), (740, 340)] {
            let fits = "return [document.querySelector('#moves').getBoundingClientRect().bottom, document.documentElement.scrollWidth]";
            let size = browser.resize_to(width, height).script(fits);
            assert!(
                size[0].as_f64() <= Some(height.into()) && size[1].as_u64() <= Some(width.into()),
                "{word} at {width}: {size}"
            );
        }
    }
    browser.script("document.querySelector('[name=easy]').click()");
    let is_easy = "return getComputedStyle(document.querySelector('#keys button')).textTransform === 'lowercase' && getComputedStyle(document.querySelector('.clue')).fontStyle === 'normal'";
    browser.until(is_easy);
    crate::support::eventually(|| {
        (browser.reload().script(is_easy) == true)
            .then_some(())
            .ok_or("forgotten".into())
    });
    browser.is_accessible();
}
