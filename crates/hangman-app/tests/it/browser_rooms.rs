//! Rooms and parties in Chromium.

use serde_json::{Value, json};

use crate::api::rooms::{join, next, open};
use crate::support::browser::Browser;
use crate::support::{Client, Home};

const STATUS: &str = "#news";

/// The API's path of a new room, its host, and the host's screen.
fn project(server: &Client, options: &Value) -> (String, Client, Browser) {
    let (room, host) = open(server, options);
    let screen = Browser::open(&format!(
        "{}/host?key={}",
        page_of(server, &room),
        host.token()
    ));
    (room, host, screen)
}

fn page_of(server: &Client, room: &str) -> String {
    format!("{}{}", server.url, room.replace("/rooms/", "/r/"))
}

fn joined(url: &str, name: &str) -> Browser {
    let phone = Browser::open(url);
    phone
        .fill("[name=name]", name)
        .click("Join")
        .shows("h1", name);
    phone
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn thirty_whole_names_fit_a_projector_in_every_scene() {
    let home = Home::new();
    let server = home.serve("");
    let list = "the Californian sea lion colony - It barks, claps its flippers and balances a ball at the zoo\nowl - hoots";
    for (mode, teams) in [("race", json!(8)), ("together", Value::Null)] {
        let options = json!({"mode": mode, "list": list, "seconds": 600, "teams": teams});
        let (room, host, screen) = project(&server, &options);
        let pupils: Vec<_> = (10..40)
            .map(|number| join(&server, &room, &format!("Maximilian Alexander {number}")))
            .collect();
        let all_fit = |scene: &str| {
            screen.until(&format!(
                "return !!document.querySelector('.screen.{scene}')"
            ));
            for (width, height) in [(1024, 640), (1280, 720)] {
                screen.resize_to(width, height).until(
                    "scrollTo(0, 0);
                     const fits = (name) => name.getBoundingClientRect().bottom <= innerHeight
                         && name.parentElement.scrollWidth <= name.parentElement.clientWidth + 1;
                     const count = [...document.querySelectorAll('#screen bdi')].filter(fits).length;
                     return count === 30 || count",
                );
            }
            screen.is_accessible();
        };
        all_fit("lobby");
        next(&host, &room).is(200);
        all_fit("guessing");
        if mode == "race" {
            pupils[0].guess(&room, "z");
            screen.until("return document.querySelectorAll('.balloons s').length === 1 && document.querySelectorAll('.balloons u').length === 179");
        }
        for pupil in &pupils {
            pupil.guess(&room, "the Californian sea lion colony");
        }
        all_fit("reveal");
        screen.click("Next word").shows(".kicker", "2 of 2");
        screen.tap(".asking summary").click("End it anyway");
        all_fit("finale");
        screen
            .click("Manage")
            .shows("#seats", "30 players")
            .is_accessible();
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn neither_typing_nor_a_second_click_presses_a_button() {
    let home = Home::new();
    let server = home.serve("");
    let list = "ice cream\nowl\nfox";
    let (room, host, screen) = project(&server, &json!({"mode": "together", "list": list}));
    // Whatever comes to lie under the pointer, here it is a key.
    screen.script(
        "new MutationObserver(() => {
             const key = document.querySelector('#keys [value=z]');
             if (key) Object.assign(key.style, {position: 'fixed', inset: 0, width: '100%', zIndex: 9});
         }).observe(document.querySelector('main'), {subtree: true, childList: true})",
    );
    screen.double_click("#next", "return !!document.querySelector('#keys')");
    screen.press("ice cream \u{e007}").shows(STATUS, "You won");
    let view = host.get(&room).is(200);
    assert_eq!(
        [&view["round"], &view["game"]["remaining_attempts"]],
        [1, 6]
    );

    let (room, host) = open(&server, &json!({"mode": "homework", "list": "a a\nowl"}));
    let phone = joined(&page_of(&server, &room), "Ada");
    phone
        .fill("#whole", "a a\u{e007}")
        .until("return document.activeElement.id === 'news'");
    phone
        .type_anywhere("a a")
        .reload()
        .shows("h1", "word 1 of 2");
    assert_eq!(
        host.get(&room).is(200)["players"][0]["progress"]["round"],
        1
    );
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn the_timer_counts_down_by_the_servers_clock_and_the_deadline_is_local() {
    let home = Home::new();
    let server = home.serve("");
    home.pass_days(400);
    let deadline = "2999-01-02T03:04:05Z";
    let options = json!({"mode": "race", "list": "owl", "seconds": 600, "deadline": deadline});
    let (room, host, screen) = project(&server, &options);
    let phone = joined(&page_of(&server, &room), "Ada");
    screen.click("Start");
    phone.until("const left = document.querySelector('#timer b')?.textContent; return left > 500 && left < 600").is_accessible();
    home.pass_seconds(600);
    phone.shows(STATUS, "The time is up");
    screen.shows("#verdict", "Nobody solved it");

    screen
        .devtools(
            "Emulation.setTimezoneOverride",
            &json!({"timezoneId": "Asia/Tokyo"}),
        )
        .click("Manage");
    screen
        .until("return document.querySelector('[name=deadline]')?.value === '2999-01-02T12:04'")
        .click("Save")
        .shows(".saved", "Saved");
    assert_eq!(host.get(&room).is(200)["deadline"], deadline);
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn three_friends_play_a_party_on_their_phones() {
    let home = Home::new();
    let server = home.serve("");
    let ada = Browser::open(&server.url);
    ada.click("With friends")
        .click("Party")
        .shows("h1", "Start a party")
        .is_accessible();
    ada.fill("[name=name]", "Ada")
        .click("Invite")
        .shows("h1", "You are in");
    let [bo, cy] = ["Bo", "Cy"].map(|name| joined(&ada.url(), name));
    ada.shows("#roster", "Cy").is_accessible().click("Start");
    ada.fill("#word", "owl")
        .is_accessible()
        .click("Set the word");
    bo.press("xowl").shows(STATUS, "You won");
    cy.press("xyzowl").shows("#after", "All 2 solved it!");
    ada.shows("#standings", "200").click("Next word");

    bo.shows("#setting", "Your turn");
    drop(bo);
    ada.shows("#thinking", "Bo is thinking").click("Skip turn");
    cy.fill("#word", "fox\u{e007}");
    ada.press("fox")
        .shows(STATUS, "You won")
        .click("Show the answer");
    cy.shows("#podium", "Ada").is_accessible();
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_racers_move_shows_although_its_answer_is_lost() {
    let home = Home::new();
    let server = home.serve("");
    let (room, host) = open(&server, &json!({"mode": "race", "list": "otter"}));
    let phone = joined(&page_of(&server, &room), "Ada");
    next(&host, &room).is(200);
    phone.until("return !!document.querySelector('#keys')");
    phone.press("x").shows(STATUS, "no X");
    phone.script(
        "const send = fetch;
         window.fetch = async (...request) => {
             window.fetch = send;
             await send(...request);
             throw new TypeError('The connection was lost');
         }",
    );
    phone
        .press("z")
        .shows(STATUS, "no Z")
        .until("return document.getElementById('trouble').hidden");
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn back_after_a_refused_nickname_is_a_page_of_ours() {
    let home = Home::new();
    let server = home.serve("");
    let (room, _, screen) = project(&server, &json!({"mode": "race", "list": "owl\nfox"}));
    join(&server, &room, "Ada");
    let phone = Browser::open(&page_of(&server, &room));
    phone
        .fill("[name=name]", "Ada")
        .click("Join")
        .shows(".refusal", "taken");
    phone
        .fill("[name=name]", "Bo")
        .click("Join")
        .shows("h1", "Bo");
    phone.script("window.isLeft = true; history.back()");
    phone
        .until("return !window.isLeft && !!document.querySelector('main h1')")
        .shows("h1", "Bo");

    screen.click("Start").shows(".kicker", "1 of 2");
    screen
        .tap(".asking summary")
        .shows(".asking", "Not everyone")
        .is_accessible();
    screen.shows(".kicker", "1 of 2");
}
