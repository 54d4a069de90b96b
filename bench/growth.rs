//! Whether pages get dearer for a player of many games, or with a list of many words.

use std::time::Instant;

use anyhow::Result;
use futures_util::future::try_join_all;

use crate::client::Client;
use crate::process::{HANGMAN, Server, databases, scratch};
use crate::{milliseconds, percentile, runtime};

const GAMES: usize = 10_000;
const WORDS: usize = 1_000_000;
const CONNECTIONS: usize = 20;
const SAMPLES: usize = 500;
const REQUESTS: [(&str, &str); 3] = [("GET", "/"), ("POST", "/play"), ("GET", "/stats")];

pub fn measure() -> Result<()> {
    let folder = scratch()?;
    let list = folder.path().join("million.txt");
    std::fs::write(&list, (0..WORDS).map(line).collect::<String>())?;
    println!(
        "| Database | Request | New player, ms | 10,000 games | A million words |\n|---|---|---|---|---|"
    );
    for (name, database) in databases(&folder) {
        let bank = Server::hangman(&database)?;
        let large = Server::start(
            Server::command(HANGMAN, &database)
                .arg("--words")
                .arg(&list),
        )?;
        runtime()?.block_on(compare(name, &bank.address, &large.address))?;
    }
    println!("\n| Database | In practice | 20 words, ms | 20,000 words |\n|---|---|---|---|");
    for (name, database) in databases(&folder) {
        runtime()?.block_on(compare_practice(name, &Server::hangman(&database)?.address))?;
    }
    Ok(())
}

/// A line with a word of its own for each number.
pub fn line(number: usize) -> String {
    let letters =
        (0..5).map(|place| b"abcdefghijklmnopqrstuvwxyz"[number / 26_usize.pow(place) % 26]);
    letters.map(char::from).chain("ing\n".chars()).collect()
}

async fn compare(name: &str, bank: &str, large: &str) -> Result<()> {
    let veteran = visitor(bank).await?.headers;
    try_join_all((0..CONNECTIONS).map(|_| play(bank, &veteran, GAMES / CONNECTIONS))).await?;
    let mut clients = [
        Client::connect(bank).await?,
        Client::connect(bank).await?,
        Client::connect(large).await?,
    ];
    for (method, path) in REQUESTS {
        let mut times = [const { Vec::new() }; 3];
        for sample in 0..SAMPLES {
            let newcomer = visitor(bank).await?.headers;
            let other_newcomer = visitor(large).await?.headers;
            let cookies = [&newcomer, &veteran, &other_newcomer];
            // The first request after a write finds cold caches, so each takes its turn at being first.
            for turn in 0..cookies.len() {
                let index = (sample + turn) % cookies.len();
                clients[index].headers.clone_from(cookies[index]);
                let start = Instant::now();
                clients[index].call(method, path, "").await?;
                times[index].push(milliseconds(start));
            }
        }
        let [new, old, large] = times.map(|mut times| percentile(&mut times, 50));
        println!(
            "| {name} | `{method} {path}` | {new:.2} | {:.2}× | {:.2}× |",
            old / new,
            large / new
        );
    }
    Ok(())
}

/// Each sample is a word that is dealt, gets one wrong guess, and is given up.
async fn compare_practice(name: &str, address: &str) -> Result<()> {
    const LEARNERS: usize = 20;
    const WORDS_EACH: usize = 15;
    let mut times = [const { [const { Vec::new() }; 2] }; 2];
    let mut client = Client::connect(address).await?;
    for learner in 0..LEARNERS {
        let token = client
            .post_for(
                "token",
                "/users",
                &format!(r#"{{"name": "Learner {learner}"}}"#),
            )
            .await?;
        client.use_token(&token);
        let mut lists = Vec::new();
        for words in [20, 20_000] {
            let list = serde_json::json!({"title": "Words", "list": (0..words).map(line).collect::<String>()});
            lists.push(format!(
                "/practice/{}",
                client.post_for("id", "/lists", &list.to_string()).await?
            ));
        }
        for turn in 0..2 * WORDS_EACH {
            let size = (turn + turn / 2) % 2;
            client.headers = format!("cookie: player={token}\r\nhangman-part: main\r\n");
            let start = Instant::now();
            client.call("POST", &lists[size], "").await?;
            times[0][size].push(milliseconds(start));
            let (game, start) = (client.location.clone(), Instant::now());
            client.call("POST", &game, "guess=zzz").await?;
            times[1][size].push(milliseconds(start));
            client.use_token(&token);
            client
                .call(
                    "DELETE",
                    &format!(
                        "/games/{}",
                        game.split(['/', '?']).nth(3).unwrap_or_default()
                    ),
                    "",
                )
                .await?;
        }
    }
    for (request, times) in ["The next word", "A move and its page"]
        .into_iter()
        .zip(times)
    {
        let [short, long] = times.map(|mut times| percentile(&mut times, 50));
        println!("| {name} | {request} | {short:.2} | {:.2}× |", long / short);
    }
    Ok(())
}

/// A visitor who has begun one game.
async fn visitor(address: &str) -> Result<Client> {
    let mut client = Client::connect(address).await?;
    client.call("POST", "/play", "").await?;
    Ok(client)
}

/// Tries a Q in nine games in ten, which loses nearly all of them, and leaves the tenth unfinished.
async fn play(address: &str, cookie: &str, games: usize) -> Result<()> {
    let mut client = Client::connect(address).await?;
    cookie.clone_into(&mut client.headers);
    for game in 0..games {
        client.call("POST", "/play", "lives=1").await?;
        if game % 10 > 0 {
            client
                .call("POST", &client.location.clone(), "guess=q")
                .await?;
        }
    }
    Ok(())
}
