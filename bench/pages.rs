//! The browser game's load: a cookie, and for each move a form's post and a compressed page.

use std::time::Instant;

use anyhow::Result;
use futures_util::future::try_join_all;

use crate::client::Client;
use crate::http::{CONNECTIONS, LETTERS, RUN, RUNS};
use crate::process::{Server, scratch};
use crate::{percentile, runtime};

const GUESSES: usize = 5;
const GAMES_OF_A_VISITOR: usize = 3;

pub fn measure() -> Result<()> {
    let folder = scratch()?;
    let sqlite = (
        "SQLite",
        folder.path().join("pages.db").display().to_string(),
    );
    let postgres = std::env::var("HANGMAN_TEST_POSTGRES")
        .ok()
        .map(|url| ("PostgreSQL", url));
    for (name, database) in std::iter::once(sqlite).chain(postgres) {
        let (server, mut rates) = (Server::hangman(database)?, Vec::new());
        for _ in 0..RUNS {
            let end = Instant::now() + RUN;
            let moves = runtime()?.block_on(try_join_all(
                (0..CONNECTIONS).map(|_| visit(&server.address, end)),
            ))?;
            rates.push(f64::from(moves.into_iter().sum::<u32>()) / RUN.as_secs_f64());
        }
        println!("{name}: {:.0} moves a second", percentile(&mut rates, 50));
    }
    Ok(())
}

/// One visitor after another. Starting a game counts as a move.
async fn visit(address: &str, end: Instant) -> Result<u32> {
    let (mut client, mut moves) = (Client::connect(address).await?, 0);
    while Instant::now() < end {
        "accept-encoding: gzip\r\n".clone_into(&mut client.headers);
        for _ in 0..GAMES_OF_A_VISITOR {
            client.call("POST", "/play", "").await?;
            let game = client.location.clone();
            client.call("GET", &game, "").await?;
            moves += u32::from(Instant::now() < end);
            // The rarest letters cannot win, and five of them cannot lose.
            for letter in LETTERS.chars().rev().take(GUESSES) {
                client
                    .call("POST", &game, &format!("guess={letter}"))
                    .await?;
                client.call("GET", &game, "").await?;
                moves += u32::from(Instant::now() < end);
            }
        }
    }
    Ok(moves)
}
