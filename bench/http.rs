//! Whole games on 64 connections, beside a bare axum handler and an Express server.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use axum::http::{StatusCode, header};
use axum::routing::post;
use futures_util::future::try_join_all;

use crate::client::Client;
use crate::process::{Server, baseline, scratch};
use crate::{milliseconds, percentile, runtime};

pub const BARE_SERVER: &str = "bare-server";
pub const LETTERS: &str = "eariotnslcudpmhgbfywkvxzjq";
pub const CONNECTIONS: usize = 64;
pub const RUNS: usize = 5;
pub const RUN: Duration = Duration::from_secs(5);
pub const WARM_UP: Duration = Duration::from_secs(2);

/// A million finished games, half of them with a result for one of 10,000 players.
const MILLION_GAMES: &str = "
    CREATE TEMP TABLE n AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000) SELECT i FROM n;
    CREATE TEMP TABLE played AS SELECT state FROM games WHERE is_over = 1 LIMIT 1000;
    INSERT INTO players (id, name, name_key, wins, losses) SELECT i, 'p' || i, 'p' || i, i % 50, 50 - i % 50 FROM n WHERE i <= 10000;
    INSERT INTO games (key, access, is_ranked, is_evil, state, played_at, is_over)
        SELECT randomblob(16), 0, 0, 0, state, 0, 1 FROM n JOIN played ON played.rowid = 1 + i % 1000;
    INSERT INTO results (player_id, name, is_won, misses, score)
        SELECT 1 + i % 10000, 'p' || (1 + i % 10000), 1, i % 6, 6 - i % 6 FROM n WHERE i <= 500000;";

pub fn measure() -> Result<()> {
    let folder = scratch()?;
    let runtime = runtime()?;
    let large = folder.path().join("million.db");
    runtime.block_on(load(&Server::hangman(&large)?.address, WARM_UP))?;
    rusqlite::Connection::open(&large)?
        .execute_batch(&format!("PRAGMA cache_size = -200000; {MILLION_GAMES}"))?;

    let express = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../bench/express.js");
    let mut servers = vec![
        (
            "bare axum",
            Server::start(Command::new(std::env::current_exe()?).arg(BARE_SERVER))?,
        ),
        (
            "Express, in memory",
            Server::start(
                Command::new("node")
                    .arg(express)
                    .env("NODE_ENV", "production"),
            )
            .context("run `npm ci` first")?,
        ),
        ("SQLite", Server::hangman(folder.path().join("new.db"))?),
        ("SQLite, a million games", Server::hangman(&large)?),
    ];
    let mut secure = Server::command(crate::process::HANGMAN, folder.path().join("tls.db"));
    servers.push((
        "SQLite, over TLS",
        Server::start(crate::tls::give_certificate(&mut secure, folder.path())?)?,
    ));
    if let Ok(url) = std::env::var("HANGMAN_TEST_POSTGRES") {
        servers.push(("PostgreSQL", Server::hangman(url)?));
    }
    if let Some(program) = baseline() {
        let mut command = Server::command(&program, folder.path().join("baseline.db"));
        servers.push(("SQLite, the baseline", Server::start(&mut command)?));
    }
    let mut runs = vec![(Vec::new(), Vec::new()); servers.len()];
    for (_, server) in &servers {
        runtime.block_on(load(&server.address, WARM_UP))?;
    }
    for _ in 0..RUNS {
        for ((_, server), (rates, tails)) in servers.iter().zip(&mut runs) {
            let mut times = runtime.block_on(load(&server.address, RUN))?;
            rates.push(rate(&times));
            tails.push(percentile(&mut times, 99));
        }
    }
    let medians: Vec<f64> = runs
        .iter_mut()
        .map(|(rates, _)| percentile(rates, 50))
        .collect();
    println!(
        "| Server | Requests/s | Range | p99 ms | Peak MiB | Of axum | Times Express | Of SQLite |\n|---|---|---|---|---|---|---|---|"
    );
    for (((name, server), (rates, tails)), rate) in servers.iter().zip(&mut runs).zip(&medians) {
        let range = format!("{:.0}–{:.0}", rates[0], rates[RUNS - 1]);
        let memory = server.process.peak_memory()?;
        let ratios = format!(
            "{:.2} | {:.2} | {:.2}",
            rate / medians[0],
            rate / medians[1],
            rate / medians[2]
        );
        println!(
            "| {name} | {rate:.0} | {range} | {:.1} | {memory:.0} | {ratios} |",
            percentile(tails, 50)
        );
    }
    println!(
        "\nThe file of a million games: {} MB",
        std::fs::metadata(&large)?.len() / 1_000_000
    );
    runtime.block_on(time_lists(&servers[3].1.address))
}

