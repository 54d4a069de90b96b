//! The installed app, with the server really stopped.

use hangman_core::words::Dealer;
use serde_json::json;

use crate::browser_writing::sign_in;
use crate::support::browser::Browser;
use crate::support::lists::tone;
use crate::support::school::{School, mirrored};
use crate::support::{Home, Server, eventually, signal};

/// Takes the step that the player shows, on a list whose clues are its words backwards.
/// It gives what it has written, if the step was to write.
const STEP: &str = "
    const find = (selector) => document.querySelector('#player ' + selector);
    const field = find('#written') ?? find('#correction');
    const word = [...(find('.clue')?.textContent ?? '')].reverse().join('');
    if (!field) return (find('[value=know]') ?? find('[data-next]') ?? find('[value=more]'))?.click();
    field.value = field.id === 'written' ? answer ?? word : word;
    const written = field.id === 'written' ? field.value : null;
    field.form.requestSubmit();
    return written;";

/// Goes on to the next word that is to be written, and writes `answer`, or else the word.
pub fn write_next(browser: &Browser, answer: Option<&str>) -> String {
    eventually(|| {
        let written = browser.script(&format!("const answer = {}; {STEP}", json!(answer)));
        let page = || browser.script("return document.body.innerText").to_string();
        written.as_str().map(String::from).ok_or_else(page)
    })
}

/// A script's expression for all that is on one of the device's shelves.
fn shelf(name: &str) -> String {
    format!(
        "import(new URL('../player/storage.js', document.querySelector('script[type=module]').src))
            .then(({{readShelf}}) => readShelf('{name}'))"
    )
}

fn holds<'a>(browser: &'a Browser, name: &str, count: usize) -> &'a Browser {
    browser.until(&format!(
        "return {}.then((all) => all.length === {count} || all.length)",
        shelf(name)
    ))
}

fn is_installed(browser: &Browser) -> &Browser {
    browser.until("return !!navigator.serviceWorker.controller")
}

fn serve_again(home: &Home, url: &str) -> Server {
    home.serve(&format!("--listen {}", url.trim_start_matches("http://")))
}

/// The pupil of that index is at the first word of today's, which her device has kept.
fn begin_today(browser: &Browser, school: &School, index: usize) {
    let url = &school.server.url;
    sign_in(browser, url, "pupil", school.pupil(index).token())
        .go(&format!("{url}/pupil"))
        .click("Today")
        .shows("#player", "A new word");
    holds(is_installed(browser), "decks", 1);
}

