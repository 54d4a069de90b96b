//! Rooms as their pages use them: every player and the host have a page open, with its stream.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use tokio::sync::{Mutex, watch};
use tokio::time::{Instant as Tick, sleep, sleep_until};

use crate::client::Client;
use crate::process::{HANGMAN, Server, scratch};
use crate::{milliseconds, percentile, runtime};

/// Each is won by the last of its seven guesses, after two misses.
const WORDS: [&str; 3] = ["stone", "notes", "onset"];
const GUESSES: &str = "etaoins";
const PACE: Duration = Duration::from_secs(1);
const LESSONS: usize = 3;
const RACES: u32 = 20;
const RACERS: u32 = 50;
/// What `live.js` adds to a request.
const SCRIPT_HEADERS: &str = "accept: text/html\r\naccept-encoding: gzip\r\nhangman-part: main\r\n";

/// What it adds to the address of a guess and of the stream. Each seat has one page here.
const PAGE_ID: &str = "?page=1";

#[derive(Clone, Copy)]
enum Mode {
    Race,
    Together,
}

/// An open page. It sends one request at a time, as the script does.
#[derive(Clone)]
struct Page {
    path: String,
    client: Arc<Mutex<Client>>,
    /// The main element that the stream or an answer last brought.
    shown: watch::Sender<String>,
}

struct Room {
    host: Page,
    players: Vec<Page>,
}

pub fn measure() -> Result<()> {
    let baseline = crate::process::baseline();
    println!(
        "| Room | Players | ms for a guess | Baseline | Times cheaper |\n|---|---|---|---|---|"
    );
    for (name, mode, players, is_compared) in [
        ("Race", Mode::Race, 30, true),
        ("Race", Mode::Race, 50, false),
        ("Race", Mode::Race, 500, false),
        ("Together", Mode::Together, 30, true),
        ("Together", Mode::Together, 500, true),
    ] {
        let baseline = baseline.as_deref().filter(|_| is_compared);
        let (mut own, mut other) = (Vec::new(), Vec::new());
        for _ in 0..LESSONS {
            own.push(cost_of_a_guess(HANGMAN, mode, players)?);
            if let Some(program) = baseline {
                other.push(cost_of_a_guess(program, mode, players)?);
            }
        }
        let (own, other) = (percentile(&mut own, 50), percentile(&mut other, 50));
        let compared = baseline.map_or_else(
            || " | ".to_owned(),
            |_| format!("{other:.2} | {:.2}", other / own),
        );
        println!("| {name} | {players} | {own:.2} | {compared} |");
    }
    delays()
}

/// The server's processor time for a whole lesson, in milliseconds for each guess.
fn cost_of_a_guess(program: &str, mode: Mode, players: u32) -> Result<f64> {
    let folder = scratch()?;
    let server = Server::start(&mut Server::command(
        program,
        folder.path().join("rooms.db"),
    ))?;
    runtime()?.block_on(async {
        let room = Room::open(&server.address, mode, players).await?;
        sleep(2 * PACE).await;
        let before = server.process.processor_time()?;
        let mut turns = room.players.iter().cycle();
        let mut guesses = 0;
        for round in 1..=WORDS.len() {
            room.move_on_to(round).await?;
            sleep(PACE).await;
            for letter in GUESSES.chars() {
                let start = Tick::now();
                let active: Vec<&Page> = match mode {
                    Mode::Race => room.players.iter().collect(),
                    Mode::Together => turns.next().into_iter().collect(),
                };
                let moves = active.iter().zip(0..).map(async |(page, index)| {
                    sleep_until(start + PACE * index / players).await;
                    page.guess(letter, round).await
                });
                guesses += u32::try_from(try_join_all(moves).await?.len())?;
                sleep_until(start + PACE).await;
            }
        }
        sleep(PACE).await;
        Ok((server.process.processor_time()? - before) / f64::from(guesses))
    })
}

/// How long the pages of many races take to show a guess, and a new word.
fn delays() -> Result<()> {
    let folder = scratch()?;
    let server = Server::hangman(folder.path().join("rooms.db"))?;
    let times = runtime()?.block_on(async {
        let mut rooms = Vec::new();
        for _ in 0..RACES {
            rooms.push(Room::open(&server.address, Mode::Race, RACERS).await?);
        }
        let start = Tick::now() + 2 * PACE;
        let races = rooms
            .into_iter()
            .zip(0..)
            .map(|(room, index)| tokio::spawn(room.race(start + PACE * index / RACES)));
        try_join_all(races)
            .await?
            .into_iter()
            .collect::<Result<Vec<_>>>()
    })?;
    let mut times = times.concat();
    println!(
        "\n{RACES} races of {RACERS} pages, {} updates: p50 {:.0} ms, p99 {:.0} ms, peak {:.0} MiB",
        times.len(),
        percentile(&mut times, 50),
        percentile(&mut times, 99),
        server.process.peak_memory()?
    );
    Ok(())
}