/// One run against a server that is already there, to profile it.
pub fn load_only(address: &str) -> Result<()> {
    let mut times = runtime()?.block_on(load(address, RUN))?;
    println!(
        "{:.0} requests/s, p99 {:.1} ms",
        rate(&times),
        percentile(&mut times, 99)
    );
    Ok(())
}

pub fn rate(times: &[f64]) -> f64 {
    u32::try_from(times.len()).map_or(f64::NAN, f64::from) / RUN.as_secs_f64()
}

/// The milliseconds of each request that was answered within the time.
pub async fn load(address: &str, time: Duration) -> Result<Vec<f64>> {
    let end = Instant::now() + time;
    let players = (0..CONNECTIONS).map(|_| tokio::spawn(play_games(address.to_owned(), end)));
    Ok(try_join_all(players)
        .await?
        .into_iter()
        .collect::<Result<Vec<_>>>()?
        .concat())
}

async fn play_games(address: String, end: Instant) -> Result<Vec<f64>> {
    let mut client = Client::connect(&address).await?;
    let mut times = Vec::new();
    let guesses: Vec<String> = LETTERS
        .chars()
        .map(|letter| format!(r#"{{"letter":"{letter}"}}"#))
        .collect();
    loop {
        let start = Instant::now();
        let path = format!(
            "/games/{}/guesses",
            str::from_utf8(client.call("POST", "/games", "{}").await?)?.trim_matches('"')
        );
        times.push(milliseconds(start));
        for guess in &guesses {
            let start = Instant::now();
            if start >= end {
                return Ok(times);
            }
            let goes_on = str::from_utf8(client.call("POST", &path, guess).await?)?
                .contains(r#""in progress""#);
            times.push(milliseconds(start));
            if !goes_on {
                break;
            }
        }
    }
}

async fn time_lists(address: &str) -> Result<()> {
    let mut client = Client::connect(address).await?;
    for path in ["/healthz", "/scores", "/rankings"] {
        let mut times = Vec::new();
        for _ in 0..200 {
            let start = Instant::now();
            client.call("GET", path, "").await?;
            times.push(milliseconds(start));
        }
        println!(
            "GET {path} with a million games: {:.2} ms",
            percentile(&mut times, 50)
        );
    }
    Ok(())
}

/// The ceiling: constant replies of the real size.
pub fn serve_bare() -> Result<()> {
    const ID: &str = r#""8dfff98b-976a-4141-9a96-38fb86522daf""#;
    const STATE: &str = r#"{"id":"8dfff98b-976a-4141-9a96-38fb86522daf","word":"_ A _ A _ A","incorrect_guesses":["X"],"remaining_attempts":5,"status":"in progress","progress":"_a_a_a","guesses":["A","X"],"clue":"A long yellow fruit","category":"food","answer":null}"#;
    let reply = |body: &'static str| {
        post(async move |_: bytes::Bytes| {
            (
                StatusCode::CREATED,
                [(header::CONTENT_TYPE, "application/json")],
                body,
            )
        })
    };
    let router = axum::Router::new()
        .route("/games", reply(ID))
        .route("/games/{id}/guesses", reply(STATE));
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
        println!("http://{}", listener.local_addr()?);
        Ok(axum::serve(listener, router).await?)
    })
}