fn plays_and_learns_with_the_server_gone(open: fn(&str) -> Browser) {
    let home = Home::new();
    let school = School::new(&home, &mirrored("otter heron stoat"), &["Ada"]);
    let recording = format!("{}/sound", school.teacher.entry(&school.list, 0));
    let sound = school.teacher.send("PUT", &recording, tone(1, 440)).is(200)["sound"].take();
    school.assign(json!({}));
    let url = school.server.url.clone();
    let browser = open(&url);
    is_installed(browser.click("Play").shows("#keys", "Q"));
    drop(school.server);

    browser
        .go(&url)
        .click("Play")
        .shows("h1", "Offline · unranked")
        .click("E")
        .reload_from_within()
        .until("return document.querySelector('#keys [value=e]')?.matches('.hit, .miss')");

    let school = School {
        server: serve_again(&home, &url),
        ..school
    };
    begin_today(&browser, &school, 0);
    browser.until(&format!("return caches.match({sound}).then(Boolean)"));
    write_next(&browser, None);
    holds(&browser, "outbox", 0);
    drop(school.server);

    write_next(&browser, Some("hern"));
    browser.shows("#unsent", "1 answer").reload_from_within();
    write_next(&browser, None);
    browser
        .shows("#unsent", "2 answers")
        .until(&format!("return fetch({sound}).then(({{ok}}) => ok)"));

    let _server = serve_again(&home, &url);
    browser.script("dispatchEvent(new Event('online'))");
    holds(&browser, "outbox", 0);
    assert_eq!(
        home.sql("SELECT written FROM attempts ORDER BY written"),
        ["hern", "otter", "stoat"]
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn chromium_works_with_the_server_gone() {
    plays_and_learns_with_the_server_gone(Browser::open);
}

#[test]
#[ignore = "needs Firefox and geckodriver"]
fn firefox_works_with_the_server_gone() {
    plays_and_learns_with_the_server_gone(Browser::firefox);
}

#[test]
#[ignore = "needs WebKitWebDriver and a display"]
fn webkit_works_with_the_server_gone() {
    plays_and_learns_with_the_server_gone(Browser::webkit);
}

#[test]
#[ignore = "needs Chromium, chromedriver and `npm ci`"]
fn a_server_that_hangs_counts_as_none() {
    let home = Home::new();
    let server = home.serve("");
    let browser = Browser::open(&server.url);
    is_installed(browser.click("Play").shows("#keys", "Q")).go(&server.url);
    signal(server.child.id(), "STOP");
    browser
        .click("Play")
        .shows("h1", "Offline · unranked")
        .is_accessible()
        .go(&server.url)
        .shows("main", "out of reach")
        .is_accessible();
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn each_answer_of_two_devices_is_recorded_once_across_outages_reloads_and_repeats() {
    let home = Home::new();
    let words: Vec<String> = ('a'..='t').map(|letter| format!("wor{letter}")).collect();
    let school = School::new(&home, &mirrored(&words.join(" ")), &["Ada"]);
    school.assign(json!({}));
    let devices = [0, 1].map(|_| Browser::open("about:blank"));
    for device in &devices {
        begin_today(device, &school, 0);
    }
    let url = school.server.url.clone();
    let mut server = Some(school.server);
    // The server gets her answers and she does not hear of it, so she sends them again.
    let lose_replies =
        "const real = fetch; window.fetch = (...all) => real(...all).then(() => Promise.reject())";

    let (mut dealer, mut given) = (Dealer::with_seed(29), Vec::new());
    for turn in 0..50 {
        let device = dealer.pick(&devices).unwrap();
        match dealer.pick(&[0, 0, 0, 0, 1, 2, 3]).unwrap() {
            0 => given.push(write_next(device, Some(&format!("try{turn:02}")))),
            1 => server = server.is_none().then(|| serve_again(&home, &url)),
            2 => _ = device.reload_from_within(),
            _ => _ = device.script(lose_replies),
        }
    }

    let _server = server.unwrap_or_else(|| serve_again(&home, &url));
    for device in &devices {
        holds(device.reload_from_within(), "outbox", 0);
    }
    assert!(given.len() > 20);
    assert_eq!(
        home.sql("SELECT written FROM attempts ORDER BY written"),
        given
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn her_words_leave_the_device_with_her_and_her_answers_go_to_nobody_else() {
    let home = Home::new();
    let school = School::new(&home, &mirrored("otter heron"), &["Ada", "Bo"]);
    school.assign(json!({}));
    let browser = Browser::open("about:blank");
    begin_today(&browser, &school, 0);
    browser.script(
        "window.real = fetch; window.fetch = () => Promise.reject();
         window.confirm = (question) => !(window.asked = question)",
    );
    write_next(&browser, None);
    browser
        .click("Not Ada?")
        .until("return window.asked?.includes('will be lost')");
    holds(&browser, "outbox", 1)
        .script("window.fetch = real; document.querySelector('#pupil button').click()");
    browser.until("return !document.querySelector('#player')");
    holds(holds(&browser, "decks", 0), "outbox", 0);
    assert_eq!(home.count("attempts"), 1);

    // Ada's card is taken out of the browser while an answer of hers is waiting.
    begin_today(&browser, &school, 0);
    browser.script("window.fetch = () => Promise.reject()");
    write_next(&browser, Some("unsent"));
    holds(&browser, "outbox", 1)
        .go("about:blank")
        .devtools("Network.clearBrowserCookies", &json!({}));
    begin_today(&browser, &school, 1);
    write_next(&browser, Some("by Bo"));
    eventually(|| match home.count("attempts WHERE written = 'by Bo'") {
        1 => Ok(()),
        count => Err(count.to_string()),
    });
    assert_eq!(home.count("attempts WHERE written = 'unsent'"), 0);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_shared_device_keeps_nobodys_words() {
    let home = Home::new();
    let school = School::new(&home, &mirrored("otter heron"), &["Ada"]);
    school.assign(json!({}));
    let tablet = Browser::open(&format!(
        "{}/d/{}",
        school.server.url,
        school.pairing_code()
    ));
    tablet.click("Yes, share it").click("Ada").click("Today");
    write_next(&tablet, None);
    write_next(&tablet, None);
    holds(holds(&tablet, "outbox", 0), "decks", 0);
}
