//! Whether a class's progress and a pupil's next word get dearer in a database that a whole school shares.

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

/// Every pupil has played every word of her class's rooms, week by week as in a real year. Of 20
/// attempts 3 are lost, 2 misspelt, 8 solved and 7 spelt.
const PLAY_THE_YEAR: &str = "
    INSERT INTO attempts (player_id, list_id, number, entry_id, grade, made_at, room_id, round, word, written)
    SELECT player_id, list_id, round, entry_id,
        CASE WHEN luck < 3 THEN 0 WHEN luck < 5 THEN 1 WHEN luck < 13 THEN 2 ELSE 3 END,
        created_at - 30 * CAST(86400000 AS BIGINT), room_id, round, word, CASE WHEN luck IN (3, 4) THEN word || 'e' END
    FROM (
        SELECT pupils.id AS player_id, rooms.list_id, room_words.round, entry_id, rooms.created_at, rooms.id AS room_id,
            word, (pupils.id % 9973 + entry_id % 9967) % 20 AS luck
        FROM rooms JOIN room_words ON room_words.room_id = rooms.id
        JOIN entries ON entries.list_id = rooms.list_id AND entries.place = room_words.round - 1
        JOIN pupils ON pupils.class_id = rooms.class_id
    ) AS played ORDER BY created_at, round";

/// The class that is measured, on a server of its own.
struct School {
    _server: Server,
    client: Client,
    teacher: String,
    class: String,
    pupils: Vec<String>,
    lists: Vec<String>,
}

pub fn measure() -> Result<()> {
    let folder = scratch()?;
    println!(
        "| Database | Request | Alone, ms | Among 50 classes, ms | Ratio |\n|---|---|---|---|---|"
    );
    for (name, database) in databases(&folder) {
        runtime()?.block_on(async {
            // The slow one first, or the other's connection would be closed as idle meanwhile.
            let crowded = School::new(&new_database(&database, "crowded").await?, CLASSES).await?;
            let alone = School::new(&new_database(&database, "alone").await?, 1).await?;
            compare(name, [alone, crowded]).await
        })?;
    }
    Ok(())
}

async fn compare(name: &str, mut schools: [School; 2]) -> Result<()> {
    for is_progress in [true, false] {
        let mut times = [const { Vec::new() }; 2];
        for sample in 0..SAMPLES {
            for turn in 0..2 {
                let index = (sample + turn) % 2;
                let start = Instant::now();
                if is_progress {
                    schools[index].open_progress().await?;
                } else {
                    schools[index].deal_next_word(sample).await?;
                }
                times[index].push(milliseconds(start));
            }
        }
        let request = if is_progress {
            "The progress page"
        } else {
            "A pupil's next word"
        };
        let [alone, crowded] = times.map(|mut times| percentile(&mut times, 50));
        println!(
            "| {name} | {request} | {alone:.1} | {crowded:.1} | {:.2} |",
            crowded / alone
        );
    }
    Ok(())
}

impl School {
    async fn new(database: &str, classes: usize) -> Result<Self> {
        let server = Server::hangman(database)?;
        let mut client = Client::connect(&server.address).await?;
        let names: Vec<String> = (0..PUPILS)
            .map(|number| format!("Pupil {number}"))
            .collect();
        let mut made = Vec::new();
        for number in 0..classes {
            let user = json!({"name": format!("Teacher {number}")}).to_string();
            let teacher = client.post_for("token", "/users", &user).await?;
            client.use_token(&teacher);
            let class = json!({"name": "4B", "pupils": names}).to_string();
            let class: Value =
                serde_json::from_slice(client.call("POST", "/classes", &class).await?)?;
            made.push((teacher, class, Vec::new()));
        }
        for week in 0..WEEKS {
            let words: String = (week * WORDS..(week + 1) * WORDS).map(line).collect();
            for (teacher, class, lists) in &mut made {
                client.use_token(teacher);
                let list = json!({"title": format!("Week {week}"), "list": words}).to_string();
                let list = client.post_for("id", "/lists", &list).await?;
                let room = json!({"mode": "homework", "list_id": list, "class": class["code"]});
                client.call("POST", "/rooms", &room.to_string()).await?;
                lists.push(list);
            }
        }
        let attempts = execute(database, PLAY_THE_YEAR).await?;
        ensure!(
            attempts == (classes * PUPILS * WEEKS * WORDS) as u64,
            "{attempts} attempts"
        );
        if is_postgres(database) {
            // As its autovacuum would have done in the course of a year.
            execute(database, "VACUUM ANALYZE").await?;
        }

        let (teacher, class, lists) = made.swap_remove(classes / 2);
        let code = class["code"].as_str().context("no code")?;
        let mut client = Client::connect(&server.address).await?;
        let mut pupils = Vec::new();
        for pupil in class["pupils"].as_array().context("no pupils")? {
            let card = json!({"card": pupil["card"]}).to_string();
            pupils.push(
                client
                    .post_for("token", &format!("/classes/{code}/sessions"), &card)
                    .await?,
            );
        }
        Ok(Self {
            _server: server,
            client,
            teacher,
            class: format!("/my/classes/{code}"),
            pupils,
            lists,
        })
    }

    async fn open_progress(&mut self) -> Result<()> {
        self.client.headers = format!(
            "cookie: player={}\r\naccept-encoding: gzip\r\n",
            self.teacher
        );
        self.client.call("GET", &self.class, "").await.map(drop)
    }

    /// Each sample has another pupil or list, so that none finds an open game.
    async fn deal_next_word(&mut self, sample: usize) -> Result<()> {
        self.client.use_token(&self.pupils[sample % PUPILS]);
        let path = format!("/lists/{}/practice", self.lists[sample / PUPILS]);
        self.client.call("POST", &path, "").await.map(drop)
    }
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
