//! A first game and a sitting of practice in Chromium on a poor connection, beside a build from before the app.

use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::json;

use crate::chromium::browser::Browser;
use crate::client::Client;
use crate::growth::line;
use crate::process::{HANGMAN, Server, baseline, scratch};
use crate::slow_link::{ROUND_TRIP, SlowLink};
use crate::{percentile, runtime};

const VISITS: usize = 7;
const WORDS: usize = 600;

/// Notes by the wall's clock when a word first shows, and presses the button of a page that stands before it.
const WATCH: &str = "new MutationObserver(() => {
    if (document.querySelector('.study, #keys, #written')) requestAnimationFrame(() => window.shownAt ??= Date.now());
    else if (location.pathname.startsWith('/practice/') && !document.querySelector('#player') && !window.isPressed) {
        const button = document.querySelector('main form[method=post] button.primary');
        window.isPressed = Boolean(button);
        button?.click();
    }
}).observe(document, {subtree: true, childList: true})";

/// The milliseconds from a tap on a key that is not in the word to the frame that shows it.
const TAP_A_KEY: &str = "return new Promise((done) => {
    const start = performance.now();
    new MutationObserver(() => document.querySelector(`#keys [value=${letter}].miss`)
        && requestAnimationFrame(() => done(performance.now() - start))).observe(document, {subtree: true, attributes: true, childList: true});
    document.querySelector(`#keys [value=${letter}]`).click();
})";

/// A learner with a long list, who has played one game.
struct Learner {
    browser: Browser,
    link: SlowLink,
    practice: String,
    bytes_before_board: u32,
    _server: Server,
}

pub fn measure() -> Result<()> {
    let Some(baseline) = baseline() else {
        println!("It needs HANGMAN_BASELINE.");
        return Ok(());
    };
    let folder = scratch()?;
    let old = Learner::new(Server::command(&baseline, folder.path().join("old.db")))?;
    let new = Learner::new(Server::command(HANGMAN, folder.path().join("new.db")))?;
    new.browser
        .until("return !!navigator.serviceWorker.controller");
    for learner in [&old, &new] {
        learner.time_to_word(&learner.practice)?;
    }
    new.browser.click("Play it").shows("#player #keys", "Q");
    let mut keys = Vec::new();
    for letter in "vwxyz".chars() {
        let time = new
            .browser
            .script(&format!("const letter = '{letter}'; {TAP_A_KEY}"));
        keys.push(time.as_f64().context("no time")?);
    }
    // Today has the lists that she has begun.
    new.browser
        .fill("#whole", &line(0))
        .shows("#news", "You won");
    sleep(4 * ROUND_TRIP);
    new.time_to_word("/learn/today")?;

    let (mut before, mut after) = (Vec::new(), Vec::new());
    for _ in 0..VISITS {
        before.push(old.time_to_word(&old.practice)?);
        after.push(new.time_to_word("/app")?);
    }
    println!("| Measure | Against | This build | Ratio |\n|---|---|---|---|");
    for (name, against, own) in [
        (
            "A repeat visit's first word, ms",
            percentile(&mut before, 50),
            percentile(&mut after, 50),
        ),
        (
            "A key, against the round trip, ms",
            1000.0 * ROUND_TRIP.as_secs_f64(),
            percentile(&mut keys, 50),
        ),
        (
            "Bytes before the first board",
            old.bytes_before_board.into(),
            new.bytes_before_board.into(),
        ),
    ] {
        println!(
            "| {name} | {against:.0} | {own:.0} | {:.2} |",
            own / against
        );
    }
    Ok(())
}

impl Learner {
    fn new(mut command: std::process::Command) -> Result<Self> {
        let server = Server::start(&mut command)?;
        let link = SlowLink::to(&server.address)?;
        let browser = Browser::open(&link.url);
        browser.click("Play").shows("#keys", "Q");
        let bytes_before_board = link.bytes_down();

        let words: String = (0..WORDS)
            .map(|number| line(number).replace('\n', &format!("\tThe clue of word {number}\n")))
            .collect();
        let (token, list) = runtime()?.block_on(async {
            let mut client = Client::connect(&server.address).await?;
            let token = client
                .post_for("token", "/users", r#"{"name":"Ada"}"#)
                .await?;
            client.use_token(&token);
            let list = json!({"title": "Words", "list": words}).to_string();
            anyhow::Ok((token, client.post_for("id", "/lists", &list).await?))
        })?;
        browser
            .devtools(
                "Network.setCookie",
                &json!({"url": link.url, "name": "player", "value": token}),
            )
            .devtools(
                "Page.addScriptToEvaluateOnNewDocument",
                &json!({"source": WATCH}),
            );
        Ok(Self {
            browser,
            link,
            practice: format!("/practice/{list}"),
            bytes_before_board,
            _server: server,
        })
    }

    fn time_to_word(&self, path: &str) -> Result<f64> {
        let address = json!(format!("{}{path}", self.link.url));
        let start = self.browser.go("about:blank").script(&format!(
            "setTimeout(() => location = {address}); return Date.now()"
        ));
        let end = self
            .browser
            .until("return window.shownAt > 0")
            .script("return shownAt");
        // What the page fetches afterwards must not slow the next visit.
        sleep(Duration::from_secs(3));
        Ok(end.as_f64().context("no time")? - start.as_f64().context("no time")?)
    }
}
