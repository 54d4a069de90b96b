//! The browser game under load, beside the API on the same server.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;

use crate::client::Client;
use crate::http::{self, CONNECTIONS, LETTERS, RUN, RUNS, WARM_UP};
use crate::process::{HANGMAN, Server, baseline, databases, scratch};
use crate::{percentile, runtime};

const GAMES_OF_A_VISITOR: usize = 3;
/// What `live.js` adds to a post.
const SCRIPT_HEADERS: &str = "accept: text/html\r\nhangman-part: main\r\n";

pub fn measure() -> Result<()> {
    let folder = scratch()?;
    let runtime = runtime()?;
    println!(
        "| Database | API requests/s | Browser moves/s | Of the API | Range |\n|---|---|---|---|---|"
    );
    for (name, database) in databases(&folder) {
        let server = Server::hangman(database)?;
        runtime.block_on(load(&server.address, WARM_UP))?;
        let mut api_rates = Vec::new();
        let mut browser_rates = Vec::new();
        let mut ratios = Vec::new();
        for _ in 0..RUNS {
            let api = http::rate(&runtime.block_on(http::load(&server.address, RUN))?);
            let browser =
                f64::from(runtime.block_on(load(&server.address, RUN))?) / RUN.as_secs_f64();
            api_rates.push(api);
            browser_rates.push(browser);
            ratios.push(browser / api);
        }
        let [api, browser, ratio] =
            [&mut api_rates, &mut browser_rates, &mut ratios].map(|runs| percentile(runs, 50));
        println!(
            "| {name} | {api:.0} | {browser:.0} | {ratio:.2} | {:.2}–{:.2} |",
            ratios[0],
            ratios[RUNS - 1]
        );
    }
    baseline().map_or(Ok(()), |program| compare_with(&program))
}

/// On SQLite, in runs that take turns.
fn compare_with(baseline: &str) -> Result<()> {
    let (folder, runtime) = (scratch()?, runtime()?);
    let start =
        |program, file| Server::start(&mut Server::command(program, folder.path().join(file)));
    let (own, other) = (start(HANGMAN, "own.db")?, start(baseline, "baseline.db")?);
    let moves =
        |server: &Server, time| runtime.block_on(load(&server.address, time)).map(f64::from);
    moves(&own, WARM_UP)?;
    moves(&other, WARM_UP)?;
    let mut ratios = Vec::new();
    for _ in 0..RUNS {
        ratios.push(moves(&own, RUN)? / moves(&other, RUN)?);
    }
    let median = percentile(&mut ratios, 50);
    println!(
        "\nOf the baseline's moves: {median:.2} ({:.2}–{:.2})",
        ratios[0],
        ratios[RUNS - 1]
    );
    Ok(())
}

/// The moves that were answered within the time.
async fn load(address: &str, time: Duration) -> Result<u32> {
    let end = Instant::now() + time;
    let visitors = (0..CONNECTIONS).map(|_| tokio::spawn(visit(address.to_owned(), end)));
    try_join_all(visitors).await?.into_iter().sum()
}

/// One visitor after another, each playing whole games. Starting a game counts as a move, as it
/// counts as a request of the API.
async fn visit(address: String, end: Instant) -> Result<u32> {
    let mut client = Client::connect(&address).await?;
    let mut moves = 0;
    loop {
        // Play on the home page is an ordinary form, with a redirect to a whole compressed page.
        "accept-encoding: gzip\r\n".clone_into(&mut client.headers);
        client.call("POST", "/play", "").await?;
        client.call("GET", &client.location.clone(), "").await?;
        client.headers += SCRIPT_HEADERS;
        for game in 0..GAMES_OF_A_VISITOR {
            if game > 0 {
                client.call("POST", "/again", "").await?;
            }
            moves += 1;
            let path = client.location.clone();
            for letter in LETTERS.chars() {
                let part = client
                    .call("POST", &path, &format!("guess={letter}"))
                    .await?;
                if Instant::now() >= end {
                    return Ok(moves);
                }
                moves += 1;
                if !str::from_utf8(part)?.contains(r#"id="keys""#) {
                    break;
                }
            }
        }
    }
}
