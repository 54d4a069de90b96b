//! Whether the markbook and a pupil's next word get dearer as the year goes on, or in a database that a whole school
//! shares. And how long other writes wait while a large class is deleted.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::client::Client;
use crate::growth::line;
use crate::process::{Server, databases, scratch};
use crate::{milliseconds, percentile, runtime};

const CLASSES: usize = 50;
const PUPILS: usize = 30;
const WEEKS: usize = 40;
const WORDS: usize = 20;
const SAMPLES: usize = 200;

/// Every pupil has written each word of each week on its first and third days and in its test, and one answer in
/// five is wrong. So about a fifth of the words are due at the end.
const PLAY_THE_YEAR: &str = "
    INSERT INTO attempts (player_id, number, list_id, entry_id, exercise, grade, made_at, test_id, word, written)
    SELECT player_id, ROW_NUMBER() OVER (PARTITION BY player_id ORDER BY made_at, entry_id), list_id, entry_id, 2, 3, made_at,
        test_id, word, CASE WHEN (luck + day) % 5 = 0 THEN word || 'e' ELSE word END
    FROM (
        SELECT pupils.id AS player_id, entries.list_id, entries.id AS entry_id, word, day,
            opens_at + day * CAST(86400000 AS BIGINT) AS made_at, pupils.id % 9973 + entries.id % 9967 AS luck,
            CASE WHEN day = 4 THEN assignments.id END AS test_id
        FROM assignments JOIN entries ON entries.list_id = assignments.list_id
        JOIN pupils ON pupils.class_id = assignments.class_id
        CROSS JOIN (SELECT 0 AS day UNION SELECT 2 UNION SELECT 4) AS days WHERE test_opens_at IS NOT NULL
    ) AS played ORDER BY made_at";
const COUNT_ATTEMPTS: &str =
    "UPDATE players SET attempts = (SELECT COUNT(*) FROM attempts WHERE player_id = players.id)";

#[derive(Clone, Copy)]
struct Size {
    classes: usize,
    pupils: usize,
    weeks: usize,
}

const YEAR: Size = Size {
    classes: 1,
    pupils: PUPILS,
    weeks: WEEKS,
};

/// The class that is measured, on a server of its own.
struct School {
    server: Server,
    teacher: String,
    code: String,
    pupils: Vec<String>,
}

pub fn measure() -> Result<()> {
    let folder = scratch()?;
    println!("| Database | Request | First, ms | Second, ms | Ratio |\n|---|---|---|---|---|");
    for (name, database) in databases(&folder) {
        runtime()?.block_on(async {
            let school =
                async |label, size| School::new(&new_database(&database, label).await?, size).await;
            let year = school("year", YEAR).await?;
            let crowded = school(
                "crowded",
                Size {
                    classes: CLASSES,
                    ..YEAR
                },
            )
            .await?;
            let month = school("month", Size { weeks: 4, ..YEAR }).await?;
            let week = school("week", Size { weeks: 1, ..YEAR }).await?;
            for (request, pair, is_markbook) in [
                ("The markbook: 4 weeks, and 40", [&month, &year], true),
                (
                    "The markbook: alone, and among 50 classes",
                    [&year, &crowded],
                    true,
                ),
                ("`POST /today`: 1 assignment, and 40", [&week, &year], false),
                (
                    "`POST /today`: alone, and among 50 classes",
                    [&year, &crowded],
                    false,
                ),
            ] {
                report(name, request, compare(pair, is_markbook).await?);
            }
            let waits = school(
                "large",
                Size {
                    pupils: 200,
                    ..YEAR
                },
            )
            .await?
            .delete()
            .await?;
            report(
                name,
                "Deleting a class of 200, and the longest write meanwhile",
                waits,
            );
            anyhow::Ok(())
        })?;
    }
    Ok(())
}

fn report(database: &str, request: &str, [first, second]: [f64; 2]) {
    println!(
        "| {database} | {request} | {first:.2} | {second:.2} | {:.2} |",
        second / first
    );
}

async fn compare(schools: [&School; 2], is_markbook: bool) -> Result<[f64; 2]> {
    let mut clients = [schools[0].connect().await?, schools[1].connect().await?];
    let mut times = [const { Vec::new() }; 2];
    for sample in 0..SAMPLES {
        for turn in 0..2 {
            let index = (sample + turn) % 2;
            let (school, client) = (schools[index], &mut clients[index]);
            times[index].push(if is_markbook {
                school.open_markbook(client).await?
            } else {
                school.deal_next_word(client, sample).await?
            });
        }
    }
    Ok(times.map(|mut times| percentile(&mut times, 50)))
}

