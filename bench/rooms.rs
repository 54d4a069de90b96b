//! Races in which every player is connected and guesses once a second.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use tokio::sync::watch;

use crate::client::Client;
use crate::http::LETTERS;
use crate::process::{Server, scratch};
use crate::{milliseconds, percentile, runtime};

const ROOMS: u32 = 20;
const PLAYERS: u32 = 50;
/// Its last letter is the 24th tried, so nobody stops early and everyone's points change at the end.
const WORD: &str = "zebra";
const GUESSES: usize = 24;

/// A player, with the guesses that their stream has shown and the lives that the host's has.
struct Seat {
    client: Client,
    path: String,
    shown: watch::Receiver<usize>,
    lives_at_host: watch::Receiver<Vec<u64>>,
}

pub fn measure() -> Result<()> {
    let folder = scratch()?;
    let server = Server::hangman(folder.path().join("rooms.db"))?;
    let times = runtime()?.block_on(async {
        let mut seats = Vec::new();
        for _ in 0..ROOMS {
            seats.extend(open_room(&server.address).await?.into_iter().enumerate());
        }
        let start = tokio::time::Instant::now();
        // The rooms interleave, and the thousand guesses of each second are spread over it.
        let offset = |index: u32| {
            Duration::from_secs(1) * (index % PLAYERS * ROOMS + index / PLAYERS) / (ROOMS * PLAYERS)
        };
        let players = seats
            .into_iter()
            .zip(0..)
            .map(|((place, seat), index)| tokio::spawn(play(seat, place, start + offset(index))));
        try_join_all(players)
            .await?
            .into_iter()
            .collect::<Result<Vec<_>>>()
    })?;
    let (mut own, mut host): (Vec<f64>, Vec<f64>) = times.concat().into_iter().unzip();
    println!(
        "{ROOMS} rooms of {PLAYERS} players, {} guesses, peak {:.0} MiB",
        own.len(),
        server.process.peak_memory()?
    );
    for (viewer, times) in [
        ("the player's stream", &mut own),
        ("the host's stream too", &mut host),
    ] {
        println!(
            "From sending a guess to {viewer}: p50 {:.0} ms, p99 {:.0} ms",
            percentile(times, 50),
            percentile(times, 99)
        );
    }
    Ok(())
}

async fn open_room(address: &str) -> Result<Vec<Seat>> {
    let mut host = Client::connect(address).await?;
    let new = format!(r#"{{"mode":"race","lives":26,"list":"{WORD}"}}"#);
    let opened: serde_json::Value =
        serde_json::from_slice(host.call("POST", "/rooms", &new).await?)?;
    let room = format!("/rooms/{}", opened["code"].as_str().context("no code")?);
    host.use_token(opened["host_token"].as_str().context("no token")?);
    let lives_at_host = follow(address, &room, &host, |view| {
        let lives = |rest: &str| rest.split(',').next()?.parse().ok();
        view.split(r#""remaining_attempts":"#)
            .skip(1)
            .filter_map(lives)
            .collect()
    });
    let lives_at_host = lives_at_host.await?;
    let mut seats = Vec::new();
    for number in 0..PLAYERS {
        let mut client = Client::connect(address).await?;
        let token = client
            .post_for(
                "token",
                &format!("{room}/players"),
                &format!(r#"{{"name":"Pupil {number}"}}"#),
            )
            .await?;
        client.use_token(&token);
        let shown = follow(address, &room, &client, |view| {
            let guesses = view
                .split_once(r#""guesses":["#)
                .and_then(|(_, rest)| rest.split_once(']'));
            guesses.map_or(0, |(list, _)| list.matches('"').count() / 2)
        })
        .await?;
        seats.push(Seat {
            client,
            path: format!("{room}/guesses"),
            shown,
            lives_at_host: lives_at_host.clone(),
        });
    }
    host.call("POST", &format!("{room}/next"), "{}").await?;
    Ok(seats)
}

/// What `read` makes of a member's latest event. Parsing all of each would slow the driver more than the server.
async fn follow<T: Default + Send + Sync + 'static>(
    address: &str,
    room: &str,
    member: &Client,
    read: fn(&str) -> T,
) -> Result<watch::Receiver<T>> {
    let mut stream = Client::connect(address).await?;
    stream.headers.clone_from(&member.headers);
    stream.call("GET", &format!("{room}/events"), "").await?;
    let (sender, receiver) = watch::channel(T::default());
    tokio::spawn(async move {
        while let Ok(view) = stream.event().await {
            sender.send_replace(read(view));
        }
    });
    Ok(receiver)
}

async fn play(
    mut seat: Seat,
    place: usize,
    start: tokio::time::Instant,
) -> Result<Vec<(f64, f64)>> {
    let mut seconds = tokio::time::interval_at(start, Duration::from_secs(1));
    let mut times = Vec::new();
    let mut lives = 26;
    for (letter, guesses) in LETTERS.chars().zip(1..=GUESSES) {
        seconds.tick().await;
        let guessed_at = Instant::now();
        seat.client
            .call("POST", &seat.path, &format!(r#"{{"letter":"{letter}"}}"#))
            .await?;
        seat.shown.wait_for(|&shown| shown >= guesses).await?;
        let own = milliseconds(guessed_at);
        lives -= u64::from(!WORD.contains(letter));
        seat.lives_at_host
            .wait_for(|all| all.get(place) == Some(&lives))
            .await?;
        times.push((own, milliseconds(guessed_at)));
    }
    Ok(times)
}
