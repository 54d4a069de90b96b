//! What a move in real Chromium costs the server, beside an API guess made at the same pace.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../crates/hangman-app/tests/it/support/browser.rs"]
pub mod browser;

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;
use browser::Browser;

use crate::client::Client;
use crate::process::{Server, scratch};
use crate::{percentile, runtime};

const GAMES: usize = 21;
/// They neither win nor lose.
const GUESSES: &str = "aeiqxrstz";
const PACE: Duration = Duration::from_millis(150);

pub fn measure() -> Result<()> {
    let folder = scratch()?;
    let runtime = runtime()?;
    let list = folder.path().join("list.txt");
    std::fs::write(&list, "strawberries - Red fruit with their seeds outside")?;
    let mut command = Server::command(crate::process::HANGMAN, folder.path().join("bench.db"));
    let server = Server::start(command.arg("--words").arg(list))?;
    let site = format!("http://{}", server.address);
    let browser = Browser::open(&site);
    let mut client = runtime.block_on(Client::connect(&server.address))?;

    let cost = |guess: &mut dyn FnMut(char) -> Result<()>| {
        sleep(2 * PACE);
        let before = server.process.processor_time()?;
        for letter in GUESSES.chars() {
            let start = Instant::now();
            guess(letter)?;
            sleep(PACE.saturating_sub(start.elapsed()));
        }
        let moves = f64::from(u32::try_from(GUESSES.len())?);
        anyhow::Ok((server.process.processor_time()? - before) / moves)
    };
    let mut in_browser = Vec::new();
    let mut by_api = Vec::new();
    for _ in 0..GAMES {
        browser.go(&site).click("Play").press("");
        in_browser.push(cost(&mut |letter| {
            browser.press(&letter.to_string());
            Ok(())
        })?);
        browser.shows("#news", "no Z");

        let id = str::from_utf8(runtime.block_on(client.call("POST", "/games", "{}"))?)?;
        let path = format!("/games/{}/guesses", id.trim_matches('"'));
        by_api.push(cost(&mut |letter| {
            let body = format!(r#"{{"letter":"{letter}"}}"#);
            runtime
                .block_on(client.call("POST", &path, &body))
                .map(drop)
        })?);
    }
    let in_browser = percentile(&mut in_browser, 50);
    let by_api = percentile(&mut by_api, 50);
    println!(
        "A move: {in_browser:.3} ms. An API guess: {by_api:.3} ms. Ratio: {:.2}",
        in_browser / by_api
    );
    Ok(())
}

/// What `browser` waits with.
fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(last) => assert!(start.elapsed() < Duration::from_secs(40), "still: {last}"),
        }
        sleep(Duration::from_millis(15));
    }
}
