use serde_json::json;

use crate::support::load::Load;
use crate::support::{Home, in_parallel};

fn no_acknowledged_guess_is_lost_to_kill_9(home: &Home) {
    // No other test uses this address, so the port stays free between two lives.
    let mut server = home.serve(if cfg!(target_os = "linux") {
        "--listen 127.0.0.9:0"
    } else {
        ""
    });
    let (ada, listen) = (
        server.register(&json!({"name": "Ada"})),
        format!("--listen {}", server.address()),
    );
    let load = Load::during(std::slice::from_ref(&ada), |load| {
        for _ in 0..5 {
            load.makes_progress();
            server.child.kill().unwrap();
            server.child.wait().unwrap();
            server = home.serve(&listen);
        }
        load.makes_progress();
    });
    load.check(home, &ada);
}

#[test]
fn a_write_that_waits_for_another_process_holds_up_no_other_request() {
    let home = Home::new();
    let mut command = home.command("serve --listen 127.0.0.1:0");
    let server = home.start(command.env("TOKIO_WORKER_THREADS", "1"));
    let game = server.game(&json!({"word": "otter"}));
    let other = rusqlite::Connection::open(&home.database).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let pause = || std::thread::sleep(std::time::Duration::from_millis(200));
    pause();
    std::thread::scope(|scope| {
        let guess = scope.spawn(|| server.guess(&game, "t"));
        pause();
        // Were this held up, the guess would have run out of time by its end.
        assert_eq!(server.get(&game).is(200)["progress"], "_____");
        other.execute_batch("COMMIT").unwrap();
        assert_eq!(guess.join().unwrap().is(201)["progress"], "_tt__");
    });
}

fn fifty_of_one_letter_give_one_success(home: &Home) {
    let servers = [home.serve(""), home.serve("")];
    let game = servers[0].game(&json!({"word": "otter"}));
    let mut statuses = in_parallel(50, |index| servers[index % 2].guess(&game, "x").status);
    statuses.sort_unstable();
    assert_eq!(statuses, [vec![201], vec![409; 49]].concat());
    assert_eq!(servers[1].get(&game).is(200)["remaining_attempts"], 5);
}

fn simultaneous_letters_are_all_kept_and_the_result_counts_once(home: &Home) {
    home.write("list", "otter");
    let servers = [home.serve("--words list"), home.serve("--words list")];
    let ada = servers[0].register(&json!({"name": "Ada"}));
    let guess_all = |game: &str, letters: &str| {
        let statuses = in_parallel(letters.len(), |index| {
            ada.at(&servers[index % 2])
                .guess(game, &letters[index..=index])
                .status
        });
        assert!(statuses.iter().all(|status| matches!(status, 201 | 409)));
        let state = ada.get(game).is(200);
        (
            statuses.iter().filter(|&&status| status == 201).count(),
            state["guesses"].as_array().unwrap().len(),
            state["remaining_attempts"].clone(),
        )
    };
    assert_eq!(
        guess_all(
            &ada.game(&json!({"lives": 26})),
            "abcdfghijklmnpqsuvwxyzote"
        ),
        (25, 25, json!(4))
    );
    assert_eq!(
        guess_all(&ada.game(&json!({})), "abcdfghijklmnpqsuvwxyz"),
        (6, 6, json!(0))
    );
    assert_eq!(
        ada.get("/users/Ada").is(200),
        json!({"name": "Ada", "wins": 0, "losses": 1})
    );
}

/// Makes the database fail each such change for which the condition holds.
fn break_writes(home: &Home, table: &str, change: &str, condition: &str) {
    let action = if home.is_postgres() {
        home.sql("CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'");
        "EXECUTE FUNCTION fail()"
    } else {
        "BEGIN SELECT RAISE(ROLLBACK, 'disk full'); END"
    };
    home.sql(&format!(
        "CREATE TRIGGER broken BEFORE {change} ON {table} FOR EACH ROW WHEN ({condition}) {action}"
    ));
}

fn a_write_that_fails_halfway_stores_nothing(home: &Home) {
    let server = home.write("list", "otter").serve("--words list");
    let ada = server.register(&json!({"name": "Ada"}));
    let game = ada.game(&json!({}));
    break_writes(home, "results", "INSERT", "1 = 1");
    ada.guess(&game, "otter").refuses(503, "unavailable");
    assert_eq!(
        [
            &ada.get(&game).json["guesses"],
            &ada.get("/users/Ada").json["wins"]
        ],
        [&json!([]), &json!(0)]
    );
    home.sql(if home.is_postgres() {
        "DROP TRIGGER broken ON results"
    } else {
        "DROP TRIGGER broken"
    });
    assert_eq!(ada.guesses(&game, "otter")["status"], "won");
    assert_eq!(ada.get("/users/Ada").json["wins"], 1);
}

fn one_failed_write_fails_no_other_in_its_batch(home: &Home) {
    let server = home.serve("");
    let games: Vec<String> = (0..40)
        .map(|index| server.game(&json!({"word": if index % 4 == 0 { "doomed" } else { "otter" }})))
        .collect();
    break_writes(home, "games", "UPDATE", "NEW.state LIKE '%doomed%'");
    let outcomes = in_parallel(40, |index| {
        (
            server.guess(&games[index], "o").status,
            server.get(&games[index]).json["guesses"].clone(),
        )
    });
    for (index, outcome) in outcomes.into_iter().enumerate() {
        assert_eq!(
            outcome,
            if index % 4 == 0 {
                (503, json!([]))
            } else {
                (201, json!(["O"]))
            }
        );
    }
}

on_both_databases!(
    no_acknowledged_guess_is_lost_to_kill_9,
    fifty_of_one_letter_give_one_success,
    simultaneous_letters_are_all_kept_and_the_result_counts_once,
    a_write_that_fails_halfway_stores_nothing,
    one_failed_write_fails_no_other_in_its_batch,
);

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_cannot_grow_gives_503_until_it_can() {
    let home = Home::new();
    let server = home.serve("");
    let limit_files = |size: &str| {
        let limited = std::process::Command::new("prlimit")
            .args([
                format!("--pid={}", server.child.id()),
                format!("--fsize={size}:"),
            ])
            .status();
        assert!(limited.unwrap().success());
    };
    let game = server.game(&json!({"word": "otter"}));
    let ada = server.register(&json!({"name": "Ada"}));
    limit_files("4096");
    server.get("/healthz").refuses(503, "unavailable");
    server.guess(&game, "o").refuses(503, "unavailable");
    ada.post("/lists", &json!({"title": "A", "list": "owl"}))
        .refuses(503, "unavailable");
    assert_eq!(server.get(&game).is(200)["guesses"], json!([]));
    limit_files("unlimited");
    assert_eq!(server.guesses(&game, "t o")["progress"], "ott__");
    server.get("/healthz").is(200);
    assert_eq!(home.count("entries"), 0);
    assert_eq!(home.sql("PRAGMA integrity_check"), ["ok"]);
}