impl Room {
    async fn open(address: &str, mode: Mode, players: u32) -> Result<Self> {
        let mode = match mode {
            Mode::Race => "race",
            Mode::Together => "together",
        };
        let mut api = Client::connect(address).await?;
        let new = serde_json::json!({"mode": mode, "list": WORDS.join("\n")}).to_string();
        let opened: serde_json::Value =
            serde_json::from_slice(api.call("POST", "/rooms", &new).await?)?;
        let code = opened["code"].as_str().context("no code")?;
        let mut tokens = Vec::new();
        for number in 0..players {
            let name = format!(r#"{{"name":"Pupil {number}"}}"#);
            tokens.push(
                api.post_for("token", &format!("/rooms/{code}/players"), &name)
                    .await?,
            );
        }
        let mut players = Vec::new();
        for token in tokens {
            players
                .push(Page::open(address, format!("/r/{code}"), &format!("seat={token}")).await?);
        }
        let cookie = format!(
            "host={}",
            opened["host_token"].as_str().context("no token")?
        );
        Ok(Self {
            host: Page::open(address, format!("/r/{code}/host"), &cookie).await?,
            players,
        })
    }

    async fn move_on_to(&self, round: usize) -> Result<()> {
        self.host
            .post("", &format!("action=next&round={}", round - 1))
            .await
    }

    /// The milliseconds until each page showed each new word, and until the pages had shown
    /// each guess.
    async fn race(self, mut start: Tick) -> Result<Vec<f64>> {
        let mut times = Vec::new();
        for round in 1..=WORDS.len() {
            sleep_until(start).await;
            let sent = Instant::now();
            let heading = format!("word {round} of");
            let arrivals = self.players.iter().map(async |page| {
                page.until(|shown| shown.contains(&heading)).await?;
                anyhow::Ok(milliseconds(sent))
            });
            let ((), arrivals) = tokio::try_join!(self.move_on_to(round), try_join_all(arrivals))?;
            times.extend(arrivals);
            let racers = self.players.iter().zip(0..).map(|(page, index)| {
                tokio::spawn(page.clone().race(
                    self.host.clone(),
                    index,
                    round,
                    start + PACE + PACE * index / RACERS,
                ))
            });
            for own in try_join_all(racers).await? {
                times.extend(own?);
            }
            start += PACE * u32::try_from(GUESSES.len() + 2)?;
        }
        Ok(times)
    }
}

impl Page {
    async fn open(address: &str, path: String, cookie: &str) -> Result<Self> {
        let mut client = Client::connect(address).await?;
        client.headers = format!("cookie: {cookie}\r\n{SCRIPT_HEADERS}");
        let mut stream = Client::connect(address).await?;
        stream.headers = format!("cookie: {cookie}\r\n");
        stream
            .call("GET", &format!("{path}/ticks{PAGE_ID}"), "")
            .await?;
        let shown = watch::Sender::new(String::new());
        let page = Self {
            path,
            client: Arc::new(Mutex::new(client)),
            shown: shown.clone(),
        };

        tokio::spawn(async move {
            while let Ok(event) = stream.whole_event().await {
                if event.contains("<main") {
                    shown.send_modify(|shown| event.clone_into(shown));
                }
            }
        });
        Ok(page)
    }

    async fn guess(&self, letter: char, round: usize) -> Result<()> {
        self.post(PAGE_ID, &format!("guess={letter}&round={round}"))
            .await
    }

    async fn post(&self, query: &str, form: &str) -> Result<()> {
        let mut client = self.client.lock().await;
        client.reopen().await?;
        let answer = client
            .call("POST", &format!("{}{query}", self.path), form)
            .await?;
        let answer = String::from_utf8_lossy(answer);
        if stamp(&answer) > stamp(&self.shown.borrow()) {
            self.shown.send_replace(answer.into_owned());
        }
        if client.is_redirected {
            client.call("GET", &self.path, "").await?;
        }
        Ok(())
    }

    async fn until(&self, is_shown: impl FnMut(&String) -> bool) -> Result<()> {
        self.shown.subscribe().wait_for(is_shown).await?;
        Ok(())
    }

    async fn race(self, host: Page, index: u32, round: usize, start: Tick) -> Result<Vec<f64>> {
        let mut times = Vec::new();
        for (letter, moves) in GUESSES.chars().zip(0..) {
            sleep_until(start + PACE * moves).await;
            let stamp_before = stamp(&self.shown.borrow());
            let sent = Instant::now();
            self.guess(letter, round).await?;
            self.until(|shown| stamp(shown) > stamp_before).await?;
            // The screen of so large a room shows nothing of a guess unless it ends a board.
            if GUESSES.ends_with(letter) {
                host.until(|shown| finished(shown) > index).await?;
            }
            times.push(milliseconds(sent));
        }
        Ok(times)
    }
}

/// It grows with each word, and each move on the page's board.
fn stamp(page: &str) -> Option<u32> {
    let (_, rest) = page.split_once("data-stamp=\"")?;
    rest.split('"').next()?.parse().ok()
}

/// How many the host's screen says have finished. After the last, it shows the answer instead.
fn finished(screen: &str) -> u32 {
    if screen.contains(r#"data-scene="reveal""#) {
        return RACERS;
    }
    let count = || {
        screen
            .split_once(" finished")?
            .0
            .rsplit(' ')
            .next()?
            .parse()
            .ok()
    };
    count().unwrap_or(0)
}