impl School {
    /// Its last week has just opened.
    async fn new(database: &str, size: Size) -> Result<Self> {
        let server = Server::hangman(database)?;
        let mut client = Client::connect(&server.address).await?;
        let names: Vec<String> = (0..size.pupils)
            .map(|number| format!("Pupil {number}"))
            .collect();
        let mut made = Vec::new();
        for number in 0..size.classes {
            let user = json!({"name": format!("Teacher {number}")}).to_string();
            let teacher = client.post_for("token", "/users", &user).await?;
            client.use_token(&teacher);
            let class = json!({"name": "4B", "pupils": names}).to_string();
            let class: Value =
                serde_json::from_slice(client.call("POST", "/classes", &class).await?)?;
            let code = class["code"].as_str().context("no code")?.to_owned();
            for week in 0..size.weeks {
                let words: String = (week * WORDS..(week + 1) * WORDS).map(line).collect();
                let list = json!({"title": format!("Week {week}"), "list": words}).to_string();
                let assignment = assignment(
                    &client.post_for("id", "/lists", &list).await?,
                    size.weeks - 1 - week,
                )?;
                client
                    .call(
                        "POST",
                        &format!("/classes/{code}/assignments"),
                        &assignment.to_string(),
                    )
                    .await?;
            }
            made.push((teacher, code, class));
        }
        let attempts = execute(database, PLAY_THE_YEAR).await?;
        ensure!(
            attempts == (3 * size.classes * size.pupils * (size.weeks - 1) * WORDS) as u64,
            "{attempts} attempts"
        );
        execute(database, COUNT_ATTEMPTS).await?;
        if is_postgres(database) {
            // As its autovacuum would have done in the course of a year.
            execute(database, "VACUUM ANALYZE").await?;
        }

        let (teacher, code, class) = made.swap_remove(size.classes / 2);
        let mut client = Client::connect(&server.address).await?;
        let mut pupils = Vec::new();
        for pupil in class["pupils"]
            .as_array()
            .context("no pupils")?
            .iter()
            .take(PUPILS)
        {
            let card = json!({"card": pupil["card"]}).to_string();
            pupils.push(
                client
                    .post_for("token", &format!("/classes/{code}/sessions"), &card)
                    .await?,
            );
        }
        Ok(Self {
            server,
            teacher,
            code,
            pupils,
        })
    }

    async fn connect(&self) -> Result<Client> {
        Client::connect(&self.server.address).await
    }

    async fn open_markbook(&self, client: &mut Client) -> Result<f64> {
        client.headers = format!(
            "cookie: player={}\r\naccept-encoding: gzip\r\n",
            self.teacher
        );
        let start = Instant::now();
        client
            .call("GET", &format!("/my/classes/{}", self.code), "")
            .await?;
        Ok(milliseconds(start))
    }

    /// She then gives it up, so that the next sample finds no open game.
    async fn deal_next_word(&self, client: &mut Client, sample: usize) -> Result<f64> {
        client.use_token(&self.pupils[sample % PUPILS]);
        let start = Instant::now();
        let game: String = serde_json::from_slice(client.call("POST", "/today", "").await?)?;
        let time = milliseconds(start);
        client.call("DELETE", &format!("/games/{game}"), "").await?;
        Ok(time)
    }

    /// Gives how long that took, and the longest that starting a game did meanwhile.
    async fn delete(&self) -> Result<[f64; 2]> {
        let (mut teacher, mut player) = (self.connect().await?, self.connect().await?);
        teacher.use_token(&self.teacher);
        let took = std::cell::OnceCell::new();
        let delete = async {
            let start = Instant::now();
            teacher
                .call("DELETE", &format!("/classes/{}", self.code), "")
                .await?;
            anyhow::Ok(*took.get_or_init(|| milliseconds(start)))
        };
        let play = async {
            let mut longest: f64 = 0.0;
            while took.get().is_none() {
                let start = Instant::now();
                player.call("POST", "/games", "").await?;
                longest = longest.max(milliseconds(start));
            }
            Ok(longest)
        };
        Ok(futures_util::future::try_join(delete, play).await?.into())
    }
}

/// The current week has no test yet.
fn assignment(list: &str, weeks_ago: usize) -> Result<Value> {
    let day = |number: i64| {
        anyhow::Ok(
            jiff::Timestamp::now()
                + jiff::SignedDuration::from_hours(24 * (number - 7 * i64::try_from(weeks_ago)?)),
        )
    };
    let mut assignment =
        json!({"list_id": list, "opens": day(0)?.to_string(), "due": day(4)?.to_string()});
    if weeks_ago > 0 {
        (assignment["test_opens"], assignment["test_closes"]) =
            (day(4)?.to_string().into(), day(5)?.to_string().into());
    }
    Ok(assignment)
}

fn is_postgres(database: &str) -> bool {
    database.starts_with("postgres")
}

/// An empty database of the same kind as this one.
async fn new_database(beside: &str, name: &str) -> Result<String> {
    if !is_postgres(beside) {
        return Ok(format!("{beside}.{name}"));
    }
    execute(beside, &format!("CREATE DATABASE {name}")).await?;
    let mut url: url::Url = beside.parse()?;
    url.set_path(name);
    Ok(url.into())
}

/// Gives the number of rows that it changed.
async fn execute(database: &str, sql: &str) -> Result<u64> {
    if !is_postgres(database) {
        let connection = rusqlite::Connection::open(database)?;
        connection.execute_batch("PRAGMA cache_size = -500000")?;
        let rows = connection.execute(sql, [])?;
        connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
        return Ok(rows as u64);
    }
    let (client, connection) = tokio_postgres::connect(database, tokio_postgres::NoTls).await?;
    tokio::spawn(connection);
    Ok(client.execute(sql, &[]).await?)
}
