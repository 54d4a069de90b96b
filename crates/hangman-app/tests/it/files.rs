//! The SQLite file: where it is, what is refused, and copies.

use serde_json::json;

use crate::support::load::Load;
use crate::support::{Home, Output, assert_has, eventually, in_parallel};

#[test]
fn a_newer_foreign_or_other_file_is_refused_and_left_untouched() {
    let [newer, foreign, text] = [(); 3].map(|()| Home::new());
    newer.play("play", "");
    newer.sql("PRAGMA user_version = 99");
    foreign.sql("CREATE TABLE recipes (name)");
    text.write(
        "test.db",
        "Dear diary, today I pointed a program at the wrong file.",
    );
    for (home, cause) in [
        (newer, "newer release"),
        (foreign, "another program"),
        (text, "not a database"),
    ] {
        let before = std::fs::read(&home.database).unwrap();
        for command in ["play", "serve --listen 127.0.0.1:0", "backup copy.db"] {
            home.fails(command, 1, &["test.db", cause]);
        }
        assert!(std::fs::read(&home.database).unwrap() == before);
        assert_eq!(std::fs::read_dir(&home.folder).unwrap().count(), 1);
    }
}

#[test]
fn the_default_is_in_the_data_folder_or_else_in_memory() {
    let home = Home::new();
    let run = |arguments, folder: &str| {
        Output::of(
            home.command(arguments)
                .env_remove("HANGMAN_DATABASE")
                .env("HOME", home.path(folder)),
            b"c\n",
        )
    };
    run("play --word cat", "writable");
    assert_has(&run("resume", "writable").text, &["Word: C _ _"]);
    home.write("a-file", "");
    let output = run("play --word cat", "a-file");
    assert_has(
        &(output.errors + &output.text),
        &["playing in memory", "Word: C _ _"],
    );
    assert_eq!(
        [
            output.status,
            run("serve --listen 127.0.0.1:0", "a-file").status
        ],
        [0, 1]
    );
}

#[test]
fn practice_and_a_file_that_cannot_be_used_never_fall_back_to_memory() {
    let home = Home::new();
    home.write("a-file", "").write("list.txt", "otter");
    let refuses = |arguments, folder: &str, cause| {
        let output = Output::of(
            home.command(arguments)
                .env_remove("HANGMAN_DATABASE")
                .env("HOME", home.path(folder)),
            b"",
        );
        assert!(
            output.status == 1 && output.errors.contains(cause) && output.text.is_empty(),
            "{output:?}"
        );
    };
    refuses("practice list.txt", "a-file", "data folder");

    let mut first_run = home.command("play");
    Output::of(first_run.env_remove("HANGMAN_DATABASE"), b"");
    let data = if cfg!(target_os = "macos") {
        "Library/Application Support"
    } else {
        ".local/share"
    };
    let file = home.path(data).join("hangman/hangman.db");
    let lock = rusqlite::Connection::open(&file).unwrap();
    lock.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        .unwrap();
    let commands = [
        "",
        "play",
        "daily",
        "story",
        "practice list.txt",
        "resume",
        "scores",
        "stats",
    ];
    in_parallel(commands.len(), |index| {
        refuses(commands[index], "", "locked");
    });
    drop(lock);
    let whole = std::fs::read(&file).unwrap();
    std::fs::write(&file, &whole[..5000]).unwrap();
    for command in commands {
        refuses(command, "", "damaged");
    }
}

#[test]
fn many_processes_can_start_on_one_new_file() {
    let home = Home::new();
    in_parallel(8, |_| home.play("play --word cat", "c a t"));
    assert_eq!(home.json("stats", "")[0]["wins"], 8);
}

#[test]
fn a_backup_under_load_is_consistent() {
    let (home, copy) = (Home::new(), Home::new());
    let server = home.serve("");
    let ada = server.register(&json!({"name": "Ada"}));
    let game = ada.game(&json!({"word": "otter"}));
    let state = ada.guesses(&game, "t");
    Load::during(std::slice::from_ref(&ada), |load| {
        load.makes_progress();
        home.play(&format!("backup {}", copy.database), "");
    });
    assert_eq!(
        (copy.sql("PRAGMA integrity_check"), copy.count("results")),
        (
            vec!["ok".to_owned()],
            copy.count("games WHERE is_over = 1 AND list_id IS NULL")
        )
    );
    assert_eq!(ada.at(&copy.serve("")).get(&game).is(200), state);
    home.fails(&format!("backup {}", copy.database), 1, &["exists already"]);
    Home::new().fails("backup copy.db", 1, &["no database"]);
}

#[test]
fn a_plain_copy_of_an_idle_servers_file_is_whole() {
    let (home, copy) = (Home::new(), Home::new());
    let server = home.serve("");
    let game = server.game(&json!({"word": "otter"}));
    let state = server.guesses(&game, "t");
    eventually(
        || match home.path("test.db-wal").metadata().unwrap().len() {
            0 => Ok(()),
            bytes => Err(format!("{bytes} bytes in the log")),
        },
    );
    std::fs::copy(&home.database, &copy.database).unwrap();
    assert_eq!(copy.serve("").get(&game).is(200), state);
}

#[test]
fn the_lists_are_answered_from_indexes() {
    let home = Home::new();
    home.play("stats", "");
    let (source, connection) = (
        include_str!("../../src/store/results.rs"),
        rusqlite::Connection::open(&home.database).unwrap(),
    );
    let queries: Vec<&str> = source
        .split('"')
        .filter(|text| text.contains(" DESC"))
        .collect();
    assert_eq!(queries.len(), 5);
    for query in queries {
        let mut plan = connection
            .prepare(&format!("EXPLAIN QUERY PLAN {query}"))
            .unwrap();
        let steps: Vec<String> = plan
            .raw_query()
            .mapped(|row| row.get(3))
            .map(Result::unwrap)
            .collect();
        assert!(
            steps[0].contains("INDEX") && steps.iter().all(|step| step.contains("USING")),
            "{query}: {steps:?}"
        );
    }
}
