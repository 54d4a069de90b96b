//! A game and a room in other browsers, and in old ones.

use serde_json::json;

use crate::api::rooms::{next, open};
use crate::support::browser::{Browser, ENTER};
use crate::support::{Home, Server};

fn plays_a_game_and_a_room(server: &Server, browser: &Browser) {
    browser
        .click("Play")
        .shows("#keys", "Q")
        .until("return document.documentElement.classList.contains('scripted')");
    browser.script("window.isSamePage = true");
    browser
        .click("T")
        .shows("#news", "T is there twice")
        .press("x")
        .shows("#news", "no X");
    browser.until("return document.querySelector('.tile').getBoundingClientRect().width > 20");
    browser
        .fill("#whole", &format!("otter{ENTER}"))
        .shows("#news", "You won")
        .until("return window.isSamePage");

    let (room, host) = open(server, &json!({"mode": "race", "list": "owl"}));
    browser
        .go(&(server.url.clone() + &room.replace("/rooms/", "/r/")))
        .fill("[name=name]", "Ada")
        .click("Join")
        .shows("h1", "Ada");
    next(&host, &room);
    browser
        .shows("#keys", "Q")
        .click("O")
        .shows("#news", "O is there")
        .press("wl")
        .shows("#news", "You won");
}

fn serve(home: &Home) -> Server {
    home.write("list", "otter").serve("--words list")
}

#[test]
#[ignore = "needs Firefox and geckodriver"]
fn firefox_plays() {
    let home = Home::new();
    let server = serve(&home);
    plays_a_game_and_a_room(&server, &Browser::firefox(&server.url));
}

#[test]
#[ignore = "needs WebKitWebDriver and a display"]
fn webkit_plays() {
    let home = Home::new();
    let server = serve(&home);
    plays_a_game_and_a_room(&server, &Browser::webkit(&server.url));
}

fn chromium_with(script: &str, url: &str) -> Browser {
    let browser = Browser::open("about:blank");
    browser
        .devtools(
            "Page.addScriptToEvaluateOnNewDocument",
            &json!({"source": script}),
        )
        .go(url);
    browser
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_browser_without_what_safari_15_lacks_plays() {
    let home = Home::new();
    let server = serve(&home);
    let safari_15 = "delete SubmitEvent.prototype.submitter; delete HTMLFormElement.prototype.requestSubmit;
        delete AbortSignal.timeout; delete Array.prototype.at;
        FormData = class extends FormData { constructor(form) { super(form); } };
        addEventListener('DOMContentLoaded', () => {
            const [sheet] = document.styleSheets;
            [...sheet.cssRules].map((rule, index) => rule instanceof CSSSupportsRule && index).filter(Boolean).reverse()
                .forEach((index) => sheet.deleteRule(index));
        });";
    plays_a_game_and_a_room(&server, &chromium_with(safari_15, &server.url));
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn an_older_browser_is_left_with_the_forms() {
    let home = Home::new();
    let server = serve(&home);
    let browser = chromium_with("CSS.supports = () => false", &server.url);
    browser
        .click("Play")
        .shows("#keys", "Q")
        .script("window.isSamePage = true");
    browser
        .click("T")
        .shows("#news", "T is there twice")
        .until("return !window.isSamePage");
    let (room, host) = open(&server, &json!({"mode": "race", "list": "owl"}));
    browser
        .go(&(server.url.clone() + &room.replace("/rooms/", "/r/")))
        .click("Join")
        .shows(".unscripted", "Refresh");
    next(&host, &room);
    browser.click("Refresh").shows("#keys", "Q");
}
